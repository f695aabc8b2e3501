"""The single changes that would move delta most. This is our extension, not the authors'."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from polarbook import laplacian
from polarbook.arguments import require_count, require_positive
from polarbook.measures.opinions import centred, network_and_opinions
from polarbook.measures.resistance import resistances
from polarbook.measures.shuffles import batches
from polarbook.network import Network

MOST_LISTED = 1_000
CANDIDATES = 200
"""How many changes of each kind are solved, at least, on a network beyond the dense limit."""

Pairs = tuple[np.ndarray, np.ndarray]


@dataclass(frozen=True)
class WhatIf:
    """Three lists of single changes, strongest first, each with the ``delta`` after it alone.

    Attributes
    ----------
    best_ties : pandas.DataFrame
        The ``source`` and ``target`` of the new ties that lower delta most.
    critical_ties : pandas.DataFrame
        Those of the ties whose loss raises it most. A tie whose loss would cut the network in two
        is not listed, since delta is then undefined.
    best_moves : pandas.DataFrame
        The ``node`` and ``opinion`` of those whose move to the present mean lowers it most.
    candidates : int or None
        How many changes of each kind were tried, or None if all were.
    """

    best_ties: pd.DataFrame
    critical_ties: pd.DataFrame
    best_moves: pd.DataFrame
    candidates: int | None


def what_if(
    graph: Any,
    opinions: Any,
    count: int = 5,
    *,
    strength: float = 1.0,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> WhatIf:
    r"""Find the new ties, lost ties and changes of mind that would move delta most.

    With the potentials :math:`x = L^+ b` and the effective resistance :math:`R_{uv}`, adding
    :math:`w` to the weight of a pair lowers :math:`\delta^2` by
    :math:`w (x_u - x_v)^2 / (1 + w R_{uv})`. A lost tie has a negative :math:`w`. A move to the
    mean lowers it by :math:`2 b_u x_u - b_u^2 L^+_{uu}`.

    Up to 8,000 nodes every possible change is tried. Beyond that, changes are ranked with the
    resistances that the degrees alone imply, and the first 200 of each kind (or twice `count`) are
    solved. New ties are then sought between the 1,000 nodes of lowest potential and the 1,000 of
    highest. The listed deltas are exact either way.

    Parameters
    ----------
    count : int
        The length of each list, at most 1,000.
    strength : float
        The weight of a new tie.
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    WhatIf
        ``best_ties``, ``critical_ties`` and ``best_moves``.

    Examples
    --------
    >>> import networkx as nx
    >>> what_if(nx.path_graph(4), [-1, -1, 1, 1], 1).best_ties.round(6)
       source  target     delta
    0       0       3  1.414214
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    require_count("count", count, 1, MOST_LISTED)
    require_positive("strength", strength)
    exact = len(network) <= laplacian.DENSE_LIMIT
    search = _Search(network, values, count, None if exact else max(CANDIDATES, 2 * count))
    return WhatIf(search.new_ties(strength), search.lost_ties(), search.moves(), search.candidates)


def square_drop(gap: np.ndarray, resistance: np.ndarray, added: Any) -> np.ndarray:
    """Return how far delta squared falls when weight is added across a gap in potential."""
    return added * gap**2 / (1 + added * resistance)


