"""The book's chapters: their sources, stored runs, parameters and inputs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

lazy import jupytext
lazy import nbformat
lazy from nbformat import NotebookNode

from polarbook.compendium.option_lines import with_current_options
from polarbook.compendium.parameters import Parameter, declared, read_parameters
lazy from polarbook.datasets.sources import Source, under

KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}
# Without this, `jupytext --sync` unfolds the cells of a chapter whose source has no header.
PAIRING = {"cell_metadata_filter": "tags,-all"}
PARAMETERS_CELL = re.compile(r'^# %%[^\n]*"parameters".*?$(.*?)(?=^# %%|\Z)', re.M | re.S)
FOLDED = {"hide-input", "remove-input"}


@dataclass(frozen=True)
class Chapter:
    """A chapter of the book in the folder `root`."""

    root: Path
    name: str

    @property
    def source(self) -> Path:
        return self.root / "notebooks" / f"{self.name}.py"

    @property
    def stored(self) -> Path:
        return self.source.with_suffix(".ipynb")

    @property
    def stored_parameters(self) -> Path:
        return self.root / "data" / "parameters" / f"{self.name}.yml"

    @property
    def results(self) -> Path:
        return self.root / "data" / "results"

    def notebook(self) -> NotebookNode:
        """Read the source as a notebook that has not run, whose folded cells open folded."""
        notebook = jupytext.read(self.source, fmt="py:percent")
        own = {"polarbook": notebook.metadata.polarbook} if "polarbook" in notebook.metadata else {}
        notebook.metadata = nbformat.from_dict({"kernelspec": KERNEL, "jupytext": PAIRING} | own)
        for cell in notebook.cells:
            if FOLDED.intersection(cell.metadata.get("tags", [])):
                cell.metadata["jupyter"] = {"source_hidden": True}
        return notebook

    def parameters(self) -> dict[str, Parameter]:
        source = self.source.read_text(encoding="utf-8")
        cell = PARAMETERS_CELL.search(source)
        return declared(cell[1], source[: cell.start()]) if cell else {}

    def defaults(self) -> dict[str, Any]:
        """Return the parameters of the stored run. They outlast a reader's edits to the cell."""
        stored = read_parameters(self.stored_parameters) if self.stored_parameters.is_file() else {}
        return {name: stored.get(name, each.default) for name, each in self.parameters().items()}

    def edited_parameters(self) -> list[str]:
        """Name the parameters whose value in the source is not the stored run's."""
        defaults = self.defaults()
        return [name for name, each in self.parameters().items() if each.default != defaults[name]]

    def inputs(self) -> list[Source]:
        """List the pinned inputs in the folders that the chapter's header names."""
        return under(self.notebook().metadata.get("polarbook", {}).get("data", []))

    def tables(self, folder: Path) -> list[Path]:
        """List this chapter's result tables in a folder: ``NAME.csv``, then ``NAME_*.csv``."""
        return [*folder.glob(f"{self.name}.csv"), *sorted(folder.glob(f"{self.name}_*.csv"))]

    def staleness(self) -> str | None:
        """Say why the stored notebook is not a run of the source, if it is not."""
        if not (self.stored.is_file() and self.stored_parameters.is_file()):
            return "has no stored run"
        stored, source = read(self.stored), self.source.read_text(encoding="utf-8")
        if list(_text(stored)) != list(_text(self.notebook())) or self.edited_parameters():
            return "has a stored run that is out of step with its .py source"
        if with_current_options(source) != source:
            return "lists options that are out of step with the library"
        if any(cell.get("execution_count", 0) is None for cell in stored.cells):
            return "has a stored notebook with cells that were never executed"
        return None


def chapters(root: Path) -> dict[str, Chapter]:
    """List the chapters by name, in the order of the table of contents."""
    listed = re.findall(r"notebooks/(\w+)", (root / "_toc.yml").read_text(encoding="utf-8"))
    found = sorted(path.stem for path in (root / "notebooks").glob("*.py"))
    return {name: Chapter(root, name) for name in [*listed, *found] if name in found}


def read(path: Path) -> NotebookNode:
    """Read an ``.ipynb`` file."""
    return nbformat.read(path, as_version=4)


def tagged(cell: NotebookNode, tag: str) -> bool:
    """Whether a cell carries a tag."""
    return tag in cell.metadata.get("tags", [])


def changed_parameters(notebook: NotebookNode) -> dict[str, Any]:
    """Return the parameters in which an executed notebook left the book's own run."""
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    notes = (output.get("metadata", {}).get("polarbook", {}) for output in outputs)
    return next((note["changed"] for note in notes if "changed" in note), {})


def _text(notebook: NotebookNode) -> Iterator[tuple[str, str, list[str]]]:
    return ((cell.cell_type, cell.source, cell.metadata.get("tags", [])) for cell in notebook.cells)
