"""Opinion assortativity: how alike the two ends of an edge are."""

from typing import Any

import numpy as np

from polarbook.arguments import require_number
from polarbook.errors import InputError
from polarbook.measures.opinions import network_and_opinions
from polarbook.network import Network


def assortativity(
    graph: Any, opinions: Any, *, weight: str | None = "weight", keep_missing: bool = False
) -> float:
    """Return the Pearson correlation between the opinions at the two ends of an edge.

    Each edge counts in both directions, in proportion to its weight. An edge with an end that has
    no opinion does not count.

    Parameters
    ----------
    graph, opinions, weight, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float
        From -1 to 1.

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
    network, values = _among_scored(graph, opinions, weight, keep_missing)
    linked = values[network.degrees > 0]
    if linked.min() == linked.max():
        raise InputError("Assortativity needs opinions that differ, and these are all the same.")
    centred = values - np.average(values, weights=network.degrees)
    return float(centred @ (network.adjacency @ centred) / (network.degrees @ centred**2))


def cross_share(
    graph: Any, opinions: Any, beyond: float = 0, *, keep_missing: bool = False
) -> float:
    """Return the share of edges that join opposite sides, among those with an opinion at each end.

    Parameters
    ----------
    beyond : float
        The sides are the opinions below ``-beyond`` and those above `beyond`.
    graph, opinions, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float

    Examples
    --------
    >>> import networkx as nx
    >>> cross_share(nx.path_graph(3), [-1, 1, 1])
    0.5
    """
    require_number("beyond", beyond, 0, 1)
    network, values = _among_scored(graph, opinions, None, keep_missing)
    return float((values < -beyond) @ (network.adjacency @ (values > beyond)) / network.edge_count)


def _among_scored(
    graph: Any, opinions: Any, weight: str | None, keep_missing: bool
) -> tuple[Network, np.ndarray]:
    network, values = network_and_opinions(
        graph, opinions, weight, connected=False, keep_missing=keep_missing
    )
    if not (scored := ~np.isnan(values)).all():
        network, values = network.subnetwork(scored), values[scored]
    if not network.edge_count:
        raise InputError("No edge has an opinion at both of its ends.")
    return network, values
