# ---
# jupyter:
#   polarbook:
#     data:
#     - brazil
# ---

# %% [markdown]
# # More than two poles
#
# One line from −1 to +1 may be too little for a legislature with as many parties as Brazil's.
# Hohmann, Devriendt and Coscia (2023) suggest a δ for several poles. Here we try it on the Chamber
# of Deputies, with each party as a pole. **This application is our own**, not theirs.

# %% tags=["hide-input"]
import numpy as np
import pandas as pd

from polarbook import InputError
from polarbook.compendium.page import begin, finish, is_default, save, say, show
from polarbook.datasets.legislatures import yearly
from polarbook.measures import factors, multipolar_chance, multipolar_polarization
from polarbook.plots import beyond as plots
from polarbook.votes.positions import vote_positions
from polarbook.votes.timeline import complete_network
from polarbook.votes.windows import attending

# %% tags=["parameters"]
years: list[int] = list(range(2003, 2018))  # The years to measure, from 2003 to 2017.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("multipolar")
if not years:
    raise InputError("`years` needs at least one entry.")

# %% [markdown]
# ## The measure and its chance level
#
# Each of the $k$ parties is a vector $p_a$ that is 1 for its members and 0 for everyone else.
# Multipolar δ is the root mean square of the distances between all pairs of these:
#
# $$
# \delta^2 = \binom{k}{2}^{-1} \sum_{a < b} (p_a - p_b)^\top L^+ (p_a - p_b).
# $$
#
# Each term is an ordinary δ², so [its mean under shuffling](beyond.ipynb) is known, and that gives
# a chance level and a null ratio. The network is [the one with no threshold](vote_timeline.ipynb):
# every two deputies who attended are joined, with their agreement as the weight. For comparison we
# also take the null ratio of that chapter's single line of positions.

# %%
chambers = yearly("BR", years)


def measure_year(roll_calls):
    regulars = attending(roll_calls)
    network, parties = complete_network(regulars), pd.get_dummies(regulars.members["party"])
    delta, chance = multipolar_polarization(network, parties), multipolar_chance(network, parties)
    return {
        "parties": parties.shape[1],
        "delta": delta,
        "chance": chance,
        "null_ratio": delta / chance,
        "line_ratio": factors(network, vote_positions(regulars)[0]).null_ratio,
        "agreement": network.adjacency.data.mean(),
    }


poles = pd.DataFrame({"year": y} | measure_year(votes) for y, votes in chambers.items())

# %% tags=["hide-input"]
save(
    poles,
    "multipolar",
    columns={
        "year": "The calendar year.",
        "parties": "The number of parties among the deputies who attended.",
        "delta": "Multipolar δ, with each party as a pole.",
        "chance": "Its root mean square when parties are shuffled over deputies.",
        "null_ratio": "The first over the second.",
        "line_ratio": "The null ratio of positions on one line, fitted to the votes.",
        "agreement": "The mean agreement of two deputies.",
    },
)
HEADS = ["Year", "Parties", "δ", "Chance", "Null ratio", "Ratio on one line", "Agreement"]
show(
    plots.poles(poles),
    caption="""**Multipolar δ among Brazil's parties** (our figure). Left: δ and its chance level,
    against the number of parties. A deputy counts only in their last party of the year, so there
    can be fewer than in [Table 1](communities.ipynb). Right: their ratio, by year.""",
    alt="A scatter plot of multipolar polarization against the number of parties, for real and "
    "shuffled parties, and a chart of their ratio by year.",
    numbers=poles.set_axis(HEADS, axis=1),
)

# %% [markdown]
# ## What it measures
#
# Suppose that every pair of the $n$ deputies agreed on the same share $c$ of the votes. Then
# $L^+$ divides a centred vector by $n c$, and two parties hold $2n/k$ deputies on average. So δ
# would be about $\sqrt{2 / (kc)}$ with no structure at all, and it *falls* as parties multiply.

# %% tags=["remove-input"]
if is_default():
    miss = (np.sqrt(2 / poles["parties"] / poles["agreement"]) / poles["delta"] - 1).abs().max()
    follows = poles["null_ratio"].corr(poles["line_ratio"])
    assert miss < 0.1 and follows > 0.5 and poles["delta"].corr(poles["parties"]) < 0
    say(f"""
        That formula comes within {miss:.0%} of the real δ in every year. **So multipolar δ mostly
        reflects how many parties there are and how often anyone agrees**, and we would not use it
        as a timeline. Over these years it correlates at
        {poles["delta"].corr(poles["chance"]):.3f} with its own chance level, and at
        {poles["delta"].corr(poles["parties"]):.2f} with the number of parties.

        The ratio stays between {poles["null_ratio"].min():.2f} and {poles["null_ratio"].max():.2f};
        it averages over all pairs of parties, allies as well as rivals. Yet it rises and falls
        with the ratio from one line of positions (a correlation of {follows:.2f}), although party
        labels are not fitted to the votes. The null ratio's weakness, its dependence on people with
        few ties, does not arise in a network that joins everyone.
    """)

# %% [markdown]
# ## Try this
#
# Look at the legislature that impeached a president:
#
# ```bash
# polarbook run multipolar -p years '[2015, 2016, 2017]'
# ```

# %% tags=["hide-input"]
finish()
