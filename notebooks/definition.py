# %% [markdown]
# # What δ measures
#
# When is one society more polarized than another? Opinions alone do not settle it: people who
# disagree sharply but talk every day are not two camps. Nor does the network alone: two circles
# that never meet may well think alike.
#
# Hohmann, Devriendt and Coscia (2023) propose one number, δ, that responds to both. It is the
# distance that opinion must travel through the network for the two sides to cancel out. This
# chapter defines it, then reads it in four ways: as a resistance, an average over pairs, a
# covariance and a time. Every network here is made up, and each identity is checked as we go.

# %% tags=["hide-input"]
import networkx as nx
import numpy as np
import pandas as pd

from polarbook import (
    InputError,
    as_network,
    effective_resistance,
    generalized_euclidean,
    polarization,
    resistance_matrix,
)
from polarbook.compendium.page import begin, finish, is_default, record, save, say, show, table
from polarbook.layout import positions
from polarbook.measures.diffusion import diffuse, settling_time
from polarbook.plots import definition as plots
from polarbook.plots.synthetic import COMPONENTS, three_components
from polarbook.sweeps import generator
from polarbook.synthetic import society

# %% tags=["parameters"]
side: int = 4  # The side of the square grid on which opinions diffuse, from 3 to 30.
nodes: int = 200  # The size of the network on which the identities are checked, from 80 to 3,000.
seed: int = 0  # The root of all random draws.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("definition")
if not (3 <= side <= 30 and 80 <= nodes <= 3000):
    raise InputError("`side` must lie from 3 to 30, and `nodes` from 80 to 3,000.")

# %% [markdown]
# ## Three things that a measure should see
#
# The paper asks a measure to rise in each of three cases, when all else is held fixed.
#
# - **Opinion.** People move from the centre towards the extremes.
# - **Structure.** People come to talk mostly within like-minded communities.
# - **Interplay.** The communities line up, and each hears only from its closest neighbours.

# %% tags=["hide-input"]
# Each case is the sides' mean opinion, the chance of an edge between blocks, and the band.
CASES = [
    [(0.0, 0.0085, None), (0.8, 0.0085, None)],
    [(0.8, 0.0085, None), (0.8, 0.0006, None)],
    [(0.8, 0.0006, None), (0.8, 0.0006, 1)],
]
societies = {case: society(*case, generator(seed, *case)) for pair in CASES for case in pair}
deltas = [[polarization(*societies[case]) for case in pair] for pair in CASES]

# %% tags=["remove-input"]
drawings = {case: (net, positions(net), views) for case, (net, views) in societies.items()}
show(
    three_components([[drawings[case] for case in pair] for pair in CASES], deltas),
    caption="""**After Fig. 1 of Hohmann et al.** Simulated societies. In each column one component
    changes, from less polarized above to more polarized below. The paper's text gives no values
    for this figure, so the settings are ours. The [next chapter](synthetic.ipynb) takes each
    component in small steps.""",
    numbers=pd.DataFrame(deltas, COMPONENTS, ["δ, less", "δ, more"]).reset_index(names="Component"),
    alt="Three pairs of panels: a central and a two-peaked histogram of opinions; a mixed network "
    "and one with eight communities; eight interlinked communities and eight in a chain.",
)

# %% [markdown]
# ## A distance that knows the network
#
# Put one unit of something on node $x$ of the path $x - y - z$, and call that vector $a$. Let $b$
# have it on $y$, and $c$ on $z$. Ordinary Euclidean distance treats the three nodes as unrelated
# axes, so it finds $b$ and $c$ equally far from $a$. On the path, $b$ is plainly nearer.
#
# The *generalized Euclidean distance* (Coscia, 2020) brings the network in through its Laplacian
# $L = D - A$, where $A$ is the adjacency matrix and $D$ holds the degrees:
#
# $$
# \delta_{G,a,b} = \sqrt{(a - b)^\top L^{+} (a - b)}.
# $$
#
# $L^{+}$ is the pseudo-inverse of $L$. The library never forms it: it subtracts the mean from
# $a - b$ and solves one linear system, which is [far quicker](../book/speed.md).

# %%
path = nx.path_graph("xyz")
a, b, c = np.eye(3)

to_b = generalized_euclidean(path, a, b)
to_c = generalized_euclidean(path, a, c)

# %% tags=["hide-input"]
distances = pd.DataFrame(
    {"plain": np.linalg.norm([a - b, a - c], axis=1), "generalized": [to_b, to_c]}
)
record("definition-plain", distances["plain"])
record("definition-generalized", distances["generalized"])

# %% tags=["remove-input"]
show(
    plots.two_distances(as_network(path), {"a": a, "b": b, "c": c}, distances),
    caption=f"""**Fig. 2 of Hohmann et al., redrawn.** In space, both $b$ and $c$ lie
    {distances["plain"][0]:.3f} from $a$. On the path, where red marks the node that holds the unit,
    they lie {to_b:.3f} and {to_c:.3f} from it: the square root of the number of steps. The paper
    has √2 for both in space, and √1 and √2 on the path.""",
    numbers=distances.set_axis(["In space", "On the path"], axis=1).set_axis(
        pd.Index(["a to b", "a to c"], name="Distance")
    ),
    alt="Left, three points on three axes, equally far apart. Right, the same three vectors as a "
    "red node at the start, the middle and the end of a three-node path.",
)

