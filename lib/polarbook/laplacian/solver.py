"""Solve L x = b by a sparse factorisation."""

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import splu


class Solver:
    """Solves L x = b on one connected graph, for a vector or the columns of a matrix."""

    def __init__(self, adjacency: sparse.csr_array) -> None:
        degrees = adjacency.sum(axis=1)
        degrees[degrees.argmax()] *= 2
        grounded = (sparse.diags_array(degrees) - adjacency).tocsc()
        self._factor = splu(grounded, "MMD_AT_PLUS_A", 0, options={"SymmetricMode": True})

    def solve(self, b: np.ndarray) -> np.ndarray:
        """Return the centred potentials L+ b."""
        x = self._factor.solve(b - b.mean(axis=0))
        return x - x.mean(axis=0)

    def bounds(self, b: np.ndarray, rtol: float = 1e-8) -> tuple[np.ndarray, np.ndarray]:
        """Return a lower and an upper bound on b' L+ b."""
        energy = np.maximum(((b - b.mean(axis=0)) * self.solve(b)).sum(axis=0), 0)
        return energy, energy
