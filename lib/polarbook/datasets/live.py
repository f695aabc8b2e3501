"""Roll calls straight from Voteview and the Câmara, which revise and extend them."""

import datetime
import os
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import pandas as pd

from polarbook.datasets.cache import cached
from polarbook.datasets.downloads import download
from polarbook.errors import DataError, InputError, short_list
from polarbook.readers.companions import Companions
from polarbook.readers.tabular.table import Table, read_table
from polarbook.readers.vote_columns import Columns
from polarbook.readers.votes import read_votes
from polarbook.readers.voteview import assemble, csv_casts, one_part, read_members
from polarbook.votes.roll_calls import RollCalls

VOTEVIEW = "https://voteview.com/static/data/out"
CAMARA = "https://dadosabertos.camara.leg.br/arquivos"
# The Câmara may list its latest roll calls before their votes are in its files.
MOST_UNRECORDED = 0.02


def voteview(chamber: Literal["House", "Senate"], congress: int) -> RollCalls:
    """Download one chamber in one congress.

    ``POLARBOOK_VOTEVIEW_URL`` replaces the base address. A download is reused on the same day.

    Parameters
    ----------
    chamber : {"House", "Senate"}
    congress : int
        From 1 up.

    Returns
    -------
    RollCalls
        In the form of :func:`.us_congress.roll_calls`.

    Raises
    ------
    DataError
        If a file is not there, arrives incomplete or is not what Voteview publishes.
    """
    if chamber not in ("House", "Senate") or congress < 1:
        raise InputError(f"Voteview has a House and a Senate from 1 up, not {chamber} {congress}.")
    base = os.environ.get("POLARBOOK_VOTEVIEW_URL", VOTEVIEW).rstrip("/")
    parts = "votes", "members", "rollcalls"
    urls = [f"{base}/{part}/{chamber[0]}{congress:03}_{part}.csv" for part in parts]
    return _fetch(urls, partial(_read_voteview, {"chamber": chamber, "congress": congress}))


def camara(year: int) -> RollCalls:
    """Download one year of the plenary of Brazil's Chamber of Deputies, by its own deputy ids.

    ``POLARBOOK_CAMARA_URL`` replaces the base address. Otherwise as :func:`voteview`.

    Parameters
    ----------
    year : int

    Returns
    -------
    RollCalls
        With the options yes, no and obstruction.
    """
    base = os.environ.get("POLARBOOK_CAMARA_URL", CAMARA).rstrip("/")
    urls = [f"{base}/{part}/csv/{part}-{year}.csv" for part in ("votacoesVotos", "votacoes")]
    return _fetch(urls, _read_camara)


def _fetch(urls: list[str], read: Callable[..., RollCalls]) -> RollCalls:
    def fetched() -> RollCalls:
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, url.rpartition("/")[2]) for url in urls]
            for url, path in zip(urls, paths, strict=True):
                download(url, path)
                if path.read_bytes()[:100].lstrip().startswith(b"<"):
                    raise DataError(f"{url} sent a web page instead of a table. Try again later.")
            try:
                return read(*paths)
            except InputError as error:
                raise DataError(f"The download from {urls[0]} cannot be used. {error}") from error

    return cached(_fetch, urls, fetched, edition=_today())


def _today() -> str:
    return datetime.date.today().isoformat()


def _read_voteview(part: dict[str, object], *paths: Path) -> RollCalls:
    votes, members, listing = (one_part(read_table(path, []), part) for path in paths)
    casts = csv_casts(votes)
    tallies = _tallies(listing, "rollnumber", ["yea_count", "nay_count"]).rename(int)
    # A file that was cut lacks whole roll calls, or the end of the last one.
    voted = casts.isin(range(1, 7)).sum().reindex(tallies.index, fill_value=0)
    is_last = tallies.index == tallies.index.max()
    _refuse_cut(
        votes, ~tallies.index.to_series().isin(casts.columns) | (is_last & (voted < tallies))
    )
    found = assemble(casts, read_members(members, casts.index), None)
    return Companions(Columns()).rollcalls(found, listing)


def _read_camara(path: Path, rollcalls: Path) -> RollCalls:
    found, _ = read_votes(path, rollcalls=rollcalls)
    votes, listing = read_table(path, []), read_table(rollcalls, [])
    listing = listing.where(listing.column("siglaOrgao") == "PLEN")
    tallies = _tallies(listing, "id", ["votosSim", "votosNao", "votosOutros"])
    tallies = tallies[tallies > 0]
    rows = votes.column("idVotacao").value_counts().reindex(tallies.index, fill_value=0)
    excused = (rows == 0) & ((rows == 0).mean() <= MOST_UNRECORDED)
    _refuse_cut(votes, (rows < tallies) & ~excused)
    return found


def _tallies(listing: Table, id_column: str, counts: list[str]) -> pd.Series:
    """Add up how many votes the list of roll calls gives each of them."""
    columns = {name: listing.column(name) for name in listing.columns.intersection(counts)}
    numbers = pd.DataFrame(columns, listing.rows).apply(pd.to_numeric, errors="coerce")
    return numbers.sum(axis=1).set_axis(listing.column(id_column))


def _refuse_cut(votes: Table, short: pd.Series) -> None:
    if short.any():
        raise votes.error(
            f"it is incomplete. It lacks votes on {short.sum():,} of the {len(short):,} roll calls "
            f"that its source lists: {short_list(short.index[short])}. Try again later."
        )
