"""Choose the roll calls and the members that one network is built from."""

from dataclasses import replace

import numpy as np

from polarbook.errors import InputError, short_list
from polarbook.votes.roll_calls import NO_PARTY, RollCalls

ATTENDANCE = 2 / 3
UNDATED = "all"


def by_year(roll_calls: RollCalls) -> dict[int | str, RollCalls]:
    """Split roll calls into calendar years; without dates there is one window, ``"all"``.

    A window holds the members who voted in it, each with the party of their last vote in it.

    Raises
    ------
    InputError
        If only some roll calls have a date.
    """
    dates = roll_calls.motions["date"]
    if dates.isna().all():
        return {UNDATED: _voters(roll_calls)}
    if dates.isna().any():
        raise InputError(
            f"Roll calls {short_list(dates.index[dates.isna()])} have no date, so their year is unknown. "
            "Date them or remove them."
        )
    years = dates.dt.year
    return {int(year): _voters(roll_calls.with_motions(years == year)) for year in np.unique(years)}


def attending(roll_calls: RollCalls, attendance: float = ATTENDANCE) -> RollCalls:
    """Keep the members who voted on at least this share of the roll calls, and at least once.

    The default is Ferreira, Matos and Almeida's rule: miss no more than a third.
    """
    if not 0 <= attendance <= 1:
        raise InputError(f"The attendance is {attendance}; it must be a share from 0 to 1.")
    cast = roll_calls.present.sum(axis=1)
    needed = round(attendance * len(roll_calls.motions), 6)
    return roll_calls.with_members(cast >= max(needed, 1))


def _voters(roll_calls: RollCalls) -> RollCalls:
    voters = attending(roll_calls, 0)
    known = np.where(voters.present, voters.affiliations, NO_PARTY)
    if not known.size:
        return voters
    last = known.shape[1] - 1 - (known[:, ::-1] != NO_PARTY).argmax(axis=1)
    parties = np.array([*voters.parties, None])[known[np.arange(len(known)), last]]
    return replace(voters, members=voters.members.assign(party=parties))
