# %% [markdown]
# # Your own legislature
#
# Which camps vote together in the chamber that you study, how firm are they, and how far apart?
# This page is a report that answers from any table of roll calls:
#
# ```bash
# polarbook run your_legislature -p votes votes.csv --out report
# ```
#
# It writes `report/your_legislature.html`, and each member's community as CSV. You will see the
# method of Ferreira, Matos and Almeida (2018) for each year, and then our bridge to the distance δ.
# The [manual](../book/your_data.md) lists the file formats. Where a message names an option, use
# the parameter of that name: for `--absent A,B`, `-p absent '[A, B]'`.

# %% tags=["parameters"]
from typing import Literal

# A table of votes, or a file from Voteview, pscl or the Câmara. By default, the 106th US Senate.
votes: str | None = None
# A table of members and their parties, if the votes do not hold them.
members: str | None = None
# A table of roll calls and their dates, if the votes do not hold them.
rollcalls: str | None = None
# The column of members, if it does not go by a usual name.
member: str | None = None
# The column of roll calls, likewise.
rollcall: str | None = None
# The column of votes in a table with a row per vote, likewise.
vote: str | None = None
# The column of parties, likewise.
party: str | None = None
# The column of dates or years, likewise.
date: str | None = None
# All that counts as a vote. By default: yes, no, abstain and obstruction, in their usual spellings.
options: list[str | int] = []
# Further words or codes for not voting.
absent: list[str | int] = []
# What the file leaves open, such as {day_first: true} or {chamber: Senate}.
layout: dict[
    Literal["day_first", "chamber", "congress", "separator", "encoding", "sheet"], str | bool | int
] = {}
# The share of a year's roll calls on which a member must have voted.
attendance: float = 2 / 3
# The least agreement of an edge.
min_similarity: float = 0.8
# Take the least agreement from this percentile (0 to 100) of each year's pairs instead.
percentile: float | None = None
# The least neighbourhood overlap of a strong tie. By default, it is chosen for each year.
overlap: float | None = None
# How many bootstrap draws give the interval for δ. At 0 there is none.
draws: int = 20
# The seed of the Louvain method and of the bootstrap.
seed: int = 0

# %% tags=["hide-input"]
from pathlib import Path

from polarbook.compendium.page import plain, save, say, show, table
from polarbook.datasets import examples
from polarbook.layout import positions
from polarbook.plots import communities as plots
from polarbook.plots.beyond import timelines
from polarbook.plots.flows import alluvial
from polarbook.plots.parties import community_colours
from polarbook.plots.your_data import party_positions
from polarbook.readers.votes import read_votes
from polarbook.summaries import legislature as summaries
from polarbook.summaries.reading import describe
from polarbook.votes.agreement import agreement, pair_values
from polarbook.votes.change import flows
from polarbook.votes.pipeline import analyse
from polarbook.votes.positions import vote_positions
from polarbook.votes.timeline import delta_timeline
from polarbook.votes.windows import UNDATED, by_year

votes = votes or examples.senate()
SHARES = dict.fromkeys(["Share dropped", "Party discipline", "Discipline"], ".1%")
COUNTS = dict.fromkeys(["Roll calls", "Edges"], ",")


def title(window):
    return "All roll calls" if window == UNDATED else str(window)


# %% [markdown]
# ## What was read
#
# The roll calls are split by calendar year. Without dates they form a single window.

# %%
roll_calls, report = read_votes(
    votes,
    members=members,
    rollcalls=rollcalls,
    member=member,
    rollcall=rollcall,
    vote=vote,
    party=party,
    date=date,
    options=options,
    absent=absent,
    **layout,
)
windows = by_year(roll_calls)

# %% tags=["remove-input"]
size = f"{len(roll_calls.members):,} members and {len(roll_calls.motions):,} roll calls"
say(f"From {plain(Path(votes).name)} we have {size}.")
say("\n".join(f"- {plain(line)}" for line in describe(report)))

# %% [markdown] tags=["defaults-only"]
# This example is the 106th US Senate (1999–2000), as compiled by Poole and Rosenthal. Its file has
# a row for each senator, a column for each roll call, and no dates.

