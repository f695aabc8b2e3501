"""Download a file whole or not at all, and be patient with a busy server."""

import hashlib
import time
from pathlib import Path

import requests
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from polarbook.errors import DataError
from polarbook.files import replacing

PAUSES = (0.5, 1, 2, 4)
LONGEST_PAUSE = 300
TIMEOUT = 60
BUSY = (408, 429, 500, 502, 503, 504)


class UnavailableError(DataError):
    """A server stayed busy or out of reach, so a later attempt may succeed."""


def download(url: str, path: Path, known_hash: str | None = None) -> None:
    """Download a file, which appears at `path` only once it is whole and has the known hash."""
    content = _get(url)
    if known_hash and hashlib.sha256(content).hexdigest() != known_hash:
        raise DataError(f"{url} did not send the pinned file: its hash differs.")
    try:
        with replacing(path) as draft:
            draft.write_bytes(content)
    except OSError as error:
        raise DataError(f"Could not write to {path.parent}: {error.strerror}.") from error


def _get(url: str) -> bytes:
    pauses = iter(PAUSES)
    while True:
        try:
            response = requests.get(url, timeout=TIMEOUT)
            response.raise_for_status()
            return response.content
        except requests.RequestException as error:
            message, asked = f"Could not download {url}: {error}.", _retry_after(error.response)
            if error.response is not None and error.response.status_code not in BUSY:
                raise DataError(message) from error
            if (pause := next(pauses, None)) is None or asked > LONGEST_PAUSE:
                when = f"in {asked:,.0f} seconds" if asked > LONGEST_PAUSE else "later"
                raise UnavailableError(f"{message} Try again {when}.") from error
            time.sleep(max(pause, asked))


def _retry_after(response: requests.Response | None) -> float:
    try:
        return Retry().parse_retry_after(
            "" if response is None else response.headers["Retry-After"]
        )
    except KeyError, InvalidHeader:
        return 0
