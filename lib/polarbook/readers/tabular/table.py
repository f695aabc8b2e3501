"""The one way in for tables: find the header, and hand out columns as text."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import ArrayLike

from polarbook.errors import InputError, short_list
from polarbook.readers.tabular.formats import read_grids
from polarbook.readers.tabular.grid import Grid, as_text, from_frame
from polarbook.readers.tabular.sources import Layout

TOP_ROWS = 30
# What R and pandas call their row names, when they write them or read them back.
ROW_NAMES = ["unnamed 1", "Unnamed: 0", "index", "X", "...1"]
Column = str | int


@dataclass(frozen=True)
class Table:
    """Columns of text, and each row's number in its file. Without a header, columns are numbered.

    `skipped` counts the titles and comments that were left out.
    """

    source: str
    cells: pa.Table
    rows: pd.Index
    headed: bool = True
    skipped: int = 0
    label_codes: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.rows)

    @cached_property
    def columns(self) -> pd.Index:
        return pd.Index(self.cells.column_names)

    @cached_property
    def _keys(self) -> pd.Index:
        return pd.Index([key(name) for name in self.cells.column_names])

    @cached_property
    def row_numbers(self) -> str | None:
        """The first column, if it holds the row numbers that R and pandas write."""
        name = self.columns[0]
        if name not in ROW_NAMES or (name == "X" and "Y" in self.columns):
            return None
        top = self.column(name).head(1000)
        return name if top.str.isdigit().all() and top.is_unique else None

    def named(self, known: Iterable[str]) -> list[str]:
        """List the columns that go by any of the `known` names, in the order of `known`."""
        places = self._keys.get_indexer_for([*dict.fromkeys(known)])
        return self.columns[places[places >= 0]].tolist()

    def find(self, given: Column | None, known: Iterable[str] = (), option: str = "") -> str | None:
        """Return the column given by name or by number from 1, else the one with a known name."""
        if given is not None and str(given) in self.columns:
            return str(given)
        found = self.named(known if given is None else [key(str(given))])
        if given is not None and not found:
            if not (str(given).isdecimal() and 0 < int(given) <= len(self.columns)):
                raise self.error(
                    f"no column is named {given!r}. It has {short_list(self.columns, 12)}."
                )
            return self.columns[int(given) - 1]
        return self.only(found, option) if found else None

    def require(self, given: Column | None, known: Iterable[str] = (), option: str = "") -> str:
        """As `find`, but the column must be there."""
        if (name := self.find(given, known, option)) is None:
            advice = f"Name one with `{option}`." if option else "Check that it is the right file."
            raise self.error(f"the columns are {short_list(self.columns, 12)}. {advice}")
        return name

    def only(self, candidates: Sequence[str], option: str) -> str:
        """Return the one column that fits an option. Of several, none is taken."""
        if len(candidates) > 1:
            advice = f"Name one with `{option}`." if option else "Keep only one of them."
            raise self.error(f"the columns {short_list(candidates, 12)} all fit. {advice}")
        return candidates[0]

    def column(self, name: Column) -> pd.Series:
        """Return the stripped text of a column, or of the one at a place from 1, by row number."""
        name = self.columns[name - 1] if isinstance(name, int) else self.require(name)
        return pd.Series(clean(self.cells[name]), self.rows, "str", name)

    def filled(self, name: Column) -> pd.Series:
        """Return a column in which no cell may be empty."""
        column = self.column(name)
        self.refuse(column[column == ""], "is empty", "Fill in or delete such rows.")
        return column

    def codes(self, names: Iterable[str]) -> tuple[np.ndarray, pd.Index]:
        """Return some columns as a matrix of positions among their distinct texts, and those."""
        columns = self.cells.select([*names])
        chunks = [chunk for column in columns.columns for chunk in column.chunks]
        codes, texts = _encoded(pa.chunked_array(chunks, pa.string()))
        if not (cleaned := clean(texts)).equals(texts):
            merged, texts = _encoded(cleaned)
            codes = merged[codes]
        return codes.reshape(columns.shape[::-1]).T, pd.Index(pd.array(texts, "str"))

    def head(self, count: int = TOP_ROWS) -> pd.DataFrame:
        """Return the first rows as stripped text."""
        top = replace(self, cells=self.cells[:count], rows=self.rows[:count])
        codes, texts = top.codes(self.cells.column_names)
        return pd.DataFrame(texts.to_numpy()[codes], top.rows, self.columns, object)

    def where(self, keep: ArrayLike) -> Table:
        """Keep the rows that a boolean mask marks."""
        mask = np.asarray(keep, bool)
        return replace(self, cells=self.cells.filter(mask), rows=self.rows[mask])

    def as_columns(self) -> dict[str, pd.Series]:
        """Return every column by name."""
        return {name: self.column(name) for name in self.columns}

    def with_columns(self, columns: Mapping[str, pd.Series | pd.Index]) -> Table:
        """Return the same rows with other columns."""
        cells = pa.table({name: as_text(texts) for name, texts in columns.items()})
        return replace(self, cells=cells, headed=True)

    def refuse(self, offenders: pd.Series, problem: str, advice: str) -> None:
        """Raise an error that names the rows and values of some cells, if there are any."""
        if len(offenders):
            more = f" and {len(offenders) - 1:,} more" if len(offenders) > 1 else ""
            values = f": {short_list(offenders.unique(), 8)}" if offenders.ne("").any() else ""
            raise InputError(
                f"{self.source}, {self.rows.name} {offenders.index[0]}{more}: "
                f"column {offenders.name!r} {problem}{values}. {advice}"
            )

    def error(self, message: str) -> InputError:
        return InputError(f"{self.source}: {message}")


def key(text: str) -> str:
    """Reduce a name to what survives retyping: its letters and digits, without case or accents.

    >>> key("Roll_Call"), key(" Não."), key("-1.0")
    ('rollcall', 'nao', '-1')
    """
    plain = unicodedata.normalize("NFKD", text).casefold().replace("\N{MINUS SIGN}", "-").strip()
    if number := re.fullmatch(r"\+?(-?\d+)(?:[.,]0*)?|(-?\d*[.,]\d+)", plain):
        return number[1] or number[2]
    return re.sub(r"[\W_]", "", plain) or plain


def clean(texts: pa.ChunkedArray) -> pa.ChunkedArray:
    """Strip texts, and compose their accents, which a Mac may store apart."""
    texts = pc.utf8_trim_whitespace(texts)
    return texts if pc.all(pc.string_is_ascii(texts)).as_py() else pc.utf8_normalize(texts, "NFC")


def _encoded(texts: pa.ChunkedArray) -> tuple[np.ndarray, pa.ChunkedArray]:
    encoded = texts.dictionary_encode().combine_chunks()
    return encoded.indices.to_numpy(), pa.chunked_array([encoded.dictionary])


def read_table(
    source: str | PathLike[str] | pd.DataFrame,
    names: Iterable[Column | None],
    layout: Layout | None = None,
    has_header: Callable[[Table], bool] = lambda table: True,
) -> Table:
    """Read a table, leaving out comments, blank rows and whatever stands above its header.

    The header is the early row that holds most of `names`, if it holds at least two. Failing
    that, and unless `layout` says, `has_header` judges the table's first row.
    """
    layout = layout or Layout()
    if isinstance(source, pd.DataFrame):
        title, grids, layout = "The DataFrame", {"": from_frame(source)}, Layout(options={})
    else:
        title, grids = Path(source).name, read_grids(Path(source), layout)
    wanted = {key(name) for name in names if isinstance(name, str) and not name.isdigit()}
    tables = {sheet: numbered(title, grid) for sheet, grid in grids.items()}
    hits = {
        sheet: [len(wanted & {*map(key, {*row})}) for row in _top(table, grids[sheet])]
        for sheet, table in tables.items()
        if len(table) and len(table.columns) > 1
    }
    best = [sheet for sheet in hits if max(hits[sheet]) == max(map(max, hits.values()))]
    if not best:
        raise InputError(
            f"{title} holds no table: it is empty, or has a single column. "
            + layout.advice("Give a table with two columns or more", "separator")
        )
    if len(best) > 1:
        raise InputError(
            f"{title} has tables on the sheets {short_list(best)}. "
            + layout.advice("Save the right one as a file of its own", "sheet")
        )
    table, grid, found = tables[best[0]], grids[best[0]], hits[best[0]]
    if grid.names is not None:
        return _named(table, grid.names)
    recognised = layout.header is not False and max(found) > 1
    table = _below(table, found.index(max(found)) if recognised else _title_count(table))
    filled = [column for column in table.cells.columns if _is_filled(column)]
    table = replace(table, cells=pa.table(filled, table.columns[: len(filled)].tolist()))
    if layout.header is False or not (layout.header or recognised or has_header(table)):
        return table
    return _headed(table)


def numbered(source: str, grid: Grid) -> Table:
    """Number a grid's rows and columns, and drop the rows that are blank."""
    height, width = grid.cells.shape
    cells = grid.cells.rename_columns([str(number) for number in range(1, width + 1)])
    rows = pd.RangeIndex(grid.first_row, grid.first_row + height, name="row")
    table = Table(source, cells, rows, False, grid.comments, grid.label_codes)
    blank = np.arange(height)
    for place in range(width):
        column = cells[place] if len(blank) == height else cells[place].take(blank)
        if not len(blank := blank[_is_blank(column).to_numpy()]):
            return table
    return table.where(~np.isin(np.arange(height), blank))


