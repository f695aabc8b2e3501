# ---
# jupyter:
#   polarbook:
#     data:
#     - twitter
#     - us-house
# ---

# %% [markdown]
# # Beyond the papers: δ against chance
#
# Suppose that a network scores δ = 11. Is that more than chance would give, and what makes it so?
#
# **This chapter is our own extension**, like the others that build on it. Hohmann, Devriendt and
# Coscia (2023) are not responsible for its results, and it has not been peer reviewed. So each
# formula is derived, and we say where it fails.
#
# Throughout, $b$ holds the $n$ opinions less their mean, and $L$ is the network's Laplacian, so
# that [the polarization](definition.ipynb) is $\delta = \sqrt{b^\top L^+ b}$.

# %% tags=["hide-input"]
from dataclasses import asdict

import networkx as nx
import numpy as np
import pandas as pd

from polarbook import InputError, synthetic
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets import twitter
from polarbook.datasets.us_house import first_year, house, ordinal
from polarbook.measures import factors, resistance_matrix, shuffle_test, standardized_polarization
from polarbook.plots import beyond as plots
from polarbook.sweeps import generator, sweep
from polarbook.votes.covoting import covote_shares, covoting_network, party_threshold

# %% tags=["parameters"]
debates: list[str] = [
    "obamacare",
    "gun_control",
    "abortion",
    "vp_debate",
    "second_debate",
    "election",
]  # The Twitter networks.
nodes: int = 500  # The size of the simulated societies.
shuffles: int = 199  # How often the opinions are shuffled for a p-value.
congresses: list[int] = list(range(81, 118))  # The Houses whose δ is split into factors.
seed: int = 0  # The root of all random numbers.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("beyond")
if not (debates and congresses):
    raise InputError("`debates` and `congresses` each need at least one entry.")
if not 160 <= nodes <= 100_000:
    raise InputError(f"`nodes` is {nodes:,}; choose from 160 to 100,000.")

# %% [markdown]
# ## Is it more than chance?
#
# δ has no upper limit, so it needs a baseline. Ours is the same network with the same opinions,
# shuffled over the nodes.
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
# To see what the ratio responds to, we start from a [simulated society](synthetic.ipynb) of eight
# communities, and change one thing at a time.

