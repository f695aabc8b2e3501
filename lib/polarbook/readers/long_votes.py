"""Any legislature's votes in a long table, with a row per vote."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import short_list
from polarbook.readers.ballots import TWO_VOTES, UNKNOWN, Ballots
from polarbook.readers.tabular.table import key
from polarbook.readers.vote_columns import NAMES, Roles, determines
from polarbook.votes.roll_calls import ABSENT, LONG, RollCalls, TwoVotesError

# Periods in which roll calls may be numbered afresh, shortest first.
TERMS = ["session", "term", "congress", "legislature"]


def vote_column(roles: Roles, ballots: Ballots) -> str | None:
    """Return the column of votes, or None if the table is not a long one."""
    table, names = roles.table, next(iter(roles.candidates("vote")), [])
    if "vote" in roles.given:
        return names[0]
    known = {name: ballots.meanings(table.head(1000)[name]) for name in names}
    if names and roles.candidates("rollcall"):
        return table.only([name for name in names if (known[name] >= 0).any()] or names, "vote")
    names = [name for name in names if (known[name] >= 0).sum() > (known[name] == UNKNOWN).sum()]
    return table.only(names, "vote") if names else None


def read_long(roles: Roles, vote: str, ballots: Ballots) -> tuple[RollCalls, dict[str, Any]]:
    """Read the votes, and count how the rows were used."""
    table = roles.table
    rollcall = _ids(roles, "rollcall", most=len(table) - 1)
    member = _ids(roles, "member", most=len(table) - (len(rollcall.categories) > 1))
    codes, texts = table.codes([vote])
    choices, options = ballots.read(table, [vote], codes, texts)
    if vote in texts:
        raise table.error(f"the first row holds the vote {vote!r}. Add a header above it.")
    roles.used["vote"], roles.writes_na = vote, "NA" in texts

    def of_members(codes: np.ndarray, texts: pd.Index) -> bool:
        return len(texts) == 1 or not determines(rollcall.codes, codes)

    long = {
        "member": member,
        "vote": pd.Categorical.from_codes(choices[:, 0], pd.Index(options, "str"), validate=False),
        "party": roles.read("party", of_members),
        "name": None if _ids_are_names(roles) else roles.read("name", of_members),
        "date": (days := roles.dates()),
    }
    if days is not None and not determines(rollcall.codes, days.codes):
        rollcall = _prefixed(rollcall, _periods(roles, member, rollcall, days))
    for term in roles.extras([n for n in table.named(TERMS) if n not in roles.ignored]).values():
        if not determines(rollcall.codes, term.codes) and _recurs(member, rollcall, term):
            rollcall = _prefixed(rollcall, term)
    long["roll_call"] = rollcall
    _refuse_namesakes(roles, member)
    long |= roles.extras(_roll_call_columns(roles, rollcall))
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


def _ids(roles: Roles, role: str, most: int) -> pd.Categorical:
    """Read the ids of members or roll calls. Over `most` of them would only number the rows."""
    if (column := roles.read(role, lambda _, ids: len(ids) <= most)) is None:
        numbering = [name for tier in roles.candidates(role) for name in tier]
        cause = f"{short_list(numbering)} only numbers the rows" if numbering else "none fits"
        raise roles.table.error(
            f"of the columns {short_list(roles.table.columns, 12)}, {cause}. Name the one that "
            f"holds the {'members' if role == 'member' else 'roll calls'} with `{role}`."
        )
    return column


def _refuse_namesakes(roles: Roles, member: pd.Categorical) -> None:
    """Refuse to go by names if an unused column tells apart some members who share one."""
    name, count = roles.used["member"], len(member.categories)
    if "member" in roles.given or key(name) in NAMES["member"][0]:
        return
    for other in pd.Index(roles.unused()).difference(roles.ignored):
        codes, ids = roles.table.codes([other])
        is_finer = count < len(ids) < min(2 * count + 1, len(roles.table))
        if is_finer and determines(codes[:, 0], member.codes):
            roles.table.only([name, other], "member")


def _ids_are_names(roles: Roles) -> bool:
    return roles.candidates("name")[:1] == [[roles.used["member"]]]


def _periods(
    roles: Roles, member: pd.Categorical, rollcall: pd.Categorical, days: pd.Categorical
) -> pd.Categorical:
    """Return the years within which roll calls are numbered, or else the days.

    A roll call that runs past midnight has two dates too, but no member who votes on both.
    """
    if "date" not in roles.given and determines(member.codes, days.codes):
        raise roles.table.error(
            f"column {roles.used['date']!r} has one date for each member, not for each roll call. "
            "Name the column of the votes' dates with `date`, or this one in `ignore`."
        )
    year_of_day, years = pd.factorize(days.categories.year)
    in_years = pd.Categorical.from_codes(year_of_day[days.codes], years)
    yearly = _prefixed(rollcall, in_years)
    daily = not determines(yearly.codes, days.codes) and _recurs(member, yearly, days)
    return days if daily else in_years


def _recurs(member: pd.Categorical, rollcall: pd.Categorical, period: pd.Categorical) -> bool:
    """Whether a member votes under one id in two periods."""
    pairs = rollcall.codes.astype(int) * len(member.categories) + member.codes
    return not determines(pd.factorize(pairs)[0], period.codes)


def _prefixed(rollcall: pd.Categorical, period: pd.Categorical) -> pd.Categorical:
    """Put the period before each id, if ids recur from one period to the next."""
    if determines(rollcall.codes, period.codes):
        return rollcall
    ids, periods = rollcall.categories, period.categories.astype("str").insert(0, "")
    codes, kept = pd.factorize(
        (period.codes.astype(int) + 1) * len(ids) + rollcall.codes, sort=True
    )
    return pd.Categorical.from_codes(codes, periods[kept // len(ids)] + "/" + ids[kept % len(ids)])


def _roll_call_columns(roles: Roles, rollcall: pd.Categorical) -> list[str]:
    """List the unused columns that may describe the roll calls, judging by one of them."""
    names = [name for name in roles.unused() if name not in (*LONG, *roles.ignored)]
    first = roles.table.where(rollcall.codes == rollcall.codes[0]) if names else roles.table
    return [name for name in names if len(first.codes([name])[1]) == 1]
