"""The compiled loops behind `LargeGraph`.

Edges are held in packs of four: `later` names a pack's node, and `earlier` four of its neighbours
that come before it, or spare nodes as padding. On CSR rows a processor would spend most of its time
guessing where each row ends. A lone weight stands for all, which spares memory traffic. Indices are
unsigned, because numba checks at every use whether a signed one is negative.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types, uint32, uint64
from numba.extending import intrinsic

Array = np.ndarray
Arrays = tuple[Array, ...]

inlined = njit(inline="always")

# A node's state is its place in the new order, or PEELED, or WAITING + grade, or UNSEEN.
PEELED, WAITING, UNSEEN = 2**31, 2**31 + 1, 2**32 - 1
GRADES, SPARE = 2**13, 32


def compiled(function: Callable[..., Any], fastmath: Any = False) -> Any:
    """Compile a function on its first call, and keep the result if some folder is writable."""
    dispatcher = njit(nogil=True, error_model="numpy", fastmath=fastmath)(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return dispatcher


@inlined
def pick(weights: Array, at: Any) -> Any:
    return weights[at] if len(weights) > 1 else weights[0]


def _prefetch(typing: Any, array: Any, at: Any) -> Any:
    """Start loading ``array[at]`` into the cache, without waiting for it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        flags = [ir.IntType(32)(flag) for flag in (0, 3, 1)]  # to read, keep close, not code
        values = [builder.gep(data, [arguments[1]]), *flags]
        kind = ir.FunctionType(ir.VoidType(), [value.type for value in values])
        builder.call(builder.module.declare_intrinsic("llvm.prefetch", [data.type], kind), values)

    return types.void(array, types.intp), generate


prefetch: Any = intrinsic(_prefetch)


@inlined
def scramble(value: Any) -> Any:
    value = (value ^ (value >> uint64(29))) * uint64(0xBF58476D1CE4E5B9)
    return value ^ (value >> uint64(32))


@compiled
def is_simple(starts: Array, columns: Array, bits: Array, last_row: Array) -> bool:
    """Whether a CSR matrix is symmetric, by a checksum, with no diagonal or repeated entry."""
    balance, repeats = uint64(0), False
    for i in range(uint64(len(last_row))):
        last_row[i] = i
        for at in range(starts[i], starts[i + 1]):
            j = uint64(columns[at])
            repeats |= last_row[j] == i
            last_row[j] = i
            mark = scramble(scramble(min(i, j) << uint64(32) | max(i, j)) + pick(bits, at))
            balance += mark if i < j else -mark
    return balance == 0 and not repeats


@compiled
def peel(graph: Arrays, left: Array, state: Array, tree: Arrays) -> int:
    """Strip leaves until none is left, put them at the end of the tree, and count the rest."""
    starts, columns, weights = graph
    order, parent, strength = tree
    core = len(left)
    for node in range(len(left)):
        leaf = uint32(node)
        while left[leaf] == 1:
            at = uint64(starts[leaf])
            while left[columns[at]] == 0:
                at += uint64(1)
            core -= 1
            order[core], parent[core], strength[core] = leaf, columns[at], pick(weights, at)
            left[leaf], state[leaf] = 0, PEELED
            leaf = columns[at]
            left[leaf] -= 1
    return core


@compiled
def grow(
    graph: Arrays, state: Array, queue: Arrays, tree: Arrays, edges: Arrays, sums: Array
) -> tuple[int, int]:
    """Grow a tree of strong edges by Prim's rule, packing the edges met. Count nodes and packs.

    Weights within about 20% of each other share a grade, read off their leading bits, and a
    first-in first-out list. So the search takes linear time, and is breadth-first on equal weights.
    """
    starts, columns, weights = graph
    queued, finder, following, tie, head, tail = queue
    order, parent, strength = tree
    later, earlier, edge_weights = edges
    bits, degrees, to_earlier = weights.view(np.int64), sums[0], sums[1]
    best, used, reached, written = 0, GRADES + 1, 0, uint64(0)
    while best < GRADES:
        if head[best] == tail[best]:
            best += 1
            continue
        slot = head[best] = following[head[best]]
        # Entries a little further on in the queue are likely to come up soon.
        prefetch(starts, queued[slot + 16])
        prefetch(columns, starts[queued[slot + 8]])
        prefetch(columns, starts[queued[slot + 8]] + 12)
        node, degree, kept = queued[slot], 0.0, 0.0
        if state[node] < PEELED:
            continue
        for at in range(starts[node], starts[node + 1]):
            other, w = state[columns[at]], pick(weights, at)
            # Every edge is written, and then overwritten unless it leads to an earlier node.
            later[written >> uint64(2)], earlier[written] = reached, other
            if len(weights) > 1:
                edge_weights[written] = w
            written += uint64(other < PEELED)
            degree, kept = degree + w * (other != PEELED), kept + w * (other < PEELED)
            grade = GRADES - 1 - (pick(bits, at) >> 50)
            if other > WAITING + grade:
                state[columns[at]] = WAITING + grade
                queued[used], finder[used], tie[used] = columns[at], reached, w
                following[tail[grade]] = used
                tail[grade], best, used = used, min(best, grade), used + 1
        for pad in range(3):
            earlier[written + uint64(pad)] = len(degrees) + (4 * reached + pad) % SPARE
        written = (written + uint64(3)) & ~uint64(3)
        state[node], order[reached] = reached, node
        degrees[reached], to_earlier[reached] = degree, kept
        parent[reached], strength[reached] = finder[slot], tie[slot]
        reached += 1
    return reached, int(written) // 4


