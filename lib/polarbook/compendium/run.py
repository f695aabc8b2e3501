"""Run one chapter with a reader's parameters."""

import os
import tempfile
from pathlib import Path
from typing import Any

from polarbook.compendium.chapters import Chapter
from polarbook.compendium.execute import execute
from polarbook.compendium.standalone import standalone_html
from polarbook.datasets.sources import require
from polarbook.errors import InputError
from polarbook.files import copy_whole


def run(
    chapter: Chapter, values: dict[str, Any], out: Path, settings: dict[str, str]
) -> list[Path]:
    """Write the chapter's page, notebook and tables to `out`, only once all of them exist."""
    if out.resolve() in (chapter.stored.parent, chapter.root / "data" / "results"):
        raise InputError(f"{out} holds the book's stored results. Choose another --out.")
    departures = chapter.departures(values)
    if not departures:
        require(chapter.inputs())
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        notebook = Path(scratch, chapter.stored.name)
        workers = {"POLARBOOK_WORKERS": os.environ.get("POLARBOOK_WORKERS", "-1")}
        execute(chapter, departures, notebook.parent, settings | workers)
        page = notebook.with_suffix(".html")
        page.write_text(standalone_html(notebook), encoding="utf-8")
        made = [page, notebook, *chapter.tables(notebook.parent)]
        return [copy_whole(path, out / path.name) for path in made]
