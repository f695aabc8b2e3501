# %% [markdown]
# # Your own network

# %% tags=["hide-input"]
from pathlib import Path
from typing import Optional

import numpy as np
import pandas as pd

from polarbook import read_network
from polarbook.analyses.network import AFFECTIVE, ALIGNMENT, CORRECTED, FACTORS, measure_network
from polarbook.compendium.page import (
    begin,
    finish,
    is_default,
    options_of,
    plain,
    save,
    say,
    show,
    table,
)
from polarbook.datasets import examples
from polarbook.layout import positions
from polarbook.measures import influence_bins, influenced_opinions, neighbour_density, split
from polarbook.measures.influence import MOST_NODES
from polarbook.plots import your_data as plots
from polarbook.plots.networks import BINS, opinion_network
from polarbook.sweeps import generator
from polarbook.wording import network as wording
from polarbook.wording.network_files import describe

# %% tags=["parameters"]
graph: Optional[str] = None  # A table of edges or a graph file; by default, the karate club.
opinions: Optional[str] = None  # A table of nodes and opinions, unless the graph file holds them.
noise: Optional[float] = None  # The standard error of each opinion, on the scale from -1 to 1.
top: int = 0  # Name this many of the nodes and edges that carry most.
what_if: int = 0  # List this many of the changes that move δ most.
seed: int = 0  # The seed of the shuffles, the random walks and the outbreaks.

# The options of polarbook.read_network:
# fmt: off
opinion: Optional[str] = None  # The column or node attribute that holds the opinions.
node: Optional[str] = None  # The column of ids in the table of opinions.
labels: Optional[dict[str, Optional[float]]] = None  # The value of each label, or none for a label that means no answer.
scale: Optional[list[float]] = None  # The ends of your scale, which become -1 and +1.
source: Optional[str] = None  # The column of one end of each edge.
target: Optional[str] = None  # The column of the other end.
weight: str = "auto"  # The column of weights; "auto" takes the one named weight.
unweighted: bool = False  # Ignore any weights.
combine: Optional[str] = None  # Merge a repeated edge's weights: sum, mean, max or min.
keep_missing: bool = False  # Keep the nodes that have no opinion, as carriers of ties.
drop_missing: bool = False  # Leave out the nodes that have no opinion, and their edges.
largest_component: bool = False  # Keep only the largest connected component.
hostility: Optional[str] = None  # The column or edge attribute that holds hostility.
issues: list[str] = []  # Further columns of opinions, each on another issue.
graph_id: Optional[str] = None  # The node attribute that the opinions' ids refer to.
header: Optional[bool] = None  # Whether the table of edges starts with a header.
separator: Optional[str] = None  # The character between the edge table's columns.
encoding: Optional[str] = None  # The text encoding of both files.
sheet: Optional[str] = None  # The sheet of edges, or of opinions if only they are in a workbook.
opinions_header: Optional[bool] = None  # Whether the opinions start with a header.
opinions_separator: Optional[str] = None  # The character between the opinions' columns.
opinions_encoding: Optional[str] = None  # The opinions' encoding, if it differs.
opinions_sheet: Optional[str] = None  # The sheet that holds the opinions.
# fmt: on

out: str = "runs"  # The folder for the tables and figures.

# %% tags=["hide-input"]
begin("your_network")
ties, members = examples.karate()
files = (graph, opinions) if graph else (ties, opinions or members)

# %%
found = measure_network(
    *files, full=True, noise=noise, top=top, what_if=what_if, seed=seed, **options_of(read_network)
)
network, values = found.network, found.opinions

# %% tags=["remove-input"]
say(wording.headline(found))

# %% tags=["remove-input"]
if is_default():
    say("""
        This example is Zachary's (1977) karate club, which split in two after a quarrel between its
        instructor and its officers. Those who joined the instructor are at −1 and the rest at +1. A
        tie's weight counts the settings in which two members met outside the lessons. The end of
        the page shows how to get this report on your own files.
    """)


# %% tags=["hide-input"]
def measures(names, caption):
    rows = wording.measure_rows(found, names)
    table(pd.DataFrame(rows, columns=["Measure", "Value"]), caption=caption)


