"""Refuse a wrong argument by its name, before it fails somewhere deep inside."""

from collections.abc import Mapping
from contextlib import suppress
from numbers import Integral, Real
from typing import Any

import numpy as np

from polarbook.errors import InputError

HINTS = {
    "RollCalls": "`read_votes` returns them first, and `by_year` a dict of them.",
    "Communities": "Pass `analyse(window).polarized` or `.ideological`.",
    "VotingCommunities": "`voting_communities` returns them.",
    "Estimate": "`standardized_interval` returns one.",
}


def require_kind(kind: Any, **arguments: object) -> None:
    """Raise a TypeError for an argument that is not of this kind."""
    for name, value in arguments.items():
        if not isinstance(value, kind):
            hint = HINTS.get(kind.__name__, "")
            raise TypeError(f"`{name}` must be {kind.__name__}, not {type(value).__name__}. {hint}")


def require_windows(kind: type, windows: object) -> None:
    """Raise a TypeError unless `windows` maps each window's label to a value of this kind."""
    if not isinstance(windows, Mapping):
        raise TypeError(
            f"`windows` must be a dict of {kind.__name__} by window, not {type(windows).__name__}."
        )
    require_kind(kind, **{f"windows[{label!r}]": value for label, value in windows.items()})


def require_count(name: str, value: Any, low: int, high: float = np.inf) -> None:
    """Refuse all but a whole number from `low` to `high`."""
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise InputError(f"`{name}` is {value!r}; give a whole number {_span(low, high)}.")


def require_number(name: str, value: Any, low: float, high: float = np.inf) -> None:
    """Refuse all but a number from `low` to `high`."""
    if not isinstance(value, Real) or not low <= float(value) <= high:
        raise InputError(f"`{name}` is {value!r}; give a number {_span(low, high)}.")


def as_numbers(name: str, values: Any) -> np.ndarray:
    """Return a list of numbers as an array of floats, and refuse anything else."""
    with suppress(TypeError, ValueError):
        if (numbers := np.asarray(values, dtype=float)).ndim:
            return numbers
    raise TypeError(f"`{name}` must be a list or an array of numbers.")


def require_positive(name: str, value: Any, below: float = np.inf) -> None:
    """Refuse all but a number strictly between 0 and `below`."""
    if not isinstance(value, Real) or not 0 < float(value) < below:
        wanted = "a positive number" if below == np.inf else f"a number between 0 and {below:g}"
        raise InputError(f"`{name}` is {value!r}; give {wanted}.")


def _span(low: float, high: float) -> str:
    return f"from {low} up" if high == np.inf else f"from {low} to {high:,}"
