"""Tables of opinions: which column is the node, which the opinion, and on what scale."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.table import ROW_NAMES, Layout, Table, key, read_table
from polarbook.readers.values import NUMBER, is_missing, numbers

NODES = ["id", "node", "nodeid", "vertex", "userid", "user", "name", "label", "screenname"]
OPINIONS = ["opinion", "opinions"]
Labels = Mapping[str, float | None]


def read_opinion_table(
    path: Path, given: list[str | None], labels: Labels, layout: Layout
) -> Table:
    """Read a table with a row per node. `given` are the columns that the user named."""
    names = {key(name) for name in (*NODES, *OPINIONS, *given) if name and len(name) > 1}

    def has_header(table: Table) -> bool:
        first = table.cells.iloc[0]
        if first.iloc[0] == "" or names & {*map(key, first)}:
            return True
        values, below = first.iloc[1:], table.cells.iloc[1:1000, 1:]
        recurs = (below == values).any()
        return not (_usable(values, labels) | is_missing(values) | recurs).any()

    return read_table(path, [*names, *given], layout, has_header)


def node_column(table: Table, node: str | None, opinion: str | None, nodes: pd.Index) -> str:
    """Pick the column of ids: as given, else one with a usual name that matches the graph."""
    if node is not None:
        return table.require(node)
    names = table.cells.columns.drop(table.find(opinion, OPINIONS) or [])
    if len(names) == 1 or not table.headed:
        return names[0]
    sample = nodes[:: len(nodes) // 1000 + 1]

    def fit(name: str) -> tuple[bool, bool, bool]:
        matched = table.cells[name].isin(sample).sum() / len(sample)
        return matched > 0.5, matched > 0 and key(name) in NODES, matched > 0 and name != ROW_NAMES

    return max(names, key=fit)


def opinion_column(table: Table, opinion: str | None, node: str, labels: Labels) -> str:
    """Pick the column of opinions: as given, else by its name, else the only one that can be."""
    if (name := table.find(opinion, OPINIONS)) is not None:
        return name
    others = table.cells.columns.drop([node, *table.named(NODES), ROW_NAMES], errors="ignore")
    usable = [name for name in others if _usable(table.cells[name], labels).mean() > 0.5]
    if len(choices := usable or others) != 1:
        raise table.error(
            f"the nodes have {short_list(others, 12) or 'no attributes'}. Name the one that holds the "
            "opinion with --opinion, or give a second file of nodes and opinions."
        )
    return choices[0]


def opinion_values(
    table: Table, name: str, labels: Labels, scale: Sequence[float] | None
) -> pd.Series:
    """Read opinions onto [-1, 1]. Rows without one are left out."""
    texts = table.cells[name]
    meanings = _meanings(texts, labels)
    mapped = texts.isin(list(meanings))
    advice = (
        "Give each label a value, as in --map Left=-1,Right=1, or choose another column with "
        "--opinion."
    )
    written = numbers(table, texts[~mapped & ~is_missing(texts)], advice)
    values = pd.concat([written, texts[mapped].map(meanings).astype(float)]).dropna().sort_index()

    if scale is not None and not (len(scale) == len({*scale}) == 2 and np.isfinite(scale).all()):
        raise InputError(f"The scale is {list(scale)}. Give its two different ends.")
    low, high = (-1, 1) if scale is None else scale
    table.refuse(
        texts.loc[values.index[~values.between(*sorted([low, high]))]],
        f"lies outside [{low:g}, {high:g}]",
        "Give the two ends of your scale, as in --scale 1 7, and mark codes for no answer, as in "
        "--map 99=NA.",
    )
    if (
        scale is None
        and len(written)
        and written.isin([0, 1]).all()
        and values.min() == 0 < values.max() == 1
    ):
        raise table.error(
            f"every opinion in column {name!r} is 0 or 1. If these are two sides, pass --scale 0 1 "
            "to put them at -1 and +1: as they stand, they would halve delta. If 0 does mean "
            "neutral, pass --scale -1 1."
        )
    return ((2 * values - (low + high)) / (high - low)).clip(-1, 1)


def _meanings(texts: pd.Series, labels: Labels) -> dict[str, float | None]:
    known = {key(str(label)): value for label, value in labels.items()} | dict(labels)
    seen = texts.unique() if labels else []
    return {t: known[t if t in known else key(t)] for t in seen if t in known or key(t) in known}


def _usable(texts: pd.Series, labels: Labels) -> pd.Series:
    return texts.str.fullmatch(NUMBER) | texts.isin(list(_meanings(texts, labels)))
