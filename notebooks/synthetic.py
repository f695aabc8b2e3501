# %% [markdown]
# # Three ways to polarize a society
#
# A society can polarize because its opinions move apart, because it breaks into like-minded
# communities, or because those communities line up so that each talks only to its nearest
# neighbours in opinion. Does a measure of polarization notice all three?
#
# Hohmann, Devriendt and Coscia (2023) answer with **simulated** societies, in which one thing can
# be changed at a time. Their Figs 3 to 5 set [their measure $\delta$](definition.ipynb)
# against four rivals. This chapter follows those experiments, scores which measure sees what, and
# lets you move all three dials at once.

# %% tags=["hide-input"]
from contextlib import suppress
from itertools import combinations, pairwise, product
from typing import Union

import numpy as np
import pandas as pd

from polarbook import layout, synthetic
from polarbook.compendium.page import (
    begin,
    explore,
    finish,
    is_default,
    record,
    save,
    say,
    show,
    table,
)
from polarbook.errors import InputError
from polarbook.measures import controversy, influence
from polarbook.measures.assortativity import assortativity
from polarbook.measures.delta import polarization, polarization_many
from polarbook.measures.neighbours import neighbour_density
from polarbook.measures.separation import separation
from polarbook.plots import synthetic as plots
from polarbook.plots.synthetic_explorer import explorer
from polarbook.progress import progress
from polarbook.sweeps import generator, sweep

Numbers = Union[list[float], float]
Counts = Union[list[int], int]

# %% tags=["parameters"]
nodes: int = 1000  # People in each society, from 100 up. Other sizes keep the paper's mean degree.
blocks: int = 8  # Communities of equal size.
mu: Numbers = [0.0, 0.2, 0.4, 0.6, 0.8]  # Each side's mean opinion, by panel.
p_out: Numbers = [0.0085, 0.0024, 0.0012, 0.0006, 0.0003]  # Chance of an outside edge, by panel.
band: Counts = [7, 5, 4, 3, 2]  # How many places apart linked communities may be, by panel.
grid_p_out: list[float] = [0.0085, 0.0042, 0.0024, 0.0012, 0.0006, 0.0003]  # p_out in the grid.
grid_band: list[int] = [7, 6, 5, 4, 3, 2, 1]  # The band in the grid, which also takes every mu.
runs: int = 25  # Societies drawn for each panel and each cell of the grid, from 2 up.
seed: int = 0  # The root of all random draws.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("synthetic")
LETTERS = "ABCDEFGH"
mus, p_outs, bands = (list(dict.fromkeys(np.ravel(x).tolist())) for x in (mu, p_out, band))
grid_p_outs, grid_bands = (sorted(set(x), reverse=True) for x in (grid_p_out, grid_band))
if not all(1 <= len(values) <= len(LETTERS) for values in (mus, p_outs, bands)):
    raise InputError("`mu`, `p_out` and `band` each take one to eight values, one for each panel.")
if not grid_p_outs or not grid_bands:
    raise InputError("`grid_p_out` and `grid_band` each need at least one value.")
if runs < 2:
    raise InputError(f"`runs` is {runs}; a standard deviation needs at least 2.")
if not 100 <= nodes <= influence.MOST_NODES:
    raise InputError(f"`nodes` is {nodes:,}; choose from 100 to {influence.MOST_NODES:,}.")
if not all(0 <= value <= 1 for value in mus):
    raise InputError(f"`mu` is {mu}; each value is a side's mean opinion, from 0 to 1.")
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
# people in different communities are linked with chance $p_\text{out}$ among 1,000 people, which is
# scaled for other sizes. As it falls, links inside communities make up the loss, so people keep
# about 8.5 contacts on average. At 0.0085 an edge is as likely between communities as inside them,
# and the network is a random graph.
#
# **Interplay, the band.** Communities more than this many places apart in the order of opinion lose
# all their links, and the remaining links are scaled up to match. A band of 1 leaves a chain.
# The paper speaks of a community's closest neighbours; the band is how its scripts do that.
#
# Each figure turns one dial, and leaves the earlier ones at their last setting. We number the
# figures as the paper does.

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
for dials in progress(list(dict.fromkeys(figures[3] + figures[4] + figures[5])), "Simulating"):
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
DIALS = {
    "mu": "The mean opinion of the positive side.",
    "p_out": "The chance of an edge between communities, at 1,000 people.",
    "band": "How many places apart two linked communities may be.",
}
meanings = {
    "figure": "3 turns the opinion dial, 4 the structure dial and 5 the interplay dial.",
    "panel": "The column of that figure.",
    **DIALS,
    "nodes_mean": "The mean number of people measured.",
    "edges_mean": "The mean number of edges.",
}
for name, label in (plots.SCORES | {"rwc": "Random walk controversy"}).items():
    meanings[f"{name}_mean"] = f"{label}: the mean over the runs."
    meanings[f"{name}_sd"] = f"{label}: the standard deviation over the runs."
