"""The whole of L+, as a dense matrix."""

import numpy as np
from scipy import linalg, sparse
from scipy.sparse import csgraph

from polarbook.errors import InputError
from polarbook.laplacian.iteration import DisconnectedError
from polarbook.progress import announcing

DENSE_LIMIT = 8_000
"""The most nodes for which an n x n matrix is formed. It takes 0.5 GB."""


def pseudoinverse(adjacency: sparse.csr_array) -> np.ndarray:
    """Return L+ for a connected graph of at most `DENSE_LIMIT` nodes."""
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
    with announcing("Inverting the Laplacian", slow=n > DENSE_LIMIT / 2):
        inverse = _invert(sparse.csr_array(sparse.diags_array(degrees) - adjacency))
    # Rounding the degrees changes any energy by at most about this fraction.
    if not np.finfo(float).eps * (degrees @ inverse.diagonal()) < 1e-5:
        raise InputError(
            "The weights span too many orders of magnitude for a result on all pairs to be "
            "accurate. Ask for single pairs, or round off the most extreme weights."
        )
    # This centres the rows and the columns, and leaves the result exactly symmetric.
    means = inverse.mean(axis=0)
    inverse -= 2 * means - means.mean()
    inverse = inverse + inverse.T
    inverse /= 2
    return inverse


def _invert(matrix: sparse.csr_array) -> np.ndarray:
    """Invert a positive definite matrix, or return NaN if rounding has made it singular.

    Nodes with few ties are eliminated first, in rounds. On a social network that leaves a small
    core for the dense Cholesky factor, whose cost is cubic.
    """
    n, diagonal = matrix.shape[0], matrix.diagonal()
    if diagonal.min() > 0 and (first := _sparsest(matrix)).sum() > n / 10:
        own = np.where(first, 1 / diagonal, 0)
        # The potential of each node, given those of the nodes that remain.
        extend = (sparse.eye_array(n, format="csr") - sparse.diags_array(own) @ matrix)[:, ~first]
        core = sparse.csr_array(extend.T @ matrix @ extend)
        inverse = extend @ (extend @ _invert(core)).T
        inverse[np.diag_indices(n)] += own
        return inverse
    factor, failed = linalg.lapack.dpotrf(matrix.toarray(order="F"), lower=True, overwrite_a=True)
    if failed:
        return np.full((n, n), np.nan)
    upper = linalg.lapack.dpotri(factor, lower=True, overwrite_c=True)[0].T
    upper += np.triu(upper, 1).T
    return upper


def _sparsest(matrix: sparse.csr_array) -> np.ndarray:
    """Mark nodes with few ties, and fewer than any neighbour, so that no two of them are joined."""
    n, ties = matrix.shape[0], np.diff(matrix.indptr)
    rank = ties + np.random.default_rng(0).permutation(n) / n
    return (ties < n / 50) & (rank == np.minimum.reduceat(rank[matrix.indices], matrix.indptr[:-1]))
