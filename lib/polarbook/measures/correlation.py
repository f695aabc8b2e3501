"""Network correlation: whether two issues divide a network in the same way."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.measures.opinions import network_and_values
from polarbook.measures.permutation import batch_sizes, upper_tail
from polarbook.measures.resistance import all_resistances
from polarbook.network import Network
from polarbook.progress import waiting
from polarbook.sweeps import Seed, generator


@dataclass(frozen=True)
class CorrelationTest:
    """Whether issues line up more than independent ones, equally smooth on the network, would.

    Attributes
    ----------
    pairs
        A row for each pair of issues: ``a``, ``b``, their ``correlation``, and its two-sided
        ``p_value``, not adjusted for the number of pairs.
    alignment
        The mean absolute correlation over all pairs.
    shuffled
        The alignment of each shuffle.
    p_value
        That of the alignment: one test for all the issues at once.
    """

    pairs: pd.DataFrame
    alignment: float
    shuffled: np.ndarray
    p_value: float


def network_correlation(
    graph: Any, x: Any, y: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> float:
    r"""Return the correlation of two node vectors, counting nearby nodes as well as the same one.

    .. math:: \rho = \frac{x^\top W y}{\sqrt{x^\top W x \cdot y^\top W y}},
       \qquad W_{ij} = e^{-R_{ij}},

    for centred :math:`x` and :math:`y`, and the effective resistance :math:`R`. This is the
    corrected form: with shortest paths for :math:`R`, as first published, the result can leave
    [-1, 1]. It depends on the unit of the weights, and tends to Pearson's as they shrink.

    Parameters
    ----------
    graph : Network, networkx graph, adjacency matrix or DataFrame of edges
        As for :func:`polarbook.polarization`, with at most 8,000 nodes.
    x, y : mapping, Series, array or str
        One finite number for each node, on any scale, in any form that opinions take.
    weight : str or None
        The edge attribute or column that holds the strength of each tie. None ignores weights.
    largest_component : bool
        Measure the largest connected component of a disconnected graph.

    Returns
    -------
    float
        From -1 to 1.

    Raises
    ------
    InputError
        If the graph is empty, disconnected or too large, or a value is missing, or a vector is
        constant.

    References
    ----------
    Coscia (2021). Pearson correlations on complex networks. *Journal of Complex Networks* 9.
    Corrected by Coscia and Devriendt (2024), arXiv:2402.09489.

    Examples
    --------
    Nobody holds a view on both issues, so Pearson's correlation is 0. But neighbours agree:

    >>> import networkx as nx
    >>> round(network_correlation(nx.path_graph(4), [-1, 0, 0, 1], [0, -1, 1, 0]), 3)
    0.3
    """
    network, values = network_and_values(graph, [x, y], weight, largest_component, name="values")
    if values.shape[1] != 2:
        raise InputError("`x` and `y` must be one column each. For more, use correlation_matrix.")
    centred = _centred(values, pd.Index(["x", "y"]))
    return float(_correlations(centred.T, centred, _closeness(network))[0, 1])


def correlation_matrix(
    graph: Any, issues: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> pd.DataFrame:
    """Return the :func:`network_correlation` of every pair of issues.

    Parameters
    ----------
    graph, weight, largest_component
        As for :func:`network_correlation`, which also gives the errors.
    issues : DataFrame or array
        A row for each node, and a column for each of two or more issues.

    Returns
    -------
    pandas.DataFrame
        Square, and labelled by issue.
    """
    network, centred, names = _issues(graph, issues, weight, largest_component)
    return pd.DataFrame(_correlations(centred.T, centred, _closeness(network)), names, names)


def correlation_test(
    graph: Any,
    issues: Any,
    *,
    shuffles: int = 999,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> CorrelationTest:
    """Test network correlations against issues that are independent, and as smooth as these.

    Two unrelated issues on which neighbours agree are often strongly correlated, so shuffling
    people would find alignment everywhere. Instead, each issue is written in the eigenvectors of
    the network's random walk, and a shuffle gives each coefficient a random sign. That keeps the
    issue's autocorrelation at every number of steps. Issues that follow the same sharply bounded
    groups count as aligned, and with very uneven degrees the test can be conservative. The
    eigenvectors take about a minute at the limit of 8,000 nodes. This test is ours.

    Parameters
    ----------
    graph, issues, weight, largest_component
        As for :func:`correlation_matrix`, which also gives the errors.
    shuffles : int
        The number of shuffles.
    seed : int or Generator
        Fixes the shuffles.

    Returns
    -------
    CorrelationTest

    References
    ----------
    Wagner and Dray (2015). Generating spatially constrained null models for irregularly spaced
    data using Moran spectral randomization methods. *Methods in Ecology and Evolution* 6.
    """
    network, centred, names = _issues(graph, issues, weight, largest_component)
    closeness, modes = _closeness(network), _walk_modes(network)
    coefficients = (centred.T * network.degrees) @ modes
    modes -= modes.mean(axis=0)
    a, b = np.triu_indices(len(names), 1)
    observed = _correlations(centred.T, centred, closeness)[a, b]

    rng, batches = generator(seed, "correlation"), []
    for size in batch_sizes(shuffles, centred.size):
        signs = rng.choice([-1.0, 1.0], (size, *coefficients.shape))
        found = abs(
            _correlations(np.tensordot(signs * coefficients, modes.T, 1), centred, closeness)
        )
        # One issue of each pair is shuffled, at random. With both, the test rejects too seldom.
        batches.append(np.where(rng.random((size, 1)) < 0.5, found[:, a, b], found[:, b, a]))
    shuffled = np.vstack(batches)
    pairs = pd.DataFrame(combinations(names, 2), columns=["a", "b"]).assign(
        correlation=observed, p_value=list(map(upper_tail, abs(observed), shuffled.T, strict=True))
    )
    alignment, by_chance = float(abs(observed).mean()), shuffled.mean(axis=1)
    return CorrelationTest(pairs, alignment, by_chance, upper_tail(alignment, by_chance))


def _issues(
    graph: Any, issues: Any, weight: str | None, largest_component: bool
) -> tuple[Network, np.ndarray, pd.Index]:
    network, values = network_and_values(graph, [issues], weight, largest_component, name="issues")
    if values.shape[1] < 2:
        raise InputError("`issues` has one column. A correlation needs two or more.")
    names = issues.columns if isinstance(issues, pd.DataFrame) else pd.RangeIndex(values.shape[1])
    return network, _centred(values, names), names


def _centred(values: np.ndarray, names: pd.Index) -> np.ndarray:
    ranges = np.ptp(values, axis=0)
    if not ranges.all():
        raise InputError(
            f"Everyone has the same value of {short_list(names[ranges == 0])}, and a correlation "
            "needs values that differ."
        )
    return (values - values.mean(axis=0)) / ranges


def _closeness(network: Network) -> np.ndarray:
    """Return W less 1, which acts alike on centred vectors and keeps more digits."""
    closeness = -all_resistances(network, "Network correlation")
    return np.expm1(closeness, out=closeness)


def _correlations(rows: np.ndarray, columns: np.ndarray, closeness: np.ndarray) -> np.ndarray:
    """Correlate each row of a matrix, or of a stack of matrices, with each of `columns`."""
    spread = np.tensordot(rows, closeness, 1)
    row_squares = (spread * rows).sum(axis=-1, keepdims=True)
    column_squares = (closeness @ columns * columns).sum(axis=0)
    return np.clip(spread @ columns / np.sqrt(row_squares * column_squares), -1, 1)


def _walk_modes(network: Network) -> np.ndarray:
    """Return the random walk's eigenvectors, orthonormal when nodes are weighted by degree."""
    scale = network.degrees[:, None] ** -0.5
    symmetric = (network.adjacency * scale * scale.T).toarray(order="F")
    # With equal eigenvalues, rounding would choose the eigenvectors, and so move the p-values.
    symmetric[np.diag_indices(len(network))] += 1e-6 * np.random.default_rng(0).random(len(network))
    with waiting("Finding eigenvectors"):
        # Unlike scipy's, numpy's routine lets the clock run meanwhile.
        return scale * np.linalg.eigh(symmetric).eigenvectors