class _Search:
    """The three searches: over the whole of L+ if `candidates` is None, and else by solves."""

    def __init__(
        self, network: Network, values: np.ndarray, count: int, candidates: int | None
    ) -> None:
        self.network, self.values, self.count, self.candidates = network, values, count, candidates
        self.inverse = None if candidates else laplacian.pseudoinverse(network.adjacency)
        self.b, self.scored = centred(values), ~np.isnan(values)
        self.x = network.solver.solve(self.b)
        self.x -= self.x[self.scored].mean()
        self.square = self.b @ self.x

    def new_ties(self, strength: float) -> pd.DataFrame:
        # Only the leaders of each block are kept, so that the memory stays that of L+.
        shortlist = []
        for u, v in self._absent_pairs():
            if self.inverse is None:
                resistance = 1 / self.network.degrees[u] + 1 / self.network.degrees[v]
            else:
                resistance = resistances(self.network, u, v, self.inverse)
            falls = square_drop(self.x[u] - self.x[v], resistance, strength)
            leaders = self._largest(falls, self.candidates or self.count)
            shortlist.append((u[leaders], v[leaders]))
        u, v = np.hstack(shortlist)
        falls = square_drop(
            self.x[u] - self.x[v], resistances(self.network, u, v, self.inverse), strength
        )
        return self._table(
            falls, -falls, source=self.network.nodes[u], target=self.network.nodes[v]
        )

    def lost_ties(self) -> pd.DataFrame:
        u, v, w = self.network.edges()
        if self.candidates:
            ties, others = np.diff(self.network.adjacency.indptr), self.network.degrees
            u, v, w = (part[(ties[u] > 1) & (ties[v] > 1)] for part in (u, v, w))
            # No detour conducts better than the two ends' other ties, in series.
            detour = 1 / (1 / (others[u] - w) + 1 / (others[v] - w))
            rises = -square_drop(self.x[u] - self.x[v], 1 / (w + detour), -w)
            u, v, w = (part[self._largest(rises, self.candidates)] for part in (u, v, w))
        resistance = resistances(self.network, u, v, self.inverse)
        has_detour = w * resistance < 1 - 1e-6
        u, v, w, resistance = (part[has_detour] for part in (u, v, w, resistance))
        rises = -square_drop(self.x[u] - self.x[v], resistance, -w)
        return self._table(rises, rises, source=self.network.nodes[u], target=self.network.nodes[v])

    def moves(self) -> pd.DataFrame:
        who, b, x = np.flatnonzero(self.scored), self.b, self.x
        if self.inverse is None:
            rough_falls = 2 * b * x - b**2 / self.network.degrees
            who, own = who[self._largest(rough_falls[who], self.candidates)], []
            for batch in batches(len(who), "Trying moves"):
                units = np.where(self.scored, who[batch, None] == np.arange(len(b)), np.nan)
                own.extend(self.network.solver.energy(centred(units.T)))
        else:
            to_mean = self.inverse @ self.scored / len(who)
            own = (self.inverse.diagonal() - 2 * to_mean + to_mean[who].mean())[who]
        falls = 2 * b[who] * x[who] - b[who] ** 2 * own
        return self._table(falls, -falls, node=self.network.nodes[who], opinion=self.values[who])

    def _absent_pairs(self) -> Iterator[Pairs]:
        """Yield blocks of the pairs that are searched and have no tie."""
        adjacency = self.network.adjacency
        if self.candidates:
            order, reach = np.argsort(self.x, kind="stable"), min(1_000, len(self.x) // 2)
            low, high = order[:reach], order[-reach:]
            u, v = np.nonzero(adjacency[low][:, high].toarray() == 0)
            yield np.minimum(low[u], high[v]), np.maximum(low[u], high[v])
            return
        for rows in batches(len(self.x), "Trying ties"):
            u, v = np.nonzero(np.triu(adjacency[rows].toarray() == 0, rows.start + 1))
            yield u + rows.start, v

    def _largest(self, effects: np.ndarray, count: int | None) -> np.ndarray:
        """Rank effects on delta squared. Those equal but for rounding keep their order."""
        rounded = (effects / (self.square or 1)).round(10)
        return pd.Series(rounded).nlargest(count).index.to_numpy()

    def _table(self, effects: np.ndarray, changes: np.ndarray, **columns: Any) -> pd.DataFrame:
        rows = self._largest(effects, self.count)
        delta = np.sqrt(np.maximum(self.square + changes[rows], 0))
        return pd.DataFrame({name: each[rows] for name, each in columns.items()} | {"delta": delta})
