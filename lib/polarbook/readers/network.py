"""Read a network and its opinions from a user's files, tables or graphs."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from polarbook.arguments import require_kind
from polarbook.conversion import mean_by_pair
from polarbook.errors import InputError, short_list
from polarbook.network import Network
from polarbook.progress import waiting
from polarbook.readers.edges import EdgeColumns, read_edges
from polarbook.readers.graphs import ROW_ORDER, read_graph
from polarbook.readers.matching import id_columns, match_nodes, per_id
from polarbook.readers.opinions import (
    Labels,
    check_coding,
    likely_ids,
    opinion_column,
    opinion_values,
    read_opinion_table,
    read_values,
)
from polarbook.readers.tabular.formats import WORKBOOKS
from polarbook.readers.tabular.sources import Layout, kind
from polarbook.readers.tabular.table import Column, Table
from polarbook.readers.tabular.values import is_missing

OPINIONS_OPTIONS = {name: f"opinions_{name}" for name in ("separator", "encoding", "sheet")}


@waiting("Reading the network")
def read_network(
    graph: Any,
    opinions: Any = None,
    *,
    opinion: Column | None = None,
    node: Column | None = None,
    labels: Labels | None = None,
    scale: tuple[float, float] | None = None,
    source: Column | None = None,
    target: Column | None = None,
    weight: Column | None = "auto",
    unweighted: bool = False,
    combine: str | None = None,
    keep_missing: bool = False,
    drop_missing: bool = False,
    largest_component: bool = False,
    hostility: Column | None = None,
    issues: Sequence[Column] = (),
    graph_id: str | None = None,
    header: bool | None = None,
    separator: str | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
    opinions_header: bool | None = None,
    opinions_separator: str | None = None,
    opinions_encoding: str | None = None,
    opinions_sheet: str | None = None,
) -> tuple[Network, pd.Series, dict[str, Any]]:
    """Read a graph and the opinions of its nodes, as ``polarbook measure`` does.

    Columns are given by name. A number that names no column counts them from 1. Ids from a file
    are text, and a graph in memory keeps its own.

    Parameters
    ----------
    graph : path, DataFrame or graph
        A table of edges, an adjacency matrix, a GraphML, GEXF, GML or Pajek file, or any graph
        that `polarization` takes.
    opinions : path, DataFrame, Series or dict, optional
        A row for each node. Or the name of a node attribute of `graph`, as for `opinion`.
    opinion : str or int, optional
        The column or node attribute that holds the opinions.
    node : str or int, optional
        The column of ids in the table of opinions.
    labels : dict, optional
        The value of each label, or none for a label that means no answer.
    scale : (float, float), optional
        The ends of your scale, which become -1 and +1.
    source : str or int, optional
        The column of one end of each edge.
    target : str or int, optional
        The column of the other end.
    weight : str, int or None
        The column of weights; "auto" takes the one named weight.

        None ignores weights.
    unweighted : bool
        Ignore any weights.
    combine : {"sum", "mean", "max", "min"}, optional
        Merge a repeated edge's weights: sum, mean, max or min.
    keep_missing : bool
        Keep the nodes that have no opinion, as carriers of ties.
    drop_missing : bool
        Leave out the nodes that have no opinion, and their edges.
    largest_component : bool
        Keep only the largest connected component.
    hostility : str or int, optional
        The column or edge attribute that holds hostility.
    issues : list of str or int
        Further columns of opinions, each on another issue.
    graph_id : str, optional
        The node attribute that the opinions' ids refer to.

        ``"order"`` gives the first node the first row of opinions, and so on.
    header : bool, optional
        Whether the table of edges starts with a header.
    separator : str, optional
        The character between the edge table's columns.
    encoding : str, optional
        The text encoding of both files.
    sheet : str, optional
        The sheet of edges, or of opinions if only they are in a workbook.
    opinions_header : bool, optional
        Whether the opinions start with a header.
    opinions_separator : str, optional
        The character between the opinions' columns.
    opinions_encoding : str, optional
        The opinions' encoding, if it differs.
    opinions_sheet : str, optional
        The sheet that holds the opinions.

    Returns
    -------
    network : Network
    opinions : pandas.Series
        On [-1, 1], in the order of ``network.nodes``. A carrier of ties has NaN.
    report : dict
        The columns that were used, a count of all that was merged or left out, and ``kept``, the
        share of the nodes whose opinion is in the result. If asked for, ``hostility`` is an array
        in the order of ``network.edges()``, and ``issues`` a DataFrame by node, not rescaled.

    Raises
    ------
    InputError
        If a file is missing, malformed or ambiguous, or a node has no opinion.

    Examples
    --------
    >>> edges = pd.DataFrame({"from": ["ana", "bo"], "to": ["bo", "cy"]})
    >>> network, opinions, report = read_network(edges, {"ana": 1, "bo": 4, "cy": 7}, scale=(1, 7))
    >>> opinions.to_dict()
    {'ana': -1.0, 'bo': 0.0, 'cy': 1.0}
    """
    if unweighted and weight not in ("auto", None):
        raise InputError("Pass either `weight` or `unweighted`, not both.")
    if keep_missing and drop_missing:
        raise InputError("Pass either `keep_missing` or `drop_missing`, not both.")
    labels, issues = labels or {}, [issues] if isinstance(issues, str | int) else issues
    require_kind(Iterable, issues=issues)
    check_coding(labels, scale)
    layout = Layout(header, separator, encoding, sheet)
    parsed_graph = read_graph(graph, layout, combine)

    if parsed_graph and isinstance(opinions, str) and opinions in parsed_graph.nodes.columns:
        opinions, opinion = None, opinions
    if opinions is not None:
        if not (isinstance(graph, str | PathLike) and kind(Path(graph)) in WORKBOOKS):
            opinions_sheet = opinions_sheet or sheet
        formats = opinions_header, opinions_separator, opinions_encoding or encoding, opinions_sheet
        order = parsed_graph.labels if parsed_graph else None
        people = read_opinion_table(
            opinions, [node, opinion, *issues], labels, Layout(*formats, OPINIONS_OPTIONS), order
        )
    elif parsed_graph:
        people, node, graph_id = parsed_graph.nodes, "id", "id"
    else:
        raise InputError(
            "A table of edges holds no opinions. Give a second file, with a column of node ids "
            "and a column of opinions."
        )
    given = EdgeColumns(source, target, None if unweighted else weight, hostility)
    if parsed_graph:
        if graph_id == "order":
            people, node, graph_id = parsed_graph.in_order(people), ROW_ORDER, "id"
        edges = parsed_graph.list_edges(given)
        namings = parsed_graph.namings(graph_id, likely_ids(people, node))
    else:
        edges = read_edges(graph, given, layout, likely_ids(people, node))
        namings = {"id": edges.ids}

    issues = [people.require(issue) for issue in issues]
    match = match_nodes(namings, people, id_columns(people, node, opinion, issues))
    opinion = opinion_column(people, opinion, [match.column, *issues], labels)
    scores = per_id(people, match, opinion_values(people, opinion, labels, scale))

    # Spellings of one id share its row of opinions, and so become one node.
    merged, rows = pd.factorize(
        np.where(match.rows < 0, -1 - np.arange(len(edges.ids)), match.rows)
    )
    first = np.unique(merged, return_index=True)[1]
    names = namings[match.graph_id] if edges.labels is None else edges.labels
    i, j = edges.ends if len(rows) == len(merged) else merged[edges.ends]
    whole = Network.from_edges(i, j, edges.weights, names[first], combine)
    rows, values = match.rows[first], scores[match.rows[first]]

    missing = np.isnan(values)
    _check_missing(people, whole.nodes, missing, rows, keep_missing, drop_missing)
    scored = whole.subnetwork(~missing) if drop_missing and missing.any() else whole
    network = scored.largest_component() if largest_component else scored
    kept = np.arange(len(whole)) if network is whole else whole.nodes.get_indexer(network.nodes)
    report = edges.report | {
        "node_column": match.column,
        "graph_id": match.graph_id if parsed_graph else None,
        "opinion_column": opinion,
        "nodes_listed": len(whole),
        "kept": float((~missing[kept]).sum() / len(whole)),
        "carriers": int(missing[kept].sum()),
        "skipped_rows": edges.report["skipped_rows"] + people.skipped,
        "self_loops": int((i == j).sum()),
        "repeated_or_zero_edges": int((i != j).sum()) - whole.edge_count,
        "respelled_ids": match.respelled,
        "unused_opinions": int((~np.isnan(scores)).sum() - (~missing).sum()),
        "nodes_without_opinion": len(whole) - len(scored),
        "edges_without_opinion": whole.edge_count - scored.edge_count,
        "nodes_outside_component": len(scored) - len(network),
        "edges_outside_component": scored.edge_count - network.edge_count,
    }
    if edges.hostility is not None:
        a, b, _ = network.edges()
        report["hostility"] = mean_by_pair(edges.hostility, (i, j), (kept[a], kept[b]))
    if issues:
        answers = {
            name: per_id(people, match, read_values(people, name, labels)[0]) for name in issues
        }
        report["issues"] = pd.DataFrame(answers).iloc[rows[kept]].set_axis(network.nodes)
    return network, pd.Series(values[kept], network.nodes, name=opinion), report


def _check_missing(
    people: Table, nodes: pd.Index, missing: np.ndarray, rows: np.ndarray, keep: bool, drop: bool
) -> None:
    if missing.all():
        raise people.error("no node has an opinion: the graph's nodes have empty cells.")
    if missing.any() and not (keep or drop):
        raise people.error(
            f"{missing.sum():,} of {len(nodes):,} nodes have no opinion: "
            f"{short_list(nodes[missing])}. Keep them as carriers of ties with "
            "`keep_missing=True`, or leave them and their edges out with `drop_missing=True`."
        )
    unlisted = pd.Series(nodes[rows < 0] if keep else [], dtype="str")
    if len(unknown := unlisted[is_missing(unlisted)]):
        raise InputError(
            f"Some edges end at {short_list(unknown)}, which would join them as if it were one "
            "node. Delete those rows, or if it is a node, list it among the opinions."
        )
