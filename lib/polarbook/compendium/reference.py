"""The library's public names, for the API page."""

from collections.abc import Iterator
from importlib import import_module
from inspect import isclass, ismodule, isroutine, unwrap
from typing import Any

# Each name is documented once, under the first of these that offers it.
PACKAGES = (
    "polarbook",
    "polarbook.measures",
    "polarbook.votes",
    "polarbook.datasets",
    "polarbook.plots",
    "polarbook.synthetic",
    "polarbook.sweeps",
)


def public_names() -> dict[str, dict[str, Any]]:
    """Give each package's public functions, and then its classes, by their full names."""
    seen = set()
    names: dict[str, dict[str, Any]] = {package: {} for package in PACKAGES}
    for package in PACKAGES:
        for name, member in sorted(_offered_by(package), key=lambda pair: isclass(pair[1])):
            if member not in seen:
                names[package][name] = member
                seen.add(member)
    return names


def _offered_by(path: str) -> Iterator[tuple[str, Any]]:
    module = import_module(path)
    own = [n for n, x in vars(module).items() if getattr(x, "__module__", "") == path]
    for name in getattr(module, "__all__", [n for n in own if not n.startswith("_")]):
        member = getattr(module, name)
        if isclass(member) or (callable(member) and isroutine(unwrap(member))):
            yield f"{path}.{name}", member
        elif ismodule(member) and path == "polarbook.datasets":
            yield from _offered_by(member.__name__)
        # What an analysis returns is documented with it, though nobody imports it.
        result = getattr(member, "__annotations__", {}).get("return")
        if isclass(result) and result.__module__.startswith("polarbook.analyses"):
            yield f"{result.__module__}.{result.__name__}", result
