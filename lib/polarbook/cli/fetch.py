"""The command that downloads the book's pinned inputs."""

from collections.abc import Iterator
from typing import Annotated

import typer

from polarbook.cli.progress import tracked
from polarbook.compendium.chapters import chapters
from polarbook.datasets.downloads import UnavailableError, download
from polarbook.datasets.sources import Source, registry
from polarbook.errors import DataError, InputError, short_list
from polarbook.locations import book_root, data_folder

MOST_OUTAGES = 3


def fetch(
    names: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CHAPTER]...", help="Fetch only what these chapters need."),
    ] = None,
) -> None:
    """Download the pinned inputs that are missing or altered, and check their hashes."""
    sources = _needed_by(names) if names else [*registry().values()]
    wanted = [source for source in sources if source.state() != "intact"]
    failures: list[DataError] = []
    list(tracked(_download_each(wanted, failures), len(wanted), str))
    if failures:
        lacking = sum(source.state() != "intact" for source in wanted)
        raise DataError(
            f"{lacking} of {len(sources)} inputs could not be fetched, and the others are kept. "
            f"The first: {failures[0]}"
        )
    typer.echo(
        f"All {len(sources)} inputs are intact in {data_folder()}."
        if sources
        else "No input is needed."
    )


def _needed_by(names: list[str]) -> list[Source]:
    known = chapters(book_root())
    if unknown := [name for name in names if name not in known]:
        raise InputError(
            f"No chapter is named {short_list(unknown)}. Choose among {short_list(known, 30)}."
        )
    return [*dict.fromkeys(source for name in names for source in known[name].inputs())]


def _download_each(sources: list[Source], failures: list[DataError]) -> Iterator[str]:
    """Go on past a file that fails, but not when the server is unavailable for several in a row."""
    outages = 0
    for source in sources:
        try:
            download(source.url, source.path, source.sha256)
            outages = 0
            yield f"fetched  {source.file}"
        except DataError as error:
            failures.append(error)
            outages += isinstance(error, UnavailableError)
            yield f"failed   {source.file}"
        if outages == MOST_OUTAGES:
            return
