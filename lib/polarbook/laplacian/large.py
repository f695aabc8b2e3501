"""A large graph: leaves are solved exactly, and the core that remains by compiled sweeps."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from polarbook.laplacian import kernels
from polarbook.laplacian.iteration import Array, DisconnectedError, dot

ONE = np.ones(1)


class LargeGraph:
    """The core of a graph, numbered along a spanning tree. Takes one vector at a time."""

    def __init__(self, adjacency: sparse.csr_array) -> None:
        n = adjacency.shape[0]
        starts, _, weights = graph = _unpack(adjacency)
        left, state = np.diff(starts), np.full(n, kernels.UNSEEN, np.uint32)
        order, parent, strength = tree = np.empty(n, np.uint32), np.empty(n, np.uint32), np.empty(n)
        core = self.size = kernels.peel(graph, left, state, tree)

        m = adjacency.nnz // 2 - (n - core)
        weighted = len(weights) > 1
        edges = *np.empty((2, m + 1), np.uint32), np.empty(m + 1) if weighted else weights
        root = left.argmax() if left.any() else state.argmax()
        degrees = np.empty(core)
        if (
            kernels.grow(graph, state, _queue(root, m if weighted else core), tree, edges, degrees)
            < core
        ):
            raise DisconnectedError
        state[order[core:]] = np.arange(core, n)
        parent[core:] = state[parent[core:]]

        self._order, self._place, self._resistance = order, state, 1 / strength
        self._edges = tuple(part[:m] for part in edges)
        self._tree = np.arange(1, core, dtype=np.uint32), parent[1:core], ONE
        self._leaves = np.arange(core, n, dtype=np.uint32), parent[core:], ONE
        pivots = degrees.copy()
        kernels.eliminate(self._edges, pivots)
        np.maximum(pivots, 1e-14 * degrees + 1e-300, out=pivots)
        self._diagonals = degrees, pivots, 1 / pivots

        depth = np.ones(core)
        kernels.descend(self._tree, ONE, depth)
        self.patience = 600 if depth.max() < 3 * core**0.5 else 0

    def fold(self, b: Array) -> tuple[Array, Array]:
        """Return the current entering each core node, and the energy spent on the way there."""
        flow = self._flow(b)
        outer = flow[self.size :]
        return flow[: self.size], dot(outer * self._resistance[self.size :], outer)

    def unfold(self, b: Array, x: Array) -> Array:
        """Extend potentials on the core to all nodes, in their original order."""
        potentials = self._flow(b) * self._resistance
        potentials[: self.size] = x
        kernels.descend(self._leaves, ONE, potentials)
        return potentials[self._place]

    def product(self, x: Array) -> Array:
        """Return L x."""
        out = np.zeros(self.size)
        kernels.outflow(self._edges, x, out)
        return out

    def routed(self, b: Array) -> Array:
        """Return the energy of the flow that carries `b` along the tree."""
        flow = b.copy()
        kernels.climb(self._tree, ONE, flow)
        return dot(np.square(flow, out=flow), self._resistance[: self.size])

    def iterate(self, x: Array, residual: Array) -> Iterator[tuple[Array, Array]]:
        """Improve `x` in place, by conjugate gradients with an incomplete Cholesky factor."""
        work = residual, *np.zeros((3, self.size))
        inverse = self._diagonals[2]
        kernels.climb(self._edges, inverse, residual)
        size, turn = dot(residual * inverse, residual), 0.0
        while size > 0:
            gain, new_size = kernels.step(self._edges, self._diagonals, x, work, size, turn)
            size, turn = new_size, new_size / size
            yield gain, size

    def adjacency(self) -> sparse.csr_array:
        """Return the adjacency matrix of the core."""
        later, earlier, weights = self._edges
        entries = np.broadcast_to(weights, later.shape), (later.view("i4"), earlier.view("i4"))
        lower = sparse.csr_array(entries, (self.size, self.size))
        return lower + lower.T

    def _flow(self, b: Array) -> Array:
        flow = b.take(self._order)
        kernels.climb(self._leaves, ONE, flow)
        return flow


def is_simple(adjacency: sparse.csr_array) -> bool:
    """Whether a matrix is symmetric, with no diagonal or repeated entry."""
    starts, columns, weights = _unpack(adjacency)
    last_row = np.full(len(starts) - 1, kernels.UNSEEN, np.uint32)
    return kernels.is_simple(starts, columns, weights.view(np.uint64), last_row)


def _unpack(adjacency: sparse.csr_array) -> kernels.Arrays:
    starts, columns, weights = adjacency.indptr, adjacency.indices, adjacency.data
    if (weights == weights[:1]).all():
        weights = weights[:1] if len(weights) else ONE
    # One array type, always writable, means that each kernel is compiled once.
    starts, columns = (np.require(part, np.int32, "CW").view("u4") for part in (starts, columns))
    return starts, columns, np.require(weights, float, "CW")


def _queue(root: int, room: int) -> kernels.Arrays:
    """Make a linked list for each grade, all empty but the first, which holds the root."""
    queued, finder, following = np.zeros((3, kernels.GRADES + room + 32), np.uint32)
    tie = np.empty(len(queued))
    head, tail = np.tile(np.arange(kernels.GRADES, dtype=np.uint32), (2, 1))
    following[0] = tail[0] = kernels.GRADES
    queued[kernels.GRADES], tie[kernels.GRADES] = root, np.inf
    return queued, finder, following, tie, head, tail
