# ---
# jupyter:
#   polarbook:
#     data:
#     - reddit
#     - twitter/scored
# ---

# %% [markdown]
# # Hostility, and issues that line up
#
# [Delta](definition.ipynb) says how far apart people's opinions are on a network. It does not say
# whether those who disagree are rude to each other, or whether one disagreement predicts the next.
# Hohmann, Devriendt and Coscia (2023) leave both questions for future work. Two later measures
# take them up, and a third asks how widely a group is spread over a network. All are built on the
# effective resistance $R$:
#
# - **Affective polarization** (Hohmann and Coscia 2025) is $\delta$ times the rank correlation,
#   over the ties, of the gap in opinion with hostility.
# - **Network correlation** (Coscia 2021, corrected by Coscia and Devriendt 2024) is Pearson's
#   correlation of two issues, except that each person's view on one also meets everyone else's
#   view on the other, with weight $e^{-R}$.
# - **Network variance** (Devriendt, Martin-Gutierrez and Lambiotte 2022) is half the mean
#   resistance between two people drawn from a distribution.
#
# The measures are theirs. The simulations, the tests and the analysis of Reddit are ours, and
# reproduce no paper.

# %% tags=["hide-input"]
import numpy as np
import pandas as pd
from scipy import stats
from scipy.sparse.csgraph import shortest_path

from polarbook import InputError, layout, polarization
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets import reddit, sources
from polarbook.measures.affective import affective_polarization, hostility_test
from polarbook.measures.correlation import correlation_test, network_correlation
from polarbook.measures.permutation import holm
from polarbook.measures.resistance import resistance_matrix
from polarbook.measures.variance import network_variance, variance_test
from polarbook.network import as_network
from polarbook.plots import affective as plots
from polarbook.random_networks import activities, degree_corrected_blocks, smooth_opinions
from polarbook.sweeps import generator, sweep

# %% tags=["parameters"]
people: int = 120  # The size of the simulated society that is drawn.
rudeness: float = 3.0  # What a rude person adds to hostility, in standard deviations of its noise.
trials: int = 400  # The simulated groups on which each test is tried.
groups: list[int] = [1, 2, 3, 4, 5, 6]  # The Reddit groups to measure.
shuffles: int = 9999  # The shuffles behind each p-value for Reddit.
seed: int = 0  # The root of all random draws.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("affective")
if not 40 <= people <= 2000:
    raise InputError(f"`people` is {people}; choose from 40 to 2,000.")
if not 1 <= trials <= 100_000:
    raise InputError(f"`trials` is {trials}; choose from 1 to 100,000.")
if not groups or not set(groups) <= set(range(1, 7)):
    raise InputError(f"`groups` is {groups}; choose among 1 to 6.")

# %% [markdown]
# ## What delta does not see
#
# Take one simulated society of four communities, two on each side of an issue. Its ties and
# opinions stay fixed, and so does its $\delta$. We add three things to it, each in two versions:
# how hostile each tie is, a second issue, and who speaks up.

# %%
rng = generator(seed, "society")
society = degree_corrected_blocks(np.arange(people) % 4, 14, 0.02, rng)
community, (i, j, _) = society.nodes.to_numpy() % 4, society.edges()


def views(in_favour):
    return np.clip(np.where(in_favour, 0.6, -0.6) + rng.normal(0, 0.2, len(society)), -1, 1)


opinions = views(community < 2)
to_opponents = abs(opinions[i] - opinions[j]) + rng.normal(0, 0.1, len(i))
hostilities = {
    "Hostile at random": rng.permutation(to_opponents),
    "Hostile to opponents": to_opponents,
}
second_issues = {"Issue cuts across": views(community % 2), "Issue lines up": views(community < 2)}
speakers = {
    "Speakers scattered": rng.permutation(community == 0),
    "Speakers together": community == 0,
}

rows = [
    (name, "Affective polarization", affective_polarization(society, opinions, hostility))
    for name, hostility in hostilities.items()
]
rows += [
    (name, "Network correlation", network_correlation(society, opinions, issue))
    for name, issue in second_issues.items()
]
rows += [(name, "Network variance", network_variance(society, p)) for name, p in speakers.items()]
versions = pd.DataFrame(rows, columns=["version", "measure", "value"])
versions["delta"] = polarization(society, opinions)

