"""Writing result tables."""

from pathlib import Path

import pandas as pd

from polarbook.files import replacing

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(frame: pd.DataFrame, path: Path) -> None:
    """Write a table whole or not at all, with text that no spreadsheet takes for a formula."""
    texts = frame.select_dtypes(exclude=["number", "bool", "datetime"])
    safe = frame.copy()
    for name, column in texts.items():
        safe[name] = column.map(_as_text)
    with replacing(path) as draft:
        safe.rename(columns=_as_text).to_csv(
            draft, index=False, float_format="%.9g", lineterminator="\n"
        )


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
