"""Parse each pinned input once."""

import hashlib
import pickle
from collections.abc import Callable
from contextlib import suppress

import pandas as pd

from polarbook.datasets.sources import paths
from polarbook.files import library_hashes, replacing, sha256
from polarbook.locations import cache_folder


def parsed[Parsed](parse: Callable[..., Parsed], *files: str) -> Parsed:
    """Return ``parse(*paths)`` for some pinned inputs, whose hashes are checked on every call."""
    inputs = paths(*files)
    return cached(parse, [*map(sha256, inputs)], lambda: parse(*inputs))


def cached[Parsed](
    code: Callable, inputs: list[str], compute: Callable[[], Parsed], edition: str = ""
) -> Parsed:
    """Return ``compute()``, kept until `inputs`, pandas or this library change.

    A new `edition` replaces the former one. A copy that is damaged is computed again, and a cache
    that cannot be written is done without.
    """
    name = code.__module__, code.__qualname__
    version = _digest(repr((name, library_hashes(), inputs, pd.__version__)).encode())
    path = cache_folder() / f"{version.hex()}.pickle"
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:32] == _digest(edition.encode() + kept[32:]):
            return pickle.loads(kept[32:])
    result = compute()
    content = pickle.dumps(result)
    with suppress(OSError), replacing(path) as draft:
        draft.write_bytes(_digest(edition.encode() + content) + content)
    return result


def _digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()
