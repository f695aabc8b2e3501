"""Execute chapters with papermill, alone or side by side."""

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
from papermill.translators import PythonTranslator

from polarbook.compendium.chapters import Chapter, tagged
from polarbook.compendium.claims import records_of, write_records
from polarbook.errors import ChapterError, InputError

Outcome = TypeVar("Outcome")
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# Cores go to chapters and to sweeps, so each process keeps to one thread.
ONE_THREAD = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"], "1")


def execute(
    chapter: Chapter, departures: dict[str, Any], folder: Path, settings: dict[str, str]
) -> float:
    """Run a chapter, leave its notebook and tables in `folder`, and return the seconds taken.

    With `departures` from the default parameters, the cells that interpret the default results
    are left out. `settings` are environment variables for the kernel.
    """
    started = time.perf_counter()
    folder.mkdir(parents=True, exist_ok=True)
    environment = {
        **ONE_THREAD,
        **os.environ,
        **settings,
        "POLARBOOK_RESULTS": str(folder.resolve()),
    }
    try:
        notebook = papermill.execute_notebook(
            prepared(chapter, departures),
            None,
            progress_bar=False,
            request_save_on_cell_execute=False,
            kernel_manager_class=_own_kernel(environment),
        )
    except papermill.PapermillExecutionError as error:
        if departures and error.ename in ("InputError", "DataError"):
            raise InputError(error.evalue) from error
        raise ChapterError(
            f"The chapter `{chapter.name}` failed in this cell:\n\n{error.source}\n\n"
            f"{error.ename}: {error.evalue}"
        ) from error
    except DeadKernelError as error:
        raise ChapterError(f"The chapter `{chapter.name}` was killed; is memory short?") from error
    nbformat.write(_without_traces(notebook, departures), folder / chapter.stored.name)
    if records := records_of(notebook):
        write_records(records, folder / f"{chapter.name}_records.csv")
    return time.perf_counter() - started


def prepared(chapter: Chapter, departures: dict[str, Any]) -> NotebookNode:
    """Return the notebook to run for some parameters."""
    notebook = chapter.notebook()
    notebook.metadata = {"kernelspec": KERNEL}
    if departures:
        cells = [cell for cell in notebook.cells if not tagged(cell, "defaults-only")]
        after = next(i for i, cell in enumerate(cells) if tagged(cell, "parameters")) + 1
        source = PythonTranslator.codify(departures, "The parameters of this run").strip()
        injected = nbformat.v4.new_code_cell(source, metadata={"tags": ["injected-parameters"]})
        notebook.cells = [*cells[:after], injected, *cells[after:]]
    return nbformat.from_dict(notebook)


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
            ]
            await super().start_kernel(**options, env=environment)

    return OwnKernel


def _without_traces(notebook: NotebookNode, departures: dict[str, Any]) -> NotebookNode:
    """Drop times, paths and random ids, so that equal results give an equal file."""
    notebook.metadata = {
        "kernelspec": KERNEL,
        "language_info": {"name": "python", "pygments_lexer": "ipython3"},
        "polarbook": {"departures": departures},
    }
    for number, cell in enumerate(notebook.cells):
        cell.id = f"cell-{number}"
        cell.metadata = {"tags": cell.metadata["tags"]} if cell.metadata.get("tags") else {}
    return notebook