# %% tags=["hide-input"]
save(
    versions,
    "affective_societies",
    columns={
        "version": "What was added to the simulated society.",
        "measure": "The measure that looks at it.",
        "value": "That measure's value.",
        "delta": "Delta on the first issue, which is the same in every version.",
    },
)
xy = layout.positions(society, seed)
show(
    plots.societies(society, xy, opinions, hostilities, second_issues, speakers),
    caption="""**One simulated society, six ways** (our figure). Left: opinions, from blue to red,
    with the most hostile tenth of the ties in black. Middle: opinions on a second issue. Right:
    those who speak up, in green. The table below has the values.""",
    alt="Six drawings of one network, in pairs: hostile ties, a second issue, and who speaks.",
)
table(
    versions[["version", "value", "delta", "measure"]].rename(columns=str.capitalize),
    caption="**Each measure on its pair of versions,** beside delta.",
    formats={"Value": "z.3f"},
)

# %% tags=["remove-input"]
if is_default():
    value = versions.set_index("version")["value"]
    assert value["Hostile to opponents"] > 5 * abs(value["Hostile at random"])
    assert value["Issue lines up"] > 0.9 and abs(value["Issue cuts across"]) < 0.3
    assert value["Speakers together"] < value["Speakers scattered"]
    across, along = (polarization(society, issue) for issue in second_issues.values())
    assert 0.75 < across / along < 1.33
    say(f"""Each measure tells its two versions apart. Measuring δ on the second issue would not
    help: it is {across:.1f} when that issue cuts across the first, and {along:.1f} when it lines
    up. Yet in one society today's opponent can be tomorrow's ally, and in the other not.""")

# %% [markdown]
# ## Why the correlation was corrected
#
# The first form of network correlation weighted two people by $e^{-\text{steps}}$, for the number
# of steps on the shortest path between them. A correlation stays within $[-1, 1]$ only if its
# weights give no vector a negative variance. Resistances guarantee that, and shortest paths do
# not. We try both on the [Obamacare network](twitter.ipynb), with the two columns of scores, X
# and Y, of Coscia's 2022 tutorial. Then we nudge X along the direction of most negative variance.

# %%
ties, columns = sources.paths(
    "twitter/scored/obama_edgelist.csv", "twitter/scored/obama_nodevectors.csv"
)
obamacare = as_network(pd.read_csv(ties, header=None))
x, y = pd.read_csv(columns, index_col=0).loc[obamacare.nodes, ["X", "Y"]].to_numpy().T

centring = np.eye(len(obamacare)) - 1 / len(obamacare)
by_steps = centring @ np.exp(-shortest_path(obamacare.adjacency)) @ centring
variances, directions = np.linalg.eigh(by_steps)
worst = directions[:, 0] / directions[abs(directions[:, 0]).argmax(), 0]

forms = pd.DataFrame(
    {
        "pair": name,
        "first_form": x @ by_steps @ z / np.sqrt(x @ by_steps @ x * (z @ by_steps @ z)),
        "corrected": network_correlation(obamacare, x, z),
    }
    for name, z in {"X and Y": y, "X and X nudged by at most 0.3": x + 0.3 * worst}.items()
)

# %% tags=["hide-input"]
save(
    forms,
    "affective_forms",
    columns={
        "pair": "The two vectors on the Obamacare network.",
        "first_form": "Their network correlation by shortest paths, as published in 2021.",
        "corrected": "Their network correlation by effective resistance.",
    },
)
headings = {"pair": "Vectors", "first_form": "First form", "corrected": "Corrected"}
table(
    forms.rename(columns=headings),
    caption="**Network correlation on the Obamacare network,** in both forms.",
    formats={"First form": ".6f", "Corrected": ".6f"},
)

