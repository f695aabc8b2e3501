"""Delimited text as a grid of cells, with a row for each row of the file."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

import pyarrow as pa
import pyarrow.csv

from polarbook.errors import InputError
from polarbook.readers.tabular.grid import Grid, check_size
from polarbook.readers.tabular.sources import MOST_BYTES, Layout, read_utf8, reading

SEPARATORS = ["\t", ";", "|", ","]
SPELLED = {"tab": "\t", "\\t": "\t", "space": " "}
SAMPLE_ROWS = 60
# A mark that runs into a word, as in #election, is a name. Excel's "sep=;" line holds no data.
COMMENT = rb"(?:[#%](?=[ #%=*\n-]|\Z)|sep=.(?=\n)|```)"
# networkx writes each edge's attributes as a dictionary, whose commas separate nothing.
NETWORKX_EDGE = re.compile(r"[^\t;|,]+ \{.*\}\s*")

csv.field_size_limit(MOST_BYTES)


def read_delimited(path: Path, layout: Layout) -> Grid:
    """Split a text file into cells. Comments are counted, and leave their rows blank."""
    data = read_utf8(path, layout)
    top = re.match(rb"(?:%b.*\n|[ \t]*\n)*" % COMMENT, data)[0]  # type: ignore[index]
    data, first_row = data[len(top) :], top.count(b"\n") + 1
    with reading(path, "a table", layout.advice("Save it as CSV", "separator")):
        separator = SPELLED.get(layout.separator or "", layout.separator) or _separator(data)
        if separator == " ":
            data = data.replace(b"\t", b" ")
        sample = [*islice((each for each in _rows(data, separator) if any(each[0])), SAMPLE_ROWS)]
        rows = [cells for cells, _ in sample]
        if _has_row_names(rows, [lines[0] for _, lines in sample], separator):
            data = b'""' + separator.encode() + data
        width, comments = max(map(len, rows), default=1), sum(map(bool, top.split(b"\n")))
        check_size(path.name, height := data.count(b"\n") + (not data.endswith(b"\n")), width)
        if not _is_untidy(data, separator):
            with suppress(pa.ArrowInvalid):
                # Fewer rows than lines would mean that quotes have joined some.
                if len(cells := _parse(data, separator, width)) == height:
                    return Grid(cells, first_row, comments)
        data, width, more = _tidy(path.name, data, separator, first_row)
        return Grid(_parse(data, ",", width), first_row, comments + more)


def _separator(data: bytes) -> str:
    """Pick the character that splits most rows alike. Names hold spaces, so those come last."""
    top = b"".join(islice((line for line in io.BytesIO(data) if line.strip()), SAMPLE_ROWS))
    unquoted = re.sub(rb'(?m)^%b.*|(")[^"]*"' % COMMENT, rb"\1", top).decode()
    sample = [line.strip(" ") for line in unquoted.split("\n") if line.strip()]

    def alike(separator: str) -> int:
        counts = Counter(re.sub(" +", " ", line).count(separator) for line in sample)
        return max((rows for count, rows in counts.items() if count), default=0)

    best = max(SEPARATORS, key=alike)
    spaced = sum(best in line for line in sample) < len(sample) / 2 and alike(" ") > alike(best)
    return " " if spaced or all(map(NETWORKX_EDGE.fullmatch, sample)) else best


def _has_row_names(rows: list[list[str]], lines: list[str], separator: str) -> bool:
    """Whether R's ``write.table`` wrote this: it leaves the row names out of the header."""
    if len(rows) < 2 or len(rows[0]) < 2 or {len(row) for row in rows[1:]} != {len(rows[0]) + 1}:
        return False
    names = [row[0] for row in rows[1:]]
    numbered = names == [str(number) for number in range(1, len(rows))] and separator in " \t"
    quoted = all(line.startswith('"') for line in lines) and len({*names}) == len(names)
    return (numbered or quoted or names == rows[0][: len(names)]) and any(r[-1] for r in rows[1:])


def _is_untidy(data: bytes, separator: str) -> bool:
    """Whether there is anything that Arrow would take for data: comments, or padded quotes."""
    if any(mark in data for mark in (b"#", b"%", b"`")) and re.search(b"\n" + COMMENT, data):
        return True
    # An odd quote in the last row would be closed by the end of the file.
    return b'"' in data and (f'{separator} "'.encode() in data or data.count(b'"') % 2 == 1)


def _parse(data: bytes, separator: str, width: int) -> pa.Table:
    names = [str(number) for number in range(1, width + 1)]
    # Each block costs something for each column, so wide tables take large blocks.
    block = min(2**22 + 2**13 * width, 2**30)
    return pyarrow.csv.read_csv(
        pa.py_buffer(data or b"\n"),
        pyarrow.csv.ReadOptions(
            use_threads=len(data) > block, block_size=block, column_names=names
        ),
        pyarrow.csv.ParseOptions(
            delimiter=separator, newlines_in_values=b'"' in data, ignore_empty_lines=False
        ),
        pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
    )


def _tidy(source: str, data: bytes, separator: str, first_row: int) -> tuple[bytes, int, int]:
    """Write ragged rows again as regular CSV. Return it, its width and the number of comments."""
    data += b"" if data.endswith(b"\n") else b"\n"
    width = height = comments = 0
    joined: list[tuple[int, list[str]]] = []
    for height, (row, lines) in enumerate(_rows(data, separator), 1):
        width, comments = max(width, len(row)), comments + (not lines)
        if len(lines) > 1 or (row and row[-1].endswith("\n")):
            joined.append((first_row + height - 1, lines))
    check_size(source, height, width)
    _refuse_stray_quotes(source, joined, data, separator)
    writer = csv.writer(text := io.TextIOWrapper(io.BytesIO(), "utf-8", newline=""))
    writer.writerows(row + [""] * (width - len(row)) for row, _ in _rows(data, separator))
    return text.detach().getvalue(), max(width, 1), comments


def _rows(data: bytes, separator: str) -> Iterator[tuple[list[str], list[str]]]:
    """Yield each row's cells and the lines that it was written on. A comment has neither."""
    taken: list[str] = []
    is_comment = re.compile(COMMENT).match

    def lines() -> Iterator[str]:
        for line in io.BytesIO(data):
            # Inside a quoted cell, a line that looks like a comment is part of the text.
            if taken or not is_comment(line):
                taken.append(line.decode())
            yield taken[-1] if taken else ""

    for row in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
        yield row, taken.copy()
        taken.clear()


def _refuse_stray_quotes(
    source: str, joined: list[tuple[int, list[str]]], data: bytes, separator: str
) -> None:
    """Refuse a row of several lines if its quotes do not pair up, or it holds other rows."""
    if not joined:
        return

    def pattern(line: str) -> set[tuple[int, int, str]]:
        """Describe each cell of a line by the line's width, its place, and its text but digits."""
        cells = re.sub(r"-?[\d.]+", "0", line.rstrip("\n")).split(separator)
        return {(len(cells), place, cell) for place, cell in enumerate(cells) if cell and cells[1:]}

    top = islice(_rows(data, separator), 1000)
    seen = {part for _, lines in top if len(lines) == 1 for part in pattern(lines[0])}
    for number, lines in joined:
        first, *later = map(pattern, lines)
        with suppress(csv.Error):
            [row] = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
            is_whole_row = lines[0].count(separator) + 1 == len(row)
            if not (is_whole_row and any(parts & seen or parts & first for parts in later)):
                continue
        raise InputError(
            f"{source}, row {number}: a quotation mark opens a cell that takes in the rows below "
            "it. Remove or close that mark."
        )
