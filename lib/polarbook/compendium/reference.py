"""The library's public names, for the API page."""

from collections.abc import Iterator
from importlib import import_module
from inspect import getdoc, isclass, ismodule, isroutine, unwrap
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


def public_names() -> dict[str, Any]:
    """Map the full name of each public function and class to the thing itself."""
    names: dict[Any, str] = {}
    for package in PACKAGES:
        for name, member in _offered_by(package):
            names.setdefault(member, name)
    return {name: member for member, name in names.items()}


def by_topic(package: str) -> dict[str, list[str]]:
    """Group one of `PACKAGES`' names by module, under the first line of that module's docstring."""
    topics: dict[str, list[str]] = {}
    offered = dict(_offered_by(package))
    for name, member in public_names().items():
        if name in offered:
            topic = (getdoc(import_module(member.__module__)) or "").partition("\n")[0]
            topics.setdefault(topic.rstrip("."), []).append(name)
    return topics


def _offered_by(path: str) -> Iterator[tuple[str, Any]]:
    module = import_module(path)
    own = [n for n, x in vars(module).items() if getattr(x, "__module__", "") == path]
    for name in getattr(module, "__all__", [n for n in own if not n.startswith("_")]):
        member = getattr(module, name)
        if isclass(member) or (callable(member) and isroutine(unwrap(member))):
            yield f"{path}.{name}", member
        elif ismodule(member) and path == "polarbook.datasets":
            yield from _offered_by(member.__name__)
