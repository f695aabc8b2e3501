"""Tables of opinions: which column holds them, and on what scale."""

from collections.abc import Mapping, Sequence
from numbers import Real
from os import PathLike
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.tabular.sources import Layout
from polarbook.readers.tabular.table import Column, Table, key, read_table
from polarbook.readers.tabular.values import NUMBER, is_missing, numbers

NODES = ["node", "nodeid", "vertex", "id", "userid", "user", "name", "label", "screenname"]
OPINIONS = ["opinion", "opinions"]
LABEL_ADVICE = "Give each label a value, as in `labels={'Left': -1, 'Right': 1}`."
Labels = Mapping[Any, float | None]


def check_coding(labels: Any, scale: Any) -> None:
    """Refuse labels or a scale that are not made of numbers."""
    if not isinstance(labels, Mapping) or not all(
        isinstance(value, Real | None) for value in labels.values()
    ):
        raise InputError(f"`labels` is {labels!r}. {LABEL_ADVICE}")
    is_pair = np.shape(scale) == (2,) and all(isinstance(end, Real) for end in scale)
    if scale is not None and not (is_pair and 0 < np.ptp(scale) < np.inf):
        raise InputError(
            f"`scale` is {scale!r}. Give its two different ends, as in `scale=(1, 7)`."
        )


def read_opinion_table(
    opinions: Any,
    given: list[Column | None],
    labels: Labels,
    layout: Layout,
    nodes: pd.Index | None,
) -> Table:
    """Read a table with a row per node. Bare values follow `nodes`, those of a graph in memory."""
    names = {
        key(name) for name in (*NODES, *OPINIONS, *given) if isinstance(name, str) and name[1:]
    }

    def has_header(table: Table) -> bool:
        top = table.head(1000)
        first = top.iloc[0].astype("str")
        if first.iloc[0] == "" or names & {*map(key, first)}:
            return True
        recurs = (top.iloc[1:] == first).any()
        usable = first.str.fullmatch(NUMBER) | first.isin([*_meanings(first, labels)])
        return not (usable | is_missing(first) | recurs).any()

    source = opinions if isinstance(opinions, str | PathLike) else _as_frame(opinions, nodes)
    return read_table(source, [*names, *given], layout, has_header)


def _as_frame(opinions: Any, nodes: pd.Index | None) -> pd.DataFrame:
    if isinstance(opinions, pd.DataFrame):
        # An index of whole numbers may hold the ids, so it is a column too.
        unnamed = opinions.index.names == [None] and "index" not in opinions
        return opinions.rename_axis("index") if unnamed else opinions
    if isinstance(opinions, Mapping | pd.Series):
        ids, values = [*opinions.keys()], [value for _, value in opinions.items()]
    elif nodes is not None and np.shape(opinions) == nodes.shape:
        ids, values = [*nodes], [*opinions]
    else:
        raise InputError(
            "`opinions` must be a path, a DataFrame, a Series or a dictionary by node, or hold one "
            "value for each node of a graph in memory."
        )
    return pd.DataFrame({"node": pd.Series(ids, dtype=object), "opinion": values})


def likely_ids(table: Table, node: Column | None) -> pd.Series:
    """Return the texts that may be ids, before the graph is there to say which are."""
    named = table.named(NODES) if node is None else [table.require(node)]
    return pd.concat(map(table.column, named or table.columns[: 2 if table.row_numbers else 1]))


def opinion_column(table: Table, opinion: Column | None, taken: list[str], labels: Labels) -> str:
    """Pick the column of opinions: as given, by its name, or as the only one that is left."""
    if (name := table.find(opinion, OPINIONS, "opinion")) is not None:
        return name
    others = {name: table.column(name) for name in table.columns.drop(taken)}
    names = [name for name in table.named(NODES) if name in others]
    # A label that sorts the nodes into groups is no name, and may be the opinion.
    names = [name for name in names if not 1 < others[name].nunique() <= 0.9 * len(table)]
    left = [n for n in others if n not in (*names, table.row_numbers) and others[n].ne("").any()]
    words = {label: value for label, value in labels.items() if value is not None}
    labelled = [name for name in others if _is_labelled(others[name], words)]
    if len(choices := labelled or left) != 1:
        raise table.error(
            f"the nodes have {short_list(others, 12)}. Name the one that holds the opinions with "
            "`opinion`."
            if others
            else "the nodes have no opinions. Give a second file, with ids and opinions."
        )
    return choices[0]


def _is_labelled(texts: pd.Series, labels: Labels) -> bool:
    return bool(labels) and texts[~is_missing(texts)].isin([*_meanings(texts, labels)]).mean() > 0.5


def read_values(table: Table, name: str, labels: Labels) -> tuple[pd.Series, bool]:
    """Read a column as numbers, NaN for no answer. Also say if `labels` gave all of them."""
    texts = table.column(name)
    meanings = _meanings(texts, labels)
    # Stata and SPSS keep a number behind each label.
    coded = {
        text: str(n) for text, n in table.label_codes.get(name, {}).items() if text not in meanings
    }
    if coded:
        texts = texts.replace(coded)
        meanings = _meanings(texts, labels)
    mapped = texts.isin([*meanings])
    written = numbers(table, texts[~mapped & ~is_missing(texts)], LABEL_ADVICE)
    values = written.reindex(texts.index).fillna(texts[mapped].map(meanings).astype(float))
    return values, written.empty


def opinion_values(
    table: Table, name: str, labels: Labels, scale: Sequence[float] | None
) -> pd.Series:
    """Read opinions onto [-1, 1], with NaN for a row that has none."""
    values, all_labelled = read_values(table, name, labels)
    low, high = (-1, 1) if scale is None else scale
    table.refuse(
        values[values.lt(min(low, high)) | values.gt(max(low, high))].map("{:.10g}".format),
        f"lies outside [{low:g}, {high:g}]",
        "Give the two ends of your scale, as in `scale=(1, 7)`, and mark codes for no answer, "
        "as in `labels={'99': None}`.",
    )
    if scale is None and not all_labelled and 0 <= values.min() < values.max():
        raise table.error(
            f"every opinion in column {name!r} lies from 0 to 1. If these are the two ends, pass "
            "`scale=(0, 1)`: as they stand, they would halve delta. If 0 means neutral, pass "
            "`scale=(-1, 1)`."
        )
    return ((2 * values - (low + high)) / (high - low)).clip(-1, 1)


def _meanings(texts: pd.Series, labels: Labels) -> dict[str, float | None]:
    known = {key(str(label)): value for label, value in labels.items()} | dict(labels)
    seen = texts.unique() if labels else []
    return {t: known[t if t in known else key(t)] for t in seen if t in known or key(t) in known}
