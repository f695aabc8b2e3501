# ---
# jupyter:
#   polarbook:
#     data:
#     - twitter
#     - blogs
#     - congress-twitter
#     - us-house
# ---

# %% [markdown]
# # Which network is more polarized?
#
# [Delta](definition.ipynb) grows with a network's size and falls with its density, so the larger
# $\delta$ need not belong to the more divided society. This chapter derives a score that can be
# compared, tests it against $\delta$ and the [null ratio](beyond.ipynb), and gives it an interval.
# All of it is our extension, and none is in the paper of Hohmann, Devriendt and Coscia (2023).
# To compare networks of your own, see [the manual](../book/comparing.md).

# %% tags=["hide-input"]
from typing import Literal

import networkx as nx
import numpy as np
import pandas as pd
from scipy import stats

from polarbook import InputError, compare, polarization, standardized_polarization, synthetic
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets import congress_twitter, twitter
from polarbook.measures import (
    assortativity,
    factors,
    ratio_test,
    standardized_factors,
    standardized_interval,
)
from polarbook.network import Network, as_network
from polarbook.plots import comparison as plots
from polarbook.random_networks import activities, degree_corrected_blocks, geometric
from polarbook.sweeps import generator, sweep
from polarbook.wording.comparison import NETWORK_COLUMNS, PAIR_COLUMNS, pair_table

Sided = Literal["blogs", "abortion", "vp_debate", "second_debate", "election"]

# %% tags=["parameters"]
sided: list[Sided] = ["blogs", "abortion", "vp_debate", "second_debate", "election"]  # To sample.
core: int = 5  # The fewest ties that a member of a network's core has within it.
repeats: int = 5  # The networks drawn for each step of an experiment, or each kind of sample.
nodes: int = 300  # The size of the simulated networks, unless an experiment changes it.
trials: int = 600  # The networks of each kind on which the intervals are tried.
seed: int = 0  # The root of all random draws.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("comparing")
if not 2 <= core <= 10:
    raise InputError(f"`core` is {core}; choose from 2 to 10.")
if not 1 <= repeats <= 1000:
    raise InputError(f"`repeats` is {repeats}; choose from 1 to 1,000.")
if not 200 <= nodes <= 10_000:
    raise InputError(f"`nodes` is {nodes}; choose from 200 to 10,000.")
if not 2 <= trials <= 100_000:
    raise InputError(f"`trials` is {trials}; choose from 2 to 100,000.")

# %% [markdown]
# ## A score from a random walk
#
# Let a walker move from person to person along the ties, and listen to each. In the long run it
# meets people in proportion to their degree $d_i$. So let $b$ be the opinions less their mean
# weighted by degree, $D$ the diagonal matrix of degrees, and $v$ their sum. What the walker hears
# has the variance $\sigma^2 = b^\top D b / v$. With $P = D^{-1} A$ for one step, opinions $t$ steps
# apart have the correlation $\rho_t = b^\top D P^t b / (v \sigma^2)$.
#
# Now add these up. Since the Laplacian is $L = D(I - P)$, the series $x = \sum_t P^t b$ solves
# $L x = D b$, and so
#
# $$
# \sigma^2 \tau = \frac{(Db)^\top L^+ (Db)}{v}, \qquad \tau = \rho_0 + \rho_1 + \rho_2 + \dots
# $$
#
# The root of this is the **standardized delta**. It is $\delta$ with each opinion weighted by its
# holder's ties, and it costs the same one solve. Its factor $\sigma$ is the spread of opinions, and
# $\tau$ is roughly the number of steps for which the walker keeps hearing the same one. As
# $\rho_0 = 1$ and $\rho_1$ is assortativity, $\tau$ is 1, plus assortativity, plus all that
# assortativity misses. (On a bipartite network, such as a tree, the partial sums may swing back and
# forth for ever. Then $\tau$ is their average.)
#
# Survey researchers know $\tau$ in another form. If each respondent recruits the next, the sample
# is a random walk. The mean of a long one has $1 + 2\rho_1 + 2\rho_2 + \dots = 2\tau - 1$ times the
# variance of a mean of independent draws. This is the *design effect* of such a survey (Goel and
# Salganik 2009).
#
# We check all this on Zachary's karate club, without its weights, along with three identities. The
# score does not change if all weights are scaled, or if everyone is replaced by several twins. And
# where everyone has the same degree $d$, as on a ring, it is $\delta \sqrt{d / n}$.