def _top(table: Table, grid: Grid) -> list[list[str]]:
    return table.head().to_numpy().tolist() if grid.names is None else [grid.names]


def _is_blank(column: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.or_(pc.equal(column, ""), pc.utf8_is_space(column))


def _is_filled(column: pa.ChunkedArray) -> bool:
    return bool(column[0].as_py().strip()) or not pc.all(_is_blank(column)).as_py()


def _below(table: Table, count: int) -> Table:
    cells, rows = table.cells[count:], table.rows[count:]
    return replace(table, cells=cells, rows=rows, skipped=table.skipped + count)


def _title_count(table: Table) -> int:
    """Count the titles: single cells, and rows unlike the rest that a blank row sets apart."""
    filled = table.head().ne("")
    widths = filled.sum(axis=1)
    if len(table.columns) == 2:
        # R and pandas write no name above their row names.
        widths[filled["2"]] = 2
    apart = ~(widths.index + 1).isin(table.rows[: TOP_ROWS + 1]) & (widths != widths.mode().max())
    return int(((widths > 1) & ~apart).argmax())


def _headed(table: Table) -> Table:
    top = table.head(3).to_numpy()
    # Qualtrics follows the header with each question's wording, and a row of its own ids.
    header_rows = 3 if len(top) == 3 and top[2, 0].startswith('{"ImportId"') else 1
    body = replace(_below(table, header_rows), skipped=table.skipped + header_rows - 1)
    if top[0, -1] == "":
        beyond = body.column(len(body.columns))
        body.refuse(
            beyond[beyond != ""].str.slice(0, 0),
            "holds values but has no name in the header",
            "Name it, or quote values that contain the separator.",
        )
    return _named(body, top[0].tolist())


def _named(table: Table, header: list[str]) -> Table:
    if not len(table):
        raise table.error("there are no rows below the header.")
    names = pd.Index([name or f"unnamed {number}" for number, name in enumerate(header, 1)])
    if not names.is_unique:
        raise table.error(
            f"the columns {short_list(names[names.duplicated()])} repeat. Rename them."
        )
    return replace(table, cells=table.cells.rename_columns(names.tolist()), headed=True)
