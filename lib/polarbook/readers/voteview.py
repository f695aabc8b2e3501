"""Voteview's formats. Each becomes a table of cast codes, ICPSR ids by roll numbers."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from polarbook.errors import InputError, short_list
from polarbook.readers.ballots import TWO_VOTES
from polarbook.readers.tabular.sources import read_text
from polarbook.readers.tabular.table import Table, key
from polarbook.readers.tabular.values import is_missing, numbers
from polarbook.votes.roll_calls import ABSENT, RollCalls, check_size

OPTIONS = ("yes", "no")
# Cast code 0 is "not a member", 1-3 yea, 4-6 nay, 7-8 present and 9 not voting.
VOTE_OF_CAST = np.array([ABSENT, 0, 0, 0, 1, 1, 1, ABSENT, ABSENT, ABSENT])
PARTY_NAMES = {"100": "Democrat", "200": "Republican", "328": "Independent"}
SCORES = ["nominate_dim1", "nominate_dim2", "nokken_poole_dim1", "nokken_poole_dim2"]
LONG = ["icpsr", "rollnumber", "cast_code"]
MEMBERS = ["icpsr", "bioname", "party_code", "state_abbrev", "bioguide_id", *SCORES]
# The state code of a president, and the ICPSR id from which presidents are numbered.
PRESIDENT, FIRST_PRESIDENT = 99, 99_800
ORD = re.compile(
    r"(?P<congress>[ \d]{3})(?P<icpsr>[ \d]{4}\d)(?P<state_icpsr>[ \d]{2}).{10}"
    r"(?P<party_code>[ \d]{3}).{2}(?P<bioname>.{11})(?P<votes>[0-9]+)"
)
# The first year in which a congress ended in January. Until then they ended in March.
JANUARY_SINCE = 1935


def read_ord(path: Path) -> pd.DataFrame:
    """Read the cast codes of a fixed-width ``.ord`` file."""
    return ord_tables(path)[0]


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
    return as_casts(np.array(casts), fields["icpsr"].astype(int)), members


def csv_casts(votes: Table) -> pd.DataFrame:
    """Read the cast codes of one chamber in one congress, from Voteview's long table."""
    long = pd.DataFrame({name: _whole(votes, name) for name in LONG})
    votes.refuse(long["cast_code"][long["cast_code"] > 9], "is no code", "Use 0 to 9.")
    casts = casts_from_long(long)
    kept = casts.to_numpy()[
        casts.index.get_indexer(long["icpsr"]), casts.columns.get_indexer(long["rollnumber"])
    ]
    votes.refuse(long["icpsr"][kept != long["cast_code"]], TWO_VOTES, "Correct one row of each.")
    return casts


def read_members(table: Table, voters: pd.Index) -> pd.DataFrame:
    """Read Voteview's members of one chamber and congress, who must include all the voters."""
    texts = {name: table.column(name) for name in MEMBERS if table.named([key(name)])}
    seats = pd.DataFrame({name: text.mask(is_missing(text)) for name, text in texts.items()})
    for name in seats.columns.intersection(SCORES):
        seats[name] = numbers(table, seats[name].dropna(), "Correct it, or leave it empty.")
    seats = seats.assign(icpsr=_whole(table, "icpsr"), party_code=_whole(table, "party_code"))
    if len(strangers := voters[voters < FIRST_PRESIDENT].difference(seats["icpsr"])):
        raise table.error(
            f"members {short_list(strangers)} vote, but are not here. Download the votes, members "
            "and roll calls on the same day."
        )
    return seats.drop_duplicates("icpsr")


def casts_from_long(votes: pd.DataFrame) -> pd.DataFrame:
    """Pivot one chamber's long table of votes into cast codes."""
    whole = votes[LONG].astype(float).astype(int)
    (rows, ids), (columns, held) = (pd.factorize(whole[name], sort=True) for name in LONG[:2])
    check_size(len(ids), len(held))
    casts = np.zeros((len(ids), len(held)), np.int8)
    casts[rows, columns] = whole["cast_code"].to_numpy()
    return pd.DataFrame(casts, ids, held)


def as_casts(codes: np.ndarray, ids: ArrayLike, held: ArrayLike | None = None) -> pd.DataFrame:
    """Label a matrix of cast codes with its members, and its roll calls or their positions."""
    held = range(1, codes.shape[1] + 1) if held is None else held
    casts = pd.DataFrame(codes.astype(np.int8), np.asarray(ids), held)
    if len(again := casts.index[casts.index.duplicated()]):
        raise InputError(f"The ids {short_list(again)} have more than one row. Give each its own.")
    return casts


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
    votes = VOTE_OF_CAST[casts.loc[seated.index].to_numpy()]
    return RollCalls.from_matrix(votes, OPTIONS, described, motions)


def outgoing(dates: pd.Series) -> pd.Series:
    """Mark the roll calls of a congress's last days, in a year that belongs to the next one."""
    years = dates.dt.year
    last_days = (years % 2 == 1) & (dates.dt.day_of_year <= 3) & (years >= JANUARY_SINCE)
    return last_days & (years > years.min())


def one_part(table: Table, part: dict[str, object]) -> Table:
    """Keep the rows of one chamber and congress, and note in `part` which they are.

    Where `part` has None, the table must hold only one. The president belongs to no chamber.
    """
    for name, wanted in part.items():
        if not table.named([name]):
            continue
        codes, texts = table.codes(table.named([name])[:1])
        keys = texts.map(key)
        if wanted is None:
            if len(choices := keys.difference(["president"])) != 1:
                raise table.error(
                    f"column {name!r} holds {short_list(texts)}. Choose one with `{name}`."
                )
            wanted = part[name] = choices[0]
        if not (keep := keys == key(str(wanted))).any():
            raise table.error(f"column {name!r} holds {short_list(texts)}, and not {wanted}.")
        table = table if keep.all() else table.where(keep[codes[:, 0]])
    return table


def _whole(table: Table, name: str) -> pd.Series:
    codes, texts = table.codes([table.require(name)])
    if (odd := ~texts.str.fullmatch(r"\d{1,9}(\.0*)?")).any():
        table.refuse(table.column(name)[odd[codes[:, 0]]], "is no whole number", "Correct it.")
    return pd.Series(texts.astype(float).to_numpy(int)[codes[:, 0]], table.rows, name=name)
