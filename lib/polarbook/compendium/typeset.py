"""Turn an executed chapter into one page of Markdown, for the book or to stand alone."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from nbformat import NotebookNode

from polarbook.compendium import prose
from polarbook.compendium.cell_outputs import Pictures, blocks, notes_of
from polarbook.compendium.chapters import Chapter, changed_parameters, tagged
from polarbook.compendium.claims import Finding, judge, read_records, rows
from polarbook.compendium.escaping import fenced

CLAIM, VALUE = "The claim's id, as on the verification page.", "One value, in the order recorded."
# The columns of the tables that every chapter writes.
COLUMNS = {
    "records": {"claim": CLAIM, "value": VALUE},
    "readings": {"claim": CLAIM, "reading": "How the open choices were made.", "value": VALUE},
}


@dataclass(frozen=True)
class Code:
    """A cell's source, and the claims that it measures."""

    source: str
    folded: bool
    parameters: bool
    findings: list[Finding]


def typeset(
    notebook: NotebookNode,
    chapter: Chapter,
    results: Path,
    pictures: Pictures,
    downloads: str | None = None,
) -> str:
    """Make the page of a run, whose tables are in `results`. In the book, that is `downloads`."""
    changed = changed_parameters(notebook)
    findings = [] if changed else judge(chapter.root, read_records(results), [chapter.name])
    unplaced = {finding.claim.id: finding for finding in findings}
    # A report on a reader's data opens with its answer, and ends with how it was made.
    is_report = chapter.name.startswith("your_")
    parts: list[str | Code] = []
    set_up: list[Code] = []
    answered = not is_report
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            parts.append(cell.source)
        elif cell.cell_type == "code":
            shown = list(blocks(cell, pictures))
            (parts if answered else set_up).extend(_code(cell, unplaced))
            parts += shown
            answered = answered or bool(shown)
    about = {
        "name": chapter.name,
        "build": notebook.metadata.get("polarbook_build", {}),
        "changed": changed,
        "is_report": is_report,
        "downloads": downloads,
    }
    title, _, body = "\n\n".join(_joined(parts)).partition("\n")
    end = prose.render(
        "chapter_end.md",
        findings=findings,
        tables=_tables(chapter, results),
        set_up=set_up,
        **about,
    )
    return "\n\n".join([title, prose.render("chapter_head.md", **about), body, end])


def _code(cell: NotebookNode, unplaced: dict[str, Finding]) -> Iterator[Code]:
    recorded = (notes_of(output).get("record") for output in cell.outputs)
    findings = [unplaced.pop(claim) for claim in recorded if claim in unplaced]
    left_out = tagged(cell, "remove-input") or tagged(cell, "injected-parameters")
    if findings or not (left_out or cell.source.strip() in ("", "finish()")):
        folded = any(tagged(cell, tag) for tag in ("hide-input", "remove-input", "parameters"))
        yield Code(fenced(cell.source, "python"), folded, tagged(cell, "parameters"), findings)


def _joined(parts: list[str | Code]) -> Iterator[str]:
    """Put folded cells that follow each other in one fold."""
    part = None
    for folded, group in groupby(parts, lambda each: isinstance(each, Code) and each.folded):
        if folded:
            yield prose.render("code.md", cells=list(group), follows_code=isinstance(part, Code))
            continue
        for part in group:
            yield part if isinstance(part, str) else prose.render("code.md", cells=[part])


def _tables(chapter: Chapter, results: Path) -> dict[str, dict[str, str]]:
    """Name the run's tables, each with the meanings of its columns."""
    legend = f"{chapter.name}_columns.csv"
    meanings = {f"{chapter.name}_{kind}.csv": columns for kind, columns in COLUMNS.items()}
    for row in rows(results, legend):
        meanings.setdefault(row["table"], {})[row["column"]] = row["meaning"]
    names = (table.name for table in chapter.tables(results))
    return {name: meanings.get(name, {}) for name in names if name != legend}
