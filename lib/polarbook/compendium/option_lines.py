"""Write a library function's options into a report's parameters cell, where papermill sees them."""

import json
import re
from pkgutil import resolve_name
from typing import get_args, get_origin

from polarbook.options import Option, declared_options

BLOCK = re.compile(r"^(# The options of (polarbook[\w.]+):\n)(?:.+\n)*", re.MULTILINE)


def with_current_options(source: str) -> str:
    """Rewrite the lines below each ``# The options of polarbook.NAME:``, up to a blank line."""
    taken = set(re.findall(r"^(\w+): ", BLOCK.sub("", source), re.MULTILINE))

    def rewritten(block: re.Match[str]) -> str:
        options = [
            each for each in declared_options(resolve_name(block[2])) if each.name not in taken
        ]
        taken.update(option.name for option in options)
        # The formatter would wrap a long line, which papermill could then not read.
        return f"{block[1]}# fmt: off\n{''.join(map(_line, options))}# fmt: on\n"

    return BLOCK.sub(rewritten, source)


def _line(option: Option) -> str:
    kind, default = option.kind, option.default
    if get_origin(kind) in (list, tuple):
        text, default = f"list[{get_args(kind)[0].__name__}]", default and list(default)
        default = [] if default == () else default
    else:
        text = "dict[str, Optional[float]]" if kind is dict else kind.__name__
    text = f"Optional[{text}]" if default is None else text
    literal = json.dumps(default) if isinstance(default, str) else repr(default)
    description = option.help.replace("`", "").replace("=", " ")
    return f"{option.name}: {text} = {literal}  # {description}\n"
