"""Read a legislature's votes from a user's files, whatever their format."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from polarbook.errors import InputError
from polarbook.readers import camara, voteview
from polarbook.readers.ballots import Ballots
from polarbook.readers.r_data import read_r_list
from polarbook.readers.table import (
    Layout,
    Table,
    as_table,
    companion,
    key,
    kind,
    read_table,
    reading,
)
from polarbook.readers.vote_tables import KNOWN, Columns, read_vote_table
from polarbook.votes.roll_calls import RollCalls

R_DATA = (".rda", ".rdata", ".rds")


def read_votes(
    votes: str | Path,
    *,
    members: str | Path | None = None,
    rollcalls: str | Path | None = None,
    member: str | None = None,
    rollcall: str | None = None,
    vote: str | None = None,
    party: str | None = None,
    date: str | None = None,
    options: Sequence[str] = (),
    absent: Sequence[str] = (),
    day_first: bool | None = None,
    chamber: str | None = None,
    congress: int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> tuple[RollCalls, dict[str, Any]]:
    """Read roll calls, as ``polarbook communities`` does.

    Parameters
    ----------
    votes : path
        A long or wide table; Voteview's CSV or ``.ord``; a pscl ``rollcall`` object or a data
        frame saved from R; or the Câmara's ``votacoesVotos``.
    members, rollcalls : path, optional
        Tables of the members' parties and of the roll calls' dates. Voteview's and the Câmara's
        are found beside `votes` under their standard names.
    member, rollcall, vote, party, date : str, optional
        Columns that do not go by a usual name.
    options, absent : list of str, optional
        All that counts as a vote, and further words for not voting.
    day_first : bool, optional
        Whether 01/02/2024 is in February, where no other date shows it.
    chamber, congress : optional
        Which part to read, of a Voteview file that holds several.
    separator, encoding, sheet : str, optional
        Settle what cannot be told from `votes` itself.

    Returns
    -------
    roll_calls : RollCalls
    report : dict
        The ``format`` that was read, and a count of all that was left out.

    Raises
    ------
    InputError
        If a file is missing, malformed or ambiguous, a vote is not understood, or a member votes
        in two ways on one roll call.
    """
    path, columns = Path(votes), Columns(member, rollcall, vote, party, date)
    names = [*KNOWN, *vars(columns).values()]
    stem = path.name.split(".")[0]

    def beside(given: str | Path | None, part: str, flag: str, purpose: str) -> Path:
        name, renamed = re.subn(r"votes|votacoesvotos|votos", part, stem, count=1, flags=re.I)
        return Path(given) if given else companion(path, name if renamed else part, flag, purpose)

    def fixed(form: str) -> None:
        if options or absent or columns != Columns():
            raise InputError(f"{form} fixes its own columns and codes: name none of them.")

    source: Any = None
    if kind(path) in R_DATA:
        with reading(path, "a pscl rollcall object or a data frame"):
            source = read_r_list(path)
            source = (
                as_table(path.name, source)
                if isinstance(source, pd.DataFrame)
                else voteview.pscl_tables(source)
            )
    elif kind(path) == ".ord":
        source = voteview.ord_tables(path)
    else:
        source = read_table(path, names, Layout(None, separator, encoding, sheet))

    if not isinstance(source, Table):
        fixed(form := "Voteview .ord" if kind(path) == ".ord" else "pscl")
        casts, seats = source
        standard = path.with_name(f"{stem.removesuffix('_votes')}_rollcalls.csv")
        dated = Path(rollcalls) if rollcalls else standard if standard.is_file() else None
        days = (
            None if dated is None else voteview.read_dates(dated, casts.columns, chamber, congress)
        )
        found, report = _one_congress(voteview.assemble(casts, seats, days), form)
    elif not vote and len(source.named(map(key, [*voteview.LONG, "congress", "chamber"]))) == 5:
        fixed("Voteview")
        found = voteview.read_csv_votes(
            source,
            beside(members, "members", "--members", "names and parties"),
            beside(rollcalls, "rollcalls", "--rollcalls", "dates"),
            chamber,
            congress,
        )
        found, report = _one_congress(found, "Voteview")
    elif not vote and len(source.named(["idvotacao", "deputadoid", "voto"])) == 3:
        votacoes = beside(
            rollcalls, "votacoes", "--rollcalls", "telling plenary from committee votes"
        )
        unsaid = [word for word in camara.ABSENT if not options]
        ballots = Ballots(options, [*absent, *unsaid])
        found, report = camara.read_camara(source, votacoes, ballots, day_first)
    else:
        seats, listing = (read_table(Path(f), names) if f else None for f in (members, rollcalls))
        ballots = Ballots(options, absent)
        found, report = read_vote_table(source, columns, ballots, seats, listing, day_first)
    if found.present.any(axis=1).sum() < 2:
        raise InputError(f"{path.name}: fewer than two members cast a vote, so none can agree.")
    return found, report | {"options": list(found.options)}


def _one_congress(found: RollCalls, form: str) -> tuple[RollCalls, dict[str, Any]]:
    """Follow people across a change of party, and leave out the days of a third calendar year."""
    days = found.motions["date"].dt
    late = (days.year > days.year.min() + 1) & (days.dayofyear <= 3)
    return found.with_motions(~late).by_person(), {
        "format": form,
        "january_rollcalls": int(late.sum()),
    }
