# %% [markdown]
# # Your own legislature
#
# Which blocs vote together in this chamber, who stands outside them, and how far apart are they?

# %% tags=["hide-input"]
from pathlib import Path
from typing import Optional

import pandas as pd

from polarbook import read_votes, voting_communities
from polarbook.analyses.legislature_files import network_files
from polarbook.analyses.legislature_results import TABLES
from polarbook.compendium.page import (
    attach,
    begin,
    finish,
    is_default,
    options_of,
    plain,
    save,
    say,
    show,
    table,
)
from polarbook.datasets import examples
from polarbook.plots import legislature as plots
from polarbook.plots.communities import agreement_distributions, party_make_up
from polarbook.plots.flows import bloc_flows
from polarbook.votes import pair_values
from polarbook.wording import legislature as words
from polarbook.wording.legislature_columns import COLUMNS
from polarbook.wording.vote_files import describe

# %% tags=["parameters"]
votes: Optional[str] = None  # A file of votes. By default, the 106th US Senate.

# The options of polarbook.voting_communities:
# fmt: off
by: str = "year"  # The windows: year, half, quarter, all, or a column of the roll calls.
years: Optional[list[int]] = None  # The first and the last calendar year to keep.
min_rollcalls: Optional[int] = None  # The fewest roll calls in a window: 10, or 2 if no window has 10.
attendance: float = 0.6666666666666666  # The share of a window's roll calls on which a member must vote.
min_similarity: Optional[float] = None  # The least agreement of an edge: 0.8 unless percentile is given.
percentile: Optional[float] = None  # Take the least agreement from this percentile (0-100) of each window.
overlap: Optional[float] = None  # The least neighbourhood overlap of a strong tie; else chosen by window.
overlap_range: list[float] = [0.1, 0.55]  # The range in which the overlap is chosen.
engine: str = "scikit-network"  # The Louvain search: scikit-network, or the slower python-louvain.
draws: int = 100  # The resamples behind the interval for delta: at least 100, or 0 for none.
resample: str = "auto"  # What the interval redraws: each day, each rollcall, or auto.
seed: int = 0  # Fixes every random choice.
# fmt: on

# The options of polarbook.read_votes:
# fmt: off
members: Optional[str] = None  # A table of the members' parties and names.
rollcalls: Optional[str] = None  # A table of the roll calls' dates, sessions and so on.
member: Optional[str] = None  # The column of the members' ids.
rollcall: Optional[str] = None  # The column of the roll calls' ids.
vote: Optional[str] = None  # The column of votes, in a table with a row per vote.
party: Optional[str] = None  # The column of parties, in the votes or the table of members.
date: Optional[str] = None  # The column of dates or years, in the votes or the table of roll calls.
ignore: Optional[list[str]] = None  # Columns of the votes to leave unread.
options: list[str] = []  # All that counts as a vote, as the file writes it.
absent: list[str] = []  # Further words for not voting, as the file writes them.
day_first: Optional[bool] = None  # Whether 01/02/2024 is in February.
year_first: bool = False  # Whether 24-01-02 is in 2024.
chamber: Optional[str] = None  # House or Senate, if Voteview's file has both.
congress: Optional[int] = None  # The congress, if Voteview's file has several.
separator: Optional[str] = None  # The character between the columns of the votes.
encoding: Optional[str] = None  # The text encoding of the votes.
sheet: Optional[str] = None  # The sheet of the workbook.
members_sheet: Optional[str] = None  # The sheet that holds the members.
rollcalls_sheet: Optional[str] = None  # The sheet that holds the roll calls.
# fmt: on

out: str = "runs"  # The folder for the tables, figures and networks.

# %% tags=["hide-input"]
begin("your_legislature")

# %%
source = votes or examples.senate()
found = voting_communities(source, **options_of(read_votes, voting_communities))

# %% tags=["remove-input"]
first, *rest = map(plain, words.answer(found))
say(f"**{first}** {' '.join(rest)}")
if cautions := words.cautions(found):
    say("\n".join(f"- {plain(caution.replace('`', ''))}" for caution in cautions))

