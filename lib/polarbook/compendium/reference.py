"""The library's public names, for the API page."""

from importlib import import_module
from inspect import isclass, isroutine


def public_names(package: str) -> dict[str, list[str]]:
    """List the functions and classes that a package re-exports, by the module that holds them."""
    module = import_module(package)
    names: dict[str, list[str]] = {}
    for name in module.__all__:
        member = getattr(module, name)
        if isclass(member) or isroutine(member):
            names.setdefault(member.__module__, []).append(name)
    return dict(sorted(names.items()))
