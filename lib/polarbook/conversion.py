"""Read the edges out of a matrix, a table or a graph object, for `as_network` to merge."""

from collections.abc import Iterable
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy import sparse

from polarbook.errors import InputError, short_list

PAIRS = [
    *(("source", "target"), ("from", "to"), ("src", "dst"), ("ego", "alter"), ("head", "tail")),
    *(("sender", "receiver"), ("follower", "followee"), ("fromnodeid", "tonodeid")),
    *(("sourceid", "targetid"), ("fromid", "toid"), ("origem", "destino"), ("origen", "destino")),
    *((f"{stem}1", f"{stem}2") for stem in ("node", "id", "user", "actor", "vertex")),
]
UNWEIGHTED = "or ignore all weights with `weight=None`."


class Edges(NamedTuple):
    """Edges as they were listed, by position in `nodes`."""

    source: np.ndarray
    target: np.ndarray
    weights: Any
    nodes: pd.Index


def square_matrix(matrix: Any, nodes: pd.Index | None) -> tuple[sparse.csr_array, pd.Index]:
    """Return a matrix as float64 CSR, without a copy if it already is, and the ids of its rows."""
    if matrix.ndim != 2 or matrix.shape[0] != matrix.shape[1]:
        raise InputError(
            f"An adjacency matrix must be square, and this has shape {matrix.shape}. "
            "Pass a list of edges as a DataFrame."
        )
    n = matrix.shape[0]
    if nodes is not None and len(nodes) != n:
        raise InputError(
            f"The matrix has {n:,} rows but {len(nodes):,} ids. Give one for each row."
        )
    adjacency = sparse.csr_array(matrix if sparse.issparse(matrix) else as_weights(matrix))
    return adjacency.astype(float, copy=False), pd.RangeIndex(n) if nodes is None else nodes


def matrix_edges(adjacency: sparse.csr_array, weight: str | int | None, nodes: pd.Index) -> Edges:
    """List a matrix's non-zero entries: those of one triangle, if it is symmetric."""
    adjacency = adjacency.copy()
    adjacency.sum_duplicates()
    adjacency.eliminate_zeros()
    entries = adjacency.tocoo() if (adjacency != adjacency.T).nnz else sparse.triu(adjacency)
    return Edges(entries.row, entries.col, None if weight is None else entries.data, nodes)


def is_matrix(table: pd.DataFrame) -> bool:
    """Whether a table is an adjacency matrix, with the same labels on its rows and columns."""
    if len(table) != table.shape[1] or set(table.index) != set(table.columns):
        return False
    # Two or three edges under pandas' default labels are square too.
    if len(table) <= 3 and table.columns.equals(pd.RangeIndex(len(table))):
        return table.equals(table.T) and not np.diag(table).any()
    return True


def table_edges(table: pd.DataFrame, weight: str | int | None) -> Edges:
    """List a table's rows. Numeric ids are sorted, and others kept in order of appearance."""
    named = {str(column).lower(): column for column in table.columns}
    known: dict[Any, Any] = dict(enumerate(table.columns, 1)) | named
    found = weight if weight in table.columns else known.get(weight)
    if found is None and weight not in (None, "weight"):
        raise InputError(
            f"No column is named {weight!r}. Choose among {short_list(table.columns)}."
        )
    pairs = [pair for pair in PAIRS if {*pair} <= {*named}]
    usual = pairs[0] if len(pairs) == 1 else ("source", "target")
    columns = [named[end] for end in usual if end in named]
    columns += [column for column in table.columns if column not in (*columns, found)]
    if len(columns) < 2 or not table.columns.is_unique:
        raise InputError("A table of edges needs two distinct columns, 'source' and 'target'.")
    ids = pd.concat([table[column] for column in columns[:2]], ignore_index=True)
    codes, nodes = pd.factorize(ids, sort=pd.api.types.is_numeric_dtype(ids))
    source, target = codes.reshape(2, -1)
    if (blank := (source < 0) | (target < 0)).any():
        raise InputError(
            f"An end is missing in rows {short_list(table.index[blank])}. Drop those rows."
        )
    if nodes.dtype == object and (twice := nodes.map(str).duplicated()).any():
        raise InputError(
            f"Ids {short_list(nodes[twice])} appear both as text and not. Use one type."
        )
    return Edges(source, target, None if found is None else table[found], nodes)


