"""How far the standardized delta would move on another network from the same population."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from scipy.special import stdtr, stdtrit

from polarbook.arguments import require_kind
from polarbook.measures.opinions import network_and_opinions
from polarbook.network import Network

FEWEST_PEOPLE = 30
FEWEST_TIES_PER_PERSON = 1.35
FEWEST_BRIDGES = 2
LEAST_EVEN_WEIGHTS = 0.1
_RTOL = 1e-5


@dataclass(frozen=True, eq=False)
class Estimate:
    """A standardized delta and its sampling error.

    Attributes
    ----------
    standardized
        See :func:`polarbook.standardized_polarization`.
    low, high
        The 95% interval, or NaN where none can be trusted.
    no_interval
        Why none can be trusted, or else an empty string.
    error
        The standard error of the logarithm of `standardized`.
    freedom
        The error's degrees of freedom: few if the result rests on few ties or few people.
    scored_share
        The share of the nodes that have an opinion, with each weighted by its degree.
    nodes, ends
        The ids, and in two rows the positions among them of each tie's ends.
    influence
        For each tie, the derivative of the logarithm of `standardized` by that of its weight.
    """

    standardized: float
    low: float
    high: float
    no_interval: str
    error: float
    freedom: float
    scored_share: float
    nodes: pd.Index = field(repr=False)
    ends: np.ndarray = field(repr=False)
    influence: np.ndarray = field(repr=False)


class Ratio(NamedTuple):
    """One standardized delta over another, its 95% interval, and the p-value against 1."""

    ratio: float
    low: float
    high: float
    p_value: float


def standardized_interval(
    graph: Any,
    opinions: Any,
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> Estimate:
    """Return the standardized delta with a 95% interval, from one solve.

    The interval allows for other people and other ties having been drawn from the same
    communities. It does not allow for errors in the opinions, or for a group that the sample
    missed. The solve gives each tie's influence on the result, and the variance adds up the
    products of the influences of all ties with a person in common.

    Parameters
    ----------
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`, which also gives the errors.

    Returns
    -------
    Estimate
        Without an interval if the network is very small or nearly a tree, or the result hangs on
        a few ties.

    References
    ----------
    Aronow, Samii and Assenova (2015). Cluster-robust variance estimation for dyadic data.
    *Political Analysis* 23.

    Examples
    --------
    >>> import networkx as nx
    >>> standardized_interval(nx.path_graph(3), [-1, 0, 1]).no_interval
    'Fewer than 30 people have an opinion.'
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    scored, (i, j, weights) = ~np.isnan(values), network.edges()
    ends, share = np.array([i, j]), float(np.average(scored, weights=network.degrees))
    if np.ptp(values[scored]) == 0:
        reason, nan = "Everyone has the same opinion.", np.nan
        return Estimate(0.0, nan, nan, reason, nan, nan, share, network.nodes, ends, 0 * weights)

    degrees = network.degrees * scored
    volume = degrees.sum()
    b = np.nan_to_num(values - degrees @ np.nan_to_num(values) / volume)
    x = network.solver.solve(degrees * b, _RTOL)
    x -= degrees @ x / volume
    energy = (degrees * b) @ x
    by_end = b * x / energy - scored / volume / 2
    influence = weights * (by_end[i] + by_end[j] - (x[i] - x[j]) ** 2 / energy / 2)

    # Between two equal camps, a walk crosses once in about 2 tau steps. The ties of a spanning
    # tree do not count, since a connected network cannot do without them.
    tau, evenness = energy / (degrees @ b**2), weights.mean() ** 2 / np.mean(weights**2)
    spare_ties = evenness * (len(weights) - len(network)) * share
    bridges = spare_ties / (2 * tau)
    reason = _why_no_interval(network, scored.sum(), bridges, evenness)
    error, people = _dyadic_error(ends, influence)
    standardized, freedom = float(np.sqrt(energy / volume)), min(bridges, people)
    low, high = (np.nan, np.nan) if reason else _interval(standardized, error, freedom)
    return Estimate(
        standardized, low, high, reason, error, freedom, share, network.nodes, ends, influence
    )


def ratio_test(a: Estimate, b: Estimate, *, paired: bool = False) -> Ratio:
    """Test whether two standardized deltas differ.

    The score falls as fewer nodes have an opinion, at most as the root of their share. If the two
    shares differ, the interval is wider by that factor, and only the rest of the ratio is tested.

    Parameters
    ----------
    a, b : Estimate
        From :func:`standardized_interval`.
    paired : bool
        Whether equal ids are the same people. What the networks have in common then cancels.

    Returns
    -------
    Ratio
        That of `a` to `b`. The rest is NaN unless both have an interval.
    """
    require_kind(Estimate, a=a, b=b)
    ratio = a.standardized / b.standardized if b.standardized else np.nan
    if a.no_interval or b.no_interval:
        return Ratio(ratio, np.nan, np.nan, np.nan)
    error = float(np.hypot(a.error, b.error))
    freedom = error**4 / (a.error**4 / a.freedom + b.error**4 / b.freedom)
    if paired:
        error, people = _dyadic_error(*_differences(a, b))
        freedom = min(freedom, people)
    allowance = abs(np.log(a.scored_share / b.scored_share)) / 2
    p_value = 2 * stdtr(freedom, -max(abs(np.log(ratio)) - allowance, 0) / error)
    return Ratio(ratio, *_interval(ratio, error, freedom, allowance), float(p_value))


def _why_no_interval(network: Network, people: int, bridges: float, evenness: float) -> str:
    if people < FEWEST_PEOPLE:
        return f"Fewer than {FEWEST_PEOPLE} people have an opinion."
    if network.edge_count < FEWEST_TIES_PER_PERSON * len(network):
        return "The network is nearly a tree, so one tie more or less can change the result."
    if evenness < LEAST_EVEN_WEIGHTS:
        return "The weights are so uneven that a few heavy ties decide the result."
    if bridges < FEWEST_BRIDGES:
        return f"The result hangs on the equivalent of fewer than {FEWEST_BRIDGES} bridging ties."
    return ""


def _dyadic_error(ends: np.ndarray, influence: np.ndarray) -> tuple[float, float]:
    """Return the standard error, and the effective number of people that it comes from."""
    by_tie = influence @ influence
    by_person = np.bincount(ends.ravel(), np.tile(influence, 2)) ** 2
    people = by_person.sum() ** 2 / (by_person @ by_person) if by_person.any() else np.inf
    # The sum over people counts each tie twice. The floor keeps the solver's own error from
    # setting two copies of one network apart.
    return float(np.sqrt(max(by_person.sum() - by_tie, by_tie, _RTOL**2))), float(people)


def _interval(
    value: float, error: float, freedom: float, allowance: float = 0
) -> tuple[float, float]:
    factor = float(np.exp(stdtrit(freedom, 0.975) * error + allowance))
    return value / factor, value * factor


def _differences(a: Estimate, b: Estimate) -> tuple[np.ndarray, np.ndarray]:
    """Return the ends of each tie of either network, and its influence on `a` less that on `b`."""
    everyone = a.nodes.union(b.nodes, sort=False)
    ends = np.hstack([everyone.get_indexer(each.nodes)[each.ends] for each in (a, b)])
    tie, keys = pd.factorize(ends.min(axis=0) * len(everyone) + ends.max(axis=0))
    difference = np.bincount(tie, np.append(a.influence, -b.influence))
    return np.array(np.divmod(keys, len(everyone))), difference
