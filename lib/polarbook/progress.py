"""Show the progress of long work on a terminal, and nowhere else."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from tqdm import tqdm

QUIET_SECONDS = 1


class Bar(tqdm):
    """A bar that only threads share. tqdm's own lock would start a process to look after it."""


Bar.set_lock(threading.RLock())


def progress[Step](
    steps: Iterable[Step], description: str, total: int | None = None
) -> Iterable[Step]:
    """Yield the steps, with a bar on standard error once they have taken a second."""
    return Bar(steps, description, total, leave=False, disable=None, delay=QUIET_SECONDS)


def announcing(description: str, slow: bool) -> Bar:
    """Name a slow call before it starts, since it holds the interpreter and would stop a clock."""
    return Bar(desc=description, bar_format="{desc}", leave=False, disable=None if slow else True)


@contextmanager
def waiting(description: str) -> Iterator[None]:
    """Show the time that one long step has taken so far."""
    done = threading.Event()

    def tick() -> None:
        layout = "{desc}: {elapsed}"
        options = {"leave": False, "disable": None, "delay": QUIET_SECONDS}
        with Bar(desc=description, bar_format=layout, **options) as clock:
            while not done.wait(0.25):
                clock.update()

    ticker = threading.Thread(target=tick, daemon=True)
    ticker.start()
    try:
        yield
    finally:
        done.set()
        ticker.join()
