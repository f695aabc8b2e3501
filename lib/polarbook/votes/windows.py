"""Choose the roll calls and the members that one network is built from."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from polarbook.arguments import require_kind, require_number
from polarbook.errors import InputError, short_list
from polarbook.votes.roll_calls import NO_PARTY, RollCalls

UNDATED = "all"
PERIODS = ("year", "half", "quarter", "all")
_PARTS_OF_A_YEAR = {"half": ("H", 6), "quarter": ("Q", 3)}

Label = int | str


def split_windows(
    roll_calls: RollCalls, by: str = "year", years: Sequence[int] | None = None
) -> dict[Label, RollCalls]:
    """Split roll calls into time windows.

    Parameters
    ----------
    roll_calls
        The votes.
    by
        ``"year"``, ``"half"``, ``"quarter"``, ``"all"``, or a column of the roll calls, such as a
        session. Without any date, ``"year"`` gives the one window ``"all"``.
    years
        Keep only the roll calls from this first to this last calendar year.

    Returns
    -------
    dict
        The roll calls of each window, in order of time. A window holds the members who voted in
        it, each with the party of their last vote in it.

    Raises
    ------
    InputError
        If a roll call has no date or value to place it by, or `years` leaves none.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    if years is not None:
        roll_calls = _within(roll_calls, years)
    codes, labels = pd.factorize(_window_of_each(roll_calls, str(by)), sort=True)
    first_days = roll_calls.motions["date"].groupby(codes).min()
    order = range(len(labels)) if first_days.hasnans else first_days.argsort(kind="stable")
    names = labels.tolist()
    return {names[k]: _voters(roll_calls.with_motions(codes == k)) for k in order}


def by_year(roll_calls: RollCalls) -> dict[Label, RollCalls]:
    """Split roll calls into calendar years.

    Parameters
    ----------
    roll_calls
        The votes.

    Returns
    -------
    dict
        The roll calls of each year, as from :func:`split_windows`.
    """
    return split_windows(roll_calls)


def attending(roll_calls: RollCalls, attendance: float = 2 / 3) -> RollCalls:
    """Keep the members who voted often enough.

    Parameters
    ----------
    roll_calls
        The votes of one window.
    attendance
        The share of them on which a member must have voted. The default is Ferreira, Matos and
        Almeida's rule: miss no more than a third.

    Returns
    -------
    RollCalls
        Without the other members, nor any who never voted.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    require_number("attendance", attendance, 0, 1)
    cast = np.count_nonzero(roll_calls.present, axis=1)
    needed = round(attendance * len(roll_calls.motions), 6)
    return roll_calls.with_members(cast >= max(needed, 1))


def _within(roll_calls: RollCalls, years: Sequence[int]) -> RollCalls:
    if np.shape(years) != (2,) or np.asarray(years).dtype.kind != "i" or years[0] > years[1]:
        raise InputError(f"`years` is {years!r}; give the first and last, as `years=(2019, 2023)`.")
    held = _dates(roll_calls, "`years`").dt.year
    if not (kept := held.between(*years)).any():
        raise InputError(
            f"No roll call is dated from {years[0]} to {years[1]}. They run from {held.min()} to "
            f"{held.max()}: choose other `years`."
        )
    return roll_calls.with_motions(kept)


def _window_of_each(roll_calls: RollCalls, by: str) -> pd.Series:
    motions, period = roll_calls.motions, by.casefold()
    if period == "all":
        return pd.Series(UNDATED, motions.index)
    if period == "year":
        undated = motions["date"].isna().all()
        return pd.Series(UNDATED, motions.index) if undated else _dates(roll_calls, "years").dt.year
    columns = [by] if by in motions else [c for c in motions if str(c).casefold() == period]
    if period in _PARTS_OF_A_YEAR and not columns:
        if roll_calls.only_years:
            raise InputError(f"The roll calls have only years, so `by={by!r}` cannot split them.")
        letter, months = _PARTS_OF_A_YEAR[period]
        days = _dates(roll_calls, f"`by={by!r}`").dt
        return days.year.astype(str) + f"-{letter}" + ((days.month - 1) // months + 1).astype(str)
    if len(columns) != 1:
        choices = short_list([*PERIODS, *motions], 20)
        raise InputError(f"The roll calls have no column {by!r}. Choose `by` among {choices}.")
    values = motions[columns[0]]
    if values.hasnans:
        lacking = short_list(values.index[values.isna()])
        raise InputError(f"Roll calls {lacking} have no {by!r}. Fill it in or remove them.")
    whole = values.dtype.kind in "iuf" and (values % 1 == 0).all()
    return values.astype(int if whole else str)


def _dates(roll_calls: RollCalls, purpose: str) -> pd.Series:
    dates = roll_calls.motions["date"]
    if dates.hasnans:
        raise InputError(
            f"Roll calls {short_list(dates.index[dates.isna()])} have no date, which is needed for "
            f"{purpose}. Date them or remove them."
        )
    return dates


def _voters(roll_calls: RollCalls) -> RollCalls:
    voters = attending(roll_calls, 0)
    known = voters.present & (voters.affiliations != NO_PARTY)
    if not known.size:
        return voters
    rows, last = np.arange(len(known)), known.shape[1] - 1 - known[:, ::-1].argmax(axis=1)
    codes = np.where(known[rows, last], voters.affiliations[rows, last], NO_PARTY)
    parties = np.array([*voters.parties, None])[codes]
    return replace(voters, members=voters.members.assign(party=parties))
