"""Delta on a full matrix of weights, since most of a chamber's pairs are joined."""

import numpy as np
from scipy.linalg import lapack


def is_connected(joined: np.ndarray) -> bool:
    """Whether the graph of a boolean adjacency matrix is in one piece."""
    reached = front = np.arange(len(joined)) == 0
    while front.any() and not reached.all():
        front = joined[front].any(axis=0) & ~reached
        reached = reached | front
    return bool(reached.all())


def laplacian_factor(weights: np.ndarray) -> np.ndarray:
    """Return the lower Cholesky factor F of a connected graph's Laplacian, plus 1/n in each entry.

    That makes it invertible, and for centred opinions b, delta is the length of F^-1 b. The
    trace of the inverse is that of L+ plus 1. `weights` must be symmetric, and is overwritten.
    """
    degrees = weights.sum(axis=1)
    matrix = np.subtract(1 / len(weights), weights, out=weights)
    np.fill_diagonal(matrix, degrees + 1 / len(matrix))
    return lapack.dpotrf(matrix.T, lower=True, overwrite_a=True)[0]
