"""Keep text as text inside Markdown."""

import re


def plain(text: object) -> str:
    r"""Escape a name from a file, on one line.

    >>> print(plain("<b>*x*"))
    \<b\>\*x\*
    """
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(text).split()))


def fenced(text: str, language: str) -> str:
    """Make a block of code, whatever backticks it holds."""
    fence = "```" + max(re.findall("`+", text), key=len, default="")
    return f"{fence}{language}\n{text}\n{fence}"
