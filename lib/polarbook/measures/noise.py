"""Delta when the opinions are measured with error. This is our extension, not the authors'."""

from typing import Any, NamedTuple

import numpy as np
from scipy.special import ndtri

from polarbook.errors import InputError
from polarbook.laplacian import DENSE_LIMIT, Solver, pseudoinverse
from polarbook.measures.chance import estimate_traces
from polarbook.measures.opinions import network_and_opinions
from polarbook.network import Network


class Interval(NamedTuple):
    """An estimate of delta, and the ends of its confidence interval."""

    estimate: float
    low: float
    high: float


def noise_interval(
    graph: Any,
    opinions: Any,
    noise: float,
    *,
    level: float = 0.95,
    seed: int = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> Interval:
    r"""Estimate the delta of the true opinions, from opinions that carry a known error.

    Each given opinion is taken to be the true one plus an independent normal error of standard
    deviation `noise`, :math:`\sigma`. That adds :math:`\sigma^2 \operatorname{tr} L^+` to
    :math:`\delta^2` on average, which the estimate takes off again. The interval holds each true
    value within reach of the estimate, at the variance that this value would imply. It is
    approximate, and says nothing of errors in the network, or of errors that neighbours share.

    Beyond 8,000 nodes the trace is estimated from `seed`, and its error widens the interval.
    Other parameters are those of :func:`polarbook.polarization`.

    Raises
    ------
    InputError
        If :func:`polarbook.polarization` does, or `noise` or `level` is not from 0 to 1.

    Examples
    --------
    >>> import networkx as nx
    >>> np.round(noise_interval(nx.path_graph(2), [-0.5, 0.5], 0.1), 2).tolist()
    [0.49, 0.37, 0.65]
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    return Interval(*noise_intervals(network, values[:, None], noise, level, seed)[:, 0].tolist())


def noise_intervals(
    network: Network, readings: np.ndarray, noise: float, level: float = 0.95, seed: int = 0
) -> np.ndarray:
    """Return the rows estimate, low and high of :func:`noise_interval`, for n x k readings."""
    if not 0 <= noise <= 1:
        raise InputError(f"The noise is {noise}; it is a standard deviation, from 0 to 1.")
    if not 0 < level < 1:
        raise InputError(f"The level is {level}; it must lie between 0 and 1, as 0.95 does.")
    solver = Solver(network.adjacency)
    if len(network) <= DENSE_LIMIT:
        inverse = pseudoinverse(network.adjacency)
        total, error, squares = inverse.trace(), 0.0, np.vdot(inverse, inverse)
    else:
        total, error, squares = estimate_traces(network, solver, seed)
    x = solver.solve(readings, 1e-6)
    estimate = np.maximum(solver.energy(readings) - noise**2 * total, 0)
    # The variance is 4 noise² |L+ o|² + floor. The unknown |L+ o|² is estimated without bias, and
    # followed along the direction in which the readings most easily move delta.
    floor, length = noise**4 * (2 * squares + error**2), (x**2).sum(axis=0)
    variance = floor + 4 * noise**2 * np.maximum(length - noise**2 * squares, 0)
    slope = 4 * noise**2 * solver.energy(x) / np.where(length > 0, length, 1)
    z = ndtri((1 + level) / 2)
    shift = z**2 * slope / 2
    reach = np.sqrt(shift**2 + z**2 * variance)
    low = estimate - np.maximum(reach - shift, z * np.sqrt(floor))
    return np.sqrt([estimate, np.maximum(low, 0), estimate + reach + shift])