def is_graph_object(graph: Any) -> bool:
    """Whether this is a networkx or an igraph graph, told without importing either."""
    return hasattr(graph, "is_multigraph") or hasattr(graph, "get_edgelist")


def listed_edges(graph: Any, weight: str | int | None) -> Edges:
    """List a networkx or igraph graph's edges. As in networkx, a missing weight counts as 1."""
    edges = (networkx_edges if hasattr(graph, "is_multigraph") else _igraph_edges)(graph, weight)
    if edges.weights is None and len(edges.source) and weight not in (None, "weight"):
        raise InputError(f"No edge has an attribute {weight!r}. Name another, {UNWEIGHTED}")
    return edges


def node_attributes(graph: Any, nodes: pd.Index) -> pd.DataFrame | None:
    """Return the attributes of a networkx or igraph graph's nodes, if they have any."""
    if hasattr(graph, "is_multigraph"):
        data: Any = [attributes for _, attributes in graph.nodes(data=True)]
    else:
        data = {name: graph.vs[name] for name in graph.vs.attributes()}
    return pd.DataFrame(data, nodes) if any(data) else None


def _igraph_edges(graph: Any, weight: str | int | None) -> Edges:
    source, target = np.array(graph.get_edgelist(), np.int64).reshape(-1, 2).T
    weights = None
    if weight in graph.es.attributes():
        weights = [1 if value is None else value for value in graph.es[weight]]
    names = graph.vs["name"] if "name" in graph.vs.attributes() else range(graph.vcount())
    return Edges(source, target, weights, as_ids(names))


def networkx_edges(graph: Any, weight: str | int | None) -> Edges:
    """List a networkx graph's edges."""
    position = {node: i for i, node in enumerate(graph)}
    rows = dict(graph.adjacency())
    source = np.repeat([position[node] for node in rows], [len(row) for row in rows.values()])
    target = np.fromiter(map(position.__getitem__, chain.from_iterable(rows.values())), np.int64)
    data = np.fromiter(chain.from_iterable(row.values() for row in rows.values()), object)
    if not graph.is_directed():
        source, target, data = (part[source < target] for part in (source, target, data))
    if graph.is_multigraph():
        source, target = np.repeat([source, target], [len(keyed) for keyed in data], axis=1)
        data = np.fromiter(chain.from_iterable(keyed.values() for keyed in data), object)
    weights = None
    if weight is not None and any(data) and any(weight in edge for edge in data):
        weights = [edge.get(weight, 1) for edge in data]
    return Edges(source, target, weights, as_ids(graph))


def mean_by_pair(values: Any, listed: Any, wanted: Any) -> np.ndarray:
    """Average the values of the `listed` pairs, in either direction, for each `wanted` pair."""

    def keys(ends: Any) -> np.ndarray:
        return np.minimum(*ends).astype(np.int64) << 32 | np.maximum(*ends)

    return pd.Series(values).groupby(keys(listed)).mean().reindex(keys(wanted)).to_numpy()


def as_ids(nodes: Iterable[Any]) -> pd.Index:
    """Return node ids as an index, in which a tuple is one id."""
    if not isinstance(nodes, Iterable):
        raise TypeError(f"`nodes` lists the ids of the nodes, and cannot be {nodes!r}.")
    if not isinstance(nodes, pd.Index | np.ndarray | range):
        nodes = list(nodes)
    ids = nodes if isinstance(nodes, pd.Index) else pd.Index(nodes, tupleize_cols=False)
    # Asking the index itself would first turn every text id into a Python object.
    if not (len(ids.array.unique()) == len(ids) if ids.dtype == "str" else ids.is_unique):
        raise InputError(
            f"Node ids {short_list(ids[ids.duplicated()])} repeat. Give each node its own."
        )
    return ids


def as_weights(weights: Any) -> np.ndarray:
    """Return weights as floats."""
    try:
        return np.asarray(weights, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(f"Weights must be numbers ({error}). Correct them, {UNWEIGHTED}") from None
