"""How well a measure tells two sets of simulated runs apart."""

import numpy as np


def separation(a: np.ndarray, b: np.ndarray) -> float:
    r"""Return the gap between two means, in units of the noise between two single runs.

    .. math:: \lVert \bar a - \bar b \rVert \big/ \sqrt{s_a^2 + s_b^2}

    For numbers, multiplying by the root of the number of runs gives the z-score of the means.

    Parameters
    ----------
    a, b : array
        The first axis counts runs. A run may be a number or an array, whose variances are summed.

    Returns
    -------
    float

    Examples
    --------
    >>> separation(np.array([0, 2]), np.array([6, 8]))
    3.0
    """
    gap = np.mean(a, axis=0) - np.mean(b, axis=0)
    noise = np.var(a, axis=0, ddof=1) + np.var(b, axis=0, ddof=1)
    return float(np.sqrt(np.sum(gap**2) / np.sum(noise)))
