"""Any legislature's votes in a long table, with a row per vote."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import short_list
from polarbook.readers.ballots import TWO_VOTES, UNKNOWN, Ballots
from polarbook.readers.vote_columns import Roles, determines
from polarbook.votes.roll_calls import ABSENT, LONG, RollCalls, TwoVotesError


def vote_column(roles: Roles, ballots: Ballots) -> str | None:
    """Return the column of votes, or None if the table is not a long one."""
    table, names = roles.table, next(iter(roles.candidates("vote")), [])
    if "vote" in roles.given:
        return names[0]
    known = {name: ballots.meanings(table.head(1000)[name]) for name in names} if names else {}
    if names and roles.candidates("rollcall"):
        return table.only([name for name in names if (known[name] >= 0).any()] or names, "vote")
    names = [name for name in names if (known[name] >= 0).sum() > (known[name] == UNKNOWN).sum()]
    return table.only(names, "vote") if names else None


def read_long(roles: Roles, vote: str, ballots: Ballots) -> tuple[RollCalls, dict[str, Any]]:
    """Read the votes, and count how the rows were used."""
    table = roles.table
    rollcall = roles.read("rollcall", lambda _, ids: len(ids) < len(table))
    rollcall = _required(roles, "rollcall", rollcall)
    single = len(rollcall.categories) == 1
    member = roles.read("member", lambda _, ids: single or len(ids) < len(table))
    member = _required(roles, "member", member)
    codes, texts = table.codes([vote])
    choices, options = ballots.read(table, [vote], codes, texts)
    roles.used["vote"], roles.writes_na = vote, "NA" in texts

    def of_members(codes: np.ndarray, texts: pd.Index) -> bool:
        return len(texts) == 1 or not determines(rollcall.codes, codes)

    long = {
        "member": member,
        "roll_call": rollcall,
        "vote": pd.Categorical.from_codes(choices[:, 0], pd.Index(options, "str"), validate=False),
        "party": roles.read("party", of_members),
        "name": member if _names_itself(roles) else roles.read("name", of_members),
        "date": (days := roles.dates()),
    }
    if days is not None and not determines(rollcall.codes, days.codes):
        long["roll_call"] = _told_apart(roles, member, rollcall, days)
    long |= roles.further(_constant_at_first(roles, long["roll_call"]))
    frame = pd.DataFrame({name: c for name, c in long.items() if c is not None}, copy=False)
    try:
        found = RollCalls.from_long(frame, options)
    except TwoVotesError as error:
        table.refuse(
            table.column(roles.used["member"]).iloc[error.rows],
            TWO_VOTES,
            "If these are namesakes, name a column of ids with `member`. If they are two roll "
            "calls, name a column that tells them apart with `rollcall`. Else correct one row.",
        )
    cast = int((choices != ABSENT).sum())
    counts = {"rows": len(table), "absent_rows": len(table) - cast}
    counts["repeated_rows"] = cast - int(found.present.sum())
    report = {"format": "long table", "unused_columns": roles.unused(), **counts}
    return replace(found, only_years=roles.only_years), report


def _required(roles: Roles, role: str, column: pd.Categorical | None) -> pd.Categorical:
    if column is None:
        numbering = [name for tier in roles.candidates(role) for name in tier]
        cause = f"{short_list(numbering)} only numbers the rows" if numbering else "none fits"
        raise roles.table.error(
            f"of the columns {short_list(roles.table.columns, 12)}, {cause}. Name the one that "
            f"holds the {'members' if role == 'member' else 'roll calls'} with `{role}`."
        )
    return column


def _names_itself(roles: Roles) -> bool:
    return roles.candidates("name")[:1] == [[roles.used["member"]]]


def _told_apart(
    roles: Roles, member: pd.Categorical, rollcall: pd.Categorical, days: pd.Categorical
) -> pd.Categorical:
    """Where one id has several dates, tell roll calls that are numbered afresh from a late vote."""
    if "date" not in roles.given and determines(member.codes, days.codes):
        raise roles.table.error(
            f"column {roles.used['date']!r} has one date for each member, not for each roll call. "
            "Name the column of the votes' dates with `date`, or this one in `ignore`."
        )
    ids, people = rollcall.codes.astype(np.int64), len(member.categories)
    for form in "%Y/", "%Y-%m-%d/":
        period_of_day, periods = pd.factorize(days.categories.strftime(form))
        period = period_of_day[days.codes]
        codes, kept = pd.factorize(period * len(rollcall.categories) + ids, sort=True)
        if determines(codes, days.codes) or determines(
            pd.factorize(codes * people + member.codes)[0], days.codes
        ):
            break
    if determines(ids, period):
        return rollcall
    first, second = np.divmod(kept, len(rollcall.categories))
    return pd.Categorical.from_codes(codes, periods[first] + rollcall.categories[second])


def _constant_at_first(roles: Roles, rollcall: pd.Categorical) -> list[str]:
    """List the unused columns that may describe the roll calls, judging by one of them."""
    names = [name for name in roles.unused() if name not in (*LONG, *roles.ignored)]
    first = roles.table.where(rollcall.codes == rollcall.codes[0]) if names else roles.table
    return [name for name in names if len(first.codes([name])[1]) == 1]
