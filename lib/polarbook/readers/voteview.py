"""Voteview's formats. Each becomes a table of cast codes, ICPSR ids by roll numbers."""

from pathlib import Path

import numpy as np
import pandas as pd

from polarbook.readers.r_data import read_r_list
from polarbook.votes.roll_calls import ABSENT, RollCalls

OPTIONS = ("yes", "no")
# Cast code 0 is "not a member", 1-3 yea, 4-6 nay, 7-8 present and 9 not voting.
VOTE_OF_CAST = np.array([ABSENT, 0, 0, 0, 1, 1, 1, ABSENT, ABSENT, ABSENT])
PARTY_NAMES = {"100": "Democrat", "200": "Republican", "328": "Independent"}
SCORES = ["nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2"]


def read_ord(path: Path) -> pd.DataFrame:
    """Read the cast codes of a fixed-width ``.ord`` file."""
    lines = path.read_text(encoding="utf-8").splitlines()
    casts = np.array([np.frombuffer(line[36:].encode(), np.uint8) - ord("0") for line in lines])
    return _numbered(casts, [int(line[3:8]) for line in lines])


def read_pscl(path: Path) -> pd.DataFrame:
    """Read the cast codes of a pscl ``rollcall`` object."""
    rollcall = read_r_list(path)
    ids = rollcall["legis.data"]["icpsrLegis"].astype(int).tolist()
    return _numbered(np.nan_to_num(np.asarray(rollcall["votes"])), ids)


def casts_from_long(votes: pd.DataFrame) -> pd.DataFrame:
    """Pivot one chamber's long table of votes into cast codes."""
    codes = votes[["icpsr", "rollnumber", "cast_code"]].astype(float).astype(int)
    return codes.pivot(index="icpsr", columns="rollnumber", values="cast_code").fillna(0)


def assemble(casts: pd.DataFrame, members: pd.DataFrame, dates: pd.Series | None) -> RollCalls:
    """Join cast codes with one chamber's member table, and with dates by roll number.

    Presidents have votes but no seat, so the member table leaves them out.
    """
    seated = members.set_index("icpsr").sort_index()
    seated = seated[seated.index.isin(casts.index)]
    codes = seated["party_code"].astype(int).astype(str)
    described = pd.DataFrame(
        {
            "name": seated["bioname"],
            "party": codes.map(PARTY_NAMES).fillna("Party " + codes),
            "state": seated["state_abbrev"],
            "person": seated["bioguide_id"],
        }
    ).join(seated[SCORES].astype(float))
    motions = pd.DataFrame({"date": pd.NaT if dates is None else dates}, index=casts.columns)
    votes = VOTE_OF_CAST[casts.loc[seated.index].to_numpy(dtype=int)]
    return RollCalls.from_matrix(votes, OPTIONS, described, motions)


def _numbered(casts: np.ndarray, ids: list[int]) -> pd.DataFrame:
    return pd.DataFrame(casts.astype(np.int8), index=ids, columns=range(1, casts.shape[1] + 1))
