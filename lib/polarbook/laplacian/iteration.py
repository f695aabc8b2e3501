"""Conjugate gradients, and what else small and large graphs share."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from scipy import sparse
lazy import approx_chol

from polarbook.errors import InputError

# A vector or the columns of a matrix; or else a number for each.
Array = Any
Operator = Callable[[Array], Array]


class DisconnectedError(InputError):
    """The graph is in several pieces, so L x = b has no solution."""

    def __init__(self, message: str = "The graph is disconnected. Pass one component.") -> None:
        super().__init__(message)


def dot(a: Array, b: Array) -> Array:
    """Multiply column by column, without BLAS where it would use threads and so round otherwise."""
    return a.dot(b) if a.ndim == 1 and len(a) < 4096 else np.einsum("i...,i...->...", a, b)


def conjugate_gradients(
    product: Operator, precondition: Operator, x: Array, residual: Array
) -> Iterator[tuple[Array, Array]]:
    """Improve `x` in place, yielding each step's gain in energy and the residual's size."""
    search = precondition(residual)
    size = dot(residual, search)
    # A column that is finished must rest while the others go on, or it would chase rounding.
    floor = 1e-28 * size
    while True:
        change = product(search)
        length = size / (dot(search, change) + 1e-300) * (size > floor)
        x += length * search
        residual -= length * change
        direction = precondition(residual)
        gain, previous, size = length * size, size, dot(residual, direction)
        search *= size / (previous + 1e-300)
        search += direction
        yield gain, size


def approximate_cholesky(adjacency: sparse.csr_array) -> Operator:
    """Return Kyng and Sachdeva's preconditioner: slow to build, but good on any graph."""
    unit = adjacency.data.max()
    adjacency = adjacency / unit
    factor = approx_chol.factorize(
        (sparse.diags_array(adjacency.sum(axis=1)) - adjacency).tocsr(),
        approx_chol.Config(seed=0, backend=approx_chol.Backend.Approximate()),
    )
    return lambda residual: np.apply_along_axis(lambda r: factor.solve(r / unit), 0, residual)
