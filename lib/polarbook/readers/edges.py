"""A list of edges: which columns are the ends, and which is the weight."""

from dataclasses import dataclass, replace
from os import PathLike
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from polarbook.conversion import PAIRS
from polarbook.errors import short_list
from polarbook.laplacian.solver import load_in_background
from polarbook.readers.edge_tables import NO_TIE, TIE, WEIGHTS, read_edge_table
from polarbook.readers.tabular.grid import as_text
from polarbook.readers.tabular.sources import Layout
from polarbook.readers.tabular.table import Column, Table, clean, key
from polarbook.readers.tabular.values import (
    NUMBER,
    counts_rows,
    is_missing,
    loosely,
    numbers,
    positions,
)

# The names that pandas and R make up for a third column say nothing about it.
DEFAULT_NAMES = ["2", "v3", "x3"]
SAMPLE_ROWS, MANY_ROWS = 1000, 500_000
NUMBER_ADVICE = "Write each as a plain number, such as 1200.5."


class EdgeColumns(NamedTuple):
    """The columns that a user named. A weight of "auto" goes by its usual names."""

    source: Column | None
    target: Column | None
    weight: Column | None
    hostility: Column | None

    def weight_in(self, table: Table, usual: list[str]) -> str | None:
        if self.weight is None:
            return None
        return table.find(None if self.weight == "auto" else self.weight, usual, "weight")


@dataclass(frozen=True)
class EdgeList:
    """Edges as they were listed. `ends` has two rows of positions among `ids`, which are text.

    `labels` are the ids as they were, if they came from memory.
    """

    ends: np.ndarray
    ids: pd.Index
    weights: pd.Series | None
    hostility: pd.Series | None
    report: dict[str, Any]
    labels: pd.Index | None = None


def read_edges(
    source: str | PathLike[str] | pd.DataFrame, given: EdgeColumns, layout: Layout, ids: pd.Series
) -> EdgeList:
    """Read a table of edges. `ids` are those of the people who have opinions."""
    table = read_edge_table(source, [*given], layout, ids)
    weight, hostility = given.weight_in(table, WEIGHTS), table.find(given.hostility)
    ends = _end_columns(
        table, given.source, given.target, [*filter(None, [weight, hostility])], ids
    )
    edges = list_edges(table, ends, weight, hostility)
    if given.weight == "auto" and weight is None:
        _refuse_unnamed_weights(table, edges.report["unused_columns"], len(edges.ids))
    if not isinstance(source, pd.DataFrame):
        return edges
    typed = [pd.Series(column.unique()) for name, column in source.items() if str(name) in ends]
    labels = pd.Index(pd.concat(typed or [pd.Series()]).unique(), tupleize_cols=False)
    places = positions(edges.ids, clean(as_text(labels)))
    return edges if (places < 0).any() else replace(edges, labels=labels[places])


def list_edges(
    table: Table, ends: list[str], weight: str | None, hostility: str | None
) -> EdgeList:
    """Read the columns that were chosen."""
    if len(table) == 0:
        raise table.error("there are no edges.")
    if ends[0] == ends[1]:
        raise table.error("`source` and `target` must be different columns.")
    if len(table) > MANY_ROWS:
        load_in_background()  # Arrow now numbers the ids, and leaves the interpreter idle.
    codes, ids = table.codes(ends)
    if (ids == "").any():
        for end in ends:
            table.filled(end)
    weights, hostile = None if weight is None else _weights(table, weight), None
    if hostility is not None:
        texts = table.column(hostility)
        hostile = numbers(table, texts[~is_missing(texts)], NUMBER_ADVICE).reindex(table.rows)
    report = {
        "end_columns": ends,
        "weight_column": weight,
        "unused_columns": [
            name for name in table.columns if name not in (*ends, weight, hostility, "id")
        ],
        "edge_rows": len(table),
        "skipped_rows": table.skipped,
    }
    return EdgeList(codes.T, ids, weights, hostile, report)


