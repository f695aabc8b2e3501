"""The whole of L+, and its trace, from a dense Cholesky factor."""

import numpy as np
from scipy import linalg, sparse

from polarbook.errors import InputError

DENSE_LIMIT = 8_000
"""The most nodes for which an n x n matrix is formed: 0.5 GB and a few seconds."""


def trace(adjacency: sparse.csr_array) -> float:
    """Return tr(L+) for a connected graph of at most `DENSE_LIMIT` nodes."""
    root = _inverse_root(adjacency)
    root -= root.mean(axis=1, keepdims=True)
    return float(np.einsum("ij,ij->", root, root))


def pseudoinverse(adjacency: sparse.csr_array) -> np.ndarray:
    """Return L+ for a connected graph of at most `DENSE_LIMIT` nodes."""
    root = _inverse_root(adjacency)
    root -= root.mean(axis=1, keepdims=True)
    return root.T @ root


def _inverse_root(adjacency: sparse.csr_array) -> np.ndarray:
    n = adjacency.shape[0]
    if n > DENSE_LIMIT:
        raise InputError(f"This needs a dense matrix: {n:,} nodes is over {DENSE_LIMIT:,}.")
    degrees = adjacency.sum(axis=1)
    degrees[degrees.argmax()] *= 2
    grounded = (sparse.diags_array(degrees) - adjacency).toarray(order="F")
    factor = linalg.cholesky(grounded, lower=True, overwrite_a=True, check_finite=False)
    return linalg.lapack.dtrtri(factor, lower=True, overwrite_c=True)[0]