save(results, "synthetic", columns=meanings)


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


# %% tags=["remove-input"]
def listed(values, spec):
    return ", ".join(format(value, f"z{spec}") for value in values)


def as_text(figure, dial, values):
    rows = results[results["figure"] == figure]
    text = pd.DataFrame({"Panel": rows["panel"], dial: [f"{value:g}" for value in values]})
    for name, label in plots.SCORES.items():
        both = rows[[f"{name}_mean", f"{name}_sd"]].dropna()
        cells = both.map(("{:.2f}" if name == "delta" else "{:z.3f}").format)
        text[label] = pd.Series([" ± ".join(pair) for pair in cells.to_numpy()], both.index, str)
    return text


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
    titles = [f"{a}\n{dial} = {value:g}" for a, value in zip(LETTERS, values, strict=False)]
    source = ", recomputed" if is_default() else " with this run's settings"
    top = {
        3: "the opinions",
        4: "the network, coloured from blue (−1) to red (+1)",
        5: "the network, with its communities on a ring from blue (−1) to red (+1)",
    }[figure]
    deltas = ", ".join(f"{delta:.1f}" for delta in means(figure, "delta"))
    show(
        plots.panels(panels, titles, tops),
        caption=f"""**Fig. {figure} of Hohmann et al.{source}: {subject}.** From the top: {top};
        three scores, with a dot for each of {runs} simulated societies and their mean ± standard
        deviation; the neighbour map, darker where there are more people; and the influence plot,
        with standard errors. The pictures show the first run.""",
        alt=f"Six rows of measures for each value of {dial}. Mean delta by panel: {deltas}.",
        numbers=as_text(figure, dial, values),
    )


if (kept := results["nodes_mean"].min()) < nodes:
    say(f"""Some societies stayed disconnected when redrawn, so we measure their largest component.
    That leaves out at most {1 - kept / nodes:.2%} of a panel's people, on average.""")
if results["rwc_mean"].isna().any():
    say("Random walk controversy takes 100 to 8,000 nodes, so it is not computed here.")

# %% [markdown]
# ## The opinion dial
#
# The network is a random graph throughout, and who knows whom has nothing to do with opinion.

# %% tags=["remove-input"]
show_figure(3, "the opinion component", "μ", mus)

# %% tags=["hide-input"]
if is_default():
    record("synthetic-opinion-rises", means(3, "delta"))
    record("synthetic-opinion-factor", growth(3))
    pictures_3 = [end_to_end(3, measure) for measure in ["density", "influence"]]
    record("synthetic-opinion-plots-see", pictures_3)

# %% tags=["remove-input"]
if is_default():
    assert (np.diff(means(3, "delta")) > 0).all() and min(pictures_3) >= 2
    say(f"""From A to E, δ rises at every step, by a factor of {growth(3):.2f} in all; the paper
    says almost 4. Both pictures show the two camps, as they must, since their horizontal axis is
    opinion itself. They separate A from E by {pictures_3[0]:.1f} and {pictures_3[1]:.1f} times the
    noise between single runs.""")


# %% tags=["hide-input"]
def largest_z_of_new_draws(attempt):
    """Draw the societies of Fig. 3 afresh, and compare the panels' assortativity."""
    rng = generator(seed, "again", attempt)
    panels = [
        np.array([assortativity(*synthetic.society(*dials, rng)) for _ in range(runs)])
        for dials in figures[3]
    ]
    return max(separation(*pair) * runs**0.5 for pair in combinations(panels, 2))


