# %% [markdown]
# # Three ways to polarize a society
#
# A society can polarize because its opinions move apart, because it breaks into like-minded
# communities, or because those communities line up so that each talks only to its nearest
# neighbours in opinion. Does a measure of polarization notice all three?
#
# Hohmann, Devriendt and Coscia (2023) answer with **simulated** societies, in which one thing can
# be changed at a time. This chapter reruns their Figs 3 to 5, which set [their measure
# $\delta$](definition.ipynb) against four rivals. It then scores which measure sees what, and lets
# you move all three dials at once.

# %% tags=["parameters"]
# People in each simulated society, from 100 up. Other sizes keep the paper's mean degree.
nodes: int = 1000
# Communities of equal size.
blocks: int = 8
# Mean opinion of each side, for each panel of Fig. 3. Figs 4 and 5 use the last.
mu: list[float] | float = [0.0, 0.2, 0.4, 0.6, 0.8]
# Chance of an edge between communities at 1,000 nodes, for each panel of Fig. 4.
# Fig. 5 uses the last.
p_out: list[float] | float = [0.0085, 0.0024, 0.0012, 0.0006, 0.0003]
# How many places apart two linked communities may be, for each panel of Fig. 5.
band: list[int] | int = [7, 5, 4, 3, 2]
# Values of p_out in the grid, which crosses them with every mu and grid_band.
grid_p_out: list[float] = [0.0085, 0.0042, 0.0024, 0.0012, 0.0006, 0.0003]
# Values of band in the grid.
grid_band: list[int] = [7, 6, 5, 4, 3, 2, 1]
# Societies drawn for each panel and each cell of the grid, from 2 up.
runs: int = 25
# The root of all random draws.
seed: int = 0

# %% tags=["hide-input"]
from contextlib import suppress
from itertools import combinations, pairwise, product

import numpy as np
import pandas as pd

from polarbook import layout, synthetic
from polarbook.compendium.page import explore, record, save, say, show, table
from polarbook.errors import InputError
from polarbook.measures import controversy, influence
from polarbook.measures.assortativity import assortativity
from polarbook.measures.delta import polarization, polarization_many
from polarbook.measures.neighbours import neighbour_density
from polarbook.measures.separation import separation
from polarbook.plots import synthetic as plots
from polarbook.sweeps import generator, sweep

LETTERS = "ABCDEFGH"
mus, p_outs, bands = (list(dict.fromkeys(np.ravel(x).tolist())) for x in (mu, p_out, band))
grid_p_outs, grid_bands = (sorted(set(x), reverse=True) for x in (grid_p_out, grid_band))
if not all(1 <= len(values) <= len(LETTERS) for values in (mus, p_outs, bands)):
    raise InputError("mu, p_out and band each take one to eight values, one for each panel.")
if not grid_p_outs or not grid_bands:
    raise InputError("grid_p_out and grid_band each need at least one value.")
if runs < 2:
    raise InputError(f"runs is {runs}; a standard deviation needs at least 2.")
if not 100 <= nodes <= influence.MOST_NODES:
    raise InputError(f"nodes is {nodes:,}; the rivals need from 100 to {influence.MOST_NODES:,}.")
if not all(0 <= value <= 1 for value in mus):
    raise InputError(f"mu is {mu}; each value is a side's mean opinion, from 0 to 1.")
for values in product(p_outs + grid_p_outs, bands + grid_bands):
    synthetic.block_probabilities(*values, blocks, nodes)

# %% [markdown]
# ## Three dials
#
# **Opinion, $\mu$.** Half the people draw an opinion from a normal distribution with mean $\mu$ and
# standard deviation 0.2. The other half hold the mirror image. At $\mu = 0$ there is one moderate
# crowd; near 1 there are two extreme camps.
#
# **Structure, $p_\text{out}$.** People are sorted by opinion and cut into equal communities. Two
# people in different communities are linked with chance $p_\text{out}$. As it falls, links inside
# communities make up the loss, so people keep about 8.5 contacts on average. At 0.0085 the
# communities are only names, and the network is a random graph.
#
# **Interplay, the band.** Communities more than this many places apart in the order of opinion lose
# all their links, and the remaining links are scaled up to match. A band of 1 leaves a chain.
#
# Each figure turns one dial, and leaves the earlier ones at their last setting.

