# ---
# jupyter:
#   polarbook:
#     data: [us-house, brazil]
# ---

# %% [markdown]
# # How much depends on the choices?
#
# Between a table of votes and a headline lie many small decisions: what to divide by, where to
# cut, whom to drop. Each can be defended, and so can its alternatives. A finding deserves trust
# if it survives them.
#
# This chapter is our own, and is in neither paper. It reruns both papers' analyses of roll calls
# under many *specifications*, or sets of choices, and shows every outcome. It asks:
#
# - Is the 113th House still the most polarized, and has polarization still risen since the 98th,
#   as Hohmann, Devriendt and Coscia (2023) find?
# - Are Brazil's communities still less stable than the American ones, as Ferreira, Matos and
#   Almeida (2018) find?
# - Does some reading of their method give the numbers that they publish for Brazil?

# %% tags=["parameters"]
# The Houses to measure. The paper has the 81st to the 116th, and the pinned data the 117th too.
congresses: list[int] = list(range(81, 117))
# Amounts added to each House's own threshold. The paper's rule, with nothing added, always runs.
shifts: list[float] = [-0.05, -0.02, 0.02, 0.05]
# Thresholds that are tried as one fixed value for every House.
fixed_thresholds: list[float] = [0.6]
# The years of the communities, at least two, from 2003 to 2017.
years: list[int] = list(range(2003, 2018))
# Attendance rules to try beside the paper's two thirds.
attendances: list[float] = [1 / 2, 1 / 3]
# Percentiles of agreement to try in both countries at once.
percentiles: list[float] = [55, 75, 90]
# Overlap thresholds to try in both countries at once.
overlaps: list[float] = [0.1, 0.4, 0.55]
# Seeds of the Louvain method. The first is used wherever the seed is not the choice in question.
seeds: list[int] = [0, 1, 2, 3]

# %% tags=["hide-input"]
from dataclasses import replace
from itertools import product

import pandas as pd

from polarbook.compendium.page import save, say, show, table
from polarbook.datasets.legislatures import (
    NAMES,
    OVERLAP_RANGES,
    PERCENTILES,
    PUBLISHED_PERSISTENCE,
    yearly,
)
from polarbook.datasets.us_house import house
from polarbook.errors import InputError
from polarbook.plots import robustness as plots
from polarbook.sweeps import sweep
from polarbook.votes.specifications import Reading, delta_specifications, stability_under

if not (congresses and seeds and len(set(years)) > 1):
    raise InputError("Name at least one of `congresses`, one of `seeds` and two `years`.")
if not all(abs(shift) < 1 for shift in shifts) or not all(0 <= t < 1 for t in fixed_thresholds):
    raise InputError("`shifts` must lie between -1 and 1, and `fixed_thresholds` from 0 up to 1.")
congresses, shifts = sorted(set(congresses)), sorted({0, *shifts})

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

# %%
cases = [(house(congress), shifts, fixed_thresholds) for congress in congresses]
outcomes = sweep(delta_specifications, cases)

# %% tags=["hide-input"]
choices = ["agreement", "threshold", "edges", "scores"]
deltas = pd.concat(outcomes, keys=congresses, names=["congress", "specification"]).reset_index()
save(deltas, "robustness")
deltas["relative"] = deltas["delta"] / deltas.groupby("specification")["delta"].transform("max")
show(
    plots.delta_grid(deltas, choices),
    caption="""**Fig. 8 of Hohmann et al. under other choices (our figure).** Each column is a
    whole timeline, read upwards, and the squares below it give its choices. Darker is more
    polarized. An orange mark stands where δ is undefined, and the peak is the largest of the
    rest.""",
    alt="A heat map of relative polarization by congress and specification, with peaks marked.",
)

# %% tags=["hide-input"]
peaks = deltas[deltas["relative"] == 1].set_index("specification")["congress"]
broken = deltas[deltas["obstacle"].isin(["disconnected", "no edges", "no threshold"])]
unscored = deltas[deltas["obstacle"] == "missing score"]
counts = {
    "Is the peak": peaks.value_counts(),
    "Has no connected network": broken["congress"].value_counts(),
    "Has a member without a score": unscored["congress"].value_counts(),
}
counts = pd.DataFrame(counts).fillna(0).astype(int).sort_index()
total = deltas["specification"].nunique()
table(
    counts.reset_index(names="Congress"),
    caption=f"**Peaks and obstacles (our table).** Counts out of {total} specifications.",
)

