"""The book's chapters: their sources, stored runs, parameters and inputs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import jupytext
import nbformat
from nbformat import NotebookNode

from polarbook.compendium.parameters import Parameter, declared
from polarbook.datasets.sources import Source, under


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

    def notebook(self) -> NotebookNode:
        """Read the source as a notebook that has not run."""
        return jupytext.read(self.source, fmt="py:percent")

    def parameters(self) -> dict[str, Parameter]:
        return _parameters(self.notebook())

    def inputs(self) -> list[Source]:
        """List the pinned inputs in the folders that the chapter's header names."""
        return under(self.notebook().metadata.get("polarbook", {}).get("data", []))

    def departures(self, values: dict[str, Any]) -> dict[str, Any]:
        """Return the parameters, given or edited into the source, that the stored run lacks."""
        edited = self.parameters()
        stored = _parameters(read(self.stored)) if self.stored.is_file() else {}
        defaults = {name: parameter.default for name, parameter in (edited | stored).items()}
        wanted = {name: parameter.default for name, parameter in edited.items()} | values
        return {name: value for name, value in wanted.items() if value != defaults[name]}

    def tables(self, folder: Path) -> list[Path]:
        """List this chapter's result tables in a folder: ``NAME.csv``, then ``NAME_*.csv``."""
        return [*folder.glob(f"{self.name}.csv"), *sorted(folder.glob(f"{self.name}_*.csv"))]

    def staleness(self) -> str | None:
        """Say why the stored notebook is not a run of the source, if it is not."""
        if not self.stored.is_file():
            return "has no stored notebook"
        stored = read(self.stored)
        if list(_text(stored)) != list(_text(self.notebook())):
            return "has a stored notebook that is out of step with its .py source"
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


def _parameters(notebook: NotebookNode) -> dict[str, Parameter]:
    return declared("\n".join(cell.source for cell in notebook.cells if tagged(cell, "parameters")))


def _text(notebook: NotebookNode) -> Iterator[tuple[str, str, list[str]]]:
    return ((cell.cell_type, cell.source, cell.metadata.get("tags", [])) for cell in notebook.cells)
