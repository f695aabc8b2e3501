"""Parse each pinned input once."""

import hashlib
import inspect
import pickle
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import pandas as pd

from polarbook.datasets.sources import paths
from polarbook.files import replacing, sha256
from polarbook.locations import cache_folder

Parsed = TypeVar("Parsed")


def parsed(parse: Callable[..., Parsed], *files: str) -> Parsed:
    """Return ``parse(*paths)`` for some pinned inputs, whose hashes are checked on every call."""
    inputs = paths(*files)
    return cached(parse, [*map(sha256, inputs)], lambda: parse(*inputs))


def cached(
    code: Callable, inputs: list[str], compute: Callable[[], Parsed], edition: str = ""
) -> Parsed:
    """Return ``compute()``, kept until `inputs`, pandas or the modules behind `code` change.

    A new `edition` replaces the former one. A copy that is damaged is computed again, and a cache
    that cannot be written is done without.
    """
    modules = sorted(sha256(Path(inspect.getfile(module))) for module in _modules_used(code, set()))
    version = _digest(repr((code.__qualname__, modules, inputs, pd.__version__)).encode())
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


def _modules_used(code: object, found: set[ModuleType]) -> set[ModuleType]:
    module = inspect.getmodule(code)
    if module and module.__name__.startswith("polarbook.") and module not in found:
        found.add(module)
        for imported in list(vars(module).values()):
            _modules_used(imported, found)
    return found
