"""The compiled loops behind `LargeGraph`.

Most run over a flat list of edges, because on short rows a processor loses more time guessing where
each row ends than adding it up. A lone weight stands for all, which spares memory traffic. Indices
are unsigned, because numba checks at every use whether a signed one is negative.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import njit, types, uint32, uint64
from numba.extending import intrinsic

Array = np.ndarray
Arrays = tuple[Array, ...]

compiled = njit(cache=True, nogil=True, error_model="numpy")
inlined = njit(inline="always")

# A node's state is its place in the new order, or PEELED, or WAITING + grade, or UNSEEN.
PEELED, WAITING, UNSEEN = 2**31, 2**31 + 1, 2**32 - 1
GRADES = 2**13


@inlined
def pick(weights: Array, at: Any) -> Any:
    return weights[at] if len(weights) > 1 else weights[0]


@intrinsic
def prefetch(typing: Any, array: Any, at: Any) -> Any:
    """Start loading ``array[at]`` into the cache, without waiting for it."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        flags = [ir.IntType(32)(flag) for flag in (0, 3, 1)]  # to read, keep close, not code
        values = [builder.gep(data, [arguments[1]]), *flags]
        kind = ir.FunctionType(ir.VoidType(), [value.type for value in values])
        builder.call(builder.module.declare_intrinsic("llvm.prefetch", [data.type], kind), values)

    return types.void(array, types.intp), generate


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
    graph: Arrays, state: Array, queue: Arrays, tree: Arrays, edges: Arrays, degrees: Array
) -> int:
    """Grow a tree of strong edges by Prim's rule, list the edges as it meets them, count its nodes.

    Weights within about 20% of each other share a grade, read off their leading bits, and a
    first-in first-out list. So the search takes linear time, and is breadth-first on equal weights.
    """
    starts, columns, weights = graph
    queued, finder, following, tie, head, tail = queue
    order, parent, strength = tree
    later, earlier, edge_weights = edges
    bits = weights.view(np.int64)
    best, used, reached, written = 0, GRADES + 1, 0, uint64(0)
    while best < GRADES:
        if head[best] == tail[best]:
            best += 1
            continue
        slot = head[best] = following[head[best]]
        prefetch(starts, queued[slot + 16])
        prefetch(columns, starts[queued[slot + 8]])
        prefetch(columns, starts[queued[slot + 8]] + 12)
        node, degree = queued[slot], 0.0
        if state[node] < PEELED:
            continue
        for at in range(starts[node], starts[node + 1]):
            other, w = state[columns[at]], pick(weights, at)
            # Every edge is written, and then overwritten unless it leads to an earlier node.
            later[written], earlier[written] = reached, other
            if len(weights) > 1:
                edge_weights[written] = w
            written += uint64(other < PEELED)
            degree += w * (other != PEELED)
            grade = GRADES - 1 - (pick(bits, at) >> 50)
            if other > WAITING + grade:
                state[columns[at]] = WAITING + grade
                queued[used], finder[used], tie[used] = columns[at], reached, w
                following[tail[grade]] = used
                tail[grade], best, used = used, min(best, grade), used + 1
        state[node], order[reached], degrees[reached] = reached, node, degree
        parent[reached], strength[reached] = finder[slot], tie[slot]
        reached += 1
    return reached


@compiled
def eliminate(edges: Arrays, pivots: Array) -> None:
    """Turn degrees into the pivots of a Cholesky factor that ignores all fill-in."""
    later, earlier, weights = edges
    for at in range(len(later) - 1, -1, -1):
        w = pick(weights, uint64(at))
        pivots[earlier[uint64(at)]] -= w * (w / max(pivots[later[uint64(at)]], w))


@compiled
def descend(edges: Arrays, scale: Array, x: Array) -> None:
    """Along each edge in turn, add a share of the earlier node's value to the later node's."""
    later, earlier, weights = edges
    for at in range(len(later)):
        x[later[at]] += pick(weights, at) * pick(scale, later[at]) * x[earlier[at]]


@compiled
def climb(edges: Arrays, scale: Array, x: Array) -> None:
    """The transpose of `descend`: from the last edge to the first, and from later to earlier."""
    later, earlier, weights = edges
    for step in range(len(later)):
        at = uint64(len(later) - 1 - step)
        x[earlier[at]] += pick(weights, at) * pick(scale, later[at]) * x[later[at]]


@compiled
def outflow(edges: Arrays, x: Array, out: Array) -> None:
    """Add L x to `out`, as currents along edges, so that strong edges lose no digits."""
    later, earlier, weights = edges
    for at in range(len(later)):
        current = pick(weights, at) * (x[later[at]] - x[earlier[at]])
        out[later[at]] += current
        out[earlier[at]] -= current


@compiled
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
    descend(edges, inverse, move)
    for i in range(len(x)):
        change[i] = pivots[i] * (search[i] - 2 * move[i]) + degrees[i] * move[i]
    climb(edges, inverse, change)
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
