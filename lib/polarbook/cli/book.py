"""The commands that make the book: build, run and init."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from polarbook.cli.progress import tracked
from polarbook.cli.spelling import as_parameters
from polarbook.errors import InputError
from polarbook.locations import PACKAGE, book_root
from polarbook.progress import waiting
lazy from polarbook.compendium import build as steps
lazy from polarbook.compendium.chapters import chapters
lazy from polarbook.compendium.execute import side_by_side
lazy from polarbook.compendium.migrations import retired
lazy from polarbook.compendium.parameters import pick, read_parameters
lazy from polarbook.compendium.pdf import print_book
lazy from polarbook.compendium.run import run as run_chapter
lazy from polarbook.compendium.scaffold import scaffold

Scheduler = Annotated[
    str,
    Option(
        envvar="POLARBOOK_SCHEDULER",
        metavar="ADDRESS",
        help="Send sweeps to this Dask scheduler.",
        show_default=False,
    ),
]


def build(
    execute: Annotated[bool, Option(help="Execute the chapters that changed.")] = True,
    update: Annotated[
        bool, Option("--update", help="Rewrite the stored notebooks and data/results.")
    ] = False,
    pdf: Annotated[bool, Option("--pdf", help="Print DIR/polarbook.pdf instead.")] = False,
    out: Annotated[Path, Option(metavar="DIR", help="The site goes to DIR/html.")] = Path("_build"),
    scheduler: Scheduler = "",
) -> None:
    """Execute the chapters and build the book."""

    def describe(run: steps.Run) -> str:
        outcome = {
            "executed": f"executed in {run.seconds:.0f} s",
            "unchanged": "unchanged",
            "missing data": "data missing: keeping its stored outputs (see `polarbook fetch`)",
        }
        return f"{run.chapter.name:<17} {outcome[run.status]}"

    root = book_root()
    if update and not execute:
        raise InputError("--update stores fresh runs, so it cannot go with --no-execute.")
    if update and root.is_relative_to(PACKAGE):
        raise InputError("--update needs your own copy of the book: run `polarbook init DIR`.")
    steps.claim_folder(out)
    wanted = list(chapters(root).values()) if execute else []
    settings = {"POLARBOOK_SCHEDULER": scheduler}
    work = side_by_side(lambda one: steps.bring_up_to_date(one, out, update, settings), wanted)
    runs = list(tracked(work, len(wanted), describe))
    typer.echo("Typesetting" if execute else "Typesetting the stored outputs", err=True)
    built = print_book(root, runs, out) if pdf else steps.typeset_book(root, runs, out)
    for done in runs:
        if update and done.folder:
            steps.store(done.chapter, done.folder)
    typer.echo(built)


def run(
    chapter: Annotated[str, Argument(help="Such as house.")],
    parameter: Annotated[
        list[tuple[str, str]] | None,
        Option("-p", metavar="NAME VALUE", help="A parameter, as YAML."),
    ] = None,
    file: Annotated[Path | None, Option("-f", help="A YAML file of parameters.")] = None,
    out: Annotated[
        Path | None, Option(metavar="DIR", help="Where to write.  [default: runs]")
    ] = None,
    scheduler: Scheduler = "",
) -> None:
    """Run one chapter, and write its page, notebook and tables."""
    found = pick(chapters(book_root()), chapter, "chapter")
    values = (read_parameters(file) if file else {}) | dict(parameter or [])
    declared = found.parameters()
    for name in values.keys() - retired(chapter):
        pick(declared, name, "parameter")  # papermill would write any name into a cell as code.
    named = values.pop("out", "runs")
    typer.echo(f"Running {chapter}", err=True)
    try:
        with waiting(chapter):
            settings = {"POLARBOOK_SCHEDULER": scheduler}
            made = run_chapter(found, values, out or Path(str(named)), settings)
    except InputError as error:
        raise InputError(as_parameters(str(error), declared.keys() - {"out"})) from error
    typer.echo("\n".join(map(str, made)))


def init(folder: Annotated[Path, Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Make an editable copy of the book, its library and its tests."""
    scaffold(book_root(), folder)
    typer.echo(
        f"Copied to {folder}. There, `make book` builds it with its own copy of the library."
    )
