"""A function's keyword-only parameters are its options, for commands and reports as well."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from os import PathLike
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin

# A name or several, perhaps a type, and the first paragraph indented below them.
NUMPYDOC_ENTRY = re.compile(r"^(\w+(?:, \w+)*)(?: :.*)?\n((?: +\S.*\n?)+)", re.MULTILINE)


@dataclass(frozen=True)
class Option:
    """One option, with the plainest type in which a person can type it."""

    name: str
    kind: Any
    default: Any
    help: str


def declared_options(function: Callable[..., Any]) -> list[Option]:
    """List a function's options, with the help that its docstring gives for each."""
    section = (inspect.getdoc(function) or "").partition("Parameters\n----------\n")[2]
    helps = {
        name: " ".join(text.split())
        for names, text in reversed(NUMPYDOC_ENTRY.findall(section))
        for name in names.split(", ")
    }
    return [
        Option(name, _typed_as(parameter.annotation), parameter.default, helps.get(name, ""))
        for name, parameter in inspect.signature(function, eval_str=True).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    ]


def _typed_as(annotation: Any) -> Any:
    kinds = list(_alternatives(annotation))
    containers = [kind for kind in kinds if inspect.isclass(get_origin(kind))]
    if any(issubclass(get_origin(kind) or kind, PathLike) for kind in kinds if _is_class(kind)):
        return str
    for kind in containers:
        if issubclass(get_origin(kind), Mapping):
            return dict
        if get_origin(kind) is tuple and ... not in get_args(kind):
            return kind
        if issubclass(get_origin(kind), Iterable):
            return list[_typed_as(get_args(kind)[0])]  # type: ignore[misc]
    return next((plain for plain in (str, float, int, bool) if plain in kinds), str)


def _is_class(kind: Any) -> bool:
    return inspect.isclass(get_origin(kind) or kind)


def _alternatives(annotation: Any) -> Iterator[Any]:
    if get_origin(annotation) in (Union, UnionType):
        for member in get_args(annotation):
            yield from _alternatives(member)
    elif get_origin(annotation) is Literal:
        yield from map(type, get_args(annotation))
    else:
        yield annotation
