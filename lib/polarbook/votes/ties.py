"""Strong and weak ties, told apart by neighbourhood overlap."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.structure import common_neighbours, modularity
from polarbook.network import Network
from polarbook.votes.louvain import louvain

# The span of the thresholds that Ferreira, Matos and Almeida report.
OVERLAP_RANGE = (0.1, 0.55)


def neighbourhood_overlap(network: Network) -> np.ndarray:
    r"""Return the overlap of each edge, in the order of ``network.edges()``.

    .. math:: O_{ij} = \frac{|N_i \cap N_j|}{|N_i \cup N_j \setminus \{i, j\}|}

    An edge whose ends have no other neighbour has an overlap of 0.

    References
    ----------
    Easley and Kleinberg (2010), Networks, Crowds, and Markets, section 3.3.

    Examples
    --------
    >>> neighbourhood_overlap(Network.from_edges([0, 0, 1, 2], [1, 2, 2, 3], None, "abcd"))
    array([1. , 0.5, 0.5, 0. ])
    """
    i, j, _ = network.edges()
    shared, degrees = common_neighbours(network), np.diff(network.adjacency.indptr)
    return shared / np.maximum(degrees[i] + degrees[j] - 2 - shared, 1)


def strong_ties(network: Network, threshold: float) -> Network:
    """Keep the edges whose overlap is at least `threshold`, and drop the nodes left alone."""
    if not 0 <= threshold <= 1:
        raise InputError(f"The overlap threshold is {threshold}; it must be a share from 0 to 1.")
    return _with_edges(network, neighbourhood_overlap(network) >= threshold)


def overlap_sweep(
    network: Network, span: Sequence[float] = OVERLAP_RANGE, seed: int = 0
) -> pd.DataFrame:
    """Find communities among the strong ties at thresholds 0.05 apart, with the fast engine.

    `span` gives the lowest and the highest threshold.
    The columns are ``overlap``, ``nodes``, ``kept`` (the share of the network's nodes),
    ``modularity`` and ``score``, which is modularity times the share kept.
    """
    if len(span) != 2 or not 0 <= span[0] <= span[1] <= 1:
        raise InputError(f"The overlap range is {span}; give its low and high ends, from 0 to 1.")
    overlaps, rows = neighbourhood_overlap(network), []
    quality: dict[int, float] = {}
    for threshold in np.arange(span[0], span[1] + 1e-9, 0.05).round(9):
        strong = _with_edges(network, overlaps >= threshold)
        if strong.edge_count not in quality:
            quality[strong.edge_count] = modularity(strong, louvain(strong, seed, "scikit-network"))
        kept = len(strong) / max(len(network), 1)
        rows.append((threshold, len(strong), kept, quality[strong.edge_count]))
    sweep = pd.DataFrame(rows, columns=["overlap", "nodes", "kept", "modularity"])
    return sweep.assign(score=sweep["kept"] * sweep["modularity"].fillna(0))


def choose_overlap(sweep: pd.DataFrame) -> float:
    """Return the lowest threshold whose score is within 1% of the best.

    Ferreira, Matos and Almeida weighed modularity against members by eye; this rule is ours.
    Losing a tenth of the members must buy about a tenth more modularity.
    """
    scores = sweep["score"].round(9).clip(lower=0)
    return float(sweep["overlap"][scores >= 0.99 * scores.max()].min())


def _with_edges(network: Network, keep: np.ndarray) -> Network:
    i, j, weights = network.edges()
    return Network.from_edges(i[keep], j[keep], weights[keep], network.nodes).without_isolates()