# %%
everyone = blocks - 1  # a band that bars no pair of communities
figures = {
    3: [(value, synthetic.DENSITY, everyone) for value in mus],
    4: [(mus[-1], value, everyone) for value in p_outs],
    5: [(mus[-1], p_outs[-1], value) for value in bands],
}

# %% [markdown]
# ## Five measures
#
# | Measure | What it asks |
# |---|---|
# | $\delta$ | How far apart in the network are the two sides? |
# | Assortativity | How strongly do the opinions at the two ends of an edge correlate? |
# | Random walk controversy | With the network cut in half, how rarely does a random walk cross? |
# | Neighbour map | How does a person's opinion compare with the mean of their contacts? |
# | Influence plot | If a message spreads like an infection, what do those it reaches think? |
#
# The first three give a number and the last two a picture. One run draws a connected society and
# takes all five. We follow the authors' recipes, except that we solve for the outcome of the random
# walks and so need not simulate them.


# %%
def one_run(dials, run):
    rng = generator(seed, *map(float, dials), run)
    network, opinions = synthetic.society(*dials, rng, nodes, blocks)
    outbreaks = influence.influenced_opinions(network, opinions, rng)
    rwc = np.nan
    with suppress(InputError):  # the network is too small or too large for it
        rwc = controversy.random_walk_controversy(network, rng)
    return {
        "nodes": len(network),
        "edges": network.edge_count,
        "delta": polarization(network, opinions),
        "assortativity": assortativity(network, opinions),
        "rwc": rwc,
        "density": neighbour_density(network, opinions),
        "influence": influence.influence_bins(outbreaks, bins=round(nodes**0.5 / 3)),
        "society": (network, opinions) if run == 0 else None,
    }


outcomes = {}
for dials in dict.fromkeys(figures[3] + figures[4] + figures[5]):
    outcomes[dials] = pd.DataFrame(sweep(one_run, product([dials], range(runs))))

# %% tags=["hide-input"]
MEASURES = {
    "delta": "δ",
    "assortativity": "Assortativity",
    "rwc": "Controversy",
    "density": "Neighbour map",
    "influence": "Influence plot",
}
results = pd.DataFrame(
    {"figure": figure, "panel": letter}
    | dict(zip(["mu", "p_out", "band"], dials, strict=True))
    | {f"{name}_mean": outcomes[dials][name].mean() for name in ["nodes", "edges"]}
    | {
        f"{name}_{summary}": outcomes[dials][name].agg(method)
        for name in plots.SCORES
        for summary, method in [("mean", "mean"), ("sd", "std")]
    }
    for figure, panels in figures.items()
    for letter, dials in zip(LETTERS, panels, strict=False)
)
save(results, "synthetic")


def samples(figure, measure):
    """Each panel's runs of a measure, as an array."""
    columns = [outcomes[dials][measure] for dials in figures[figure]]
    if measure == "influence":
        return [np.array([bins[["opinion", "mean"]] for bins in column]) for column in columns]
    return [np.stack(column) for column in columns]


def means(figure, name):
    return results.loc[results["figure"] == figure, f"{name}_mean"].to_numpy()


def end_to_end(figure, measure):
    panels = samples(figure, measure)
    return separation(panels[0], panels[-1]) if len(panels) > 1 else np.nan


def z_scores(figure, measure):
    return [separation(*pair) * runs**0.5 for pair in combinations(samples(figure, measure), 2)]


def growth(figure):
    return means(figure, "delta")[-1] / means(figure, "delta")[0]


def picture(figure, network, opinions):
    if figure == 3:
        return opinions
    xy = layout.positions(network)
    if figure == 5:
        block = np.repeat(range(blocks), synthetic.equal_blocks(nodes, blocks))[network.nodes]
        xy = layout.on_ring(xy, block)
    return network, xy, opinions


