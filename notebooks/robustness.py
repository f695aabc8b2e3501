# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
#     - brazil
# ---

# %% [markdown]
# # How much depends on the choices?
#
# Between a table of votes and a headline lie many small decisions: what to divide by, where to
# cut, whom to drop. Each can be defended, and so can its alternatives. A finding deserves trust
# if it survives them.
#
# This chapter is our own, and is in neither paper. It reruns both papers' analyses of roll calls
# under many *specifications*, or sets of choices, and shows every outcome. The findings at stake:
#
# - Hohmann, Devriendt and Coscia (2023) find that polarization in the US House has risen since the
#   98th, and was highest in the 113th.
# - Ferreira, Matos and Almeida (2018) find Brazil's communities less stable than the American ones.

# %% tags=["hide-input"]
from itertools import product

import numpy as np
import pandas as pd

from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets.ferreira import COLUMNS
from polarbook.datasets.legislatures import (
    NAMES,
    OVERLAP_RANGES,
    PERCENTILES,
    PUBLISHED_PERSISTENCE,
    yearly,
)
from polarbook.datasets.us_house import house, ordinal
from polarbook.errors import InputError
from polarbook.plots import robustness as plots
from polarbook.sweeps import sweep
from polarbook.votes.change import transitions
from polarbook.votes.specifications import analyse_windows, delta_specifications, rank_deltas, rerun

# %% tags=["parameters"]
congresses: list[int] = list(range(81, 117))  # The Houses to measure, from the 81st to the 117th.
shifts: list[float] = [-0.05, -0.02, 0.02, 0.05]  # Amounts added to each House's own threshold.
fixed_thresholds: list[float] = [0.6]  # Thresholds that are tried as one value for every House.
years: list[int] = list(range(2003, 2018))  # The years of the communities, from 2003 to 2017.
attendances: list[float] = [1 / 2, 1 / 3]  # Attendance rules to try beside two thirds.
percentiles: list[float] = [55, 75, 90]  # Percentiles of agreement to try in both countries.
overlaps: list[float] = [0.1, 0.4, 0.55]  # Overlap thresholds to try in both countries.
seeds: list[int] = [0, 1, 2, 3]  # Seeds of the Louvain method. The first is the baseline's.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("robustness")
if not (congresses and seeds and len(set(years)) > 1):
    raise InputError("Name at least one of `congresses`, one of `seeds` and two `years`.")
if not all(abs(shift) < 1 for shift in shifts) or not all(0 <= t < 1 for t in fixed_thresholds):
    raise InputError("`shifts` must lie between -1 and 1, and `fixed_thresholds` from 0 up to 1.")

# %% [markdown]
# ## The House
#
# [The House chapter](house.ipynb) makes four choices, and we try every combination of them with
# their alternatives.
#
# | Choice | The paper | Alternatives |
# |---|---|---|
# | Divide a pair's like votes by | the largest count in that House | the votes that both cast |
# | Threshold | a rule: where two densities cross | the rule shifted; one fixed value |
# | Edges | unweighted | weighted by agreement |
# | Opinions | DW-NOMINATE, one score for a career | Nokken-Poole, one for each congress |
#
# A high threshold can cut a House in two. Then no path joins the parts, so δ is
# infinite, and such a House ranks first.

# %%
numbers = sorted(set(congresses))
cases = [(house(congress), sorted({0, *shifts}), fixed_thresholds) for congress in numbers]
outcomes = sweep(delta_specifications, cases)
deltas = pd.concat(outcomes, keys=numbers, names=["congress", "specification"]).reset_index()
deltas["rank"] = rank_deltas(deltas)

# %% [markdown]
# ### Each choice alone
#
# We first change one choice at a time, and keep the paper's other three.

# %% tags=["hide-input"]
paper = {
    "agreement": "largest count",
    "threshold": "rule",
    "edges": "unweighted",
    "scores": "DW-NOMINATE",
}
choices = list(paper)
infinite = deltas["obstacle"] == "disconnected"
timelines = deltas.assign(delta=deltas["delta"].mask(infinite, np.inf)).pivot(
    index="congress", columns="specification", values="delta"
)
specifications = deltas.groupby("specification")[choices].first()
changed = specifications != pd.Series(paper)
papers_timeline = timelines[changed.index[~changed.any(axis=1)].item()]
alone = {
    choice: {
        specifications.loc[k, choice]: timelines[k]
        for k in changed.index[changed[choice] & (changed.sum(axis=1) == 1)]
    }
    for choice in choices
}


