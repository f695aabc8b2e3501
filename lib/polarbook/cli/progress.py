"""Progress on standard error, which leaves standard output to results."""

import sys
from collections.abc import Callable, Iterable, Iterator

from polarbook.progress import Bar, progress


def tracked[Step](
    steps: Iterable[Step], total: int, describe: Callable[[Step], str]
) -> Iterator[Step]:
    """Yield each step and print a line about it, above a progress bar on a terminal."""
    for step in progress(steps, "", total):
        Bar.write(describe(step), sys.stderr)
        yield step
