"""The files that go with some votes: one about the members, and one about the roll calls."""

import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.tabular.formats import READERS
from polarbook.readers.tabular.sources import kind
from polarbook.readers.tabular.table import Table, key
from polarbook.readers.tabular.values import counts_rows, loosely
from polarbook.readers.vote_columns import NAMES, Columns, Roles, as_frame, usual
from polarbook.votes.roll_calls import LONG, RollCalls

A_DATE = r"\d{1,4}[-/. ]\w{1,9}[-/. ]\d{2,4}"


def beside(path: Path, part: str, option: str) -> tuple[str, Path | None]:
    """Return the standard name of a companion to some votes, and that table if it is there."""
    stem = path.name.split(".")[0]
    name, renamed = re.subn("votes|votacoesvotos|votos", part, stem, count=1, flags=re.IGNORECASE)
    name = name if renamed else f"{stem}_{part}"
    named = [
        file for file in path.parent.iterdir() if file.name.split(".")[0].lower() == name.lower()
    ]
    files = sorted(file for file in named if kind(file) in (".csv", ".tsv", *READERS))
    if len(files) > 1:
        raise InputError(
            f"{short_list([file.name for file in files])} could each go with {path.name}. "
            f"Name one with `{option}`."
        )
    return name, next(iter(files), None)


class Companions:
    """Joins companions to roll calls by id, and notes the columns `used`, theirs and the votes'."""

    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self.used: dict[str, str] = {}
        self.joins: list[dict[str, Any]] = []

    def fills(self, table: Table | None, role: str) -> bool:
        """Whether a companion has a column for a role, which then overrides that of the votes."""
        given = self.columns.given().get(role)
        names = usual(role) if given is None else [key(str(given))]
        return table is not None and (str(given).isdecimal() or bool(table.named(names)))

    def members(self, found: RollCalls, table: Table | None) -> RollCalls:
        """Take names and parties from a table of members."""
        if table is None:
            return found
        roles = Roles(table, Columns(party=self.columns.party), self._lacking(table, "party"))
        parties = [name for tier in roles.candidates("party") for name in tier]
        roles.writes_na = "NA" in table.codes(table.columns.drop(parties))[1]
        about = {role: roles.read(role) for role in ("name", "party")}
        advice = "Someone who changed party needs a column of parties in the votes themselves."
        joined = self._joined(roles, "member", found.members.index, about, advice).astype("str")
        if not parties and not found.parties and (unused := roles.unused()):
            raise table.error(
                f"none of {short_list(unused, 12)} is known to hold parties. Name the column that "
                "does, here or in the votes, with `party`. If none does, keep only ids and names."
            )
        ours = found.members["name"]
        if "name" in joined and roles.used["name"] != roles.used["member"]:
            plain, theirs = loosely(ours), loosely(joined["name"])
            if (plain.isin(theirs) & (plain != theirs)).mean() > 0.5:
                raise table.error(
                    f"column {roles.used['member']!r} gives these ids to other people than the "
                    "votes do. Name a column that both files share with `member`."
                )
            found = replace(found, members=found.members.assign(name=joined["name"].fillna(ours)))
        if not parties:
            return found
        members = found.members.assign(party=joined["party"])
        seated = RollCalls.from_matrix(found.votes, found.options, members, found.motions)
        return replace(seated, only_years=found.only_years)

    def rollcalls(self, found: RollCalls, table: Table | None) -> RollCalls:
        """Take dates and all else from a table of roll calls."""
        if table is None:
            return found
        given = self.columns
        columns = Columns(date=given.date, day_first=given.day_first, year_first=given.year_first)
        roles = Roles(table, columns, self._lacking(table, "date"))
        days = roles.dates()
        if days is not None:
            found = replace(found, only_years=roles.only_years)
        elif found.motions["date"].isna().all() and table.head(1).iloc[0].str.match(A_DATE).any():
            table.require(columns.date, option="date")
        about = {"date": days} | roles.extras([n for n in roles.unused() if n not in LONG])
        advice = "Give each roll call an id of its own, in both files."
        joined = self._joined(roles, "rollcall", found.motions.index, about, advice)
        joined = joined.drop(columns=roles.used["rollcall"], errors="ignore")
        return replace(found, motions=found.motions.assign(**joined))

    def check(self) -> None:
        """Refuse a column of parties or dates that was named, but is in no table."""
        for role, option in ("party", "members"), ("date", "rollcalls"):
            if (name := self.columns.given().get(role)) is not None and role not in self.used:
                raise InputError(
                    f"No column is named {name!r}. Give a table that has it with `{option}`."
                )

    def report(self, found: RollCalls) -> dict[str, Any]:
        """Say which columns were used, and how the parties were read."""
        partyless = int(found.members["party"].isna().sum()) if found.parties else 0
        parties = {"members_without_party": partyless, "party_named_na": "NA" in found.parties}
        return {"columns": self.used, "joins": self.joins, **parties}

    def _lacking(self, table: Table, role: str) -> list[str]:
        return [] if self.fills(table, role) else [role]

    def _joined(
        self,
        roles: Roles,
        role: str,
        ids: pd.Index,
        about: dict[str, pd.Categorical | None],
        advice: str,
    ) -> pd.DataFrame:
        """Return a row of `about` for each id. Rows with one id must agree in party and date."""
        table = roles.table
        column, position = match(table, role, self.used.get(role, role), ids)
        by_id = (
            as_frame(about)
            .reindex(range(len(table)))[position >= 0]
            .groupby(position[position >= 0])
        )
        varies = by_id.nunique(dropna=False) > 1
        for name in varies.columns.intersection(["party", "date"]):
            repeats = np.isin(position, varies.index[varies[name]])
            table.refuse(table.column(column)[repeats], f"repeats with another {name}", advice)
        self.used |= {found: name for found, name in roles.used.items() if found != "name"}
        roles.used[role] = column
        unmatched = int((position < 0).sum())
        self.joins.append(
            {"table": table.source, "column": column, "rows_without_votes": unmatched}
        )
        return by_id.first().loc[:, ~varies.any()].set_axis(ids)


def match(table: Table, role: str, id_column: str, ids: pd.Index) -> tuple[str, np.ndarray]:
    """Find the one column that holds the ids, and each row's position among them, or -1."""
    spelling = loosely if loosely(ids.astype("str")).is_unique else pd.Index
    wanted = spelling(ids.astype("str"))
    named = map(table.named, [[key(id_column)], *NAMES[role], ["id"]])
    others = (n for n in table.columns if not counts_rows(table.column(n)))
    for tier in *named, others:
        places = {name: wanted.get_indexer(spelling(table.column(name))) for name in tier}
        share = {name: len(np.unique(at[at >= 0])) / len(ids) for name, at in places.items()}
        if rivals := [name for name in places if 0 < share[name] >= max(share.values()) / 2]:
            name, *rest = rivals
            if any((places[name] != places[other]).any() for other in rest):
                raise table.error(
                    f"the columns {short_list(rivals)} could each hold the ids of the votes. "
                    f"Rename the right one to {id_column!r}."
                )
            if len(lacking := ids.delete(places[name][places[name] >= 0])):
                raise table.error(
                    f"column {name!r} lacks {short_list(lacking)}, which the votes have. Add them, "
                    "or check that the files belong together."
                )
            return name, places[name]
    raise table.error(
        f"no column holds ids like {short_list(ids, 3)}, other than as row numbers. Add one "
        f"named {id_column!r}."
    )