# %%
karate = nx.karate_club_graph()
club = as_network(karate, weight=None)
side = np.array([-1.0 if karate.nodes[member]["club"] == "Mr. Hi" else 1.0 for member in karate])
score, sigma, tau = standardized_factors(club, side)

ties, degrees = club.adjacency.toarray(), club.degrees
b = side - np.average(side, weights=degrees)
step = ties / degrees[:, None]
rho = [degrees * b @ np.linalg.matrix_power(step, t) @ b / (degrees @ b**2) for t in range(200)]

rng = generator(seed, "walkers")
walkers, heard = rng.choice(len(club), 20_000, p=degrees / degrees.sum()), 0
for _ in range(1000):
    heard += b[walkers] / 1000
    first_tie = club.adjacency.indptr[walkers]
    walkers = club.adjacency.indices[first_tie + rng.integers(degrees[walkers].astype(int))]

# %% tags=["hide-input"]
ring, wave = nx.cycle_graph(34), np.sin(np.arange(34) / 5)
identities = {
    "Assortativity is ρ₁": (assortativity(club, side), rho[1]),
    "τ is the sum of the ρ": (tau, sum(rho)),
    "2τ − 1 is the design effect, simulated": (2 * tau - 1, heard.var() / (sigma**2 / 1000)),
    "Weights times 100": (score, standardized_polarization(100 * ties, side)),
    "Everyone replaced by 3 twins": (
        score,
        standardized_polarization(np.kron(ties, np.ones((3, 3))), side.repeat(3)),
    ),
    "On a ring, δ √(d/n)": (
        standardized_polarization(ring, wave),
        polarization(ring, wave) * np.sqrt(2 / 34),
    ),
}
checks = pd.DataFrame(identities, ["value", "check"]).T.rename_axis("identity").reset_index()
tolerance = np.where(checks["identity"].str.contains("simulated"), 0.08, 1e-6)
assert np.allclose(checks["value"], checks["check"], rtol=tolerance)
save(
    checks,
    "comparing_identities",
    columns={
        "identity": "What should hold.",
        "value": "The library's value.",
        "check": "The same quantity, reached the other way.",
    },
)
table(
    checks.rename(columns=str.capitalize),
    caption="**Each identity, computed both ways.** The design effect is from 20,000 walks.",
    formats={"Value": ".4f", "Check": ".4f"},
)

# %% [markdown]
# ## Three scores on simulated networks
#
# A score for comparisons should stay put when only the size or the density changes. It should rise
# along the paper's [three dials](synthetic.ipynb): more extreme opinions, fewer ties between
# communities, and ties only to nearby communities. And it should not rise when opinions are
# shuffled and the network merely thins out to a tree. The null ratio, $\delta$ over its value for
# shuffled opinions, is the other candidate.

# %% tags=["hide-input"]
SCORES = {
    "delta": "The polarization of Hohmann et al.",
    "null_ratio": "Delta over its value for shuffled opinions.",
    "standardized": "The standardized delta.",
}


def two_camps(rng, size=nodes, degree=12, mixing=0.1):
    camp = np.arange(size) % 2
    network = degree_corrected_blocks(camp, degree, mixing, rng)
    return network, np.clip(camp - 0.5 + rng.normal(0, 0.25, size), -1, 1)[network.nodes]


def society(rng, mu=0.8, p_out=0.0003, band=None):
    return synthetic.society(mu, p_out, band, rng)