# %% [markdown]
# Now give each person an opinion $o_i$ between −1 and +1. Let $o^{+}$ keep the positive opinions
# and $o^{-}$ the sizes of the negative ones, with zeros elsewhere. **Polarization** is the distance
# between the two sides, and since $o^{+} - o^{-} = o$,
#
# $$
# \delta_{G,o} = \sqrt{o^\top L^{+} o}.
# $$
#
# Three things follow. δ is 0 when everyone agrees, however extreme the shared view. It has no upper
# limit. And it needs a connected network: between two camps with no tie at all the distance is
# infinite, so the library refuses such a graph.
#
# ## First reading: a resistance
#
# Think of each edge as a wire of resistance 1. The *effective resistance* $\omega_{ij}$ between two
# people is low when many short paths join them, and high when there are few. If just two people
# hold opinions, +1 and −1, then $\delta^2 = \omega_{ij}$.
#
# We try this on a simulated society, with its two most extreme members.

# %%
network, opinions = society(0.6, 0.002, None, generator(seed, "identities"), nodes)
i, j = opinions.argmax(), opinions.argmin()
two_voices = np.zeros(len(network))
two_voices[[i, j]] = 1, -1

as_delta = polarization(network, two_voices) ** 2
as_resistance = effective_resistance(network, network.nodes[i], network.nodes[j])

# %% [markdown]
# ## Second reading: an average over pairs
#
# Scale each side so that its opinions sum to 1, and treat them as the chances of drawing a person:
# the stronger the view, the likelier the draw. With $X^{+}$ and $X^{-}$ drawn from the two sides,
# and a prime marking a second, independent draw,
#
# $$
# \delta^2 = \mathbb{E}\,\omega_{X^{+}X^{-}}
#   - \tfrac12 \left( \mathbb{E}\,\omega_{X^{+}X'^{+}} + \mathbb{E}\,\omega_{X^{-}X'^{-}} \right).
# $$
#
# So δ asks how much farther apart two opponents are than two allies. Mind the scaling: the rest of
# the book, like the paper, uses opinions as they are, so there δ also grows with the number of
# people who hold them.

# %%
omega = resistance_matrix(network).to_numpy()
plus, minus = np.maximum(opinions, 0), np.maximum(-opinions, 0)
p, q = plus / plus.sum(), minus / minus.sum()

balanced = polarization(network, p - q) ** 2
over_pairs = p @ omega @ q - (p @ omega @ p + q @ omega @ q) / 2

# %% [markdown]
# ## Third reading: a covariance
#
# The variance of a number is half the mean squared gap between two independent draws. Put
# resistance in place of the squared gap, and a distribution $p$ on a network has a variance,
# $\operatorname{var}(p) = \tfrac12\, p^\top \Omega\, p$, where $\Omega$ holds every $\omega_{ij}$
# (Devriendt, Martin-Gutierrez and Lambiotte, 2022).
#
# Toss a coin for a side, and draw a person from it. The network variance of that draw is the mean
# variance within the sides, plus a part between them, and the part between is $\delta^2 / 4$:
#
# $$
# \operatorname{var}\!\left(\tfrac{p + q}{2}\right)
#   = \tfrac12 \bigl(\operatorname{var}(p) + \operatorname{var}(q)\bigr) + \tfrac14\, \delta^2 .
# $$
#
# Place people in a space where squared distance is resistance, and count the coin as ±1. Then
# $\delta / 2$ is the length of the covariance between side and place: δ is large when knowing
# someone's side tells you where they are. The paper gives its covariance reading in a supplement
# that we could not consult, so this form of it is ours.


# %%
def variance(distribution):
    return distribution @ omega @ distribution / 2


between_sides = variance((p + q) / 2) - (variance(p) + variance(q)) / 2

centring = np.eye(len(network)) - 1 / len(network)
scales, axes = np.linalg.eigh(-centring @ omega @ centring / 2)
places = axes * np.sqrt(scales.clip(0))
covariance = (p - q) @ places / 2

# %% [markdown]
# ## The readings, checked
#
# The paper also ties resistance to a random walk's round trip between two people. We add that as a
# check that does not use the Laplacian's pseudo-inverse at all.


# %% tags=["hide-input"]
def expected_steps(origin, goal):
    """The mean length of a random walk from one node until it first meets another."""
    moves = network.adjacency.toarray() / network.degrees[:, None]
    moves[goal] = 0
    return np.linalg.solve(np.eye(len(moves)) - moves, moves.sum(axis=1))[origin]


