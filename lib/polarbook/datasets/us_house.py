"""The pinned roll calls of the US House of Representatives, from Voteview."""

from pathlib import Path

import pandas as pd

from polarbook.datasets.cache import parsed
from polarbook.errors import InputError
from polarbook.readers import voteview
from polarbook.readers.r_data import read_r_frame
from polarbook.votes.roll_calls import RollCalls

CONGRESSES = range(81, 118)
FIRST_DATED = 106


def first_year(congress: int) -> int:
    """Return the year in which a congress first met.

    >>> first_year(113)
    2013
    """
    return 1787 + 2 * congress


def ordinal(congress: int) -> str:
    """Name a congress.

    >>> [ordinal(congress) for congress in (81, 102, 113)]
    ['81st', '102nd', '113th']
    """
    ending = (
        "th" if congress % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(congress % 10)
    )
    return f"{congress}{ending or 'th'}"


def house(congress: int) -> RollCalls:
    """Load one House, with a row per ICPSR id and without the president.

    A member who changed party has two ids, and the same ``person`` in both rows. Roll calls are
    dated from the 106th House on.
    """
    if congress not in CONGRESSES:
        raise InputError(
            f"The pinned data has the Houses {CONGRESSES[0]} to {CONGRESSES[-1]}, not {congress}. "
            "Set the parameter `live` to take another from Voteview."
        )
    members = parsed(_members, "us-house/HSall_members.rda")
    dated = congress >= FIRST_DATED
    dates = parsed(_dates, f"us-house/H{congress}_rollcalls.csv") if dated else None
    return voteview.assemble(_casts(congress), members[members["congress"] == congress], dates)


def _casts(congress: int) -> pd.DataFrame:
    if congress == 117:
        return parsed(_long_casts, "us-house/HS117_votes.rda")
    if congress == 116:
        return parsed(voteview.read_pscl, "us-house/h116.rda")
    if congress >= 100:
        return parsed(voteview.read_ord, f"us-house/H{congress}_votes.ord")
    return parsed(voteview.read_pscl, f"us-house/H{congress:03}.RData")


def _members(path: Path) -> pd.DataFrame:
    members = read_r_frame(path)
    return members[(members["chamber"] == "House") & members["congress"].isin(CONGRESSES)]


def _long_casts(path: Path) -> pd.DataFrame:
    return voteview.casts_from_long(read_r_frame(path).query("chamber == 'House'"))


def _dates(path: Path) -> pd.Series:
    return pd.read_csv(path, index_col="rollnumber", parse_dates=["date"])["date"]