# %%
DIALS = {
    "Nodes, at fixed degree": ("size", [nodes // 2, nodes, 2 * nodes, 4 * nodes]),
    "Multiple of the edges": ("density", [1, 2, 3, 4]),
    "Opinion of each side, μ": ("mu", [0.2, 0.4, 0.6, 0.8]),
    "Cross ties: p_out, ‰": ("p_out", [0.0085, 0.0042, 0.0012, 0.0003]),
}


def simulate(rng, size=nodes, density=1, mu=0.8, p_out=0.0012):
    chances = np.minimum(density * synthetic.block_probabilities(p_out, nodes=size), 1)
    network = synthetic.connected_block_model(synthetic.equal_blocks(size, 8), chances, rng)
    found = factors(network, synthetic.mirrored_opinions(size, mu, rng)[network.nodes], seed=seed)
    return {"delta": found.delta, "null_ratio": found.null_ratio}


# %% tags=["hide-input"]
def one_society(dial, argument, value, repeat):
    measured = simulate(generator(seed, argument, value, repeat), **{argument: value})
    return {"dial": dial, "setting": value * (1000 if argument == "p_out" else 1)} | measured


cases = [
    (dial, argument, value, repeat)
    for dial, (argument, values) in DIALS.items()
    for value in values
    for repeat in range(5)
]
dials = pd.DataFrame(sweep(one_society, cases)).groupby(["dial", "setting"], sort=False).mean()
change = dials / dials.groupby("dial").transform("first")
dials = dials.assign(delta_change=change["delta"], ratio_change=change["null_ratio"]).reset_index()
save(
    dials,
    "beyond_dials",
    columns={
        "dial": "What was changed in the simulated society.",
        "setting": "Its value; p_out is in thousandths.",
        "delta": "The mean δ of five societies.",
        "null_ratio": "Their mean null ratio.",
        "delta_change": "δ as a multiple of its value at the dial's first setting.",
        "ratio_change": "The null ratio as a multiple of its value there.",
    },
)
show(
    plots.dials(dials),
    caption=f"""**What the null ratio responds to** (our figure, of simulated data). Means of five
    societies. Unless it is the one being changed, each has {nodes:,} nodes, μ = 0.8 and the
    structure that p_out = 0.0012 gives the paper's 1,000 nodes.""",
    alt="Four line charts of how polarization and the null ratio change with size, density, the "
    "extremity of opinions and the separation of communities.",
    numbers=dials.set_axis(
        ["Changed", "Setting", "δ", "Null ratio", "δ, multiple", "Ratio, multiple"], axis=1
    ),
)

# %% tags=["remove-input"]
if is_default():
    size, density, opinion, structure = dials.groupby("dial", sort=False).last().itertuples()
    assert all(abs(dial.ratio_change - 1) < 0.1 for dial in (size, density, opinion))
    say(f"""
        Eight times the people multiply δ by {size.delta_change:.1f}, and the ratio by
        {size.ratio_change:.2f}. Four times the edges multiply δ by {density.delta_change:.2f}, and
        the ratio by {density.ratio_change:.2f}. Separating the communities multiplies the ratio by
        {structure.ratio_change:.1f}. As the sides move apart, δ grows by a factor of
        {opinion.delta_change:.1f} and the ratio by {opinion.ratio_change:.2f}. So the ratio
        measures *sorting*, and is all but blind to extremity, which the authors count as part of
        polarization.
    """)

# %% [markdown]
# Now for [the Twitter networks](twitter.ipynb). For a p-value we do shuffle, and count how often
# δ comes out at least as large, with the real order counted as one more shuffle.

# %%
graphs = {(name, "sides"): twitter.sides(name) for name in debates}
scored = {name: twitter.scored(name) for name in debates if name in twitter.SCORED}
graphs |= {(name, "scored"): pair for name, pair in scored.items()}

against_chance = {key: factors(*pair, exact=True) for key, pair in graphs.items()}
p_values = {
    key: shuffle_test(*pair, shuffles=shuffles, seed=seed)[0] for key, pair in graphs.items()
}

# %% tags=["hide-input"]
chance = pd.DataFrame(
    {"network": key[0], "opinions": key[1], "nodes": len(network)}
    | asdict(against_chance[key])
    | {"per_head": against_chance[key].delta / len(network) ** 0.5, "p_value": p_values[key]}
    | {"standardized": standardized_polarization(network, opinions)}
    for key, (network, opinions) in graphs.items()
).drop(columns="null_ratio_error")
MEANINGS = {
    "network": "The Twitter debate.",
    "opinions": "scored for the authors' scores; sides for -1 or +1.",
    "congress": "The number of the House.",
    "nodes": "The number of users.",
    "delta": "The polarization δ.",
    "spread": "The sum of the squared opinions, less their mean.",
    "sparseness": "Half the mean effective resistance between two nodes.",
    "sorting": "The square of the null ratio.",
    "null_ratio": "δ over its root mean square for shuffled opinions.",
    "score": "The share of δ that shuffling removes.",
    "per_head": "δ over the square root of the number of users.",
    "p_value": "The one-sided p-value of δ against shuffles.",
    "standardized": "The standardized δ.",
    "core_ratio": "The null ratio of the 5-core.",
    "fringe": "The share of the users who lie outside the 5-core.",
    "fringe_trace": "Their share of the trace of the Laplacian's pseudo-inverse.",
}
save(chance, "beyond", columns=MEANINGS)
HEADS = {"network": "Network", "opinions": "Opinions", "null_ratio": "Null ratio"}
HEADS |= {"p_value": "p", "score": "Score", "delta": "δ", "nodes": "Users"}
readable = chance.replace(twitter.NAMES | {"sides": "±1", "scored": "scores"})
table(
    readable[list(HEADS)].rename(columns=HEADS),
    caption=f"""**The Twitter networks against chance.** A row with ±1 opinions does not hold the
    paper's δ, which needs scores. With {shuffles:,} shuffles, p cannot fall below
    {1 / (shuffles + 1):.2g}.""",
    formats={"Users": ",", "p": ".2g"},
)

# %% tags=["remove-input"]
if is_default():
    assert (chance["p_value"] == 1 / (shuffles + 1)).all()
    say("""
        Every network is more polarized than all of its shuffles. That says only that opinion and
        place in the network are related, which any homophily brings about.
    """)

# %% [markdown]
# ### The ratio does not rank networks
#
# In a simulated society everyone has about as many ties. In a real one many people have one or
# two. Such a person is far from everyone in effective resistance, and so weighs heavily in δ and in
# $\operatorname{tr} L^+$. How many of them a network holds depends on how it was collected. To see
# how much they matter, we keep only the *5-core*: the largest part in which everyone has at least
# five ties.

# %%
CORE_TIES = 5


def with_and_without_fringe(network, opinions):
    core = nx.k_core(network.to_networkx(), CORE_TIES)
    outside = ~network.nodes.isin(core)
    resistance = resistance_matrix(network).to_numpy()
    diagonal = resistance.mean(axis=1) - resistance.mean() / 2  # The diagonal of L+.
    return {
        "null_ratio": factors(network, opinions).null_ratio,
        "core_ratio": factors(core, pd.Series(opinions, network.nodes)).null_ratio,
        "fringe": outside.mean(),
        "fringe_trace": diagonal[outside].sum() / diagonal.sum(),
    }


cores = pd.DataFrame({"network": n} | with_and_without_fringe(*pair) for n, pair in scored.items())

# %% tags=["hide-input"]
if scored:
    save(cores, "beyond_cores", columns=MEANINGS)
    table(
        cores.replace(twitter.NAMES).set_axis(
            ["Network", "Null ratio", "On the 5-core", "Users outside", "Their part of tr L⁺"],
            axis=1,
        ),
        caption="**The null ratio with and without the thinly tied,** on the authors' scores.",
        formats=dict.fromkeys(["Users outside", "Their part of tr L⁺"], ".0%"),
    )
else:
    say("None of the chosen `debates` has public scores to try this on.")

# %% tags=["remove-input"]
if is_default():
    care, guns = cores.itertuples()
    assert care.null_ratio > guns.null_ratio and care.core_ratio < guns.core_ratio
    say(f"""
        As collected, Obamacare has the higher ratio, {care.null_ratio:.2f} to
        {guns.null_ratio:.2f}. On the cores **the order reverses**, to {care.core_ratio:.2f} against
        {guns.core_ratio:.2f}. In gun control, the {guns.fringe:.0%} of users outside the core make
        up {guns.fringe_trace:.0%} of the trace, and so of the baseline.
    """)

# %% [markdown]
# So use the ratio and its test to ask whether *one* network is sorted beyond chance. To ask which
# of two is more polarized, use [the standardized δ](comparing.ipynb).
#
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
in_order = sorted(set(congresses))


def house_factors(congress):
    roll_calls = house(congress)
    shares = covote_shares(roll_calls)
    network = covoting_network(shares, party_threshold(shares, roll_calls.members["party"]))
    return {"congress": congress} | asdict(factors(network, roll_calls.members["nominate_dim1"]))


history = pd.DataFrame(map(house_factors, in_order)).set_index("congress")

# %% tags=["hide-input"]
FACTORS = ["spread", "sparseness", "sorting"]
save(history[["delta", *FACTORS]].reset_index(), "beyond_factors", columns=MEANINGS)
multiples = (history / history.iloc[0])[FACTORS].rename(index=first_year).rename_axis("year")
multiples.insert(0, "squared", multiples.prod(axis=1))
show(
    plots.growth(multiples, ordinal(history.index[0])),
    caption="""**The three factors of the House's δ²** (our figure). The scale is logarithmic, so
    their distances from ×1 add up to that of δ².""",
    alt="A chart by year of squared polarization and its spread, sparseness and sorting.",
    numbers=multiples.reset_index().rename(columns={"squared": "δ²"}),
)

# %% tags=["remove-input"]
if is_default():
    logs = np.log(history[FACTORS])
    rise = np.exp(logs.loc[108:].mean() - logs.loc[:97].mean())
    assert rise.sorting > rise.spread > 1 > rise.sparseness
    say(f"""
        From the Houses up to the 97th to those from the 108th on, the geometric mean of δ² grows
        {rise.prod():.0f}-fold. Spread contributes a factor of {rise.spread:.1f}. Sparseness works
        the other way, with {rise.sparseness:.2f}. **Sorting contributes {rise.sorting:.0f}.**
        Members' scores did move apart, but the rise is mostly in who is joined to whom.
    """)

# %% [markdown]
# This is accounting, not a finding about causes. Edges are cut from the same votes that give the
# scores, and a threshold can turn a modest drift of the parties into a steep loss of ties. Nor are
# the factors independent: a member left with a single tie raises sparseness, and lowers sorting.
#
# ## Try this
#
# Follow the factors through the 1990s alone:
#
# ```bash
# polarbook run beyond -p congresses '[101, 102, 103, 104, 105, 106]'
# ```
#
# Does any of ten thousand shuffles reach Obamacare's δ?
#
# ```bash
# polarbook run beyond -p debates '[obamacare]' -p shuffles 9999
# ```

# %% tags=["hide-input"]
finish()
