# %% [markdown]
# # What else moves the measure?
#
# Before comparing two real networks, we should know what changes [the polarization
# $\delta$](definition.ipynb) besides polarization. Does it grow with the size of a network? How
# much depends on a single edge? What if one side is small?
#
# Hohmann, Devriendt and Coscia (2023) explore such cases in their supplement. We know these from
# its scripts and have not seen its text or figures, so several settings below are our own, and we
# have no published values to set beside ours. Every network here is **simulated**. The result that
# matters most comes first: whether $\delta$ depends on size turns on what is held fixed as a
# network grows.

# %% tags=["hide-input"]
from itertools import product

import numpy as np
import pandas as pd

from polarbook import synthetic
from polarbook.compendium.page import begin, finish, is_default, record, save, say, show
from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.measures.diffusion import settling_time
from polarbook.measures.multipolar import multipolar_polarization
from polarbook.network import Network
from polarbook.plots.edge_cases import as_table, curves
from polarbook.sweeps import generator, sweep
from polarbook.synthetic import connected_block_model, equal_blocks, joined_cliques

# %% tags=["parameters"]
sizes: list[int] = [200, 400, 800, 1600, 3200]  # People in the test of size, from 100 to 20,000.
clique: int = 50  # People in each of two joined cliques, from 10 to 500.
nodes: int = 1680  # People in the networks that are thinned and split, from 480 to 5,000.
runs: int = 10  # Networks drawn for each point.
seed: int = 0  # The root of all random draws.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("edge_cases")
if len(set(sizes)) < 2 or not 100 <= min(sizes) < max(sizes) <= min(20_000, 50 * min(sizes)):
    raise InputError(
        f"`sizes` is {sizes}; give two or more from 100 to 20,000, the largest at most 50 times "
        "the smallest."
    )
if not 10 <= clique <= 500:
    raise InputError(f"`clique` is {clique}; choose from 10 to 500.")
if not 480 <= nodes <= 5000:
    raise InputError(f"`nodes` is {nodes:,}; choose from 480 to 5,000.")
if runs < 1:
    raise InputError(f"`runs` is {runs}; choose 1 or more.")


def experiment(delta_of, series, xs):
    """Average delta_of(series, x, rng) over the runs, for each series and x."""
    name = delta_of.__name__
    cases = [(s, x, generator(seed, name, s, x, r)) for s, x, r in product(series, xs, range(runs))]
    rows = pd.DataFrame(cases, columns=["series", "x", "rng"]).assign(delta=sweep(delta_of, cases))
    points = rows.groupby(["series", "x"], sort=False)["delta"]
    return points.agg(delta_mean="mean", delta_sd="std").reset_index().assign(experiment=name)


def line(results, series):
    return results[results["series"] == series].set_index("x")["delta_mean"]


def exponent(deltas):
    """The slope of delta against x, with both on log scales."""
    return np.polyfit(np.log(deltas.index.to_numpy(float)), np.log(deltas), 1)[0]


LOG = {"xscale": "log", "yscale": "log"}
BANDS = "Each point is one network."
if runs > 1:
    BANDS = f"Points are means of {runs} networks, and bands one standard deviation."


def show_curves(*panels, caption, alt):
    show(curves(*panels), caption=caption, alt=alt, numbers=as_table(*panels))


# %% [markdown]
# Most experiments use two camps, one at $-1$ and one at $+1$, with one chance of an edge inside a
# camp and another between them. Each is a small function that draws one network and scores it;
# `experiment` repeats it and takes the mean.


# %%
def two_camps(left, right, inside, between, rng):
    chances = np.array([[inside, between], [between, inside]])
    network = connected_block_model([left, right], chances, rng)
    return polarization(network, np.where(network.nodes < left, -1, 1))


# %% [markdown]
# ## Size
#
# The paper calls $\delta$ scale invariant, and concludes that size cannot explain the differences
# between its Twitter networks. Its test grows two cliques, with bridges between them that number 5%
# of their edges. That holds *density* fixed: in a network twice as large, everyone has twice as
# many contacts.
#
# People have limited time, so social networks tend to grow the other way, at a fixed *mean degree*.
# We add that case. Starting from one network, we grow it both ways.


# %%
def cliques(series, n, rng):
    size = n // 2
    network = joined_cliques(size, round(0.05 * size * (size - 1)), rng)
    return polarization(network, np.repeat([-1, 1], size))


