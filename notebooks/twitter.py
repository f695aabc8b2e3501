# ---
# jupyter:
#   polarbook:
#     data:
#     - twitter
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

# %% tags=["hide-input"]
from contextlib import suppress
from typing import Optional

import numpy as np
import pandas as pd

from polarbook import layout
from polarbook.compendium.page import begin, finish, is_default, record, save, say, show, table
from polarbook.datasets import twitter
from polarbook.errors import InputError
from polarbook.measures import structure
from polarbook.measures.assortativity import assortativity, cross_share
from polarbook.measures.camps import separate_components, two_camps
from polarbook.measures.controversy import random_walk_controversy
from polarbook.measures.delta import polarization
from polarbook.measures.influence import influence_bins, influenced_opinions
from polarbook.measures.neighbours import neighbour_density
from polarbook.measures.standardized import standardized_polarization
from polarbook.plots import twitter as plots
from polarbook.plots.networks import networks_over_histograms
from polarbook.sweeps import generator, sweep
from polarbook.votes.louvain import louvain

# %% tags=["parameters"]
networks: list[str] = [
    "obamacare",
    "gun_control",
    "abortion",
    "vp_debate",
    "second_debate",
    "election",
]  # The debates to measure.
scores: Optional[str] = None  # A folder with the authors' scores; see the end of the chapter.
seed: int = 0  # The root of all random draws.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("twitter")
if not networks:
    raise InputError(f"`networks` is empty. Choose among {', '.join(twitter.NAMES)}.")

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
        "standardized": standardized_polarization(network, opinions),
    }


cases = [(name, "scored", *data) for name, data in scored.items()]
cases += [(name, "sides", *data) for name, data in sides.items()]
results = pd.DataFrame(sweep(measure, cases))

# %% tags=["hide-input"]
results["delta_per_root_n"] = results["delta"] / results["nodes"] ** 0.5
meanings = {
    "network": "The debate.",
    "opinions": "scored for the authors' scores. sides for -1 and +1, which are not the paper's.",
    "nodes": "Users.",
    "edges": "Pairs of users of whom one follows the other.",
    "path_length": "The mean number of steps between two users.",
    "mean_degree": "The mean number of edges of a user.",
    "clustering": "The average clustering coefficient.",
    "transitivity": "The share of connected triplets that close into triangles.",
    "density": "The share of pairs that an edge joins.",
    "delta": "The polarization δ.",
    "assortativity": "The correlation of the opinions at the two ends of an edge.",
    "rwc": "Random walk controversy.",
    "across_sides": "The share of edges between opinions of opposite sign.",
    "across_camps": "The share of edges between two camps fitted to the edges.",
    "smaller_camp": "The share of users in the smaller of those camps.",
    "mu": "The mean of the two sides' mean distances from zero.",
    "p_out": "The share of pairs across the two camps that an edge joins.",
    "delta_per_root_n": "δ over the square root of the number of users.",
    "standardized": "The standardized δ, which allows for size and density.",
}
save(results[list(meanings)], "twitter", columns=meanings)
named = results.assign(Debate=results["network"].map(twitter.NAMES)).set_index("network")
on_scores, on_sides = (named[named["opinions"] == kind] for kind in ["scored", "sides"])

# %% tags=["remove-input"]
COLUMNS = {
    "nodes": ("Users", ","),
    "edges": ("Edges", ","),
    "mean_degree": ("Mean degree", ".1f"),
    "path_length": ("Mean path", ".2f"),
    "clustering": ("Clustering", ".2f"),
    "delta": ("δ", ".2f"),
    "published": ("δ published", ".4f"),
    "standardized": ("Standardized δ", ".2f"),
    "assortativity": ("Assortativity", ".2f"),
    "rwc": ("Controversy", ".2f"),
    "across_sides": ("Between sides", ".1%"),
    "across_camps": ("Between fitted camps", ".2%"),
    "smaller_camp": ("Users in smaller camp", ".0%"),
    "mu": ("μ", ".2f"),
    "p_out": ("p_out", ".5f"),
}
SCORES = ["delta", "standardized", "assortativity", "rwc"]


def tabulate(rows, columns, caption, **specs):
    frame = rows[["Debate", *columns]].rename(columns={c: COLUMNS[c][0] for c in columns})
    formats = {COLUMNS[c][0]: specs.get(c, COLUMNS[c][1]) for c in columns}
    table(frame, caption=caption, formats=formats)


