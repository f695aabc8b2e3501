"""The registry of pinned inputs: what they are, and whether they are here."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from polarbook.errors import DataError, short_list
from polarbook.files import sha256
from polarbook.locations import book_root, data_folder

State = Literal["intact", "missing", "altered"]


@dataclass(frozen=True)
class Source:
    """One pinned input, named by its path under the data folder."""

    file: str
    url: str
    sha256: str

    @property
    def path(self) -> Path:
        return data_folder() / self.file

    def state(self) -> State:
        if not self.path.is_file():
            return "missing"
        return "intact" if sha256(self.path) == self.sha256 else "altered"


def registry() -> dict[str, Source]:
    """Read the pinned inputs by name."""
    with (book_root() / "data" / "sources.csv").open(encoding="utf-8") as stream:
        rows = csv.DictReader(stream)
        return {row["file"]: Source(row["file"], row["url"], row["sha256"]) for row in rows}


def under(folders: Iterable[str]) -> list[Source]:
    """List the pinned inputs in some folders, such as ``us-house``, or with these very names."""
    prefixes = tuple(f"{folder}/" for folder in folders)
    return [source for file, source in registry().items() if f"{file}/".startswith(prefixes)]


def require(sources: Iterable[Source]) -> None:
    """Raise one `DataError` naming the inputs that are missing or altered, if any are."""
    states = {source.file: source.state() for source in sources}
    faults = [
        f"{fault}: {short_list(files, most=3)}"
        for fault in ("altered", "missing")
        if (files := [file for file, state in states.items() if state == fault])
    ]
    if faults:
        raise DataError(
            f"Input files in {data_folder()} are {'; '.join(faults)}. Run `polarbook fetch`, "
            "or set POLARBOOK_DATA to a folder that has them."
        )


def paths(*files: str) -> list[Path]:
    """Return where some pinned inputs are, once their hashes are checked."""
    sources = [*map(registry().__getitem__, files)]
    require(sources)
    return [source.path for source in sources]
