"""Jinja templates for the text that is generated from results, claims and parameters."""

import json
from pathlib import Path
from pkgutil import iter_modules, resolve_name
from typing import Any

import pandas as pd
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from polarbook.compendium.chapters import chapters
from polarbook.compendium.claims import judge, read_records, score, tally
from polarbook.compendium.page import as_png, plain
from polarbook.compendium.typeset import picture
from polarbook.datasets.us_house import ordinal
from polarbook.locations import PACKAGE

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
_templates.globals.update(papers=PAPERS, score=score, ordinal=ordinal, tally=tally)
_templates.filters.update(
    plain=plain, spec=format, json=lambda value: json.dumps(value, ensure_ascii=False)
)


def render(template: str, **values: Any) -> str:
    """Fill one of the package's templates."""
    return _templates.get_template(template).render(values)


def fill(page: str, root: Path, folder: Path, images: Path) -> str:
    """Fill a prose page in `folder` of the book at `root`, keeping its pictures in `images`."""
    book = chapters(root)

    def draw(plot: str, *results: Any) -> str:
        return picture(as_png(resolve_name(f"polarbook.plots.{plot}")(*results)), folder, images)

    return _templates.from_string(page).render(
        chapters=book,
        read=lambda path: pd.read_csv(root / path),
        findings=lambda: judge(root, read_records(root / "data" / "results"), book),
        draw=draw,
        modules=lambda package: [module.name for module in iter_modules([str(PACKAGE / package)])],
    )