# %% tags=["remove-input", "defaults-only"]
series = deltas.pivot(index="congress", columns="specification", values="delta")
growth = series.loc[107:116].median() / series.loc[:97].median()
since = series.loc[98:]
trend = since.corrwith(since.index.to_series(), method="spearman")
own = deltas.query("agreement == 'largest count' and threshold == 'rule'")["specification"].unique()
say(f"""
    **The rise holds.** In all {total} specifications, δ tends upwards from the 98th House on, with
    a rank correlation with time of {trend.min():.2f} to {trend.max():.2f}. The median of the last
    ten Houses is {growth.min():.1f} to {growth.max():.1f} times that of the Houses before the 98th.

    **The peak is fragile.** The 113th comes first in {(peaks == 113).sum()} specifications and the
    114th in {(peaks == 114).sum()}. Weights and scores make no difference to the winner: with the
    paper's divisor and threshold, the 113th leads in {(peaks[own] == 113).sum()} of {len(own)}.
    What matters is which few pairs across the aisle make the cut.

    A disconnected House is not a mild case. No path joins its camps, so the distance between them
    is infinite, and the peak marked in such a column is only the highest finite value. The
    votes support "polarization was highest around the 113th to the 115th House" better than they
    support any one of them, and the 108th is often not far behind.
""")

# %% [markdown]
# ## Is Brazil less stable under every reading?
#
# The baseline is the method of [the temporal chapter](temporal.ipynb), with two short cuts for
# speed: a faster implementation of Louvain, and an overlap threshold at the low end of each
# country's range. We undo each short cut in turn, and then change one choice at a time.
#
# The paper gives each country its own percentile and overlap threshold. That matters for a
# comparison, so several readings hold both countries to the same ones.

# %%
baseline = {
    code: Reading(PERCENTILES[code], (OVERLAP_RANGES[code][0],) * 2, seed=seeds[0])
    for code in NAMES
}


def both(**change):
    return {code: replace(reading, **change) for code, reading in baseline.items()}


readings = {
    "Baseline": baseline,
    "Reference Louvain": both(engine="python-louvain"),
    "Overlap by our rule": {
        code: replace(baseline[code], overlap=tuple(OVERLAP_RANGES[code])) for code in NAMES
    },
    "Leiden method": both(engine="leiden"),
    **{f"Seed {seed}": both(seed=seed) for seed in seeds[1:]},
    **{f"Attendance {share:.0%}": both(attendance=share) for share in attendances},
    "Obstruction as absence": both(ballots="no obstruction"),
    "Absence as a vote": both(ballots="absence counts"),
    **{f"Both at overlap {o:g}": both(overlap=(o, o)) for o in overlaps},
    "Both at agreement 0.8": both(min_similarity=0.8),
    **{f"Both at percentile {p:g}": both(percentile=p) for p in percentiles},
    "Both at the US settings": dict.fromkeys(NAMES, baseline["US"]),
    "Both at Brazil's settings": dict.fromkeys(NAMES, baseline["BR"]),
}
windows = {code: yearly(code, years) for code in NAMES}
runs = list(product(readings, NAMES))
changes = sweep(stability_under, [(readings[r][code], windows[code]) for r, code in runs])

# %% tags=["hide-input"]
measures = {"persistence": "Persistence", "nmi": "NMI", "ami": "Adjusted for chance"}
changes = pd.concat(changes, keys=runs, names=["reading", "country", "pair"])[list(measures)]
means = changes.groupby(["reading", "country"], sort=False).mean()
undefined = changes["nmi"].isna().groupby(["reading", "country"], sort=False).sum()
save(means.assign(undefined=undefined).reset_index(), "robustness_stability")
show(
    plots.contrast(means.reset_index(), measures, NAMES),
    caption="""**Table 4 of Ferreira et al. under other choices (our figure).** Means over all
    pairs of years. The longer the line, the greater the contrast between the countries.""",
    alt="For each reading, mean persistence and mutual information in Brazil and in the US.",
)
if undefined.any():
    gaps = undefined[undefined > 0].reset_index().replace({"country": NAMES})
    table(
        gaps.set_axis(["Reading", "Country", "Pairs of years"], axis=1),
        caption="""**Where NMI is undefined**, because those who persisted share one community or
        nobody persisted. These pairs are not in its mean.""",
    )

# %% tags=["remove-input", "defaults-only"]
br, us = (means.xs(code, level="country") for code in NAMES)
lead, strict = us - br, "Both at Brazil's settings"
reseeded = br.loc[["Baseline", *(f"Seed {seed}" for seed in seeds[1:])], "nmi"]
say(f"""
    **Persistence is lower in Brazil** under {(lead["persistence"] > 0).sum()} of the {len(lead)}
    readings, by {100 * lead["persistence"].min():.0f} to {100 * lead["persistence"].max():.0f}
    points. The search for communities matters little: over {len(seeds)} seeds, Brazil's mean NMI
    stays between {reseeded.min():.2f} and {reseeded.max():.2f}.

    **The contrast in NMI depends on the percentile.** Give the House Brazil's settings, and its
    NMI falls from {us.loc["Baseline", "nmi"]:.2f} to {us.loc[strict, "nmi"]:.2f}, beside Brazil's
    {br.loc[strict, "nmi"]:.2f}. Keeping only the closest tenth of pairs cuts the American parties
    into smaller groups, and those shift as well. The converse fails, though. At the US settings
    Brazil's NMI is {br.loc["Both at the US settings", "nmi"]:.2f}, so a looser cut finds no pair
    of lasting camps there. The paper's conclusion stands for the broad camps, while part of its
    contrast comes from looking at the two chambers at different magnifications.
""")

