"""Find communities in a weighted network, with the same answer for the same seed."""

from typing import Any, Literal, get_args

import numpy as np
import pandas as pd
from scipy import sparse
lazy import networkx as nx
lazy from community import best_partition
lazy from sknetwork.clustering.louvain_core import optimize_core

from polarbook.errors import InputError, short_list
from polarbook.network import Network, as_network
from polarbook.progress import announcing
from polarbook.sweeps import Seed, generator

Engine = Literal["scikit-network", "python-louvain"]
_GRID, _TOLERANCE = 2**20, 1e-5


def louvain(
    graph: Any, seed: Seed = 0, engine: Engine = "scikit-network", weight: str | None = "weight"
) -> pd.Series:
    """Divide a network into communities of high modularity, using its weights.

    Parameters
    ----------
    graph
        Any graph that :func:`polarbook.polarization` takes. The order of its nodes does not affect
        the result. An isolated node is a community.
    seed
        Fixes the order in which nodes are visited.
    engine
        ``"python-louvain"`` is the reference implementation, with which the book reproduces
        Ferreira, Matos and Almeida. The default is much faster.
    weight
        The edge attribute or column that holds weights. None ignores weights.

    Returns
    -------
    pandas.Series
        The community of each node, numbered from 0 for the largest.

    References
    ----------
    Blondel, Guillaume, Lambiotte and Lefebvre (2008), Fast unfolding of communities in large
    networks, Journal of Statistical Mechanics, P10008.

    Examples
    --------
    >>> from polarbook import Network
    >>> louvain(Network.from_edges([0, 2, 3], [1, 3, 4], None, "abcde")).to_dict()
    {'a': 1, 'b': 1, 'c': 0, 'd': 0, 'e': 0}
    """
    if engine not in get_args(Engine):
        raise InputError(f"`engine` must be one of {short_list(get_args(Engine))}, not {engine!r}.")
    network = as_network(graph, weight)
    state = int(generator(seed, "louvain").integers(2**31))
    order = np.argsort(np.array([str(node) for node in network.nodes.tolist()], dtype=str))
    found = np.arange(len(network))
    if network.edge_count and engine == "python-louvain":
        found = _python_louvain(_reordered(network, order), state)
    elif network.edge_count:
        visits = np.random.RandomState(state).permutation(len(order))
        with announcing("Searching for communities", slow=network.edge_count > 1_000_000):
            found[visits] = _scikit_network(_reordered(network, order[visits]))
    groups = pd.factorize(found)[0]
    rank = np.argsort(np.argsort(-np.bincount(groups), kind="stable"))
    return pd.Series(rank[groups][np.argsort(order)], network.nodes, name="community")


def _reordered(network: Network, order: np.ndarray) -> sparse.csr_array:
    # Transposing a symmetric matrix sorts each row's columns, faster than a sort would.
    adjacency = network.adjacency[order].T.tocsr()[order]
    # Whole-number weights add up exactly, so no move depends on the order of a sum.
    adjacency.data = np.ceil(adjacency.data / adjacency.data.max() * _GRID)
    return adjacency


def _python_louvain(adjacency: sparse.csr_array, state: int) -> np.ndarray:
    class Unguarded(nx.Graph):
        """The search only reads its graph, so it can do without a copy and read-only views."""

        def copy(self) -> nx.Graph:
            return self

        def __getitem__(self, node: int) -> dict:
            return self._adj[node]

    upper = sparse.triu(adjacency)
    graph = nx.empty_graph(adjacency.shape[0], Unguarded)
    graph.add_weighted_edges_from(
        zip(upper.row.tolist(), upper.col.tolist(), upper.data.tolist(), strict=True)
    )
    partition = best_partition(graph, random_state=state)
    return np.array([partition[node] for node in graph])


def _scikit_network(adjacency: sparse.csr_array) -> np.ndarray:
    """Do as scikit-network's ``Louvain`` does, less its conversions, which outlast its search."""
    adjacency.data /= adjacency.data.sum()
    found, degrees = np.arange(adjacency.shape[0]), adjacency.sum(axis=1)
    while True:
        n, starts, ends = len(degrees), adjacency.indptr, adjacency.indices
        weights = adjacency.data, *[degrees] * 4, np.zeros(n), adjacency.diagonal()
        labels, gain = optimize_core(
            *(whole.astype(np.int64) for whole in (np.arange(n), ends, starts)),
            *(weight.astype(np.float32) for weight in weights),
            1,
            _TOLERANCE,
        )
        kept, labels = np.unique(labels, return_inverse=True)
        found, k = labels[found], len(kept)
        if k == 1 or gain <= _TOLERANCE:
            return found
        groups = labels.astype(ends.dtype)
        merge = sparse.csc_array((np.ones(n), groups, np.arange(n + 1, dtype=ends.dtype)), (k, n))
        adjacency = merge.tocsr() @ sparse.csr_array((adjacency.data, groups[ends], starts), (n, k))
        degrees = np.bincount(labels, degrees)
