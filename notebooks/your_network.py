# %% [markdown]
# # Your own network
#
# How polarized is a network that you collected, and is that more than chance would give? This
# page is a report that answers both for any graph with an opinion on each node:
#
# ```bash
# polarbook run your_network -p graph edges.csv -p opinions people.csv --out report
# ```
#
# It writes `report/your_network.html`, which you can send to anyone. You will see the network,
# the distance δ of Hohmann, Devriendt and Coscia (2023), the measures that they compare it with,
# and three extensions of ours. The [manual](../book/your_data.md) lists the file formats. Where
# a message names an option, use the parameter of that name: for `--scale 1 7`, `-p scale '[1, 7]'`.

# %% tags=["parameters"]
from typing import Literal

# An edge list, or a GraphML, GML or GEXF file. Without one, Zachary's karate club is used.
graph: str | None = None
# A table of nodes and their opinions, unless the graph file holds them.
opinions: str | None = None
# The column or node attribute that holds the opinions, where there is a choice.
opinion: str | None = None
# The value of each label, such as {Left: -1, Right: 1, Other: null}.
labels: dict[str, float | None] = {}
# The two ends of the opinions' scale, which become -1 and +1, such as [1, 7].
scale: list[float] | None = None
# The column of weights, by name or number, if it is not called weight.
weight: str | None = None
# Ignore any weights.
unweighted: bool = False
# How to merge the weights of an edge that is listed more than once.
combine: Literal["sum", "mean", "max", "min"] | None = None
# Leave out the nodes that have no opinion.
drop_missing: bool = False
# Measure the largest connected part.
largest_component: bool = False
# What the files leave open, such as {header: true} or {source: fan, target: idol}.
layout: dict[
    Literal["source", "target", "node", "header", "separator", "encoding", "sheet"], str | bool
] = {}
# The standard error of each opinion, on the scale from -1 to 1, if you know it.
noise: float | None = None
# Name this many of the nodes and edges that carry most. At 0 the report shows no id.
top: int = 0
# The seed of the shuffles, the random walks and the outbreaks.
seed: int = 0

# %% tags=["hide-input"]
from pathlib import Path

import pandas as pd

from polarbook.compendium.page import plain, save, say, show, table
from polarbook.datasets import examples
from polarbook.errors import InputError
from polarbook.layout import positions
from polarbook.measures.influence import MOST_NODES, influence_bins, influenced_opinions
from polarbook.measures.neighbours import neighbour_density
from polarbook.measures.splits import split
from polarbook.plots import your_data as plots
from polarbook.plots.networks import networks_over_histograms
from polarbook.readers.network import read_network
from polarbook.summaries import costly
from polarbook.summaries import network as summaries
from polarbook.summaries.reading import describe
from polarbook.sweeps import generator

if graph is None:
    graph, opinions = examples.karate()[0], opinions or examples.karate()[1]


def measures(found, caption):
    table(pd.DataFrame(summaries.in_words(found), columns=["Measure", "Value"]), caption=caption)


# %% [markdown]
# ## What was read
#
# An edge has no direction, and one that is listed twice is one edge. Opinions run from −1 to +1.
# Nothing is filled in: a node without an opinion stops the run, unless you ask to leave it out.

# %%
network, values, report = read_network(
    graph,
    opinions,
    opinion=opinion,
    labels=labels,
    scale=scale,
    weight=weight,
    unweighted=unweighted,
    combine=combine,
    drop_missing=drop_missing,
    largest_component=largest_component,
    **layout,
)

# %% tags=["remove-input"]
if len(network) > MOST_NODES:
    raise InputError(
        f"This report draws up to {MOST_NODES:,} nodes, and the graph has {len(network):,}. "
        "Use `polarbook measure --full`, which has no such limit."
    )
files = " and ".join(plain(Path(file).name) for file in (graph, opinions) if file)
say(f"From {files} we have {len(network):,} nodes and {network.edge_count:,} edges.")
say("\n".join(f"- {plain(line)}" for line in describe(report)))

# %% [markdown] tags=["defaults-only"]
# This example is Zachary's (1977) karate club, which split in two after a quarrel between its
# instructor and its officers. We put those who joined the instructor's club at −1 and the rest
# at +1. A tie's weight counts the settings in which two members met outside the lessons.

# %% [markdown]
# ## The distance between the sides
#
# With $o$ the opinions and $L^+$ the pseudo-inverse of the network's Laplacian,
#
# $$
# \delta = \sqrt{o^\top L^+ o}.
# $$
#
# It grows as opinions get more extreme, as like links to like, and as the camps lose the paths
# between them. The [first chapter](definition.ipynb) explains why.

# %%
basic = summaries.basic(network, values)

# %% tags=["hide-input"]
xy = positions(network)
show(
    networks_over_histograms([(network, xy, values.to_numpy())], [""], who="Nodes"),
    caption="**The network and its opinions.** Nodes that share many ties are drawn together.",
    alt="The network coloured by opinion, above a histogram of the opinions.",
)
measures(
    basic,
    """**Polarization, and what it was measured on.** Assortativity is the correlation between
    the opinions at the two ends of an edge.""",
)

# %% [markdown]
# ## Other views
#
# Each of the earlier measures sees one part of polarization. Random walk controversy asks how
# rarely a walk crosses between two halves of the network, and ignores the opinions. The two
# pictures ask whether people hear, and reach, only those who agree with them.