# %% [markdown]
# ## Who votes with whom
#
# Each window goes through the paper's steps. The chapters on [communities](communities.ipynb) and
# [strong ties](strong_ties.ipynb) take them one at a time.
#
# 1. Keep the members who **attend**.
# 2. Join two members if their **agreement**, the share of their common roll calls on which they
#    voted alike, reaches a threshold.
# 3. Find that network's **ideological communities**, without looking at party labels.
# 4. Keep the **strong ties**, between members who share enough of their neighbours, and search
#    again for the **polarized communities**.

# %%
analyses = {
    window: analyse(
        held,
        attendance=attendance,
        min_similarity=min_similarity,
        percentile=percentile,
        overlap=overlap,
        seed=seed,
    )
    for window, held in windows.items()
}

# %% tags=["hide-input"]
results = summaries.tables(analyses)
save(results["windows"], "your_legislature")
save(results["assignments"], "your_legislature_assignments")
shown = summaries.in_words(results)
table(
    shown["Votes"],
    caption="""**The votes, as in Table 1 of Ferreira et al.** *Members* are those who attend.
    Party discipline is how often members vote with their party's majority.""",
    formats=SHARES | COUNTS,
)
pairs = {
    window: (pair_values(agreement(found.ideological.roll_calls)), found.threshold)
    for window, found in analyses.items()
}
show(
    plots.agreement_distributions({"": pairs}),
    caption="""**Agreement, as in Fig. 1 of Ferreira et al.** A steep stretch means many pairs, and
    a flat one is a gap between allies and opponents. Pairs from the dot upwards become edges. If
    the dot is far from any gap, try another threshold.""",
    alt="The cumulative distribution of agreement over pairs of members, with the threshold.",
)
for caution in summaries.cautions(results["windows"]):
    say(f"**Caution.** {plain(caution)}")

# %% [markdown]
# ## The communities
#
# *Modularity* says how much more weight lies inside the communities than chance would put there.
# Two equal camps with no tie between them score 0.5. A community's *discipline* is how often its
# members vote with its majority: where that matches the parties' own, the parties inside it add
# little.

# %% tags=["hide-input"]
ideological = {window: found.ideological for window, found in analyses.items()}
polarized = {window: found.polarized for window, found in analyses.items()}
panels = {
    f"{title(window)}: {name}": (
        kind[window],
        positions(kind[window].network),
        community_colours(kind)[window],
    )
    for window in dict.fromkeys([min(windows), max(windows)])
    for name, kind in {"all ties": ideological, "strong ties": polarized}.items()
}
show(
    plots.community_networks(panels),
    caption="""**Ideological (left) and polarized (right) communities.** Each dot is a member. A
    community is named after its main parties, with its size in brackets. The distance between
    unconnected groups means nothing.""",
    alt="Networks of members who vote alike, coloured by community.",
)
table(
    shown["Ideological communities"],
    caption="""**Ideological communities, as in Table 2 of Ferreira et al.** *Nodes* are the
    members who have an edge at this threshold of agreement.""",
    formats=SHARES | COUNTS,
)
table(
    shown["Polarized communities"],
    caption="""**Polarized communities, as in Table 3 of Ferreira et al.** *Overlap* is the share
    of their neighbours that the two ends of a strong tie must have in common.""",
    formats=SHARES | COUNTS,
)
if roll_calls.parties:
    show(
        plots.party_make_up(ideological),
        caption="**The parties in each ideological community (our figure).** A box is a community.",
        alt="Stacked bars of the parties in each community, a row for each window.",
    )

# %% tags=["remove-input", "defaults-only"]
(senate,) = results["windows"].itertuples()
make_up = ideological[UNDATED].make_up
own = make_up.groupby("community")["members"].max().sum()
say(f"""
    The method finds {senate.communities} communities, with a modularity of
    {senate.modularity:.2f}. It never saw a party label, yet {own} of the {senate.nodes} senators
    in the network are in their own party's community.
""")