if is_default():
    record("synthetic-opinion-assortativity-zero", means(3, "assortativity"))
    z_assortativity, z_rwc = (max(z_scores(3, measure)) for measure in ["assortativity", "rwc"])
    redrawn = [largest_z_of_new_draws(attempt) for attempt in range(5)]
    readings = {f"assortativity redrawn, set {k + 1}": [z, z_rwc] for k, z in enumerate(redrawn)}
    record("synthetic-opinion-rivals-blind", [z_assortativity, z_rwc], readings=readings)

# %% tags=["remove-input"]
if is_default():
    LIMIT = 3.02
    assert z_rwc < LIMIT < z_assortativity and max(redrawn) < LIMIT
    say(f"""Assortativity stays within {abs(means(3, "assortativity")).max():.3f} of zero, and
    controversy never looks at opinions. The paper says that neither differs between panels. Our
    largest z-score between two panels is {z_rwc:.1f} for controversy, and {z_assortativity:.1f} for
    assortativity, just past the limit of {LIMIT} for so many comparisons. That is chance: five
    fresh sets of societies give {listed(redrawn, ".1f")}.""")

# %% [markdown]
# ## The structure dial
#
# Now the opinions are held fixed. What changes is how many links lie between communities, and how
# many inside them.

# %% tags=["remove-input"]
show_figure(4, "the structural component", "p_out", p_outs)


# %% tags=["hide-input"]
def first_step(measure):
    """The change from panel A to B, as a multiple of the change from B to E."""
    a, b, *_, e = (panel.mean(axis=0) for panel in samples(4, measure))
    return np.linalg.norm(b - a) / np.linalg.norm(e - b)


if is_default():
    record("synthetic-structure-rises", means(4, "delta"))
    record("synthetic-structure-factor", growth(4))
    record("synthetic-structure-assortativity", means(4, "assortativity"))
    record("synthetic-structure-rwc", means(4, "rwc"))
    jumps = {measure: first_step(measure) for measure in MEASURES}
    record("synthetic-structure-assortativity-jump", jumps["assortativity"])
    record("synthetic-structure-plots-jump", [jumps["density"], jumps["influence"]])

# %% tags=["remove-input"]
if is_default():
    assert all((np.diff(means(4, score)) > 0).all() for score in plots.SCORES)
    assert jumps["rwc"] < 1 < min(jumps["assortativity"], jumps["density"], jumps["influence"])
    say(f"""Here δ grows by a factor of {growth(4):.1f}; the paper says around 5. It rises at every
    step, and so do assortativity ({listed(means(4, "assortativity"), ".2f")}) and controversy
    ({listed(means(4, "rwc"), ".2f")}). But assortativity uses most of its range at once: its step
    from A to B is {jumps["assortativity"]:.2f} times the whole of its rise from B to E, and the
    paper says more than three. The two pictures also change most in the first step, by
    {jumps["density"]:.1f} and {jumps["influence"]:.1f} times the rest. For controversy that ratio
    is only {jumps["rwc"]:.1f}.""")


# %% tags=["hide-input"]
def edges_over_panel_a(exact):
    """The expected number of edges in panels B to E of Fig. 4, over that in A."""
    sizes = synthetic.equal_blocks(nodes, blocks)
    pairs = (np.outer(sizes, sizes) - np.diag(sizes)) / 2
    edges = [(pairs * synthetic.block_probabilities(p, exact=exact)).sum() for p in p_outs]
    return np.divide(edges[1:], edges[0])


if is_default():
    scripted, solved = edges_over_panel_a(exact=False), edges_over_panel_a(exact=True)
    record("synthetic-structure-edges", scripted, readings={"p_in solved exactly": solved})

# %% tags=["remove-input"]
if is_default():
    assert np.allclose(solved, 1)
    say(f"""The five panels are meant to have the same expected number of edges. The paper does not
    print the chance of an edge inside a community, and solving for it makes them equal. We use the
    values in the authors' scripts, with which B to E have {listed(scripted, ".3f")} times as many
    as A.""")

