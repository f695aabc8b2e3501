"""Refuse a number that is out of range, or no number, by the name of its argument."""

from numbers import Integral, Real
from typing import Any

import numpy as np

from polarbook.errors import InputError


def require_count(name: str, value: Any, low: int, high: float = np.inf) -> None:
    """Refuse all but a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        end = "up" if high == np.inf else f"to {high:,}"
        raise InputError(f"`{name}` is {value!r}; give a whole number from {low} {end}.")


def require_positive(name: str, value: Any, below: float = np.inf) -> None:
    """Refuse all but a number strictly between 0 and `below`."""
    if not isinstance(value, Real) or not 0 < float(value) < below:
        wanted = "a positive number" if below == np.inf else f"a number between 0 and {below:g}"
        raise InputError(f"`{name}` is {value!r}; give {wanted}.")


def require_fraction(name: str, value: Any) -> None:
    """Refuse all but a number from 0 to 1."""
    if not isinstance(value, Real) or not 0 <= float(value) <= 1:
        raise InputError(f"`{name}` is {value!r}; give a number from 0 to 1.")
