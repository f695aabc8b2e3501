"""The one way in for tables: delimited text, workbooks and Parquet, each cell as text."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import chardet
import clevercsv
import pandas as pd
import pyarrow as pa
from pandas.io.common import get_handle

from polarbook.errors import InputError, short_list

MOST_BYTES = 2 * 10**9
TOP_ROWS = 30
# Where R and pandas write their row names.
ROW_NAMES = "unnamed 1"
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
SEPARATORS = [",", ";", "\t", "|", " "]
COMPRESSED = (".gz", ".bz2", ".xz", ".zip")
WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
# A mark that runs into a word, as in #election, is a name. Excel's "sep=;" line holds no data.
COMMENT = re.compile(r"\n(?:\"?[#%](?=[ #%=*\n-])|sep=.(?=\n)|```).*")


@dataclass(frozen=True)
class Layout:
    """What a user says about a table. Whatever is None is worked out from the file."""

    header: bool | None = None
    separator: str | None = None
    encoding: str | None = None
    sheet: str | None = None


@dataclass(frozen=True)
class Table:
    """Stripped text, indexed by its row in the file. Without a header, columns are numbered."""

    source: str
    cells: pd.DataFrame
    headed: bool = True

    def named(self, known: Iterable[str]) -> list[str]:
        """List the columns that go by any of the `known` names, in the order of `known`."""
        return [name for wanted in known for name in self.cells if key(name) == wanted]

    def find(self, given: str | None, known: Iterable[str] = ()) -> str | None:
        """Return the column that the user gave by name or number, else one with a known name."""
        if given is None:
            return next(iter(self.named(known)), None)
        numbered = {str(number): name for number, name in enumerate(self.cells, 1)}
        found = given if given in self.cells else self.find(None, [key(given)])
        if found is None and given not in numbered:
            raise self.error(
                f"no column is named {given!r}. It has {short_list(self.cells.columns, 12)}."
            )
        return found or numbered[given]

    def require(self, given: str | None, known: Iterable[str] = (), advice: str = "") -> str:
        """As `find`, but the column must be there."""
        if (name := self.find(given, known)) is None:
            raise self.error(f"the columns are {short_list(self.cells.columns, 12)}. {advice}")
        return name

    def column(self, name: str) -> pd.Series:
        return self.cells[self.require(name)]

    def filled(self, name: str) -> pd.Series:
        """Return a column in which no cell may be empty."""
        column = self.cells[name]
        self.refuse(column[column == ""], "is empty", "Fill in or delete such rows.")
        return column

    def refuse(self, offenders: pd.Series, problem: str, advice: str) -> None:
        """Raise an error that names the rows and values of some cells, if there are any."""
        if len(offenders):
            more = f" and {len(offenders) - 1:,} more" if len(offenders) > 1 else ""
            values = f": {short_list(offenders.unique(), 8)}" if offenders.ne("").any() else ""
            raise InputError(
                f"{self.source}, {self.cells.index.name} {offenders.index[0]}{more}: "
                f"column {offenders.name!r} {problem}{values}. {advice}"
            )

    def error(self, message: str) -> InputError:
        return InputError(f"{self.source}: {message}")

    def where(self, keep: pd.Series | pd.Index) -> "Table":
        return replace(self, cells=self.cells.loc[keep])


def key(text: str) -> str:
    """Reduce a name to what survives retyping: its letters and digits, without case or accents.

    >>> key("Roll_Call"), key(" Não."), key("-1.0")
    ('rollcall', 'nao', '-1')
    """
    plain = unicodedata.normalize("NFKD", text).casefold().replace("\N{MINUS SIGN}", "-").strip()
    if number := re.fullmatch(r"\+?(-?\d+)(?:[.,]0*)?|(-?\d*[.,]\d+)", plain):
        return number[1] or number[2]
    return re.sub(r"[\W_]", "", plain) or plain


def kind(path: Path) -> str:
    """Return a file's extension in lower case, looking past that of its compression."""
    return (path.with_suffix("") if path.suffix.lower() in COMPRESSED else path).suffix.lower()


@contextmanager
def reading(path: Path, form: str, advice: str = "") -> Iterator[None]:
    """Turn whatever a library raises on a damaged file into a message."""
    if not path.exists() or path.is_dir():
        raise InputError(f"There is no file {path}. Paths are relative to {Path.cwd()}.")
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        cause = " ".join(str(error).split()).removeprefix("Error tokenizing data. C error: ")
        raise InputError(f"{path.name} cannot be read as {form}: {cause}. {advice}") from error


def read_bytes(path: Path) -> bytes:
    """Read a file that may be compressed."""
    with (
        reading(path, "a file"),
        get_handle(path, "rb", compression="infer", is_text=False) as opened,
    ):
        data = opened.handle.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise InputError(f"{path.name} holds over {MOST_BYTES:,} bytes, the limit. Split it.")
    return data


def read_text(path: Path, encoding: str | None = None) -> str:
    """Read a text file, with composed accents and plain line ends."""
    data = read_bytes(path)
    with reading(path, "text", "Save it as UTF-8, or name its encoding with --encoding."):
        encoding = (
            encoding
            or (chardet.detect(data, include_encodings=ENCODINGS, max_bytes=MOST_BYTES)["encoding"])
        )
        text = io.TextIOWrapper(io.BytesIO(data), encoding or "utf-8").read()
    if "\0" in text:
        row = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(f"{path.name}, row {row}: this is not text. Save the table as CSV.")
    return unicodedata.normalize("NFC", text.removeprefix("\ufeff"))