# %% [markdown]
# ## The interplay dial
#
# Last, the opinions and the communities are both held fixed. What changes is where the links
# between communities may go: anywhere, or only to those who think nearly alike.

# %% tags=["remove-input"]
show_figure(5, "the interplay", "band", bands)

# %% tags=["hide-input"]
if is_default():
    record("synthetic-interplay-rises", means(5, "delta"))
    record("synthetic-interplay-factor", growth(5))
    first, *_, last = samples(5, "delta")
    relative_sds = [panel.std(ddof=1) / panel.mean() for panel in (first, last)]
    growth_error = growth(5) * np.hypot(*relative_sds) / runs**0.5

# %% tags=["remove-input"]
if is_default():
    assert (np.diff(means(5, "delta")) > 0).all() and 0 < 3.5 - growth(5) < growth_error
    say(f"""Once more δ rises at every step, by a factor of {growth(5):.3f} in all; the paper says
    threefold. Ours rounds to 3, but only just: its standard error is {growth_error:.2f}, so another
    seed could change that verdict.""")

# %% tags=["hide-input"]
if is_default():
    record("synthetic-interplay-assortativity-high", means(5, "assortativity"))
    a, b = samples(5, "rwc")[:2]
    overlap = (a.mean() + a.std(ddof=1)) - (b.mean() - b.std(ddof=1))
    record("synthetic-interplay-rwc-overlap", overlap)
    scores_5 = [end_to_end(5, measure) for measure in ["assortativity", "rwc"]]
    record("synthetic-interplay-rivals-follow", scores_5)
    pictures_5 = [end_to_end(5, measure) for measure in ["density", "influence"]]
    record("synthetic-interplay-plots-blind", pictures_5)

# %% tags=["remove-input"]
if is_default():
    assert overlap > 0 and max(pictures_5) < 2 < min(scores_5)
    say(f"""Assortativity is near its ceiling, and moves only from
    {means(5, "assortativity")[0]:.2f} to {means(5, "assortativity")[-1]:.2f}. For controversy, the
    ranges of A and B overlap by {overlap:.3f}. Still, these two separate A from E, by
    {scores_5[0]:.1f} and {scores_5[1]:.1f} times the noise between single runs. The two pictures
    hardly do, at {pictures_5[0]:.1f} and {pictures_5[1]:.1f}.""")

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
    meanings = {
        "figure": "The figure, from 3 to 5.",
        "step": "Two neighbouring panels.",
        "measure": "delta, assortativity, or rwc for random walk controversy.",
        "separation": "The gap between their means over the noise between two single runs.",
        "z": "The z-score of the gap between their means.",
    }
    save(steps, "synthetic_steps", columns=meanings)

# %% tags=["remove-input"]
if len(steps):
    wide = steps.pivot(index=["figure", "step"], columns="measure")
    columns = {"Separation, δ": wide["separation", "delta"]}
    columns |= {f"z, {label}": wide["z", name] for name, label in plots.SCORES.items()}
    table(
        pd.DataFrame(columns).rename_axis(["Figure", "Panels"]).reset_index(),
        caption="**Differences between neighbouring panels.** The z-scores compare means.",
        formats=dict.fromkeys(columns, ".1f"),
    )


# %% tags=["hide-input"]
def smallest_gap_in_lower_sds(figure):
    panels = samples(figure, "delta")
    return min((b.mean() - a.mean()) / a.std(ddof=1) for a, b in combinations(panels, 2))


if is_default():
    of_means = np.array([min(z_scores(figure, "delta")) for figure in figures])
    of_runs = of_means / runs**0.5
    of_lower = [smallest_gap_in_lower_sds(figure) for figure in figures]
    readings = {
        "noise of two single runs": of_runs,
        "the lower panel's standard deviation": of_lower,
    }
    record("synthetic-z-scores", of_means, readings=readings)

