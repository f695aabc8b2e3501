# ---
# jupyter:
#   polarbook:
#     data: [twitter]
# ---

# %% [markdown]
# # Six debates on Twitter
#
# Which is more polarized: an argument about health care, or one about abortion? And was the 2020
# election worse than either? Hohmann, Devriendt and Coscia (2023) put [their measure
# $\delta$](definition.ipynb) to six Twitter debates. Three date from 2015–16 (their Fig. 6), and
# three from the 2020 presidential campaign (Fig. 7).
#
# A node is a user, and an edge means that one follows the other. A user's opinion is the mean
# leaning of the news sites that they link to, from $-1$ (liberal) to $+1$ (conservative).
#
# We found [public copies](../book/data.md) of all six networks, but the opinion scores of only two.
# For the other four we know just which of two sides each user is on. So this chapter has two parts
# that must not be mixed: the paper's own numbers, where there are scores, and a cruder comparison
# on sides.

# %% tags=["parameters"]
# The debates to measure.
networks: list[str] = [
    "obamacare",
    "gun_control",
    "abortion",
    "vp_debate",
    "second_debate",
    "election",
]
# A folder with the authors' files, as NAME_edgelist.csv and NAME_nodevectors.csv for each debate.
scores: str | None = None
# The root of all random draws.
seed: int = 0

# %% tags=["hide-input"]
from contextlib import suppress

import numpy as np
import pandas as pd

from polarbook import layout
from polarbook.compendium.page import record, save, say, show, table
from polarbook.datasets import twitter
from polarbook.errors import InputError
from polarbook.measures import structure
from polarbook.measures.assortativity import assortativity, cross_share
from polarbook.measures.camps import separate_components, two_camps
from polarbook.measures.controversy import random_walk_controversy
from polarbook.measures.delta import polarization
from polarbook.measures.influence import influence_bins, influenced_opinions
from polarbook.measures.neighbours import neighbour_density
from polarbook.plots import twitter as plots
from polarbook.plots.networks import networks_over_histograms
from polarbook.sweeps import generator, sweep
from polarbook.votes.louvain import louvain

if not networks:
    raise InputError(f"networks is empty. Choose among {', '.join(twitter.NAMES)}.")

# %% [markdown]
# We load each debate in whichever forms it exists, and take the same measurements on all of them.
# The rival measures are those of [the simulations](synthetic.ipynb).

# %%
sides = {name: twitter.sides(name) for name in networks}
supplied = twitter.in_folder(scores) if scores else {}
available = {name: twitter.scored(name) for name in twitter.SCORED} | supplied
scored = {name: available[name] for name in sides if name in available}


def measure(name, kind, network, opinions):
    camps = two_camps(network, opinions)
    mu, p_out = separate_components(network, opinions)
    rwc = np.nan
    with suppress(InputError):  # the network is too small or too large for it
        rwc = random_walk_controversy(network, generator(seed, name))
    return {
        "network": name,
        "opinions": kind,
        **structure.summary(network),
        "delta": polarization(network, opinions),
        "assortativity": assortativity(network, opinions),
        "rwc": rwc,
        "across_sides": cross_share(network, opinions),
        "across_camps": cross_share(network, camps),
        "smaller_camp": min((camps > 0).mean(), (camps < 0).mean()),
        "mu": mu,
        "p_out": p_out,
    }


cases = [(name, "scored", *data) for name, data in scored.items()]
cases += [(name, "sides", *data) for name, data in sides.items()]
results = pd.DataFrame(sweep(measure, cases))

# %% tags=["hide-input"]
results["delta_per_root_n"] = results["delta"] / results["nodes"] ** 0.5
save(results.drop(columns="components"), "twitter")
results["Debate"] = results["network"].map(twitter.NAMES)
on_scores, on_sides = (
    results[results["opinions"] == kind].set_index("network") for kind in ["scored", "sides"]
)
COLUMNS = {
    "nodes": ("Users", ","),
    "edges": ("Edges", ","),
    "mean_degree": ("Mean degree", ".1f"),
    "path_length": ("Mean path", ".2f"),
    "clustering": ("Clustering", ".2f"),
    "delta": ("δ", ".2f"),
    "delta_per_root_n": ("δ / √n", ".2f"),
    "assortativity": ("Assortativity", ".2f"),
    "rwc": ("Controversy", ".2f"),
    "across_sides": ("Between sides", ".1%"),
    "across_camps": ("Between fitted camps", ".2%"),
    "smaller_camp": ("Users in smaller camp", ".0%"),
    "mu": ("μ", ".2f"),
    "p_out": ("p_out", ".5f"),
}
SCORES = ["delta", "delta_per_root_n", "assortativity", "rwc"]


def tabulate(rows, columns, caption):
    frame = rows[["Debate", *columns]].rename(columns={c: COLUMNS[c][0] for c in columns})
    table(frame, caption=caption, formats=dict(COLUMNS[c] for c in columns))


