"""The formats that a table may have. Each library is imported only for its own format."""

import io
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
lazy import pyreadstat
lazy from pyarrow.parquet import read_metadata
lazy from python_calamine import CalamineWorkbook

from polarbook.errors import InputError, short_list
from polarbook.readers.r_data import R_DATA, read_r_frames
from polarbook.readers.tabular.delimited import read_delimited
from polarbook.readers.tabular.grid import Grid, check_size, from_frame
from polarbook.readers.tabular.sources import Layout, kind, read_bytes, reading

WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
# A workbook's cells pass through Python one by one, at several times the memory.
MOST_SHEET_CELLS = 30_000_000
# A file of typed columns is small, but each of its numbers takes some twenty bytes as text.
MOST_TYPED_CELLS = 50_000_000
NOT_READ = {
    ".json .jsonl .ndjson": "JSON. Write its records as CSV, as with pandas' read_json and to_csv",
    ".numbers": "a Numbers document. Export it to Excel or CSV",
    ".gsheet": "a link to a Google sheet. Download the sheet as CSV",
    ".pdf .doc .docx .odt .rtf .html .htm": "a document. Paste its table into a spreadsheet",
    ".xml": "XML. Export it as CSV, or if it is a graph, end its name with .graphml or .gexf",
    ".pkl .pickle .gpickle": "a pickle, which can run code. Load it in Python and pass the result",
    ".npy .npz .mat .h5 .hdf5": "a file of arrays. Load it in Python and pass the result",
    ".db .sqlite .sqlite3 .duckdb .mdb .accdb": "a database. Export the table as CSV",
    ".7z .rar .tar .tgz .zst": "an archive. Unpack it",
    ".gephi .gdf": "a Gephi file. Export the graph from Gephi as GEXF",
    ".cys .cx .cyjs .xgmml .sif": "a Cytoscape file. Export the network from there as GraphML",
    ".dot .gv": "a Graphviz file. Convert it with Graphviz's gv2gml",
    ".dl .##h .##d .vna": "a UCINET file. Export the matrix from UCINET to Excel",
}


def read_grids(path: Path, layout: Layout) -> dict[str, Grid]:
    """Read a file's tables by name: a workbook's sheets, R's data frames, or the only one."""
    form = kind(path)
    for forms, advice in NOT_READ.items():
        if form in forms.split():
            raise InputError(f"{path.name} is {advice}.")
    if form not in READERS:
        return {"": read_delimited(path, layout)}
    name, read = READERS[form]
    with reading(path, name):
        return read(path, layout)


def _chosen(path: Path, sheets: list[str], layout: Layout) -> list[str]:
    if layout.sheet is None:
        return sheets
    if str(layout.sheet) not in sheets:
        raise InputError(
            f"{path.name} has no sheet {layout.sheet!r}. It has {short_list(sheets, 12)}."
        )
    return [str(layout.sheet)]


def _workbook(path: Path, layout: Layout) -> dict[str, Grid]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(read_bytes(path)))
    return {
        name: _sheet(path, book.get_sheet_by_name(name, load_merged_cells=kind(path) != ".ods"))
        for name in _chosen(path, book.sheet_names, layout)
    }


def _sheet(path: Path, sheet: Any) -> Grid:
    check_size(path.name, sheet.total_height + 1, sheet.total_width + 1, MOST_SHEET_CELLS)
    rows = sheet.to_python(skip_empty_area=False)
    for (top, left), (bottom, right) in sheet.merged_cell_ranges or []:
        merged = [row for row in rows[top : bottom + 1] if left < len(row)]
        # A title is merged across the table too, but stands alone in its row.
        if merged and sum(cell != "" for cell in merged[0]) > 1:
            for row in merged:
                row[left : right + 1] = [merged[0][left]] * len(row[left : right + 1])
    columns = [
        pa.array([f"{cell:.16g}" if isinstance(cell, float) else str(cell) for cell in column])
        for column in zip(*rows, strict=True)
    ]
    return Grid(pa.table(columns, [""] * len(columns)))


def _parquet(path: Path, layout: Layout) -> dict[str, Grid]:
    about = read_metadata(data := io.BytesIO(read_bytes(path)))
    check_size(path.name, about.num_rows, about.num_columns, MOST_TYPED_CELLS)
    return {"": from_frame(pd.read_parquet(data, dtype_backend="pyarrow"))}


def _feather(path: Path, layout: Layout) -> dict[str, Grid]:
    frame = pd.read_feather(io.BytesIO(read_bytes(path)), dtype_backend="pyarrow")
    return {"": _within_limit(path, frame)}


def _labelled(path: Path, layout: Layout) -> dict[str, Grid]:
    read = pyreadstat.read_dta if kind(path) == ".dta" else pyreadstat.read_sav
    data = read_bytes(path)
    _, about = read(io.BytesIO(data), encoding=layout.encoding, metadataonly=True)
    check_size(path.name, about.number_rows or 0, about.number_columns or 0, MOST_TYPED_CELLS)
    frame, about = read(io.BytesIO(data), encoding=layout.encoding)
    labels = about.variable_value_labels
    for name in labels:
        frame[name] = frame[name].astype(object).replace(labels[name])
    codes = {name: {label.strip(): n for n, label in labels[name].items()} for name in labels}
    return {"": replace(_within_limit(path, frame), label_codes=codes)}


def _r_frames(path: Path, layout: Layout) -> dict[str, Grid]:
    frames = read_r_frames(path)
    return {name: _within_limit(path, frames[name]) for name in _chosen(path, [*frames], layout)}


def _within_limit(path: Path, frame: pd.DataFrame) -> Grid:
    check_size(path.name, len(frame), len(frame.columns), MOST_TYPED_CELLS)
    return from_frame(frame)


READERS = {
    **dict.fromkeys(WORKBOOKS, ("a workbook", _workbook)),
    **dict.fromkeys(R_DATA, ("an R data frame", _r_frames)),
    **dict.fromkeys((".feather", ".arrow", ".ftr"), ("Feather", _feather)),
    **dict.fromkeys((".sav", ".zsav"), ("SPSS data", _labelled)),
    ".parquet": ("Parquet", _parquet),
    ".dta": ("Stata data", _labelled),
}
