"""Progress on standard error, which leaves standard output to results."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

Step = TypeVar("Step")


def tracked(steps: Iterable[Step], total: int, describe: Callable[[Step], str]) -> Iterator[Step]:
    """Yield each step and print a line about it, above a progress bar on a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        for step in bar.track(steps, total):
            console.print(describe(step))
            yield step
