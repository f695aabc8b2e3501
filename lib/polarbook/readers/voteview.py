"""Voteview's formats. Each becomes a table of cast codes, ICPSR ids by roll numbers."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.ballots import CLASH
from polarbook.readers.r_data import read_r_list
from polarbook.readers.table import Table, key, read_table, read_text
from polarbook.readers.values import dates, is_missing, numbers
from polarbook.votes.roll_calls import ABSENT, RollCalls

OPTIONS = ("yes", "no")
# Cast code 0 is "not a member", 1-3 yea, 4-6 nay, 7-8 present and 9 not voting.
VOTE_OF_CAST = np.array([ABSENT, 0, 0, 0, 1, 1, 1, ABSENT, ABSENT, ABSENT])
PARTY_NAMES = {"100": "Democrat", "200": "Republican", "328": "Independent"}
SCORES = ["nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2"]
LONG = ["icpsr", "rollnumber", "cast_code"]
MEMBERS = ["icpsr", "bioname", "party_code", "state_abbrev", "bioguide_id", *SCORES]
PSCL_CASTS = {"yea": 1, "nay": 6}
# The state code of a president, and the ICPSR id from which presidents are numbered.
PRESIDENT, FIRST_PRESIDENT = 99, 99_800
ORD = re.compile(
    r"(?P<congress>[ \d]{3})(?P<icpsr>[ \d]{4}\d)(?P<state_icpsr>[ \d]{2}).{10}"
    r"(?P<party_code>[ \d]{3}).{2}(?P<bioname>.{11})(?P<votes>[0-9]+)"
)
TOGETHER = "Download the votes, members and roll calls on the same day."


def read_ord(path: Path) -> pd.DataFrame:
    """Read the cast codes of a fixed-width ``.ord`` file."""
    return ord_tables(path)[0]


def read_pscl(path: Path) -> pd.DataFrame:
    """Read the cast codes of a pscl ``rollcall`` object."""
    return pscl_tables(read_r_list(path))[0]


def ord_tables(path: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Read an ``.ord`` file as cast codes, and the member table that its first columns hold."""
    lines = {row: line.rstrip() for row, line in enumerate(read_text(path).split("\n"), 1)}
    lines = {row: line for row, line in lines.items() if line}
    width = max(map(len, lines.values()), default=0)
    odd = [row for row, line in lines.items() if len(line) < width or not ORD.fullmatch(line)]
    if odd or not lines:
        raise InputError(
            f"{path.name}, row {min(odd, default=1)}: an .ord row has 36 characters about the "
            "member, then a digit for every roll call. Download the file again."
        )
    fields = pd.Series(list(lines.values())).str.extract(ORD).apply(lambda c: c.str.strip())
    casts = [np.frombuffer(votes.encode(), np.uint8) - ord("0") for votes in fields.pop("votes")]
    members = fields.astype({"icpsr": int}).query(f"state_icpsr != '{PRESIDENT}'")
    return _numbered(np.array(casts), fields["icpsr"].astype(int).tolist()), members


