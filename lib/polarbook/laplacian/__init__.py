"""Solving L x = b on a connected graph. Knows nothing of opinions."""

from polarbook.laplacian.dense import DENSE_LIMIT, pseudoinverse
from polarbook.laplacian.iteration import DisconnectedError
from polarbook.laplacian.solver import Solver, is_clean

__all__ = ["DENSE_LIMIT", "DisconnectedError", "Solver", "is_clean", "pseudoinverse"]
