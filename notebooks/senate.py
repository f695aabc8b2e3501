# ---
# jupyter:
#   polarbook:
#     data:
#     - us-house
#     - us-senate
# ---

# %% [markdown]
# # The same method on the Senate
#
# **This chapter is ours, and in neither paper.** Hohmann, Devriendt and Coscia (2023) measured
# [the House](house.ipynb) and left the Senate out, since senators never vote with representatives.
# But the Senate can be measured on its own. It has the same two parties and the same scores, and
# the method was not designed on it, which makes it a fair test.
#
# Does it tell the same story? And where it does not, is that the Senate or the method?

# %% tags=["hide-input"]
from typing import Literal

import numpy as np
import pandas as pd
from scipy.stats import spearmanr

from polarbook import InputError, polarization
from polarbook.analyses.congress import COLUMNS, Congress, congress_table
from polarbook.compendium.page import begin, finish, is_default, save, say, show, table
from polarbook.datasets import us_congress
from polarbook.datasets.us_house import first_year, ordinal
from polarbook.layout import positions
from polarbook.plots import house as plots
from polarbook.plots.networks import networks_over_histograms
from polarbook.progress import progress
from polarbook.votes.covoting import covote_shares, covoting_network, obstacle, party_threshold
from polarbook.votes.timeline import vote_delta
from polarbook.votes.windows import attending

Score = Literal["nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2"]

# %% tags=["parameters"]
congresses: list[int] = list(range(81, 120))  # From 81 to 119. The Houses end at the 117th.
opinion: Score = "nominate_dim1"  # Which of Voteview's scores stands for a member's opinion.
nudge: float = 0.01  # How far the threshold is moved either way, to show how much it matters.
out: str = "runs"  # The folder for the tables.

# %% tags=["hide-input"]
begin("senate")
if not congresses or not set(congresses) <= set(us_congress.PINNED["Senate"]):
    raise InputError("`congresses` must name one or more of the congresses from 81 to 119.")
if not 0 <= nudge < 1:
    raise InputError("`nudge` is a share: it must be at least 0 and below 1.")
numbers = sorted(set(congresses))

# %% [markdown]
# ## By the paper's rule
#
# The steps are those of [the House](house.ipynb), with nothing adjusted. We take them for each
# Senate, and for the House of the same congress where we have it.


# %%
def build(number, roll_calls):
    shares = covote_shares(roll_calls)
    cut = party_threshold(shares, roll_calls.members["party"])
    network = covoting_network(shares, cut)
    return Congress(first_year(number), roll_calls.members, shares, cut, network)


def delta(congress):
    network, scores = congress.network, congress.members[opinion]
    return np.nan if obstacle(network, scores) else polarization(network, scores)


votes = {
    (chamber, number): us_congress.roll_calls(chamber, number)
    for number in progress(numbers, "Reading votes")
    for chamber in ["Senate", "House"]
    if number in us_congress.PINNED[chamber]
}
built = {(chamber, number): build(number, votes[chamber, number]) for chamber, number in votes}
by_rule = pd.Series({key: delta(congress) for key, congress in built.items()})

senates = {number: built["Senate", number] for number in numbers}
results = congress_table(senates, by_rule["Senate"], opinion, nudge)

# %% tags=["hide-input"]
save(results, "senate", columns=COLUMNS)
senate = results.set_index("congress")
measured = senate["delta"].dropna()

# %% tags=["remove-input"]
if len(measured):
    show(
        plots.timeline(results),
        caption=f"""**Polarization of the Senate, by the rule of Hohmann et al.** (our figure), on
        the score `{opinion}`. The pale bars show the range of δ when the threshold is moved down
        and up by {nudge:g}, as far as δ is defined there. The values are in the last table.""",
        alt=f"""A chart of the Senate's polarization by congress. Its highest value is
        {measured.max():.2f}, in the {ordinal(measured.idxmax())}.""",
    )
if gaps := [f"the {ordinal(n)} ({why})" for n, why in senate["obstacle"].items() if why]:
    say(f"δ is not defined for {', '.join(gaps)}.")
if numbers[-1] > us_congress.LAST_IN_MEMBER_TABLE:
    say("""Scores after the 117th come from a later release of Voteview's, and our votes of the
    119th end on 20 November 2025.""")

# %% tags=["hide-input"]
if is_default():
    rise = 103
    early, late = measured.loc[: rise - 1], measured.loc[rise:]
    house_early, house_late = by_rule["House"].loc[: rise - 1], by_rule["House"].loc[rise:]

# %% tags=["remove-input"]
if is_default():
    assert late.median() > 2 * early.median() and measured.index[measured > 2][0] == rise
    assert house_early.max() < 2 < house_late.min()
    assert spearmanr(late.index, late)[0] < 0.1 < 0.5 < spearmanr(house_late.index, house_late)[0]
    say(f"""
    **The rise holds, as one step.** Up to the {ordinal(rise - 1)} Senate, δ stays between
    {early.min():.2f} and {early.max():.2f}. It first passes 2 in the {ordinal(rise)}, which met
    from {first_year(rise)}, and so does the House's. From then on its median is
    {late.median():.1f}, against {early.median():.1f} before. The House's medians are
    {house_late.median():.1f} and {house_early.median():.1f}. But while the House's δ goes on to
    higher values, the Senate's shows no further upward trend, and
    falls back to {late.min():.2f} in the {ordinal(late.idxmin())}.
    """)

