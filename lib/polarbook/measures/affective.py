"""Affective polarization: whether people are more hostile to those with whom they disagree."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from polarbook import conversion
from polarbook.errors import InputError, short_list
from polarbook.measures.delta import polarization
from polarbook.measures.opinions import network_and_opinions
from polarbook.measures.permutation import batch_sizes, upper_tail
from polarbook.network import Network
from polarbook.sweeps import Seed, generator


@dataclass(frozen=True)
class HostilityTest:
    """Whether hostility goes with disagreement.

    Attributes
    ----------
    correlation
        Spearman's correlation, over the edges, of the gap in opinion with hostility.
    low, high
        Its 95% interval.
    p_value
        Two-sided, against no correlation.
    """

    correlation: float
    low: float
    high: float
    p_value: float


def affective_polarization(
    graph: Any,
    opinions: Any,
    hostility: Any = "hostility",
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> float:
    r"""Return delta times the rank correlation of disagreement with hostility.

    .. math:: \alpha = \delta \cdot \operatorname{Spearman}(|o_i - o_j|,\ h_{ij})

    The correlation runs over the edges, and counts each once whatever its weight. The result is
    negative if people are more hostile to those who agree with them. It costs one solve.

    Parameters
    ----------
    graph : Network, networkx graph, adjacency matrix or DataFrame of edges
        As for :func:`polarbook.polarization`.
    opinions : mapping, Series, array or str
        One number in [-1, 1] for each node.
    hostility : str, mapping, Series or array
        A number for each edge, on any scale on which higher is more hostile. A string names an
        edge attribute or column. A mapping or Series is labelled by pairs of nodes. An edge that
        is listed several times, in either direction, gets the mean. An array goes with a
        `Network`, and follows its ``edges()``.
    weight : str or None
        The edge attribute or column that holds the strength of each tie. None ignores weights.
    largest_component : bool
        Measure the largest connected component of a disconnected graph.

    Returns
    -------
    float
        Between minus delta and delta.

    Raises
    ------
    InputError
        If :func:`polarbook.polarization` does, an edge has no hostility, or all edges have the
        same hostility or the same gap in opinion.

    References
    ----------
    Hohmann and Coscia (2025). Estimating affective polarization on a social network. *PLOS ONE*
    20, e0328210.

    Examples
    --------
    Delta is 1.491, and the wider gap is the more hostile one:

    >>> ties = pd.DataFrame({"source": ["a", "b"], "target": ["b", "c"], "hostility": [0, 1]})
    >>> round(affective_polarization(ties, {"a": -1, "b": -1, "c": 1}), 3)
    1.491
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    gaps, hostile = _observed_ranks(network, values, _edge_hostility(graph, network, hostility))
    return polarization(network, values) * float(gaps @ hostile)


