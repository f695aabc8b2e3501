# ---
# jupyter:
#   polarbook:
#     data: [twitter, us-house, brazil]
# ---

# %% [markdown]
# # Beyond the papers
#
# Suppose that a network scores δ = 11. Is that large? What makes it so? How sure can we be? And
# can δ speak of a legislature that has twenty parties and no ideological scores?
#
# Hohmann, Devriendt and Coscia (2023) name some of these questions as future work. **This whole
# chapter is our own extension.** Neither they nor Ferreira, Matos and Almeida (2018) answer for its
# results, and it has not been peer reviewed. So each formula is derived, each kind of interval is
# put to a test, and we say where a method fails.
#
# Throughout, $b$ holds the $n$ opinions less their mean, and $L$ is the network's Laplacian, so
# that [the polarization](definition.ipynb) is $\delta = \sqrt{b^\top L^+ b}$.

# %% tags=["parameters"]
# The Twitter networks to compare with chance.
debates: list[str] = [
    "obamacare",
    "gun_control",
    "abortion",
    "vp_debate",
    "second_debate",
    "election",
]
# The size of the simulated societies.
nodes: int = 500
# How often the opinions are shuffled for a p-value.
shuffles: int = 199
# The Houses whose δ is split into factors, from the 81st to the 117th.
congresses: list[int] = list(range(81, 118))
# Two Houses to tell apart. The first is also split over its members and ties.
rivals: list[int] = [113, 114]
# The standard deviation of the error assumed in each Twitter user's score.
noise: float = 0.2
# The resamples behind each bootstrap interval. The two rivals get ten times as many.
draws: int = 12
# The simulated records that test the House's interval. Brazil's gets twice, the noise ten times.
trials: int = 30
# The years in which Brazil and the US are compared, from 2003 to 2017.
years: list[int] = list(range(2003, 2018))
# The root of all random numbers.
seed: int = 0

# %% tags=["hide-input"]
from dataclasses import asdict, replace
from itertools import cycle, islice, product

import numpy as np
import pandas as pd
from scipy.stats import binomtest

from polarbook import InputError, polarization, synthetic
from polarbook.compendium.page import save, say, show, table
from polarbook.datasets import twitter
from polarbook.datasets.legislatures import NAMES, OVERLAP_RANGES, PERCENTILES, yearly
from polarbook.datasets.us_house import first_year, house, ordinal
from polarbook.measures.chance import factors, multipolar_chance, shuffle_test
from polarbook.measures.multipolar import multipolar_polarization
from polarbook.measures.noise import noise_interval, noise_intervals
from polarbook.measures.splits import added_ties, split
from polarbook.measures.structure import modularity
from polarbook.plots import beyond as plots
from polarbook.plots.style import COUNTRIES
from polarbook.sweeps import generator, sweep
from polarbook.votes.bootstrap import bootstrap, covers
from polarbook.votes.change import transitions
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    delta_or_obstacle,
    party_threshold,
)
from polarbook.votes.pipeline import analyse
from polarbook.votes.positions import vote_positions
from polarbook.votes.timeline import complete_network, delta_timeline, vote_delta
from polarbook.votes.windows import attending

if not (debates and congresses and years):
    raise InputError("`debates`, `congresses` and `years` each need at least one entry.")
if len(rivals) != 2 or rivals[0] == rivals[1]:
    raise InputError("`rivals` must name two different congresses, as in [113, 114].")
if not (2 <= draws <= 10_000 and 1 <= trials <= 10_000):
    raise InputError("`draws` must lie from 2 to 10,000, and `trials` from 1 to 10,000.")
if not 160 <= nodes <= 100_000:
    raise InputError(f"`nodes` is {nodes:,}; choose from 160 to 100,000.")
if not 0 < noise <= 1:
    raise InputError(f"`noise` is {noise}; it is a standard deviation, above 0 and at most 1.")
debates, congresses = list(dict.fromkeys(debates)), sorted(set(congresses))

