"""The shapes of a table of edges: a list with or without a header, a matrix, or networkx's."""

from dataclasses import replace
from os import PathLike

import numpy as np
import pandas as pd

from polarbook.conversion import PAIRS
from polarbook.errors import short_list
from polarbook.readers.tabular.grid import check_size
from polarbook.readers.tabular.sources import Layout
from polarbook.readers.tabular.table import Column, Table, key, read_table
from polarbook.readers.tabular.values import NUMBER, counts_rows, is_missing, loosely

WEIGHTS = ["weight", "weights", "edgeweight", "peso", "poids", "gewicht"]
NO_TIE = r"(?i)-?0*[.,]?0+(e[-+]?\d+)?|false|no"
TIE = r"(?i)true|yes"


def read_edge_table(
    source: str | PathLike[str] | pd.DataFrame,
    given: list[Column | None],
    layout: Layout,
    ids: pd.Series,
) -> Table:
    """Read an edge list or a labelled matrix.

    `given` are the columns that the user named, the source first, and `ids` the people.
    """

    def has_header(table: Table) -> bool:
        row, sample = table.head(1).iloc[0], table.head(100).iloc[1:, :2].stack().astype("str")
        first, body = row.iloc[:2].astype("str"), [table.column(n).iloc[1:] for n in (1, 2)]
        named = {str(name).lower() for name in (*given, *WEIGHTS) if not str(name).isdigit()}
        if not row.iloc[0] or named & {*row.str.lower()} or _matrix_ids(row.iloc[1:], body[0]):
            return True
        if any(known.isin(first).any() for known in (ids, *body)):
            return False
        if loosely(ids).isin(loosely(first)).any():
            return False
        if len(sample) and sample.str.fullmatch(NUMBER).all():
            return not first.str.fullmatch(NUMBER).all()
        # Two strangers, where all the others have opinions, could be no part of the result.
        if not len(sample) or ids.isin(sample).sum() < sample.nunique():
            raise table.error(
                f"row {row.name} ({short_list(first)}) may be a header or an edge: neither name "
                "comes up again or has an opinion. Pass `header=True` or `header=False`."
            )
        return True

    # Where nodes are called user1 and user2, a row of those names is an edge.
    known = {name for pair in PAIRS for name in pair}
    taken = ids[ids.str.fullmatch("|".join("[ _]?".join(name) for name in known), case=False)]
    table = read_table(source, [*known - {*map(key, taken)}, *WEIGHTS, *given], layout, has_header)
    is_square = table.headed and len(table.columns) == len(table) + 1
    if is_square and (across := _matrix_ids(table.columns[1:], table.column(1))):
        return _from_matrix(table, across)
    if not table.headed and len(table.columns) > 2 and table.head(1).iloc[0, 2].startswith("{"):
        return _with_attributes(table)
    if given[0] is None and _resembles_matrix(table, ids):
        raise table.error(
            "this looks like a matrix. Put the same ids in its first row and its first column, "
            "and nothing beside or below it."
        )
    return table


def _matrix_ids(across: pd.Series | pd.Index, down: pd.Series) -> list[str] | None:
    """Return the id of each column if this is a matrix. R rewrites 5 as X5, and spaces as dots."""
    if not len(across) == len(down) > 2:
        return None
    in_r = down.str.replace(r"^([^\pL])", r"X\1", regex=True)
    in_r = in_r.str.replace(r"[^\pL\pN_]", ".", regex=True)
    spellings = loosely(down), in_r, down
    ids = {text: name for texts in spellings for text, name in zip(texts, down, strict=True)}
    found = [ids.get(a, ids.get(b, a)) for a, b in zip(across, loosely(across), strict=True)]
    return found if {*found} == {*down} and down.is_unique else None


def _resembles_matrix(table: Table, ids: pd.Series) -> bool:
    """Whether a table is about square, and is headed by ids or holds what only a matrix would."""
    height, width = table.cells.shape
    if width < 3 or abs(height - width) > 2 or any(len(table.named(pair)) > 1 for pair in PAIRS):
        return False
    headings = loosely(ids).isin(loosely(table.columns)).sum()
    if headings > max(2, width / 2) and not counts_rows(table.columns.to_series()):
        return True
    # The square at the bottom right leaves out any ids above it or to its left.
    size = min(height, width)
    codes, texts = table.codes(table.columns[-size:])
    zero, number = (texts.str.fullmatch(form)[codes[-size:]] for form in (NO_TIE, NUMBER))
    return size > 2 and zero.diagonal().all() or size > 5 and number[1:, 1:].all()


def _from_matrix(table: Table, across: list[str]) -> Table:
    down = pd.Index(table.column(1))
    codes, texts = table.codes(table.columns[1:][pd.Index(across).get_indexer(down)])
    missing = np.asarray(is_missing(texts) | (texts == "-"))[codes]
    # NA or a dash may stand on the diagonal, or in the triangle that is not filled.
    unfilled = missing & (~missing.T | np.eye(len(down), dtype=bool))
    tied = ~(unfilled | (texts.str.fullmatch(NO_TIE) | (texts == ""))[codes])
    check_size(f"{table.source}, as a list of edges,", int(tied.sum()), 3)
    i, j = np.nonzero(tied)
    ties = {"source": down[i], "target": down[j], "weight": texts[codes[i, j]]}
    return replace(table, rows=table.rows[i]).with_columns(ties)


def _with_attributes(table: Table) -> Table:
    """Split the dictionary of attributes that networkx writes after each edge into columns."""
    written, *rest = map(table.column, table.columns[2:])
    odd = written[~written.str.startswith("{")].str.slice(0, 0)
    table.refuse(odd, "opens no dictionary", "If ids hold spaces, write them with delimiter=','.")
    for part in rest:
        written += " " + part
    columns = {"source": table.column(1), "target": table.column(2)}
    for name in written.drop_duplicates().str.findall(r"'(\w+)':").explode().dropna().unique():
        values = written.str.extract(rf"'{name}':\s*(?:np\.\w+\()?([^,)}} ]+)")[0]
        columns.setdefault(name, values.fillna("1" if name == "weight" else ""))
    return table.with_columns(columns)
