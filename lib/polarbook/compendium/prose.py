"""Jinja templates for the text that is generated from results, claims and parameters."""

import html
import json
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from polarbook.compendium.chapters import Chapter
from polarbook.compendium.claims import score, tally
from polarbook.compendium.escaping import plain
from polarbook.compendium.scripts import TEMPLATES
from polarbook.compendium.spans import spans
from polarbook.locations import book_root

PAPERS = {
    "hohmann": "Hohmann, Devriendt and Coscia (2023)",
    "ferreira": "Ferreira, Matos and Almeida (2018)",
}
CAUSES = {
    "open_choices": "Within the choices that the paper leaves open",
    "other_data": "Other data",
    "chance": "Chance",
    "unexplained": "Unexplained",
}


def title_of(chapter: str) -> str:
    """Return the title of one of the book's chapters."""
    opening = Chapter(book_root(), chapter).notebook().cells[0].source
    return opening.partition("\n")[0].lstrip("# ")


templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
templates.globals.update(
    papers=PAPERS, causes=CAUSES, score=score, tally=tally, spans=spans, title_of=title_of
)
# `plain` keeps text as text in Markdown, and `text` does so in HTML.
templates.filters.update(
    plain=plain,
    text=lambda value: html.escape(" ".join(str(value).split())),
    spec=format,
    json=lambda value: json.dumps(value, ensure_ascii=False),
)


def render(template: str, **values: Any) -> str:
    """Fill one of the package's templates."""
    return templates.get_template(template).render(values)
