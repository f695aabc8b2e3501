"""Show the progress of long work on a terminal, and nowhere else."""

from collections.abc import Iterable
from typing import TypeVar

Step = TypeVar("Step")
QUIET_SECONDS = 1


def progress(steps: Iterable[Step], description: str, total: int | None = None) -> Iterable[Step]:
    """Yield the steps, with a bar on standard error once they have taken a second."""
    from tqdm import tqdm

    return tqdm(steps, description, total, leave=False, disable=None, delay=QUIET_SECONDS)
