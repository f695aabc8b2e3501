"""Roll calls straight from Voteview and the Câmara, which revise and extend them."""

import os
import pickle
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal

import joblib

from polarbook.datasets.downloads import download
from polarbook.errors import DataError, InputError
from polarbook.files import replacing
from polarbook.locations import cache_folder
from polarbook.readers.camara import read_camara
from polarbook.readers.table import read_table
from polarbook.readers.vote_tables import KNOWN
from polarbook.readers.voteview import read_csv_votes
from polarbook.votes.roll_calls import RollCalls

VOTEVIEW = "https://voteview.com/static/data/out"
CAMARA = "https://dadosabertos.camara.leg.br/arquivos"
FRESH_SECONDS = 24 * 3600


def voteview(chamber: Literal["House", "Senate"], congress: int) -> RollCalls:
    """Download one chamber in one congress, in the form of :func:`.us_house.house`.

    ``POLARBOOK_VOTEVIEW_URL`` replaces the base address. A download is reused for a day.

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
    return _fetch(urls, partial(read_csv_votes, chamber=chamber, congress=congress))


def camara(year: int) -> RollCalls:
    """Download one year of the plenary of Brazil's Chamber of Deputies, by its own deputy ids.

    ``POLARBOOK_CAMARA_URL`` replaces the base address. Otherwise as :func:`voteview`.
    """
    base = os.environ.get("POLARBOOK_CAMARA_URL", CAMARA).rstrip("/")
    urls = [f"{base}/{part}/csv/{part}-{year}.csv" for part in ("votacoesVotos", "votacoes")]
    return _fetch(urls, lambda votes, rollcalls: read_camara(votes, rollcalls)[0])


def _fetch(urls: list[str], read: Callable[..., RollCalls]) -> RollCalls:
    kept = cache_folder() / "live" / f"{joblib.hash(urls)}.pickle"
    if kept.is_file() and time.time() - kept.stat().st_mtime < FRESH_SECONDS:
        return pickle.loads(kept.read_bytes())
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, url.rpartition("/")[2]) for url in urls]
        for url, path in zip(urls, paths, strict=True):
            download(url, path)
            if path.read_bytes()[:100].lstrip().startswith(b"<"):
                raise DataError(f"{url} sent a web page instead of a table. Try again later.")
        try:
            found = read(read_table(paths[0], KNOWN), *paths[1:])
        except InputError as error:
            raise DataError(f"The download from {urls[0]} cannot be used. {error}") from error
    with replacing(kept) as draft:
        draft.write_bytes(pickle.dumps(found))
    return found