def effect(timeline):
    peaks = timeline.index[timeline == timeline.max()]
    return {
        "peak": ", ".join(map(ordinal, peaks)),
        "highest": timeline[np.isfinite(timeline)].max(),
        "infinite": np.isinf(timeline).sum(),
        "factor": (timeline / papers_timeline).median(),
    }


effects = pd.DataFrame(
    [{"choice": "none", "alternative": "the paper's"} | effect(papers_timeline)]
    + [
        {"choice": choice, "alternative": name} | effect(timeline)
        for choice in choices
        for name, timeline in alone[choice].items()
    ]
)
meanings = {
    "congress": "The number of the congress.",
    "specification": "The number of the set of choices.",
    "agreement": "What a pair's like votes are divided by.",
    "threshold": "The paper's rule with an amount added, or a fixed threshold.",
    "edges": "Whether edges are weighted by agreement.",
    "scores": "The ideology scores that serve as opinions.",
    "delta": "The polarization; blank where there is an obstacle.",
    "obstacle": "Why there is no finite delta. That of a disconnected House is infinite.",
    "rank": "The House's place in this specification, from 1 for the highest or an infinite delta.",
    "choice": "The one choice that differs from the paper's.",
    "alternative": "What is chosen in its place.",
    "peak": "The House with the highest delta, which may be infinite.",
    "highest": "The highest finite delta.",
    "infinite": "The number of Houses with an infinite delta.",
    "factor": "The median over Houses of delta divided by its value under the paper's choices.",
}
save(deltas, "robustness", columns=meanings)
save(effects, "robustness_choices", columns=meanings)

# %% tags=["remove-input"]
show(
    plots.choices_alone(papers_timeline, {name.capitalize(): alone[name] for name in choices}),
    caption="""**The House's δ with one choice changed (our figure).** The black line follows all
    of the paper's choices. Where δ is infinite or undefined a line has a gap, and where it is
    infinite, a triangle on the upper edge.""",
    alt="Timelines of polarization, a panel for each choice and a line for each alternative.",
    numbers=pd.DataFrame(
        {"the paper's": papers_timeline}
        | {k: v for each in alone.values() for k, v in each.items()}
    ).reset_index(names="Congress"),
)
headings = {
    "alternative": "Alternative",
    "peak": "Peak",
    "highest": "Highest finite δ",
    "factor": "Factor",
    "infinite": "Infinite",
}
table(
    effects[list(headings)].rename(columns=headings),
    caption="""**What each choice does alone (our table).** *Factor* is the median, over Houses, of
    δ divided by its value under the paper's choices. *Infinite* counts the Houses cut in two.""",
)
if is_default():
    highest = effects.set_index("alternative")["highest"]
    own_peak = highest["the paper's"]
    reach = effects.groupby("choice")["highest"].agg(lambda h: abs(np.log(h / own_peak)).max())
    moving = effects.loc[effects["peak"] != effects.loc[0, "peak"], "choice"]
    assert reach.nlargest(2).index.tolist() == ["threshold", "agreement"]
    assert set(moving) == {"threshold", "agreement"}
    say(f"""
        **Of these choices, the threshold matters most.** Under the paper's choices the highest δ
        is {own_peak:.1f}.
        Lowering the threshold by 0.05 takes it to {highest["rule -0.05"]:.1f}. Raising it by as
        much cuts the {effects.set_index("alternative").loc["rule +0.05", "peak"]} House in two,
        and takes the next highest to {highest["rule +0.05"]:.0f}. The divisor comes second, at
        {highest["shared votes"]:.1f}. Either can change which House leads. Weights
        ({highest["weighted"]:.1f}) and scores ({highest["Nokken-Poole"]:.1f}) cannot.
    """)

# %% [markdown]
# ### All combinations

# %% tags=["hide-input"]
first = deltas["rank"] == 1
tallies = {
    "First": first,
    "Of which infinite": infinite,
    "In the top three": deltas["rank"] <= 3,
    "Undefined": deltas["rank"].isna(),
}
counts = pd.DataFrame(tallies).groupby(deltas["congress"]).sum()
total = len(specifications)