def show_figure(figure, subject, dial, values):
    panels = [outcomes[dials] for dials in figures[figure]]
    tops = [picture(figure, *panel["society"][0]) for panel in panels]
    titles = [f"{a}. {dial} = {value:g}" for a, value in zip(LETTERS, values, strict=False)]
    top = {
        3: "the opinions",
        4: "the network, coloured from blue (−1) to red (+1)",
        5: "the network, with its communities on a ring from blue (−1) to red (+1)",
    }[figure]
    deltas = ", ".join(f"{delta:.1f}" for delta in means(figure, "delta"))
    show(
        plots.panels(panels, titles, tops),
        caption=f"""**Fig. {figure} of Hohmann et al., recomputed: {subject}.** From the top: {top};
        three scores, with a dot for each of {runs} simulated societies and their mean ± standard
        deviation; the neighbour map, darker where there are more people; and the influence plot,
        with standard errors. The pictures show the first run.""",
        alt=f"Six rows of measures for each value of {dial}. Mean delta by panel: {deltas}.",
    )


if (kept := results["nodes_mean"].min()) < nodes:
    say(f"""Some societies stayed disconnected when redrawn, so we measure their largest component.
    That leaves out at most {1 - kept / nodes:.2%} of a panel's people, on average.""")
if results["rwc_mean"].isna().any():
    say("Random walk controversy takes 100 to 8,000 nodes, so it is not computed here.")

# %% [markdown]
# ## Opinions move apart
#
# The network is a random graph throughout, and who knows whom has nothing to do with opinion.

# %% tags=["hide-input"]
show_figure(3, "the opinion component", "μ", mus)

# %% tags=["remove-input", "defaults-only"]
record("synthetic-opinion-rises", means(3, "delta"))
record("synthetic-opinion-factor", growth(3))
record("synthetic-opinion-rivals-blind", [max(z_scores(3, m)) for m in ["assortativity", "rwc"]])
record("synthetic-opinion-assortativity-zero", means(3, "assortativity"))
record("synthetic-opinion-plots-see", [end_to_end(3, m) for m in ["density", "influence"]])
say(f"""From A to E, δ grows by a factor of {growth(3):.2f}; the paper says almost 4. Assortativity
stays near 0, since neighbours are no more alike than strangers, and controversy never looks at
opinions. Both pictures show the two camps, mainly because their horizontal axis is opinion
itself.""")

# %% [markdown]
# ## Communities separate
#
# Now the opinions stay put, and links move from between communities to inside them.

# %% tags=["hide-input"]
show_figure(4, "the structural component", r"$p_\mathrm{out}$", p_outs)


# %% tags=["remove-input", "defaults-only"]
def first_step(measure):
    a, b, *_, e = (panel.mean(axis=0) for panel in samples(4, measure))
    return np.linalg.norm(b - a) / np.linalg.norm(e - b)


record("synthetic-structure-edges", means(4, "edges")[1:] / means(4, "edges")[0])
record("synthetic-structure-rises", means(4, "delta"))
record("synthetic-structure-factor", growth(4))
record("synthetic-structure-assortativity", means(4, "assortativity"))
record("synthetic-structure-assortativity-jump", first_step("assortativity"))
record("synthetic-structure-plots-jump", [first_step(m) for m in ["density", "influence"]])
record("synthetic-structure-rwc", means(4, "rwc"))
say(f"""Here δ grows by a factor of {growth(4):.1f}; the paper says around 5. Every rival reacts
too. But assortativity spends most of its range at once: its step from A to B is
{first_step("assortativity"):.1f} times the whole of its rise from B to E. Controversy climbs more
evenly. The panels are meant to have equally many edges; with the authors' settings the fullest has
{means(4, "edges").max() / means(4, "edges")[0] - 1:.1%} more than A, too few to matter.""")

# %% [markdown]
# ## Communities line up
#
# Last, the opinions and the communities both stay put. What changes is where the few links between
# communities go: anywhere, or only to those who think nearly alike.

# %% tags=["hide-input"]
show_figure(5, "the interplay", "band", bands)