# %% tags=["remove-input"]
if is_default():
    assert min(of_runs) < 3.4 < min(of_means) and abs(min(of_lower) - 3.4) < 0.2
    say(f"""The paper reports that no z-score between two values of δ is below 3.4, without saying
    how it is computed. For the means, our smallest is {min(of_means):.1f}. For two single networks
    it is only {min(of_runs):.1f}. Dividing each gap by the standard deviation of the lower panel
    gives {min(of_lower):.2f}, so that may be what the authors did.""")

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
meanings = {"measure": "One of the five measures."} | {
    component.lower(): f"The separation of the first and last panels of Fig. {figure}."
    for figure, component in zip(figures, plots.COMPONENTS, strict=True)
}
save(seen.reset_index().rename(columns=str.lower), "synthetic_sensitivity", columns=meanings)
sees = seen >= 2
record("synthetic-only-delta", [sees.loc["δ"].sum(), sees.drop("δ").all(axis=1).sum()])

# %% tags=["remove-input"]
verdicts = seen.map(lambda x: f"{'yes' if x >= 2 else 'no'} ({x:.1f})", na_action="ignore")
table(
    verdicts.reset_index(),
    caption="**Does the measure see the component?** Our summary, with the separation in brackets.",
)

if is_default():
    assert sees.index[sees.all(axis=1)].tolist() == ["δ"]
    say(f"""Only δ sees all three, as the paper concludes. Two cautions apply. A small change can be
    a reliable one: assortativity separates the ends of Fig. 5 by
    {seen.loc["Assortativity", "Interplay"]:.1f}, against {seen.loc["δ", "Interplay"]:.1f} for δ.
    And a number that responds to everything does not say which thing changed.""")

# %% [markdown]
# ## All three dials at once
#
# The three figures follow one path through the settings. The authors' Table S1 crosses them all,
# for $\delta$ alone. Here each network is drawn once and scored for every $\mu$. **These are
# separate draws** from those of the figures above, so at the same setting the two means differ by
# chance.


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
meanings = DIALS | {
    "delta_mean": "The mean δ over the runs. These are separate draws from those of synthetic.csv.",
    "delta_sd": "Its standard deviation over the runs.",
    "runs": "The runs whose network stayed in one piece.",
}
save(grid, "synthetic_grid", columns=meanings)

# %% tags=["remove-input"]
if lost := (grid["runs"] < runs).sum():
    say(f"""In {lost} of the {len(grid)} cells some networks fell apart, which makes δ infinite.
    Means are over the rest, and a cell with none is left blank.""")
if grid["runs"].any():
    source = "Table S1 of Hohmann et al., recomputed" if is_default() else "The grid of this run"
    explore(
        explorer(grid),
        caption=f"""**{source}: {len(grid)} settings.** Each line is one value of `p_out`. The
        controls stop only at computed settings, and their values are in `synthetic_grid.csv`.""",
        alt="Mean delta against the band, with one line for each p_out and controls for all three.",
    )

# %% tags=["hide-input"]
if is_default():
    shape = len(mus), len(grid_p_outs), len(grid_bands)
    # Reverse p_out and band, so that every axis runs towards more polarization.
    mean, sd = (
        grid[c].to_numpy().reshape(shape)[:, ::-1, ::-1] for c in ["delta_mean", "delta_sd"]
    )
    z_by_axis = [
        np.diff(mean, axis=k) / np.hypot(np.delete(sd, 0, k), np.delete(sd, -1, k)) * runs**0.5
        for k in range(3)
    ]
    rises = np.concatenate(z_by_axis, axis=None)
    reversals = (rises < -3.7).sum()
    record("synthetic-grid-smooth", reversals)

# %% tags=["remove-input"]
if is_default():
    on_random, on_chain = mean[-1, 0, 0] - mean[0, 0, 0], mean[-1, -1, -1] - mean[0, -1, -1]
    assert on_chain > 2 * on_random and not reversals
    say(f"""Mean δ runs from {mean.min():.1f} to {mean.max():.0f}. Of the {len(rises)} single steps
    towards more extreme opinions, fewer bridges or a narrower band, none lowers it by more than
    noise allows. The dials amplify one another: moving μ across its range adds
    {on_random:.0f} on the random graph, and {on_chain:.0f} on the thinnest chain.""")

# %% [markdown]
# These societies were built to the authors' own definition of polarization. They can show
# whether $\delta$ does what it was designed to do, but not that the definition is right. All have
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

# %% tags=["hide-input"]
finish()
