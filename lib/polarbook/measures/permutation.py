"""What the tests against shuffled values share: their batches and their p-values."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from polarbook.arguments import as_numbers, require_count
from polarbook.progress import progress

FEWEST_SHUFFLES, MOST_SHUFFLES = 19, 100_000
_BATCH_NUMBERS = 2**18


def batch_sizes(shuffles: int, numbers: int) -> Iterator[int]:
    """Split the shuffles, of `numbers` values each, into batches that take little memory."""
    require_count("shuffles", shuffles, FEWEST_SHUFFLES, MOST_SHUFFLES)
    size = max(1, _BATCH_NUMBERS // numbers)
    starts = range(0, shuffles, size)
    for start in progress(starts, "Shuffling") if len(starts) > 1 else starts:
        yield min(size, shuffles - start)


def upper_tail(observed: float, shuffled: np.ndarray, rtol: float = 1e-9) -> float:
    """Return the share of the shuffles, and of the observed order itself, that reach `observed`.

    >>> upper_tail(3, np.array([1, 2, 3]))
    0.5
    """
    # A tie counts against the finding, even if rounding breaks it.
    reached = np.sum(shuffled >= observed - rtol * abs(observed))
    return float((1 + reached) / (1 + len(shuffled)))


def holm(p_values: ArrayLike) -> np.ndarray:
    """Adjust p-values for their number, by Holm's method.

    Parameters
    ----------
    p_values : array
        A NaN is no test, and stays NaN.

    Returns
    -------
    numpy.ndarray
        In the same order.

    Examples
    --------
    >>> holm([0.04, 0.01, np.nan, 0.03]).round(2).tolist()
    [0.06, 0.03, nan, 0.06]
    """
    raw = as_numbers("p_values", p_values)
    order, adjusted = np.argsort(raw), np.empty(len(raw))
    remaining = np.count_nonzero(~np.isnan(raw)) - np.arange(len(raw))
    adjusted[order] = np.maximum.accumulate(remaining * raw[order])
    return np.minimum(adjusted, 1)