# %% [markdown]
# ## Is it large?
#
# δ has no upper limit, so it needs a yardstick. Ours is the same network with the same opinions,
# dealt out at random.
#
# After a shuffle, each $b_i^2$ has mean $|b|^2 / n$. The $b_i$ sum to zero, so each product
# $b_i b_j$ has mean $-|b|^2 / (n^2 - n)$. The rows of $L^+$ sum to zero too, so its entries off
# the diagonal add up to $-\operatorname{tr} L^+$. Together, and with no simulation,
#
# $$
# \mathrm{E}\,\delta^2 = |b|^2 \, \frac{\operatorname{tr} L^+}{n - 1}.
# $$
#
# The **null ratio** $r$ is δ over the root of this. It is near 1 when ties are blind to opinion,
# and exactly 1 on a complete graph. For a **score** from 0 to 1, take $1 - 1/r$: the share of δ
# that shuffling removes, or 0 if it removes none.
#
# What does the ratio take out? We start from a [simulated society](synthetic.ipynb) of eight
# communities, and turn one dial at a time.


# %% tags=["hide-input"]
def simulate(rng, size=nodes, density=1, mu=0.8, p_out=0.0012):
    chances = np.minimum(density * synthetic.block_probabilities(p_out, nodes=size), 1)
    network = synthetic.connected_block_model(synthetic.equal_blocks(size, 8), chances, rng)
    found = factors(network, synthetic.mirrored_opinions(size, mu, rng)[network.nodes], seed=seed)
    return {"delta": found.delta, "null_ratio": found.null_ratio}