def listing(name, note="", most=None):
    rows = found.tables[name]
    save(rows, f"your_network_{name.removeprefix('top_')}", columns=wording.COLUMNS)
    caption = f"**{wording.TABLES[name].replace('delta', 'δ')}.** {note}"
    heads = {"delta": "δ after", "a": "Issue", "b": "With", "p_value": "p", "p_holm": "Adjusted p"}
    table(
        rows[:most].rename(columns=lambda column: heads.get(column, column.capitalize())),
        caption=caption,
        formats={"Share": ".3%", "δ after": ",.4f", "p": ".2g", "Adjusted p": ".2g"},
    )


drawn = len(network) <= MOST_NODES
if drawn:
    xy, (counts, ends) = positions(network), np.histogram(values, BINS, range=(-1, 1))
    show(
        opinion_network(network, values, xy),
        caption="**The network and its opinions.** Nodes that share many ties are drawn together."
        + " Those without an opinion are white." * values.hasnans,
        alt="The network coloured by opinion, above a histogram of the opinions.",
        numbers=pd.DataFrame({"From": ends[:-1], "To": ends[1:], "Nodes": counts}).query(
            "Nodes > 0"
        ),
        name="your_network_drawing",
    )
else:
    say(f"The network has over {MOST_NODES:,} nodes, so it is not drawn.")
measures(
    ["delta", "standardized", "standardized_chance", "sigma", "tau", "assortativity"]
    + ["nodes", "edges", "weighted", "opinion_min", "opinion_mean", "opinion_max"],
    """**Polarization, and what it was measured on.** Assortativity is the correlation between the
    opinions at the two ends of an edge.""",
)

# %% [markdown]
# Hohmann, Devriendt and Coscia (2023) define δ as [the distance between the two
# sides](definition.ipynb). It grows as opinions get more extreme, as like links to like, and as the camps lose the
# paths between them. It also grows with the size of a network and falls with its density, which
# [our standardized δ](comparing.ipynb) largely takes out. That is sigma, the spread of opinions,
# times the root of tau, the number of steps for which a random walker keeps hearing the same
# opinion.
#
# ## What was read
#
# An edge has no direction, and one that is listed twice is one edge. Opinions run from −1 to +1.

# %% tags=["remove-input"]
names = " and ".join(plain(Path(file).name) for file in files if file)
say(f"From {names}:")
say("\n".join(f"- {plain(line)}" for line in describe(found.report)))

# %% [markdown]
# ## Is it more than chance?
#
# Keep the network and the opinions, and shuffle who holds which. The *null ratio* is δ over its
# typical value under such shuffles: about 1 if people link without regard to opinion. Its square
# is the *sorting* in [our split](beyond.ipynb) of δ² into spread, sparseness and sorting. People
# with few ties weigh heavily in the ratio, so do not rank networks by it.
#
# The test does not say why like sits near like, and means nothing if the opinions were themselves
# inferred from the ties.

# %% tags=["hide-input"]
show(
    plots.shuffles(found.values["delta"], found.shuffled),
    caption="**δ against shuffled opinions** (our extension).",
    alt="A histogram of delta under shuffled opinions, with a line at the observed value.",
    numbers=pd.Series(found.shuffled)
    .quantile([0, 0.05, 0.5, 0.95, 1])
    .rename_axis("Quantile")
    .to_frame("δ of the shuffles"),
    name="your_network_shuffles",
)
measures(["p_value", "shuffles", *FACTORS], "**The test, and the three factors of δ².**")

# %% [markdown]
# ## Other views
#
# Older measures than δ each see one part of polarization. Random walk controversy asks how
# rarely a walk crosses between the negative and the positive side. An echo chamber is a network in
# which people hear, and reach, only those who agree with them.

# %% tags=["hide-input"]
measures(
    ["cross_share", "rwc"],
    "**Ties across the divide.** An edge crosses zero if its ends differ in sign.",
)
if drawn:
    density = neighbour_density(network, values, keep_missing=True)
    outbreaks = influenced_opinions(
        network, values, generator(seed, "outbreaks"), keep_missing=True
    )
    reach = influence_bins(outbreaks)
    show(
        plots.local_view(density, reach),
        caption="""**Who hears whom.** Left, the density of nodes by their own opinion and their
        neighbours' mean. Right, the mean opinion that a simulated message reaches, by the opinion
        of its sender. An echo chamber lies along the rising diagonal.""",
        alt="A density map of own against neighbours' opinion, and a plot of the opinion reached.",
        numbers=reach.set_axis(["Sender's opinion", "Opinion reached", "Standard error"], axis=1),
        name="your_network_neighbours",
    )

