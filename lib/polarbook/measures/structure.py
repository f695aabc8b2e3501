"""The shape of a network: path lengths, clustering and modularity."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from polarbook.errors import InputError, short_list
from polarbook.measures.opinions import by_node
from polarbook.network import as_network
from polarbook.progress import progress

_WORD = 64
_DENSE_FROM = 0.02
_PART_NODES = 500


def density(graph: Any) -> float:
    """Return the share of pairs of nodes that are joined.

    Parameters
    ----------
    graph
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float
        NaN if there is no pair.
    """
    network = as_network(graph, None)
    return _ratio(network.adjacency.nnz, len(network) * (len(network) - 1))


def mean_path_length(graph: Any) -> float:
    """Return the mean number of steps between two nodes, over the pairs that a path joins.

    Parameters
    ----------
    graph
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float
        Weights are ignored. A network without edges gives NaN.

    Examples
    --------
    >>> import networkx as nx
    >>> mean_path_length(nx.Graph(["ab", "bc", "de"]))
    1.25
    """
    network = as_network(graph, None).without_isolates()
    links, components = network.adjacency.astype(bool), network.components()
    others = np.bincount(components)[components] - 1
    steps = sum(_total_steps(links[part][:, part], others[part]) for part in _parts(components))
    return _ratio(steps, others.sum())


def _total_steps(links: sparse.csr_array, others: np.ndarray) -> int:
    """Add up the shortest paths from each node to the `others` in its component."""
    n, neighbours, steps = len(others), links.indices.astype(np.intp), 0
    # Breadth-first search from 64 sources at once, with one bit for each.
    for first in progress(range(0, n, _WORD), "Finding shortest paths"):
        sources = np.arange(first, min(first + _WORD, n))
        bits = np.uint64(1) << np.arange(len(sources), dtype=np.uint64)
        seen = bits @ links[first : first + _WORD]
        seen[sources] |= bits
        # Each pair takes one step, and one more for each round that it is still unseen.
        steps += (pairs := others[sources].sum())
        while unseen := pairs + len(sources) - int(np.bitwise_count(seen).sum()):
            seen |= np.bitwise_or.reduceat(seen[neighbours], links.indptr[:-1])
            steps += unseen
    return steps


def _parts(components: np.ndarray) -> list[np.ndarray]:
    """Split the nodes into groups that share no edge. Small components go together."""
    order = np.argsort(components, kind="stable")
    starts = np.flatnonzero(np.diff(components[order])) + 1
    _, firsts = np.unique(starts // _PART_NODES, return_index=True)
    return np.split(order, starts[firsts][starts[firsts] >= _PART_NODES])


def common_neighbours(graph: Any) -> np.ndarray:
    """Count the neighbours that the two ends of each edge share.

    Parameters
    ----------
    graph
        As for :func:`polarbook.polarization`.

    Returns
    -------
    numpy.ndarray
        In the order of ``as_network(graph).edges()``.
    """
    network = as_network(graph, None)
    i, j, _ = network.edges()
    if not len(i):
        return np.zeros(0)
    links = network.adjacency.astype(np.float32)
    if density(network) > _DENSE_FROM:
        shared = np.zeros(links.shape, np.float32)
        for part in _parts(network.components()):
            rows = links[part][:, part].toarray()
            shared[np.ix_(part, part)] = rows @ rows.T
        return shared[i, j].astype(float)
    return (links @ links).multiply(links)[i, j].astype(float)


def clustering(graph: Any) -> tuple[float, float]:
    """Return the average clustering coefficient and the transitivity, ignoring weights.

    Both are shares of triplets that close into triangles. The first averages each node's own
    share, which is 0 for a node with fewer than two neighbours. The second pools all triplets.

    Parameters
    ----------
    graph
        As for :func:`polarbook.polarization`.

    Returns
    -------
    average, transitivity : float

    Examples
    --------
    >>> import networkx as nx
    >>> average, pooled = clustering(nx.Graph(["ab", "bc", "ca", "cd"]))
    >>> round(average, 3), pooled
    (0.583, 0.6)
    """
    network = as_network(graph, None)
    i, j, _ = network.edges()
    n, shared = len(network), common_neighbours(network)
    closed = np.bincount(i, shared, n) + np.bincount(j, shared, n)
    degrees = np.diff(network.adjacency.indptr).astype(float)
    triplets = degrees * (degrees - 1)
    average = _ratio((closed / np.maximum(triplets, 1)).sum(), n)
    return average, _ratio(closed.sum(), max(triplets.sum(), 1) if n else 0)


def modularity(graph: Any, labels: Any, *, weight: str | None = "weight") -> float:
    r"""Return the weighted modularity of a division into groups; NaN if there is no edge.

    .. math:: Q = \sum_c \left[ \frac{w_c}{W} - \left(\frac{d_c}{2W}\right)^2 \right]

    Here :math:`W` is the weight of all edges, :math:`w_c` that of the edges inside group
    :math:`c`, and :math:`d_c` the weighted degree of its nodes.

    Parameters
    ----------
    labels : mapping, Series, array or str
        The group of each node, in any form that opinions take.
    graph, weight
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float

    Raises
    ------
    InputError
        If a node has no label.

    References
    ----------
    Newman (2006), Modularity and community structure in networks, PNAS 103(23).

    Examples
    --------
    >>> import networkx as nx
    >>> modularity(nx.Graph(["ab", "cd"]), [0, 0, 1, 1])
    0.5
    """
    network = as_network(graph, weight)
    groups = pd.factorize(by_node(graph, network, network, labels, "labels"))[0]
    if (groups < 0).any():
        raise InputError(
            f"Nodes {short_list(network.nodes[groups < 0])} have no label. Give each one."
        )
    i, j, weights = network.edges()
    if not len(weights):
        return np.nan
    inside = weights[groups[i] == groups[j]].sum() / weights.sum()
    volumes = np.bincount(groups, network.degrees)
    return float(inside - ((volumes / volumes.sum()) ** 2).sum())


def summary(graph: Any) -> dict[str, float]:
    """Describe a network in one row, ignoring weights.

    Parameters
    ----------
    graph
        As for :func:`polarbook.polarization`.

    Returns
    -------
    dict
        ``nodes``, ``edges``, ``components``, ``path_length``, ``mean_degree``, ``clustering``,
        ``transitivity`` and ``density``.
    """
    network = as_network(graph, None)
    average, transitivity = clustering(network)
    return {
        "nodes": len(network),
        "edges": network.edge_count,
        "components": len(np.unique(network.components())),
        "path_length": mean_path_length(network),
        "mean_degree": _ratio(2 * network.edge_count, len(network)),
        "clustering": average,
        "transitivity": transitivity,
        "density": density(network),
    }


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan
