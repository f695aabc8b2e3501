"""Variance on a network: how widely a distribution is spread over it."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from polarbook.errors import InputError, short_list
from polarbook.measures.opinions import network_and_values
from polarbook.measures.permutation import batch_sizes, upper_tail
from polarbook.measures.resistance import all_resistances
from polarbook.network import Network
from polarbook.sweeps import Seed, generator

_PEERS = 5


@dataclass(frozen=True)
class VarianceTest:
    """Whether a distribution is more concentrated on a network than chance would make it.

    Attributes
    ----------
    variance
        The :func:`network_variance`.
    shuffled
        The variance of each shuffle.
    p_value
        One-sided, for a variance this small.
    """

    variance: float
    shuffled: np.ndarray
    p_value: float


def network_variance(
    graph: Any, distribution: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> float:
    r"""Return :math:`\frac12 p^\top R p`, the variance of a distribution over the nodes.

    Here :math:`R` holds the effective resistances, which play the part of squared distances. The
    result is half the mean resistance between two nodes drawn from :math:`p`.

    Parameters
    ----------
    graph : Network, networkx graph, adjacency matrix or DataFrame of edges
        As for :func:`polarbook.polarization`, with at most 8,000 nodes.
    distribution : mapping, Series, array or str
        A share or a count for each node, in any form that opinions take. It is scaled to sum to 1.
    weight : str or None
        The edge attribute or column that holds the strength of each tie. None ignores weights.
    largest_component : bool
        Measure the largest connected component of a disconnected graph.

    Returns
    -------
    float
        0 if everything is on one node.

    Raises
    ------
    InputError
        If the graph is empty, disconnected or too large, or a value is missing or negative, or
        all are 0.

    References
    ----------
    Devriendt, Martin-Gutierrez and Lambiotte (2022). Variance and covariance of distributions on
    graphs. *SIAM Review* 64.

    Examples
    --------
    >>> import networkx as nx
    >>> round(network_variance(nx.path_graph(5), [1, 0, 0, 0, 1]), 6)
    1.0
    """
    network, shares = _network_and_shares(graph, distribution, weight, largest_component)
    return float(shares @ all_resistances(network, "Network variance") @ shares / 2)


def variance_test(
    graph: Any,
    distribution: Any,
    *,
    shuffles: int = 999,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> VarianceTest:
    """Test whether a distribution keeps to one part of a network, by shuffling it among peers.

    Well-connected people are close to everyone, so whatever they have more of has a low variance.
    A shuffle therefore keeps the linear trend of the shares with degree, and exchanges only what
    is left, within sets of five people of about the same degree. This test is ours, not the
    authors'.

    Parameters
    ----------
    graph, distribution, weight, largest_component
        As for :func:`network_variance`, which also gives the errors.
    shuffles : int
        The number of shuffles.
    seed : int or Generator
        Fixes the shuffles.

    Returns
    -------
    VarianceTest
    """
    network, shares = _network_and_shares(graph, distribution, weight, largest_component)
    resistance, n = all_resistances(network, "Network variance"), len(network)
    rng, batches = generator(seed, "variance"), []
    # Equal degrees go in random order, since nodes are often listed community by community.
    by_degree = np.lexsort([rng.random(n), -network.degrees])
    peers = np.arange(n) // _PEERS
    predictors = np.column_stack([np.ones(n), network.degrees / network.degrees.max()])
    trend = predictors @ np.linalg.lstsq(predictors, shares)[0]
    residuals = (shares - trend)[by_degree]
    for size in batch_sizes(shuffles, n):
        moved = np.tile(trend, (size, 1))
        moved[:, by_degree] += residuals[np.argsort(peers + rng.random((size, n)))]
        batches.append((moved @ resistance * moved).sum(axis=1) / 2)
    variance, shuffled = float(shares @ resistance @ shares / 2), np.concatenate(batches)
    return VarianceTest(variance, shuffled, upper_tail(-variance, -shuffled))


def _network_and_shares(
    graph: Any, distribution: Any, weight: str | None, largest_component: bool
) -> tuple[Network, np.ndarray]:
    network, values = network_and_values(
        graph, [distribution], weight, largest_component, name="shares"
    )
    if values.shape[1] != 1:
        raise InputError(f"`distribution` has {values.shape[1]} columns. Pass one.")
    amounts = values[:, 0]
    if (amounts < 0).any():
        raise InputError(
            f"`distribution` is negative for nodes {short_list(network.nodes[amounts < 0])}. "
            "Pass shares or counts, not opinions."
        )
    if not amounts.any():
        raise InputError("`distribution` is 0 for every node. Give at least one a positive share.")
    return network, amounts / amounts.sum()