# %% tags=["remove-input", "defaults-only"]
a, b = samples(5, "rwc")[:2]
record("synthetic-interplay-rises", means(5, "delta"))
record("synthetic-interplay-factor", growth(5))
record("synthetic-interplay-assortativity-high", means(5, "assortativity"))
record("synthetic-interplay-rwc-overlap", a.mean() + a.std(ddof=1) - b.mean() + b.std(ddof=1))
record("synthetic-interplay-rivals-follow", [end_to_end(5, m) for m in ["assortativity", "rwc"]])
record("synthetic-interplay-plots-blind", [end_to_end(5, m) for m in ["density", "influence"]])
say(f"""Once more δ grows, by a factor of {growth(5):.1f}; the paper says threefold. Assortativity
is near its ceiling, and creeps from {means(5, "assortativity")[0]:.2f} to
{means(5, "assortativity")[-1]:.2f}. The two pictures hardly move, since nearly everyone's contacts
were like-minded already.""")

# %% [markdown]
# ## Are the differences more than noise?
#
# Take two panels whose runs have means $\bar a$ and $\bar b$ and standard deviations $s_a$ and
# $s_b$. We call
#
# $$
# \frac{|\bar a - \bar b|}{\sqrt{s_a^2 + s_b^2}}
# $$
#
# their *separation*. It says how well **one** network from each would be told apart, which is the
# position of anyone with real data. The z-score of the two means is larger, by the root of the
# number of runs.

# %% tags=["hide-input"]
steps = pd.DataFrame(
    [
        (figure, f"{LETTERS[k]} to {LETTERS[k + 1]}", measure, separation(*pair))
        for figure, measure in product(figures, plots.SCORES)
        for k, pair in enumerate(pairwise(samples(figure, measure)))
    ],
    columns=["figure", "step", "measure", "separation"],
)
steps["z"] = steps["separation"] * runs**0.5
if len(steps):
    save(steps, "synthetic_steps")
    wide = steps.pivot(index=["figure", "step"], columns="measure")
    columns = {f"z, {label}": wide["z", name] for name, label in plots.SCORES.items()}
    columns["Separation, δ"] = wide["separation", "delta"]
    table(
        pd.DataFrame(columns).rename_axis(["Figure", "Panels"]).reset_index(),
        caption="**Differences between neighbouring panels.** The z-scores compare means.",
        formats=dict.fromkeys(columns, ".1f"),
    )

# %% tags=["remove-input", "defaults-only"]
record("synthetic-z-scores", [min(z_scores(figure, "delta")) for figure in figures])
weakest = steps[steps["measure"] == "delta"].nsmallest(1, "z").iloc[0]
say(f"""The paper reports that no z-score for δ is below 3.4, without saying how it is computed. Our
smallest, from {weakest["step"]} in Fig. {weakest["figure"]}, is {weakest["z"]:.1f} for the means.
For single networks that step is a separation of only {weakest["separation"]:.1f}.

In Fig. 3 the rivals' z-scores should be noise, yet that of assortativity reaches
{max(z_scores(3, "assortativity")):.1f}. Its expected value is the same in every panel, so we put
this down to chance.""")

# %% [markdown]
# ## Which measure sees what?
#
# The paper compares the pictures by eye. To put all five measures on one footing, we extend
# separation to pictures, as the distance between two panels' mean pictures over the noise between
# single runs. A measure *sees* a component if it separates the first panel from the last by at
# least 2. That rule is ours.

# %% tags=["hide-input"]
seen = pd.DataFrame(
    {
        component: [end_to_end(figure, measure) for measure in MEASURES]
        for figure, component in zip(figures, plots.COMPONENTS, strict=True)
    },
    pd.Index(MEASURES.values(), name="Measure"),
)
save(seen.reset_index().rename(columns=str.lower), "synthetic_sensitivity")
verdicts = seen.map(lambda x: f"{'yes' if x >= 2 else 'no'} ({x:.1f})", na_action="ignore")
table(
    verdicts.reset_index(),
    caption="**Does the measure see the component?** Our summary, with the separation in brackets.",
)