# %% [markdown]
# ## Where the rule breaks down
#
# When two parties hardly overlap, δ depends on the few edges between them. With $m$ such edges it
# grows about as $1/\sqrt{m}$ ([the edge cases](edge_cases.ipynb) show why), and with none it is
# infinite. A chamber of 100 has about a twentieth as many pairs as one of 435, so it runs out of
# edges sooner.

# %% tags=["remove-input"]
fewest = senate.nsmallest(3, "cross_party_edges").sort_index()
drawings, titles = [], []
for row in fewest.itertuples():
    network, members = senates[row.Index].network, senates[row.Index].members
    drawings.append((network, positions(network), members.loc[network.nodes, opinion].to_numpy()))
    value = "undefined" if row.obstacle else f"= {row.delta:.2f}"
    titles.append(f"{ordinal(row.Index)}: δ {value}\n{row.cross_party_edges:,} across the aisle")
show(
    networks_over_histograms(drawings, titles, scale=f"Opinion ({opinion})", who="Senators"),
    caption="""**The Senates of this run with the fewest edges across the aisle** (our figure), each
    above its members' opinions. Their values are in the last table.""",
    alt=f"Drawings of co-voting networks above histograms of scores. {'; '.join(titles)}.",
)

# %% tags=["hide-input"]
if is_default():
    peak = measured.idxmax()
    ties = senates[peak].ties_across_aisle
    bridge = (
        senates[peak].members.loc[ties.index[ties > 0], "name"].str.split(",").str[0].str.title()
    )
    lowered = covoting_network(senates[peak].shares, senates[peak].threshold - nudge)
    delta_lowered = polarization(lowered, senates[peak].members[opinion])

    last = senates[119]
    piece = pd.Series(last.network.components(), last.network.nodes)
    left, right = piece.index[piece == 0], piece.index[piece == 1]
    closest_pair = last.shares.loc[left, right].max(axis=None)
    adjacency = last.network.adjacency.toarray()
    scores = last.members.loc[last.network.nodes, opinion].to_numpy()
    laplacian = np.diag(adjacency.sum(axis=1)) - adjacency
    unchecked = np.sqrt(scores @ np.linalg.pinv(laplacian, rtol=1e-10) @ scores)

# %% tags=["remove-input"]
if is_default():
    assert senate.loc[peak, "cross_party_edges"] == 1 and delta_lowered < 0.6 * measured[peak]
    assert piece.nunique() == 2 and senate.loc[119, "cross_party_edges"] == 0
    assert unchecked < measured.min()
    say(f"""
    **The peak rests on one edge.** The {ordinal(peak)} Senate scores {measured[peak]:.2f}, where
    the next highest scores {measured.nlargest(2).iloc[1]:.2f}. Its two sides are joined only by
    {" and ".join(bridge)}. Lower the threshold by {nudge:g}, and δ falls to {delta_lowered:.2f}. We
    would not call it the most polarized Senate on that evidence.

    **The 119th falls apart.** Its closest pair across the aisle has a share of {closest_pair:.3f},
    under the threshold of {last.threshold:.3f}. That leaves two pieces, of {len(left)} and
    {len(right)} senators. The formula, applied with a pseudo-inverse and no check, ignores the gap
    between them and returns {unchecked:.2f}: the most divided network would get the lowest score of
    all. This is why `polarization` refuses a disconnected graph.
    """)

# %% [markdown]
# ## With no threshold
#
# [Our variant](vote_timeline.ipynb) has no threshold to be sensitive to. It joins every pair of
# members who attend regularly, weighted by how often they agree, and takes their positions from the
# votes themselves. It does not grow with the size of a chamber. It has a scale of its own, and
# since positions and ties come from the same votes, it only describes those votes.

# %%
no_threshold = pd.Series({key: vote_delta(attending(cast)) for key, cast in votes.items()})

# %% tags=["hide-input"]
METHODS = {"delta": "By the paper's rule", "delta_no_threshold": "With no threshold"}
both = pd.DataFrame({"delta": by_rule, "delta_no_threshold": no_threshold})
both = both.rename_axis(["chamber", "congress"]).reset_index()
both.insert(2, "year", both["congress"].map(first_year))
meanings = {
    "chamber": "House or Senate.",
    "congress": COLUMNS["congress"],
    "year": COLUMNS["year"],
    "delta": "δ by the paper's rule. Empty where it is undefined.",
    "delta_no_threshold": "δ with every pair weighted by agreement, and positions from the votes.",
}
save(both, "senate_chambers", columns=meanings)
series = both.pivot(index="congress", columns="chamber", values=list(METHODS))

