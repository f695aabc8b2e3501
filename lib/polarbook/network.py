"""The Network type: node ids and a symmetric adjacency matrix, validated once."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import sparse
from scipy.sparse import csgraph
lazy import networkx as nx

from polarbook import conversion
from polarbook.errors import InputError, short_list
from polarbook.laplacian import Solver, is_clean

COMBINE = ("sum", "mean", "max", "min")


@dataclass(frozen=True, eq=False, repr=False)
class Network:
    """An undirected graph with positive edge weights and no self-loops.

    The constructor trusts its arguments. Use :func:`as_network` for anything unchecked.

    Attributes
    ----------
    adjacency : scipy.sparse.csr_array
        Symmetric, float64, with an empty diagonal and no stored zeros.
    nodes : pandas.Index
        The id of each row.
    attributes : pandas.DataFrame or None
        The attributes of the nodes, a row for each, if the graph had any.
    """

    adjacency: sparse.csr_array
    nodes: pd.Index
    attributes: pd.DataFrame | None = None

    @classmethod
    def from_edges(
        cls,
        source: ArrayLike,
        target: ArrayLike,
        weights: ArrayLike | None,
        nodes: Iterable[Any],
        combine: str | None = None,
    ) -> Network:
        """Build a network from edges given as positions in `nodes`.

        An edge that is repeated, or listed in both directions, is one edge. Self-loops and edges
        of weight zero are dropped.

        Parameters
        ----------
        source, target : array of int
            The two ends of each edge.
        weights : array of float or None
            None gives each listing a weight of 1.
        nodes : iterable
            The node ids.
        combine : {"sum", "mean", "max", "min"}, optional
            How to merge the weights of an edge that is listed more than once.

        Returns
        -------
        Network

        Raises
        ------
        InputError
            If a weight is negative or not finite, or the listings of one edge differ in weight
            and `combine` is not given.

        Examples
        --------
        >>> Network.from_edges([0, 1], [1, 0], [2, 3], ["a", "b"], combine="sum").degrees
        array([5., 5.])
        """
        if combine not in (None, *COMBINE):
            raise InputError(f"`combine` must be one of {short_list(COMBINE)}, not {combine!r}.")
        ids = conversion.as_ids(nodes)
        n = len(ids)
        i, j = np.asarray(source), np.asarray(target)
        # One number for each edge, with the smaller end in its upper 32 bits, sorts fastest.
        keys = np.minimum(i, j).astype(np.int64)
        keys <<= 32
        keys |= np.maximum(i, j).astype(np.int64)
        if weights is None and combine != "sum":
            keys = keys[i != j]
            keys.sort()
            keys = np.delete(keys, np.flatnonzero(keys[1:] == keys[:-1]))
            merged = np.ones(len(keys), bool)
        else:
            listed = np.ones(len(i)) if weights is None else conversion.as_weights(weights)
            keys, merged = _merge(keys[i != j], listed[i != j], ids, combine)
        index = sparse.get_index_dtype(maxval=max(n, 2 * len(keys)))
        starts = keys.searchsorted(np.arange(n + 1, dtype=np.int64) << 32).astype(index)
        upper = sparse.csr_array((merged, keys.astype(np.int32), starts), (n, n))
        adjacency = upper + upper.T
        adjacency.data = adjacency.data.astype(float, copy=False)
        return cls(adjacency, ids)

    @classmethod
    def from_pairs(cls, joined: np.ndarray, weights: np.ndarray | None, nodes: pd.Index) -> Network:
        """Join the pairs marked above the diagonal of a boolean matrix, trusting their weights."""
        n, cells = len(nodes), np.flatnonzero(np.triu(joined, 1))
        data = np.ones(len(cells)) if weights is None else weights.ravel()[cells]
        starts = cells.searchsorted(n * np.arange(n + 1)).astype(np.int32)
        upper = sparse.csr_array((data, cells.astype(np.int32) % n, starts), (n, n))
        return cls(upper + upper.T, nodes)

    def __len__(self) -> int:
        return len(self.nodes)

    def __repr__(self) -> str:
        return f"Network({len(self):,} nodes, {self.edge_count:,} edges)"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "solver"}

    @cached_property
    def solver(self) -> Solver:
        """The solver for this network's Laplacian, set up once and shared by all measures."""
        return Solver(self.adjacency)

    @property
    def edge_count(self) -> int:
        """The number of edges."""
        return self.adjacency.nnz // 2

    @cached_property
    def degrees(self) -> np.ndarray:
        """The total weight of each node's edges."""
        if self.weighted:
            return self.adjacency @ np.ones(len(self))
        return np.diff(self.adjacency.indptr).astype(float)

    @cached_property
    def weighted(self) -> bool:
        """Whether any edge has a weight other than 1."""
        return bool((self.adjacency.data != 1).any())

    def edges(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the positions ``i < j`` of each edge's ends, and its weight."""
        entries = self.adjacency.tocoo()
        upper = entries.row < entries.col
        return entries.row[upper], entries.col[upper], entries.data[upper]

    def subnetwork(self, keep: ArrayLike) -> Network:
        """Return the network among the nodes picked by a boolean mask or by positions."""
        positions = np.arange(len(self))[np.asarray(keep)] if np.size(keep) else np.arange(0)
        adjacency = self.adjacency[positions][:, positions]
        adjacency.sort_indices()
        attributes = None if self.attributes is None else self.attributes.iloc[positions]
        return Network(adjacency, self.nodes[positions], attributes)

    def components(self) -> np.ndarray:
        """Label each node with its connected component, counting from 0."""
        # On a symmetric matrix the strong components are the same, and need no transpose.
        return pd.factorize(csgraph.connected_components(self.adjacency, connection="strong")[1])[0]

    def largest_component(self) -> Network:
        """Return the component with most nodes; on a tie, most edges, then the first id as text."""
        labels = self.components()
        if not labels.any():
            return self
        tied = np.ones(labels.max() + 1, bool)
        for size in np.bincount(labels), np.bincount(labels, np.diff(self.adjacency.indptr)):
            tied &= size == size[tied].max()
        winner = tied.argmax()
        if tied.sum() > 1:
            winner = labels[min(np.flatnonzero(tied[labels]), key=lambda i: str(self.nodes[i]))]
        return self.subnetwork(labels == winner)

    def without_isolates(self) -> Network:
        """Return the network less the nodes that have no edge."""
        return self if self.degrees.all() else self.subnetwork(self.degrees > 0)

    def to_networkx(self) -> nx.Graph:
        """Return a networkx graph with the same nodes and attributes, and a ``weight`` on edges."""
        i, j, weights = self.edges()
        graph = nx.empty_graph(self.nodes.tolist())
        graph.add_weighted_edges_from(
            zip(self.nodes[i].tolist(), self.nodes[j].tolist(), weights.tolist(), strict=True)
        )
        for name, column in () if self.attributes is None else self.attributes.items():
            nx.set_node_attributes(graph, column.dropna().to_dict(), name)
        return graph


def as_network(
    graph: Any,
    weight: str | int | None = "weight",
    nodes: Iterable[Any] | None = None,
    combine: str | None = None,
) -> Network:
    """Validate a graph and return it as a :class:`Network`.

    Direction is ignored: two nodes share one edge if either points to the other. Directed graphs
    and multigraphs follow the rule of :meth:`Network.from_edges`. A symmetric CSR matrix with no
    self-loops is not copied. Node attributes are kept.

    Parameters
    ----------
    graph : Network, networkx or igraph graph, adjacency matrix or DataFrame
        A DataFrame lists edges in the columns ``source`` and ``target``, or else in its first
        two. One whose rows and columns carry the same labels is an adjacency matrix. The ids of
        an igraph graph are its vertices' ``name``, if they have one.
    weight : str, int or None
        The edge attribute or column that holds weights, if there is one. An int that is not a
        column's label counts columns from 1. None ignores weights.
    nodes : iterable, optional
        The ids of a matrix's rows. For other graphs, all the nodes in the order wanted.
    combine : {"sum", "mean", "max", "min"}, optional
        How to merge the weights of an edge that is listed more than once.

    Returns
    -------
    Network

    Raises
    ------
    InputError
        If the graph is empty or malformed, or a weight is negative or not finite.

    Examples
    --------
    >>> as_network(pd.DataFrame({"source": ["a", "b", "b"], "target": ["b", "a", "c"]}))
    Network(3 nodes, 2 edges)
    """
    if isinstance(weight, bool) or not isinstance(weight, str | int | np.integer | None):
        raise TypeError(
            f"`weight` names an edge attribute or a column, or is None, not {weight!r}."
        )
    ids = None if nodes is None else conversion.as_ids(nodes)
    if isinstance(graph, Network):
        network = graph
    elif isinstance(graph, pd.DataFrame) and conversion.is_matrix(graph):
        network = as_network(graph[graph.index].to_numpy(), weight, graph.index, combine)
    elif isinstance(graph, pd.DataFrame):
        network = Network.from_edges(*conversion.table_edges(graph, weight), combine)
    elif conversion.is_graph_object(graph):
        network = Network.from_edges(*conversion.listed_edges(graph, weight), combine)
        network = replace(network, attributes=conversion.node_attributes(graph, network.nodes))
    elif sparse.issparse(graph) or isinstance(graph, np.ndarray):
        adjacency, ids = conversion.square_matrix(graph, ids)
        network = (
            Network(adjacency, ids)
            if is_clean(adjacency)
            else Network.from_edges(*conversion.matrix_edges(adjacency, weight, ids), combine)
        )
    else:
        raise InputError(
            f"A {type(graph).__name__} is not a graph. Pass a networkx or igraph graph, an "
            "adjacency matrix (numpy or scipy) or a DataFrame of edges. `read_network` reads files."
        )
    if ids is not None and not ids.equals(network.nodes):
        moved = ids.get_indexer(network.nodes)
        if (moved < 0).any():
            raise InputError(
                f"`nodes` lacks {short_list(network.nodes[moved < 0])}. List every node."
            )
        i, j, weights = network.edges()
        attributes = None if network.attributes is None else network.attributes.reindex(ids)
        network = Network.from_edges(moved[i], moved[j], weights, ids)
        network = replace(network, attributes=attributes)
    if len(network) == 0 and network is not graph:
        raise InputError("The graph is empty. Pass one with at least two nodes and an edge.")
    if weight is None and network.weighted:
        return replace(network, adjacency=network.adjacency.sign())
    return network


def _merge(
    keys: np.ndarray, weights: np.ndarray, ids: pd.Index, combine: str | None
) -> tuple[np.ndarray, np.ndarray]:
    """Sort edges, each coded as ``i << 32 | j``, and give each one weight."""

    def name(offenders: np.ndarray) -> str:
        i, j = np.divmod(np.unique(offenders), 2**32)
        return short_list(
            [f"{a} - {b}" for a, b in zip(ids[i].tolist(), ids[j].tolist(), strict=True)]
        )

    if (bad := ~np.isfinite(weights)).any():
        raise InputError(
            f"The weight is missing or infinite on edges {name(keys[bad])}. Correct or drop them, "
            + conversion.UNWEIGHTED
        )
    if (bad := weights < 0).any():
        raise InputError(
            f"The weight is negative on edges {name(keys[bad])}. A weight is the strength of a "
            f"tie: drop those edges, {conversion.UNWEIGHTED}"
        )
    order = np.argsort(keys)
    keys, weights = keys[order], weights[order]
    first = np.flatnonzero(np.diff(keys, prepend=-1))
    if len(first) == len(keys):
        return keys, weights
    merge = {"sum": np.add, "mean": np.add, "min": np.minimum}.get(combine or "", np.maximum)
    merged = merge.reduceat(weights, first)
    if combine == "mean":
        merged /= np.diff(first, append=len(keys))
    # A matrix that is symmetric but for rounding is no conflict.
    if not combine and (bad := np.minimum.reduceat(weights, first) < merged * (1 - 1e-12)).any():
        raise InputError(
            f"Edges {name(keys[first[bad]])} are listed more than once, or in both directions, "
            "with different weights. Merge them with `combine='sum'`; 'mean', 'max' and 'min' also "
            "work."
        )
    return keys[first], merged
