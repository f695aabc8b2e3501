"""Delta against opinions shuffled over the nodes. This is our extension, not the authors'."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from polarbook.errors import InputError
from polarbook.measures.multipolar import network_and_offsets
from polarbook.measures.opinions import centred, network_and_opinions
from polarbook.measures.permutation import upper_tail
from polarbook.measures.shuffles import affordable_solves, shuffled_scores
from polarbook.measures.traces import row_sums
from polarbook.sweeps import Seed


@dataclass(frozen=True)
class Factors:
    r"""The three factors whose product is :math:`\delta^2`, for centred opinions :math:`b`.

    Attributes
    ----------
    delta : float
        The polarization.
    spread : float
        :math:`|b|^2`, which depends on the opinions alone.
    sparseness : float
        :math:`\operatorname{tr} L^+ / (n - 1)`, which depends on the network alone.
    sorting : float
        What remains, which depends on who holds which opinion.
    null_ratio : float
        The root of `sorting`: delta over its root mean square under all shuffles. Nodes of
        low degree dominate it, so it does not rank networks.
    null_ratio_error : float
        Its standard error: 0 unless the trace was estimated.
    score : float
        ``1 - 1 / null_ratio``, the share of delta that shuffling removes, or 0 if it removes none.
    """

    delta: float
    spread: float
    sparseness: float
    sorting: float
    null_ratio: float
    null_ratio_error: float
    score: float


def factors(
    graph: Any,
    opinions: Any,
    *,
    exact: bool = False,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> Factors:
    r"""Compare delta with chance, and split its square into spread, sparseness and sorting.

    Over all shuffles of the opinions, the mean of :math:`\delta^2` is exactly
    :math:`|b|^2 \operatorname{tr} L^+ / (n - 1)`.

    Parameters
    ----------
    exact : bool
        Beyond 3,000 nodes the trace is estimated, unless this is set. It allows up to 8,000.
    seed : int or numpy.random.Generator
        Fixes that estimate.
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    Factors

    Raises
    ------
    InputError
        If :func:`polarbook.polarization` does, or everyone has the same opinion.

    Examples
    --------
    >>> import networkx as nx
    >>> round(factors(nx.path_graph(3), [-1, 0, 1]).sorting, 6)
    1.5
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    if np.nanmin(values) == np.nanmax(values):
        raise InputError("Everyone has the same opinion, so delta is 0 and so is every shuffle's.")
    b, scored = centred(values), ~np.isnan(values)
    energy, spread = float(network.solver.energy(b)), float(b @ b)
    diagonal, _, error = row_sums(network, scored, seed, exact)
    sparseness = float(diagonal.sum()) / (int(scored.sum()) - 1)
    ratio = (energy / spread / sparseness) ** 0.5
    # The solver's last digits must not lift a complete graph off 0.
    score = 1 - 1 / ratio if ratio > 1 + 1e-7 else 0.0
    return Factors(energy**0.5, spread, sparseness, ratio**2, ratio, ratio * error / 2, score)


def multipolar_chance(
    graph: Any,
    poles: Any,
    *,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> float:
    """Return the root mean square of multipolar delta over all shuffles of the rows of `poles`.

    Parameters
    ----------
    graph, poles, weight, largest_component
        As for :func:`polarbook.measures.multipolar_polarization`.
    seed : int or numpy.random.Generator
        Fixes the estimate of the trace, beyond 3,000 nodes.

    Returns
    -------
    float
    """
    network, offsets = network_and_offsets(graph, poles, weight, largest_component)
    trace = row_sums(network, np.ones(len(network), bool), seed).diagonal.sum()
    return float(np.sqrt((centred(offsets) ** 2).sum() * trace / (len(network) - 1)))


def shuffle_test(
    graph: Any,
    opinions: Any,
    *,
    shuffles: int | None = None,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> tuple[float, np.ndarray]:
    """Test whether delta is larger than for opinions shuffled over the nodes.

    Parameters
    ----------
    shuffles : int, optional
        Each costs a solve. By default 999, falling gradually to 99 on large networks.
    seed : int or numpy.random.Generator
        Fixes the shuffles.
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    p_value : float
        One-sided. The observed order counts as one more shuffle, so this is never below
        ``1 / (shuffles + 1)``.
    deltas : numpy.ndarray
        The delta of each shuffle.

    Examples
    --------
    >>> import networkx as nx
    >>> shuffle_test(nx.complete_graph(4), [-1, -1, 1, 1])[0]
    1.0
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    solver, count = network.solver, affordable_solves(network) if shuffles is None else shuffles
    shuffled = shuffled_scores(lambda b: solver.energy(centred(b), 1e-7), values, count, seed)
    return upper_tail(solver.energy(centred(values)), shuffled, rtol=1e-6), np.sqrt(shuffled)
