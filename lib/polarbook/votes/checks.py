"""Name the argument that is of the wrong kind, before it fails somewhere deep inside."""

from collections.abc import Mapping
from typing import Any

from polarbook.errors import InputError
from polarbook.network import Network, as_network

HINTS = {
    "RollCalls": "`read_votes` returns them first, and `by_year` a dict of them.",
    "Communities": "Pass `analyse(window).polarized` or `.ideological`.",
    "DataFrame": "`agreement` returns one.",
}


def expect(kind: type, **arguments: object) -> None:
    """Raise a TypeError for an argument that is not of this kind."""
    for name, value in arguments.items():
        if not isinstance(value, kind):
            hint = HINTS.get(kind.__name__, "")
            raise TypeError(f"`{name}` must be {kind.__name__}, not {type(value).__name__}. {hint}")


def expect_windows(kind: type, windows: object) -> None:
    """Raise a TypeError unless `windows` maps each window's label to a value of this kind."""
    if not isinstance(windows, Mapping):
        raise TypeError(
            f"`windows` must be a dict of {kind.__name__} by window, not {type(windows).__name__}."
        )
    expect(kind, **{f"windows[{label!r}]": value for label, value in windows.items()})


def expect_share(**arguments: Any) -> None:
    """Raise an InputError for an argument that is not a number from 0 to 1."""
    for name, value in arguments.items():
        if isinstance(value, str) or value is None or not 0 <= value <= 1:
            raise InputError(f"`{name}` is {value!r}; it must be a share from 0 to 1.")


def any_network(graph: Any, weight: str | None = "weight") -> Network:
    """Convert a graph as `as_network` does, but accept the empty one that a threshold leaves."""
    return graph if isinstance(graph, Network) and not len(graph) else as_network(graph, weight)
