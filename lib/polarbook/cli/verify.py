"""The referee's command."""

import json
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from polarbook.cli.book import Scheduler
from polarbook.cli.progress import tracked
from polarbook.locations import book_root

if TYPE_CHECKING:
    from polarbook.compendium.verify import Verification

CELLS_SHOWN = 20
CONCLUSIONS = (
    "The book's results came out again.",
    "The book's results did NOT come out again.",
    "Incomplete: some chapters could not be re-run.",
)


def verify(
    names: Annotated[list[str] | None, Argument(metavar="[CHAPTER]...", help="Or all.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print one JSON object.")] = False,
    out: Annotated[Path, Option(metavar="DIR", help="Where verification.html goes.")] = Path(
        "runs"
    ),
    scheduler: Scheduler = "",
) -> None:
    """Re-run chapters from scratch, compare the results and judge the papers' claims.

    Exits with 0 if the results came out again, 1 if they did not, and 2 if something could not
    be re-run. A claim that differs is a finding, not a failure.
    """
    from polarbook.compendium.chapters import chapters
    from polarbook.compendium.execute import side_by_side
    from polarbook.compendium.parameters import pick
    from polarbook.compendium.verify import Verification, rerun

    root = book_root()
    book = chapters(root)
    wanted = [pick(book, name, "chapter") for name in dict.fromkeys(names or book)]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        settings = {"POLARBOOK_SCHEDULER": scheduler}
        work = side_by_side(lambda chapter: rerun(chapter, Path(scratch), settings), wanted)
        reruns = list(tracked(work, len(wanted), lambda r: f"{r.chapter.name:<17} {r.status}"))
    verification = Verification(root, sorted(reruns, key=lambda r: wanted.index(r.chapter)))
    page = out / "verification.html"
    verification.write_page(page)
    if as_json:
        typer.echo(json.dumps(verification.summary() | {"page": str(page)}, indent=2))
    else:
        _print(verification)
        typer.echo(f"The page for your review: {page}")
    raise typer.Exit(verification.exit_code)


def _print(verification: "Verification") -> None:
    from rich.console import Console
    from rich.table import Table

    from polarbook.compendium.claims import score

    findings = verification.findings()
    table = Table(box=None, pad_edge=False)
    for column in ("Claim", "Verdict", "Expected", "Measured"):
        table.add_column(column, no_wrap=column in ("Claim", "Verdict"), overflow="fold")
    for found in findings:
        verdict = found.verdict.replace("_", " ")
        table.add_row(found.claim.id, verdict, found.claim.expectation, found.measured)
    Console(markup=False, highlight=False).print(table)
    typer.echo(f"\nThe papers' claims: {score(findings)}.\n")
    for rerun in verification.reruns:
        if rerun.obstacle:
            typer.echo(f"{rerun.chapter.name} was not re-run. {rerun.obstacle}")
        for cell in rerun.moved[:CELLS_SHOWN]:
            typer.echo(cell)
        if hidden := len(rerun.moved[CELLS_SHOWN:]):
            typer.echo(f"and {hidden:,} more cells of {rerun.chapter.name}, which --json lists")
    typer.echo(CONCLUSIONS[verification.exit_code])
