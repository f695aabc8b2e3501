"""Whom a message reaches, when it spreads from one person like an infection."""

from typing import Any

import numpy as np
import pandas as pd

from polarbook.arguments import require_count
from polarbook.errors import InputError
from polarbook.measures.opinions import network_and_opinions
from polarbook.measures.shuffles import as_generator
from polarbook.network import Network
from polarbook.sweeps import Seed

INFECTION, RECOVERY = 0.1, 0.2
MOST_NODES = 100_000
_OUTBREAKS_AT_ONCE = 1_000


def influenced_opinions(
    graph: Any, opinions: Any, seed: Seed = 0, *, keep_missing: bool = False
) -> pd.DataFrame:
    """Start one SIR outbreak at each node, and average the opinions of those whom it reaches.

    In each step an infected node passes the message along each edge with chance 0.1 over the mean
    degree, then recovers with chance 0.2. Weights are ignored.

    Parameters
    ----------
    seed : int or numpy.random.Generator
        Fixes the outbreaks.
    graph, opinions, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    pandas.DataFrame
        Each node's ``opinion``, how many others with an opinion it ``reached``, and their
        mean opinion, ``influenced``, which is NaN if there were none.

    Raises
    ------
    InputError
        If the graph has more than 100,000 nodes.

    References
    ----------
    Cinelli, De Francisci Morales, Galeazzi, Quattrociocchi and Starnini (2021). The echo chamber
    effect on social media. *PNAS* 118(9).
    """
    network, values = network_and_opinions(
        graph, opinions, None, connected=False, keep_missing=keep_missing
    )
    if (n := len(network)) > MOST_NODES:
        raise InputError(f"An outbreak from every node takes {MOST_NODES:,} at most, not {n:,}.")
    rng, scored = as_generator(seed), ~np.isnan(values)
    reached, total = np.zeros(n, int), np.zeros(n)
    for origins in np.array_split(np.flatnonzero(scored), n // _OUTBREAKS_AT_ONCE + 1):
        origin, node = _outbreaks(network, origins, rng)
        origin, node = origin[scored[node]], node[scored[node]]
        reached += np.bincount(origin, minlength=n)
        total += np.bincount(origin, values[node], n)
    influenced = total / np.where(reached, reached, np.nan)
    columns = {"opinion": values, "reached": reached, "influenced": influenced}
    return pd.DataFrame(columns, network.nodes)


def influence_bins(outbreaks: pd.DataFrame, bins: int | None = None) -> pd.DataFrame:
    """Sum up :func:`influenced_opinions` in equal-count bins of opinion, without empty outbreaks.

    Parameters
    ----------
    outbreaks : pandas.DataFrame
        The result of :func:`influenced_opinions`.
    bins : int, optional
        By default, a third of the square root of the number of nodes.

    Returns
    -------
    pandas.DataFrame
        By bin: the mean ``opinion``, and the ``mean`` and standard ``error`` of those influenced.
    """
    if not isinstance(outbreaks, pd.DataFrame) or "influenced" not in outbreaks:
        raise TypeError("`outbreaks` must be the table that `influenced_opinions` returns.")
    bins = max(round(len(outbreaks) ** 0.5 / 3), 1) if bins is None else bins
    require_count("bins", bins, 1)
    spread = outbreaks.dropna().sort_values("opinion", kind="stable")
    return spread.groupby(np.arange(len(spread)) * bins // max(len(spread), 1)).agg(
        opinion=("opinion", "mean"), mean=("influenced", "mean"), error=("influenced", "sem")
    )


def _outbreaks(
    network: Network, origins: np.ndarray, rng: np.random.Generator
) -> tuple[np.ndarray, np.ndarray]:
    """Return the origin and the node of every infection, a generation at a time."""
    n, starts, degrees = len(network), network.adjacency.indptr, network.degrees.astype(int)
    rate = -np.log1p(-INFECTION / degrees[degrees > 0].mean())
    infected = fresh = origins * n + origins
    while len(fresh):
        # A Poisson number of tries, each at a random neighbour, reaches each neighbour with
        # just the chance that a try at every step would.
        steps = rng.geometric(RECOVERY, len(fresh))
        origin, node = np.divmod(fresh.repeat(rng.poisson(rate * steps * degrees[fresh % n])), n)
        met = network.adjacency.indices[starts[node] + rng.integers(degrees[node])]
        tried = np.sort(origin * n + met)
        known = infected[np.searchsorted(infected, tried).clip(max=len(infected) - 1)] == tried
        fresh = tried[~known & (np.diff(tried, prepend=-1) > 0)]
        infected = np.sort(np.append(infected, fresh), kind="stable")
    origin, node = np.divmod(infected, n)
    return origin[origin != node], node[origin != node]
