"""The roll calls of either chamber of the US Congress, from Voteview."""

from pathlib import Path
from typing import Literal

import pandas as pd

from polarbook.datasets.cache import parsed
from polarbook.datasets.sources import paths
from polarbook.errors import InputError
from polarbook.readers import voteview
from polarbook.readers.pscl import read_pscl
from polarbook.readers.r_data import read_r_frame
from polarbook.votes.roll_calls import RollCalls
lazy from polarbook.datasets.live import voteview as download

Chamber = Literal["House", "Senate"]
PINNED = {"House": range(81, 118), "Senate": range(81, 120)}
DATED = {"House": [*range(106, 118)], "Senate": [*range(111, 117), 118, 119]}
LAST_IN_MEMBER_TABLE = 117


def roll_calls(chamber: Chamber, congress: int, live: bool = False) -> RollCalls:
    """Load one chamber in one congress, with a row per ICPSR id and without the president.

    Parameters
    ----------
    chamber : {"House", "Senate"}
    congress : int
        The Houses 81 to 117 and the Senates 81 to 119 are pinned, the last up to 2025-11-20.
    live : bool
        Download a congress that is not pinned.

    Returns
    -------
    RollCalls
        `members` holds Voteview's scores, such as ``nominate_dim1``. A member who changed party
        has two ids, and the same ``person`` in both rows. Roll calls are dated in the Houses from
        the 106th, and in the Senates from the 111th except the 117th.
    """
    if chamber not in PINNED:
        raise InputError(f"`chamber` must be 'House' or 'Senate', not {chamber!r}.")
    if congress not in (pinned := PINNED[chamber]):
        if not live:
            raise InputError(
                f"The pinned data has the {chamber}s {pinned[0]} to {pinned[-1]}, not {congress}. "
                "Pass `live=True` to take another from Voteview."
            )
        return download(chamber, congress)
    stem = f"us-{chamber.lower()}/{chamber[0]}{congress:03}"
    dates = _dates(*paths(f"{stem}_rollcalls.csv")) if congress in DATED[chamber] else None
    seats = _seats(stem, congress).query("chamber == @chamber and congress == @congress")
    return voteview.assemble(_casts(stem, chamber, congress), seats, dates)


def _seats(stem: str, congress: int) -> pd.DataFrame:
    if congress > LAST_IN_MEMBER_TABLE:
        return pd.read_csv(*paths(f"{stem}_members.csv"))
    return parsed(_member_table, "us-house/HSall_members.rda")


def _casts(stem: str, chamber: Chamber, congress: int) -> pd.DataFrame:
    if congress == 117:
        return parsed(_both_chambers, "us-house/HS117_votes.rda")[chamber]
    if chamber == "Senate" and congress >= 113:
        return voteview.casts_from_long(pd.read_csv(*paths(f"{stem}_votes.csv")))
    if chamber == "House" and congress >= 100:
        if congress == 116:
            return parsed(read_pscl, "us-house/h116.rda")
        return parsed(voteview.read_ord, f"{stem}_votes.ord")
    return parsed(read_pscl, f"{stem}.RData")


def _member_table(path: Path) -> pd.DataFrame:
    members = read_r_frame(path).query(f"congress >= {PINNED['House'][0]}")
    return members[["congress", "chamber", *voteview.MEMBERS]]


def _both_chambers(path: Path) -> dict[str, pd.DataFrame]:
    chambers = read_r_frame(path).groupby("chamber")
    return {chamber: voteview.casts_from_long(votes) for chamber, votes in chambers}


def _dates(path: Path) -> pd.Series:
    columns = ["rollnumber", "date"]
    return pd.read_csv(path, usecols=columns, index_col="rollnumber", parse_dates=["date"])["date"]