# %% tags=["remove-input"]
as_published, nudged = forms["first_form"]
assert abs(as_published - 0.9274446928) < 1e-9 and nudged > 1
say(f"""The first form gives X and Y the tutorial's published value, {as_published:.10f}. But
{np.sum(variances < -1e-9)} of the network's {len(obamacare) - 1} directions have a negative
variance under it, and the nudge along one of them gives a "correlation" of {nudged:.3f}.
`network_correlation` is the corrected form.""")

# %% [markdown]
# ## Tests that respect the network
#
# The usual tests assume independent observations, and a network has none. One rude person makes
# all their ties hostile. Two unrelated issues on which neighbours agree can look closely related.
# And whatever well-connected people have more of seems concentrated. So each measure gets a test
# whose shuffles keep what would mislead:
#
# - **Hostility.** Each person's general level of hostility, and of disagreement, is taken out
#   first, which leaves a *partial* correlation. Opinions are then shuffled over people. Each
#   correlation is divided by a standard error that allows for ties with a person in common
#   (Aronow, Samii and Assenova 2015).
# - **Correlation.** An issue is split into the eigenvectors of the network's random walk, and each
#   part gets a random sign. The result is as smooth as the original (Wagner and Dray 2015).
# - **Variance.** The trend with degree is kept, and the rest is shuffled among people of about
#   the same degree.
#
# We try them on simulated groups of 60 people with a few hubs, about the size of the real groups
# below. Beside each stands the usual test: Spearman's over ties, Pearson's over people, or a free
# shuffle. Each trial draws one group, and puts it in every situation of the table below.

# %%
FEW = 39  # Shuffles enough for a test at 5%.


def on_hostility(network, opinions, rude, rng, effect=0):
    i, j, _ = network.edges()
    gaps = abs(opinions[i] - opinions[j])
    hostility = rudeness * rude[i] + rudeness * rude[j] + effect * gaps + rng.normal(size=len(i))
    ours = hostility_test(network, opinions, hostility, shuffles=FEW, seed=rng)
    return ours.p_value, stats.spearmanr(gaps, hostility).pvalue


def on_issues(network, x, y, rng):
    ours = correlation_test(network, np.column_stack([x, y]), shuffles=FEW, seed=rng)
    return ours.p_value, stats.pearsonr(x, y).pvalue


def on_speakers(network, posts, rng):
    ours = variance_test(network, posts, shuffles=FEW, seed=rng)
    free = rng.permuted(np.tile(posts / posts.sum(), (FEW, 1)), axis=1)
    by_chance = (free @ resistance_matrix(network).to_numpy() * free).sum(axis=1) / 2
    return ours.p_value, (1 + np.sum(by_chance <= ours.variance)) / (FEW + 1)


# %% tags=["hide-input"]
def trial(number):
    rng = generator(seed, "trial", number)
    group = degree_corrected_blocks(np.arange(60) % 2, 8, 0.1, rng, activities(60, 2, rng))
    a, b = (smooth_opinions(group, 0, rng) for _ in range(2))
    smooth_a, smooth_b = (smooth_opinions(group, 5, rng) for _ in range(2))
    few, hubs = rng.random(len(group)) < 0.1, group.degrees >= np.sort(group.degrees)[-3]
    sides = group.nodes.values % 2 * 2 - 1
    found = {
        ("Hostility", "A tenth are rude", False): on_hostility(group, a, few, rng),
        ("Hostility", "The hubs are rude", False): on_hostility(group, a, hubs, rng),
        ("Hostility", "Two sides, rude hubs", False): on_hostility(group, sides, hubs, rng),
        ("Hostility", "Rude people, smooth opinions", False): on_hostility(
            group, smooth_a, few, rng
        ),
        ("Hostility", "Both are smooth", False): on_hostility(group, smooth_a, smooth_b, rng),
        ("Hostility", "Hostile to opponents", True): on_hostility(group, a, few, rng, effect=1),
        ("Correlation", "Scattered issues", False): on_issues(group, a, b, rng),
        ("Correlation", "Smooth issues", False): on_issues(group, smooth_a, smooth_b, rng),
        ("Correlation", "One follows the other", True): on_issues(group, a, a + b, rng),
        ("Variance", "A tenth post most", False): on_speakers(group, 1 + 20 * few, rng),
        ("Variance", "Hubs post most", False): on_speakers(group, rng.poisson(group.degrees), rng),
        ("Variance", "One community posts", True): on_speakers(group, group.nodes.values % 2, rng),
    }
    return [(*case, ours <= 0.05, usual <= 0.05) for case, (ours, usual) in found.items()]