def growth(held, n, rng):
    inside = 40 / (min(sizes) if held == "Fixed density" else n)
    return two_camps(n // 2, n - n // 2, inside, 0.05 * inside, rng)


grown_cliques = experiment(cliques, ["Cliques"], [10, 14, 20, 30, 50, 70, 100, 140, 198])
grown = experiment(growth, ["Fixed mean degree", "Fixed density"], sorted(set(sizes)))

# %% tags=["hide-input"]
by_density, by_degree = (exponent(line(grown, f"Fixed {x}")) for x in ["density", "mean degree"])
by_clique_size = exponent(line(grown_cliques, "Cliques"))

# %% tags=["remove-input"]
show_curves(
    (grown_cliques, {"title": "A. The authors' test: two cliques", "xlabel": "People"}),
    (grown, {"title": "B. Ours: two ways to grow", "xlabel": "People"}),
    caption=f"**Size,** after section S2 of Hohmann et al. {BANDS}",
    alt=f"""Delta against the number of people. It goes as size to the power {by_density:z.2f} at
    fixed density, and {by_degree:z.2f} at fixed mean degree.""",
)

# %% tags=["hide-input"]
record("edge-cases-scale-density", by_clique_size)
record("edge-cases-scale-degree", by_degree, readings={"at fixed density": by_density})

# %% tags=["remove-input"]
if is_default():
    assert max(abs(by_clique_size), abs(by_density)) < 0.1 < by_degree
    sparse = line(grown, "Fixed mean degree")
    say(f"""At fixed density δ hardly depends on size, as the authors say. It goes as size to the
    power {by_clique_size:z.2f} for their cliques, and {by_density:z.2f} for our camps. At fixed
    mean degree it grows as size to the power {by_degree:.2f}: from {sparse.iloc[0]:.0f} among
    {min(sizes):,} people to {sparse.iloc[-1]:.0f} among {max(sizes):,}. Yet a person in either
    network has the same opinion, as many contacts, and as many of them across the divide.""")

# %% [markdown]
# A little algebra shows why. With $n$ people in two equal camps at $\pm 1$, an amount $n/2$ of
# opinion must cross the $m$ bridges. It meets least resistance when shared equally among them, so
#
# $$
# \delta \ge \frac{n}{2\sqrt{m}} .
# $$
#
# At fixed density $m$ grows as $n^2$ and the bound stays level. At fixed degree $m$ grows as $n$
# and the bound as $\sqrt{n}$.
#
# **So a larger $\delta$ in a larger network is not, by itself, evidence of more polarization.**
# To compare networks of different sizes, use [the standardized $\delta$](comparing.ipynb).
# This matters for [the Twitter debates](twitter.ipynb), and little for [the House](house.ipynb),
# whose size barely changes.
#
# ## Distance and bridges
#
# On a path with $-1$ at one end, $+1$ at the other and neutral people between, $\delta$ is the root
# of the number of steps. It has no upper limit. Between two cliques, we take bridges away until one
# is left.


# %%
def path(series, n, rng):
    network = Network.from_edges(range(n - 1), range(1, n), None, range(n))
    return polarization(network, np.r_[-1, np.zeros(n - 2), 1])


def bridges(series, m, rng):
    return polarization(joined_cliques(clique, m, rng), np.repeat([-1, 1], clique))


paths = experiment(path, ["Path"], [2, 5, 10, 17, 26, 50, 75, 100, 150, 200, 250])
counts = np.unique(np.geomspace(1, clique**2, 20).round().astype(int))
bridged = experiment(bridges, ["Two cliques"], counts.tolist())

# %% tags=["remove-input"]
show_curves(
    (paths, {"title": "A. A path with opposite ends", "xlabel": "People on the path"}),
    (bridged, {"title": f"B. Two cliques of {clique}", "xlabel": "Bridges", "xscale": "log"}),
    caption=f"**Distance and bridges,** after the supplement of Hohmann et al. {BANDS}",
    alt="Delta rises as the root of a path's length, and falls steeply with the first few bridges.",
)

# %% tags=["hide-input"]
by_steps = exponent(line(paths, "Path").rename(lambda n: n - 1))
record("edge-cases-unbounded", by_steps)

# %% tags=["remove-input"]
by_bridges = line(bridged, "Two cliques")
say(f"""On the path, δ goes as the number of steps to the power {by_steps:.2f}. With every bridge in
place the two cliques are one, and δ is {by_bridges.iloc[-1]:.1f}. With one bridge it is
{by_bridges.iloc[0]:.1f}, and {by_bridges.index[1]} bridges bring it down to
{by_bridges.iloc[1]:.1f}. Where bridges are few, δ rests on a handful of edges, any of which a
sample or a threshold may miss.""")

# %% [markdown]
# ## Thinner ties, and more groups
#
# Next we thin two large cliques, in which 1% of the pairs across are linked. We remove either edges
# of every kind or only those inside a camp. Then we cut the same people into more and more cliques,
# in order of opinion, and link either every pair of cliques or only neighbours.


# %%
def thinning(removed, kept, rng):
    between = 0.01 * kept if removed == "All edges thinned" else 0.01
    return two_camps(nodes // 2, nodes - nodes // 2, kept, between, rng)


def splitting(linked, k, rng):
    apart = abs(np.subtract.outer(range(k), range(k)))
    reach = 1 if linked == "Only neighbours linked" else k
    chances = np.where(apart == 0, 1, 0.01 * (apart <= reach))
    network = connected_block_model(equal_blocks(nodes, k), chances, rng)
    return polarization(network, synthetic.mirrored_opinions(nodes, 0.8, rng)[network.nodes])


shares = np.geomspace(32 / nodes, 1, 6).round(3).tolist()
thinned = experiment(thinning, ["All edges thinned", "Only edges inside camps"], shares)
split = experiment(splitting, ["Only neighbours linked", "All cliques linked"], range(2, 17, 2))

# %% tags=["remove-input"]
show_curves(
    (thinned, {"title": "A. Thinning", "xlabel": "Share of edges kept", "xscale": "log"}),
    (split, {"title": "B. Splitting", "xlabel": "Cliques"}),
    caption=f"""**Density and fragmentation among {nodes:,} people,** after the supplement of
    Hohmann et al. {BANDS}""",
    alt="Delta against the share of edges kept, and against the number of cliques, each two ways.",
)
if is_default():
    everywhere, within = (line(thinned, name) for name in thinned["series"].unique())
    chain, all_linked = (line(split, name) for name in split["series"].unique())
    assert everywhere.iloc[0] > 3 * within.iloc[0] and all_linked.max() < 1.1 * all_linked.min()
    assert chain.is_monotonic_increasing
    say(f"""Keeping a random {shares[0]:.0%} of all edges multiplies δ by
    {everywhere.iloc[0] / everywhere.iloc[-1]:.1f}, although the camps are no more inward-looking
    than before. An incomplete record of ties therefore overstates δ. Thinning only the insides
    multiplies it by {within.iloc[0] / within.iloc[-1]:.2f}. Nor does the number of groups matter in
    itself: while all are linked to all, δ stays between {all_linked.min():.1f} and
    {all_linked.max():.1f}. In a chain it rises with each cut, to {chain.iloc[-1]:.0f}, as the way
    grows longer and the bridges fewer.""")

# %% [markdown]
# ## Who holds which opinion
#
# Three experiments turn to the opinions. The first grows a minority camp from 5 people in 500 to
# half of them. The second spreads opinions more or less widely around $\pm 0.5$ in two cliques. The
# third varies *purity*: the share of people whose opinion is their community's, while the rest are
# shuffled. We score those opinions again after rewiring the edges at random.


# %%
def balance(series, minority, rng):
    few = round(5 * minority)
    return two_camps(500 - few, few, 0.5, 0.01, rng)


def spread(series, sd, rng):
    network = joined_cliques(clique, round(0.05 * clique * (clique - 1)), rng)
    return polarization(network, synthetic.mirrored_opinions(2 * clique, 0.5, rng, sd))


def purity(edges, pure, rng):
    network = connected_block_model([250, 250], np.array([[0.08, 0.002], [0.002, 0.08]]), rng)
    opinions = np.where(network.nodes < 250, -1, 1)
    mixed = rng.random(len(network)) >= pure
    opinions[mixed] = rng.permutation(opinions[mixed])
    if edges == "Rewired":
        network = synthetic.rewired(network, rng)
    return polarization(network, opinions, largest_component=True)


balanced = experiment(balance, ["Two camps"], [1, 2, 5, 10, 20, 30, 40, 50])
spreads = experiment(spread, ["Two cliques"], [0.001, 0.05, 0.2])
purities = experiment(purity, ["Communities", "Rewired"], [k / 10 for k in range(11)])

# %% tags=["remove-input"]
show_curves(
    (balanced, {"title": "A. Balance", "xlabel": "Minority, % of people"}),
    (spreads, {"title": "B. Spread within camps", "xlabel": "Standard deviation"}),
    (purities, {"title": "C. Purity", "xlabel": "Share not shuffled"}),
    caption=f"**Opinions,** after the supplement of Hohmann et al. {BANDS}",
    alt="Delta against the size of the minority, the spread within camps, and community purity.",
)

# %% tags=["hide-input"]
by_minority = line(balanced, "Two camps")
record("edge-cases-majority", by_minority)

# %% tags=["remove-input"]
if is_default():
    by_spread, by_purity = line(spreads, "Two cliques"), line(purities, "Communities")
    assert by_minority.is_monotonic_increasing and by_spread.max() < 1.1 * by_spread.min()
    assert by_purity.is_monotonic_increasing
    say(f"""δ rises at every step, from {by_minority[1]:.1f} with a minority of 1% to
    {by_minority[50]:.1f} with an even split. So a lopsided debate scores low, however extreme its
    majority. Disagreement inside a well-knit camp hardly counts: δ stays between
    {by_spread.min():.2f} and {by_spread.max():.2f}. And communities add to δ only as far as
    opinions follow them. With everyone shuffled, δ is {by_purity[0]:.1f}, beside
    {line(purities, "Rewired")[0]:.1f} for the rewired network.""")

# %% [markdown]
# ## Time to agree, and more than two sides
#
# If everyone keeps moving towards their neighbours, opinions even out like heat. The paper relates
# $\delta$ to the root of the time this takes. We time the block models of [the
# simulations](synthetic.ipynb), with 400 people, until the standard deviation of opinions is
# 0.0002.
#
# For several parties, the authors suggest one vector for each, which marks its members. The measure
# is then the root mean square of the distances between all pairs of parties. We try parties of 50
# that each form a community, and the same parties with their members scattered.


# %%
def timed(mu, p_out, band):
    rng = generator(seed, "diffusion", mu, p_out, band)
    network, opinions = synthetic.society(mu, p_out, band, rng, nodes=400)
    return f"μ = {mu}", settling_time(network, opinions, 2e-4), polarization(network, opinions)


def parties(members, k, rng):
    network = connected_block_model([50] * k, np.where(np.eye(k), 0.5, 0.01), rng)
    party = network.nodes // 50
    if members == "Scattered":
        party = rng.permutation(party)
    return multipolar_polarization(network, np.eye(k)[party])


societies = product([0.8, 0.4, 0.0], synthetic.P_IN, [7, 4, 2])
times = pd.DataFrame(sweep(timed, societies), columns=["series", "x", "delta_mean"])
times = times.assign(delta_sd=np.nan, experiment="diffusion")
multiparty = experiment(parties, ["One community each", "Scattered"], range(2, 9))

# %% tags=["remove-input"]
show_curves(
    (times, {"title": "A. Diffusion", "xlabel": "Time to agree"} | LOG),
    (multiparty, {"title": "B. Several parties", "xlabel": "Parties"}),
    caption=f"""**Time to agree, and several parties,** after sections S4 and S6 of Hohmann et al.
    In A, each point is one simulated society. In B, {BANDS[0].lower()}{BANDS[1:]}""",
    alt="Delta against the time opinions take to even out, and against the number of parties.",
)

# %% tags=["hide-input"]
by_time = exponent(times.set_index("x")["delta_mean"])
by_time_and_mu = {f"only {mu}": exponent(line(times, mu)) for mu in times["series"].unique()}
record("edge-cases-diffusion", by_time, readings=by_time_and_mu)

experiments = [grown_cliques, grown, paths, bridged, thinned, split, balanced, spreads, purities]
meanings = {
    "experiment": "The function of this chapter that draws and scores the network.",
    "series": "The line of its figure.",
    "x": "The value on that figure's horizontal axis.",
    "delta_mean": "The mean δ over the runs.",
    "delta_sd": "Its standard deviation. Empty for a single network.",
}
save(pd.concat([*experiments, multiparty, times])[list(meanings)], "edge_cases", columns=meanings)

# %% tags=["remove-input"]
if is_default():
    constant = (times["delta_mean"] / times["x"] ** 0.5).groupby(times["series"]).median()
    apart, scattered = line(multiparty, "One community each"), line(multiparty, "Scattered")
    assert (apart > scattered).all() and apart.is_monotonic_decreasing
    say(f"""Over all these societies, δ goes as time to the power {by_time:.2f}, where the root
    would be 0.5. Among those with the same μ the power lies from {min(by_time_and_mu.values()):.2f}
    to {max(by_time_and_mu.values()):.2f}. The constant depends on the opinions, though, so δ does
    not give the time by itself. For the same time to agree, δ is about
    {constant["μ = 0.8"] / constant["μ = 0.0"]:.0f} times as large at μ = 0.8 as at μ = 0.

    Parties that keep to themselves score higher than scattered ones throughout. But their score
    falls from {apart[2]:.1f} with two parties to {apart[8]:.1f} with eight, as the other parties
    offer more routes between any two. Systems with different numbers of parties need care to
    compare.""")

# %% [markdown]
# The supplement also bounds $\delta$ when opinions are uncertain. We found no account of how, and
# have not reproduced it. [Our own way](noisy_opinions.ipynb) comes later in the book.
#
# ## Try this
#
# Grow the network further. Does the square root hold?
#
# ```bash
# polarbook run edge_cases -p sizes '[500, 2000, 10000]' -p runs 1
# ```
#
# How much does the last bridge matter between larger cliques?
#
# ```bash
# polarbook run edge_cases -p clique 200
# ```

# %% tags=["hide-input"]
finish()