def paper_figures(names):
    """Name the paper's figures that show these debates."""
    numbers = sorted({"6" if name in list(twitter.NAMES)[:3] else "7" for name in names})
    return f"{'Figs' if len(numbers) > 1 else 'Fig.'} {' and '.join(numbers)} of Hohmann et al."


def drawings(debates):
    return [(net, layout.positions(net, seed), opinions) for net, opinions in debates.values()]


def listed(rows):
    return "; ".join(f"{row.Debate}, {row.delta:.1f}" for row in rows.itertuples())


tabulate(
    on_sides,
    ["nodes", "edges", "mean_degree", "path_length", "clustering"],
    "**Size and shape.** The mean path is the number of steps between two users.",
)

# %% [markdown]
# ## With the authors' scores

# %% tags=["remove-input"]
PUBLISHED = pd.Series({"obamacare": 9.4405, "gun_control": 11.1718})
if mine := [twitter.NAMES[name] for name in scored if name in supplied]:
    say(f"These come from the folder that you named: {', '.join(mine)}.")
if scored:
    titles = [f"{row.Debate}: δ = {row.delta:.2f}" for row in on_scores.itertuples()]
    source = "The debates with scores" if mine else f"From {paper_figures(scored)}, recomputed"
    show(
        networks_over_histograms(
            drawings(scored), titles, "Opinion, from liberal to conservative", "Users"
        ),
        caption=f"""**{source}.** Users are coloured by opinion, and edges by the mean of their
        ends. The values are in the next table.""",
        alt=f"Each network above its histogram of opinions. Delta: {listed(on_scores)}.",
    )
    rows = on_scores.assign(published=PUBLISHED.drop(list(supplied), errors="ignore"))
    published = ["published"] if rows["published"].notna().any() else []
    tabulate(
        rows,
        ["delta", *published, *SCORES[1:], "mu", "p_out"],
        """**Measures on scores.** The [standardized δ](comparing.ipynb) is our addition. The last
        two estimate the simulations' dials: μ is the mean distance of a side from 0, and p_out the
        chance of an edge between two fitted camps.""",
        delta=".4f",
    )
else:
    say("None of the chosen debates has scores.")
if len(scored) > 2:
    say(f"""Across these {len(scored)} networks, μ and p_out have a correlation of
    {on_scores["mu"].corr(on_scores["p_out"]):.2f}.""")

# %% tags=["hide-input"]
if is_default():
    health, guns = on_scores.itertuples()
    record("twitter-obamacare", health.delta)
    record("twitter-gun-control", guns.delta)

# %% tags=["remove-input"]
if is_default():
    ratios = on_scores.loc["gun_control", SCORES] / on_scores.loc["obamacare", SCORES]
    assert 1 < ratios["delta"] < ratios["standardized"] < ratios[["assortativity", "rwc"]].min()
    say(f"""We get {health.delta:.4f} for Obamacare and {guns.delta:.4f} for gun control. The
    paper's text says only that its three values lie between 9 and 17, with Obamacare lowest; the
    four decimals are from Coscia (2022), who published these files. Gun control scores
    {ratios["delta"]:.1f} times as high on δ, and {ratios["standardized"]:.1f} times on the
    standardized δ. The rivals set the two further apart still.""")

# %% tags=["hide-input"]
if is_default():
    on_health, on_guns = scored["obamacare"][1], scored["gun_control"][1]
    histogram = np.histogram(on_health, bins=10, range=(-1, 1))[0] / len(on_health)
    overlap_with_flat = np.minimum(histogram, 0.1).sum()
    left_of_centre = (on_guns < 0).mean()
    record("twitter-obamacare-spread", overlap_with_flat)
    record("twitter-gun-control-extreme", [health.mu, guns.mu])
    record("twitter-gun-control-left", left_of_centre)

# %% tags=["remove-input"]
if is_default():
    assert overlap_with_flat > 0.5 and health.mu < guns.mu and left_of_centre > 2 / 3
    say(f"""The opinions are as the paper describes them. Those on Obamacare cover the whole
    spectrum: their histogram shares {overlap_with_flat:.0%} of its area with a flat one. Those on
    gun control are a little more extreme, with μ = {guns.mu:.3f} against {health.mu:.3f}. But
    {left_of_centre:.0%} of its users are left of centre, and
    [a lopsided debate scores lower](edge_cases.ipynb) than an even one.""")

