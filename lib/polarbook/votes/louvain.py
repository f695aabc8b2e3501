"""Find communities in a weighted network, with the same answer for the same seed."""

from typing import Any, Literal, get_args

import numpy as np
import pandas as pd
from scipy import sparse

from polarbook.errors import InputError, short_list
from polarbook.sweeps import Seed, generator
from polarbook.votes.checks import any_network

Engine = Literal["scikit-network", "python-louvain"]
_GRID = 2**20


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
    network = any_network(graph, weight)
    state = int(generator(seed, "louvain").integers(2**31))
    order = np.argsort(network.nodes.map(str).to_numpy(dtype=str))
    found = np.arange(len(network))
    if network.edge_count:
        adjacency = network.subnetwork(order).adjacency
        # Whole-number weights add up exactly, so no move hangs on the order of a sum.
        adjacency.data = np.ceil(adjacency.data / adjacency.data.max() * _GRID)
        search = _python_louvain if engine == "python-louvain" else _scikit_network
        found = search(adjacency, state)
    groups = pd.factorize(found)[0]
    rank = np.argsort(np.argsort(-np.bincount(groups), kind="stable"))
    return pd.Series(rank[groups][np.argsort(order)], network.nodes, name="community")


def _python_louvain(adjacency: sparse.csr_array, state: int) -> np.ndarray:
    import networkx as nx
    from community import best_partition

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


def _scikit_network(adjacency: sparse.csr_array, state: int) -> np.ndarray:
    from sknetwork.clustering import Louvain

    method = Louvain(
        modularity="newman",
        tol_optimization=1e-5,
        tol_aggregation=1e-5,
        shuffle_nodes=True,
        random_state=state,
        return_probs=False,
        return_aggregate=False,
    )
    return method.fit_predict(sparse.csr_matrix(adjacency))
