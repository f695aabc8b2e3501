"""Delta when the opinions are measured with error. This is our extension, not the authors'."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import bdtrc, ndtr, ndtri

from polarbook.arguments import require_number, require_positive
from polarbook.errors import InputError
from polarbook.measures.clipping import MEAN_BIAS, REACH, VARIANCE_BIAS, unclip
from polarbook.measures.opinions import (
    centred,
    network_and_opinions,
    network_and_values,
    require_connected,
    require_opinions,
)
from polarbook.measures.traces import row_sums
from polarbook.network import Network
from polarbook.sweeps import Seed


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
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> Interval:
    r"""Estimate the delta of the true opinions, from opinions that carry a known error.

    Each given opinion is taken to be the true one plus an independent normal error, clipped to
    [-1, 1]. The error adds about :math:`\sigma^2 \operatorname{tr} L^+` to :math:`\delta^2`, and
    clipping makes extreme opinions look milder. The estimate corrects for both. The interval says
    nothing of errors in the network, or of errors that neighbours share.

    Parameters
    ----------
    noise : float
        The error's standard deviation :math:`\sigma` before clipping, from 0 to 1.
    level : float
        The confidence level.
    seed : int or numpy.random.Generator
        Beyond 3,000 nodes the trace is estimated from this, and its error widens the interval.
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    Interval
        ``estimate``, ``low`` and ``high``.

    Raises
    ------
    InputError
        If :func:`polarbook.polarization` does, or such an error cannot have given these opinions:
        far more than half lie at -1 or 1, or they are labels or coarse steps that reach an end.

    Examples
    --------
    >>> import networkx as nx
    >>> np.round(noise_interval(nx.path_graph(2), [-0.5, 0.5], 0.1), 2).tolist()
    [0.49, 0.37, 0.65]
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    return Interval(*_intervals(network, values[:, None], noise, level, seed)[0].tolist())


def noise_intervals(
    graph: Any,
    readings: Any,
    noise: float,
    level: float = 0.95,
    seed: Seed = 0,
    *,
    weight: str | None = "weight",
) -> Any:
    """Return the :func:`noise_interval` of several sets of opinions, much faster than a loop.

    Parameters
    ----------
    readings : n x k array or DataFrame
        A column for each set.
    graph, noise, level, seed, weight
        As for :func:`noise_interval`.

    Returns
    -------
    numpy.ndarray or pandas.DataFrame
        The rows ``estimate``, ``low`` and ``high``, labelled if `readings` is a DataFrame.
    """
    network, values = network_and_values(graph, [readings], weight, name="readings")
    require_opinions(network, values)
    require_connected(network)
    rows = _intervals(network, values, noise, level, seed).T
    labelled = isinstance(readings, pd.DataFrame)
    return pd.DataFrame(rows, list(Interval._fields), readings.columns) if labelled else rows


def _intervals(
    network: Network, readings: np.ndarray, noise: float, level: float, seed: Seed
) -> np.ndarray:
    require_number("noise", noise, 0, 1)
    require_positive("level", level, below=1)
    solver, scored = network.solver, ~np.isnan(readings[:, 0])
    if noise == 0:
        return np.sqrt(solver.energy(centred(readings)))[:, None].repeat(3, axis=1)
    for column in readings[scored].T:
        _require_clipped_normal(column, noise)
    values, variances = unclip(readings, noise)
    diagonal, squares, trace_error = row_sums(network, scored, seed)
    inflation = diagonal @ variances[scored]
    estimate = np.maximum(solver.energy(centred(values)) - inflation, 0)

    # With potentials x = L+ o, the variance of the estimate is 4 sum(variances x²) + floor.
    x = centred(np.where(scored[:, None], solver.solve(centred(values), 1e-6), np.nan))
    from_noise, length = squares @ variances[scored] ** 2, (variances * x**2).sum(axis=0)
    # What `unclip` leaves of the bias counts as further error.
    near_ends = 1 * (1 - readings < REACH * noise) + (1 + readings < REACH * noise)
    left_over = MEAN_BIAS * noise * (2 * abs(x) * near_ends).sum(axis=0)
    floor = 2 * from_noise + (trace_error * inflation) ** 2
    floor += (VARIANCE_BIAS * noise**2 * diagonal @ near_ends[scored]) ** 2
    variance = floor + 4 * np.maximum(length - from_noise, 0) + left_over**2

    # The interval holds each true value within reach of the estimate, at the variance that this
    # value implies. That variance is followed in the direction that most easily moves delta.
    slope = 4 * solver.energy(centred(np.where(scored[:, None], variances * x, np.nan)))
    z = ndtri((1 + level) / 2)
    shift = z**2 * slope / np.where(length > 0, length, 1) / 2
    reach = np.sqrt(shift**2 + z**2 * variance)
    low = estimate - np.maximum(reach - shift, z * np.sqrt(floor))
    return np.sqrt([estimate, np.maximum(low, 0), estimate + reach + shift]).T


def _require_clipped_normal(readings: np.ndarray, noise: float) -> None:
    n, at_ends, steps = len(readings), int((abs(readings) == 1).sum()), np.unique(readings)
    if not at_ends:
        return
    # Even a true opinion of 1 is read below it about half of the time.
    if bdtrc(at_ends - 1, n, 0.5 + ndtr(-2 / noise)) < 1e-6:
        raise InputError(
            f"{at_ends:,} of {n:,} opinions are exactly -1 or 1, and an error of {noise:g} would "
            "leave at most about half there. The correction is for continuous scores, not labels."
        )
    if len(steps) <= (n - at_ends) / 2 and np.diff(steps).min(initial=2) > noise / 2:
        raise InputError(
            f"The opinions take only {len(steps)} values, and reach an end of the scale. What "
            "that end hides can be corrected only for continuous scores."
        )
