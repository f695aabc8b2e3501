"""Jinja templates for the text that is generated from results, claims and parameters."""

import json
from functools import cache
from pathlib import Path
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from polarbook.compendium.chapters import chapters
from polarbook.compendium.claims import judge, read_records, score, tally
from polarbook.compendium.page import plain

TEMPLATES = Path(__file__).parent / "templates"
PAPERS = {
    "hohmann": "Hohmann, Devriendt and Coscia (2023)",
    "ferreira": "Ferreira, Matos and Almeida (2018)",
}

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_templates.globals.update(papers=PAPERS, score=score, tally=tally)
_templates.filters.update(
    plain=plain, spec=format, json=lambda value: json.dumps(value, ensure_ascii=False)
)


def render(template: str, **values: Any) -> str:
    """Fill one of the package's templates."""
    return _templates.get_template(template).render(values)


def fill(page: str, root: Path) -> str:
    """Fill a prose page, which may use ``read(path)``, ``chapters`` and ``findings()``."""
    book = chapters(root)
    return _templates.from_string(page).render(
        read=lambda path: pd.read_csv(root / path),
        chapters=book,
        findings=cache(lambda: judge(root, read_records(root / "data" / "results"), book)),
    )
