"""Run one chapter with a reader's parameters: papermill, then typesetting."""

import os
import shutil
import tempfile
from pathlib import Path
from typing import Any

lazy import nbformat
lazy from papermill.translators import PythonTranslator

from polarbook.compendium.chapters import Chapter, read, tagged
from polarbook.compendium.execute import execute
from polarbook.errors import InputError
from polarbook.outputs import as_file, one_run
lazy from polarbook.compendium.standalone import standalone_html


def run(
    chapter: Chapter, values: dict[str, Any], out: Path, settings: dict[str, str]
) -> list[Path]:
    """Write the chapter's page, notebook and tables to `out`, only once all of them exist."""
    if out.resolve() == chapter.stored.parent.resolve():
        raise InputError(f"{out} holds the book's stored results. Name another folder with `out`.")
    workers = {"POLARBOOK_WORKERS": os.environ.get("POLARBOOK_WORKERS", "-1")}
    with tempfile.TemporaryDirectory() as scratch:
        notebook = Path(scratch, chapter.stored.name)
        given = values | {"out": str(out)}
        execute(chapter, given, notebook.parent, settings | workers)
        _make_paths_relative(notebook, values, out)
        page = notebook.with_suffix(".html")
        page.write_text(standalone_html(notebook), encoding="utf-8")
        made = [page, notebook, *sorted({*notebook.parent.glob("[!.]*")} - {page, notebook})]
        with one_run(out, chapter.name) as drafts:
            for path in made:
                shutil.copyfile(path, drafts / path.name)
    return [out / path.name for path in made]


def _make_paths_relative(path: Path, values: dict[str, Any], out: Path) -> None:
    """Let the notebook run again from where it lies, and name no folder of this machine."""
    files = {name: file for name, value in values.items() if (file := as_file(value))}
    near = {name: _path_from(out, file) for name, file in files.items()}
    notebook = read(path)
    for cell in notebook.cells:
        if tagged(cell, "injected-parameters"):
            cell.source = PythonTranslator.codify(values | near | {"out": "."})
    nbformat.write(notebook, path)


def _path_from(folder: Path, file: Path) -> str:
    on_one_drive = file.resolve().anchor == folder.resolve().anchor
    return os.path.relpath(file.resolve(), folder.resolve()) if on_one_drive else file.name
