"""The whole of L+, and its trace, from a dense Cholesky factor."""

import numpy as np
from scipy import linalg, sparse
from scipy.sparse import csgraph

from polarbook.errors import InputError
from polarbook.laplacian.iteration import DisconnectedError

DENSE_LIMIT = 8_000
"""The most nodes for which an n x n matrix is formed: 0.5 GB and a few seconds."""


def trace(adjacency: sparse.csr_array) -> float:
    """Return tr(L+) for a connected graph of at most `DENSE_LIMIT` nodes."""
    root = _square_root(adjacency)
    return float(np.einsum("ij,ij->", root, root))


def pseudoinverse(adjacency: sparse.csr_array) -> np.ndarray:
    """Return L+ for a connected graph of at most `DENSE_LIMIT` nodes."""
    root = _square_root(adjacency)
    return root.T @ root


def _square_root(adjacency: sparse.csr_array) -> np.ndarray:
    """Return R with R'R = L+."""
    if (n := adjacency.shape[0]) > DENSE_LIMIT:
        raise InputError(
            f"The graph has {n:,} nodes, and a result for all pairs is limited to {DENSE_LIMIT:,}. "
            "Ask for single pairs, or take a smaller graph."
        )
    if csgraph.connected_components(adjacency, connection="strong")[0] > 1:
        raise DisconnectedError
    # Tying one node to the ground makes L invertible, and changes no difference of potentials.
    degrees = adjacency.sum(axis=1)
    degrees[degrees.argmax()] += degrees.max() or 1
    grounded = (sparse.diags_array(degrees) - adjacency).toarray(order="F")
    factor, failed = linalg.lapack.dpotrf(grounded, lower=True, overwrite_a=True)
    root = linalg.lapack.dtrtri(factor, lower=True, overwrite_c=True)[0]
    # Rounding the degrees changes any energy by at most about this fraction.
    error = np.finfo(float).eps * (degrees @ np.einsum("ij,ij->j", root, root))
    if failed or not error < 1e-5:
        raise InputError(
            "The weights span too many orders of magnitude for a result on all pairs to be "
            "accurate. Ask for single pairs, or round off the most extreme weights."
        )
    root -= root.mean(axis=1, keepdims=True)
    return root
