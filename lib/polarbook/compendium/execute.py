"""Execute chapters with papermill, alone or side by side."""

import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path
from typing import Any, TypeVar

import joblib
import nbformat
import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient.exceptions import DeadKernelError
from nbformat import NotebookNode

from polarbook.compendium.chapters import Chapter
from polarbook.errors import ChapterError, InputError

Outcome = TypeVar("Outcome")
INPUT_ERRORS = ("InputError", "DataError", "DisconnectedError")
# Cores go to chapters and to sweeps, so each process keeps to one thread.
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")

# The kernel reports an unknown parameter itself, with a suggestion.
logging.getLogger("papermill").setLevel(logging.ERROR)


def execute(
    chapter: Chapter, values: dict[str, Any], folder: Path, settings: dict[str, str]
) -> float:
    """Run a chapter, leave its notebook and tables in `folder`, and return the seconds taken.

    `values` are parameters for papermill, and `settings` environment variables for the kernel.
    """
    started = time.perf_counter()
    folder.mkdir(parents=True, exist_ok=True)
    # A file such as community.py in the working folder must not stand in for a library.
    fixed = {"POLARBOOK_RESULTS": str(folder.resolve()), "PYTHONSAFEPATH": "1"}
    try:
        notebook = papermill.execute_notebook(
            chapter.notebook(),
            None,
            values,
            progress_bar=False,
            request_save_on_cell_execute=False,
            kernel_manager_class=_own_kernel({**ONE_THREAD, **os.environ, **settings, **fixed}),
        )
    except papermill.PapermillExecutionError as error:
        if error.ename in INPUT_ERRORS:
            raise InputError(error.evalue) from error
        if error.ename.endswith("MemoryError"):
            raise MemoryError from error
        raise ChapterError(
            f"The chapter `{chapter.name}` failed in this cell:\n\n{error.source}\n\n"
            f"{error.ename}: {error.evalue}"
        ) from error
    except DeadKernelError as error:
        raise ChapterError(f"The chapter `{chapter.name}` was killed; is memory short?") from error
    nbformat.write(_without_traces(notebook), folder / chapter.stored.name)
    return time.perf_counter() - started


def side_by_side(
    work: Callable[[Chapter], Outcome], chapters: Sequence[Chapter]
) -> Iterator[Outcome]:
    """Work on as many chapters at once as there are cores, and yield each outcome when ready."""
    with ThreadPoolExecutor(joblib.cpu_count()) as pool:
        try:
            for done in as_completed([pool.submit(work, chapter) for chapter in chapters]):
                yield done.result()
        finally:
            pool.shutdown(cancel_futures=True)


def _own_kernel(environment: dict[str, str]) -> type[AsyncKernelManager]:
    class OwnKernel(AsyncKernelManager):
        """This interpreter, even where the user's ``python3`` kernel names another."""

        def __init__(self, **options: Any) -> None:
            super().__init__(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), **options)

        async def start_kernel(self, **options: Any) -> None:  # type: ignore[override]
            options["extra_arguments"] = [
                *options.get("extra_arguments", []),
                "--log-level=CRITICAL",
                "--InteractiveShellApp.ignore_cwd=True",
            ]
            await super().start_kernel(**options, env=environment)

    return OwnKernel


def _without_traces(notebook: NotebookNode) -> NotebookNode:
    """Drop times, paths and random ids, so that equal results give an equal file."""
    del notebook.metadata["papermill"]
    notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        kept = (key for key in ("tags", "jupyter") if cell.metadata.get(key))
        cell.metadata = {key: cell.metadata[key] for key in kept}
    return notebook
