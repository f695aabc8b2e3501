"""Any legislature's votes in a wide table, with a row per member or a row per roll call."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import short_list
from polarbook.readers.ballots import UNKNOWN, Ballots
from polarbook.readers.tabular.table import key
from polarbook.readers.vote_columns import NAMES, Roles, as_frame, usual
from polarbook.votes.roll_calls import ABSENT, LONG, RollCalls, check_size

ROLL_CALL_NAME = r"(?i)(r|rc|v|vote|roll.?call|roll|div|division|bill|motion)[ _.#-]*\d+"
# Such as "H.R. 12", or "r12b" for a repeated vote.
BILL_NAME = r"[A-Z][A-Z. ]{0,9}\d+|[A-Za-z]\d+[a-z]"
# Columns that may hold yes and no, or 0 and 1, without being votes.
ATTRIBUTES = (
    "female male woman gender sex state incumbent passed carried adopted approved result outcome"
)
IF_LONG = "If the table has a row per vote, name its columns with `member`, `rollcall` and `vote`."


def read_wide(roles: Roles, ballots: Ballots) -> tuple[RollCalls, dict[str, Any]]:
    """Read the votes, and say which columns hold none."""
    table, role = roles.table, _row_role(roles)
    labels = roles.read(role)
    days = roles.dates() if role == "rollcall" else None
    if labels is None and days is None:
        roles.given[role] = _unnamed_labels(roles, role, ballots)
        labels = roles.read(role)
    described = [*roles.used.values(), *roles.given.values(), *roles.ignored, table.row_numbers]
    rest = table.columns.difference(
        [*described, *table.named([*usual(*NAMES), *ATTRIBUTES.split()])], False
    )
    if rest.empty:
        raise table.error(f"no column holds votes among {short_list(table.columns)}. {IF_LONG}")
    check_size(*((len(table), len(rest)) if role == "member" else (len(rest), len(table))))
    codes, texts = table.codes(rest)
    run = _run_of_votes(roles, rest, ballots.meanings(texts)[codes], (texts != "")[codes])
    names = rest[run]
    votes, options = ballots.read(table, names, codes[:, run], texts)
    roles.writes_na = "NA" in texts
    if role == "member":
        rows = {"id": labels, "name": roles.read("name"), "party": roles.read("party")}
    else:
        others = [
            name for name in roles.unused() if name not in names and name not in (*LONG, "id")
        ]
        rows = {"id": pd.Categorical(table.rows) if labels is None else labels, "date": days}
        rows |= roles.extras(others)
    about = as_frame(rows)
    repeated = about.assign(**{"": [row.tobytes() for row in votes]}).duplicated().to_numpy()
    about, votes = about[~repeated], votes[~repeated]
    build = _by_member if role == "member" else _by_roll_call
    unused = [name for name in roles.unused() if name not in names]
    report = {"format": "wide table", "row_per": role, "unused_columns": unused, "rows": len(table)}
    return build(roles, about, votes, options, names), report | {
        "repeated_rows": int(repeated.sum())
    }


def _row_role(roles: Roles) -> str:
    """Tell whether the rows are members or roll calls, if only one of the two fits."""
    table, given = roles.table, roles.given.keys()
    if {"member", "rollcall"} <= given or {"member", "date"} <= given:
        raise table.error(
            "no column holds the votes. Name it with `vote`. If the table has a column per roll "
            "call, give their dates in a file with `rollcalls`."
        )
    if chosen := given & {"member", "rollcall"}:
        return chosen.pop()

    def named(*wanted: str) -> list[str]:
        return [name for name in table.named(usual(*wanted)) if name not in roles.ignored]

    numbered = table.columns[1:].str.fullmatch(ROLL_CALL_NAME).mean() > 0.5 or (
        table.columns[1:].str.isdigit().mean() > 0.5
        and not table.column(1).str.contains(r"\d").any()
    )
    if numbered and named("party") and not named("rollcall") and "date" not in given:
        return "member"
    members = (
        numbered or "party" in given or any(key(name) != "id" for name in named("member", "party"))
    )
    if members == bool(named("rollcall", "date") or ("date" in given and not members)):
        raise table.error(
            f"with the columns {short_list(table.columns, 8)}, a row could be a member or a roll "
            f"call. Name the column that labels the rows with `member` or `rollcall`. {IF_LONG}"
        )
    if members and "date" in given:
        raise table.error("a row per member has no place for dates. Give them with `rollcalls`.")
    return "member" if members else "rollcall"


def _unnamed_labels(roles: Roles, role: str, ballots: Ballots) -> str:
    """Return the leading column that tells the rows apart. Row numbers are the last resort."""
    table = roles.table
    taken = [*roles.given.values(), *roles.ignored, *table.named(usual("party"))]
    first, *rest = table.columns.difference(taken, sort=False)[:2].tolist() or table.columns[:1]
    if first == table.row_numbers and rest and UNKNOWN in ballots.meanings(table.column(rest[0])):
        first = rest[0] if table.column(rest[0]).is_unique else first
    if not table.column(first).is_unique:
        raise table.error(
            f"column {first!r} does not tell the rows apart. Name one that does with `{role}`. "
            + IF_LONG
        )
    return first


def _run_of_votes(roles: Roles, names: pd.Index, meanings: np.ndarray, filled: np.ndarray) -> slice:
    """Find the columns of votes, which stand side by side."""
    understood = (filled & (meanings != UNKNOWN)).sum(axis=0)
    likely = 2 * understood >= np.maximum(filled.sum(axis=0), 1)
    # Whatever is named like the votes, or stands among them, is one of them however odd its cells.
    stems = names.str.replace(r"\d+", "0", regex=True)
    likely |= stems.isin(stems[likely])
    series = likely & stems.duplicated(keep=False)
    if not (likely.mean() > 0.5 or series.any()):
        return slice(None)
    run = _span(likely)
    if roles.columns.ignore is None and 2 * series.sum() >= likely.sum():
        apart = likely & (meanings >= 0).any(axis=0) & ~names.str.fullmatch(BILL_NAME)
        apart[_span(series)] = False
        if apart.any():
            raise roles.table.error(
                f"the columns {short_list(names[apart], 12)} look like votes, but are not named "
                f"like {names[series][0]!r} and the rest. If they hold no votes, pass "
                f"`ignore={names[apart][:12].tolist()}`. If they all do, pass `ignore=[]`."
            )
    return run


def _span(marked: np.ndarray) -> slice:
    return slice(marked.argmax(), len(marked) - marked[::-1].argmax())


def _by_member(
    roles: Roles, about: pd.DataFrame, votes: np.ndarray, options: tuple[str, ...], names: pd.Index
) -> RollCalls:
    """Join the rows of someone who has one for each party, and no vote in two of them."""
    ids = about["id"]
    members = about.reindex(columns=["name", "party"]).astype("str").fillna({"name": ids})
    again = ids.duplicated(keep=False).to_numpy()
    for _, rows in members.assign(row=range(len(ids)))[again].groupby(ids):
        if (
            rows["party"].nunique(dropna=False) == 1
            or (votes[rows["row"]] != ABSENT).sum(axis=0).max() > 1
        ):
            _refuse_repeats(roles, "member", rows.index[1:], "If these are namesakes")
    motions = pd.DataFrame({"date": pd.NaT}, names)
    found = RollCalls.from_matrix(votes, options, members.assign(person=ids), motions)
    return found.by_person()


def _by_roll_call(
    roles: Roles, about: pd.DataFrame, votes: np.ndarray, options: tuple[str, ...], names: pd.Index
) -> RollCalls:
    if "date" not in about:
        about = about.assign(date=pd.NaT)
    elif not about["id"].is_unique:
        about = about.assign(id=about["date"].dt.strftime("%Y-%m-%d/") + about["id"])
    _refuse_repeats(
        roles,
        "rollcall",
        about.index[about["id"].duplicated()],
        "If these are different roll calls",
    )
    members = pd.DataFrame({"name": names, "party": np.nan}, names)
    found = RollCalls.from_matrix(
        votes.T, options, members, about.set_index("id").rename_axis(None)
    )
    return replace(found, only_years=roles.only_years).with_members(names.argsort())


def _refuse_repeats(roles: Roles, role: str, rows: pd.Index, condition: str) -> None:
    if len(rows):
        roles.table.refuse(
            roles.table.column(roles.used[role]).iloc[rows],
            "repeats, with other votes",
            f"{condition}, name a column of ids with `{role}`. {IF_LONG}",
        )
