"""Find the cells in which a fresh result table differs from the stored one."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

# Far above the solver's error and the last bits of any processor, far below any printed digit.
RELATIVE, ABSOLUTE = 1e-6, 1e-9


@dataclass(frozen=True)
class Moved:
    """A place where two tables disagree."""

    table: str
    place: str
    stored: str
    fresh: str

    def __str__(self) -> str:
        return f"{self.table}, {self.place}: stored {self.stored}, now {self.fresh}"


def moved_cells(stored_path: Path, fresh_path: Path) -> list[Moved]:
    """List the cells that moved, or how the tables differ in shape."""
    name = stored_path.name
    if not (stored_path.is_file() and fresh_path.is_file()):
        there = ("present" if path.is_file() else "absent" for path in (stored_path, fresh_path))
        return [Moved(name, "the whole table", *there)]
    try:
        stored, fresh = (
            pd.read_csv(path, dtype=str, keep_default_na=False)
            for path in (stored_path, fresh_path)
        )
    except ValueError as error:
        return [Moved(name, "the whole table", f"unreadable ({error})", "present")]
    if list(stored) != list(fresh):
        return [Moved(name, "the columns", ", ".join(stored), ", ".join(fresh))]
    if len(stored) != len(fresh):
        return [Moved(name, "the number of rows", str(len(stored)), str(len(fresh)))]

    before, after = (
        table.apply(pd.to_numeric, errors="coerce").to_numpy(float) for table in (stored, fresh)
    )
    same = (stored.to_numpy() == fresh.to_numpy()) | np.isclose(after, before, RELATIVE, ABSOLUTE)
    return [
        Moved(
            name,
            f"line {row + 2} ({stored.columns[0]} {stored.iat[row, 0]}), {stored.columns[column]}",
            stored.iat[row, column] or "nothing",
            fresh.iat[row, column] or "nothing",
        )
        for row, column in np.argwhere(~same)
    ]