# %% tags=["remove-input"]
show(
    plots.delta_grid(deltas, choices),
    caption="""**The House's δ under every combination (our figure).** Each column is one
    specification, and the squares below it give its choices. Darker is more polarized, on one
    logarithmic scale for all columns.""",
    alt="A heat map of polarization by congress and specification, with peaks marked.",
    numbers=specifications.join(pd.DataFrame([effect(timelines[k]) for k in timelines]))
    .rename(columns=headings)
    .rename(columns={name: name.capitalize() for name in choices})
    .rename_axis("Specification"),
)
table(
    counts[counts.any(axis=1)].reset_index(names="Congress"),
    caption=f"""**Where each House ranks (our table).** Counts out of {total} specifications. δ is
    undefined where a member has no score, no edge is left, or the rule gives no threshold. Such a
    House has no rank.""",
)

# %% tags=["hide-input"]
if is_default():
    growth = timelines.loc[107:116].median() / timelines.loc[:97].median()
    since = timelines.loc[98:].rank()
    trend = since.corrwith(since.index.to_series(), method="spearman")
    finite_peaks = deltas.groupby("specification")["delta"].max()
    winners = deltas[first].groupby(["agreement", "threshold"])["congress"].nunique()
    leaders = counts.loc[counts["First"] > 0, "First"].sort_values(ascending=False, kind="stable")
    assert trend.min() > 0 and growth.min() > 1 and (winners == 1).all()
    assert leaders.index.tolist() == [114, 113, 115]
    assert counts.loc[115, "In the top three"] == counts.loc[115, "Of which infinite"]

# %% tags=["remove-input"]
if is_default():
    say(f"""
        **The rise holds.** In all {total} specifications, δ tends upwards from the 98th House on,
        with a rank correlation with time of {trend.min():.2f} to {trend.max():.2f}. The median of
        the last ten Houses is {growth.min():.1f} to {growth.max():.1f} times that of the Houses
        before the 98th.

        **Its height does not.** The highest finite δ runs from {finite_peaks.min():.1f} to
        {finite_peaks.max():.0f}, so a value means little without the choices behind it.

        **The peak is the 113th or the 114th in {leaders[113] + leaders[114]} of {total}.** The
        113th comes first in {leaders[113]}, of which {counts.loc[113, "Of which infinite"]} are
        infinite, and the 114th in {leaders[114]}. In the other {leaders[115]}, a fixed threshold
        cuts the 115th in two; it is otherwise never among the top three. Given the divisor and the
        threshold, weights and scores never change the winner. So the votes single out those two
        Houses, from 2013 to 2016, but do not decide between them.
    """)

# %% [markdown]
# ## Is Brazil less stable under every specification?
#
# The baseline is the method of [the temporal chapter](temporal.ipynb) at its default thresholds.
# The other specifications use scikit-network's faster Louvain; the second row shows what that alone
# changes. Each keeps the baseline's overlap threshold for each year, unless it names another.
#
# The paper gives each country its own percentile and overlap threshold. That matters for a
# comparison, so several specifications hold both countries to the same ones.

# %%
windows = {code: yearly(code, years) for code in NAMES}
options = {code: {"percentile": PERCENTILES[code], "seed": seeds[0]} for code in NAMES}
baseline = {
    code: analyse_windows(
        windows[code], overlap_range=OVERLAP_RANGES[code], engine="python-louvain", **options[code]
    )
    for code in NAMES
}
for code in NAMES:
    options[code]["overlap"] = {year: each.overlap for year, each in baseline[code].items()}

from_08 = {"percentile": None, "min_similarity": 0.8}
alternatives = {
    "Faster Louvain": {},
    **{f"Seed {seed}": {"seed": seed} for seed in seeds[1:]},
    **{f"Attendance {share:.0%}": {"attendance": share} for share in attendances},
    "Obstruction as absence": {"ballots": "no obstruction"},
    "Absence as a vote": {"ballots": "absence counts"},
    **{f"Both at overlap {overlap:g}": {"overlap": overlap} for overlap in overlaps},
    "Both at agreement 0.8": from_08,
    "Agreement 0.8, attendance 33%": from_08 | {"attendance": 1 / 3},
    **{f"Both at percentile {level:g}": {"percentile": level} for level in percentiles},
    "Both at the US settings": options["US"],
    "Both at Brazil's settings": options["BR"],
}


def stability(analyses):
    return transitions({year: each.polarized for year, each in analyses.items()})


changes = {
    code: {"Baseline": stability(baseline[code])}
    | rerun(stability, windows[code], options[code], alternatives)
    for code in NAMES
}