EXPERIMENTS = {
    ("Larger", "Size, times"): {k: (two_camps, {"size": int(k * nodes)}) for k in (0.5, 1, 2, 4)},
    ("Denser", "Mean degree"): {d: (two_camps, {"degree": d}) for d in (6, 12, 24, 48)},
    ("Nearly a tree, no camps", "Mean degree"): {
        d: (two_camps, {"degree": d, "mixing": 1}) for d in (12, 6, 3, 2, 1.5)
    },
    ("More extreme", "Mean opinion of a side"): {
        mu: (society, {"mu": mu, "p_out": 0.0085}) for mu in (0, 0.2, 0.4, 0.6, 0.8)
    },
    ("More separate", "Ties across, per 1,000 pairs"): {
        p: (society, {"p_out": p / 1000}) for p in (8.5, 2.4, 1.2, 0.6, 0.3)
    },
    ("Along a spectrum", "Reach, in communities"): {
        n: (society, {"band": n}) for n in (7, 5, 3, 2)
    },
}


# %%
def three_scores(network, opinions):
    chance = factors(network, opinions, seed=seed)
    return {
        "delta": chance.delta,
        "null_ratio": chance.null_ratio,
        "standardized": standardized_polarization(network, opinions),
    }


def run_step(experiment, setting, value, draw, options):
    rng = generator(seed, experiment, value)
    means = pd.DataFrame(three_scores(*draw(rng, **options)) for _ in range(repeats)).mean()
    return {"experiment": experiment, "setting": setting, "step": str(value), **means}


cases = [(*name, value, *how) for name, run in EXPERIMENTS.items() for value, how in run.items()]
experiments = pd.DataFrame(sweep(run_step, cases))

# %% tags=["hide-input"]
save(
    experiments,
    "comparing_experiments",
    columns={
        "experiment": "What changes. Each score is a mean over the repeats.",
        "setting": "The setting that changes it.",
        "step": "That setting's value.",
        **SCORES,
    },
)
show(
    plots.experiments(experiments),
    caption=f"""**Six experiments** (our figure, of simulated data). A good score is flat in the top
    row, and rises in the bottom row, which has the paper's societies of 1,000. Each point is a mean
    of {repeats}.""",
    alt="Six line charts, each of the three scores along one experiment.",
    numbers=experiments,
)

# %% tags=["remove-input"]
if is_default():
    by_experiment = experiments.groupby("experiment")[list(SCORES)]
    change = by_experiment.last() / by_experiment.first()
    larger, denser, tree = (change.loc[name] for name, _ in list(EXPERIMENTS)[:3])
    dials = change.loc[[name for name, _ in list(EXPERIMENTS)[3:]]]
    assert abs(np.log([larger["null_ratio"], larger["standardized"]])).max() < 0.1
    assert (dials["standardized"] > 1.5).all() and abs(dials["null_ratio"].iloc[0] - 1) < 0.1
    assert denser["delta"] < denser["standardized"] < denser["null_ratio"] < 1.05
    assert tree["standardized"] > 2 and abs(tree["null_ratio"] - 1) < 0.3
    say(f"""Eight times the people multiply δ by {larger["delta"]:.1f}, and leave the other two
    scores alone. Eight times the ties multiply δ by {denser["delta"]:.2f}, the null ratio by
    {denser["null_ratio"]:.2f} and the standardized delta by {denser["standardized"]:.2f}, so on
    sparse networks the standardized delta is not quite free of density. But the null ratio is blind
    to the first dial: it cannot tell extremists from moderates. The standardized delta rises along
    all three.

    The third panel is the standardized delta's weak point. In a near tree a walker keeps
    returning to the same few people, whatever they think, and the score rises
    {tree["standardized"]:.1f}-fold with no camps at all. There the null ratio is the better guide.
    So read the standardized delta beside its level for shuffled opinions, as `compare` does.""")

# %% [markdown]
# ## Three scores on samples of real networks
#
# A real network is a sample, and nobody agrees on how many users to collect or how many ties make
# an active one. So we take real networks and keep a random half or quarter of the people, half of
# the ties, or only the core, each time the largest component of what is left.
#
# Three networks have scores: [two debates on Twitter](twitter.ipynb), and the 117th Congress on
# Twitter (Fink, Omodt, Zinnecker and Sprint 2023). Its members are tied by retweets, replies and
# mentions, so unlike in [the House](house.ipynb), the ties are not computed from the votes that
# give the scores. For those listed in `sided` we know only sides, which count as $\pm 1$.

