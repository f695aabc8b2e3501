"""The Sphinx extension that fills pages from the results and serves every script locally."""

import base64
import codecs
import hashlib
import json
import mimetypes
import os
import shutil
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

import nbformat
import pandas as pd
from nbformat.v4 import new_markdown_cell
from sphinx.application import Sphinx
from sphinx.config import Config
lazy import vl_convert

from polarbook.compendium import prose, scripts
from polarbook.compendium.cell_outputs import Pictures
from polarbook.compendium.chapters import Chapter, changed_parameters, chapters
from polarbook.compendium.claims import judge, read_records
from polarbook.compendium.pictures import render
from polarbook.compendium.reference import public_names
from polarbook.compendium.typeset import typeset
from polarbook.datasets.us_house import ordinal


def setup(app: Sphinx) -> dict[str, Any]:
    """Register the extension."""
    app.setup_extension("sphinx.ext.mathjax")
    app.setup_extension("polarbook.compendium.search")
    app.config.mathjax_path = scripts.mathjax().name
    app.add_js_file("page.js", loading_method="defer")
    app.connect("config-inited", _launch_only_from_a_repository)
    app.connect("config-inited", _keep_the_papers_figure_numbers, priority=900)
    app.connect("env-get-outdated", lambda app, env, *changes: env.found_docs)
    app.connect("source-read", _fill)
    app.connect("missing-reference", _link_by_last_name)
    app.connect("html-page-context", _load_explorers)
    app.connect("html-page-context", _drop_thebe)
    app.connect("build-finished", _copy_scripts)
    app.connect("build-finished", _prepare_downloads)
    return {"parallel_read_safe": True}


def _fill(app: Sphinx, name: str, source: list[str]) -> None:
    path = Path(app.env.doc2path(name))
    source[0] = (_chapter_page if path.suffix == ".ipynb" else _prose_page)(app, path, source[0])


def _chapter_page(app: Sphinx, path: Path, text: str) -> str:
    notebook, root = nbformat.reads(text, as_version=4), Path(app.srcdir)
    results = "data/other_results" if changed_parameters(notebook) else "data/results"
    site = Path(app.outdir)
    # The PDF is one page, at the top of the site.
    folder = site if app.builder.name == "singlehtml" else site / path.parent.relative_to(root)
    pictures = Pictures(partial(_keep, site / "_images", folder), _still)
    page = typeset(notebook, Chapter(root, path.stem), root / results, pictures, results)
    return json.dumps(notebook | {"cells": [new_markdown_cell(page)]})


def _prose_page(app: Sphinx, path: Path, text: str) -> str:
    root = Path(app.srcdir)

    def draw(plot: str, *results: Any) -> str:
        picture = render(resolve_name(f"polarbook.plots.{plot}")(*results))
        kept = (picture.svg, "image/svg+xml") if picture.svg else (picture.png, "image/png")
        return _keep(Path(app.doctreedir) / "figures", path.parent, *kept)

    return prose.templates.from_string(text).render(
        chapters=chapters(root),
        read=lambda path: pd.read_csv(root / path),
        findings=lambda: judge(root, read_records(root / "data" / "results"), chapters(root)),
        draw=draw,
        ordinal=ordinal,
        public_names=public_names,
    )


def _keep(images: Path, folder: Path, picture: bytes, kind: str) -> str:
    """Keep a picture in `images`, and return its address for a page in `folder`."""
    path = images / f"{hashlib.sha256(picture).hexdigest()[:16]}{mimetypes.guess_extension(kind)}"
    images.mkdir(parents=True, exist_ok=True)
    path.write_bytes(picture)
    return Path(os.path.relpath(path, folder)).as_posix()


def _still(spec: dict[str, Any]) -> bytes:
    return vl_convert.vegalite_to_png(json.dumps(spec), scale=2)


def _link_by_last_name(app: Sphinx, env: Any, node: Any, text: Any) -> Any:
    """Link a function or class in a docstring to its entry, whichever package re-exports it."""
    python, last = env.get_domain("py"), node["reftarget"].rpartition(".")[2]
    entries = [name for name in python.objects if name.endswith(f".{last}")]
    if node["reftype"] not in ("func", "class") or len(entries) != 1:
        return None
    return python.resolve_xref(env, node["refdoc"], app.builder, "obj", entries[0], node, text)


def _launch_only_from_a_repository(app: Sphinx, config: Config) -> None:
    if not config.html_theme_options.get("repository_url"):
        config.html_theme_options.pop("launch_buttons", None)


def _keep_the_papers_figure_numbers(app: Sphinx, config: Config) -> None:
    # jupyter-book's LaTeX extension turns numbering on, whatever _config.yml says.
    config.numfig = False


def _load_explorers(app: Sphinx, page: str, template: str, context: dict, tree: Any) -> None:
    if 'class="explorer"' in context.get("body", ""):
        _static(app, "vega.js").write_bytes(scripts.vega())
        for script in ("vega.js", "explorers.js"):
            app.add_js_file(script, loading_method="defer")


def _drop_thebe(app: Sphinx, page: str, template: str, context: dict, tree: Any) -> None:
    # jupyter-book always adds it. It is unused here, and its settings raise an error on each page.
    files = context["script_files"]
    files[:] = [s for s in files if "thebe" not in f"{s.filename}{s.attributes}"]


def _copy_scripts(app: Sphinx, failure: Exception | None) -> None:
    if failure is None and app.builder.format == "html":
        for script in (scripts.mathjax(), *scripts.TEMPLATES.glob("*.js")):
            shutil.copyfile(script, _static(app, script.name))


def _prepare_downloads(app: Sphinx, failure: Exception | None) -> None:
    """Mark tables as UTF-8 for Excel, and give each file the twin that page.js loads from disk."""
    for path in list(Path(app.outdir).glob("_downloads/*/*")):
        if path.suffix == ".csv":
            path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().removeprefix(codecs.BOM_UTF8))
        if path.suffix != ".js":
            content = base64.b64encode(path.read_bytes()).decode()
            Path(f"{path}.js").write_text(f'saveDownload("{content}");', encoding="ascii")


def _static(app: Sphinx, name: str) -> Path:
    folder = Path(app.outdir) / "_static"
    folder.mkdir(parents=True, exist_ok=True)
    return folder / name
