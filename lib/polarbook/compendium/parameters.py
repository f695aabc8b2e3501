"""A chapter's parameters: read from its notebook, and checked before anything runs."""

import ast
import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import takewhile
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError
from ruamel.yaml import YAML, YAMLError

from polarbook.errors import InputError


@dataclass(frozen=True)
class Parameter:
    """One annotated assignment of a parameters cell, with the comment above it."""

    name: str
    kind: Any
    default: Any
    declaration: ast.AnnAssign
    description: str

    @property
    def kind_text(self) -> str:
        return ast.unparse(self.declaration.annotation)

    def check(self, value: Any) -> Any:
        """Return the value as the declared type. Nothing is coerced: 1 is not true."""
        adapter = TypeAdapter(self.kind, config=ConfigDict(strict=True, allow_inf_nan=False))
        try:
            return adapter.validate_json(json.dumps(value, default=str))
        except ValidationError:
            raise InputError(
                f"The parameter `{self.name}` takes {self.kind_text}, not {value!r}. "
                f"Its default is {json.dumps(self.default)}."
            ) from None

    def read(self, typed: str) -> Any:
        """Read a value typed as YAML, or as it stands where text is wanted."""
        value: Any = typed
        with suppress(YAMLError, ValueError):
            value = YAML(typ="safe").load(typed)
        if isinstance(value, str) and not typed.startswith(("'", '"')):
            value = typed
        for candidate in (value, typed):
            with suppress(InputError):
                return self.check(candidate)
        return self.check(value)


def declared(cell: str) -> dict[str, Parameter]:
    """List the parameters that the source of a parameters cell declares."""
    values: dict[str, Any] = {}
    exec(cell, values)
    lines = cell.splitlines()
    parameters = {}
    for line in ast.parse(cell).body:
        if isinstance(line, ast.AnnAssign):
            name = ast.unparse(line.target)
            above = takewhile(lambda text: text.startswith("#"), lines[: line.lineno - 1][::-1])
            comment = " ".join(text.lstrip("# ") for text in reversed(list(above)))
            kind = eval(ast.unparse(line.annotation), values)
            parameters[name] = Parameter(name, kind, values[name], line, comment)
    return parameters


def chosen(
    parameters: Mapping[str, Parameter], typed: Iterable[tuple[str, str]], file: Path | None = None
) -> dict[str, Any]:
    """Check the values in a YAML file, then those typed on the command line, which win."""
    values = {name: pick(parameters, name, "parameter").check(v) for name, v in _read(file).items()}
    return values | {name: pick(parameters, name, "parameter").read(text) for name, text in typed}


def pick(known: Mapping[str, Any], name: str, what: str) -> Any:
    """Look a name up, or raise an error that suggests the nearest."""
    if name in known:
        return known[name]
    nearest = get_close_matches(str(name).lower(), known, n=1)
    suggestion = f" Did you mean `{nearest[0]}`?" if nearest else ""
    raise InputError(
        f"There is no {what} `{name}`.{suggestion} The {what}s are: {', '.join(known) or 'none'}."
    )


def _read(file: Path | None) -> dict[str, Any]:
    try:
        values = (YAML(typ="safe").load(file) if file else None) or {}
    except (OSError, ValueError, YAMLError) as error:
        raise InputError(f"Could not read the parameters in {file}: {error}") from error
    if not isinstance(values, dict):
        raise InputError(f"{file} must hold one `name: value` on each line.")
    return values
