"""The other ways to get delta in Python, each given every advantage.

An iterative peer is told the answer beforehand, and so runs only the steps that it needs to come
within the tolerance (on the first vector, if there are many). No peer validates its input or
bounds its error.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count

import approx_chol
import numpy as np
from scipy import sparse
from scipy.sparse.linalg import cg, splu

TOLERANCE = 1e-8
ITERATIVE = {
    "scipy CG": lambda laplacian: sparse.diags_array(1 / laplacian.diagonal()),
    "approx-chol": approx_chol.factorize,
}
PEERS = [*ITERATIVE, "splu", "pinv"]


def laplacian_of(adjacency: sparse.csr_array) -> sparse.csr_array:
    return sparse.diags_array(adjacency.sum(axis=1), format="csr") - adjacency


def prepare(peer: str, adjacency: sparse.csr_array, steps: int) -> Callable:
    """Do a peer's set-up, and return its function from centred opinions to potentials."""
    laplacian = laplacian_of(adjacency)
    if peer == "pinv":
        return partial(np.matmul, np.linalg.pinv(laplacian.toarray(), rtol=1e-10))
    if peer == "splu":
        factor = splu(
            laplacian[1:, 1:].tocsc(), "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True}
        )
        return lambda b: np.append(0, factor.solve(b[1:]))
    preconditioner = ITERATIVE[peer](laplacian)
    return lambda b, **more: cg(laplacian, b, rtol=0, maxiter=steps, M=preconditioner, **more)[0]


def deltas(
    peer: str,
    adjacency: sparse.csr_array,
    opinions: np.ndarray,
    steps: int,
    columns: slice = slice(None),
) -> np.ndarray:
    """Return delta for each column of opinions, with one set-up for them all."""
    solve = prepare(peer, adjacency, steps)
    centred = (column - column.mean() for column in opinions.T[columns])
    return np.sqrt([b @ solve(b) for b in centred])


def steps_needed(peer: str, adjacency: sparse.csr_array, opinions: np.ndarray, delta: float) -> int:
    """Run a peer once, and return the fewest steps that bring it within the tolerance."""
    b, steps = opinions - opinions.mean(), count()

    def stop_when_close(x: np.ndarray) -> None:
        next(steps)
        if abs(np.sqrt(abs(b @ x)) / delta - 1) <= TOLERANCE:
            raise StopIteration

    solve = prepare(peer, adjacency, 10**9)
    if peer in ITERATIVE:
        with suppress(StopIteration):
            solve(b, callback=stop_when_close)
    return next(steps)