DIALS = {
    "Nodes, at fixed degree": ("size", [nodes // 2, nodes, 2 * nodes, 4 * nodes]),
    "Multiple of the edges": ("density", [1, 2, 3, 4]),
    "Opinion of each side, μ": ("mu", [0.2, 0.4, 0.6, 0.8]),
    "Cross ties: p_out, ‰": ("p_out", [0.0085, 0.0042, 0.0012, 0.0003]),
}
cases = [(dial, key, v, k) for dial, (key, vs) in DIALS.items() for v in vs for k in range(5)]
runs = sweep(
    lambda dial, key, value, k: (
        {"dial": dial, "setting": value * (1000 if key == "p_out" else 1)}
        | simulate(generator(seed, key, value, k), **{key: value})
    ),
    cases,
)
dials = pd.DataFrame(runs).groupby(["dial", "setting"], sort=False).mean()
change = dials / dials.groupby("dial").transform("first")
dials = dials.assign(delta_change=change["delta"], ratio_change=change["null_ratio"]).reset_index()
save(dials, "beyond_dials")
show(
    plots.dials(dials),
    caption=f"""**What the null ratio ignores, and what it keeps** (our figure, of simulated data).
    Means of five societies. Unless it is the dial, each has {nodes:,} nodes, μ = 0.8 and the
    structure that p_out = 0.0012 gives the paper's 1,000 nodes.""",
    alt="Four line charts of how polarization and the null ratio change with size, density, the "
    "extremity of opinions and the separation of communities.",
)

# %% tags=["remove-input", "defaults-only"]
size, density, opinion, structure = dials.groupby("dial", sort=False).last().itertuples()
say(f"""
    Eight times the people multiply δ by {size.delta_change:.1f}, and the ratio by
    {size.ratio_change:.2f}. Four times the edges multiply δ by {density.delta_change:.2f}, and the
    ratio by {density.ratio_change:.2f}. So most of the effect of size and of density is gone, while
    separating the communities still multiplies the ratio by {structure.ratio_change:.1f}.

    There is a price. As the sides move apart, δ grows by a factor of {opinion.delta_change:.1f} and
    the ratio by {opinion.ratio_change:.2f}. The ratio measures *sorting*, and is all but blind to
    extremity, which the authors count as part of polarization. Read it beside δ, not in its place.
""")

# %% [markdown]
# Now for [the Twitter networks](twitter.ipynb). For a p-value we do shuffle, and count how often
# δ comes out at least as large, with the real order counted as one more shuffle.

# %%
with_scores = [name for name in debates if name in twitter.SCORED]
graphs = {(name, "sides"): twitter.sides(name) for name in debates}
graphs |= {(name, "scored"): twitter.scored(name) for name in with_scores}

found, p_values = {}, {}
for key, (network, opinions) in graphs.items():
    found[key] = factors(network, opinions)
    p_values[key], _ = shuffle_test(network, opinions, shuffles=shuffles, seed=seed)

# %% tags=["hide-input"]
chance = pd.DataFrame(
    {"network": key[0], "opinions": key[1], "nodes": len(graph[0])}
    | asdict(found[key])
    | {"per_head": found[key].delta / len(graph[0]) ** 0.5, "p_value": p_values[key]}
    for key, graph in graphs.items()
).drop(columns="null_ratio_error")
save(chance, "beyond")
COLUMNS = {"network": "Network", "opinions": "Opinions", "nodes": "Users", "delta": "δ"}
COLUMNS |= {"per_head": "δ / √n", "null_ratio": "Null ratio", "score": "Score", "p_value": "p"}
readable = chance.replace(twitter.NAMES | {"sides": "±1", "scored": "scores"})
table(
    readable[list(COLUMNS)].rename(columns=COLUMNS),
    caption=f"""**The Twitter networks against chance.** Only rows with scores hold the paper's δ;
    the others put each user at −1 or +1. With {shuffles:,} shuffles, p cannot fall below
    {1 / (shuffles + 1):.2g}.""",
    formats={"Users": ",", "p": ".2g"},
)

# %% tags=["remove-input", "defaults-only"]
sides, scored = (chance[chance["opinions"] == k].set_index("network") for k in ("sides", "scored"))
care, guns = scored.loc["obamacare"], scored.loc["gun_control"]
ranks = sides[["delta", "null_ratio"]].rank(ascending=False).astype(int).map(ordinal)
say(f"""
    Every network is more polarized than all of its shuffles. But **the order does not survive**.
    On the authors' own scores, gun control is above Obamacare in δ ({guns.delta:.1f} to
    {care.delta:.1f}), with {guns.nodes / care.nodes:.1f} times the users. It falls below in the
    ratio ({guns.null_ratio:.2f} to {care.null_ratio:.2f}), and also in δ / √n, which corrects for
    size alone. On ±1 opinions, Obamacare goes from {ranks.loc["obamacare", "delta"]} of six
    to {ranks.loc["obamacare", "null_ratio"]}, and election day from
    {ranks.loc["election", "delta"]} to {ranks.loc["election", "null_ratio"]}. The two candidate
    debates stay on top by all three measures.

    A small p says only that opinion and place in the network are related, which any homophily
    brings about. It is the size of the ratio that informs.
""")

# %% [markdown]
# ## What drives it?
#
# Rearranged, the null ratio splits δ² into three factors, with nothing left over:
#
# $$
# \delta^2 = \underbrace{|b|^2}_{\text{spread}} \times
# \underbrace{\frac{\operatorname{tr} L^+}{n - 1}}_{\text{sparseness}} \times
# \underbrace{r^2}_{\text{sorting}}.
# $$
#
# *Spread* depends on the opinions alone. *Sparseness* depends on the network alone: it is half the
# mean effective resistance between two nodes. *Sorting* depends on who holds which opinion. We
# apply this to [the paper's networks of the House](house.ipynb).


# %%
def cut(roll_calls):
    shares = covote_shares(roll_calls)
    threshold = party_threshold(shares, roll_calls.members["party"])
    return covoting_network(shares, threshold), threshold


houses = {c: house(c) for c in sorted({*congresses, *rivals})}
scores = {c: houses[c].members["nominate_dim1"] for c in houses}
parts = {c: factors(cut(houses[c])[0], scores[c]) for c in congresses}

# %% tags=["hide-input"]
FACTORS = ["spread", "sparseness", "sorting"]
history = pd.DataFrame(map(asdict, parts.values()), pd.Index(congresses, name="congress"))
save(history[["delta", *FACTORS]].reset_index(), "beyond_factors")
multiples = (history / history.iloc[0])[FACTORS].rename(index=first_year)
show(
    plots.growth(multiples.assign(squared=multiples.prod(axis=1)), ordinal(congresses[0])),
    caption="""**The three factors of the House's δ²** (our figure). The scale is logarithmic, so
    their distances from ×1 add up to that of δ².""",
    alt="A line chart over time of squared polarization and its spread, sparseness and sorting.",
)

# %% tags=["remove-input", "defaults-only"]
logs = np.log(history[FACTORS])
rise = np.exp(logs.loc[108:].mean() - logs.loc[:97].mean())
say(f"""
    From the Houses up to the 97th to those from the 108th on, the geometric mean of δ² grows
    {rise.prod():.0f}-fold. Spread contributes a factor of {rise.spread:.1f}. Sparseness works the
    other way, with {rise.sparseness:.2f}. **Sorting contributes {rise.sorting:.0f}.** Members'
    scores did move apart, but the rise is mostly in who is joined to whom.

    This is accounting, not a finding about causes. Edges are cut from the same votes that give the
    scores, and a threshold can turn a modest drift of the parties into a steep loss of ties.
""")

# %% [markdown]
# ### Who carries it?
#
# Feed the opinions into the network as electric currents. They set up potentials $x = L^+ b$, and
# since $L x = b$, the same δ² is a sum over members and a sum over ties of weight $w_{ij}$:
#
# $$
# \delta^2 = \sum_i b_i x_i = \sum_{i < j} w_{ij} \, (x_i - x_j)^2.
# $$
#
# A tie with a large part does not cause polarization. It is a bridge under strain, and losing it
# would *raise* δ.
#
# A new tie of weight $w$ between $u$ and $v$ changes $L$ by a matrix of rank one. So the
# Sherman–Morrison formula gives its effect from $x$ and the pair's effective resistance $R_{uv}$:
#
# $$
# \delta^2_{\text{new}} = \delta^2 - \frac{w \, (x_u - x_v)^2}{1 + w R_{uv}}.
# $$

# %%
first, second = rivals
network, _ = cut(houses[first])
members, ties = split(network, scores[first])

by_potential = members["potential"].round(9).sort_values(kind="stable").index
offers = added_ties(network, scores[first], product(by_potential[:10], by_potential[-10:]))


# %% tags=["hide-input"]
def largest(frame, column, count=5):
    return frame.loc[frame[column].round(9).nlargest(count).index]


people = houses[first].members
party = people["party"]
label = people["name"] + " (" + party.str[0] + ")"
across = ties[ties["source"].map(party) != ties["target"].map(party)]
top, strained = largest(members, "share"), largest(across, "share")
pairs = strained["source"].map(label) + " with " + strained["target"].map(label)
carriers = pd.concat(
    [
        pd.DataFrame({"split": "By member", "who": label[top.index], "share": top["share"]}),
        pd.DataFrame({"split": "By tie", "who": pairs, "share": strained["share"]}),
    ]
)
save(carriers, "beyond_carriers")
table(
    carriers.set_axis(["Split", "Who", "Share of δ²"], axis=1),
    caption=f"""**The members and the cross-party ties with the largest parts** in the
    {ordinal(first)} House.""",
    formats={"Share of δ²": ".2%"},
)
loads = across.melt("share", ["source", "target"]).groupby("value")[["share"]].sum()
(bridge,) = largest(loads, "share", 1).itertuples()
(best,) = largest(offers, "drop", 1).itertuples()
say(f"""
    An even split would give each member {1 / len(members):.2%}. Cross-party ties are
    {len(across) / len(ties):.1%} of all ties, and carry **{across["share"].sum():.0%}** of δ².
    Those of {label[bridge.Index]} alone carry {bridge.share:.0%}. Of a hundred ties that could be
    added between the members of lowest and highest potential, the most effective would join
    {label[best.source]} to {label[best.target]}, and lower δ from {best.delta + best.drop:.2f} to
    {best.delta:.2f}.
""")

# %% [markdown]
# ## How sure?
#
# ### When opinions are noisy
#
# Suppose that we read the true opinions $o$ as $y = o + e$, where the errors are independent and
# normal, with standard deviation σ. Then $y^\top L^+ y = \delta^2 + 2 e^\top L^+ o + e^\top L^+ e$.
# The middle term averages zero, but the last does not: noise looks like disagreement. The two are
# uncorrelated, so
#
# $$
# \mathrm{E}\, y^\top L^+ y = \delta^2 + \sigma^2 \operatorname{tr} L^+, \qquad
# \operatorname{Var}\, y^\top L^+ y = 4 \sigma^2 |L^+ o|^2 + 2 \sigma^4 \operatorname{tr} (L^+ L^+).
# $$
#
# We subtract the excess. The interval then holds each true δ² that lies within 1.96 standard
# deviations of the estimate, with the variance estimated for that value of δ². (The paper's
# supplement has bounds of its own, which we could not consult.)

# %%
intervals = {name: noise_interval(*twitter.scored(name), noise) for name in with_scores}


# %% tags=["hide-input"]
def coverage(name, stretch):
    graph, opinions = twitter.scored(name)
    errors = generator(seed, name, stretch).normal(0, noise, (len(graph), 10 * trials))
    _, low, high = noise_intervals(graph, stretch * opinions[:, None] + errors, noise)
    truth = stretch * polarization(graph, opinions)
    return np.mean((low <= truth) & (truth <= high))


noisy = pd.DataFrame(
    {"network": name, "noise": noise, "delta": found[name, "scored"].delta}
    | interval._asdict()
    | {"covered": coverage(name, 1), "covered_weak": coverage(name, 0.1)}
    for name, interval in intervals.items()
)
if intervals:
    save(noisy, "beyond_noise")
    HEADS = ["Network", "δ as read", "Corrected", "From", "To", "Covered", "Covered, weak"]
    table(
        noisy.drop(columns="noise").replace(twitter.NAMES).set_axis(HEADS, axis=1),
        caption=f"""**95% intervals for an assumed error of σ = {noise:g}**; the real error is
        unknown. To test them, we take the scores as true, add noise {10 * trials:,} times, and
        count the intervals that cover the true δ. In the weak case the true opinions are a tenth
        as large. A sound interval would score 95%, give or take
        {200 * (0.95 * 0.05 / (10 * trials)) ** 0.5:.0f} points.""",
        formats={"Covered": ".0%", "Covered, weak": ".0%"},
    )
else:
    say("None of the chosen `debates` has public scores to try this on.")

# %% [markdown]
# The interval answers for that one kind of error. It does not cover missing edges, errors that
# friends share, or scores squeezed against ±1.
#
# ### When the agenda could have been different
#
# A House votes on only some of what it might have. To see how much that matters, we redraw its
# sitting days with replacement, and run the paper's whole method again, threshold included. Days
# are kept whole because their votes share a subject and absentees. Before the 106th House the data
# has no dates, and single roll calls are drawn. The members and their scores stay fixed.


# %%
def threshold_and_delta(roll_calls):
    network, threshold = cut(roll_calls)
    return threshold, delta_or_obstacle(network, roll_calls.members["nominate_dim1"])["delta"]


redrawn = {}
for c in rivals:
    redrawn[c] = bootstrap(houses[c], threshold_and_delta, 10 * draws, generator(seed, c))

# %% tags=["hide-input"]
FOUND = ["house", "threshold", "delta"]
resampled = pd.DataFrame([(ordinal(c), *row) for c in rivals for row in redrawn[c]], columns=FOUND)
real = pd.DataFrame([(ordinal(c), *threshold_and_delta(houses[c])) for c in rivals], columns=FOUND)
save(resampled, "beyond_resamples")
show(
    plots.resamples(resampled, real),
    caption=f"""**Two Houses, each redrawn {10 * draws:,} times** (our figure). The stars are the
    real records.""",
    alt="A scatter plot of polarization against the threshold, for resamples of two Houses.",
)
gaps = np.subtract.outer(redrawn[first][:, 1], redrawn[second][:, 1])
say(f"""
    On the real records, the {ordinal(first)} scores {real["delta"][0]:.2f} and the
    {ordinal(second)} {real["delta"][1]:.2f}. Among all pairs of redrawn records, the
    {ordinal(first)} is ahead in **{np.mean(gaps > 0):.0%}** and behind in {np.mean(gaps < 0):.0%}.
""")
if lost := resampled["delta"].isna().sum():
    say(f"In {lost} of the redrawn records, the network falls apart or has a member with no score.")

# %% [markdown]
# Can such draws give a confidence interval? We take the standard deviation of log δ over the draws
# as its standard error, and form Student's $t$ interval. To test it, we treat a real record as the
# truth, draw a new record from it, and bootstrap *that*. Nineteen in twenty such intervals should
# cover the real record's δ.
#
# We test the paper's δ, and also the δ with no threshold that the next section builds. For that we
# take Brazil's years in turn, since they have the fewest sitting days. The test is a lenient one:
# its days really are independent, while a real debate can run for a week.

# %% tags=["hide-input"]
windows = {country: yearly(country, years) for country in NAMES}
regulars = {(c, year): attending(w) for c in NAMES for year, w in windows[c].items()}
brazilian = [regulars["BR", year] for year in windows["BR"]]
TESTS = {
    f"{ordinal(first)} House, the paper's δ": (
        [houses[first]] * trials,
        lambda roll_calls: threshold_and_delta(roll_calls)[1],
    ),
    "Brazil, δ with no threshold": (list(islice(cycle(brazilian), 2 * trials)), vote_delta),
}
hits = {
    name: sweep(covers, [(r, f, draws, generator(seed, name, k)) for k, r in enumerate(records)])
    for name, (records, f) in TESTS.items()
}
tested = pd.DataFrame(
    {"record": name, "trials": len(hit), "covered": np.mean(hit)}
    | binomtest(sum(hit), len(hit)).proportion_ci()._asdict()
    for name, hit in hits.items()
)
save(tested, "beyond_coverage")
table(
    tested.set_axis(["Record", "Trials", "Covered", "From", "To"], axis=1),
    caption="""**How often a nominal 95% bootstrap interval covers the truth.** The last two columns
    bound that share with 95% confidence, given the number of trials.""",
    formats=dict.fromkeys(["Covered", "From", "To"], ".0%"),
)

# %% tags=["remove-input", "defaults-only"]
own = resampled[resampled["house"] == ordinal(first)]
say(f"""
    **For the 113th, the bootstrap interval fails its test**, and so we print none. The rule's
    threshold jumps about, from {own["threshold"].min():.2f} to {own["threshold"].max():.2f}, and δ
    with it, from {own["delta"].min():.1f} to {own["delta"].max():.1f}. So the
    {np.mean(gaps > 0):.0%} above is no exact probability. But the two Houses' values overlap so far
    that **these votes give no ground for ranking the 113th above the 114th**. The long rise is
    another matter: no redrawn record of either comes near {history.loc[:97, "delta"].max():.1f},
    the highest δ up to the 97th.

    Without a threshold the interval covers {tested["covered"][1]:.0%} of the time. We use it below,
    but as a guide: that is a mean over years, and a single year can do worse.
""")

# %% [markdown]
# ## One method for both countries
#
# Hohmann et al. need ideological scores, which the Brazilian data lacks. Ferreira et al. need only
# votes, but their networks often fall into pieces, between which δ is infinite. Two changes join
# the papers.
#
# **Positions come from the votes**, as their first principal component. Each member is fitted to
# the roll calls they attended. The scale is fixed so that two members who differ on every roll
# call, along this one line, stand at −1 and +1. In the House we can check the result.

# %%
positions = {c: vote_positions(attending(houses[c]))[0] for c in congresses}


# %% tags=["hide-input"]
def correlations(c):
    overall, party = positions[c].corr(scores[c]), houses[c].members["party"]
    within = {
        name.lower(): np.sign(overall) * positions[c].corr(scores[c][party == name])
        for name in ("Democrat", "Republican")
    }
    return {"congress": c, "year": first_year(c), "correlation": abs(overall), **within}


checks = pd.DataFrame(map(correlations, congresses))
save(checks, "beyond_positions")
show(
    plots.validity(checks),
    caption="""**Positions from one House's votes, against DW-NOMINATE** (our figure). Both come
    from roll calls, so this compares two methods, not two sources of evidence.""",
    alt="A line chart over time of the correlation between our positions and DW-NOMINATE, "
    "among all members and within each party.",
)

# %% tags=["remove-input", "defaults-only"]
recent, worst = checks.query("108 <= congress <= 115"), checks.loc[checks["correlation"].idxmin()]
say(f"""
    We go on to use the positions only for 2003 to 2017, when the lowest correlation in any House is
    {recent["correlation"].min():.2f}. Earlier it dips to {worst.correlation:.2f}, in the
    {ordinal(int(worst.congress))}. Within a party it falls as low as
    {checks[["democrat", "republican"]].min(axis=None):.2f}: the positions place the camps well, and
    single members less well.
""")

# %% [markdown]
# **The network has no threshold.** Every pair of members is joined, with Ferreira et al.'s
# agreement as the weight, after their attendance rule. Take two equal camps at $\pm p$, in which
# opponents agree on a share $c$ of the votes. Then $L b = n c \, b$ and $|b|^2 = n p^2$, so
#
# $$
# \delta = p / \sqrt{c}.
# $$
#
# The size of the chamber has dropped out, and so two legislatures can share a scale. It is not the
# scale of the paper's δ for the House. And since positions and ties now come from the same votes,
# this δ describes the voting and tests nothing.

# %%
timelines = {c: delta_timeline(windows[c], draws=draws, seed=seed) for c in NAMES}


# %% tags=["hide-input"]
def controls(country, year):
    votes = regulars[country, year]
    dealt = generator(seed, country, year).permuted(votes.votes, axis=0)
    majority = np.max([(votes.votes == k).sum(axis=0) for k in range(len(votes.options))], axis=0)
    contested = 10 * majority < 9 * votes.present.sum(axis=0)
    return {
        "delta_dealt": vote_delta(replace(votes, votes=dealt)),
        "contested": contested.mean(),
        "delta_contested": vote_delta(votes.with_motions(contested)),
    }


for c in NAMES:
    settings = {"percentile": PERCENTILES[c], "overlap_range": OVERLAP_RANGES[c], "seed": seed}
    analyses = {y: analyse(w, **settings, engine="scikit-network") for y, w in windows[c].items()}
    steps = transitions({year: analysis.polarized for year, analysis in analyses.items()})
    nmi = steps[steps["to"] - steps["from"] == 1].set_index("to")["nmi"]
    timelines[c] = timelines[c].join(pd.DataFrame(controls(c, year) for year in windows[c]))
    timelines[c] = timelines[c].assign(
        modularity=[
            modularity(a.ideological.network, a.ideological.labels) for a in analyses.values()
        ],
        nmi=timelines[c]["window"].map(nmi).astype(float),
    )
both = pd.concat(timelines, names=["country"]).droplevel(1)
save(both.drop(columns="obstacle").rename(columns={"window": "year"}).reset_index(), "beyond_years")
show(
    plots.timelines({NAMES[c]: timelines[c] for c in NAMES}, [COUNTRIES[c] for c in NAMES]),
    caption=f"""**Brazil and the United States on one method** (our figure). Top: δ from the votes
    alone, with nominal 95% intervals from {draws} resamples, and its null ratio. Bottom: Ferreira
    et al.'s [modularity](communities.ipynb) and [NMI](temporal.ipynb). They come from a faster
    Louvain engine than those chapters', so they can differ a little.""",
    alt="Four line charts by year for Brazil and the United States: polarization, the null ratio, "
    "modularity and normalised mutual information.",
)

# %% tags=["remove-input", "defaults-only"]
br, us = (timelines[c].set_index("window") for c in ("BR", "US"))
say(f"""
    The US House has the higher δ in {(us.delta > br.delta).sum()} of {len(us)} years, and its
    interval lies wholly above Brazil's in {(us.delta_low > br.delta_high).sum()}. Yet Brazil has
    the higher null ratio in {(br.null_ratio > us.null_ratio).sum()} years. So which country is
    "more polarized" depends on whether one means distance or sorting.

    Modularity tells another story. In the US it stays between {us.modularity.min():.2f} and
    {us.modularity.max():.2f}, since two camps cannot take it past 0.5 however far apart they move.
    In Brazil it does not follow δ (a correlation of {br.delta.corr(br.modularity):.2f}): it rewards
    several tight groups, where δ rewards one deep divide.

    Three cautions apply.

    - **Positions are fitted to the votes that make the ties.** So a shuffle's p-value would mean
      nothing. Even with each roll call's votes dealt to members at random, δ is
      up to {br.delta_dealt.max():.2f} in Brazil and {us.delta_dealt.max():.2f} in the US.
    - **The agenda counts.** Near-unanimous votes add to every pair's agreement. Drop the roll calls
      on which at least nine in ten vote alike, and the US is the higher in
      {(us.delta_contested > br.delta_contested).sum()} years, so the comparison stands. But its
      leap from {us.delta[2010]:.2f} in 2010 to {us.delta[2011]:.2f} in 2011 **disappears**: δ then
      goes from {us.delta_contested[2010]:.2f} to {us.delta_contested[2011]:.2f}. What grew was
      the share of contested votes, from {us.contested[2010]:.0%} to {us.contested[2011]:.0%}. The
      intervals do not cover a choice of this kind.
    - **Brazil's line need not run from left to right**, and we have no scores to check it against.
      It is fairly stable: positions from alternate sitting days correlate at
      {br.reliability.min():.2f} or more. But it holds only {br.explained.min():.0%} to
      {br.explained.max():.0%} of the variance in the votes, against {us.explained.min():.0%} to
      {us.explained.max():.0%} in the US. And the attendance rule leaves as few as
      {br.members.min()} deputies.
""")

# %% [markdown]
# ## More than two poles
#
# If one line is too little for Brazil, let each party be a pole. Hohmann et al. suggest the root
# mean square of the distances between all pairs of poles, which we apply to the same complete
# networks. The mean of each squared distance under shuffling is known from above, and that gives a
# chance level.

# %%
multipolar = {}
for year in windows["BR"]:
    network = complete_network(regulars["BR", year])
    parties = pd.get_dummies(regulars["BR", year].members["party"])
    multipolar[year] = {
        "parties": parties.shape[1],
        "delta": multipolar_polarization(network, parties),
        "chance": multipolar_chance(network, parties),
    }

# %% tags=["hide-input"]
poles = pd.DataFrame({"year": year, **row} for year, row in multipolar.items())
poles["null_ratio"] = poles["delta"] / poles["chance"]
save(poles, "beyond_poles")
show(
    plots.poles(poles),
    caption="""**Multipolar δ among Brazil's parties** (our figure). Left: each year's δ and its
    chance level, against the number of parties. Right: their ratio.""",
    alt="A scatter plot of multipolar polarization against the number of parties, for real and "
    "shuffled parties, and a line chart of their ratio by year.",
)

# %% tags=["remove-input", "defaults-only"]
poles = poles.set_index("year")
say(f"""
    **Raw multipolar δ mostly counts parties.** With $k$ parties and a mean agreement of $c$, chance
    alone gives about $\\sqrt{{2 / (kc)}}$, so δ *falls* as the party system splinters. Over these
    years it correlates at {poles["delta"].corr(poles["chance"]):.3f} with its own chance level, and
    we would not use it as a timeline. The ratio stays between {poles["null_ratio"].min():.2f} and
    {poles["null_ratio"].max():.2f}, as it averages pairs of rivals with pairs of allies. Yet it
    rises and falls with the ratio from one line of positions (a correlation of
    {poles["null_ratio"].corr(br.null_ratio):.2f}), although party labels are not fitted to the
    votes.
""")

# %% [markdown]
# ## Try this
#
# Can the votes tell the 112th House from the 114th?
#
# ```bash
# polarbook run beyond -p rivals '[112, 114]'
# ```
#
# How much of the Twitter polarization survives very poor scores?
#
# ```bash
# polarbook run beyond -p noise 0.4
# ```
#
# Put the bootstrap to a longer test, on one of Brazil's harder years:
#
# ```bash
# polarbook run beyond -p years '[2004]' -p trials 200
# ```