# %% [markdown]
# ## Which reading comes closest for Brazil?
#
# Our Brazilian numbers [differ from the paper's](communities.ipynb). It reports that the
# attendance rule drops 19% of deputies, that edges start at an agreement of about 0.8, and that
# party discipline is 85% to 92%; ten values of persistence also survive. We cross four choices to
# see whether any combination gives all of these.
#
# *Known obstruction* keeps only the roll calls whose obstructions we could restore.

# %%
options = {
    "attendance": sorted({2 / 3, *attendances}, reverse=True),
    "ballots": ["as cast", "known obstruction", "no obstruction", "absence counts"],
    "min_similarity": [None, 0.8],
    "overlap": [(end, end) for end in OVERLAP_RANGES["BR"]],
}
grid = [
    replace(baseline["BR"], **dict(zip(options, combination, strict=True)))
    for combination in product(*options.values())
]
tried = sweep(stability_under, [(reading, windows["BR"]) for reading in grid])

# %% tags=["hide-input"]
rows = []
for reading, pairs in zip(grid, tried, strict=True):
    keys = (("BR", *pair) for pair in zip(pairs["from"], pairs["to"], strict=True))
    published = pd.Series(map(PUBLISHED_PERSISTENCE.get, keys), dtype=float)
    rows.append(
        {
            "attendance": f"{reading.attendance:.0%}",
            "votes": reading.ballots,
            "edges": "from 0.8" if reading.min_similarity else "90th percentile",
            "overlap": reading.overlap[0],
            "miss": (pairs["persistence"] - published).abs().mean(),
            **pairs[["dropped", "threshold", "party_discipline", "persistence", "nmi"]].mean(),
        }
    )
fits = pd.DataFrame(rows)
save(fits, "robustness_brazil")
ranked = fits.sort_values("miss", key=lambda miss: miss.round(9), kind="stable")
targets = {
    "miss": ("Miss in\npersistence", [0]),
    "dropped": ("Share\ndropped", [0.19]),
    "threshold": ("Least\nagreement", [0.8]),
    "party_discipline": ("Party\ndiscipline", [0.85, 0.92]),
}
show(
    plots.specification_curve(ranked, targets, ["attendance", "votes", "edges", "overlap"]),
    caption="""**Brazil under each combination, against the published values (our figure).**
    Columns are sorted by the top panel: the mean distance from the published persistence, over
    the pairs of years that have one. The other panels are means over the years.""",
    alt="Four results for Brazil under each specification, beside the published values.",
)

# %% tags=["remove-input", "defaults-only"]
best, written = ranked.iloc[0], fits.iloc[0]
dropped = fits.groupby(["attendance", "votes"])["dropped"].first()
near = ((fits["dropped"] - 0.19).abs() <= 0.05) & ((fits["threshold"] - 0.8).abs() <= 0.05)
near &= fits["party_discipline"].between(0.85, 0.92)
discipline = fits.groupby(fits["votes"] == "absence counts")["party_discipline"].mean()
say(f"""
    The baseline misses the published persistence by {100 * written["miss"]:.0f} points
    on average. The closest of the {len(fits)} readings misses by {100 * best["miss"]:.0f}
    (attendance: {best["attendance"]}; votes: {best["votes"]}; edges: {best["edges"]}; overlap:
    {best["overlap"]}). Several others do about as well, and the best of many tries owes something
    to luck.

    **Attendance may be read differently.** Asking for half of the votes drops
    {dropped["50%", "as cast"]:.0%} of deputies, or {dropped["50%", "known obstruction"]:.0%} on the
    roll calls with known obstructions, much nearer the paper's 19%. Our gaps in obstruction are
    not the main cause: on the complete roll calls, the rule as written still drops
    {dropped["67%", "known obstruction"]:.0%}.

    **No reading gives everything.** {near.sum() or "None"} of them comes within five points of
    both the share dropped and the least agreement while keeping discipline in the published
    range. Discipline averages {discipline[False]:.0%} when absence is ignored and
    {discipline[True]:.0%} when it counts as a vote, and the paper lies between. The authors'
    download may have coded some absences or abstentions as votes, but without their file we
    cannot tell.
""")

# %% [markdown]
# These specifications are the ones that occurred to us, and not a random sample of all that could
# be defended. A count of them is a description, and no kind of probability.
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
