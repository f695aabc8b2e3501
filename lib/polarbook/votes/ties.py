"""Strong and weak ties, told apart by neighbourhood overlap."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from scipy import sparse

from polarbook.arguments import require_kind, require_number
from polarbook.errors import InputError
from polarbook.measures.structure import common_neighbours, modularity
from polarbook.network import Network, as_network
from polarbook.sweeps import Seed, root_seed
from polarbook.votes.louvain import Engine, louvain

LARGE, SLIGHT_LOSS = 100_000, 0.02


def neighbourhood_overlap(graph: Any) -> np.ndarray:
    r"""Return the overlap of each edge: the share of their neighbours that its two ends share.

    .. math:: O_{ij} = \frac{|N_i \cap N_j|}{|N_i \cup N_j \setminus \{i, j\}|}

    Parameters
    ----------
    graph
        Any graph that :func:`polarbook.polarization` takes. Weights are ignored.

    Returns
    -------
    numpy.ndarray
        In the order of ``as_network(graph).edges()``. It is 0 if the ends have no other neighbour.

    References
    ----------
    Easley and Kleinberg (2010), Networks, Crowds, and Markets, section 3.3.

    Examples
    --------
    >>> neighbourhood_overlap(Network.from_edges([0, 0, 1, 2], [1, 2, 2, 3], None, "abcd"))
    array([1. , 0.5, 0.5, 0. ])
    """
    network = as_network(graph)
    i, j, _ = network.edges()
    shared, degrees = common_neighbours(network), np.diff(network.adjacency.indptr)
    return shared / np.maximum(degrees[i] + degrees[j] - 2 - shared, 1)


def strong_ties(graph: Any, threshold: float) -> Network:
    """Keep the edges whose ends share enough neighbours, and drop the nodes left alone.

    Parameters
    ----------
    graph
        Any graph that :func:`polarbook.polarization` takes.
    threshold
        The least :func:`neighbourhood_overlap` of a strong tie.

    Returns
    -------
    Network

    Examples
    --------
    >>> import networkx as nx
    >>> strong_ties(nx.barbell_graph(4, 0), 0.1)
    Network(8 nodes, 12 edges)
    """
    require_number("threshold", threshold, 0, 1)
    return TieSearch(as_network(graph)).strong(threshold)


def overlap_sweep(graph: Any, span: Sequence[float] = (0.1, 0.55), seed: Seed = 0) -> pd.DataFrame:
    """Find communities among the strong ties at thresholds 0.05 apart, with the fast engine.

    Beyond 100,000 edges, the communities are kept until 2% of the edges have gone.

    Parameters
    ----------
    graph
        Any graph that :func:`polarbook.polarization` takes.
    span
        The lowest and the highest threshold. The default spans those that the paper reports.
    seed
        As in :func:`louvain`.

    Returns
    -------
    pandas.DataFrame
        ``overlap``, ``nodes``, ``kept`` (the share of the network's nodes), ``modularity`` and
        ``score``, which is modularity times the share kept.
    """
    return TieSearch(as_network(graph), root_seed(seed)).sweep(span)


def choose_overlap(sweep: pd.DataFrame) -> float:
    """Return the lowest threshold whose score is within 1% of the best.

    Ferreira, Matos and Almeida weighed modularity against members by eye; this rule is ours.
    Losing a tenth of the members must buy about a tenth more modularity.

    Parameters
    ----------
    sweep
        From :func:`overlap_sweep`.

    Returns
    -------
    float
    """
    require_kind(pd.DataFrame, sweep=sweep)
    scores = sweep["score"].to_numpy().round(9).clip(min=0)
    return float(sweep["overlap"].to_numpy()[scores >= 0.99 * scores.max()].min())


class TieSearch:
    """One network's strong ties and their communities, each worked out only once."""

    def __init__(self, network: Network, seed: int = 0) -> None:
        self.network, self.seed = network, seed
        self._labels: dict[tuple[int, Engine], pd.Series] = {}

    @cached_property
    def _overlaps(self) -> np.ndarray:
        return neighbourhood_overlap(self.network)

    @cached_property
    def _upper(self) -> sparse.csr_array:
        i, j, weights = self.network.edges()
        starts = i.searchsorted(np.arange(len(self.network) + 1)).astype(j.dtype)
        return sparse.csr_array((weights, j, starts), self.network.adjacency.shape)

    def strong(self, threshold: float) -> Network:
        """Return the network of the edges whose overlap is at least `threshold`."""
        keep = self._overlaps >= threshold
        if keep.all():
            return self.network.without_isolates()
        weights, ends, starts = self._upper.data, self._upper.indices, self._upper.indptr
        starts = np.flatnonzero(keep).searchsorted(starts).astype(ends.dtype)
        upper = sparse.csr_array((weights[keep], ends[keep], starts), self._upper.shape)
        return Network(upper + upper.T, self.network.nodes).without_isolates()

    def labels(self, strong: Network, engine: Engine = "scikit-network") -> pd.Series:
        """Return the communities of the whole network, or of one from :meth:`strong`."""
        # The strong ties are nested, so their number tells which they are.
        if (key := (strong.edge_count, engine)) not in self._labels:
            self._labels[key] = louvain(strong, self.seed, engine)
        return self._labels[key]

    def sweep(self, span: Sequence[float]) -> pd.DataFrame:
        """Return the table of :func:`overlap_sweep`."""
        if np.shape(span) != (2,) or not 0 <= span[0] <= span[1] <= 1:
            raise InputError(f"`overlap_range` is {span}; give its low and high ends, 0 to 1.")
        rows, found, searched = [], {}, np.inf
        for threshold in np.arange(span[0], span[1] + 1e-9, 0.05).round(9):
            if (edges := int(np.count_nonzero(self._overlaps >= threshold))) not in found:
                strong = self.strong(threshold)
                if edges <= LARGE or edges < (1 - SLIGHT_LOSS) * searched:
                    labels, searched = self.labels(strong), edges
                found[edges] = len(strong), modularity(strong, labels)
            nodes, quality = found[edges]
            kept = nodes / max(len(self.network), 1)
            rows.append((threshold, nodes, kept, quality, kept * np.nan_to_num(quality)))
        return pd.DataFrame(rows, columns=["overlap", "nodes", "kept", "modularity", "score"])