# %% tags=["remove-input"]
if scored:
    reached = {
        twitter.NAMES[name]: influence_bins(influenced_opinions(*data, generator(seed, name)))
        for name, data in scored.items()
    }
    show(
        plots.local_views(
            [neighbour_density(*data) for data in scored.values()],
            list(reached.values()),
            list(reached),
        ),
        caption="""**The neighbour map and the influence plot, on scores** (our figure). For each
        debate: a user's opinion against their neighbours' mean, darker where there are more users;
        and against the mean opinion that a simulated message from them reaches, with standard
        errors. In perfect echo chambers both would follow the diagonal.""",
        alt="A neighbour map and an influence plot for each debate that has scores.",
        numbers=pd.concat(reached, names=["Debate", None])
        .droplevel(1)
        .set_axis(["Opinion of the sender", "Mean opinion reached", "Standard error"], axis=1),
    )

# %% [markdown]
# ## On sides only
#
# Now every user counts as $-1$ or $+1$. That makes moderates into extremists and inflates $\delta$,
# so **these are not the paper's numbers**. They can only test its ordering of the debates. Where
# the public copy has scores, users are split by their sign. Elsewhere a third party's copy marks
# the smaller side, drawn here in red, and does not say which side is liberal.

# %% tags=["remove-input"]
pictures = dict(zip(sides, drawings(sides), strict=True))
titles = [f"{row.Debate}\nδ on sides = {row.delta:.1f}" for row in on_sides.itertuples()]
show(
    networks_over_histograms(list(pictures.values()), titles, None, "Users"),
    caption=f"""**From {paper_figures(sides)}, with sides in place of scores.**
    Grey edges join users on opposite sides. The values are in the next table.""",
    alt=f"Each network above the sizes of its two sides. Delta on sides: {listed(on_sides)}.",
)
tabulate(
    on_sides,
    SCORES,
    """**Measures on sides,** not comparable with those on scores. Controversy cuts a network into
    equal halves, so it can understate a split between unequal camps.""",
)

# %% tags=["hide-input"]
if is_default():
    EARLY, DEBATES = ["obamacare", "gun_control", "abortion"], ["vp_debate", "second_debate"]
    delta = on_sides["delta"]
    record("twitter-debates-order", delta[EARLY])
    record("twitter-elections-higher", [delta[EARLY].max(), delta[DEBATES].min()])
    record("twitter-election-day-lower", [delta["election"], delta[DEBATES].min()])
    with_size = delta.corr(on_sides["nodes"], method="spearman")

# %% tags=["remove-input"]
if is_default():
    standardized = on_sides["standardized"]
    assert delta[[*EARLY, "election"]].is_monotonic_increasing and np.isclose(with_size, 1)
    assert all(set(on_sides[score].nlargest(2).index) == set(DEBATES) for score in SCORES)
    assert standardized[[*EARLY, "election"]].is_monotonic_increasing
    assert standardized["election"] < 1.05 * standardized["abortion"]
    say(f"""On sides, the paper's ordering holds. Obamacare is lowest ({delta["obamacare"]:.1f}),
    then gun control ({delta["gun_control"]:.1f}), then abortion ({delta["abortion"]:.1f}). The two
    2020 debates are far above them, at {delta[DEBATES].min():.1f} or more, and election day falls
    back to {delta["election"]:.1f}. The paper puts that fall down to neutral news of the results,
    which we cannot check without scores.

    This is also exactly the order of size. The paper rules size out because δ is scale invariant,
    but that [holds at fixed density](edge_cases.ipynb), and these networks differ
    {on_sides["density"].max() / on_sides["density"].min():.0f}-fold in density. So we check with
    the standardized δ, which allows for both, and **the paper's ordering survives**:
    {standardized["obamacare"]:.2f}, {standardized["gun_control"]:.2f} and
    {standardized["abortion"]:.2f} for the earlier three, at least {standardized[DEBATES].min():.2f}
    for the two 2020 debates, and {standardized["election"]:.2f} for election day, which is now
    about level with abortion. The two 2020 debates lead on every measure in the table.
    [Comparing networks](comparing.ipynb) asks which gaps are more than noise.""")

