"""Read a legislature's votes, whatever their format."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers import camara, voteview
from polarbook.readers.ballots import Ballots, as_words
from polarbook.readers.companions import Companions, beside
from polarbook.readers.congress import read_congress
from polarbook.readers.long_votes import read_long, vote_column
from polarbook.readers.r_data import R_DATA, holds_frame, read_r_list
from polarbook.readers.tabular.formats import WORKBOOKS
from polarbook.readers.tabular.sources import Layout, kind, reading
from polarbook.readers.tabular.table import Table, read_table
from polarbook.readers.vote_columns import NAMES, Columns, Roles
from polarbook.readers.wide_votes import read_wide
from polarbook.votes.roll_calls import RollCalls

REQUIRED_COLUMNS = {
    "Voteview": ["congress", "chamber", "rollnumber", "icpsr", "castcode"],
    "Câmara": ["idvotacao", "deputadoid", "voto"],
}
CONGRESSIONAL = ["Voteview", "Voteview .ord", "pscl"]
COLUMN_OPTIONS = ["member", "rollcall", "vote", "ignore"]
INAPPLICABLE = {
    **dict.fromkeys(["table", "Câmara"], ["chamber", "congress"]),
    **dict.fromkeys(CONGRESSIONAL, [*COLUMN_OPTIONS, "options", "absent"]),
    "RollCalls": [*COLUMN_OPTIONS, "chamber", "congress"],
}
# The companions that a format cannot do without: their standard names, and what they are for.
REQUIRED_COMPANIONS = {
    ("Voteview", "members"): ("members", "for names and parties"),
    ("Voteview", "rollcalls"): ("rollcalls", "for the dates"),
    ("Câmara", "rollcalls"): ("votacoes", "to tell plenary from committee votes"),
}
ROLES = {"members": ["member", "name", "party"], "rollcalls": ["rollcall", "date"]}


def read_votes(
    votes: str | PathLike[str] | pd.DataFrame | RollCalls,
    *,
    members: str | PathLike[str] | pd.DataFrame | None = None,
    rollcalls: str | PathLike[str] | pd.DataFrame | None = None,
    member: str | int | None = None,
    rollcall: str | int | None = None,
    vote: str | int | None = None,
    party: str | int | None = None,
    date: str | int | None = None,
    ignore: Sequence[str] | None = None,
    options: Sequence[str] = (),
    absent: Sequence[str] = (),
    day_first: bool | None = None,
    year_first: bool = False,
    chamber: str | None = None,
    congress: int | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    members_sheet: str | None = None,
    rollcalls_sheet: str | None = None,
) -> tuple[RollCalls, dict[str, Any]]:
    """Read roll calls from a file or a DataFrame, as ``polarbook communities`` does.

    A column is given by name, or by number from 1. One that has a usual name need not be given.

    Parameters
    ----------
    votes : path, DataFrame or RollCalls
        A table with a row per vote, per member or per roll call; Voteview's CSV or ``.ord``; a
        pscl ``rollcall`` object; or the Câmara's ``votacoesVotos``.
    members : path or DataFrame, optional
        A table of the members' parties and names.

        Voteview's is found beside `votes` under its standard name.
    rollcalls : path or DataFrame, optional
        A table of the roll calls' dates, sessions and so on.

        Voteview's and the Câmara's are found beside `votes` under their standard names.
    member : str or int, optional
        The column of the members' ids.
    rollcall : str or int, optional
        The column of the roll calls' ids.
    vote : str or int, optional
        The column of votes, in a table with a row per vote.
    party : str or int, optional
        The column of parties, in the votes or the table of members.
    date : str or int, optional
        The column of dates or years, in the votes or the table of roll calls.
    ignore : list of str, optional
        Columns of the votes to leave unread.
    options : list of str, optional
        All that counts as a vote, as the file writes it.
    absent : list of str, optional
        Further words for not voting, as the file writes them.
    day_first : bool, optional
        Whether 01/02/2024 is in February.
    year_first : bool
        Whether 24-01-02 is in 2024.
    chamber : str, optional
        House or Senate, if Voteview's file has both.
    congress : int, optional
        The congress, if Voteview's file has several.
    separator : str, optional
        The character between the columns of the votes.
    encoding : str, optional
        The text encoding of the votes.
    sheet : str, optional
        The sheet of the workbook.

        That of the votes, or of a companion if the votes are in no workbook.
    members_sheet : str, optional
        The sheet that holds the members.

        Without `members`, it is looked for in the workbook of the votes.
    rollcalls_sheet : str, optional
        The sheet that holds the roll calls.

    Returns
    -------
    roll_calls : RollCalls
        With the roll calls in the order of their dates.
    report : dict
        The ``format``, the ``columns`` used, and a count of all that was left out.

    Raises
    ------
    InputError
        If a file is missing, malformed or ambiguous, a vote is not understood, or a member votes
        in two ways on one roll call.

    Examples
    --------
    >>> table = pd.DataFrame({"member": ["Ana", "Bo"], "r1": ["Aye", "No"], "r2": ["No", None]})
    >>> roll_calls, report = read_votes(table)
    >>> roll_calls.options, roll_calls.votes.tolist()
    (('yes', 'no'), [[0, 1], [1, -1]])
    """
    ignored = None if ignore is None else as_words(ignore)
    columns = Columns(member, rollcall, vote, party, date, ignored, day_first, year_first)
    part = {"chamber": chamber, "congress": congress}
    form, source = _open(votes, columns, Layout(None, separator, encoding, sheet))
    given = vars(columns) | part | {"options": as_words(options), "absent": as_words(absent)}
    if inapplicable := [f"`{name}`" for name in INAPPLICABLE[form] if given[name]]:
        raise InputError(
            f"The votes are read as {form!r}, which takes no {' or '.join(inapplicable)}."
        )
    seats = _companion("members", members, members_sheet, votes, sheet, form, columns)
    listing = _companion("rollcalls", rollcalls, rollcalls_sheet, votes, sheet, form, columns)

    join = Companions(columns)
    if form in CONGRESSIONAL:
        found, report = read_congress(form, source, seats, listing, part, join)
    else:
        if form == "RollCalls":
            found, report = _recounted(source, as_words(options), as_words(absent)), {}
        elif form == "Câmara" and listing is not None:
            source, listing, committees = camara.plenary(source, listing)
            ballots = Ballots(options, absent, camara.OPTIONS)
            found, report = _read_table(source, ballots, seats, listing, join)
            found = found.with_options(ballots.options)
            report |= {"format": form, "committee_rollcalls": committees, "unused_columns": []}
        else:
            found, report = _read_table(source, Ballots(options, absent), seats, listing, join)
        found = join.rollcalls(join.members(found, seats), listing)
    join.check()
    if found.present.any(axis=1).sum() < 2:
        raise InputError("In these votes, fewer than two members cast one, so none can agree.")
    if not (days := found.motions["date"]).is_monotonic_increasing and days.notna().all():
        found = found.with_motions(days.argsort(kind="stable"))
    return found, {"format": form, **report, **join.report(found), "options": list(found.options)}


def _open(votes: Any, columns: Columns, layout: Layout) -> tuple[str, Any]:
    """Return the format of some votes, and their table or whatever else that format holds."""
    if isinstance(votes, RollCalls):
        return "RollCalls", votes
    if (path := _path(votes, "votes")) and kind(path) == ".ord":
        return "Voteview .ord", voteview.ord_tables(path)
    try:
        table = read_table(votes, columns.names(*NAMES), layout)
    except InputError:
        # Asking first what an R file holds would mean reading it twice.
        if path and kind(path) in R_DATA:
            with reading(path, "a pscl rollcall object or a data frame"):
                if not holds_frame(path):
                    return "pscl", read_r_list(path)
        raise
    fits = [
        form for form, names in REQUIRED_COLUMNS.items() if len(table.named(names)) == len(names)
    ]
    return fits[0] if fits and columns.vote is None else "table", table


def _path(source: Any, name: str) -> Path | None:
    if isinstance(source, str | PathLike):
        return Path(source)
    if isinstance(source, pd.DataFrame):
        return None
    raise TypeError(f"`{name}` must be a path or a DataFrame, not {type(source).__name__}.")


def _companion(
    name: str,
    source: Any,
    sheet: str | None,
    votes: Any,
    votes_sheet: str | None,
    form: str,
    columns: Columns,
) -> Table | None:
    """Open the table of members or of roll calls: as given, or beside the votes, or none."""
    path = Path(votes) if isinstance(votes, str | PathLike) else None
    in_workbook = path is not None and kind(path) in WORKBOOKS
    standard, purpose = REQUIRED_COMPANIONS.get((form, name), (name, None))
    if source is None and sheet is not None:
        if not in_workbook:
            raise InputError(f"`{name}_sheet` needs a workbook. Name it with `{name}`.")
        source = path
    if source is None and path and (purpose or form in CONGRESSIONAL):
        standard, source = beside(path, standard, name)
    if source is None and purpose:
        raise InputError(
            f"These votes need {standard}.csv beside them, {purpose}. Or give that with `{name}`."
        )
    if source is None:
        return None
    if (own := _path(source, name)) and kind(own) in WORKBOOKS and not in_workbook:
        sheet = sheet or votes_sheet
    layout = Layout(sheet=sheet, options={"sheet": f"{name}_sheet"})
    return read_table(source, ["id", *columns.names(*ROLES[name])], layout)


def _read_table(
    table: Table, ballots: Ballots, seats: Table | None, listing: Table | None, join: Companions
) -> tuple[RollCalls, dict[str, Any]]:
    """Read a long or a wide table, less the roll calls on which nobody voted."""
    elsewhere = [role for role, t in (("party", seats), ("date", listing)) if join.fills(t, role)]
    roles = Roles(table, join.columns, elsewhere)
    vote = vote_column(roles, ballots)
    found, report = read_long(roles, vote, ballots) if vote else read_wide(roles, ballots)
    join.used |= roles.used
    held = found.present.any(axis=0)
    counts = {"empty_rollcalls": int((~held).sum()), "skipped_rows": table.skipped}
    return found if held.all() else found.with_motions(held), report | counts


def _recounted(found: RollCalls, options: tuple[str, ...], absent: tuple[str, ...]) -> RollCalls:
    kept = options or tuple(option for option in found.options if option not in absent)
    if {*found.options} - {*kept, *absent} or {*absent} - {*found.options} or {*kept} & {*absent}:
        raise InputError(
            f"These roll calls hold the votes {short_list(found.options, 9)}. Divide them between "
            "`options` and `absent`."
        )
    return found if kept == found.options else found.with_options(kept)
