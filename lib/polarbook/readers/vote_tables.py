"""Any legislature's votes, in a long table (a row per vote) or a wide one (a row per member)."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from polarbook.errors import short_list
from polarbook.readers.ballots import CLASH, Ballots
from polarbook.readers.table import Table, key
from polarbook.readers.values import dates, is_missing, loosely
from polarbook.votes.roll_calls import RollCalls

MOST_CELLS = 200_000_000
WHO = [
    "member",
    "legislator",
    "deputy",
    "deputado",
    "mp",
    "mep",
    "senator",
    "representative",
    "person",
    "voter",
]
WHAT = ["rollcall", "votacao", "division", "motion"]
NAMES = {
    "member": [*(f"{who}id" for who in WHO), "icpsr", *WHO, "id", "name", "nome", "country"],
    "rollcall": [*(f"{what}id" for what in WHAT), "idvotacao", "voteid", "rcid", *WHAT]
    + ["rollnumber", "rollcallnumber", "roll", "bill", "billid"],
    "vote": ["vote", "voto", "votecast", "castcode", "position", "choice", "option", "ballot"],
    "party": ["party", "partido", "deputadosiglapartido", "partycode", "partyname", "group"],
    "date": ["date", "votedate", "data", "fecha", "datum", "datetime", "timestamp", "year"],
    "name": ["name", "nome", "bioname", *(f"{who}name" for who in WHO), "deputadonome", *WHO],
}
KNOWN = [name for names in NAMES.values() for name in names]
NO_PARTY = ["spart", "sempartido", "noparty"]


@dataclass(frozen=True)
class Columns:
    """The columns that a user named. Those left as None go by their usual names."""

    member: str | None = None
    rollcall: str | None = None
    vote: str | None = None
    party: str | None = None
    date: str | None = None
    name: str | None = None

    def find(self, table: Table, role: str) -> str | None:
        return table.find(getattr(self, role), NAMES[role])

    def require(self, table: Table, role: str) -> str:
        return table.require(getattr(self, role), NAMES[role], f"Name one with --{role}.")


def read_vote_table(
    table: Table,
    columns: Columns,
    ballots: Ballots,
    members: Table | None = None,
    rollcalls: Table | None = None,
    day_first: bool | None = None,
) -> tuple[RollCalls, dict[str, Any]]:
    """Read votes, with parties and dates from the same table or from two further ones."""
    rows, shape, described = table, "long table", ["party", "name", "date"]
    if columns.find(table, "vote"):
        member, rollcall, vote = (columns.require(table, r) for r in ("member", "rollcall", "vote"))
        if table.cells[member].is_unique and table.cells[rollcall].nunique() > 1:
            raise table.error(f"column {member!r} numbers rows, not members. Use --member.")
        used = [columns.find(table, role) for role in NAMES]
        unused = [name for name in table.cells if name not in used]
    else:
        shape, member, rollcall, vote = "wide table", "member", "roll call", "vote"
        table, described, unused = _lengthened(table, columns, ballots)
    votes, options = ballots.read(table, vote)
    long = pd.DataFrame(
        {"member": table.filled(member), "roll_call": table.filled(rollcall), "vote": votes}
    )
    long[["member", "roll_call"]] = long[["member", "roll_call"]].apply(_one_spelling)

    for role in ("party", "name", "date"):
        of, file = ("rollcall", rollcalls) if role == "date" else ("member", members)
        if file is not None:
            ids = long["roll_call" if role == "date" else "member"]
            long[role] = _looked_up(file, ids, of, role, columns, day_first)
        elif role in described and (name := columns.find(rows, role)):
            long[role] = _described(rows, name, role, day_first)
        elif getattr(columns, role):
            raise table.error(f"this wide table has no place for a {role}. Use --{of}s FILE.")

    long = long.reset_index(drop=True)
    years = long["date"].dt.year if "date" in long else pd.Series(0, long.index)
    if years.groupby(long["roll_call"]).nunique().max() > 1:
        # Many chambers number their roll calls afresh each year.
        long["roll_call"] = years.astype(str) + "/" + long["roll_call"]
    size = long["member"].nunique(), long["roll_call"].nunique()
    if size[0] * size[1] > MOST_CELLS:
        raise table.error(
            f"{size[0]:,} members by {size[1]:,} roll calls is past the limit of {MOST_CELLS:,} "
            "cells. Check --member and --rollcall, or split the votes."
        )
    cast = long[long["vote"].notna()]
    clash = cast["vote"] != cast.groupby(["member", "roll_call"])["vote"].transform("first")
    table.refuse(
        table.cells[member].iloc[cast.index[clash]],
        CLASH,
        "Keep one row of each. If these are namesakes, name a column of ids with --member.",
    )
    found = RollCalls.from_long(long, options)
    held = found.present.any(axis=0)
    report = {"format": shape, "unused_columns": unused, "empty_rollcalls": int((~held).sum())}
    return found.with_motions(held), report


def _lengthened(
    table: Table, columns: Columns, ballots: Ballots
) -> tuple[Table, list[str], list[str]]:
    """Return a wide table's votes one to a row, the roles that its rows describe, and the rest."""
    member, rollcall = (columns.find(table, role) for role in ("member", "rollcall"))
    by_member = not rollcall or (member is not None and key(member) != "id")
    roles = ["party", "name"] if by_member else ["date"]
    label = (member if by_member else rollcall) or table.cells.columns[0]
    table.refuse(
        (ids := table.filled(label))[ids.duplicated()],
        "repeats, so this is no table with a row for each",
        "If it has a row per vote, name its columns with --member, --rollcall and --vote. If "
        "there are namesakes, name a column of ids with --member.",
    )
    known = [
        label,
        *table.named(KNOWN),
        *table.named(map(key, filter(None, vars(columns).values()))),
    ]
    rest = table.cells.drop(columns=known)
    understood = rest.isin(list(ballots.meanings(rest.stack()))) & rest.ne("")
    mostly = understood.sum() >= rest.ne("").sum().clip(lower=1) / 2
    # Whatever is named like the votes, or stands among them, is a roll call however odd its cells.
    stems = rest.columns.str.replace(r"\d+", "0", regex=True)
    mostly |= stems.isin(stems[mostly])
    votes = rest.loc[:, mostly.cummax() & mostly[::-1].cummax()] if mostly.mean() > 0.5 else rest
    if votes.empty:
        raise table.error(
            f"no column holds votes among {short_list(table.cells.columns)}. Use --vote."
        )
    across, down = ("roll call", "member") if by_member else ("member", "roll call")
    long = votes.stack().rename_axis([ids.index.name, across]).reset_index(across, name="vote")
    unused = rest.columns.drop(votes.columns).tolist()
    return Table(table.source, long.assign(**{down: ids})), roles, unused