# %% tags=["hide-input"]
measures = {"persistence": "Persistence", "nmi": "NMI", "ami": "Adjusted for chance"}
means = pd.DataFrame(
    {"reading": name, "country": code, **changes[code][name][list(measures)].mean()}
    | {"undefined": changes[code][name]["nmi"].isna().sum()}
    for name, code in product(changes["BR"], NAMES)
)
meanings = {
    "reading": "The specification.",
    "persistence": "The mean, over pairs of years, of the share of polarized members who persist.",
    "nmi": "The mean normalised mutual information of two years' polarized communities.",
    "undefined": "The pairs of years without an NMI, which its mean leaves out.",
}
save(means, "robustness_stability", columns=COLUMNS | meanings)

# %% tags=["remove-input"]
headings = {"reading": "Specification", "country": "Country"}
named = means.replace({"country": NAMES}).rename(columns=headings | measures)
show(
    plots.contrast(means, measures, NAMES),
    caption="""**The stability of polarized communities under other choices (our figure).** Means
    over the steps from each year of the run to its next. The longer the line, the greater the
    contrast between the two.""",
    alt="For each specification, mean persistence and mutual information in Brazil and in the US.",
    numbers=named.drop(columns="undefined"),
)
if means["undefined"].any():
    gaps = named.loc[means["undefined"] > 0, [*headings.values(), "undefined"]]
    table(
        gaps.rename(columns={"undefined": "Pairs of years"}),
        caption="""**Where NMI is undefined**, because those who persisted share one community or
        nobody persisted. These pairs are not in its mean.""",
    )

# %% tags=["hide-input"]
if is_default():
    br, us = (
        means[means["country"] == code].set_index("reading")[list(measures)] for code in NAMES
    )
    lead, strict, loose = us - br, "Both at Brazil's settings", "Both at the US settings"
    reseeded = br.loc[["Faster Louvain", *(f"Seed {seed}" for seed in seeds[1:])], "nmi"]
    assert set(lead["nmi"].nsmallest(2).index) == {strict, "Both at percentile 90"}
    assert br.loc[loose, "nmi"] < br.loc["Baseline", "nmi"]
    assert lead["persistence"].idxmin() == "Agreement 0.8, attendance 33%"

# %% tags=["remove-input"]
if is_default():
    say(f"""
        **Persistence is lower in Brazil** under {(lead["persistence"] > 0).sum()} of the
        {len(lead)} specifications, by {100 * lead["persistence"].min():.0f} to
        {100 * lead["persistence"].max():.0f} points. The gap is smallest when the looser attendance
        rule is joined with edges from 0.8. The search for communities matters little:
        over {len(seeds)} seeds, Brazil's mean NMI stays between {reseeded.min():.2f} and
        {reseeded.max():.2f}.

        **The contrast in NMI depends on the percentile.** Give the House Brazil's settings, and its
        NMI falls from {us.loc["Baseline", "nmi"]:.2f} to {us.loc[strict, "nmi"]:.2f}, beside
        Brazil's {br.loc[strict, "nmi"]:.2f}: the groups among its closest tenth of pairs shift too.
        The converse fails, though. At the US settings Brazil's NMI is {br.loc[loose, "nmi"]:.2f},
        so a looser threshold finds no lasting camps there. The paper's contrast is thus one of
        broad camps. Among close allies, those who persist regroup about as much in either chamber.
    """)

# %% [markdown]
# ## Brazil under combined choices
#
# Last, we cross four choices for Brazil, again with the faster Louvain. Some of them depart from
# the paper's words. *Known obstruction* keeps only the roll calls whose obstructions we could
# restore, and *absence counts* treats absence as one more way to vote.

# %%
edges = {"90th percentile": {}, "from 0.8": from_08}
ballots = ["as cast", "known obstruction", "no obstruction", "absence counts"]
grid = {
    (f"{share:.0%}", votes, start, overlap): edges[start]
    | {"attendance": share, "ballots": votes, "overlap": overlap}
    for share in sorted({2 / 3, *attendances}, reverse=True)
    for votes, start, overlap in product(ballots, edges, OVERLAP_RANGES["BR"])
}


def miss(pairs):
    """The mean distance from the published persistence, over the pairs of years that have one."""
    keys = (("BR", *pair) for pair in zip(pairs["from"], pairs["to"], strict=True))
    published = pd.Series(map(PUBLISHED_PERSISTENCE.get, keys), dtype=float)
    return (pairs["persistence"] - published).abs().mean()


def summarise(analyses):
    pairs = stability(analyses)
    rows = pd.DataFrame(each.overview | {"threshold": each.threshold} for each in analyses.values())
    yearly_means = rows[["dropped", "threshold", "party_discipline"]].mean()
    return {"miss": miss(pairs), **yearly_means, **pairs[["persistence", "nmi"]].mean()}


