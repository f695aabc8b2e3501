# ---
# jupyter:
#   polarbook:
#     data:
#     - twitter
#     - us-house
# ---

# %% [markdown]
# # Who carries δ, and what would change it
#
# δ is one number for a whole network. Here we split it over people and over ties, and find the
# single changes that would move it most. **This chapter is our own extension** of Hohmann,
# Devriendt and Coscia (2023). The example is one of [their networks of the House](house.ipynb),
# and `polarbook measure --what-if 5` does the same for [a network of yours](../book/networks.md).

# %% tags=["hide-input"]
import numpy as np
import pandas as pd

from polarbook import InputError, polarization
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets import twitter
from polarbook.datasets.us_house import house, ordinal
from polarbook.layout import positions
from polarbook.measures import split, what_if
from polarbook.plots import beyond as plots
from polarbook.plots.your_data import MOST_EDGES, carriers
from polarbook.sweeps import generator
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    party_threshold,
    sides_of_aisle,
)

# %% tags=["parameters"]
congress: int = 113  # The House to study, from the 81st to the 117th.
count: int = 5  # The length of each list.
additions: int = 20  # How many ties are added one after another.
seed: int = 0  # Fixes the ties that are added at random, for comparison.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("what_if")
if not (1 <= count <= 100 and 1 <= additions <= 200):
    raise InputError("`count` must lie from 1 to 100, and `additions` from 1 to 200.")

# %%
roll_calls = house(congress)
people, shares = roll_calls.members, covote_shares(roll_calls)
network = covoting_network(shares, party_threshold(shares, people["party"]))
scores = people["nominate_dim1"]
delta = polarization(network, scores)

# %% [markdown]
# ## Who carries it?
#
# Let $b$ hold the opinions less their mean, and feed them into the network as electric currents.
# They set up potentials $x = L^+ b$. Since $L x = b$, the same δ² is a sum over members and a sum
# over ties of weight $w_{ij}$:
#
# $$
# \delta^2 = \sum_i b_i x_i = \sum_{i < j} w_{ij} \, (x_i - x_j)^2.
# $$
#
# A tie with a large part does not cause polarization. It is one of few routes between people who
# disagree, and losing it would *raise* δ. To tell which ties cross the aisle, we seat an
# independent with the party that they vote with more.

# %%
members, ties = split(network, scores)
aisle = sides_of_aisle(shares, people["party"])
across = ties[ties["source"].map(aisle) != ties["target"].map(aisle)]

# %% tags=["hide-input"]
label = people["name"] + " [" + people["party"].str[0] + "]"


def named(rows):
    if "node" in rows:
        return rows["node"].map(label)
    return rows["source"].map(label) + " with " + rows["target"].map(label)


def largest(parts):
    """Take the first rows by share, and any that are level with the last of them."""
    return parts.loc[parts["share"].round(9).nlargest(count, keep="all").index]


ends = across.melt("share", ["source", "target"], value_name="node")
leading = {
    "A member": largest(members.reset_index(names="node")),
    "A tie across the aisle": largest(across),
    "All of a member's ties across it": largest(
        ends.groupby("node", as_index=False)["share"].sum()
    ),
}
carrying = pd.concat(
    pd.DataFrame({"split": kind, "who": named(rows), "share": rows["share"]})
    for kind, rows in leading.items()
)
save(
    carrying,
    "what_if_carriers",
    columns={
        "split": "What the share belongs to.",
        "who": "The member, or the two ends of a tie across the aisle.",
        "share": "Their share of δ².",
    },
)
show(
    carriers(positions(network), members, ties),
    caption=f"""**Where δ² lies in the {ordinal(congress)} House** (our figure). The area of a node
    and the width of a tie follow its share. Only the {MOST_EDGES} heaviest ties are drawn.""",
    alt="A network of the House in which the members and ties that carry most are drawn largest.",
)
table(
    carrying[["who", "share", "split"]].set_axis(["Who", "Share of δ²", "Part of"], axis=1),
    caption="**The members, and the ties across the aisle, with the largest parts.**",
    formats={"Share of δ²": ".2%"},
)
say(f"""
    An even split would give each member {1 / len(members):.2%}. Ties across the aisle are
    {len(across) / len(ties):.1%} of all ties, and carry **{across["share"].sum():.0%}** of δ².
    The ties of a single member carry up to {ends.groupby("node")["share"].sum().max():.0%}.
""")

# %% [markdown]
# ## What if one thing changed?
#
# Adding $w$ to the weight between $u$ and $v$ changes $L$ by a matrix of rank one. So the
# Sherman–Morrison formula gives its effect from $x$ and the pair's effective resistance $R_{uv}$:
#
# $$
# \delta^2_{\text{new}} = \delta^2 - \frac{w \, (x_u - x_v)^2}{1 + w R_{uv}}.
# $$
#
# A new tie has $w = 1$, and a lost one $w = -1$. If member $u$ moves to the mean opinion instead,
# then $b_u$ drops out of $b^\top L^+ b$, which leaves $\delta^2 - 2 b_u x_u + b_u^2 L^+_{uu}$. One
# matrix thus gives the effect of every possible change.