# %% tags=["remove-input"]
if is_default():
    placed = found.assignments.query("status == 'in a bloc'")
    say(f"""
        This example is the 106th US Senate (1999–2000), as compiled by Poole and Rosenthal. The
        method sees no party label, yet {(placed["party"] == placed["bloc_name"]).sum()} of the
        {len(placed)} senators in a bloc are in their own party's.
    """)

# %% [markdown]
# ## The blocs
#
# Two members are joined if their *agreement*, the share of their common roll calls on which they
# voted alike, reaches a threshold. A tie is *strong* if its ends share enough of their neighbours.
# The communities among the strong ties are the blocs, except for fragments of a few members.

# %% tags=["hide-input"]
labels = list(found.analyses)
if several := len(labels) > 1:
    show(
        bloc_flows(found),
        caption="""**The blocs over time.** A bar is a bloc, and a ribbon the members who pass from
        one to the next. A bloc keeps its colour while most of it stays together.""",
        numbers=words.headed(found.blocs[["window", "bloc_name", "members"]]),
        alt="Bars for the blocs of each window, joined by ribbons of the members who moved.",
        name="your_legislature_flows",
    )
if len(lives := words.blocs(found)):
    ranked = "The longest-lived come first, with their latest name and their mean size."
    table(
        lives.head(20),
        caption=f"""**The blocs**{words.first_of(20, lives)}. Each is named after its main parties,
        or else its most central members. {ranked if several else ""}""",
    )
if len(events := words.events(found)):
    table(
        events[::-1].head(20),
        caption=f"**Births, splits, merges and ends, latest first**{words.first_of(20, events)}.",
    )
show(
    plots.bloc_networks(found, [labels[0], labels[-1]]),
    caption="""**All ties (left) and strong ties (right), coloured by bloc.** Each dot is a member
    who has an edge. The distance between unconnected groups means nothing.""",
    alt="Networks of members who vote alike, coloured by bloc.",
    name="your_legislature_networks",
)

# %% [markdown]
# ## Who is in no bloc
#
# A member who agrees closely with nobody has no edge, and so no community. These can be the most
# telling members of a chamber.

# %% tags=["hide-input"]
if len(outsiders := words.outsiders(found)):
    latest = "*Windows* counts how often, and the later columns describe the last time."
    table(
        outsiders.head(20),
        caption=f"""**Members who attended but are in no bloc**{words.first_of(20, outsiders)}.
        Each has the bloc that they agreed with most, and their mean agreement with its members.
        {latest if several else ""}""",
    )
else:
    say("Every member who attended enough is in a bloc.")
if len(missing := found.left_out.query("status == 'absent'")["name"].value_counts()):
    say(f"Left out of a window for missing too many votes: {plain(words.listing(missing.index))}.")

# %% [markdown]
# ## How far apart?
#
# *Modularity* says how much more weight lies inside the communities than their degrees would put
# there. It stops rising once the camps have separated, while δ goes on. For δ, each member is
# placed on the line that best explains the votes, and every pair is joined by its agreement. This
# is [our extension](vote_timeline.ipynb). It describes the voting and tests nothing, it falls when
# near-unanimous votes are added, and it is not on the scale of [the House chapter](house.ipynb).

# %% tags=["hide-input"]
measured = found.delta.query("obstacle == ''")
if len(measured) > 1:
    show(
        plots.timelines({"": words.over_time(found)}, words.unit(found)),
        caption="""**δ over time, and the modularity of the communities among all ties.** The next
        table holds the values. Any pale bar is a 95% interval.""",
        alt="Lines of delta and of modularity by window, the latter beside that of shuffled votes.",
        name="your_legislature_delta",
    )