# %% tags=["hide-input"]
scored = {twitter.NAMES[name]: twitter.scored(name) for name in twitter.SCORED}
scored["Congress on Twitter"] = congress_twitter.scored()
real = scored | {
    f"{twitter.NAMES.get(name, 'Political blogs')} (sides)": (
        twitter.blogs() if name == "blogs" else twitter.sides(name)
    )
    for name in sided
}


# %%
def some_people(network, share, rng):
    return network.subnetwork(rng.random(len(network)) < share)


def half_the_ties(network, rng):
    i, j, weights = network.edges()
    kept = rng.random(len(i)) < 0.5
    return Network.from_edges(i[kept], j[kept], weights[kept], network.nodes)


def core_of(network):
    while (network.degrees < core).any():
        network = network.subnetwork(network.degrees >= core)
    return network.largest_component()


def score_samples(name, network, opinions):
    rng, by_node = generator(seed, name), pd.Series(opinions, network.nodes)
    samples = [("Whole", network), ("Core", core_of(network))]
    for _ in range(repeats):
        samples.append(("Half the people", some_people(network, 0.5, rng)))
        samples.append(("A quarter of the people", some_people(network, 0.25, rng)))
        samples.append(("Half the ties", half_the_ties(network, rng)))
    parts = [(sample, part.largest_component()) for sample, part in samples]
    return pd.DataFrame(
        {"name": name, "sample": sample, "nodes": len(part), **three_scores(part, by_node)}
        for sample, part in parts
    )


drawn = pd.concat(sweep(score_samples, [(name, *data) for name, data in real.items()]))
sampled = drawn.groupby(["name", "sample"], sort=False).median()
by_network = sampled[list(SCORES)].groupby("name", sort=False)
moved = by_network.max() / by_network.min()

# %% tags=["hide-input"]
save(
    sampled.reset_index(),
    "comparing_samples",
    columns={
        "name": "The network.",
        "sample": "What was kept of it. For a random sample, each value is a median over repeats.",
        "nodes": "The people in the sample's largest component.",
        **SCORES,
    },
)
show(
    plots.movements(moved),
    caption=f"""**How far each score moves** (our figure) between the whole network, its {core}-core
    and three kinds of random sample, each the median of {repeats}. A score that did not depend on
    the sample would stand at 1.""",
    alt="For each network, three marks on a scale that starts at 1.",
    numbers=sampled,
)

# %% tags=["remove-input"]
if is_default():
    rest, obamacare = moved.drop("Obamacare"), moved.loc["Obamacare"]
    steadiest = (rest.idxmin(axis=1) == "standardized").sum()
    assert steadiest > len(rest) / 2 and obamacare.min() > 2
    spans = {score: f"{rest[score].min():.2f} to {rest[score].max():.2f}" for score in rest}
    say(f"""Leaving Obamacare aside, δ moves by a factor of {spans["delta"]}, the null ratio by
    {spans["null_ratio"]}, and the standardized delta by {spans["standardized"]}. It is the
    steadiest of the three on {steadiest} of these {len(rest)} networks. On Obamacare no score is
    steady: even the standardized delta moves by a factor of {obamacare["standardized"]:.1f}. We
    return to that below.""")

# %% [markdown]
# ## A 95% interval, and how often it is right
#
# How far would the score move on another network, drawn from the same population? The one solve
# also gives each tie's *influence*: how the score's logarithm changes with that tie's weight. Ties
# with a person in common are not independent, so the variance adds the products of the influences
# of all such pairs (Aronow, Samii and Assenova 2015). That variance may itself rest on little: on
# the few ties that bridge the camps, or on a few hubs. We take the smaller of these two effective
# numbers as the degrees of freedom of Student's $t$, which widens the interval to match. For two
# networks of the same people, we subtract the influences tie by tie, so that what they share
# cancels.
#
# To try this, we draw many networks of each kind: from models, and by resampling the people of the
# real networks with replacement. The interval should cover their geometric mean, and a test should
# seldom call two of them different. Each network is a random half of a larger set of ties, so that
# we can also pair it with other ties, or other opinions, of the same people.