# %% tags=["remove-input", "defaults-only"]
sees = seen >= 2
record("synthetic-only-delta", [sees.loc["δ"].sum(), sees.drop("δ").all(axis=1).sum()])
say(f"""Only δ sees all three, as the paper concludes. Two cautions apply. A small change can be a
reliable one: assortativity separates the ends of Fig. 5 by
{seen.loc["Assortativity", "Interplay"]:.1f}, against {seen.loc["δ", "Interplay"]:.1f} for δ. And a
number that responds to everything does not say which thing changed.""")

# %% [markdown]
# ## All three dials at once
#
# The three figures follow one path through the settings. The authors' Table S1 crosses them all,
# for $\delta$ alone. Here each network is drawn once and scored for every $\mu$.


# %%
def one_network(p, width, run):
    rng = generator(seed, "grid", p, width, run)
    chances = synthetic.block_probabilities(p, width, blocks, nodes)
    opinions = np.column_stack([synthetic.mirrored_opinions(nodes, m, rng) for m in mus])
    sizes = synthetic.equal_blocks(nodes, blocks)
    try:
        network = synthetic.connected_block_model(sizes, chances, rng)
    except InputError:  # too few links to hold it together
        return np.full(len(mus), np.nan)
    return polarization_many(network, opinions[network.nodes])


cases = list(product(grid_p_outs, grid_bands, range(runs)))
deltas = sweep(one_network, cases)

# %% tags=["hide-input"]
index = pd.MultiIndex.from_tuples(cases, names=["p_out", "band", "run"])
cells = (
    pd.DataFrame(deltas, index, pd.Index(mus, name="mu")).stack().groupby(["mu", "p_out", "band"])
)
grid = cells.agg(delta_mean="mean", delta_sd="std", runs="count").reset_index()
save(grid, "synthetic_grid")
if lost := (grid["runs"] < runs).sum():
    say(f"""In {lost} of the {len(grid)} cells some networks fell apart, which makes δ infinite.
    Means are over the rest, and a cell with none is left blank.""")
if grid["runs"].any():
    explore(
        plots.explorer(grid),
        caption=f"""**Table S1 of Hohmann et al., recomputed: {len(grid)} settings.** Each line is
        one value of `p_out`. The sliders pick the nearest computed setting.""",
        alt="Mean delta against the band, with one line for each p_out and sliders for all three.",
    )

# %% tags=["remove-input", "defaults-only"]
shape = len(mus), len(grid_p_outs), len(grid_bands)
# Reverse p_out and band, so that every axis runs towards more polarization.
mean, sd = (grid[c].to_numpy().reshape(shape)[:, ::-1, ::-1] for c in ["delta_mean", "delta_sd"])
rises = np.concatenate(
    [
        (np.diff(mean, axis=k) / np.hypot(np.delete(sd, 0, k), np.delete(sd, -1, k))).ravel()
        for k in range(3)
    ]
)
reversals = (rises * runs**0.5 < -3.7).sum()
record("synthetic-grid-smooth", reversals)
say(f"""Mean δ runs from {mean.min():.1f} to {mean.max():.0f}. Of the {len(rises)} single steps
towards more extreme opinions, fewer bridges or a narrower band, {reversals or "none"} lower it by
more than noise allows. The dials amplify one another: moving $\\mu$ across its range adds
{mean[-1, 0, 0] - mean[0, 0, 0]:.0f} on the random graph, and
{mean[-1, -1, -1] - mean[0, -1, -1]:.0f} on the thinnest chain.""")

# %% [markdown]
# These societies were built to the authors' own definition of polarization. They show that $\delta$
# does what it was designed to do, and cannot show that the definition is the right one. All have
# the same size, too; [the edge cases](edge_cases.ipynb) ask what happens when they do not.
#
# ## Try this
#
# Keep everyone moderate. How high can structure alone push $\delta$?
#
# ```bash
# polarbook run synthetic -p mu 0 -p runs 5
# ```
#
# Follow the band down to a chain, among twice as many people.
#
# ```bash
# polarbook run synthetic -p nodes 2000 -p band '[7, 3, 1]' -p runs 5
# ```
#
# Use four communities in place of eight.
#
# ```bash
# polarbook run synthetic -p blocks 4 -p band '[3, 2, 1]' -p grid_band '[3, 2, 1]' -p runs 5
# ```
