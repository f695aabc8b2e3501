"""Where the book, its inputs and its cache are."""

import os
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parent


def book_root() -> Path:
    """Find the book: the copy that the user stands in, else the one installed with the code."""
    here = Path.cwd()
    for folder in (here, *here.parents, PACKAGE / "_book"):
        if (folder / "_toc.yml").is_file() and (folder / "data" / "sources.csv").is_file():
            return folder
    return PACKAGE.parents[1]


def data_folder() -> Path:
    """Return the folder of pinned inputs, which may be read-only."""
    return Path(os.environ.get("POLARBOOK_DATA") or user_cache_path("polarbook") / "data")


def cache_folder() -> Path:
    """Return the folder of parsed and live files, which is always safe to delete."""
    return Path(os.environ.get("POLARBOOK_CACHE") or user_cache_path("polarbook") / "parsed")
