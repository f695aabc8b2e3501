"""Undo the pull towards the centre that an end of the scale puts on noisy readings.

A reading is the true opinion plus a normal error, clipped to [-1, 1]. So near an end it is on
average too moderate. Here distances are measured inward from one end, in standard errors.
"""

from functools import cache

import numpy as np
from scipy.special import ndtri

REACH = 2
"""Readings further than this from an end are left as they are."""
MEAN_BIAS, VARIANCE_BIAS = 0.012, 0.07
"""Bounds on the bias that each end leaves in an adjusted reading, and in its variance."""


def unclip(readings: np.ndarray, noise: float) -> tuple[np.ndarray, np.ndarray]:
    """Return values whose mean is the true opinion, and estimates of their variances.

    Both hold, up to a small bias, for any true opinion in [-1, 1]. So nothing is assumed about how
    the opinions are distributed.
    """
    shift, excess = _coefficients()
    upper, lower = (1 - readings) / noise, (1 + readings) / noise
    values = readings + noise * (_features(upper) - _features(lower)) @ shift
    return values, noise**2 * (1 + excess * (upper < REACH) + excess * (lower < REACH))


def _features(distance: np.ndarray) -> np.ndarray:
    nearness = np.maximum(1 - distance / REACH, 0)
    return np.stack([distance <= 0, nearness, nearness**2], axis=-1)


@cache
def _coefficients() -> tuple[np.ndarray, float]:
    """Fit the outward shift and the excess variance, by least squares over true distances."""
    truth = np.linspace(0, 6, 61)
    errors = ndtri((np.arange(5_000) + 0.5) / 5_000)
    read = np.maximum(truth[:, None] + errors, 0)
    features = _features(read)
    shift = np.linalg.lstsq(features.mean(axis=1), read.mean(axis=1) - truth)[0]
    near, excess = (read < REACH).mean(axis=1), (read - features @ shift).var(axis=1) - 1
    return shift, near @ excess / (near @ near)