def hostility_test(
    graph: Any,
    opinions: Any,
    hostility: Any = "hostility",
    *,
    shuffles: int = 999,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> HostilityTest:
    """Test the correlation in :func:`affective_polarization`, by shuffling opinions over people.

    Every edge keeps its ends and its hostility, so a rude person stays rude to all their
    contacts. Each correlation is divided by a standard error that lets edges with a person in
    common depend on each other, which keeps the test's level when neighbours think alike. It
    rejects too often if rudeness and opinions both vary smoothly over the network, or if the
    opinions are just two separate sides and a few rude hubs reach much of the network. This test
    is ours, not the authors'.

    Parameters
    ----------
    graph, opinions, hostility, weight, largest_component
        As for :func:`affective_polarization`, which also gives the errors.
    shuffles : int
        The number of shuffles. Each sorts the edges once, and none needs a solve.
    seed : int or Generator
        Fixes the shuffles.

    Returns
    -------
    HostilityTest
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    gaps, hostile = _observed_ranks(network, values, _edge_hostility(graph, network, hostility))
    i, j, _ = network.edges()
    people = sparse.eye_array(len(network), format="csr")
    incidence = people[i] + people[j]

    def correlation_and_error(ranks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        correlation = ranks @ hostile
        influence = ranks * hostile - correlation[:, None] * (ranks**2 + hostile**2) / 2
        by_edge, by_person = (influence**2).sum(axis=1), ((influence @ incidence) ** 2).sum(axis=1)
        # The sum over people counts each edge twice. The floor is for a perfect correlation.
        return correlation, np.sqrt(np.maximum(by_person - by_edge, by_edge)) + 1e-12

    rng, scores = generator(seed, "hostility"), []
    for size in batch_sizes(shuffles, len(i)):
        orders = rng.permuted(np.tile(values, (size, 1)), axis=1)
        # Gaps lie in [0, 1], so adding 2 for each row lets one sort rank them all.
        ranks = _ranks(_gaps(orders, i, j) + 2 * np.arange(size)[:, None])
        scores.append(abs(np.divide(*correlation_and_error(ranks))))
    shuffled = np.concatenate(scores)
    (correlation,), (error,) = correlation_and_error(gaps[None])
    margin = error * np.quantile(np.append(shuffled, np.inf), 0.95, method="inverted_cdf")
    low, high = np.clip([correlation - margin, correlation + margin], -1, 1).tolist()
    p_value = upper_tail(abs(correlation) / error, shuffled)
    return HostilityTest(float(correlation), low, high, p_value)


def _observed_ranks(
    network: Network, opinions: np.ndarray, hostility: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    # Single precision lets two means tie that differ only by rounding.
    gaps, hostile = _ranks(_gaps(opinions, *network.edges()[:2])), _ranks(hostility.astype("f4"))
    for name, ranks in {"gap in opinion": gaps, "hostility": hostile}.items():
        if not ranks.any():
            raise InputError(
                f"Every edge has the same {name}, so hostility has no correlation with "
                "disagreement, and affective polarization is undefined."
            )
    return gaps, hostile


def _gaps(opinions: np.ndarray, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    # Equal steps of a scale must tie, although 0.6 - 0.4 and 0.4 - 0.2 differ as floats.
    return np.round(abs(opinions[..., i] - opinions[..., j]) / (np.ptp(opinions) or 1), 6)


def _ranks(values: np.ndarray) -> np.ndarray:
    """Rank the values, then centre and normalize each row: a dot product is then Spearman's."""
    _, place, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks = (counts.cumsum() - counts / 2)[place]
    ranks -= ranks.mean(axis=-1, keepdims=True)
    length = np.linalg.norm(ranks, axis=-1, keepdims=True)
    return ranks / np.where(length > 0, length, 1)


def _edge_hostility(graph: Any, network: Network, hostility: Any) -> np.ndarray:
    """Return the hostility of each of ``network.edges()``: the mean of its listings."""
    source, target, listed, ids = _listings(graph, hostility)
    ends = network.nodes.get_indexer(ids)[np.array([source, target], dtype=int)]
    try:
        numbers = pd.Series(pd.Series(listed).to_numpy(dtype=float, na_value=np.nan))
    except (TypeError, ValueError) as error:
        raise InputError(f"Hostility must be numbers ({error}).") from None
    means = numbers.groupby(ends.min(axis=0) * len(network) + ends.max(axis=0)).mean()
    i, j, _ = network.edges()
    values = means.reindex(i.astype(np.int64) * len(network) + j).to_numpy()
    if (bad := ~np.isfinite(values)).any():
        named = [
            f"{a} - {b}" for a, b in zip(*(network.nodes[e[bad]] for e in (i, j)), strict=True)
        ]
        raise InputError(
            f"The hostility is missing or infinite on edges {short_list(named)}. "
            "Give each a number, or remove them from the graph."
        )
    return values


def _listings(graph: Any, hostility: Any) -> conversion.Edges:
    """List the edges as they were given, with their hostility in place of a weight."""
    if isinstance(hostility, Mapping | pd.Series):
        if all(isinstance(pair, tuple) and len(pair) == 2 for pair, _ in hostility.items()):
            return _from_rows([(*pair, value) for pair, value in hostility.items()])
    elif not isinstance(hostility, str):
        if isinstance(graph, Network) and np.shape(hostility) == (graph.edge_count,):
            return conversion.Edges(*graph.edges()[:2], hostility, graph.nodes)
    elif isinstance(graph, pd.DataFrame) and not conversion.is_matrix(graph):
        return conversion.table_edges(graph, hostility)
    elif conversion.is_graph_object(graph):
        return _attribute(graph, hostility)
    raise InputError(
        "`hostility` cannot be matched to the edges of this graph. Name an attribute of a networkx "
        "or igraph graph or a column of a table, or label the values by pairs of nodes in a dict."
    )


def _from_rows(rows: list[tuple[Any, ...]]) -> conversion.Edges:
    table = pd.DataFrame(rows, columns=["source", "target", "hostility"], dtype=object)
    return conversion.table_edges(table, "hostility")


def _attribute(graph: Any, name: str) -> conversion.Edges:
    """Read an edge attribute. Unlike a weight, one that is missing must not count as 1."""
    if hasattr(graph, "is_multigraph"):
        edges = _from_rows(list(graph.edges(data=name)))
    else:
        values = graph.es[name] if name in graph.es.attributes() else [None]
        edges = conversion.listed_edges(graph, None)._replace(weights=values)
    if pd.Series(edges.weights).isna().all():
        raise InputError(f"No edge has an attribute {name!r}. Name another with `hostility`.")
    return edges