# %% tags=["hide-input"]
NOISE = 0.25  # How far an opinion strays from its holder's leaning.


def camps(rng, size=nodes, degree=16, mixing=0.1, minority=0.5, tail=None, uneven=0):
    camp = (rng.random(size) < minority).astype(int)
    activity = activities(size, tail, rng) if tail else None
    network = degree_corrected_blocks(camp, 2 * degree, mixing, rng, activity)
    i, j, _ = network.edges()
    weights = rng.lognormal(0, uneven, len(i))
    return Network.from_edges(i, j, weights, network.nodes), camp - 0.5


def neighbourhoods(rng):
    places = rng.random((nodes, 2))
    return geometric(places, 32), 1.4 * places[:, 0] - 0.7


def stars_and_fans(rng, stars=10):
    camp, fans = np.arange(nodes) % 2, np.arange(stars, nodes).repeat(6)
    side = camp[fans] ^ (rng.random(len(fans)) < 0.1)
    followed = 2 * rng.integers(stars // 2, size=len(fans)) + side
    return Network.from_edges(fans, followed, None, range(nodes)), camp - 0.5


def resampled(rng, name):
    network, opinions = scored[name]
    people = rng.integers(len(network), size=nodes)
    # scipy orders repeated columns differently on different processors.
    ties = network.adjacency[people][:, people].sorted_indices()
    return as_network(ties), np.asarray(opinions)[people]


def changing_communities(rng):
    community = rng.integers(15, size=nodes)
    return degree_corrected_blocks(community, 24, 0.01, rng), rng.uniform(-0.7, 0.7, 15)[community]


KINDS = {
    "Two camps": (camps, {}),
    "Sparse": (camps, {"degree": 4}),
    "Heavy-tailed": (camps, {"degree": 10, "tail": 2}),
    "Sparse and heavy-tailed": (camps, {"degree": 4, "tail": 2}),
    "Weighted": (camps, {"uneven": 1}),
    "A small minority": (camps, {"minority": 0.15}),
    "No camps": (camps, {"mixing": 1}),
    "Geographic": (neighbourhoods, {}),
    "Sixty people": (camps, {"size": 60, "degree": 8}),
    "Ten stars and their fans": (stars_and_fans, {}),
    "Gun control, resampled": (resampled, {"name": "Gun control"}),
    "Congress, resampled": (resampled, {"name": "Congress on Twitter"}),
    "Nearly a tree": (camps, {"degree": 1.3}),
    "Very uneven weights": (camps, {"uneven": 2.5}),
    "Obamacare, resampled": (resampled, {"name": "Obamacare"}),
    "Communities change their minds": (changing_communities, {}),
}


# %%
def trial(kind, number):
    rng, (draw, options) = generator(seed, kind, number), KINDS[kind]
    population, leaning = draw(rng, **options)
    first, second = (half_the_ties(population, rng).largest_component() for _ in range(2))
    before, after = np.clip(leaning + rng.normal(0, NOISE, (2, len(leaning))), -1, 1)
    estimate = standardized_interval(first, before[first.nodes])
    if estimate.no_interval:
        return estimate, np.nan, np.nan
    new_ties = standardized_interval(second, before[second.nodes])
    new_opinions = standardized_interval(first, after[first.nodes])
    tests = [ratio_test(estimate, other, paired=True) for other in (new_ties, new_opinions)]
    return estimate, *(test.p_value for test in tests)


# %% [markdown]
# Then we count, for each kind, how often the interval and the tests were right.

# %%
PARTNERS = 10  # How many other networks of its kind each is tested against.


def called_different(p_values):
    return pd.Series(p_values).dropna().le(0.05).mean()


def try_kind(kind):
    estimates, new_ties, new_opinions = zip(*(trial(kind, n) for n in range(trials)), strict=True)
    truth = stats.gmean([each.standardized for each in estimates])
    given = [each for each in estimates if not each.no_interval]
    pairs = [(a, b) for k, a in enumerate(given, 1) for b in given[k : k + PARTNERS]]
    others = [ratio_test(a, b).p_value for a, b in pairs]
    naive = [abs(np.log(each.standardized / truth)) < 1.96 * each.error for each in estimates]
    return {
        "kind": kind,
        "given": len(given) / trials,
        "coverage": pd.Series([each.low <= truth <= each.high for each in given]).mean(),
        "too_low": pd.Series([each.high < truth for each in given]).mean(),
        "different_people": called_different(others),
        "new_ties": called_different(new_ties),
        "new_opinions": called_different(new_opinions),
        "unguarded_coverage": np.mean(naive),
        "trials": trials,
    }


coverage = pd.DataFrame(sweep(try_kind, [(kind,) for kind in KINDS]))

# %% tags=["hide-input"]
rates = ["coverage", "different_people", "new_ties", "new_opinions"]
reported = coverage.copy()
reported.loc[coverage["given"] < 0.5, [*rates, "too_low"]] = np.nan
save(
    reported,
    "comparing_coverage",
    columns={
        "kind": "The kind of simulated network.",
        "given": "The share of them that got an interval. Below a half, the rates are left empty.",
        "coverage": "The share of those intervals that cover the kind's geometric mean.",
        "too_low": "The share that lie wholly below it.",
        "different_people": "How often two independent networks are called different, at 5%.",
        "new_ties": "The same for a paired test of the same people, with their ties drawn anew.",
        "new_opinions": "The same, with the ties kept and the opinions drawn anew.",
        "unguarded_coverage": "The coverage of 1.96 standard errors, if always given.",
        "trials": "The number of networks of the kind.",
    },
)
headings = {
    "kind": "Kind",
    "coverage": "Covered",
    "different_people": "Other people",
    "new_ties": "New ties",
    "new_opinions": "New opinions",
    "given": "Interval given",
}
table(
    reported[list(headings)].rename(columns=headings),
    caption=f"""**How often the 95% interval covers the truth,** and how often equal networks are
    called different at 5%: unpaired for other people, and paired for new ties or opinions.
    With {trials:,} simulated networks of each kind, a rate near 5% or 95% is uncertain by about
    {200 * (0.05 * 0.95 / trials) ** 0.5:.1f} points. A dash means that most got no interval.""",
    formats=dict.fromkeys(list(headings.values())[1:], ".1%"),
)

# %% tags=["remove-input"]
if is_default():
    by_kind = coverage.set_index("kind")
    good, withheld, failing = by_kind[:-4], by_kind[-4:-2], by_kind[-2:]
    false_alarms = good[rates[1:]].max(axis=None)
    plain, missed = withheld["unguarded_coverage"].tolist(), failing["coverage"].tolist()
    assert good["coverage"].min() >= 0.92 and false_alarms <= 0.07
    assert (withheld["given"] < 0.05).all() and max(plain + missed) < 0.92
    assert failing["too_low"].iloc[0] > 0.9 * (1 - missed[0])
    say(f"""On the first {len(good)} kinds of network the interval covers
    {good["coverage"].min():.1%} to {good["coverage"].max():.1%} of the time, and equal networks are
    called different at most {false_alarms:.1%} of the time. On near trees and with very uneven
    weights, a plain interval of 1.96 standard errors would cover only {plain[0]:.0%} and
    {plain[1]:.0%}. There `compare` [withholds it and says why](../book/comparing.md).

    The last two rows show what no single network can warn of. Obamacare's score hangs on a thin
    fringe, and its resamples often give an interval around too low a score: coverage is only
    {missed[0]:.0%}. And if each draw gives whole communities new leanings, it is {missed[1]:.0%}.
    The interval speaks of the communities as they were seen.""")

# %% [markdown]
# No interval here allows for a biased collection, or for errors in the opinions.
#
# ## The answer for the scored networks
#
# We compare only the networks with scores, since sides of $\pm 1$ have a larger spread by
# construction. Even so, Congress is scored by its votes and the debates by the news that their
# users share, so $\sigma$ means different things in them. Only $\tau$ is free of the scale's unit.

# %%
cores = {
    f"{name}, core": (core_of(network), pd.Series(opinions, network.nodes))
    for name, (network, opinions) in scored.items()
}
whole, in_cores = compare(scored, seed=seed), compare(cores, seed=seed)

# %% tags=["hide-input"]
both = pd.concat([whole.networks.assign(is_core=False), in_cores.networks.assign(is_core=True)])
both["kept"] = both["nodes"] / both.groupby(level=0)["nodes"].transform("max")
both = both.sort_index(kind="stable")
ratios = pd.concat([whole.pairs, in_cores.pairs])
save(both, "comparing", columns=NETWORK_COLUMNS | {"is_core": "Whether this is only the core."})
save(ratios, "comparing_pairs", columns=PAIR_COLUMNS)
show(
    plots.networks_side_by_side(both),
    caption=f"**The standardized delta of each network** and of its {core}-core (our figure).",
    alt="For each network and its core, a dot with an interval, and a mark for shuffled opinions.",
    numbers=both[
        ["name", "standardized", "standardized_low", "standardized_high", "standardized_chance"]
    ],
)
headings = {
    "name": "Network",
    "standardized": "Standardized",
    "delta": "δ",
    "kept": "Kept",
    "sigma": "σ",
    "tau": "τ",
    "null_ratio": "Null ratio",
    "assortativity": "Assortativity",
    "nodes": "People",
}
table(
    both[list(headings)].rename(columns=headings),
    caption="**The scores side by side.**",
    formats={"Kept": ".1%"},
)
table(
    pair_table(ratios).drop(columns=["p", "Paired"]),
    caption="""**Ratios of standardized deltas.** The p-values are adjusted by Holm's method, among
    the whole networks and among the cores.""",
)

# %% tags=["remove-input"]
if is_default():
    found = both.set_index("name")
    care, care_core, guns, guns_core, congress, _ = (row for _, row in found.iterrows())
    pair = whole.pairs.set_index(["a", "b"])["p_holm"]
    assert care["null_ratio"] > guns["null_ratio"] and guns["standardized"] > care["standardized"]
    assert care_core["standardized"] < care_core["standardized_chance"]
    assert abs(guns_core["standardized"] / guns["standardized"] - 1) < 0.05
    assert pair["Obamacare"].min() > 0.05 > pair["Gun control", "Congress on Twitter"]
    assert guns["tau"] > congress["tau"] and guns["assortativity"] < congress["assortativity"]
    assert guns["sigma"] < congress["sigma"] and congress["cross_share"] < 0.25
    assert in_cores.pairs["p_holm"].max() < 0.001
    say(f"""Obamacare's polarization rests on a thin fringe. Take away the
    {care["nodes"] - care_core["nodes"]} of its {care["nodes"]} users who are outside the
    {core}-core, and δ falls from {care["delta"]:.1f} to {care_core["delta"]:.1f}. The standardized
    delta falls to {care_core["standardized"]:.2f}, no more than the
    {care_core["standardized_chance"]:.2f} of shuffled opinions. Gun control's is
    {guns["standardized"]:.2f} on the whole network and {guns_core["standardized"]:.2f} on its core.

    So which is more polarized? The null ratio says Obamacare, by {care["null_ratio"]:.1f} to
    {guns["null_ratio"]:.1f}, and the standardized delta says gun control. But Obamacare's interval
    runs from {care["standardized_low"]:.2f} to {care["standardized_high"]:.2f}, and the whole
    networks cannot be told apart (adjusted p = {pair["Obamacare", "Gun control"]:.2f}). Their cores
    can, and there gun control is clearly ahead.

    Gun control is ahead of Congress too, although Congress has the higher assortativity and the
    larger σ. The lead is all in τ. Members of Congress mostly address their own side, but a walker
    among them hears the same opinion for only about {congress["tau"]:.0f} steps, against
    {guns["tau"]:.0f} in the debate on guns.""")

# %% [markdown]
# ## Try this
#
# See whether a looser core, and other random draws, give the same answer:
#
# ```bash
# polarbook run comparing -p core 3 -p seed 1
# ```

# %% tags=["hide-input"]
finish()