def _weights(table: Table, name: str) -> pd.Series:
    texts = table.column(name)
    if texts.iloc[0].isalpha():
        texts = texts.mask(texts.str.fullmatch(TIE), "1").mask(texts.str.fullmatch(NO_TIE), "0")
    return numbers(
        table, texts, f"{NUMBER_ADVICE} If all ties are equally strong, pass `weight=None`."
    )


def _end_columns(
    table: Table, source: Column | None, target: Column | None, taken: list[str], ids: pd.Series
) -> list[str]:
    """Pick the two ends: as given, by their names, or the first two if no others could be."""
    if (source is None) != (target is None):
        raise table.error("give both `source` and `target`, or neither.")
    if source is not None:
        return [table.require(name) for name in (source, target)]
    names = [name for pair in PAIRS if len(table.named(pair)) > 1 for name in table.named(pair)]
    if not names:
        names = _unnamed_ends(table, table.columns.drop([*taken, *table.named(WEIGHTS)]), ids)
    if len(names) != 2:
        raise table.error(
            f"an edge has two ends, and {short_list(names, 12)} could hold them. "
            "If a row lists several ties, give each a row of its own. If not, name the two with "
            "`source` and `target`."
        )
    return names


def _unnamed_ends(table: Table, names: pd.Index, ids: pd.Series) -> list[str]:
    """List the first two columns, and any later ones that may hold ends instead."""
    if len(names) > 2 and names[0] == table.row_numbers:
        names = names[1:]
    if len(names) <= 2:
        return [*names]
    sample = table.head(SAMPLE_ROWS)[names].astype("str").replace("", None)
    # Without a header, the ends come first. Only a list of neighbours leaves later cells empty.
    if not table.headed and sample.notna().all(axis=None):
        return [*names[:2]]
    people, distinct = loosely(ids), sample.nunique()
    holds_ids = sample.apply(lambda texts: people.isin(loosely(texts)).sum()) > distinct / 2
    rivals = names[2:][holds_ids.iloc[2:]]
    # Counts are among the ids by chance. They take fewer values than ends, which in turn repeat.
    fewest = distinct.iloc[:2].min()
    counts = all(distinct[n] < fewest and sample[n].str.fullmatch(NUMBER).all() for n in rivals)
    clear = holds_ids.iloc[:2].all() and distinct.iloc[:2].max() < len(sample) and counts
    return [*names[:2]] if clear else [*names[:2], *rivals]


def _refuse_unnamed_weights(table: Table, unused: list[str], nodes: int) -> None:
    """Refuse to pass over a column that may say which rows are ties, or how strong."""
    for other in unused:
        if not table.headed or (key(other) in DEFAULT_NAMES and other in table.columns[2:]):
            doubt = "has no name. If it is the strength of each tie"
        elif _marks_absent_ties(table, other, len(table) >= nodes * (nodes - 1) / 2):
            doubt = "holds 0, false or no. If that means that there is no tie"
        else:
            continue
        raise table.error(
            f"column {other!r} {doubt}, pass `weight={other!r}`. If every row is a tie of the "
            "same strength, pass `weight=None`."
        )


def _marks_absent_ties(table: Table, name: str, lists_all_pairs: bool) -> bool:
    """Whether a column could be a weight, and says of some rows that they are no tie."""
    texts = table.column(name)
    if key(name) in ("id", "hostility") or name == table.row_numbers or counts_rows(texts):
        return False
    values = texts.drop_duplicates()
    absent = values.str.fullmatch(NO_TIE) | (lists_all_pairs and is_missing(values))
    present = values[~absent & ~is_missing(values)]
    # A score, unlike a count, may be 0 now and then without saying anything about the tie.
    is_common = lists_all_pairs or texts.isin(values[absent]).mean() > 0.05
    strengths = present.str.fullmatch(rf"{TIE}|{NUMBER}" if is_common else rf"{TIE}|\d+(\.0+)?")
    return bool(absent.any() and len(present) and (strengths & ~present.str.startswith("-")).all())
