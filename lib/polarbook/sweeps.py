"""Run one function over many cases: here, on several cores, or on a Dask cluster."""

import os
import threading
import time
import zlib
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from typing import Any

import numpy as np
lazy import joblib
lazy import psutil

from polarbook.arguments import require_kind
from polarbook.errors import InputError

__all__ = ["generator", "sweep"]

Seed = int | np.random.Generator


def generator(seed: Seed, *case: str | float) -> np.random.Generator:
    """Derive a case's own random numbers from the root seed, whichever worker runs it.

    Parameters
    ----------
    seed : int or numpy.random.Generator
        The root seed. A Generator gives it by one draw.
    *case
        What tells this case from the others.

    Returns
    -------
    numpy.random.Generator

    Examples
    --------
    >>> generator(1, "panel", 3).random() == generator(1, "panel", 3).random()
    True
    """
    parts = (zlib.crc32(str(part).encode()) for part in case)
    return np.random.default_rng([root_seed(seed), *parts])


def root_seed(seed: Seed) -> int:
    """Return a seed as a whole number, which several cases or workers can share."""
    if isinstance(seed, np.random.Generator):
        return int(seed.integers(2**63))
    if not isinstance(seed, int | np.integer) or seed < 0:
        raise InputError(
            f"`seed` must be a whole number from 0 up, or a numpy Generator, not {seed!r}."
        )
    return int(seed)


def sweep[Result](
    function: Callable[..., Result], cases: Iterable[tuple[Any, ...]]
) -> list[Result]:
    """Return ``[function(*case) for case in cases]``, computed through joblib.

    ``POLARBOOK_WORKERS`` sets the number of processes (1 unless set), and
    ``POLARBOOK_SCHEDULER`` sends the work to the Dask scheduler at that address instead.

    Parameters
    ----------
    function
        What to compute. It must be picklable.
    cases
        Its arguments, as a tuple for each call.

    Returns
    -------
    list
        The results, in the order of `cases`.
    """
    require_kind(Callable, function=function)
    require_kind(Iterable, cases=cases)
    workers = int(os.environ.get("POLARBOOK_WORKERS", 1))
    with ExitStack() as stack:
        stack.enter_context(
            joblib.parallel_config("loky", initializer=_exit_with_parent, initargs=(os.getpid(),))
        )
        if address := os.environ.get("POLARBOOK_SCHEDULER"):
            stack.enter_context(_dask_client(address))
            stack.enter_context(joblib.parallel_config(backend="dask"))
            workers = -1
        return joblib.Parallel(workers)(joblib.delayed(function)(*case) for case in cases)


def _exit_with_parent(pid: int) -> None:
    """End this worker when the process that started it is gone, even if that one was killed."""

    def watch() -> None:
        while (parent := psutil.Process().parent()) and parent.pid == pid:
            time.sleep(0.5)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client

        return Client(address, timeout=10)
    except ImportError as error:
        raise InputError(
            'A scheduler needs Dask: run `pip install "dask[distributed]"`.'
        ) from error
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from error