outcomes = pd.DataFrame(
    [row for rows in sweep(trial, [(number,) for number in range(trials)]) for row in rows],
    columns=["test", "situation", "effect", "rejected", "usual_rejected"],
)
levels = outcomes.groupby(["test", "situation", "effect"], sort=False, as_index=False).mean()

# %% tags=["hide-input"]
save(
    levels.assign(trials=trials),
    "affective_levels",
    columns={
        "test": "Which of the three tests.",
        "situation": "How the group was simulated.",
        "effect": "Whether there is something to find.",
        "rejected": "The share of trials in which our test gave p of at most 0.05.",
        "usual_rejected": "The same for the test that ignores the network.",
        "trials": "The number of simulated groups.",
    },
)
shown = levels.assign(effect=levels["effect"].map({True: "yes", False: "no"})).rename(
    columns={
        "test": "Test",
        "situation": "Situation",
        "effect": "Real effect",
        "rejected": "Ours",
        "usual_rejected": "Usual",
    }
)
table(
    shown[["Situation", "Ours", "Usual", "Real effect", "Test"]],
    caption=f"""**How often each test rejects at 5%,** in {trials:,} simulated groups. Without a
    real effect the right rate is 5%, give or take {200 * (0.05 * 0.95 / trials) ** 0.5:.1f} points.
    *Smooth* means that neighbours are alike.""",
    formats={"Ours": ".1%", "Usual": ".1%"},
)

# %% tags=["remove-input"]
if is_default():
    rates = levels.set_index("situation")
    null = rates.query("not effect")
    assert null["rejected"].between(0.02, 0.08).all()
    say(f"""With nothing to find, our tests reject in {null["rejected"].min():.1%} to
    {null["rejected"].max():.1%} of the trials, where the usual ones reach
    {null["usual_rejected"].max():.0%}. The tests do find the real effects, in
    {rates.query("effect")["rejected"].min():.0%} to
    {rates.query("effect")["rejected"].max():.0%} of groups this small.""")

# %% [markdown]
# ## Discussion groups on Reddit
#
# Oswald, Schulz and Lorenz-Spreen (2025) recruited Americans into six private groups, which
# discussed twenty political issues for four weeks. Beforehand, each member placed themselves from
# left to right and gave their view on each issue. We join two members if either replied to the
# other, and keep each group's largest component. A tie's hostility is the mean toxicity of its
# replies. **Toxicity is a classifier's score**, not a person's judgement, and it may take blunt
# words about a topic for rudeness to the reader.
#
# These are private people, so this page and its tables show only totals.
#
# ### Is toxicity higher between people who disagree?

# %%
chosen = {number: group for number, group in reddit.groups().items() if number in groups}


def measure_hostility(number, group):
    inputs = group.network, group.opinions, group.edges["hostility"].to_numpy()
    test = hostility_test(*inputs, shuffles=shuffles, seed=generator(seed, number))
    return {
        "group": number,
        "people": len(group.network),
        "ties": group.network.edge_count,
        "delta": polarization(group.network, group.opinions),
        "affective": affective_polarization(*inputs),
        "correlation": test.correlation,
        "correlation_low": test.low,
        "correlation_high": test.high,
        "partial_correlation": test.partial,
        "p_value": test.p_value,
    }


results = pd.DataFrame(sweep(measure_hostility, chosen.items()))
results["p_holm"] = holm(results["p_value"])

