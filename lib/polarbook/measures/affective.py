"""Affective polarization: whether people are more hostile to those with whom they disagree."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse
from scipy.sparse.linalg import lsqr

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
    partial
        The partial correlation, given each person's general level of hostility and of gap.
    p_value
        Two-sided, against a `partial` correlation of 0.
    """

    correlation: float
    low: float
    high: float
    partial: float
    p_value: float


def affective_polarization(
    graph: Any,
    opinions: Any,
    hostility: Any = "hostility",
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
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
    keep_missing : bool
        Keep the nodes that have no opinion, as carriers of ties for delta. The correlation then
        runs over the edges with an opinion at both ends.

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
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    *_, gaps, hostile = _ranked_edges(graph, network, values, hostility)
    return polarization(network, values, keep_missing=keep_missing) * float(gaps @ hostile)


def hostility_test(
    graph: Any,
    opinions: Any,
    hostility: Any = "hostility",
    *,
    shuffles: int = 999,
    seed: Seed = 0,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> HostilityTest:
    """Test whether people are more hostile to those who disagree, beyond their general rudeness.

    A rude hub with many ties to the other side makes the correlation in
    :func:`affective_polarization` positive, although it treats everyone alike. So the test first
    fits each edge's ranks in hostility and in gap as the sum of a level for each end, and
    correlates what is left. Opinions are then shuffled over people. Each correlation is divided
    by a standard error that lets edges with a person in common depend on each other. The interval
    is for the plain correlation, from the same shuffles.

    On a tree the levels explain everything, and the p-value is 1. This test is ours, not the
    authors'.

    Parameters
    ----------
    graph, opinions, hostility, weight, largest_component, keep_missing
        As for :func:`affective_polarization`, which also gives the errors.
    shuffles : int
        The number of shuffles. Each sorts the edges once, and none needs a solve.
    seed : int or Generator
        Fixes the shuffles.

    Returns
    -------
    HostilityTest
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    i, j, gaps, hostile = _ranked_edges(graph, network, values, hostility)
    people = sparse.eye_array(len(network), format="csr")
    incidence = people[i] + people[j]
    residuals = _without_levels(hostile, incidence)

    def plain_scores(ranks: np.ndarray) -> np.ndarray:
        return abs(np.divide(*_correlation_and_error(ranks, hostile, incidence)))

    def partial_scores(ranks: np.ndarray) -> np.ndarray:
        # The gaps' levels affect only the standard error, for which three damped steps are enough.
        step = 2 / 3 / np.maximum(incidence.sum(axis=0), 1)
        for _ in range(3):
            ranks = ranks - (ranks @ incidence * step) @ incidence.T
        return abs(np.divide(*_correlation_and_error(_normalized(ranks), residuals, incidence)))

    rng, scored, batches = generator(seed, "hostility"), ~np.isnan(values), []
    for size in batch_sizes(shuffles, len(i)):
        orders = np.tile(values, (size, 1))
        orders[:, scored] = rng.permuted(orders[:, scored], axis=1)
        # Gaps lie in [0, 1], so adding 2 for each row lets one sort rank them all.
        ranks = _ranks(_gaps(orders, i, j) + 2 * np.arange(size)[:, None])
        batches.append([plain_scores(ranks), partial_scores(ranks)])
    plain, by_chance = np.hstack(batches)

    (correlation,), (error,) = _correlation_and_error(gaps[None], hostile, incidence)
    margin = error * np.quantile(np.append(plain, np.inf), 0.95, method="inverted_cdf")
    low, high = np.clip([correlation - margin, correlation + margin], -1, 1).tolist()
    partial = float(_without_levels(gaps, incidence) @ residuals)
    p_value = upper_tail(partial_scores(gaps[None])[0], by_chance) if partial else 1.0
    return HostilityTest(float(correlation), low, high, partial, p_value)


def _without_levels(ranks: np.ndarray, incidence: sparse.csr_array) -> np.ndarray:
    """Subtract the best sum of a level for each end, and normalize what is left."""
    scaled = (incidence / np.sqrt(np.maximum(incidence.sum(axis=0), 1))).tocsr()
    # Only long chains need more steps, and the shuffles are valid for a partial fit too.
    levels = lsqr(scaled, ranks, atol=1e-10, btol=1e-10, iter_lim=500)[0]
    return _normalized(ranks - scaled @ levels)


def _normalized(rows: np.ndarray) -> np.ndarray:
    """Scale each row to length 1, or to 0 if it holds only rounding errors."""
    length = np.linalg.norm(rows, axis=-1, keepdims=True)
    return rows / np.where(length > 1e-6, length, np.inf)


def _correlation_and_error(
    gaps: np.ndarray, hostile: np.ndarray, incidence: sparse.csr_array
) -> tuple[np.ndarray, np.ndarray]:
    correlation = gaps @ hostile
    influence = gaps * hostile - correlation[:, None] * (gaps**2 + hostile**2) / 2
    by_edge, by_person = (influence**2).sum(axis=1), ((influence @ incidence) ** 2).sum(axis=1)
    # The sum over people counts each edge twice. The floor is for a perfect correlation.
    return correlation, np.sqrt(np.maximum(by_person - by_edge, by_edge)) + 1e-12


def _ranked_edges(
    graph: Any, network: Network, opinions: np.ndarray, hostility: Any
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Return the ends of the edges that have two opinions, and their ranks in gap and hostility."""
    i, j, _ = network.edges()
    scored = ~np.isnan(opinions[i] - opinions[j])
    if not scored.any():
        raise InputError("No edge has an opinion at both of its ends.")
    i, j = i[scored], j[scored]
    # Single precision lets two means tie that differ only by rounding.
    hostile = _ranks(_edge_hostility(graph, network, hostility, i, j).astype("f4"))
    gaps = _ranks(_gaps(opinions, i, j))
    for name, ranks in {"gap in opinion": gaps, "hostility": hostile}.items():
        if not ranks.any():
            raise InputError(
                f"Every edge has the same {name}, so hostility has no correlation with "
                "disagreement, and affective polarization is undefined."
            )
    return i, j, gaps, hostile


def _gaps(opinions: np.ndarray, i: np.ndarray, j: np.ndarray) -> np.ndarray:
    # Equal steps of a scale must tie, although 0.6 - 0.4 and 0.4 - 0.2 differ as floats.
    width = np.nanmax(opinions) - np.nanmin(opinions)
    return np.round(abs(opinions[..., i] - opinions[..., j]) / (width or 1), 6)


def _ranks(values: np.ndarray) -> np.ndarray:
    """Rank the values, then centre and normalize each row: a dot product is then Spearman's."""
    _, place, counts = np.unique(values, return_inverse=True, return_counts=True)
    ranks = (counts.cumsum() - counts / 2)[place]
    return _normalized(ranks - ranks.mean(axis=-1, keepdims=True))


def _edge_hostility(
    graph: Any, network: Network, hostility: Any, i: np.ndarray, j: np.ndarray
) -> np.ndarray:
    """Return the hostility of each edge from `i` to `j`: the mean of its listings."""
    source, target, listed, ids = _listings(graph, hostility)
    ends = network.nodes.get_indexer(ids)[np.array([source, target], dtype=int)]
    try:
        numbers = pd.Series(listed).to_numpy(dtype=float, na_value=np.nan)
    except (TypeError, ValueError) as error:
        raise InputError(f"Hostility must be numbers ({error}).") from None
    values = conversion.mean_by_pair(numbers, ends, (i, j))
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
