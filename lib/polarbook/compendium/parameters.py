"""A chapter's parameters: how a notebook declares them, and how a given value is checked."""

import ast
import json
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter
from ruamel.yaml import YAML, YAMLError

from polarbook.errors import InputError

TYPING = "from typing import Literal, Optional, Union"


@dataclass(frozen=True)
class Parameter:
    """One annotated assignment of a parameters cell, with the comment at the end of its line."""

    name: str
    kind: Any
    default: Any
    description: str

    @property
    def kind_text(self) -> str:
        text = self.kind.__name__ if isinstance(self.kind, type) else str(self.kind)
        return text.replace("typing.", "")

    def convert(self, value: Any) -> Any:
        """Return a value as the declared type. Text is read as YAML, but 1 is never true."""
        adapter = TypeAdapter(self.kind, config=ConfigDict(strict=True, allow_inf_nan=False))
        for candidate in _interpretations(value):
            with suppress(TypeError, ValueError):
                return adapter.validate_json(json.dumps(candidate, default=_as_plain))
        raise InputError(
            f"The parameter `{self.name}` takes {self.kind_text}, not {value!r}. "
            f"Its default is {json.dumps(self.default)}."
        )


def declared(cell: str, preamble: str = "") -> dict[str, Parameter]:
    """List the parameters of a cell. The code before it may define aliases such as ``Literal``s."""
    aliases = re.findall(r"^\w+ = (?:Literal|Optional|Union)\[.*?\]$", preamble, re.M | re.S)
    values: dict[str, Any] = {}
    exec("\n".join([TYPING, *aliases, cell]), values)
    lines = cell.encode().splitlines()
    parameters = {}
    for line in ast.parse(cell).body:
        if isinstance(line, ast.AnnAssign):
            name, kind = ast.unparse(line.target), eval(ast.unparse(line.annotation), values)
            comment = lines[(line.end_lineno or 0) - 1][line.end_col_offset :].decode()
            parameters[name] = Parameter(name, kind, values[name], comment.strip(" #"))
    return parameters


def read_parameters(file: Path) -> dict[str, Any]:
    """Read a YAML file of parameters."""
    try:
        values = YAML(typ="safe").load(file) or {}
    except (OSError, ValueError, YAMLError) as error:
        raise InputError(f"Could not read the parameters in {file}: {error}") from error
    if not isinstance(values, dict):
        raise InputError(f"{file} must hold one `name: value` on each line.")
    return values


def nearest(name: object, known: Collection[str]) -> str | None:
    """Return the known name of which `name` may be a misspelling."""
    return next(iter(get_close_matches(str(name).lower(), known, n=1)), None)


def pick(known: Mapping[str, Any], name: str, what: str) -> Any:
    """Look a name up, or raise an error that suggests the nearest."""
    if name in known:
        return known[name]
    suggestion = f" Did you mean `{meant}`?" if (meant := nearest(name, known)) else ""
    raise InputError(
        f"There is no {what} `{name}`.{suggestion} The {what}s are: {', '.join(known) or 'none'}."
    )


def _interpretations(value: Any) -> Iterator[Any]:
    """Yield what a value may stand for, since papermill turns `false` into text and 3 into 3."""
    if isinstance(value, str):
        yield _from_yaml(value)
    yield value
    nested = _from_yaml(value) if isinstance(value, str) else value
    for convert in (_from_yaml, _number_as_text):
        yield _each(convert, nested)


def _from_yaml(value: Any) -> Any:
    if isinstance(value, str):
        with suppress(YAMLError, ValueError):
            read = YAML(typ="safe").load(value)
            if isinstance(read, bool | int | float | list | dict | None) or value[0] in "'\"":
                return read
    return value


def _number_as_text(value: Any) -> Any:
    return str(value) if type(value) in (int, float) else value


def _each(convert: Any, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _each(convert, item) for key, item in value.items()}
    return [_each(convert, item) for item in value] if isinstance(value, list) else convert(value)


def _as_plain(value: Any) -> Any:
    """Take what a person may well write in a cell: a range, a path or a numpy value."""
    if isinstance(value, Path):
        return str(value)
    if isinstance(value, range | set):
        return list(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(type(value))
