"""A grid of text cells: what every format becomes before its header is looked for."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import pandas as pd
import pyarrow as pa

from polarbook.errors import InputError

MOST_ROWS = 30_000_000
MOST_CELLS = 200_000_000


@dataclass(frozen=True)
class Grid:
    """Columns of text, with the number of their first row and of the comments left out.

    A format that stores its columns' names gives them as `names`. Stata and SPSS show labels in
    place of numbers: `label_codes` has the number behind each label, by column.
    """

    cells: pa.Table
    first_row: int = 1
    comments: int = 0
    names: list[str] | None = None
    label_codes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)


def check_size(source: str, height: int, width: int, most_cells: int = MOST_CELLS) -> None:
    """Refuse a table that would not fit in 8 GB of memory once it is analysed."""
    if height > MOST_ROWS or height * width > most_cells:
        raise InputError(
            f"{source} has {height:,} rows of {width:,} cells. The limits are {MOST_ROWS:,} rows "
            f"and {most_cells:,} cells."
        )


def from_frame(frame: pd.DataFrame) -> Grid:
    """Write a typed table as text. Its index is a column, unless it only numbers the rows."""
    numbers_rows = frame.index.inferred_type in ("integer", "empty") and frame.index.name is None
    columns = [column for _, column in frame.items()]
    levels = (
        [] if numbers_rows else [*map(frame.index.get_level_values, range(frame.index.nlevels))]
    )
    columns = [level for level in levels if level.name not in frame.columns] + columns
    names = ["" if column.name is None else str(column.name).strip() for column in columns]
    return Grid(pa.table([*map(as_text, columns)], names), names=names)


def as_text(values: pd.Series | pd.Index) -> pa.Array | pa.ChunkedArray:
    """Write values as a spreadsheet shows them: 7.0 as 7, and a missing one as nothing."""
    try:
        texts = pa.array(values, from_pandas=True).cast(pa.string())
    except pa.ArrowException, OverflowError:
        texts = pa.array(values.astype(object).astype("str"), pa.string())
    return texts.fill_null("")