# %% tags=["hide-input"]
headings = {
    "group": "Group",
    "affective": "Affective",
    "correlation": "Correlation",
    "partial_correlation": "Partial",
    "p_holm": "Adjusted p",
    "p_value": "p",
    "delta": "δ",
    "people": "People",
    "ties": "Ties",
}
table(
    results[list(headings)].rename(columns=headings),
    caption="""**Affective polarization in each group.** The p-values are for the partial
    correlation. They are two-sided, and adjusted for the number of groups by Holm's method.""",
    formats=dict.fromkeys(["Affective", "Correlation", "Partial", "Adjusted p", "p"], ".3f"),
)
show(
    plots.hostility_by_group(results),
    caption="""**Toxicity and disagreement in each group** (our figure), with 95% intervals that
    are not adjusted.""",
    alt="For each group, a dot at its correlation and a line across its interval.",
    numbers=results[["group", "correlation", "correlation_low", "correlation_high"]],
)

# %% tags=["remove-input"]
if is_default():
    first, second = results.query("p_holm <= 0.05 and partial_correlation > 0")["group"]
    unclear = results.query("p_holm > 0.05")
    explained = unclear.query("correlation_low > 0")
    assert (
        len(unclear) == 4 and len(explained) == 2 and explained["partial_correlation"].max() < 0.1
    )
    overall = stats.ttest_1samp(results["correlation"], 0).confidence_interval()
    everyone = pd.concat(group.opinions for group in chosen.values())
    assert 0 < overall.low < 0.05 and results["correlation"].max() < 0.3
    say(f"""Perhaps a little. The correlation is positive in {(results["correlation"] > 0).sum()}
    of the six groups. Taking them as six independent readings, its mean is
    {results["correlation"].mean():.2f}, with a 95% interval from {overall.low:.2f} to
    {overall.high:.2f}. Groups {first} and {second} pass our test, also after the correction for six
    tests: there, the same people are more toxic with those who disagree. In groups
    {" and ".join(map(str, explained["group"]))} the interval lies above 0, but little is left once
    each person's general level is taken out. For these and the other two, the question stays open.

    The groups are one-sided, and may not speak
    for an evenly divided public: {(everyone < 0).mean():.0%} of their
    members place themselves left of the centre, and {(everyone > 0).mean():.0%} right of it.""")

# %% [markdown]
# ### How far do the issues line up?
#
# Twenty issues make 190 pairs. A group's *alignment* is their mean absolute network correlation,
# which is above 0 even for unrelated issues, so we give its level by chance. We also ask whether
# the members right of the centre keep to one part of the network, by their network variance.

# %% tags=["hide-input"]
ISSUES = {
    "ai": "AI",
    "airbnb": "Airbnb",
    "bodycams": "body cameras",
    "deathpenalty": "death penalty",
    "gaza": "Gaza",
    "gender": "pronouns",
    "healthcare": "health care",
    "loan": "student loans",
    "minwage": "minimum wage",
    "renewable": "renewable energy",
    "sexwork": "sex work",
    "socialmedia": "social media",
    "ubi": "basic income",
    "ukraine": "Ukraine",
}

# %%
right_of_centre = {number: group.opinions > 0 for number, group in chosen.items()}


def measure_issues(number, group):
    options = {"shuffles": shuffles, "seed": generator(seed, number)}
    issues = correlation_test(group.network, group.issues.rename(columns=ISSUES), **options)
    right = variance_test(group.network, right_of_centre[number], **options)
    totals = {
        "alignment": issues.alignment,
        "alignment_by_chance": issues.shuffled.mean(),
        "alignment_chance_high": np.quantile(issues.shuffled, 0.95),
        "alignment_p": issues.p_value,
        "variance": right.variance,
        "variance_by_chance": right.shuffled.mean(),
        "variance_p": right.p_value,
    }
    return totals, issues.pairs.assign(group=number)


totals, by_group = zip(*sweep(measure_issues, chosen.items()), strict=True)
lined_up = pd.DataFrame(totals)
lined_up["alignment_p_holm"] = holm(lined_up["alignment_p"])
lined_up["variance_p_holm"] = holm(lined_up["variance_p"])
pairs = pd.concat(by_group, ignore_index=True)
pairs["q_value"] = stats.false_discovery_control(pairs["p_value"])

