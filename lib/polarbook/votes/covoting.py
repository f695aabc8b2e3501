"""Hohmann, Devriendt and Coscia's co-voting network: who votes together like fellow partisans."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.network import Network
from polarbook.votes.roll_calls import RollCalls

# Thresholds are sought on a grid of ten-thousandths, from 0.4 up.
STEPS, FIRST_STEP, STRIDE = 10_000, 4_000, 25


def covote_shares(roll_calls: RollCalls) -> pd.DataFrame:
    """Count the votes that each pair cast alike, as a share of the largest such count.

    The result is NaN on the diagonal and for a pair that never voted alike.
    """
    counts = roll_calls.alike()
    np.fill_diagonal(counts, 0)
    shares = np.where(counts > 0, counts, np.nan) / max(counts.max(initial=0), 1)
    return pd.DataFrame(shares, roll_calls.members.index, roll_calls.members.index, copy=False)


def party_densities(shares: pd.DataFrame, parties: pd.Series, points: ArrayLike) -> pd.DataFrame:
    """Return the densities of the shares of ``same`` and of ``cross``-party pairs at some points.

    Each equals scipy's default Gaussian kernel estimate, summed over distinct values.
    """
    same, cross = _kernels(shares, parties)
    at = np.asarray(points, dtype=float)
    return pd.DataFrame({"same": same.density(at), "cross": cross.density(at)}, index=at)


def party_threshold(shares: pd.DataFrame, parties: pd.Series) -> float:
    """Return the first share above 0.4 at which the two :func:`party_densities` cross.

    Raises
    ------
    InputError
        If they do not cross, or one kind of pair is missing.
    """
    same, cross = _kernels(shares, parties)

    def first_crossing(steps: np.ndarray) -> int:
        ahead = same.log_density(steps / STEPS) > cross.log_density(steps / STEPS)
        return int(steps[np.argmax(ahead != ahead[0])])

    rough = first_crossing(np.arange(FIRST_STEP, STEPS + 1, STRIDE))
    if rough == FIRST_STEP:
        raise InputError(
            "The densities of same-party and cross-party pairs do not cross above 0.4, so the "
            "paper's rule gives no threshold. Set one with the parameter `threshold`."
        )
    return first_crossing(np.arange(rough - STRIDE, rough + 1)) / STEPS


def covoting_network(shares: pd.DataFrame, threshold: float, weighted: bool = False) -> Network:
    """Join the pairs strictly above the threshold, and drop the members left alone."""
    values = shares.to_numpy()
    weights = values if weighted else None
    return Network.from_pairs(values > threshold, weights, shares.index).without_isolates()


def cross_party_degrees(network: Network, parties: pd.Series) -> pd.Series:
    """Count each member's edges to members of other parties."""
    codes = pd.factorize(parties[network.nodes])[0]
    i, j, _ = network.edges()
    ends = np.stack([i, j])[:, codes[i] != codes[j]]
    return pd.Series(np.bincount(ends.ravel(), minlength=len(network)), network.nodes)


def delta_or_obstacle(network: Network, scores: pd.Series) -> dict[str, Any]:
    """Return ``delta``, or NaN and the ``obstacle``, so that a series can show its gaps."""
    if network.edge_count == 0:
        return {"delta": np.nan, "obstacle": "no edges"}
    if network.components().any():
        return {"delta": np.nan, "obstacle": "disconnected"}
    if scores[network.nodes].isna().any():
        return {"delta": np.nan, "obstacle": "missing score"}
    return {"delta": polarization(network, scores), "obstacle": ""}


class _Kernel:
    """A Gaussian kernel estimate with Scott's bandwidth."""

    def __init__(self, values: np.ndarray) -> None:
        self.centres, counts = np.unique(values, return_counts=True)
        if len(self.centres) < 2:
            raise InputError(
                "There are too few same-party or cross-party pairs to estimate a threshold. "
                "Set one with the parameter `threshold`."
            )
        self.width = values.std(ddof=1) * len(values) ** -0.2
        self.weights = counts / (len(values) * self.width * np.sqrt(2 * np.pi))

    def log_density(self, points: np.ndarray) -> np.ndarray:
        exponents = -0.5 * (np.subtract.outer(points, self.centres) / self.width) ** 2
        # Measured from the nearest centre, two densities stay comparable in an empty gap.
        nearest = exponents.max(axis=1, keepdims=True)
        return np.log(np.exp(np.maximum(exponents - nearest, -60)) @ self.weights) + nearest[:, 0]

    def density(self, points: np.ndarray) -> np.ndarray:
        return np.exp(self.log_density(points))


def _kernels(shares: pd.DataFrame, parties: pd.Series) -> tuple[_Kernel, _Kernel]:
    codes = pd.factorize(parties[shares.index])[0]
    values = shares.to_numpy()
    counted, same = np.triu(values > 0, 1), codes[:, None] == codes
    return _Kernel(values[counted & same]), _Kernel(values[counted & ~same])
