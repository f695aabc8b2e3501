"""The errors that a user can mend, which the command line shows without a traceback."""

from collections.abc import Collection
from itertools import islice


class InputError(ValueError):
    """An input cannot be used. The message names the cause and the way out."""


class DataError(InputError):
    """A data file is missing, altered or could not be downloaded."""


class ChapterError(RuntimeError):
    """A chapter, or the building of its page, failed. The message shows where and why."""


def short_list(items: Collection[object], most: int = 5) -> str:
    """List the first few offenders for a message.

    >>> short_list(["a", "b", "c"], most=2)
    "'a', 'b' and 1 more"
    """
    shown = ", ".join(repr(str(item)) for item in islice(items, most))
    return shown if len(items) <= most else f"{shown} and {len(items) - most:,} more"
