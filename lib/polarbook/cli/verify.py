"""The referee's command."""

import json
import tempfile
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from polarbook.cli.book import Scheduler
from polarbook.cli.progress import tracked
from polarbook.compendium.chapters import chapters
from polarbook.compendium.claims import Finding, score
from polarbook.compendium.execute import side_by_side
from polarbook.compendium.parameters import pick
from polarbook.compendium.prose import CAUSES
from polarbook.compendium.verify import Verification, rerun
from polarbook.locations import book_root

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


def _print(verification: Verification) -> None:
    findings = verification.findings()
    for title, headline in [("Headline claims", True), ("Other claims", False)]:
        if some := [finding for finding in findings if finding.claim.headline == headline]:
            typer.secho(f"{title}: {score(some)}\n", bold=True)
            typer.echo("\n".join(map(_in_words, some)))
    if findings:
        typer.echo(f"The papers' claims in these chapters: {score(findings)}.\n")
    for outcome in verification.reruns:
        if outcome.obstacle:
            typer.echo(f"{outcome.chapter.name} was not re-run. {outcome.obstacle}")
        for cell in outcome.moved[:CELLS_SHOWN]:
            typer.echo(cell)
        if hidden := len(outcome.moved[CELLS_SHOWN:]):
            typer.echo(f"and {hidden:,} more cells of {outcome.chapter.name}, which --json lists")
    typer.echo(CONCLUSIONS[verification.exit_code])


def _in_words(finding: Finding) -> str:
    claim = finding.claim
    lines = [f"{finding.verdict.replace('_', ' '):<14} {' '.join(claim.statement.split())}"]
    lines.append(f"{claim.paper.capitalize()} et al., {claim.where} ({claim.id})")
    if claim.unavailable:
        lines.append(" ".join(claim.unavailable.split()))
    elif finding.values:
        lines.append(f"Expected {claim.expectation}. Measured {finding.measured}.")
    if finding.cause:
        lines.append(f"Cause: {CAUSES[finding.cause].lower()}.")
    return f"\n{'':<15}".join(lines) + "\n"
