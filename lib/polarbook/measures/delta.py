"""Delta: the generalized Euclidean distance between the two sides of a debate."""

from typing import Any

import numpy as np

from polarbook.errors import InputError
from polarbook.laplacian import DisconnectedError, Solver
from polarbook.measures.opinions import (
    disconnected,
    network_and_opinions,
    network_and_values,
    require_opinions,
)
from polarbook.network import Network

# The solver bounds delta squared, and a square root halves a relative error.
RTOL = 2e-8


def polarization(
    graph: Any, opinions: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> float:
    r"""Return the polarization :math:`\delta = \sqrt{o^\top L^+ o}` of opinions on a graph.

    Here :math:`o` holds the opinions and :math:`L^+` is the pseudo-inverse of the graph's
    Laplacian, which is never formed. The result lies between :func:`polarization_bounds`.

    Parameters
    ----------
    graph : Network, networkx graph, adjacency matrix or DataFrame of edges
        Direction and self-loops are ignored; see :func:`polarbook.network.as_network`.
    opinions : mapping, Series, array or str
        One number in [-1, 1] for each node. A mapping or Series is matched by label. An array
        follows the graph's node order. A string names a node attribute of a networkx graph.
    weight : str or None
        The edge attribute or column that holds the strength of each tie. None ignores weights.
    largest_component : bool
        Measure the largest connected component of a disconnected graph.

    Raises
    ------
    InputError
        If the graph is empty or disconnected, a weight is negative, or an opinion is missing or
        outside [-1, 1].

    References
    ----------
    Hohmann, Devriendt and Coscia (2023). Quantifying ideological polarization on a network using
    generalized Euclidean distance. *Science Advances* 9, eabq2044.

    Examples
    --------
    Opposite opinions at the ends of a path of four edges:

    >>> import networkx as nx
    >>> round(polarization(nx.path_graph(5), [-1, 0, 0, 0, 1]), 6)
    2.0
    """
    network, values = network_and_opinions(
        graph, opinions, weight, largest_component, connected=False
    )
    return float(np.sqrt(_solver(network).energy(values, RTOL)))


def polarization_bounds(
    graph: Any, opinions: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> tuple[float, float]:
    """Return a lower and an upper bound on :func:`polarization`, within 1e-8 of each other.

    The gap is relative. Parameters and errors are those of :func:`polarization`.
    """
    network, values = network_and_opinions(
        graph, opinions, weight, largest_component, connected=False
    )
    lower, upper = np.sqrt(_solver(network).bounds(values, RTOL))
    return float(lower), float(upper)


def polarization_many(
    graph: Any, opinions: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> np.ndarray:
    """Return the :func:`polarization` of each column of an n x k array or DataFrame.

    The graph is prepared once, which is much faster than a loop. A DataFrame's rows are matched
    to nodes by label.

    Examples
    --------
    >>> import networkx as nx
    >>> polarization_many(nx.path_graph(2), [[-1, -0.5], [1, 0.5]]).round(6)
    array([1. , 0.5])
    """
    network, values = network_and_values(graph, [opinions], weight, largest_component)
    require_opinions(network, values)
    return np.sqrt(_solver(network).energy(values, RTOL))


def generalized_euclidean(
    graph: Any, a: Any, b: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> Any:
    r"""Return the distance :math:`\sqrt{(a - b)^\top L^+ (a - b)}` between two node vectors.

    `a` and `b` take any form that opinions do, and any finite values. Given two n x k arrays or
    DataFrames, the result is an array of k distances, column by column. Other parameters and
    errors are those of :func:`polarization`.

    References
    ----------
    Coscia (2020). Generalized Euclidean measure to estimate network distances. *ICWSM* 14.

    Examples
    --------
    >>> import networkx as nx
    >>> round(generalized_euclidean(nx.path_graph(2), [3, 0], [0, 3]), 6)
    3.0
    """
    columns = np.shape(a)[1:]
    if columns != np.shape(b)[1:]:
        raise InputError("a and b differ in shape. Pass two vectors, or two n x k matrices.")
    network, values = network_and_values(graph, [a, b], weight, largest_component)
    distances = np.sqrt(_solver(network).energy(np.subtract(*np.hsplit(values, 2)), RTOL))
    return distances if columns else float(distances[0])


def _solver(network: Network) -> Solver:
    # The solver's spanning tree finds out for free whether the graph is connected.
    try:
        return Solver(network.adjacency)
    except DisconnectedError:
        raise disconnected(network) from None
