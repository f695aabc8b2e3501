"""Opinion assortativity: how alike the two ends of an edge are."""

from typing import Any

import numpy as np

from polarbook.errors import InputError
from polarbook.measures.opinions import network_and_opinions


def assortativity(graph: Any, opinions: Any, *, weight: str | None = "weight") -> float:
    """Return the Pearson correlation between the opinions at the two ends of an edge.

    Each edge counts in both directions, in proportion to its weight.

    Raises
    ------
    InputError
        If everyone with an edge holds the same opinion.

    References
    ----------
    Newman (2003). Mixing patterns in networks. *Physical Review E* 67, 026126.

    Examples
    --------
    >>> import networkx as nx
    >>> assortativity(nx.path_graph(2), [-1, 1])
    -1.0
    """
    network, values = network_and_opinions(graph, opinions, weight, connected=False)
    if np.ptp(values[network.degrees > 0]) == 0:
        raise InputError("Assortativity needs opinions that differ, and these are all the same.")
    centred = values - np.average(values, weights=network.degrees)
    return float(centred @ (network.adjacency @ centred) / (network.degrees @ centred**2))


def cross_share(graph: Any, opinions: Any, beyond: float = 0) -> float:
    """Return the share of all edges that join an opinion below ``-beyond`` to one above `beyond`.

    Examples
    --------
    >>> import networkx as nx
    >>> cross_share(nx.path_graph(3), [-1, 1, 1])
    0.5
    """
    network, values = network_and_opinions(graph, opinions, None, connected=False)
    return float((values < -beyond) @ (network.adjacency @ (values > beyond)) / network.edge_count)