table(
    words.summary(found).rename(columns={"Delta": "δ"}),
    caption=f"""**The main numbers.** {words.intervals(found)} *Shuffled* is the modularity when
    each roll call's votes are dealt at random, on a network with as many edges.""",
)
if len(measured):
    last = measured.iloc[-1]
    places = found.assignments[found.assignments["window"] == last["window"]]
    places = places[["name", "position", "party", "bloc_name"]].dropna(axis=1, how="all")
    show(
        plots.member_positions(found, last["window"]),
        caption=f"""**Each member's position: {plain(words.title(found, last["window"]))}.** The
        line holds {last["explained"]:.0%} of the variation in the votes. Two members who differed
        on every vote would stand at −1 and 1. Which side is which means nothing.""",
        alt="Dots for members along a line from minus one to one, in rows by party or bloc.",
        numbers=words.headed(places.sort_values("position", kind="stable")),
        formats={"Position": "z.2f"},
        name="your_legislature_positions",
    )

# %% [markdown]
# ## The method, step by step
#
# These figures and tables follow Ferreira, Matos and Almeida (2018). The chapters on
# [communities](communities.ipynb), [strong ties](strong_ties.ipynb) and [change](temporal.ipynb)
# explain them.

# %% tags=["hide-input"]
pairs = {k: (pair_values(each.similarity), each.threshold) for k, each in found.analyses.items()}
quartiles = pd.DataFrame(
    [
        (k, cut, *pd.Series(values).quantile([0.25, 0.5, 0.75]))
        for k, (values, cut) in pairs.items()
    ],
    columns=["Window", "Threshold", "Lower quartile", "Median", "Upper quartile"],
)
show(
    agreement_distributions({"": pairs}),
    caption="""**Agreement over pairs of members.** A steep stretch means many pairs, and a flat one
    is a gap between allies and opponents. Pairs from the dot upwards become edges. If the dot is
    far from any gap, try another threshold.""",
    alt="The cumulative distribution of agreement over pairs of members, with the threshold.",
    numbers=quartiles,
    name="your_legislature_agreement",
)
if found.windows["parties"].any():
    seats = [each.make_up.assign(window=k) for k, each in found.ideological.items()]
    show(
        party_make_up(found.ideological),
        caption="**The parties in each community among all ties.** A box is a community.",
        alt="Stacked bars of the parties in each community, a row for each window.",
        numbers=words.headed(pd.concat(seats)[["window", "community", "party", "members"]]),
        name="your_legislature_parties",
    )
CAPTIONS = [
    "*Members* are those who attend. Any party discipline is how often they vote with their party.",
    "These are found among all ties. Discipline is how often members vote with their community.",
    "These are found among the ties whose ends share at least the *overlap* of their neighbours.",
    """*Persistence* is the share of their members who are still in one in the next window. Among
    those, NMI is 1 if the communities are the same. AMI also puts chance at 0.""",
]
for (title, rows), caption in zip(words.paper_tables(found).items(), CAPTIONS, strict=True):
    if len(rows):
        table(rows, caption=f"**{title}.** {caption}", formats=words.FORMATS)

# %% [markdown]
# ## What was read

# %% tags=["hide-input"]
say(
    "\n".join(
        f"- {plain(line)}" for line in [f"File: {Path(source).name}.", *describe(found.report)]
    )
)
save(found.windows, "your_legislature", COLUMNS)
for name in ["assignments", *TABLES]:
    if name != "windows" and len(rows := getattr(found, name)):
        save(rows, f"your_legislature_{name}", COLUMNS)
for name, parts in network_files(found).items():
    attach(f"your_legislature_{name}", b"".join(parts))

# %% [markdown]
# ## Try this
#
# This page is a report that can be made from any table of roll calls. The
# [manual](../book/legislatures.md) explains its options and the files that it saves.
#
# ```bash
# polarbook run your_legislature -p votes votes.csv --out report
# ```
#
# Ask for closer agreement in the example Senate. Do its parties break into wings?
#
# ```bash
# polarbook run your_legislature -p min_similarity 0.9
# ```
#
# Use a House from Voteview, with `H118_members.csv` and `H118_rollcalls.csv` beside the votes:
#
# ```bash
# polarbook run your_legislature -p votes H118_votes.csv -p percentile 55 -p by half
# ```

# %% tags=["hide-input"]
finish()
