"""Delta: the generalized Euclidean distance between the two sides of a debate."""

from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.opinions import (
    centred,
    network_and_opinions,
    network_and_values,
    require_connected,
    require_opinions,
)

# The solver bounds delta squared, and a square root halves a relative error.
RTOL = 2e-8


def polarization(
    graph: Any,
    opinions: Any,
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> float:
    r"""Return the polarization :math:`\delta = \sqrt{o^\top L^+ o}` of opinions on a graph.

    Here :math:`o` holds the opinions and :math:`L^+` is the pseudo-inverse of the graph's
    Laplacian, which is never formed. The result lies between :func:`polarization_bounds`.

    Parameters
    ----------
    graph : Network, networkx or igraph graph, adjacency matrix or DataFrame of edges
        Direction and self-loops are ignored; see :func:`polarbook.network.as_network`.
    opinions : mapping, Series, array or str
        One number in [-1, 1] for each node. A mapping or Series is matched by label. An array
        follows the graph's node order. A string names a node attribute.
    weight : str or None
        The edge attribute or column that holds the strength of each tie. None ignores weights.
    largest_component : bool
        Measure the largest connected component of a disconnected graph.
    keep_missing : bool
        Keep the nodes that have no opinion as carriers of ties: paths may pass through them, but
        they add nothing to either side.

    Returns
    -------
    float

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
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    return float(np.sqrt(network.solver.energy(centred(values) if keep_missing else values, RTOL)))


def polarization_bounds(
    graph: Any, opinions: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> tuple[float, float]:
    """Return a lower and an upper bound on :func:`polarization`.

    Parameters
    ----------
    graph, opinions, weight, largest_component
        As for :func:`polarization`.

    Returns
    -------
    lower, upper : float
        Their relative gap is at most 1e-8.
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    lower, upper = np.sqrt(network.solver.bounds(values, RTOL))
    return float(lower), float(upper)


def polarization_many(
    graph: Any, opinions: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> Any:
    """Return the :func:`polarization` of several sets of opinions, much faster than a loop.

    Parameters
    ----------
    opinions : n x k array or DataFrame
        A column for each set. A DataFrame's rows are matched to nodes by label.
    graph, weight, largest_component
        As for :func:`polarization`.

    Returns
    -------
    numpy.ndarray or pandas.Series
        A delta for each column, labelled by column if `opinions` is a DataFrame.

    Examples
    --------
    >>> import networkx as nx
    >>> polarization_many(nx.path_graph(2), [[-1, -0.5], [1, 0.5]]).round(6)
    array([1. , 0.5])
    """
    network, values = network_and_values(graph, [opinions], weight, largest_component)
    require_opinions(network, values)
    require_connected(network)
    return _by_column(np.sqrt(network.solver.energy(values, RTOL)), opinions)


def generalized_euclidean(
    graph: Any, a: Any, b: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> Any:
    r"""Return the distance :math:`\sqrt{(a - b)^\top L^+ (a - b)}` between two node vectors.

    Parameters
    ----------
    a, b : mapping, Series, array, DataFrame or str
        Any finite values, in any form that opinions take, or two n x k arrays or DataFrames,
        whose columns are paired in order.
    graph, weight, largest_component
        As for :func:`polarization`.

    Returns
    -------
    float, numpy.ndarray or pandas.Series
        The distance, or one for each column, labelled if `a` is a DataFrame.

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
        raise InputError("`a` and `b` differ in shape. Pass two vectors, or two n x k matrices.")
    network, values = network_and_values(
        graph, [a, b], weight, largest_component, name="values of `a` or `b`"
    )
    require_connected(network)
    distances = np.sqrt(network.solver.energy(np.subtract(*np.hsplit(values, 2)), RTOL))
    return _by_column(distances, a) if columns else float(distances[0])


def _by_column(results: np.ndarray, table: Any) -> Any:
    return pd.Series(results, table.columns) if isinstance(table, pd.DataFrame) else results
