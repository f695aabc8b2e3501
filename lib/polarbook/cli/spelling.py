"""The library names an option as Python does. Here each is respelled as a command takes it."""

import ast
import json
import re
import shlex
from collections.abc import Callable, Collection
from typing import Any

MENTION = re.compile(r"`(\w+)(?:=([^`]+))?`")
FLAGS = {"labels": "--map"}
NEGATIONS = {"day_first": "--month-first", "weight": "--unweighted"}
command_options: set[str] = set()
"""The options of the command that is running."""


def flag(name: str) -> str:
    """Spell an option's name as a flag."""
    return FLAGS.get(name, f"--{name.replace('_', '-')}")


def negation(name: str) -> str:
    """Spell the flag that turns an option off."""
    return NEGATIONS.get(name, f"--no-{name.replace('_', '-')}")


def as_flags(text: str, names: Collection[str] = command_options) -> str:
    """Respell the options in a message as flags.

    >>> as_flags("Pass `scale=(1, 7)`, `header=False` or `node`.", ["scale", "header", "node"])
    'Pass --scale 1 7, --no-header or --node.'
    """
    return _respell(text, names, flag, _flag_with)


def as_parameters(text: str, names: Collection[str]) -> str:
    """Respell the options in a message as the parameters of ``polarbook run``.

    >>> print(as_parameters("Pass `scale=(1, 7)` or `node`.", ["scale", "node"]))
    Pass -p scale '[1, 7]' or `node`.
    """
    return _respell(text, names, "`{}`".format, _parameter_with)


def _respell(
    text: str, names: Collection[str], bare: Callable[[str], str], valued: Callable[[str, Any], str]
) -> str:
    def respelled(mention: re.Match[str]) -> str:
        name, literal = mention.groups()
        if name not in names:
            return mention[0]
        try:
            return valued(name, ast.literal_eval(literal)) if literal else bare(name)
        except SyntaxError, ValueError:
            return f"{bare(name)} {literal}"

    return MENTION.sub(respelled, text)


def _flag_with(name: str, value: Any) -> str:
    match value:
        case True:
            return flag(name)
        case False | None:
            return negation(name)
        case tuple():
            words = list(map(str, value))
        case list():
            words = [",".join(map(str, value))]
        case dict():
            words = [",".join(f"{k}={'NA' if v is None else v}" for k, v in value.items())]
        case _:
            words = [str(value)]
    return shlex.join([flag(name), *words])


def _parameter_with(name: str, value: Any) -> str:
    if (name, value) == ("weight", None):
        return "-p unweighted true"
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str)
    return shlex.join(["-p", name, text])
