"""The Sphinx extension that fills pages from the results and serves every script locally."""

import json
import re
import shutil
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

import nbformat
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.config import Config

from polarbook.compendium import prose
from polarbook.compendium.chapters import Chapter, changed_parameters
from polarbook.compendium.claims import judge, read_records
from polarbook.compendium.typeset import VEGA_LITE_VERSION, typeset
from polarbook.locations import book_root

MATHJAX = "tex-svg-full.js"
EXPLORER_SCRIPTS = ("vega.js", "explorers.js")
LINK_TO_ANOTHER_PAGE = re.compile(r"(?<![\\!])\[([^][]+)\]\([\w./-]+\.(?:md|ipynb)(?:#[\w-]+)?\)")


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the extension."""
    app.setup_extension("sphinx.ext.mathjax")
    app.add_config_value("polarbook_standalone", False, "env")
    app.config.mathjax_path = MATHJAX
    app.connect("config-inited", _launch_only_from_a_repository)
    app.connect("config-inited", _keep_the_papers_figure_numbers, priority=900)
    app.connect("env-get-outdated", lambda app, env, *changes: env.found_docs)
    app.connect("source-read", _fill)
    app.connect("html-page-context", _load_explorers)
    app.connect("html-page-context", _drop_thebe)
    app.connect("build-finished", _copy_scripts)
    return {"parallel_read_safe": True}


def _fill(app: Sphinx, name: str, source: list[str]) -> None:
    path = Path(app.env.doc2path(name))
    if path.suffix == ".ipynb":
        source[0] = _chapter_page(app, path, source[0])
    elif not app.config.polarbook_standalone:
        source[0] = prose.fill(source[0], Path(app.srcdir), path.parent, _images(app))


def _chapter_page(app: Sphinx, path: Path, text: str) -> str:
    notebook = nbformat.reads(text, as_version=4)
    standalone = app.config.polarbook_standalone
    root = book_root() if standalone else Path(app.srcdir)
    run = notebook.metadata.get("polarbook_build", {}) | {
        "departures": changed_parameters(notebook)
    }
    records = read_records(path.parent if standalone else root / "data" / "results")
    findings = [] if run["departures"] else judge(root, records, [path.stem])
    folder = "data/other_results" if run["departures"] else "data/results"
    tables = [f"{folder}/{table.name}" for table in Chapter(root, path.stem).tables(root / folder)]

    cells = list(typeset(notebook, path.parent, _images(app)))
    title, _, opening = cells[0].source.partition("\n")
    head = prose.render("chapter_head.md", run=run, name=path.stem, tables=tables, alone=standalone)
    cells[0].source = f"{title}\n\n{head}\n{opening}"
    cells.append(new_markdown_cell(prose.render("chapter_claims.md", findings=findings)))
    for cell in cells:
        if standalone and cell.cell_type == "markdown":
            cell.source = LINK_TO_ANOTHER_PAGE.sub(r"\1", cell.source)
    return json.dumps(notebook | {"cells": cells})


def _images(app: Sphinx) -> Path:
    return Path(app.doctreedir) / "figures"


def _launch_only_from_a_repository(app: Sphinx, config: Config) -> None:
    if not config.html_theme_options.get("repository_url"):
        config.html_theme_options.pop("launch_buttons", None)


def _keep_the_papers_figure_numbers(app: Sphinx, config: Config) -> None:
    # jupyter-book's LaTeX extension turns numbering on, whatever _config.yml says.
    config.numfig = False


def _load_explorers(app: Sphinx, page: str, template: str, context: dict, tree: Any) -> None:
    if 'class="explorer"' in context.get("body", ""):
        import vl_convert

        static = Path(app.outdir) / "_static"
        static.mkdir(parents=True, exist_ok=True)
        bundle = vl_convert.javascript_bundle(None, VEGA_LITE_VERSION)  # type: ignore[arg-type]
        # Outside a function, the bundle's one-letter names would clash with Sphinx's.
        (static / "vega.js").write_text(f"(() => {{{bundle}\n}})();", encoding="utf-8")
        shutil.copyfile(prose.TEMPLATES / "explorers.js", static / "explorers.js")
        for script in EXPLORER_SCRIPTS:
            app.add_js_file(script, loading_method="defer")


def _drop_thebe(app: Sphinx, page: str, template: str, context: dict, tree: Any) -> None:
    # jupyter-book always adds it. It is unused here, and its settings raise an error on each page.
    scripts = context["script_files"]
    scripts[:] = [s for s in scripts if "thebe" not in f"{s.filename}{s.attributes}"]


def _copy_scripts(app: Sphinx, failure: Exception | None) -> None:
    if failure is None and app.builder.format == "html":
        package = distribution("sphinx-mathjax-offline")
        mathjax = package.locate_file(f"sphinx-mathjax-offline/static/mathjax/{MATHJAX}")
        shutil.copyfile(str(mathjax), Path(app.outdir) / "_static" / MATHJAX)