# %%
changes = what_if(network, scores, count)

# %% tags=["hide-input"]
lists = {
    "Add a tie": changes.best_ties,
    "Lose a tie": changes.critical_ties,
    "Move to the mean": changes.best_moves,
}
strongest = pd.concat(
    pd.DataFrame({"change": kind, "who": named(rows), "delta": rows["delta"]})
    for kind, rows in lists.items()
)
strongest["effect"] = strongest["delta"] / delta - 1
save(
    strongest,
    "what_if",
    columns={
        "change": "The kind of change.",
        "who": "The member, or the two ends of the tie.",
        "delta": "δ after this change alone.",
        "effect": "The relative change in δ.",
    },
)
absent = len(network) * (len(network) - 1) // 2 - network.edge_count
table(
    strongest[["who", "effect", "change", "delta"]].set_axis(
        ["Who", "Effect", "Change", "δ after"], axis=1
    ),
    caption=f"""**The single changes that move δ = {delta:.3f} most,** among {absent:,} new ties,
    {network.edge_count:,} lost ties and {len(network)} moves. A tie whose loss would cut the
    network in two is not listed. Changes beyond the {count} shown may be as strong as the last.""",
    formats={"Effect": "+.2%", "δ after": ".3f"},
)

# %% tags=["remove-input"]
if is_default():
    most = strongest.groupby("change")["effect"].first().abs()
    assert most.max() < 0.02
    say(f"""
        No single change does much. The best new tie lowers δ by {most["Add a tie"]:.1%}, the worst
        loss raises it by {most["Lose a tie"]:.1%}, and the best move lowers it by
        {most["Move to the mean"]:.1%}.
    """)

# %% [markdown]
# ## One tie after another
#
# The effects do not add up, since each new tie takes some load off the next. So we add the best
# tie, search again, and repeat. For comparison we add random ties between the two sides. We do
# this in the House, and in the much sparser [Obamacare debate on Twitter](twitter.ipynb), whose
# sides are the signs of the scores. Each δ is computed afresh, which also checks the formula above.

# %%
DRAWS = 20


def add_best(network, opinions):
    adjacency, deltas = network.adjacency.toarray(), []
    for _ in range(additions):
        ((u, v, promised),) = what_if(adjacency, opinions, 1).best_ties.itertuples(index=False)
        adjacency[u, v] = adjacency[v, u] = 1
        deltas.append(polarization(adjacency, opinions))
        assert np.isclose(deltas[-1], promised)
    return deltas


def add_random(network, opinions, sides, rng):
    adjacency, deltas = network.adjacency.toarray(), []
    absent = np.argwhere(np.triu(sides[:, None] != sides) & (adjacency == 0))
    for u, v in rng.choice(absent, additions, replace=False):
        adjacency[u, v] = adjacency[v, u] = 1
        deltas.append(polarization(adjacency, opinions))
    return deltas


def add_ties(network, opinions, sides):
    draws = [add_random(network, opinions, sides, generator(seed, draw)) for draw in range(DRAWS)]
    start, best, mean = (
        polarization(network, opinions),
        add_best(network, opinions),
        np.mean(draws, 0),
    )
    return pd.DataFrame({"best": [start, *best], "random": [start, *mean]}).rename_axis("added")


debate, leanings = twitter.scored("obamacare")
seats = aisle[network.nodes].to_numpy()
paths = {
    f"{ordinal(congress)} House": add_ties(network, members["opinion"].to_numpy(), seats),
    "Obamacare": add_ties(debate, leanings, leanings > 0),
}

# %% tags=["hide-input"]
stacked = pd.concat(paths, names=["network"])
save(
    stacked.reset_index(),
    "what_if_additions",
    columns={
        "network": "The network to which ties are added.",
        "added": "The number of ties added so far.",
        "best": "δ if each was the best at its turn.",
        "random": "The mean δ if each was drawn at random from the pairs on opposite sides.",
    },
)
show(
    plots.additions(paths),
    caption=f"""**δ as ties are added** (our figure). For random ties it is the mean of {DRAWS}
    draws. Taking the best tie at each turn need not give the best set of ties.""",
    alt="Two line charts of polarization against the number of added ties, best or random.",
    numbers=stacked,
)

# %% tags=["remove-input"]
if is_default():
    in_house, online = (1 - path.iloc[-1] / path.iloc[0] for path in paths.values())
    assert in_house["best"] < 1.1 * in_house["random"] and online["best"] > 1.5 * online["random"]
    say(f"""
        In the House it hardly matters who is joined: the best ties lower δ by
        {in_house["best"]:.1%} and random ones by {in_house["random"]:.1%}. **On Twitter the choice
        matters**, with {online["best"]:.0%} against {online["random"]:.0%}.
    """)

# %% [markdown]
# These are facts about a formula, not forecasts. In the House a tie means that two members
# often vote alike, so it cannot be added while their scores and other ties stay as they are.
#
# ## Try this
#
# Look at a House in which the parties still overlapped:
#
# ```bash
# polarbook run what_if -p congress 90
# ```
#
# Follow the additions further:
#
# ```bash
# polarbook run what_if -p additions 150
# ```

# %% tags=["hide-input"]
finish()
