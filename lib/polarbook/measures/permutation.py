"""What the tests against shuffled values share: their batches, their p-value and their errors."""

from collections.abc import Iterator

import numpy as np

from polarbook.errors import InputError
from polarbook.progress import progress

FEWEST_SHUFFLES, MOST_SHUFFLES = 19, 100_000
_BATCH_NUMBERS = 2**18


def batch_sizes(shuffles: int, numbers: int) -> Iterator[int]:
    """Split the shuffles, of `numbers` values each, into batches that take little memory."""
    if not (
        isinstance(shuffles, int | np.integer) and FEWEST_SHUFFLES <= shuffles <= MOST_SHUFFLES
    ):
        raise InputError(
            f"`shuffles` must be a whole number from {FEWEST_SHUFFLES} to {MOST_SHUFFLES:,}, "
            f"not {shuffles!r}."
        )
    size = max(1, _BATCH_NUMBERS // numbers)
    starts = range(0, shuffles, size)
    for start in progress(starts, "Shuffling") if len(starts) > 1 else starts:
        yield min(size, shuffles - start)


def upper_tail(observed: float, shuffled: np.ndarray) -> float:
    """Return the share of the shuffles, and of the observed order itself, that reach `observed`.

    >>> upper_tail(3, np.array([1, 2, 3]))
    0.5
    """
    # A tie counts against the finding, even if rounding breaks it.
    reached = np.sum(shuffled >= observed - 1e-9 * abs(observed))
    return float((1 + reached) / (1 + len(shuffled)))
