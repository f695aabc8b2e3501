"""Solving L x = b on a connected graph. Knows nothing of opinions."""

from polarbook.laplacian.dense import DENSE_LIMIT, pseudoinverse, trace
from polarbook.laplacian.solver import Solver

__all__ = ["DENSE_LIMIT", "Solver", "pseudoinverse", "trace"]