# %%
rivals = costly.rivals(network, values, seed)
density = neighbour_density(network, values)
reach = influence_bins(influenced_opinions(network, values, generator(seed, "outbreaks")))

# %% tags=["hide-input"]
measures(rivals, "**Ties across the divide.** An edge crosses zero if its ends differ in sign.")
show(
    plots.local_view(density, reach),
    caption="""**Who hears whom.** Left, the density of nodes by their own opinion and their
    neighbours' mean. Right, the mean opinion that a simulated message reaches, by the opinion of
    its sender. An echo chamber lies along the rising diagonal.""",
    alt="A density map of own against neighbours' opinion, and a plot of the opinion reached.",
)

# %% [markdown]
# ## Is it large?
#
# From here on the methods are ours, and are derived in [beyond the papers](beyond.ipynb).
#
# δ has no upper bound, and grows with the size of a network. To read it, keep the network and
# the opinions, and shuffle who holds which. The *null ratio* is δ over its typical value under
# such shuffles: 1 if people link without regard to opinion. It gives an exact split,
#
# $$
# \delta^2 = \text{opinion spread} \times \text{sparseness} \times \text{sorting},
# $$
#
# in which sorting is the square of the null ratio. The ratio depends far less on size than δ does,
# so it is the fairer number for comparing two networks.

# %%
chance, shuffled = costly.against_chance(network, values, seed)

# %% tags=["hide-input"]
show(
    plots.shuffles(basic["delta"], shuffled),
    caption="**δ against chance (our extension).**",
    alt="A histogram of delta under shuffled opinions, with a line at the observed value.",
)
measures(chance, "**The comparison with chance, and the three factors of δ² (our extension).**")

# %% tags=["remove-input"]
as_large = round(chance["p_value"] * (len(shuffled) + 1)) - 1
verdict = (
    "so like sits nearer to like than chance would explain. That does not say why: people may "
    "choose their ties, persuade each other, or share a background"
    if chance["p_value"] <= 0.05
    else "so these data do not show that people are sorted by opinion"
)
say(f"""
    Of {len(shuffled)} shuffles, {as_large or "none"} reached the observed δ of
    {basic["delta"]:.2f}, {verdict}. The test means nothing if the opinions were themselves
    inferred from the ties.
""")

# %% [markdown]
# ## Who carries it?
#
# δ² also splits exactly over the nodes, and again over the edges. A node's share is large when it
# holds a strong opinion far from anyone who disagrees. An edge's share is large when it is one of
# few routes between the camps, so that δ depends most on its strength.

# %%
nodes, edges = split(network, values)

# %% tags=["hide-input"]
concentration = costly.concentration(nodes, edges)
show(
    plots.carriers(xy, nodes, edges),
    caption=f"""**Where δ² lies (our extension).** The area of a node and the width of an edge
    follow its share, and a node among the other side may have none. At most
    {plots.MOST_EDGES:,} edges are drawn, the heaviest.""",
    alt="The network again, with the nodes and edges that carry most polarization drawn largest.",
)
measures(concentration, "**How concentrated δ² is.** An even spread would give about 0.1.")
for name, parts in {"nodes": nodes, "edges": edges}.items() if top else ():
    first = costly.leading(parts, top)
    save(first, f"your_network_{name}")
    table(
        first.rename(columns=str.capitalize),
        caption=f"**The {name} with the largest shares of δ².**",
        formats={"Share": ".1%"},
    )

# %% tags=["remove-input", "defaults-only"]
crossing = values[edges["source"]].to_numpy() != values[edges["target"]].to_numpy()
say(f"""
    Only {crossing.sum()} of the club's {len(edges)} ties join the two sides, but they carry
    {edges["share"][crossing].sum():.0%} of δ². The two leaders, members 1 and 34, carry just
    {nodes.loc[["1", "34"], "share"].sum():.0%} between them: with so many ties, they are nearer to
    their opponents than their own followers on the fringe are.
""")

# %% [markdown]
# ## How sure?
#
# Opinions from a survey or a classifier carry error, and error makes neighbours look more unlike
# than they are, which inflates δ. If you know its size, we can take that part off again and give
# an interval. It assumes independent errors, and a network that was observed correctly.

# %%
corrected = costly.with_noise(network, values, noise, seed)

# %% tags=["hide-input"]
if corrected:
    measures(corrected, f"**δ for opinions with a standard error of {noise:g} (our extension).**")
else:
    say("This run states no error, so it gives no interval. Set `noise` to get one.")
found = summaries.as_record(basic | rivals | chance | concentration | corrected) | report
save(
    pd.DataFrame([found]).drop(columns=["not_computed", "end_columns", "unused_columns"]),
    "your_network",
)

# %% [markdown]
# ## Try this
#
# Count every tie of the karate club alike, and name the five members and ties that carry most:
#
# ```bash
# polarbook run your_network -p unweighted true -p top 5
# ```
#
# Use a Gephi file of your own, with a party on each node:
#
# ```bash
# polarbook run your_network -p graph debate.gexf -p opinion party \
#     -p labels '{Labour: -1, Conservative: 1}' -p largest_component true
# ```
#
# Use a seven-point survey scale, with an error of half a point, which is 0.17 once rescaled:
#
# ```bash
# polarbook run your_network -p graph friends.csv -p opinions survey.xlsx \
#     -p scale '[1, 7]' -p noise 0.17
# ```
