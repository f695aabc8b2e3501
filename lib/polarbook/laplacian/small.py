"""A small graph: plain numpy and scipy, since loading a compiler would take longer than solving."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from scipy import sparse
from scipy.sparse import csgraph

from polarbook.laplacian.iteration import Array, DisconnectedError, conjugate_gradients, dot


class SmallGraph:
    """A graph and a spanning tree of it. Takes a vector, or the columns of a matrix at once."""

    def __init__(self, adjacency: sparse.csr_array) -> None:
        n = self.size = adjacency.shape[0]
        weakest, strongest = adjacency.data.min(initial=np.inf), adjacency.data.max(initial=0)
        equal, uneven = weakest == strongest, strongest > 1000 * weakest
        self._adjacency = adjacency
        self._degrees = weakest * np.diff(adjacency.indptr) if equal else adjacency @ np.ones(n)
        strong = -csgraph.minimum_spanning_tree(-adjacency) if uneven else adjacency
        root = self._degrees.argmax()
        order, parent = csgraph.breadth_first_order(strong, root, directed=not uneven)
        if len(order) < n:
            raise DisconnectedError
        self._resistance = np.zeros(n)
        children = order[1:]
        if n > 1:
            self._resistance[children] = 1 / (
                weakest if equal else adjacency[children, parent[children]]
            )

        # Each node's ancestor 1, 2, 4, ... steps up: all that is needed to sum over subtrees.
        parent[root] = root
        self._ancestors = [parent.astype(np.intp)]
        while (higher := self._ancestors[-1][self._ancestors[-1]])[order[-1]] != root:
            self._ancestors.append(higher)
        self.patience = 0 if uneven else 100

    def fold(self, b: Array) -> tuple[Array, Array]:
        """Return `b` and no energy: nothing is peeled from a small graph."""
        return b, 0.0

    def unfold(self, b: Array, x: Array) -> Array:
        """Return `x`."""
        return x

    def product(self, x: Array) -> Array:
        """Return L x, as currents along edges if the quick way would lose too many digits."""
        own = (self._degrees * x.T).T
        out = own - self._adjacency @ x
        if (dot(own, x) <= 1e3 * dot(out, x)).all():
            return out
        incidence, weighted_transpose = self._incidence
        return weighted_transpose @ (incidence @ x)

    def routed(self, b: Array) -> Array:
        """Return the energy of the flow that carries `b` along the tree."""
        flow, k = b.ravel(), b.size // self.size
        for ancestor in self._ancestors:
            above = ancestor if k == 1 else np.add.outer(k * ancestor, np.arange(k)).ravel()
            flow = flow + np.bincount(above, flow, b.size)
        return dot(np.square(flow).reshape(b.shape), self._resistance)

    def iterate(self, x: Array, residual: Array) -> Iterator[tuple[Array, Array]]:
        """Improve `x` in place, by conjugate gradients scaled by the degrees."""
        degrees = np.repeat(self._degrees, x.size // self.size).reshape(x.shape)
        return conjugate_gradients(
            lambda v: degrees * v - self._adjacency @ v, lambda v: v / degrees, x, residual
        )

    def adjacency(self) -> sparse.csr_array:
        """Return the adjacency matrix."""
        return self._adjacency

    @cached_property
    def _incidence(self) -> tuple[sparse.csr_array, sparse.csr_array]:
        edges = sparse.triu(self._adjacency)
        nodes = sparse.eye_array(self.size, format="csr")
        incidence = nodes[edges.row] - nodes[edges.col]
        return incidence, (incidence.T * edges.data).tocsr()


def is_simple(adjacency: sparse.csr_array) -> bool:
    """Whether a positive matrix is symmetric, with no diagonal or repeated entry."""
    n = adjacency.shape[0]
    if n * n < 3 * adjacency.nnz:
        dense = adjacency.toarray()
        distinct = np.count_nonzero(dense > 0) == adjacency.nnz
        return bool(distinct and not dense.diagonal().any() and np.array_equal(dense, dense.T))
    columns = adjacency.tocsc()
    # Converting back sorts each row, and leaves the caller's arrays as they were.
    rows = adjacency if np.array_equal(adjacency.indices, columns.indices) else columns.tocsr()
    row = np.repeat(np.arange(n, dtype=np.int32), np.diff(rows.indptr))
    cells = row * n + rows.indices
    return bool(
        np.array_equal(rows.indices, columns.indices)
        and np.array_equal(rows.data, columns.data)
        and np.array_equal(rows.indptr, columns.indptr)
        and (cells[1:] > cells[:-1]).all()
        and (row != rows.indices).all()
    )
