"""Hohmann, Devriendt and Coscia's co-voting network: who votes together like fellow partisans."""

from bisect import bisect_left
from numbers import Real
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from polarbook.arguments import as_numbers, require_kind
from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.network import Network, as_network
from polarbook.votes.roll_calls import RollCalls

# Thresholds are sought in ten-thousandths from 0.4 up, in coarse steps and then by bisection.
_STEPS, _FIRST_STEP, _COARSE_STEP, _POINTS_AT_ONCE = 10_000, 4_000, 25, 16


def covote_shares(roll_calls: RollCalls) -> pd.DataFrame:
    """Count the votes that each pair cast alike, as a share of the largest such count.

    Parameters
    ----------
    roll_calls : RollCalls
        The votes of one chamber, usually in one congress.

    Returns
    -------
    pandas.DataFrame
        Members by members. It is NaN on the diagonal and for a pair that never voted alike.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    counts = roll_calls.alike()
    np.fill_diagonal(counts, 0)
    shares = np.where(counts > 0, counts, np.nan) / max(counts.max(initial=0), 1)
    return pd.DataFrame(shares, roll_calls.members.index, roll_calls.members.index, copy=False)


def party_densities(shares: pd.DataFrame, parties: pd.Series, points: ArrayLike) -> pd.DataFrame:
    """Estimate the density of the shares within parties, and between them.

    Each equals scipy's default Gaussian kernel estimate, summed over distinct values.

    Parameters
    ----------
    shares : pandas.DataFrame
        Members by members, as from :func:`covote_shares`.
    parties : pandas.Series
        Each member's party, by id.
    points : array of float
        The shares at which to evaluate the densities.

    Returns
    -------
    pandas.DataFrame
        The columns ``same`` and ``cross``, indexed by `points`.
    """
    values, same, cross = _tallies(shares, parties)
    at = as_numbers("points", points)
    kernels = {"same": _Kernel(values, same), "cross": _Kernel(values, cross)}
    return pd.DataFrame({kind: np.exp(k.log_density(at)) for kind, k in kernels.items()}, index=at)


def party_threshold(shares: pd.DataFrame, parties: pd.Series) -> float:
    """Find the first share above 0.4 at which the two :func:`party_densities` cross.

    Parameters
    ----------
    shares : pandas.DataFrame
        Members by members, as from :func:`covote_shares`.
    parties : pandas.Series
        Each member's party, by id.

    Returns
    -------
    float
        The threshold of Hohmann, Devriendt and Coscia (2023), to four decimals.

    Raises
    ------
    InputError
        If the densities do not cross, or one kind of pair is missing.
    """
    return threshold_from_tallies(*_tallies(shares, parties))


def threshold_from_tallies(shares: np.ndarray, same: np.ndarray, cross: np.ndarray) -> float:
    """Find the :func:`party_threshold` from counts of pairs, as when resampling many times.

    Parameters
    ----------
    shares : numpy.ndarray
        The distinct shares of votes cast alike, all above 0.
    same, cross : numpy.ndarray
        How many same-party and how many cross-party pairs have each share.

    Returns
    -------
    float
        The threshold, to four decimals.
    """
    within, between = _Kernel(shares, same), _Kernel(shares, cross)

    def same_leads(steps: ArrayLike) -> np.ndarray:
        points = np.atleast_1d(steps) / _STEPS
        return within.log_density(points) > between.log_density(points)

    at_first = same_leads(_FIRST_STEP)
    coarse = np.arange(_FIRST_STEP, _STEPS + 1, _COARSE_STEP)
    for steps in np.array_split(coarse, len(coarse) // _POINTS_AT_ONCE):
        if len(crossed := steps[same_leads(steps) != at_first]):
            fine = range(crossed[0] - _COARSE_STEP + 1, crossed[0] + 1)
            return fine[bisect_left(fine, True, key=lambda k: same_leads(k) != at_first)] / _STEPS
    raise InputError(
        "The densities of same-party and cross-party pairs do not cross above 0.4, so the "
        "paper's rule gives no threshold. Set one with the parameter `threshold`."
    )


def covoting_network(shares: pd.DataFrame, threshold: float, weighted: bool = False) -> Network:
    """Join the pairs strictly above a threshold, and drop the members left with no edge.

    Parameters
    ----------
    shares : pandas.DataFrame
        Members by members, as from :func:`covote_shares`.
    threshold : float
        The share that a pair must exceed, as from :func:`party_threshold`.
    weighted : bool
        Give each edge its pair's share as a weight, in place of 1.

    Returns
    -------
    Network
        Its nodes are the members' ids.

    Examples
    --------
    >>> shares = pd.DataFrame([[0, 1, 0.5], [1, 0, 0.2], [0.5, 0.2, 0]])
    >>> covoting_network(shares, 0.5)
    Network(2 nodes, 1 edges)
    """
    require_kind(pd.DataFrame, shares=shares)
    require_kind(Real, threshold=threshold)
    values = shares.to_numpy()
    weights = values if weighted else None
    return Network.from_pairs(values > threshold, weights, shares.index).without_isolates()


def sides_of_aisle(shares: pd.DataFrame, parties: pd.Series) -> pd.Series:
    """Seat every member with one of the two largest parties.

    An independent, or a member of a third party, sits with the one whose members they vote with
    more on average. Their many ties to that party then do not count as ties across the aisle.

    Parameters
    ----------
    shares : pandas.DataFrame
        Members by members, as from :func:`covote_shares`.
    parties : pandas.Series
        Each member's party, by id.

    Returns
    -------
    pandas.Series
        The name of one of the two largest parties, by member id.
    """
    parties = parties[shares.index]
    largest = parties.value_counts().index[:2]
    closeness = {party: shares.loc[:, parties == party].mean(axis=1) for party in largest}
    return parties.where(parties.isin(largest), pd.DataFrame(closeness).fillna(0).idxmax(axis=1))


def cross_party_degrees(graph: Any, parties: pd.Series) -> pd.Series:
    """Count each member's edges to members of other parties.

    Parameters
    ----------
    graph : graph
        Anything that :func:`polarbook.polarization` takes.
    parties : pandas.Series
        Each member's party, by id. Pass :func:`sides_of_aisle` to count ties across the aisle.

    Returns
    -------
    pandas.Series
        The number of such edges, by node.

    Examples
    --------
    >>> import networkx as nx
    >>> cross_party_degrees(nx.path_graph(3), pd.Series(["a", "a", "b"])).tolist()
    [0, 1, 1]
    """
    require_kind(pd.Series, parties=parties)
    network = as_network(graph)
    codes = pd.factorize(parties[network.nodes])[0]
    i, j, _ = network.edges()
    ends = np.stack([i, j])[:, codes[i] != codes[j]]
    return pd.Series(np.bincount(ends.ravel(), minlength=len(network)), network.nodes)


def obstacle(graph: Any, scores: pd.Series) -> str:
    """Say why delta is undefined on a network, so that a timeline can show its gaps.

    Parameters
    ----------
    graph : graph
        Anything that :func:`polarbook.polarization` takes.
    scores : pandas.Series
        Each member's opinion, by id.

    Returns
    -------
    str
        "no edges", "disconnected" or "missing score". It is empty if delta is defined.
    """
    require_kind(pd.Series, scores=scores)
    network = as_network(graph)
    if network.edge_count == 0:
        return "no edges"
    if network.components().any():
        return "disconnected"
    return "missing score" if scores.reindex(network.nodes).isna().any() else ""


def delta_or_obstacle(graph: Any, scores: pd.Series) -> dict[str, Any]:
    """Measure delta where it is defined, and give the :func:`obstacle` where it is not.

    Parameters
    ----------
    graph : graph
        Anything that :func:`polarbook.polarization` takes.
    scores : pandas.Series
        Each member's opinion, by id.

    Returns
    -------
    dict
        ``delta``, which is NaN if there is an obstacle, and ``obstacle``.
    """
    reason = obstacle(graph, scores)
    return {"delta": np.nan if reason else polarization(graph, scores), "obstacle": reason}


class _Kernel:
    """A Gaussian kernel estimate with Scott's bandwidth."""

    def __init__(self, values: np.ndarray, counts: np.ndarray) -> None:
        self.centres, counts = values[counts > 0], counts[counts > 0]
        if len(self.centres) < 2:
            raise InputError(
                "There are too few same-party or cross-party pairs to estimate a threshold. "
                "Set one with the parameter `threshold`."
            )
        pairs = counts.sum()
        variance = counts @ (self.centres - counts @ self.centres / pairs) ** 2 / (pairs - 1)
        self.width = np.sqrt(variance) * pairs**-0.2
        self.weights = counts / (pairs * self.width * np.sqrt(2 * np.pi))

    def log_density(self, points: np.ndarray) -> np.ndarray:
        exponents = -0.5 * (np.subtract.outer(points, self.centres) / self.width) ** 2
        # Measured from the nearest centre, two densities stay comparable in an empty gap.
        nearest = exponents.max(axis=1, keepdims=True)
        return np.log(np.exp(np.maximum(exponents - nearest, -60)) @ self.weights) + nearest[:, 0]


def _tallies(shares: pd.DataFrame, parties: pd.Series) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    require_kind(pd.DataFrame, shares=shares)
    require_kind(pd.Series, parties=parties)
    codes = pd.factorize(parties[shares.index])[0]
    matrix = shares.to_numpy()
    counted = np.triu(matrix > 0, 1)
    which, values = pd.factorize(matrix[counted], sort=True)
    same = (codes[:, None] == codes)[counted]
    return values, np.bincount(which, same), np.bincount(which, ~same)
