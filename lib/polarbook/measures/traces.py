"""Sums over the entries of L+: exact on a small network, and estimated from solves on a large one.

Where some nodes have no opinion, L+ stands for its block on the others, centred again.
"""

from typing import NamedTuple

import numpy as np

from polarbook import laplacian
from polarbook.measures.opinions import centred
from polarbook.measures.shuffles import affordable_solves, batches
from polarbook.network import Network
from polarbook.sweeps import Seed, generator

EXACT_UP_TO = 3_000
"""The size at which a dense factor takes about as long as the estimate, so no size is slow."""
FEWEST_PROBES, RELATIVE_ERROR = 64, 0.001


class RowSums(NamedTuple):
    """The diagonal of L+ and of its square, and the relative standard error of the trace."""

    diagonal: np.ndarray
    squares: np.ndarray
    error: float


def row_sums(network: Network, scored: np.ndarray, seed: Seed, exact: bool = False) -> RowSums:
    """Return the sums for each scored node, by Hutchinson's (1990) estimator if need be."""
    if exact or len(network) <= EXACT_UP_TO:
        inverse = laplacian.pseudoinverse(network.adjacency)
        if not scored.all():
            inverse = centred(centred(inverse[np.ix_(scored, scored)]).T)
        return RowSums(inverse.diagonal().copy(), np.einsum("ij,ij->i", inverse, inverse), 0.0)
    rng, traces = generator(seed, "probes"), []
    diagonal, squares = np.zeros((2, scored.sum()))
    for batch in batches(affordable_solves(network), "Estimating the trace"):
        signs = np.where(scored, rng.choice([-1.0, 1.0], (len(batch), len(network))), np.nan).T
        x = centred(network.solver.solve(centred(signs), 1e-2)[scored])
        terms = signs[scored] * x
        diagonal += terms.sum(axis=1)
        squares += (x**2).sum(axis=1)
        traces.extend(terms.sum(axis=0))
        error = float(np.std(traces, ddof=1) / np.mean(traces) / len(traces) ** 0.5)
        if len(traces) >= FEWEST_PROBES and error < RELATIVE_ERROR:
            break
    return RowSums(diagonal / len(traces), squares / len(traces), error)
