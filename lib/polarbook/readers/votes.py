"""Read a legislature's votes from a user's files, whatever their format."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from polarbook.errors import InputError
from polarbook.readers import voteview
from polarbook.readers.ballots import Ballots
from polarbook.readers.camara import read_camara
from polarbook.readers.r_data import holds_frame, read_r_frame, read_r_list
from polarbook.readers.table import (
    WORKBOOKS,
    Layout,
    Table,
    as_table,
    kind,
    read_table,
    reading,
)
from polarbook.readers.vote_tables import KNOWN, Columns, read_vote_table
from polarbook.votes.roll_calls import RollCalls

R_DATA = (".rda", ".rdata", ".rds")
MARKS = {
    "Voteview": ["congress", "chamber", "rollnumber", "icpsr", "castcode"],
    "Câmara": ["idvotacao", "deputadoid", "voto"],
}
TAKES = {
    "table": ["member", "rollcall", "vote", "party", "date", "options", "absent", "members"],
    "Câmara": ["options", "absent"],
    **dict.fromkeys(["Voteview", "Voteview .ord", "pscl"], ["members", "chamber", "congress"]),
}
PURPOSES = {
    "members": "for names and parties. Or name that file with --members",
    "rollcalls": "for the dates. Or name that file with --rollcalls",
    "votacoes": "to tell plenary from committee votes. Or name that file with --rollcalls",
}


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
    files: dict[str, Any] = {
        "members": members and Path(members),
        "rollcalls": rollcalls and Path(rollcalls),
    }
    form, source = _open(path, names, Layout(None, separator, encoding, sheet), vote is None)

    said = vars(columns) | {"options": options, "absent": absent, "members": members}
    said |= {"chamber": chamber, "congress": congress}
    if needless := [f"--{name}" for name in said if said[name] and name not in TAKES[form]]:
        raise InputError(f"{path.name} is read as {form!r}, which takes no {', '.join(needless)}.")

    if form == "table":
        seats, listing = (read_table(file, names) if file else None for file in files.values())
        ballots = Ballots(options, absent)
        found, report = read_vote_table(source, columns, ballots, seats, listing, day_first)
    elif form == "Câmara":
        votacoes = files["rollcalls"] or _needed(path, "votacoes")
        found, report = read_camara(source, votacoes, options, absent, day_first)
    else:
        found = _voteview(path, source, files, chamber, congress)
        days = found.motions["date"].dt
        late = (days.year > days.year.min() + 1) & (days.day_of_year <= 3)
        found = found.with_motions(~late).by_person()
        report = {"format": form, "january_rollcalls": int(late.sum())}
    if found.present.any(axis=1).sum() < 2:
        raise InputError(f"{path.name}: fewer than two members cast a vote, so none can agree.")
    return found, report | {"options": list(found.options)}


def _open(path: Path, names: list[str], layout: Layout, by_names: bool) -> tuple[str, Any]:
    """Return a file's format, and a table or else its cast codes and members."""
    if kind(path) == ".ord":
        return "Voteview .ord", voteview.ord_tables(path)
    if kind(path) in R_DATA:
        with reading(path, "a pscl rollcall object or a data frame"):
            if not holds_frame(path):
                return "pscl", voteview.pscl_tables(read_r_list(path))
            table = as_table(path.name, read_r_frame(path))
    else:
        table = read_table(path, names, layout)
    fits = [form for form, marks in MARKS.items() if len(table.named(marks)) == len(marks)]
    return fits[0] if fits and by_names else "table", table


def _voteview(
    path: Path, source: Any, files: dict[str, Any], chamber: str | None, congress: int | None
) -> RollCalls:
    if isinstance(source, Table):
        members, rollcalls = (file or _needed(path, part) for part, file in files.items())
        return voteview.read_csv_votes(source, members, rollcalls, chamber, congress)
    casts, seats = source
    members, rollcalls = (file or _beside(path, part)[1] for part, file in files.items())
    part = {"chamber": chamber, "congress": congress or next(iter(seats.get("congress", [])), None)}
    if members:
        seats = voteview.read_members(members, casts.index, **part)
    days = voteview.read_dates(rollcalls, casts.columns, **part) if rollcalls else None
    return voteview.assemble(casts, seats, days)


def _beside(path: Path, part: str) -> tuple[str, Path | None]:
    """Return the standard name of a companion to some votes, and that table if it is there."""
    stem = path.name.split(".")[0]
    name, renamed = re.subn("votes|votacoesvotos|votos", part, stem, count=1, flags=re.IGNORECASE)
    name = name if renamed else f"{stem}_{part}"
    files = sorted(file for file in path.parent.iterdir() if kind(file) in (".csv", *WORKBOOKS))
    return name, next((f for f in files if f.name.split(".")[0].lower() == name.lower()), None)


def _needed(path: Path, part: str) -> Path:
    name, file = _beside(path, part)
    if file is None:
        raise InputError(f"{path.name} needs {name}.csv beside it, {PURPOSES[part]}.")
    return file
