# ---
# jupyter:
#   polarbook:
#     data:
#     - twitter
# ---

# %% [markdown]
# # When opinions are noisy
#
# Opinions from a survey or a classifier carry error. If we know its size, what can we say about
# the δ of the true opinions? **This chapter is our own extension** of Hohmann, Devriendt and
# Coscia (2023). Their supplement has bounds of its own, which we could not consult.

# %% tags=["hide-input"]
import networkx as nx
import numpy as np
import pandas as pd
from scipy.special import ndtri

from polarbook import InputError, as_network, polarization, polarization_many
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets import twitter
from polarbook.measures import noise_interval, noise_intervals
from polarbook.measures.clipping import MEAN_BIAS, unclip
from polarbook.plots import beyond as plots
from polarbook.sweeps import generator

# %% tags=["parameters"]
debates: list[str] = ["obamacare", "gun_control"]  # The Twitter networks, among those with scores.
noise: float = 0.2  # The standard deviation of the error assumed in each score.
trials: int = 400  # The simulated readings behind each test of the interval, at least 200.
seed: int = 0  # The root of all random numbers.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("noisy_opinions")
with_scores = [name for name in dict.fromkeys(debates) if name in twitter.SCORED]
if not with_scores or not set(debates) <= twitter.NAMES.keys():
    raise InputError(f"`debates` must name debates, among them {' or '.join(twitter.SCORED)}.")
if not 0 < noise <= 1:
    raise InputError(f"`noise` is {noise}; it is a standard deviation, above 0 and at most 1.")
if not 200 <= trials <= 10_000:
    raise InputError(f"`trials` is {trials:,}; choose from 200 to 10,000.")

# %% [markdown]
# ## Two biases
#
# **Noise looks like disagreement.** Suppose that we read the true opinions $o$ as $y = o + e$, with
# independent errors of mean 0 and variances $v_i$. Then
# $y^\top L^+ y = \delta^2 + 2 e^\top L^+ o + e^\top L^+ e$. The middle term averages zero, but the
# last does not. With the potentials $x = L^+ o$, and for normal errors,
#
# $$
# \mathrm{E}\, y^\top L^+ y = \delta^2 + \sum_i v_i L^+_{ii},
# $$
#
# $$
# \operatorname{Var}\, y^\top L^+ y = 4 \sum_i v_i x_i^2 + 2 \sum_{i, j} v_i v_j (L^+_{ij})^2.
# $$
#
# **The ends of the scale hide extremity.** A reading cannot pass ±1. So we take the error to be
# normal, with standard deviation σ, and the reading to be clipped to the scale. Someone at +1 is
# then read as more moderate half of the time, and never as more extreme. The errors no longer
# average zero, and the formulas above do not hold.
#
# So we first adjust the readings within 2σ of an end. One that lies at the end is moved outward,
# and the others by a quadratic in their distance from it. The three coefficients are fitted once,
# so that the adjusted reading averages the true opinion *whatever that is*. Nothing is assumed
# about how opinions are distributed.

# %%
truth = np.linspace(0, 1, 51)
errors = noise * ndtri((np.arange(2000) + 0.5) / 2000)  # Evenly spaced quantiles of the error.
clipped = np.clip(truth[:, None] + errors, -1, 1)
adjusted, _ = unclip(clipped, noise)
bias = pd.DataFrame({"clipped": clipped.mean(axis=1), "adjusted": adjusted.mean(axis=1)}, truth)
bias = bias.sub(truth, axis=0)

# %% tags=["hide-input"]
show(
    plots.clipping(bias),
    caption=f"""**The mean error of a reading, for σ = {noise:g}** (our figure). The negative half
    of the scale mirrors this one. An end leaves a bias of at most {MEAN_BIAS} σ in the adjusted
    reading.""",
    alt="A line chart of the mean error against the true opinion, before and after adjustment.",
    numbers=bias.iloc[::5].rename_axis("true opinion"),
    formats=dict.fromkeys(bias, "z.4f"),
)

# %% [markdown]
# The formulas then apply to the adjusted readings, whose variance is a little above σ² near an
# end. We subtract the excess from δ². The interval holds each true δ² that lies within 1.96
# standard deviations of the estimate, with the variance estimated for that value. What remains of
# the bias is added to that variance.
#
# ## The Twitter networks

# %%
graphs = {name: twitter.scored(name) for name in with_scores}
intervals = {name: noise_interval(*pair, noise) for name, pair in graphs.items()}