def drawings(debates):
    return [(net, layout.positions(net, seed), opinions) for net, opinions in debates.values()]


def listed(rows):
    return "; ".join(f"{row.Debate}, {row.delta:.1f}" for row in rows.itertuples())


tabulate(
    on_sides,
    ["nodes", "edges", "mean_degree", "path_length", "clustering"],
    "**The public networks.** The mean path is the number of steps between two users.",
)

# %% [markdown]
# ## With the authors' scores

# %% tags=["hide-input"]
if mine := [twitter.NAMES[name] for name in scored if name in supplied]:
    say(f"These come from the folder that you named: {', '.join(mine)}.")
if scored:
    titles = [f"{row.Debate}: δ = {row.delta:.2f}" for row in on_scores.itertuples()]
    show(
        networks_over_histograms(
            drawings(scored), titles, "Opinion, from liberal to conservative", "Users"
        ),
        caption="""**Figs 6 and 7 of Hohmann et al., recomputed where there are scores.** Users are
        coloured by opinion, and edges by the mean of their ends.""",
        alt=f"Networks above their histograms of opinion. Delta: {listed(on_scores)}.",
    )
    tabulate(
        on_scores,
        [*SCORES, "mu", "p_out"],
        """**Measures on scores.** The last two estimate the simulations' dials: μ is the mean
        distance of a side from 0, and p_out the chance of an edge between two fitted camps.""",
    )
else:
    say("None of the chosen debates has scores.")
if len(scored) > 2:
    say(f"""Across these {len(scored)} networks, μ and p_out have a correlation of
    {on_scores["mu"].corr(on_scores["p_out"]):.2f}.""")

# %% tags=["remove-input", "defaults-only"]
health, guns = (scored[name][1] for name in ["obamacare", "gun_control"])
flat = np.minimum(np.histogram(health, 10, (-1, 1))[0] / len(health), 0.1).sum()
record("twitter-obamacare", on_scores.loc["obamacare", "delta"])
record("twitter-gun-control", on_scores.loc["gun_control", "delta"])
record("twitter-obamacare-spread", flat)
record("twitter-gun-control-extreme", on_scores["mu"])
record("twitter-gun-control-left", (guns < 0).mean())
say(f"""We get {on_scores["delta"]["obamacare"]:.4f} for Obamacare and
{on_scores["delta"]["gun_control"]:.4f} for gun control. The values that Coscia (2022) published
with these files are 9.4405 and 11.1718. Opinions on Obamacare cover the whole spectrum. On gun
control {(guns < 0).mean():.0%} of users are left of centre, and [a lopsided debate scores
lower](edge_cases.ipynb) than an even one. The rivals set the two much further apart than δ does. As
the drawing shows, Obamacare is one mixed crowd with a small liberal group hanging from it by a few
edges, and δ is sensitive to such bottlenecks.""")

# %% tags=["hide-input"]
if scored:
    outbreaks = [influenced_opinions(*scored[name], generator(seed, name)) for name in scored]
    show(
        plots.local_views(
            [neighbour_density(*data) for data in scored.values()],
            [influence_bins(outbreak) for outbreak in outbreaks],
            on_scores["Debate"].tolist(),
        ),
        caption="""**The two pictorial rivals, on scores (our figure).** For each debate: a user's
        opinion against their neighbours' mean, darker where there are more users; and against the
        mean opinion that a simulated message from them reaches, with standard errors. In perfect
        echo chambers both would follow the diagonal.""",
        alt="A neighbour map and an influence plot for each debate that has scores.",
    )

# %% [markdown]
# ## On sides only
#
# Now every user counts as $-1$ or $+1$. That makes moderates into extremists and inflates $\delta$,
# so **these are not the paper's numbers**. They can only test its ordering of the debates.
# Obamacare and gun control are split by the sign of their scores. For the rest, a third party's
# copy marks the smaller side, drawn here in red, and does not say which side is liberal.

# %% tags=["hide-input"]
pictures = dict(zip(sides, drawings(sides), strict=True))
titles = [f"{row.Debate}\nδ on sides = {row.delta:.1f}" for row in on_sides.itertuples()]
show(
    networks_over_histograms(list(pictures.values()), titles, None, "Users"),
    caption="""**The networks of Figs 6 and 7 of Hohmann et al., with sides in place of scores.**
    Grey edges join users on opposite sides.""",
    alt=f"Networks above the sizes of their two sides. Delta on sides: {listed(on_sides)}.",
)
tabulate(
    on_sides,
    SCORES,
    """**Measures on sides,** not comparable with those on scores. Controversy cuts a network into
    equal halves, so it understates a split between unequal camps.""",
)

