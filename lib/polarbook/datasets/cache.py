"""Parse each pinned input once."""

import inspect
import pickle
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import joblib
import pandas as pd

from polarbook.datasets.sources import registry, require
from polarbook.files import replacing, sha256
from polarbook.locations import cache_folder

Parsed = TypeVar("Parsed")


def parsed(parse: Callable[..., Parsed], *files: str) -> Parsed:
    """Return ``parse(*paths)`` for some pinned inputs, whose hashes are checked on every call.

    The result is kept until the files, pandas or the code that `parse` relies on change.
    """
    sources = [*map(registry().__getitem__, files)]
    require(sources)
    modules = _modules_behind(parse, set())
    code = sorted(sha256(Path(inspect.getfile(module))) for module in modules)
    version = joblib.hash((code, [source.sha256 for source in sources], pd.__version__))
    folder = cache_folder() / joblib.hash((parse.__module__, parse.__qualname__, files))
    path = folder / f"{version}.pickle"
    if path.is_file():
        return pickle.loads(path.read_bytes())
    result = parse(*(source.path for source in sources))
    with replacing(path) as draft:
        draft.write_bytes(pickle.dumps(result))
    return result


def _modules_behind(thing: object, found: set[ModuleType]) -> set[ModuleType]:
    module = inspect.getmodule(thing)
    if module and module.__name__.startswith("polarbook.") and module not in found:
        found.add(module)
        for imported in list(vars(module).values()):
            _modules_behind(imported, found)
    return found
