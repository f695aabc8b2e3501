"""Give a command a flag for each option of the library functions behind it."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any, get_args, get_origin

import typer

from polarbook.cli.spelling import as_flags, flag, negation
from polarbook.errors import InputError
from polarbook.options import Option, declared_options

Command = Callable[..., None]


def with_options(*functions: Callable[..., Any]) -> Callable[[Command], Command]:
    """Make flags for a command's ``**options``, which receives those that the user gives."""
    options = {option.name: option for each in functions for option in declared_options(each)}

    def decorate(command: Command) -> Command:
        parameters = inspect.signature(command).parameters.values()
        named = [each for each in parameters if each.kind is not each.VAR_KEYWORD]
        own = {each.name for each in named}
        added = {name: option for name, option in options.items() if name not in own}

        @functools.wraps(command)
        def with_flags(**values: Any) -> None:
            typed = {name: values.pop(name) for name in added}
            given = {name: value for name, value in typed.items() if value is not None}
            command(**values, **{name: read_flag(added[name], v) for name, v in given.items()})

        flags = [_flag(option, options) for option in added.values()]
        with_flags.__signature__ = inspect.Signature(named + flags)  # type: ignore[attr-defined]
        with_flags.__annotations__ = {each.name: each.annotation for each in named + flags}
        return with_flags

    return decorate


def read_flag(option: Option, typed: Any) -> Any:
    """Turn the texts of a flag that takes several values into the option's own value."""
    if option.kind is not dict and get_origin(option.kind) is not list:
        return typed
    parts = [part for text in typed if text for part in text.split(",")]
    try:
        if option.kind is dict:
            pairs = [part.rsplit("=", 1) for part in parts]
            return {k.strip(): None if v.strip() == "NA" else float(v) for k, v in pairs}
        return list(map(get_args(option.kind)[0], parts))
    except ValueError:
        form = "pairs like Left=-1,Right=0.5,Other=NA" if option.kind is dict else "numbers"
        raise InputError(f"{flag(option.name)} takes {form}, not {','.join(typed)}.") from None


def _flag(option: Option, others: dict[str, Option]) -> inspect.Parameter:
    kind, spelling, metavar = option.kind, flag(option.name), None
    text = as_flags(option.help, others).replace("`", "")
    if kind is bool and option.default is not False:
        spelling += f"/{negation(option.name)}"
    elif kind is dict or get_origin(kind) is list:
        kind, metavar = list[str], "LABEL=VALUE,..." if kind is dict else "A,B,..."
    elif isinstance(option.default, str | int | float) and kind is not bool:
        shown = option.default if kind is str else f"{option.default:.4g}"
        text += f"  [default: {shown}]"
    annotation = Annotated[kind | None, typer.Option(spelling, help=text, metavar=metavar)]  # type: ignore[valid-type]
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(option.name, keyword, default=None, annotation=annotation)
