"""A delta that can be compared between networks. This is our extension, not the authors'."""

from typing import Any, NamedTuple

import numpy as np

from polarbook.measures.delta import RTOL
from polarbook.measures.opinions import network_and_opinions
from polarbook.measures.shuffles import shuffled_scores
from polarbook.network import Network
from polarbook.sweeps import Seed


class Standardized(NamedTuple):
    """The standardized delta and its two factors: ``standardized**2 == sigma**2 * tau``.

    Attributes
    ----------
    standardized : float
        See :func:`standardized_polarization`.
    sigma : float
        The standard deviation of the opinions, with each node weighted by its degree.
    tau : float
        The sum over t = 0, 1, 2, ... of the correlation between opinions t steps apart on a
        random walk. NaN if everyone agrees.
    """

    standardized: float
    sigma: float
    tau: float


def standardized_polarization(
    graph: Any,
    opinions: Any,
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> float:
    r"""Return a delta that is free of the network's size and density, and of its weights' unit.

    With :math:`D` the diagonal matrix of degrees, and :math:`b` the opinions less their mean
    weighted by degree, this is

    .. math:: \sqrt{(D b)^\top L^+ (D b) \,/\, \operatorname{tr} D}.

    It costs one solve. The well-connected count for more than in delta, and on a network that is
    nearly a tree even shuffled opinions score high: see :func:`standardized_chance`.

    Parameters
    ----------
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float

    Raises
    ------
    InputError
        If :func:`polarbook.polarization` does.

    Examples
    --------
    >>> import networkx as nx
    >>> round(standardized_polarization(nx.path_graph(5), [-1, 0, 0, 0, 1]), 4)
    0.7071
    """
    return standardized_factors(
        graph,
        opinions,
        weight=weight,
        largest_component=largest_component,
        keep_missing=keep_missing,
    ).standardized


def standardized_factors(
    graph: Any,
    opinions: Any,
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> Standardized:
    """Split the standardized delta into the spread of opinions and their persistence on a walk.

    Parameters
    ----------
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`. A step of the walk that lands on a node without an
        opinion is not counted, so tau falls towards 1 as fewer nodes have one.

    Returns
    -------
    Standardized
        ``standardized``, ``sigma`` and ``tau``.

    Examples
    --------
    >>> import networkx as nx
    >>> np.round(standardized_factors(nx.path_graph(5), [-1, 0, 0, 0, 1]), 4).tolist()
    [0.7071, 0.5, 2.0]
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    if np.nanmin(values) == np.nanmax(values):
        return Standardized(0.0, 0.0, np.nan)
    square, variance = map(float, _square_and_variance(network, values, RTOL))
    return Standardized(square**0.5, variance**0.5, square / variance)


def standardized_chance(
    graph: Any,
    opinions: Any,
    *,
    shuffles: int = 100,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> float:
    """Return the level of the standardized delta for opinions shuffled over the nodes.

    Parameters
    ----------
    shuffles : int
        The number of shuffles. Each costs a solve.
    seed : int or numpy.random.Generator
        Fixes the shuffles.
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float
        The root mean square over the shuffles.
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    squares = shuffled_scores(
        lambda columns: _square_and_variance(network, columns, 1e-4)[0], values, shuffles, seed
    )
    return float(np.sqrt(squares.mean()))


def _square_and_variance(network: Network, values: np.ndarray, rtol: float) -> tuple[Any, Any]:
    """Return the squared standardized delta and sigma squared, of a vector or of each column."""
    # With a row for each set of opinions, the degrees broadcast over one row or many.
    rows = np.nan_to_num(values.T)
    degrees = np.where(np.isnan(values.T), 0, network.degrees)
    volume = degrees.sum(axis=-1)
    rows -= ((degrees * rows).sum(axis=-1) / volume)[..., None]
    currents = degrees * rows
    return network.solver.energy(currents.T, rtol) / volume, (currents * rows).sum(axis=-1) / volume