commute = expected_steps(i, j) + expected_steps(j, i)
identities = pd.DataFrame(
    [
        ("Effective resistance", as_delta, as_resistance),
        ("A random walk's round trip ÷ twice the edges", as_delta, commute / network.degrees.sum()),
        ("Opponents less allies", balanced, over_pairs),
        ("Four times the variance between sides", balanced, 4 * between_sides),
        ("Four times the squared covariance", balanced, 4 * covariance @ covariance),
    ],
    columns=["reading", "delta_squared", "other_way"],
)
np.testing.assert_allclose(identities["other_way"], identities["delta_squared"], rtol=1e-6)
record("definition-resistance", as_resistance / as_delta)
record("definition-commute", commute / network.degrees.sum() / as_resistance)
record("definition-pairs", over_pairs / balanced)
meanings = {
    "reading": "A way to compute δ squared.",
    "delta_squared": "δ squared, from the solver.",
    "other_way": "The same quantity by this reading.",
}
save(identities, "definition", columns=meanings)

# %% tags=["remove-input"]
table(
    identities.set_axis(["Reading", "δ², by solving", "By this reading"], axis=1),
    caption=f"""**The identities, checked** on a simulated network of {len(network):,} people. The
    first two rows have two opinion holders, and the others have both sides scaled to sum to 1.""",
    formats={"δ², by solving": ".5f", "By this reading": ".5f"},
)

# %% [markdown]
# ## Fourth reading: a time
#
# Let opinions behave like heat, with each person drifting towards their neighbours:
# $\mathrm{d}o/\mathrm{d}t = -Lo$. On a connected network everyone ends at the mean, and the more
# polarized the start, the longer that takes. The paper's example is a 4 × 4 grid, with three
# people at −1 in one corner and three at +1 in the opposite one.

# %%
grid = as_network(nx.grid_2d_graph(side, side))
start = np.zeros(side * side)
start[[0, 1, side]] = -1
start[[-1, -2, -1 - side]] = 1

delta = polarization(grid, start)
states = diffuse(grid, start, times=range(13))

# %% tags=["hide-input"]
spreads = pd.DataFrame({"time": range(13), "spread": states.std(axis=1)})
meanings = {"time": "Time since the start.", "spread": "The standard deviation of the opinions."}
save(spreads, "definition_diffusion", columns=meanings)
record("definition-grid", delta)

# %% tags=["remove-input"]
xy = np.array([(column, -row) for row, column in grid.nodes], dtype=float)
source = "Fig. 9 of Hohmann et al., recomputed" if side == 4 else "Diffusion on a grid (our figure)"
show(
    plots.heat(grid, xy, {time: states[time] for time in (0, 1, 2, 4, 8, 12)}),
    caption=f"""**{source}.** Opinions diffuse on a {side} × {side} grid that starts with
    δ = {delta:.3f}, so δ² = {delta**2:.2f}. {"The paper has δ = 2.95." if side == 4 else ""}""",
    alt="A square grid at six times, with a blue and a red corner fading towards grey, each above "
    "a histogram of the opinions.",
    numbers=spreads.rename(columns=str.title),
)

# %% tags=["hide-input"]
moments = np.append(0, np.geomspace(1e-4, 10 * side**2, 2000))
disagreement = ((diffuse(grid, start, moments) - start.mean()) ** 2).sum(axis=1)
accumulated = 2 * np.trapezoid(disagreement, moments)
np.testing.assert_allclose(accumulated, delta**2, rtol=1e-3)

# %% tags=["remove-input"]
say(rf"""
    How long it takes depends on what we count as agreement, but one link is exact. δ² is twice the
    squared disagreement, added up over all time:

    $$
    \delta^2 = 2 \int_0^\infty \lVert o(t) - \bar o \rVert^2 \,\mathrm{{d}}t .
    $$

    Integrating this run numerically gives {accumulated:.2f}.
""")

# %% tags=["hide-input"]
if is_default():
    settled = {limit: settling_time(grid, start, limit) for limit in (0.01, 0.005, 0.001, 0.0002)}
    readings = {
        f"agreement at a spread of {limit}": settled[limit] for limit in (0.01, 0.005, 0.001)
    }
    record("definition-settling", settled[0.0002], readings=readings)

# %% tags=["remove-input"]
if is_default():
    assert 8 <= settled[0.005] <= 9 < settled[0.0002]
    say(f"""
    The paper finds that the grid settles between times 8 and 9, around δ², and does not say how
    small a standard deviation counts as settled. The authors' script for a related experiment uses
    0.0002, which takes until time {settled[0.0002]:.1f}. A limit of 0.005 is as fair a choice, and
    gives {settled[0.005]:.1f}. So the match with δ² depends on the limit chosen. The
    [edge cases](edge_cases.ipynb) test the link over many networks.
    """)

# %% [markdown]
# ## Try this
#
# On a larger grid the same six people are farther apart. How fast does δ grow?
#
# ```bash
# polarbook run definition -p side 12
# ```
#
# The identities hold on any connected network:
#
# ```bash
# polarbook run definition -p nodes 1000 -p seed 7
# ```

# %% tags=["hide-input"]
finish()
