"""Solve L x = b, stopping only when a lower and an upper bound on the energy meet."""

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from itertools import islice
from threading import Thread

import numpy as np
from scipy import sparse

from polarbook.errors import InputError
from polarbook.laplacian import small
from polarbook.laplacian.iteration import (
    Array,
    Operator,
    approximate_cholesky,
    conjugate_gradients,
    dot,
)
lazy from polarbook.laplacian import large

SMALL = 3_000
"""The most nodes for which numba is not worth loading."""


class Solver:
    r"""Solves :math:`L x = b` on one connected graph, for a vector or the columns of a matrix.

    Each `b` is centred first. For any potentials :math:`x`, with residual :math:`r = b - L x`,

    .. math:: x^\top (b + r) \le b^\top L^+ b \le x^\top (b + r) + E(r),

    where :math:`E(r)` is the energy of carrying :math:`r` along a spanning tree (Thomson's
    principle). Conjugate gradients run until that gap is small: first with a cheap preconditioner
    and then, if that is slow, with a strong one.

    Parameters
    ----------
    adjacency : scipy.sparse.csr_array
        As held by a :class:`polarbook.network.Network`.

    Raises
    ------
    InputError
        If the graph is disconnected, or later if the bounds cannot be made to meet.

    Examples
    --------
    >>> Solver(sparse.csr_array([[0.0, 2.0], [2.0, 0.0]])).solve([1, -1])
    array([ 0.25, -0.25])
    """

    def __init__(self, adjacency: sparse.csr_array) -> None:
        self._size = adjacency.shape[0]
        if self._size <= SMALL:
            self._graph: Array = small.SmallGraph(adjacency)
        else:
            self._graph = large.LargeGraph(adjacency)

    def energy(self, b: Array, rtol: float = 1e-8) -> Array:
        """Return b' L+ b, to a relative error below `rtol`."""
        return self._each(b, lambda part: self._converge(part, rtol)[1])[()]

    def bounds(self, b: Array, rtol: float = 1e-8) -> tuple[Array, Array]:
        """Return a lower and an upper bound on b' L+ b, with a relative gap below `rtol`."""
        lower, upper = self._each(b, lambda part: np.array(self._converge(part, rtol)[1:]))
        # The inequalities are exact, and a tenth of the gap is set aside for rounding.
        return lower * (1 - rtol / 20), upper * (1 + rtol / 20)

    def solve(self, b: Array, rtol: float = 1e-8) -> Array:
        """Return the centred potentials L+ b, to a relative error below `rtol` in energy norm."""
        x = self._each(b, lambda part: self._graph.unfold(part, self._converge(part, rtol**2)[0]))
        return x - x.mean(axis=0)

    def _each(self, b: Array, task: Callable[[Array], Array]) -> Array:
        """Run a task on the centred columns of `b`, and join the results along the last axis."""

        def run(part: Array) -> Array:
            # The second pass removes the rounding of the first, which matters if entries are close.
            part = part - part.sum(axis=0) / self._size
            part -= part.sum(axis=0) / self._size
            with np.errstate(all="ignore"):
                return task(part)

        b = np.asarray(b, dtype=float)
        if b.ndim == 1:
            return run(b)
        if self._size <= SMALL:
            return np.concatenate([run(b[:, c : c + 32]) for c in range(0, b.shape[1], 32)], -1)
        with ThreadPoolExecutor(min(8, os.cpu_count() or 1)) as threads:
            return np.stack(list(threads.map(run, b.T)), -1)

    def _converge(self, b: Array, rtol: float) -> tuple[Array, Array, Array]:
        """Return potentials on the graph's core, and the two bounds that vouch for them."""
        graph, goal = self._graph, 0.89 * rtol
        b, settled = graph.fold(b)
        x = np.zeros(b.shape)
        if settled == np.inf:
            raise _unreachable(rtol)
        if graph.size == 1 or not b.any():
            return x, settled + dot(b, x), settled + dot(b, x)
        residual, lower = b.copy(), settled
        for method, patience in (graph.iterate, graph.patience), *[(self._iterate, 200)] * 4:
            # The gap costs a step to measure, so its ratio to the residual's size predicts it.
            stretch, last_gap = 30.0, np.inf
            for step, (gain, size) in enumerate(islice(method(x, residual), patience), 1):
                lower = lower + gain
                # A method is slow if it is not on course to finish within its patience.
                course = 100 * (goal / 100) ** (step / patience)
                slow = step % 10 == 0 and np.any(stretch * size > course * lower)
                if not slow and np.count_nonzero(stretch * size > goal * lower):
                    continue
                residual = b - graph.product(x)
                terms = x * (b + residual)
                lower, gap = settled + terms.sum(axis=0), graph.routed(residual)
                # A sum of terms that mostly cancel has too few digits left to be trusted.
                unmet = ~((gap <= goal * lower) & (abs(terms).max(axis=0) - 1e4 * lower <= 0))
                if not unmet.any():
                    return x, lower, lower + gap
                if slow or (unmet & ~(gap < last_gap)).any():
                    break
                stretch, last_gap = unmet * 1.5 * gap / abs(size + 1e-300), gap
            if not np.all(lower >= settled):
                x[:], residual, lower = 0, b.copy(), settled
        raise _unreachable(rtol)

    def _iterate(self, x: Array, residual: Array) -> Iterator[tuple[Array, Array]]:
        return conjugate_gradients(self._graph.product, self._strong_preconditioner, x, residual)

    @cached_property
    def _strong_preconditioner(self) -> Operator:
        return approximate_cholesky(self._graph.adjacency())


def load_in_background() -> None:
    """Start loading the compiled solver, which takes most of a second, by solving on a ring."""
    n = SMALL + 1
    ring = sparse.diags_array([1.0] * 4, offsets=[1, -1, n - 1, 1 - n], shape=(n, n), format="csr")
    Thread(target=lambda: Solver(ring).energy(np.arange(n))).start()


def _unreachable(rtol: float) -> InputError:
    return InputError(
        f"The solver could not reach a relative error of {rtol:g}, because the weights or values "
        "span too many orders of magnitude. Rescale them, or round off the most extreme."
    )


def is_clean(adjacency: sparse.csr_array) -> bool:
    """Whether a float64 matrix is symmetric and positive, with no diagonal or repeated entry."""
    if not (adjacency.nnz and adjacency.data.min() > 0 and adjacency.data.max() < np.inf):
        return False
    if adjacency.shape[0] <= SMALL:
        return small.is_simple(adjacency)
    return large.is_simple(adjacency)