def pscl_tables(rollcall: dict[str, Any]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Turn a pscl ``rollcall`` object into cast codes and a member table, by its own ``codes``."""
    if not {"votes", "codes"} <= {*rollcall}:
        raise InputError("The R object lacks `votes` or `codes`. Make it with pscl's rollcall().")
    votes = np.asarray(rollcall["votes"], dtype=float)
    casts = np.where(np.isnan(votes), 0, -1)
    for meaning, codes in rollcall["codes"].items():
        if codes is not None:
            casts[np.isin(votes, codes)] = PSCL_CASTS.get(meaning, 0)
    if (casts < 0).any():
        raise InputError(
            f"The object's `codes` leave out {short_list(np.unique(votes[casts < 0]))}."
        )
    order = np.arange(1, len(votes) + 1)
    about = pd.DataFrame(rollcall.get("legis.data")).reset_index(drop=True).reindex(order - 1)
    # The matrix is an xarray where it has row names.
    matrix = rollcall["votes"]
    rows = matrix[matrix.dims[0]] if hasattr(matrix, "dims") else order
    members = pd.DataFrame(
        {
            "icpsr": np.asarray(about.get("icpsrLegis", order), dtype=int),
            "bioname": np.asarray(rows, dtype=str),
            "party_code": about.get("partyCode", about.get("party")),
            "state_abbrev": about.get("state"),
        }
    )
    seated = np.not_equal(about.get("icpsrState", order * 0), PRESIDENT)
    return _numbered(casts, members["icpsr"].tolist()), members[np.asarray(seated)]


def read_csv_votes(
    votes: Table, members: Path, rollcalls: Path, chamber: str | None, congress: int | None
) -> RollCalls:
    """Read one chamber in one congress from Voteview's votes, members and roll calls."""
    votes = _only(votes, chamber=chamber, congress=congress)
    part = {name: votes.column(name).iloc[0] for name in ("chamber", "congress")}
    long = pd.DataFrame({name: _whole(votes, name) for name in LONG}).drop_duplicates()
    odd, again = long["cast_code"] > 9, long.duplicated(["icpsr", "rollnumber"])
    votes.refuse(votes.column("cast_code").loc[long.index[odd]], "is no code", "Use 0 to 9.")
    votes.refuse(votes.column("icpsr").loc[long.index[again]], CLASH, "Keep one row of each.")
    casts = casts_from_long(long)
    seats = read_members(members, casts.index, **part)
    return assemble(casts, seats, read_dates(rollcalls, casts.columns, **part))


def read_members(path: Path, voters: pd.Index, **part: object) -> pd.DataFrame:
    """Read the members of one ``chamber`` and ``congress``, who must include all the voters."""
    table = read_table(path, MEMBERS)
    table = _only(table.where(table.column("chamber").str.lower() != "president"), **part)
    texts = {name: table.column(name) for name in MEMBERS if table.named([key(name)])}
    seats = pd.DataFrame({name: text.mask(is_missing(text)) for name, text in texts.items()})
    for name in seats.columns.intersection(SCORES):
        seats[name] = numbers(table, seats[name].dropna(), "Mend it, or leave it empty.")
    seats = seats.assign(icpsr=_whole(table, "icpsr"), party_code=_whole(table, "party_code"))
    if len(strangers := voters[voters < FIRST_PRESIDENT].difference(seats["icpsr"])):
        raise table.error(f"members {short_list(strangers)} vote, but are not here. {TOGETHER}")
    return seats.drop_duplicates("icpsr")


def read_dates(path: Path, held: pd.Index, **part: object) -> pd.Series:
    """Read the date of each roll number of one ``chamber`` and ``congress``."""
    table = _only(read_table(path, ["rollnumber", "date"]), **part)
    days = dates(table, table.require("date")).groupby(_whole(table, "rollnumber")).min()
    if len(lacking := held.difference(days.index)):
        raise table.error(
            f"roll calls {short_list(lacking)} have votes, but are not here. {TOGETHER}"
        )
    return days


def casts_from_long(votes: pd.DataFrame) -> pd.DataFrame:
    """Pivot one chamber's long table of votes into cast codes."""
    codes = votes[LONG].astype(float).astype(int)
    return codes.pivot(index="icpsr", columns="rollnumber", values="cast_code").fillna(0)


def assemble(casts: pd.DataFrame, members: pd.DataFrame, dates: pd.Series | None) -> RollCalls:
    """Join cast codes with one chamber's member table, and with dates by roll number.

    Presidents have votes but no seat, so the member table leaves them out.
    """
    seated = members.reindex(columns=MEMBERS).set_index("icpsr").sort_index()
    seated = seated[seated.index.isin(casts.index)]
    codes = seated["party_code"].astype("str").str.removesuffix(".0")
    described = pd.DataFrame(
        {
            "name": seated["bioname"].astype("str").fillna(seated.index.to_series().astype(str)),
            "party": codes.replace(PARTY_NAMES).str.replace(r"^(\d+)$", r"Party \1", regex=True),
            "state": seated["state_abbrev"],
            "person": seated["bioguide_id"].astype("str"),
        }
    ).join(seated[SCORES].astype(float))
    motions = pd.DataFrame({"date": pd.NaT if dates is None else dates}, index=casts.columns)
    votes = VOTE_OF_CAST[casts.loc[seated.index].to_numpy(dtype=int)]
    return RollCalls.from_matrix(votes, OPTIONS, described, motions)


def _whole(table: Table, name: str) -> pd.Series:
    texts = table.column(name)
    table.refuse(texts[~texts.str.fullmatch(r"\d{1,9}(\.0*)?")], "is no whole number", "Mend it.")
    return numbers(table, texts, "").astype(int)


def _only(table: Table, **part: object) -> Table:
    """Keep the rows of one chamber and congress. Where either is None, there must be only one."""
    for name, wanted in part.items():
        texts = table.column(name)
        keys = {text: key(text) for text in texts.unique()}
        if wanted is None and len({*keys.values()}) > 1:
            raise table.error(
                f"column {name!r} holds {short_list(keys)}. Choose one with --{name}."
            )
        if not (keep := [text for text in keys if not wanted or keys[text] == key(str(wanted))]):
            raise table.error(f"column {name!r} holds {short_list(keys)}, and not {wanted}.")
        table = table.where(texts.isin(keep))
    return table


def _numbered(casts: np.ndarray, ids: list[int]) -> pd.DataFrame:
    if len(again := pd.Index(ids)[pd.Index(ids).duplicated()]):
        raise InputError(
            f"The ICPSR ids {short_list(again)} have more than one row. Keep one for each."
        )
    return pd.DataFrame(casts.astype(np.int8), index=ids, columns=range(1, casts.shape[1] + 1))