# %% tags=["hide-input"]
summary = results.join(lined_up)
save(
    summary,
    "affective",
    columns={
        "group": "The number of the Reddit group.",
        "people": "The members in its largest component.",
        "ties": "The pairs of them with a reply in either direction.",
        "delta": "Delta, on where the members placed themselves from left to right.",
        "affective": "Affective polarization: delta times the correlation.",
        "correlation": "Spearman's, over ties, of the gap in opinion with a classifier's toxicity.",
        "correlation_low": "The lower end of its 95% interval.",
        "correlation_high": "The upper end.",
        "partial_correlation": "The correlation, given each person's general level of both.",
        "p_value": "Two-sided, against no partial correlation.",
        "p_holm": "The same, adjusted for the number of groups.",
        "alignment": "The mean absolute network correlation over the pairs of issues.",
        "alignment_by_chance": "Its mean over the shuffles.",
        "alignment_chance_high": "Its 95th percentile over the shuffles.",
        "alignment_p": "One-sided, against unrelated issues.",
        "variance": "The network variance of the members right of the centre.",
        "variance_by_chance": "Its mean over the shuffles.",
        "variance_p": "One-sided, for a variance this small.",
        "alignment_p_holm": "The alignment's p-value, adjusted for the number of groups.",
        "variance_p_holm": "The variance's p-value, adjusted for the number of groups.",
    },
)
save(
    pairs[["group", "a", "b", "correlation", "p_value", "q_value"]],
    "affective_issues",
    columns={
        "group": "The number of the Reddit group.",
        "a": "One issue.",
        "b": "Another.",
        "correlation": "Their network correlation.",
        "p_value": "Two-sided, not adjusted.",
        "q_value": "Adjusted over the whole table for the false discovery rate.",
    },
)
headings = {
    "group": "Group",
    "alignment": "Alignment",
    "alignment_by_chance": "By chance",
    "alignment_chance_high": "Its 95th percentile",
    "alignment_p_holm": "Adjusted p",
}
table(
    summary[list(headings)].rename(columns=headings),
    caption="**How far the twenty issues line up** in each group.",
    formats={"Adjusted p": ".4f"},
)
above = pairs.pivot_table("correlation", "a", "b")
matrix = above.add(above.T, fill_value=0).fillna(1)
show(
    plots.issue_matrix(matrix),
    caption="""**The network correlation of each pair of issues** (our figure), averaged over the
    groups. Its sign depends on how the two questions were worded.""",
    alt="A heat map of twenty issues against each other.",
    numbers=matrix.rename_axis(index="issue", columns=None),
    formats=dict.fromkeys(matrix, "z.2f"),
)
headings = {
    "group": "Group",
    "variance": "Variance",
    "variance_by_chance": "By chance",
    "variance_p_holm": "Adjusted p",
}
table(
    summary[list(headings)].rename(columns=headings),
    caption="**How widely the members right of the centre are spread** over each group's network.",
)

# %% tags=["remove-input"]
if is_default():
    assert (summary["alignment_p_holm"] <= 0.05).all() and (summary["variance_p_holm"] > 0.05).all()
    means = pairs.groupby(["a", "b"])["correlation"].mean()
    a, b = means.abs().idxmax()
    on_the_right = [right.sum() for right in right_of_centre.values()]
    say(f"""The issues line up in every group, but loosely. The alignment runs from
    {summary["alignment"].min():.2f} to {summary["alignment"].max():.2f}, where unrelated issues
    would give {summary["alignment_by_chance"].min():.2f} to
    {summary["alignment_by_chance"].max():.2f}, and a single dimension 1. Of the {len(pairs):,}
    pairs in all groups, {(pairs["q_value"] <= 0.05).sum()} stand out at a false discovery rate
    of 5% (Benjamini and Hochberg 1995). The closest pair is *{a}* and *{b}*, at
    {means[a, b]:.2f} on average. In no group is there evidence that the right keeps to a corner of
    its own, but with {min(on_the_right)} to {max(on_the_right)} people on that side, the test is
    weak.""")

# %% [markdown]
# ## Try this
#
# Make the rude people ruder, and see which tests keep their level:
#
# ```bash
# polarbook run affective -p rudeness 10
# ```

# %% tags=["hide-input"]
finish()