# %% [markdown]
# ## Change over time
#
# *Persistence* is the share of one window's polarized members who are still polarized in the next.
# Among those, the normalised mutual information (NMI) is 1 if the communities are the same. The
# adjusted one (AMI) also puts chance at 0. The [chapter on change](temporal.ipynb) has more.

# %% tags=["hide-input"]
if len(windows) > 1:
    save(results["transitions"], "your_legislature_transitions")
    table(
        shown["Change in the polarized communities"],
        caption="**Change from window to window, as in Table 4 of Ferreira et al.**",
        formats={"Persistence": ".1%", "Newcomers": ".1%"},
    )
    latest = dict(list(polarized.items())[-13:])
    show(
        alluvial(latest, flows(latest)),
        caption=f"""**Flows between polarized communities, {min(latest)} to {max(latest)}, as in
        Fig. 3 of Ferreira et al.** An election between two windows itself lowers persistence.""",
        alt="Ribbons of members passing between the communities of consecutive windows.",
    )
else:
    say(
        "These votes form one window, so there is no change to measure. That takes two dated years."
    )

# %% [markdown]
# ## How far apart?
#
# Modularity stops rising once the camps have separated, while δ goes on. But δ needs an opinion for
# each member. Our extension, derived in [beyond the papers](beyond.ipynb), takes it from the votes:
# each member's position is their place along the line that best explains them, and every pair is
# joined by its agreement, with no threshold.
#
# Positions and ties then come from the same votes. So this δ describes the voting, and is no test
# of anything. It can be compared between years and chambers, but not with δ in
# [the House chapter](house.ipynb). Its 95% interval comes from redrawing the sitting days, or the
# roll calls where there are no dates, and takes at least ten of them. This δ falls when
# near-unanimous votes are added, so a change of agenda alone can move it.

# %%
timeline = delta_timeline(windows, attendance, draws, seed)

# %% tags=["hide-input"]
save(timeline, "your_legislature_delta")
measured = timeline[timeline["obstacle"] == ""]
for row in timeline.drop(measured.index).itertuples():
    say(f"{title(row.window)}: not measured, for {row.obstacle}.")
if len(measured):
    headings = {"window": "Window", "delta": "δ", "delta_low": "From", "delta_high": "To"}
    headings |= {"null_ratio": "Null ratio", "explained": "Explained", "reliability": "Reliability"}
    table(
        measured.filter(list(headings)).rename(columns=headings),
        caption="""**Polarization from the votes alone (our extension).** The null ratio is δ over
        its value for shuffled positions. *Explained* is the share of the variation in votes that
        one line captures: where it is low, the chamber divides in several ways, and δ sees only
        the main one. *Reliability* correlates the positions from alternate sitting days, or from
        alternate roll calls where there are no dates.""",
        formats={"Explained": ".0%"},
    )
    last = measured["window"].iloc[-1]
    show(
        party_positions(vote_positions(ideological[last].roll_calls)[0], ideological[last]),
        caption=f"""**{title(last)}: each member's position (our extension).** Two members who
        differed on every vote would stand at −1 and 1. Which side is which means nothing.""",
        alt="Dots for members along a line from minus one to one, with a row for each party.",
    )
if len(measured) > 1:
    show(
        timelines({"": measured.merge(results["windows"][["window", "modularity"]])}),
        caption="**δ over time, beside the modularity of the ideological communities (ours).**",
        alt="Lines of delta, its ratio to chance and modularity by year.",
    )

# %% [markdown]
# ## Try this
#
# Ask for closer agreement in the Senate. Do its parties break into wings?
#
# ```bash
# polarbook run your_legislature -p min_similarity 0.9
# ```
#
# Use a House from Voteview, with `H118_members.csv` and `H118_rollcalls.csv` beside the votes:
#
# ```bash
# polarbook run your_legislature -p votes H118_votes.csv -p percentile 55
# ```
#
# Use a table of your own, in which abstaining should not count as a vote:
#
# ```bash
# polarbook run your_legislature -p votes stimmen.xlsx -p absent '[abstain]' \
#     -p rollcall Abstimmung -p vote Stimme -p party Fraktion
# ```
