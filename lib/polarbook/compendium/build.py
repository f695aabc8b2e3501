"""Build the book: execute what changed, lay the runs over a copy of the sources, typeset."""

import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path
from typing import Literal

import joblib
import nbformat
from ruamel.yaml import YAML

from polarbook.compendium.chapters import Chapter, changed_parameters, read
from polarbook.compendium.execute import execute
from polarbook.compendium.option_lines import with_current_options
from polarbook.datasets.sources import require
from polarbook.errors import ChapterError, InputError
from polarbook.files import copy_whole, library_hashes, replacing, sha256

SOURCES = ("_config.yml", "_toc.yml", "index.md", "book", "notebooks", "data", "benchmarks/results")
LEFTOVERS = {"__pycache__", ".ipynb_checkpoints", "runs"}
MARKER = ".polarbook"


@dataclass(frozen=True)
class Run:
    """Where a chapter's outputs come from in a build."""

    chapter: Chapter
    status: Literal["executed", "unchanged", "missing data"]
    folder: Path | None = None
    seconds: float = 0


def claim_folder(out: Path) -> None:
    """Make sure that building into `out` replaces nothing but an earlier build."""
    ours = (out / MARKER).exists() or (out / "html" / ".buildinfo").exists()
    taken = [name for name in ("html", "singlehtml", "runs") if (out / name).exists()]
    if taken and not ours:
        raise InputError(f"{out / taken[0]} exists and is not a build. Choose another --out.")
    out.mkdir(parents=True, exist_ok=True)
    (out / MARKER).touch()


def bring_up_to_date(chapter: Chapter, out: Path, update: bool, settings: dict[str, str]) -> Run:
    """Execute a chapter into ``out/runs``, unless nothing changed or its data is missing."""
    present = [source for source in chapter.inputs() if source.path.is_file()]
    require(present)
    if len(present) < len(chapter.inputs()):
        return Run(chapter, "missing data")
    if update:
        _refresh_options(chapter)
        settings = settings | {"POLARBOOK_UPDATE": "1"}
    edited = [] if update else chapter.edited_parameters()
    folder = out / "runs" / chapter.name
    stamp, wanted = folder / "fingerprint", joblib.hash((_fingerprint(chapter), edited))
    if stamp.is_file() and stamp.read_text() == wanted:
        return Run(chapter, "unchanged", folder)
    shutil.rmtree(folder, ignore_errors=True)
    seconds = execute(chapter, {}, folder, settings)
    stamp.write_text(wanted)
    return Run(chapter, "executed", folder, seconds)


def store(chapter: Chapter, folder: Path) -> None:
    """Make the run in `folder` the chapter's stored notebook, parameters and result tables."""
    _copy_run(chapter, folder, chapter.results)
    values = {name: each.default for name, each in chapter.parameters().items() if name != "out"}
    yaml = YAML(typ="safe")
    yaml.default_flow_style, yaml.sort_base_mapping_type_on_output = None, False  # type: ignore[assignment]
    with replacing(chapter.stored_parameters) as draft:
        yaml.dump(values, draft)


def _refresh_options(chapter: Chapter) -> None:
    source = chapter.source.read_text(encoding="utf-8")
    if (current := with_current_options(source)) != source:
        with replacing(chapter.source) as draft:
            draft.write_text(current, encoding="utf-8")


def _copy_run(chapter: Chapter, folder: Path, target: Path) -> None:
    fresh = [copy_whole(table, target / table.name) for table in chapter.tables(folder)]
    for table in set(chapter.tables(target)).difference(fresh):
        table.unlink()
    copy_whole(folder / chapter.stored.name, chapter.stored)


def typeset_book(root: Path, runs: list[Run], out: Path, builder: str = "html") -> Path:
    """Build the site in a scratch copy, and put it in place only if there was no warning."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "book")
        copy_parts(root, SOURCES, copy)
        for run in runs:
            _lay_over(Chapter(copy, run.chapter.name), run)
        # A process of its own, since jupyter-book exits and patches docutils for good.
        command = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()", "build"]
        options = ["--builder", builder, "-W", "-n", "--keep-going", "-q"]
        built = subprocess.run([*command, ".", *options], cwd=copy, capture_output=True, text=True)
        if built.returncode:
            raise ChapterError(f"The book could not be typeset:\n{built.stderr[-4000:]}")
        shutil.rmtree(out / builder, ignore_errors=True)
        shutil.move(copy / "_build" / builder, out / builder)
    return out / builder / "index.html"


def copy_parts(root: Path, parts: tuple[str, ...], target: Path) -> None:
    """Copy some files and folders, as writable files and without caches or a reader's runs."""
    for part in parts:
        for path in [root / part, *(root / part).rglob("*")]:
            if path.is_file() and not LEFTOVERS.intersection(path.relative_to(root).parts):
                copy_whole(path, target / path.relative_to(root))


def _lay_over(chapter: Chapter, run: Run) -> None:
    if run.folder:
        # Other parameters must not reach the verdicts, or the pages that quote the results.
        changed = changed_parameters(read(run.folder / chapter.stored.name))
        other = chapter.results.with_name("other_results")
        _copy_run(chapter, run.folder, other if changed else chapter.results)
    elif not chapter.stored.is_file():
        raise InputError(f"`{chapter.name}` has no stored run and no data. Run `polarbook fetch`.")
    notebook = read(chapter.stored)
    notebook.metadata["polarbook_build"] = {"executed" if run.folder else "missing_data": True}
    nbformat.write(notebook, chapter.stored)


def _fingerprint(chapter: Chapter) -> list[str]:
    """List everything that a chapter's results can depend on."""
    examples = (chapter.root / "data" / "examples").glob("*.*")
    return [
        *library_hashes(),
        *map(sha256, [chapter.source, *sorted(examples)]),
        *(source.sha256 for source in chapter.inputs()),
        *sorted({f"{package.name}=={package.version}" for package in distributions()}),
    ]