# %% tags=["hide-input"]
corrected = pd.DataFrame(
    {"network": name, "noise": noise, "delta": polarization(*graphs[name])} | interval._asdict()
    for name, interval in intervals.items()
)
table(
    corrected.replace(twitter.NAMES)[["network", "estimate", "low", "high", "delta"]].set_axis(
        ["Network", "Corrected δ", "From", "To", "δ as read"], axis=1
    ),
    caption=f"""**95% intervals for an assumed error of σ = {noise:g}.** The real error of these
    scores is unknown.""",
)

# %% [markdown]
# ## Does the interval cover the truth?
#
# The derivation is approximate, so we test it. We declare some opinions to be true, add an error,
# clip, and count how often the interval holds the true δ. Besides the scores as they are, we try
# faint opinions, which noise swamps, and opinions near or at the ends, where clipping bites.

# %%
club = nx.karate_club_graph()
club_sides = np.array([1.0 if side == "Officer" else -1.0 for _, side in club.nodes(data="club")])
cases = {("karate", "sides at ±1"): (as_network(club), club_sides)}
for name, (network, scores) in graphs.items():
    cases[name, "the scores"] = network, scores
    cases[name, "a tenth of the scores"] = network, scores / 10
    cases[name, "sides at ±0.8"] = network, np.where(scores > 0, 0.8, -0.8)


def test_interval(network, opinions, rng):
    readings = np.clip(opinions[:, None] + rng.normal(0, noise, (len(network), trials)), -1, 1)
    true_delta = polarization(network, opinions)
    estimates, low, high = noise_intervals(network, readings, noise)
    return {
        "covered": np.mean((low <= true_delta) & (true_delta <= high)),
        "true": true_delta,
        "as_read": polarization_many(network, readings).mean(),
        "corrected": estimates.mean(),
    }


tested = pd.DataFrame(
    {"network": key[0], "truth": key[1]} | test_interval(*pair, generator(seed, *key))
    for key, pair in cases.items()
)

# %% tags=["hide-input"]
MEANINGS = {
    "network": "The Twitter debate, or the karate club.",
    "noise": "The assumed standard deviation of the error.",
    "delta": "δ of the scores as they are.",
    "estimate": "δ corrected for that error.",
    "low": "The lower end of its 95% interval.",
    "high": "The upper end.",
    "covered": "The share of simulated readings whose interval holds the true δ.",
    "covered_weak": "The same, if the true opinions are a tenth of the scores.",
    "truth": "The opinions that were taken to be true.",
    "true": "Their δ.",
    "as_read": "The mean δ of the simulated readings.",
    "corrected": "Their mean corrected δ.",
}
covered = tested.pivot(index="network", columns="truth", values="covered")
corrected["covered"] = corrected["network"].map(covered["the scores"])
corrected["covered_weak"] = corrected["network"].map(covered["a tenth of the scores"])
save(corrected, "noisy_opinions", columns=MEANINGS)
save(tested, "noisy_opinions_coverage", columns=MEANINGS)
table(
    tested.replace(twitter.NAMES | {"karate": "Karate club"}).set_axis(
        ["Network", "True opinions", "Covered", "True δ", "As read", "Corrected"], axis=1
    ),
    caption=f"""**How often the 95% interval holds the true δ,** in {trials:,} simulated readings
    of each case. A sound interval would score 95%, give or take
    {200 * (0.95 * 0.05 / trials) ** 0.5:.0f} points. The last two columns are means.""",
    formats={"Covered": ".0%"},
)

# %% tags=["remove-input"]
if is_default():
    error = tested["as_read"] / tested["true"] - 1
    assert tested["covered"].between(0.92, 0.99).all() and error.min() < 0 < error.max()
    low_case, high_case = tested.loc[error.idxmin()], tested.loc[error.idxmax()]
    assert (low_case.network, high_case.truth) == ("karate", "a tenth of the scores")
    say(f"""
        The interval covers **{tested["covered"].min():.0%} to {tested["covered"].max():.0%}** of
        the time. Left uncorrected, δ can err either way. It is {-error.min():.0%} too low in the
        karate club, where everyone is at an end, and up to {1 + error.max():.1f} times the truth
        when opinions are faint.
    """)

# %% [markdown]
# The interval allows for this one kind of error. It does not cover missing edges, or errors that
# friends share. And some opinions cannot have come from such an error: labels of ±1, or a coarse
# scale whose ends were used. For those, `polarbook measure --noise` gives no interval.
#
# ## Try this
#
# How much of the Twitter polarization survives very poor scores?
#
# ```bash
# polarbook run noisy_opinions -p noise 0.4
# ```
#
# Put the interval to a longer test:
#
# ```bash
# polarbook run noisy_opinions -p debates '[obamacare]' -p trials 5000
# ```

# %% tags=["hide-input"]
finish()