tried = rerun(summarise, windows["BR"], options["BR"], grid)

# %% tags=["hide-input"]
crossed = ["attendance", "votes", "edges", "overlap"]
fits = pd.DataFrame.from_dict(tried, orient="index").reset_index(names=crossed)
meanings |= {
    "attendance": "The share of a year's roll calls on which a deputy must have voted.",
    "votes": "How obstruction and absence are counted.",
    "edges": "Where edges start: at a percentile, or at an agreement.",
    "miss": "The mean distance from the paper's persistence, where it gives one.",
    "dropped": "The mean yearly share of deputies whom the attendance rule removes.",
    "threshold": "The mean over years of the least agreement of an edge.",
    "party_discipline": "The mean over years of the parties' mean discipline.",
}
save(fits, "robustness_brazil", columns=COLUMNS | meanings)

# %% tags=["remove-input"]
panels = {
    "miss": ("Miss in\npersistence", [0]),
    "dropped": ("Share\ndropped", [0.19]),
    "threshold": ("Least\nagreement", [0.8]),
    "party_discipline": ("Party\ndiscipline", [0.85, 0.92]),
}
about = "the mean distance from the published persistence, over the pairs of years that have one"
if not is_default():
    panels = {"persistence": ("Persistence", [])} | {
        column: (label, []) for column, (label, _) in panels.items() if column != "miss"
    }
    about = "the mean persistence"
ranked = fits.sort_values(next(iter(panels)), key=lambda values: values.round(9), kind="stable")
show(
    plots.specification_curve(ranked, panels, crossed),
    caption=f"""**Brazil under each combination (our figure).** Columns are sorted by the top panel:
    {about}. The other panels are means over the years.""",
    alt="Four results for Brazil under each combination of four choices.",
    numbers=ranked[[*crossed, *panels]].rename(
        columns={name: name.capitalize() for name in crossed}
        | {column: label.replace("\n", " ") for column, (label, _) in panels.items()}
    ),
)

# %% tags=["hide-input"]
if is_default():
    best = ranked.iloc[0]
    rivals = (fits["miss"] <= best["miss"] + 0.02).sum() - 1
    dropped = fits.groupby(["attendance", "votes"])["dropped"].first()
    near = ((fits["dropped"] - 0.19).abs() <= 0.05) & ((fits["threshold"] - 0.8).abs() <= 0.05)
    near &= fits["party_discipline"].between(0.85, 0.92)
    discipline = fits.groupby(fits["votes"] == "absence counts")["party_discipline"].mean()
    assert not near.any() and discipline[True] < 0.85 < 0.92 < discipline[False]
    assert (dropped - 0.19).abs().idxmin()[0] == "50%"

# %% tags=["remove-input"]
if is_default():
    say(f"""
        Our Brazilian numbers [differ from the paper's](communities.ipynb). Does any combination
        give them? The baseline misses the published persistence by
        {100 * miss(changes["BR"]["Baseline"]):.0f} points on average. The closest of the
        {len(fits)} misses by {100 * best["miss"]:.0f} (attendance: {best["attendance"]}; votes:
        {best["votes"]}; edges: {best["edges"]}; overlap: {best["overlap"]}). Another {rivals} come
        within two points of that, and the best of many tries owes something to luck.

        **Requiring half of the votes comes nearest to the share dropped.** That rule, which is not
        the paper's, drops {dropped["50%", "as cast"]:.0%} of deputies, or
        {dropped["50%", "known obstruction"]:.0%} on the roll calls with known obstructions. The
        paper reports 19%.

        **No combination gives everything.** None comes within five points of both the share dropped
        and the least agreement while keeping discipline in the published range of 85% to 92%.
        Discipline averages {discipline[False]:.0%} when absence is ignored and
        {discipline[True]:.0%} when it counts as a vote, and the paper lies between. The authors'
        download may have coded some absences or abstentions as votes, but without their file we
        cannot tell.
    """)

# %% [markdown]
# These specifications are the ones that occurred to us, and not a random sample of all that could
# be defended. A count of them describes them, and is not a probability.
#
# ## Try this
#
# How small a shift unseats the 113th?
#
# ```bash
# polarbook run robustness -p shifts '[-0.01, -0.005, 0.005, 0.01]'
# ```
#
# Find the percentile at which the House's communities start to shift:
#
# ```bash
# polarbook run robustness -p percentiles '[60, 65, 70, 75, 80, 85]'
# ```

# %% tags=["hide-input"]
finish()