# %% [markdown]
# ## How many edges cross the divide?
#
# There are two ways to count. One takes the edges between users whose *opinions* are on opposite
# sides. The other first fits two camps to the *edges*, with a block model, and takes the edges
# between those. They differ when some users sit among people they disagree with.

# %% tags=["remove-input"]
tabulate(
    on_sides,
    ["across_sides", "across_camps", "smaller_camp"],
    "**The share of edges that cross,** between sides of opinion and between fitted camps.",
)

# %% tags=["hide-input"]
if is_default():
    by_side, by_camp = on_sides["across_sides"], on_sides["across_camps"]
    for claim, names in {
        "twitter-red-blue": EARLY[:2],
        "twitter-red-blue-abortion": EARLY[2],
    }.items():
        record(claim, by_side[names], readings={"between two fitted camps": by_camp[names]})

# %% tags=["remove-input"]
if is_default():
    assert by_camp[EARLY[:2]].max() < 0.02 and round(by_camp["abortion"], 2) == 0.03
    assert (by_side[EARLY] > 4 * by_camp[EARLY]).all()
    say(f"""The paper says that edges between a red and a blue user are under 2% of all edges for
    Obamacare and gun control, and 3% for abortion. By opinion we count {by_side["obamacare"]:.0%},
    {by_side["gun_control"]:.0%} and {by_side["abortion"]:.0%}. Between fitted camps we count
    {by_camp["obamacare"]:.1%}, {by_camp["gun_control"]:.1%} and {by_camp["abortion"]:.1%}, so the
    published shares probably refer to clusters. Users meet the other side's opinions far more often
    than those shares suggest.""")

# %% tags=["hide-input"]
if is_default():
    record("twitter-between-camps-2020", by_camp[DEBATES])
    record("twitter-abortion-balanced", on_sides.loc["abortion", "smaller_camp"])

# %% tags=["remove-input"]
if is_default():
    say(f"""For the two 2020 debates the paper does speak of clusters, with under 1% of edges
    between them. We count {by_camp["vp_debate"]:.2%} and {by_camp["second_debate"]:.2%}. It also
    calls the two clusters of the abortion debate about equal in size, and our smaller one holds
    {on_sides.loc["abortion", "smaller_camp"]:.1%} of the users.""")

# %% [markdown]
# ## Camps within camps
#
# The paper's third component, the interplay, needs more than two communities. The authors find them
# in the abortion debate with a block model. We use a different method, Louvain.

# %%
if "abortion" in sides:
    network, side = sides["abortion"]
    community = louvain(network, seed, engine="python-louvain").to_numpy()
    members = pd.DataFrame({"community": community + 1, "smaller_side": side > 0})
    groups = members.groupby("community")["smaller_side"].agg(users="size", smaller_side="mean")
    large = groups[groups["users"] >= 0.05 * len(network)]

# %% tags=["hide-input"]
if "abortion" in sides:
    meanings = {
        "community": "A Louvain community of the abortion debate, from the largest down.",
        "users": "Its members.",
        "smaller_side": "The share of them who are on the debate's smaller side.",
    }
    save(groups.reset_index(), "twitter_subcommunities", columns=meanings)

# %% tags=["remove-input"]
if "abortion" in sides:
    show(
        plots.subcommunities(pictures["abortion"], community, len(large)),
        caption="""**After section S8 of Hohmann et al.: communities in the abortion debate,** and
        the sides of their members. Any community with under 5% of the users is grey.""",
        alt=f"The abortion network in {len(large)} large communities, with a bar for each.",
        numbers=groups.reset_index().set_axis(
            ["Community", "Users", "Share on smaller side"], axis=1
        ),
    )
else:
    say("The abortion debate is not among the chosen networks.")

# %% tags=["hide-input"]
if is_default():
    per_side = [(large["smaller_side"] < 0.5).sum(), (large["smaller_side"] > 0.5).sum()]
    record("twitter-subcommunities", per_side)

# %% tags=["remove-input"]
if is_default():
    assert min(per_side) >= 2
    say(f"""The larger side has {per_side[0]} sizeable communities and the smaller {per_side[1]}, in
    line with the paper. Louvain will divide almost any large group, so this is weak evidence.
    Without scores we cannot tell whether they run from moderate to extreme.""")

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

# %% tags=["hide-input"]
finish()