# %% [markdown]
# ## Who carries it?
#
# δ² [splits exactly](what_if.ipynb) over the nodes, and again over the edges. A node's share is
# large when it holds a strong opinion far from anyone who disagrees. An edge's share is large when
# it is one of few routes between the camps.

# %% tags=["hide-input"]
if drawn:
    nodes, edges = split(network, values, keep_missing=True)
    show(
        plots.carriers(xy, nodes, edges),
        caption=f"""**Where δ² lies** (our extension). The area of a node and the width of an edge
        follow its share. At most {plots.MOST_EDGES:,} edges are drawn, the heaviest.""",
        alt="The network again, with the nodes and edges that carry most drawn largest.",
        name="your_network_shares",
    )
measures(
    ["top_nodes_share", "top_edges_share"],
    "**How concentrated δ² is.** Even shares would give about 0.1.",
)
if top:
    listing("top_nodes")
    listing("top_edges")

# %% tags=["remove-input"]
if is_default():
    crossing = values[edges["source"]].to_numpy() != values[edges["target"]].to_numpy()
    say(f"""
        Only {crossing.sum()} of the club's {len(edges)} ties join the two sides, but they carry
        {edges["share"][crossing].sum():.0%} of δ². The two leaders, members 1 and 34, carry
        {nodes.loc[["1", "34"], "share"].sum():.0%} between them.
    """)

# %% tags=["hide-input"]
if what_if:
    say("## What if one thing changed?")
    say(f"{wording.search_note(found)} These are effects on a formula, not forecasts.")
    for name in "best_ties", "critical_ties", "best_moves":
        listing(name)

if noise is not None:
    say("""
        ## Allowing for error in the opinions

        Error makes neighbours look more unlike than they are, and the ends of the scale hide
        extreme opinions. Our correction assumes independent normal errors, clipped to the scale,
        and a network that was observed correctly.
    """)
    measures(CORRECTED, f"**δ for opinions with a standard error of {noise:g}** (our extension).")

if "affective" in found.values:
    say("""
        ## Is disagreement hostile?

        Affective polarization (Hohmann and Coscia 2025) is δ times rho, the rank correlation over
        the edges between the gap in opinion and hostility. One rude person touches many edges,
        so our test first adjusts rho for how rude each person is to everyone, and then shuffles
        people, not edges.
    """)
    measures(AFFECTIVE, "**Affective polarization.** A positive rho means hostile disagreement.")

if "alignment" in found.values:
    say("""
        ## Do the issues line up?

        The network correlation (Coscia 2021, as corrected with Devriendt) is near 1 or −1 if two
        issues divide the network in the same way. Alignment is its mean size over all pairs. Our
        test compares it with unrelated issues on which neighbours agree just as much.
    """)
    measures(
        ALIGNMENT,
        f"""**How far the issues line up.** Missing answers, which add nothing to a correlation:
        {found.report["missing_answers"]:,}.""",
    )
if "issue_pairs" in found.tables:
    listing("issue_pairs", "At most 20 are shown, strongest first. The adjustment is Holm's.", 20)

# %% tags=["hide-input"]
read = {name: value for name, value in found.report.items() if not isinstance(value, list | dict)}
save(pd.DataFrame([found.values | read]), "your_network", columns=wording.COLUMNS)
finish()

# %% [markdown]
# ## Try this
#
# This page is a report on any graph with an opinion on each node. This command writes it as
# `report/your_network.html`, with its tables as CSV and its figures as SVG. It names no node unless
# you set `top` or `what_if`. [The manual](../book/networks.md) lists all the options.
#
# ```bash
# polarbook run your_network -p graph edges.csv -p opinions people.csv --out report
# ```
#
# Count every tie of the karate club alike, and see who carries δ and what would change it:
#
# ```bash
# polarbook run your_network -p unweighted true -p top 5 -p what_if 5
# ```
#
# Use a Gephi file of your own, with a party on each node:
#
# ```bash
# polarbook run your_network -p graph debate.gexf -p opinion party \
#     -p labels '{Labour: -1, Conservative: 1}' -p largest_component true
# ```
#
# Use a survey that not everyone answered, with further issues and a hostility score on each edge:
#
# ```bash
# polarbook run your_network -p graph replies.csv -p opinions survey.xlsx -p opinion ideology \
#     -p scale '[1, 7]' -p drop_missing true -p issues '[tax, climate]' -p hostility toxicity
# ```