# %% tags=["remove-input"]
chambers = dict(list(both.groupby("chamber", sort=False)))
show(
    plots.two_chambers(chambers, METHODS),
    caption=f"""**The {" beside the ".join(chambers)}, measured two ways** (our figure). The panels
    have different scales.""",
    alt="Two charts of polarization by congress: by the paper's rule, and with no threshold.",
    numbers=series.set_axis(
        [f"{chamber}, {METHODS[m].lower()}" for m, chamber in series], axis=1
    ).reset_index(names="Congress"),
)

# %% [markdown]
# Two series that both rise will correlate whatever else they do. So we also correlate their ranks,
# which one extreme value cannot sway, and their changes from one congress to the next.


# %%
def agreement_of(method):
    pair = series[method].reindex(index=range(81, 120), columns=["Senate", "House"])
    return {
        "method": METHODS[method],
        "congresses": len(pair.dropna()),
        "levels": pair.corr(min_periods=5).iloc[0, 1],
        "ranks": pair.corr("spearman", min_periods=5).iloc[0, 1],
        "changes": pair.diff().corr(min_periods=5).iloc[0, 1],
    }


agreements = pd.DataFrame(map(agreement_of, METHODS))

# %% tags=["hide-input"]
meanings = {
    "method": "How δ is measured.",
    "congresses": "Congresses in which both chambers have a δ.",
    "levels": "The Pearson correlation of the Senate's δ with the House's. Empty for under five.",
    "ranks": "Their Spearman correlation.",
    "changes": "The Pearson correlation of their changes from one congress to the next.",
}
save(agreements, "senate_agreement", columns=meanings)

# %% tags=["remove-input"]
if agreements["levels"].notna().any():
    table(
        agreements[["method", "levels", "ranks", "changes", "congresses"]].rename(
            columns=str.title
        ),
        caption="**Do the chambers agree?** Correlations of the Senate's δ with the House's.",
    )
else:
    say("These correlations need at least five congresses in which both chambers have a δ.")

if is_default():
    rule, smooth = agreements.itertuples()
    senate_smooth, house_smooth = no_threshold["Senate"], no_threshold["House"]
    place = senate_smooth.rank(ascending=False).astype(int)
    assert smooth.levels > rule.levels + 0.2 and abs(smooth.ranks - rule.ranks) < 0.1
    assert max(rule.changes, smooth.changes) < 0.1
    assert senate_smooth.nlargest(3).index.sort_values().tolist() == [117, 118, 119]
    assert (
        senate_smooth.idxmax() == 119 and senate_smooth.loc[:117].idxmax() != house_smooth.idxmax()
    )
    say(f"""
    **The chambers agree on the trend, and not on single congresses.** With no threshold their
    levels correlate at {smooth.levels:.2f}, against {rule.levels:.2f} by the rule. By rank, the
    rule does as well ({rule.ranks:.2f} against {smooth.ranks:.2f}), so what the threshold spoils is
    the size of the high values. By neither method does a step up in one chamber go with a step up
    in the other: the changes correlate at {rule.changes:.2f} and {smooth.changes:.2f}.

    With no threshold, the {ordinal(peak)} is only the {ordinal(place[peak])} highest of
    {len(place)} Senates. The three highest are the last three, led by the unfinished 119th at
    {senate_smooth[119]:.2f}. Among the congresses that we have for both, the Senate is highest in
    the {ordinal(senate_smooth.loc[:117].idxmax())} and the House in the
    {ordinal(house_smooth.idxmax())}.

    So the paper's main finding, a long calm and then a rise, carries over to a chamber that it was
    not made for. A claim about which single congress was the most polarized does not.
    """)

# %% [markdown]
# Both measures depend on what comes to a vote. The Senate votes on nominations and the House does
# not, so a change in either may be a change of agenda as well as of minds.
#
# ## Senate by Senate

# %% tags=["remove-input"]
HEADINGS = {
    "congress": "Congress",
    "delta": "δ",
    "delta_low": "δ low",
    "delta_high": "δ high",
    "cross_party_edges": "Across the aisle",
    "edges": "Edges",
    "nodes": "Members",
    "threshold": "Threshold",
    "year": "From",
}
table(
    results.assign(congress=results["congress"].map(ordinal))[list(HEADINGS)].rename(
        columns=HEADINGS
    ),
    caption=f"""**Each Senate by the paper's rule.** Low and high are the range of δ when the
    threshold moves by ±{nudge:g}.""",
    formats={"Threshold": ".4f", "Edges": ","},
)

# %% [markdown]
# ## Try this
#
# Leave out the early years. Do the chambers agree once the long rise is gone?
#
# ```bash
# polarbook run senate -p congresses '[107, 108, 109, 110, 111, 112, 113, 114, 115, 116, 117]'
# ```
#
# The House's chapter takes the Senate too. Find the senators who join its two sides:
#
# ```bash
# polarbook run house -p chamber Senate -p congresses '[104, 106, 115]'
# ```

# %% tags=["hide-input"]
finish()