def read_table(
    path: Path,
    names: Iterable[str | None],
    layout: Layout | None = None,
    has_header: Callable[[Table], bool] = lambda table: True,
) -> Table:
    """Read a table, leaving out comments, blank rows and whatever stands above its header.

    The header is the early row that holds most of `names`, if it holds at least two. Failing
    that, and unless `layout` says, `has_header` judges the table's first row.
    """
    layout = layout or Layout()
    wanted = {key(name) for name in names if name and not name.isdigit()}

    def hits(cells: pd.DataFrame) -> pd.Series:
        top = cells.head(TOP_ROWS)
        return pd.Series([len(wanted & {*map(key, row)}) for row in top.to_numpy()], top.index)

    sheets = {name: _trimmed(cells) for name, cells in _sheets(path, layout).items()}
    scores = {name: hits(cells).max() for name, cells in sheets.items() if cells.shape[1] > 1}
    best = [name for name, score in scores.items() if score == max(scores.values())]
    if not best:
        raise InputError(
            f"{path.name} holds no table: it is empty, or has a single column. If its columns are "
            "parted by an unusual character, name that with --separator."
        )
    if len(best) > 1:
        raise InputError(
            f"{path.name} has tables on the sheets {short_list(best)}. Choose one with --sheet, or save "
            "it as a file of its own."
        )
    cells = sheets[best[0]]
    found = hits(cells)
    named = layout.header is not False and found.max() > 1
    cells = cells.loc[found.idxmax() if named else _first_row(cells) :]
    table = _numbered(path.name, cells.drop(columns=cells.columns[cells.eq("").all()]))
    if layout.header is None:
        return _headed(table) if named or kind(path) == ".parquet" or has_header(table) else table
    return _headed(table) if layout.header else table


def _sheets(path: Path, layout: Layout) -> dict[str, pd.DataFrame]:
    if kind(path) in WORKBOOKS:
        with reading(path, "a workbook"):
            return pd.read_excel(
                io.BytesIO(read_bytes(path)),
                sheet_name=[layout.sheet] if layout.sheet else None,
                header=None,
                dtype=str,
                na_filter=False,
                engine="calamine",
            )
    if kind(path) == ".parquet":
        with reading(path, "Parquet"):
            frame = pd.read_parquet(io.BytesIO(read_bytes(path)), dtype_backend="pyarrow")
            return {"": _as_text(frame)}
    return {"": _delimited(path, layout)}


def as_table(source: str, frame: pd.DataFrame) -> Table:
    """Treat a data frame as if it had been read from text."""
    return _headed(_numbered(source, _trimmed(_as_text(frame))))


def _numbered(source: str, cells: pd.DataFrame) -> Table:
    return Table(source, cells.set_axis([str(n + 1) for n in range(cells.shape[1])], axis=1), False)


def _as_text(frame: pd.DataFrame) -> pd.DataFrame:
    """Write a typed table as text, with its column names for a first row."""
    frame = frame.reset_index(drop=frame.index.inferred_type == "integer" and not frame.index.name)
    names = pd.DataFrame([frame.columns.astype(str)], columns=frame.columns)
    return pd.concat([names, frame.astype("string[pyarrow]").astype("str")], ignore_index=True)


def _delimited(path: Path, layout: Layout) -> pd.DataFrame:
    text = COMMENT.sub("\n", f"\n{read_text(path, layout.encoding).rstrip()}\n")[1:]
    lines = [line for line in text.split("\n", 1000)[:1000] if line.strip()]
    sample = re.sub(r"(?<=[,;|]) +", "", "\n".join(lines[: 2 * TOP_ROWS]))
    with reading(path, "a table", "Mend that row, or name the separator with --separator."):
        dialect = clevercsv.Sniffer().sniff(sample or ",", SEPARATORS)
        given = {"tab": "\t", "\\t": "\t", "space": " "}.get(layout.separator or "")
        separator = given or layout.separator or (dialect and dialect.delimiter) or ","
        rows = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        return pd.read_csv(
            io.BytesIO(text.encode()),
            sep=r"\s+" if separator == " " else separator,
            names=range(max(map(len, rows), default=1)),
            # This type is parsed without a Python object for each cell, many times faster.
            dtype=pd.ArrowDtype(pa.large_string()),
            na_filter=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        ).astype("str")


def _trimmed(cells: pd.DataFrame) -> pd.DataFrame:
    """Strip the cells, number the rows, and drop the rows and columns that are blank."""
    cells = cells.fillna("").apply(lambda column: column.str.strip())
    cells = cells.set_axis(pd.RangeIndex(1, len(cells) + 1, name="row"))
    filled = cells.ne("").to_numpy(dtype=bool)
    return cells[filled.any(axis=1)].loc[:, filled.any(axis=0)]


def _first_row(cells: pd.DataFrame) -> int:
    """Skip titles: single cells, and rows unlike the rest that a blank row sets apart."""
    widths = cells.head(TOP_ROWS).ne("").sum(axis=1)
    apart = ~(widths.index + 1).isin(cells.index[: TOP_ROWS + 1]) & (widths != widths.mode().max())
    return ((widths > 1) & ~apart).idxmax()


def _headed(table: Table) -> Table:
    header, body = table.cells.iloc[0], table.cells.iloc[1:]
    if body.empty:
        raise table.error("there are no rows below the header.")
    if header.iloc[-1] == "":
        beyond = body.iloc[:, -1]
        table.refuse(
            beyond[beyond != ""],
            "has no name in the header, but holds",
            "Name it, or quote values that contain the separator. In R, use row.names = FALSE.",
        )
    names = header.where(header != "", "unnamed " + header.index.to_series())
    if names.duplicated().any():
        raise table.error(
            f"the columns {short_list(names[names.duplicated()])} repeat. Rename them."
        )
    return Table(table.source, body.set_axis(names.tolist(), axis=1))
