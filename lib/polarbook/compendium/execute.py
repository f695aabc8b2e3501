"""Execute chapters with papermill, alone or side by side."""

import logging
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager
lazy import joblib
lazy import nbformat
lazy import papermill
lazy from nbclient.exceptions import DeadKernelError
lazy from nbformat import NotebookNode

from polarbook.compendium.chapters import Chapter
from polarbook.errors import ChapterError, InputError

INPUT_ERRORS = ("InputError", "DataError", "DisconnectedError")
# Cores go to chapters and to sweeps, so each process keeps to one thread.
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")
CELL_METADATA = ("tags", "jupyter", "lines_to_next_cell")
KERNEL_ARGUMENTS = [
    "--HistoryManager.enabled=False",
    "--InteractiveShellApp.ignore_cwd=True",
    # What every chapter imports first. The kernel does so while this process imports papermill.
    "--InteractiveShellApp.exec_lines=import gc; gc.set_threshold(200_000)",
    "--InteractiveShellApp.exec_lines=import polarbook.compendium.page",
]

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
    with _kernel({**ONE_THREAD, **os.environ, **settings, **fixed}) as kernel:
        notebook = _papermill(chapter, values, kernel)
    nbformat.write(_without_traces(notebook), folder / chapter.stored.name)
    return time.perf_counter() - started


def side_by_side[Outcome](
    work: Callable[[Chapter], Outcome], chapters: Sequence[Chapter]
) -> Iterator[Outcome]:
    """Work on as many chapters at once as there are cores, and yield each outcome when ready."""
    with ThreadPoolExecutor(joblib.cpu_count()) as pool:
        try:
            for done in as_completed([pool.submit(work, chapter) for chapter in chapters]):
                yield done.result()
        finally:
            pool.shutdown(cancel_futures=True)


@contextmanager
def _kernel(environment: dict[str, str]) -> Iterator[KernelManager]:
    """Start this interpreter, even where the user's ``python3`` kernel names another."""
    kernel = KernelManager(
        kernel_spec_manager=KernelSpecManager(kernel_dirs=[]),
        client_class="jupyter_client.AsyncKernelClient",
    )
    kernel.start_kernel(extra_arguments=KERNEL_ARGUMENTS, env=environment, stderr=DEVNULL)
    try:
        yield kernel
    finally:
        # Ending its whole process group would stop joblib from freeing its shared memory.
        process = kernel.provisioner.process  # type: ignore[union-attr]
        process.kill()
        process.wait()
        kernel.cleanup_resources()


def _papermill(chapter: Chapter, values: dict[str, Any], kernel: KernelManager) -> NotebookNode:
    quietly = {"progress_bar": False, "request_save_on_cell_execute": False}
    try:
        return papermill.execute_notebook(chapter.notebook(), None, values, km=kernel, **quietly)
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


def _without_traces(notebook: NotebookNode) -> NotebookNode:
    """Drop times, paths and random ids, so that equal results give an equal file."""
    del notebook.metadata["papermill"]
    notebook.metadata["language_info"] = {"name": "python", "pygments_lexer": "ipython3"}
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        kept = (key for key in CELL_METADATA if cell.metadata.get(key))
        cell.metadata = {key: cell.metadata[key] for key in kept}
    return notebook