def _looked_up(
    table: Table, ids: pd.Series, of: str, role: str, columns: Columns, day_first: bool | None
) -> Any:
    """Take each vote's party, name or date from a table of members or of roll calls."""
    name = columns.find(table, role) if role == "name" else columns.require(table, role)
    if name is None:
        return None
    wanted = loosely(ids)
    usual = table.named([key(getattr(columns, of) or ""), *NAMES[of], "id"]) or table.cells.columns
    label = max(usual, key=lambda name: loosely(table.cells[name]).isin(wanted.unique()).sum())
    listed = pd.DataFrame({"id": loosely(table.cells[label])})
    listed = listed.assign(value=_described(table, name, role, day_first)).drop_duplicates()
    table.refuse(
        table.cells[label].loc[listed.index[listed["id"].duplicated()]],
        f"repeats with another {role}",
        "Keep one row for each.",
    )
    if len(lacking := ids[~wanted.isin(listed["id"])].unique()):
        raise table.error(
            f"column {label!r} lacks {short_list(lacking)}, which the votes have. Add them."
        )
    return wanted.map(listed.set_index("id")["value"])


def _described(table: Table, name: str, role: str, day_first: bool | None) -> pd.Series:
    if role == "date":
        return dates(table, name, day_first)
    texts = _one_spelling(table.cells[name])
    none = [text for text in texts.unique() if key(text) in NO_PARTY]
    return texts.mask(is_missing(texts) | texts.isin(none))


def _one_spelling(texts: pd.Series) -> pd.Series:
    """Write names that differ only by retyping in their commonest way."""
    spellings = texts.value_counts().index.to_series()
    common = spellings.groupby(loosely(spellings)).transform("first")
    return texts if common.equals(spellings) else texts.map(common)