@compiled
def climb(parent: Array, first: int, flow: Array) -> None:
    """Pass what each node from `first` on holds to its parent, leaves first."""
    for i in range(len(flow) - 1, first - 1, -1):
        flow[parent[i]] += flow[i]


@compiled
def descend(parent: Array, first: int, x: Array) -> None:
    """Add its parent's value to each node from `first` on, root first."""
    for i in range(first, len(x)):
        x[i] += x[parent[i]]


@compiled
def eliminate(edges: Arrays, to_earlier: Array, relaxation: float, pivots: Array) -> None:
    """Turn degrees into the pivots of a Cholesky factor without fill-in.

    `relaxation` is the share of the fill-in that is moved to the diagonal instead of dropped.
    """
    later, earlier, weights = edges
    for pack in range(len(later) - 1, -1, -1):
        inverse, total = 1 / pivots[later[pack]], to_earlier[later[pack]]
        for lane in range(4):
            at = uint64(4 * pack + lane)
            w = pick(weights, at)
            pivots[earlier[at]] -= w * min(abs((w + relaxation * (total - w)) * inverse), 1.0)


@compiled
def forward(edges: Arrays, inverse: Array, x: Array) -> None:
    """Solve with that factor, from the first node to the last."""
    later, earlier, weights = edges
    for pack in range(len(later)):
        total = 0.0
        for lane in range(4):
            at = uint64(4 * pack + lane)
            total += pick(weights, at) * x[earlier[at]]
        x[later[pack]] += inverse[later[pack]] * total


@compiled
def backward(edges: Arrays, inverse: Array, x: Array) -> None:
    """Solve with its transpose, from the last node to the first."""
    later, earlier, weights = edges
    for pack in range(len(later) - 1, -1, -1):
        share = inverse[later[uint64(pack)]] * x[later[uint64(pack)]]
        for lane in range(4):
            at = uint64(4 * pack + lane)
            x[earlier[at]] += pick(weights, at) * share


@compiled
def outflow(edges: Arrays, x: Array, out: Array) -> None:
    """Add L x to `out`, as currents along edges, so that strong edges lose no digits."""
    later, earlier, weights = edges
    for pack in range(len(later)):
        i, total = later[pack], 0.0
        for lane in range(4):
            at = uint64(4 * pack + lane)
            j = earlier[at]
            # A spare node comes later than i, and so carries no current.
            current = pick(weights, at) * (x[i] - x[min(i, j)])
            out[j] -= current
            total += current
        out[i] += total


# Reordered sums vectorise. That is safe here, since the bounds are checked apart from this step.
@partial(compiled, fastmath={"reassoc"})
def step(
    edges: Arrays, diagonals: Arrays, x: Array, work: Arrays, size: float, turn: float
) -> tuple[float, float]:
    """Take one step of conjugate gradients, and return its gain and the new residual's size.

    In Eisenstat's form the preconditioner's two sweeps also yield the product with L.
    """
    degrees, pivots, inverse = diagonals
    residual, search, move, change = work
    for i in range(len(x)):
        move[i] = search[i] = residual[i] * inverse[i] + turn * search[i]
    forward(edges, inverse, move)
    for i in range(len(x)):
        change[i] = pivots[i] * (search[i] - 2 * move[i]) + degrees[i] * move[i]
    backward(edges, inverse, change)
    curvature = 0.0
    for i in range(len(x)):
        change[i] += pivots[i] * move[i]
        curvature += search[i] * change[i]
    length, new_size = size / curvature, 0.0
    for i in range(len(x)):
        x[i] += length * move[i]
        residual[i] -= length * change[i]
        new_size += residual[i] * residual[i] * inverse[i]
    return length * size, new_size
