"""A large graph: leaves are solved exactly, and the core that remains by compiled sweeps."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from polarbook.laplacian import kernels
from polarbook.laplacian.iteration import Array, DisconnectedError, dot


class LargeGraph:
    """The core of a graph, numbered along a spanning tree. Takes one vector at a time."""

    def __init__(self, adjacency: sparse.csr_array) -> None:
        n = adjacency.shape[0]
        starts, _, weights = graph = _unpack(adjacency)
        left, state = np.diff(starts), np.full(n, kernels.UNSEEN, np.uint32)
        order, parent, strength = tree = np.empty(n, np.uint32), np.empty(n, np.uint32), np.empty(n)
        core = self.size = kernels.peel(graph, left, state, tree)

        m, weighted = adjacency.nnz // 2 - (n - core), len(weights) > 1
        room = m + 3 * core + 4
        later, earlier = np.empty(room // 4 + 1, np.uint32), np.empty(room, np.uint32)
        edges = later, earlier, np.zeros(room) if weighted else weights
        queue = _queue(left.argmax() if left.any() else state.argmax(), m if weighted else core)
        reached, packs = kernels.grow(graph, state, queue, tree, edges, sums := np.empty((2, core)))
        if reached < core:
            raise DisconnectedError
        state[order[core:]] = np.arange(core, n)
        parent[core:] = state[parent[core:]]
        self._order, self._place, self._parent = order, state, parent
        self._resistance = np.reciprocal(strength, out=strength)
        self._edges = later[:packs], earlier[: 4 * packs], edges[2][: 4 * packs or 1]

        # A deep tree marks a mesh. There the sweeps need relaxing, and the strong preconditioner
        # is cheap enough to turn to sooner.
        kernels.descend(parent, 1, depths := np.ones(core))
        depth = depths.mean()
        self.patience = 600 if depth < 25 else 200
        degrees, to_earlier = sums
        relaxation = max(0.0, 1 - (10 / depth) ** 3)
        kernels.eliminate(self._edges, to_earlier, relaxation, pivots := _padded(degrees))
        pivots = np.maximum(pivots[:core], 1e-14 * degrees + 1e-300)
        self._diagonals = degrees, pivots, 1 / pivots

    def fold(self, b: Array) -> tuple[Array, Array]:
        """Return the current entering each core node, and the energy spent on the way there."""
        flow = self._flow(b)
        outer = flow[self.size :]
        return flow[: self.size], dot(outer * self._resistance[self.size :], outer)

    def unfold(self, b: Array, x: Array) -> Array:
        """Extend potentials on the core to all nodes, in their original order."""
        potentials = self._flow(b) * self._resistance
        potentials[: self.size] = x
        kernels.descend(self._parent, self.size, potentials)
        return potentials[self._place]

    def product(self, x: Array) -> Array:
        """Return L x."""
        kernels.outflow(self._edges, x, out := np.zeros(self.size + kernels.SPARE))
        return out[: self.size]

    def routed(self, b: Array) -> Array:
        """Return the energy of the flow that carries `b` along the tree."""
        flow = b.copy()
        kernels.climb(self._parent, 1, flow)
        return dot(np.square(flow, out=flow), self._resistance[: self.size])

    def iterate(self, x: Array, residual: Array) -> Iterator[tuple[Array, Array]]:
        """Improve `x` in place, by conjugate gradients with an incomplete Cholesky factor."""
        work = _padded(residual), *np.zeros((3, self.size + kernels.SPARE))
        residual, inverse = work[0][: self.size], self._diagonals[2]
        kernels.backward(self._edges, inverse, work[0])
        size, turn = dot(residual * inverse, residual), 0.0
        while size > 0:
            gain, new_size = kernels.step(self._edges, self._diagonals, x, work, size, turn)
            size, turn = new_size, new_size / size
            yield gain, size

    def adjacency(self) -> sparse.csr_array:
        """Return the adjacency matrix of the core."""
        later, earlier, weights = self._edges
        real = earlier < self.size
        ends = np.repeat(later, 4)[real].view(np.int32), earlier[real].view(np.int32)
        entries = np.broadcast_to(weights, real.shape)[real], ends
        lower = sparse.csr_array(entries, (self.size, self.size))
        return lower + lower.T

    def _flow(self, b: Array) -> Array:
        flow = b.take(self._order)
        kernels.climb(self._parent, self.size, flow)
        return flow


def is_simple(adjacency: sparse.csr_array) -> bool:
    """Whether a matrix is symmetric, with no diagonal or repeated entry."""
    starts, columns, weights = _unpack(adjacency)
    last_row = np.full(len(starts) - 1, kernels.UNSEEN, np.uint32)
    return kernels.is_simple(starts, columns, weights.view(np.uint64), last_row)


def _unpack(adjacency: sparse.csr_array) -> kernels.Arrays:
    starts, columns, weights = adjacency.indptr, adjacency.indices, adjacency.data
    if (weights == weights[:1]).all():
        weights = weights[:1]
    # One array type, always writable, means that each kernel is compiled once.
    starts, columns = (
        np.require(part, np.int32, ["C", "W"]).view("u4") for part in (starts, columns)
    )
    return starts, columns, np.require(weights, float, ["C", "W"])


def _padded(values: Array) -> Array:
    return np.append(values, np.zeros(kernels.SPARE))


def _queue(root: np.integer, room: int) -> kernels.Arrays:
    """Make a linked list for each grade, all empty but the first, which holds the root."""
    queued, finder, following = np.zeros((3, kernels.GRADES + room + 32), np.uint32)
    tie = np.empty(len(queued))
    head, tail = np.tile(np.arange(kernels.GRADES, dtype=np.uint32), (2, 1))
    following[0] = tail[0] = kernels.GRADES
    queued[kernels.GRADES], tie[kernels.GRADES] = root, np.inf
    return queued, finder, following, tie, head, tail