# %% tags=["remove-input", "defaults-only"]
EARLY, DEBATES = ["obamacare", "gun_control", "abortion"], ["vp_debate", "second_debate"]
delta, adjusted = on_sides["delta"], on_sides["delta_per_root_n"]
record("twitter-debates-order", delta[EARLY])
record("twitter-elections-higher", [delta[EARLY].max(), delta[DEBATES].min()])
record("twitter-election-day-lower", [delta["election"], delta[DEBATES].min()])
say(f"""The paper's ordering holds. Obamacare is lowest, then gun control, then abortion. The two
2020 debates are far above them, and election day falls back. The paper puts that fall down to
neutral news of the results; that it survives on sides suggests that the network played a part too.

But this is also exactly the order of size: the rank correlation of δ with the number of users is
{delta.corr(on_sides["nodes"], method="spearman"):.2f}. The paper rules size out because δ is scale
invariant, which [holds at fixed density](edge_cases.ipynb), and these networks differ
{on_sides["density"].max() / on_sides["density"].min():.0f}-fold in density. Dividing by the root of
the number of users is our rough allowance for size. Obamacare then scores
{adjusted["obamacare"]:.2f}, near the two 2020 debates ({adjusted["vp_debate"]:.2f} and
{adjusted["second_debate"]:.2f}) and well above abortion ({adjusted["abortion"]:.2f}), partly
because its users have few contacts. The 2020 debates lead on every measure in the table. The order
of the other four depends on the measure.""")

# %% [markdown]
# ## How many edges cross the divide?
#
# There are two ways to count. One takes the edges between users whose *opinions* are on opposite
# sides. The other first fits two camps to the *edges*, with a block model, and takes the edges
# between those. They differ when some users sit among people they disagree with.

# %% tags=["hide-input"]
tabulate(
    on_sides,
    ["across_sides", "across_camps", "smaller_camp"],
    "**The share of edges that cross,** between sides of opinion and between fitted camps.",
)

# %% tags=["remove-input", "defaults-only"]
by_side, by_camp = on_sides["across_sides"], on_sides["across_camps"]
record("twitter-red-blue", by_side[EARLY[:2]])
record("twitter-red-blue-abortion", by_side["abortion"])
record("twitter-between-camps", by_camp[EARLY[:2]])
record("twitter-between-camps-abortion", by_camp["abortion"])
record("twitter-between-camps-2020", by_camp[DEBATES])
record("twitter-abortion-balanced", on_sides.loc["abortion", "smaller_camp"])
say(f"""The paper says that edges between a red and a blue user are under 2% of all edges for
Obamacare and gun control, and 3% for abortion. By opinion we count {by_side["obamacare"]:.0%},
{by_side["gun_control"]:.0%} and {by_side["abortion"]:.0%}. Between fitted camps we count
{by_camp["obamacare"]:.1%}, {by_camp["gun_control"]:.1%} and {by_camp["abortion"]:.1%}, and both
2020 debates come under the paper's 1%. So the published shares probably refer to clusters. In the
earlier debates, users meet the other side's opinions far more often than those shares suggest.""")

# %% [markdown]
# ## Camps within camps
#
# The paper's third component, the interplay, needs more than two communities. The authors find them
# in the abortion debate with a block model. We look with a different method, Louvain.

# %%
if "abortion" in sides:
    network, side = sides["abortion"]
    community = louvain(network, seed).to_numpy()
    members = pd.DataFrame({"community": community + 1, "smaller_side": side > 0})
    groups = members.groupby("community")["smaller_side"].agg(users="size", smaller_side="mean")
    large = groups[groups["users"] >= 0.05 * len(network)]

# %% tags=["hide-input"]
if "abortion" in sides:
    save(groups.reset_index(), "twitter_subcommunities")
    show(
        plots.subcommunities(pictures["abortion"], community, len(large)),
        caption="""**After section S8 of Hohmann et al.: communities in the abortion debate,** and
        the sides of their members. Any community with under 5% of the users is grey.""",
        alt=f"The abortion network in {len(large)} large communities, with a bar for each.",
    )
else:
    say("The abortion debate is not among the chosen networks.")

# %% tags=["remove-input", "defaults-only"]
per_side = [(large["smaller_side"] < 0.5).sum(), (large["smaller_side"] > 0.5).sum()]
record("twitter-subcommunities", per_side)
say(f"""The larger side has {per_side[0]} sizeable communities and the smaller {per_side[1]}, in
line with the paper. Louvain will divide almost any large group, so this is weak evidence. Without
scores we cannot tell whether they run from moderate to extreme.""")

# %% [markdown]
# These are users who shared news links on one topic, and their ties were collected well after the
# earlier debates. They are not a sample of Americans, nor even of Twitter.
#
# ## Try this
#
# How much do controversy and the communities depend on chance?
#
# ```bash
# polarbook run twitter -p networks '[gun_control, abortion]' -p seed 1
# ```
#
# If you have the authors' scores, put two files for each debate in a folder, such as
# `abortion_edgelist.csv` with two ids in each row, and `abortion_nodevectors.csv` with an id and a
# score. Every debate found there joins the first part.
#
# ```bash
# polarbook run twitter -p scores my-scores
# ```
