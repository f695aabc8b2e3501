"""Read a network and its opinions from a user's files."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.network import Network
from polarbook.readers.edges import edge_weights, end_columns, read_edge_table
from polarbook.readers.graph_files import FORMATS, read_graph_file
from polarbook.readers.opinions import (
    NODES,
    Labels,
    node_column,
    opinion_column,
    opinion_values,
    read_opinion_table,
)
from polarbook.readers.table import Layout, Table, kind
from polarbook.readers.values import loosely


def read_network(
    graph: str | Path,
    opinions: str | Path | None = None,
    *,
    opinion: str | None = None,
    node: str | None = None,
    labels: Labels | None = None,
    scale: Sequence[float] | None = None,
    source: str | None = None,
    target: str | None = None,
    weight: str | None = None,
    unweighted: bool = False,
    combine: str | None = None,
    drop_missing: bool = False,
    largest_component: bool = False,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> tuple[Network, pd.Series, dict[str, Any]]:
    """Read a graph and the opinions of its nodes, as ``polarbook measure`` does.

    Ids are text. Columns are given by name, or by number from 1.

    Parameters
    ----------
    graph : path
        An edge list (delimited text, workbook or Parquet), or GraphML, GML or GEXF.
    opinions : path, optional
        A table with a row per node. Without it, opinions are a node attribute of `graph`.
    opinion, node : str, optional
        The column or attribute that holds the opinions, and the one that holds the ids.
    labels : mapping, optional
        The value of each label, such as ``{"Left": -1, "Right": 1}``. None means no opinion.
    scale : (float, float), optional
        The values that become -1 and +1, such as ``(1, 7)``.
    source, target, weight : str, optional
        The columns of the edge list. One named ``weight`` is used unless `unweighted`.
    unweighted : bool
        Ignore any weights.
    combine : {"sum", "mean", "max", "min"}, optional
        How to merge an edge that is listed more than once.
    drop_missing, largest_component : bool
        Leave out the nodes that have no opinion, and then those outside the largest component.
    header, separator, encoding, sheet : optional
        Settle what cannot be told from `graph` itself. The encoding holds for both files.

    Returns
    -------
    network : Network
    opinions : pandas.Series
        On [-1, 1], in the order of ``network.nodes``.
    report : dict
        The columns that were used, and a count of all that was merged or left out.

    Raises
    ------
    InputError
        If a file is missing, malformed or ambiguous, or a node has no opinion.
    """
    if weight and unweighted:
        raise InputError("Pass either --weight or --unweighted, not both.")
    path, labels, declared = Path(graph), labels or {}, None
    if kind(path) in FORMATS:
        edges, declared = read_graph_file(path, encoding)
    if opinions is not None:
        people = read_opinion_table(
            Path(opinions), [node, opinion], labels, Layout(encoding=encoding)
        )
    elif declared is not None:
        people, node = declared, "id"
    else:
        raise InputError(
            f"An edge list such as {path.name} holds no opinions. Give a second file, with a "
            "column of node ids and a column of opinions."
        )
    if declared is None:
        layout = Layout(header, separator, encoding, sheet)
        likely = people.cells[people.find(node, NODES) or people.cells.columns[0]]
        edges = read_edge_table(path, [source, target, weight], layout, likely)

    ends = end_columns(edges, source, target)
    weights = None if unweighted else edge_weights(edges, ends, weight)
    listed = [*map(edges.filled, ends), *([] if declared is None else [declared.cells["id"]])]
    codes, ids = pd.factorize(pd.concat(listed))
    if len(edges.cells) == 0:
        raise edges.error("there are no edges.")
    if declared is not None and opinions is not None:
        ids = _outside_ids(declared, people, kind(path)).loc[ids].pipe(pd.Index)

    node = node_column(people, node, opinion, ids)
    opinion = opinion_column(people, opinion, node, labels)
    scores = _by_node(people, node, opinion_values(people, opinion, labels, scale))
    rows = _join(ids, scores.index)
    # Spellings of one id share its row of opinions, and so become one node.
    merged, kept = pd.factorize(np.where(rows < 0, -1 - np.arange(len(ids)), rows))
    i, j = merged[codes[: 2 * len(edges.cells)]].reshape(2, -1)
    whole = Network.from_edges(i, j, weights, ids[np.unique(merged, return_index=True)[1]], combine)

    if len(lacking := whole.nodes[kept < 0]) == len(whole):
        raise people.error(
            f"no node has an opinion. The graph's ids are like {short_list(ids[:3])}, and those with an "
            f"opinion like {short_list(scores.index[:3])}. Name the column of ids with --node."
        )
    if len(lacking) and not drop_missing:
        raise people.error(
            f"{len(lacking):,} of {len(whole):,} nodes have no opinion: {short_list(lacking)}. Give "
            "them one, or leave them and their edges out with --drop-missing."
        )
    scored = whole.subnetwork(kept >= 0) if len(lacking) else whole
    network = scored.largest_component() if largest_component else scored
    values = pd.Series(scores.to_numpy()[kept[kept >= 0]], scored.nodes, name=opinion)
    used = [*ends, "id"] if weights is None else [*ends, "id", weights.name]
    report = {
        "end_columns": ends,
        "weight_column": None if weights is None else weights.name,
        "opinion_column": opinion,
        "unused_columns": [name for name in edges.cells if name not in used],
        "edge_rows": len(i),
        "self_loops": int((i == j).sum()),
        "repeated_or_zero_edges": int((i != j).sum()) - whole.edge_count,
        "respelled_ids": int((scores.index[rows[rows >= 0]] != ids[rows >= 0]).sum()),
        "unused_opinions": len(scores) - len(scored),
        "nodes_without_opinion": len(lacking),
        "edges_without_opinion": whole.edge_count - scored.edge_count,
        "nodes_outside_component": len(scored) - len(network),
        "edges_outside_component": scored.edge_count - network.edge_count,
    }
    return network, values if network is scored else values.loc[network.nodes], report


def _outside_ids(declared: Table, people: Table, form: str) -> pd.Series:
    """Map a graph file's ids to what a second file calls the nodes: those ids, or their labels."""
    # GML's ids are only positions, so a label wins a tie there.
    names = declared.named(["label", "name", "id"] if form == ".gml" else ["id", "label", "name"])
    cells = people.cells.stack().unique()
    unique = [declared.cells[name] for name in names if declared.cells[name].is_unique]
    return max(unique, key=lambda ids: ids.isin(cells).sum()).set_axis(declared.cells["id"])


def _by_node(people: Table, node: str, values: pd.Series) -> pd.Series:
    ids = people.where(values.index).filled(node)
    if not ids.is_unique:
        clash = values != values.groupby(ids).transform("first")
        people.refuse(ids[clash], "repeats a node with another opinion", "Keep one row for each.")
        values, ids = values[~ids.duplicated()], ids.drop_duplicates()
    return values.set_axis(ids)


def _join(ids: pd.Index, scored: pd.Index) -> np.ndarray:
    """Find each id among the scored. One that is not there may match a single one loosely."""
    rows = pd.factorize(scored.append(ids))[0][len(scored) :]
    if (lost := rows >= len(scored)).any():
        loose = pd.Series(range(len(scored)), loosely(scored))
        loose = loose[~loose.index.duplicated(keep=False)]
        rows[lost] = loose.reindex(loosely(ids[lost]), fill_value=-1)
    return rows
