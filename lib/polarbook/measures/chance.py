"""Delta against opinions shuffled over the nodes. This is our extension, not the authors'."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from polarbook.errors import InputError
from polarbook.laplacian import DENSE_LIMIT, Solver, trace
from polarbook.measures.opinions import network_and_opinions, network_and_values, require_connected
from polarbook.network import Network
from polarbook.sweeps import generator

PROBES, BATCH = 64, 32
MOST_SHUFFLES = 100_000


@dataclass(frozen=True)
class Factors:
    r"""The three factors whose product is :math:`\delta^2`, for centred opinions :math:`b`.

    Attributes
    ----------
    delta
        The polarization.
    spread
        :math:`|b|^2`, which depends on the opinions alone.
    sparseness
        :math:`\operatorname{tr} L^+ / (n - 1)`, which depends on the network alone.
    sorting
        What remains, which depends on who holds which opinion.
    null_ratio
        The root of `sorting`: delta over its root mean square under all shuffles.
    null_ratio_error
        Its standard error: 0 up to 8,000 nodes, beyond which the trace is estimated.
    score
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
    seed: int = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> Factors:
    r"""Compare delta with chance, and split its square into spread, sparseness and sorting.

    Over all shuffles of the opinions, the mean of :math:`\delta^2` is exactly
    :math:`|b|^2 \operatorname{tr} L^+ / (n - 1)`. Beyond 8,000 nodes the trace is estimated from
    64 solves, drawn from `seed`. Other parameters are those of :func:`polarbook.polarization`.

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
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    if np.ptp(values) == 0:
        raise InputError("Everyone has the same opinion, so delta is 0 and so is every shuffle's.")
    solver = Solver(network.adjacency)
    energy, spread = float(solver.energy(values)), float(len(values) * values.var())
    sparseness, error = _sparseness(network, solver, seed)
    ratio = (energy / spread / sparseness) ** 0.5
    # The solver's last digits must not lift a complete graph off 0.
    score = 1 - 1 / ratio if ratio > 1 + 1e-7 else 0.0
    return Factors(energy**0.5, spread, sparseness, ratio**2, ratio, ratio * error / 2, score)


def multipolar_chance(
    graph: Any,
    poles: Any,
    *,
    seed: int = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> float:
    """Return the root mean square of multipolar delta over all shuffles of the rows of `poles`.

    Parameters and errors are those of
    :func:`polarbook.measures.multipolar.multipolar_polarization`; `seed` is as in :func:`factors`.
    """
    network, values = network_and_values(graph, [poles], weight, largest_component)
    require_connected(network)
    if (k := values.shape[1]) < 2:
        raise InputError("Give two or more poles, each a column of strengths from 0 to 1.")
    spread = len(values) * (values - values.mean(axis=1, keepdims=True)).var(axis=0).sum()
    sparseness, _ = _sparseness(network, Solver(network.adjacency), seed)
    return float(np.sqrt(2 / (k - 1) * spread * sparseness))


def shuffle_test(
    graph: Any,
    opinions: Any,
    *,
    shuffles: int | None = None,
    seed: int = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> tuple[float, np.ndarray]:
    """Return the one-sided p-value of delta against shuffled opinions, and each shuffle's delta.

    The observed order counts as one more shuffle, so the p-value is never below
    ``1 / (shuffles + 1)``. Each shuffle costs a solve: unless told, there are 999, or 99 beyond
    8,000 nodes. Other parameters and errors are those of :func:`polarbook.polarization`.

    Examples
    --------
    >>> import networkx as nx
    >>> shuffle_test(nx.complete_graph(4), [-1, -1, 1, 1])[0]
    1.0
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    if shuffles is None:
        shuffles = 999 if len(network) <= DENSE_LIMIT else 99
    if not 1 <= shuffles <= MOST_SHUFFLES:
        raise InputError(f"shuffles is {shuffles:,}; choose from 1 to {MOST_SHUFFLES:,}.")
    solver, rng = Solver(network.adjacency), generator(seed, "shuffles")
    shuffled = np.hstack(
        [solver.energy(b, 1e-7) for b in batches(lambda: rng.permutation(values), shuffles)]
    )
    # A tie counts against the finding, even if the solver's error breaks it.
    as_large = np.sum(shuffled >= solver.energy(values) * (1 - 1e-6))
    return float((1 + as_large) / (1 + shuffles)), np.sqrt(shuffled)


def estimate_traces(network: Network, solver: Solver, seed: int) -> tuple[float, float, float]:
    r"""Estimate :math:`\operatorname{tr} L^+`, its standard error, and :math:`|L^+|_F^2`.

    References
    ----------
    Hutchinson (1990). A stochastic estimator of the trace of the influence matrix for Laplacian
    smoothing splines. *Communications in Statistics: Simulation and Computation* 19.
    """
    rng, terms = generator(seed, "probes"), []
    for signs in batches(lambda: rng.choice([-1.0, 1.0], len(network)), PROBES):
        x = solver.solve(signs, 1e-4)
        terms.append([np.einsum("ij,ij->j", signs, x), np.einsum("ij,ij->j", x, x)])
    first, second = np.hstack(terms)
    return float(first.mean()), float(first.std(ddof=1) / PROBES**0.5), float(second.mean())


def batches(draw: Callable[[], np.ndarray], count: int) -> Iterator[np.ndarray]:
    """Yield `count` drawn vectors as the columns of a few matrices, to bound the memory."""
    for start in range(0, count, BATCH):
        yield np.column_stack([draw() for _ in range(min(BATCH, count - start))])


def _sparseness(network: Network, solver: Solver, seed: int) -> tuple[float, float]:
    """Return tr(L+) / (n - 1) and its relative standard error."""
    if len(network) <= DENSE_LIMIT:
        return trace(network.adjacency) / (len(network) - 1), 0.0
    total, error, _ = estimate_traces(network, solver, seed)
    return total / (len(network) - 1), error / total
