"""Give a reader their own copy of the compendium."""

from pathlib import Path

from polarbook.compendium.build import SOURCES, copy_parts
from polarbook.errors import InputError
from polarbook.locations import PACKAGE

PROJECT = (
    *("Makefile", "pyproject.toml", "requirements.lock", "environment.yml", ".gitignore"),
    *("README.md", "CONTRIBUTING.md", "CITATION.cff", "LICENSE", "conftest.py", "postBuild"),
    *("CHANGELOG.md", "tests", "benchmarks", ".github", ".python-version"),
)


def scaffold(root: Path, folder: Path) -> None:
    """Copy the book, its library and its tests into a new or empty folder."""
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise InputError(f"{folder} exists and is not empty. Name a new folder.")
    copy_parts(root, SOURCES + PROJECT, folder)
    library = tuple(path.name for path in PACKAGE.iterdir() if path.name != "_book")
    copy_parts(PACKAGE, library, folder / "lib" / "polarbook")
