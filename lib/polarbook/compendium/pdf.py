"""Print the book as one PDF, with the reader's own Chromium."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

lazy from playwright.sync_api import sync_playwright

from polarbook.compendium.build import Run, typeset_book
from polarbook.errors import InputError
from polarbook.files import replacing

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
MARGIN = {"top": "18mm", "bottom": "20mm", "left": "18mm", "right": "18mm"}
PAGE_NUMBER = '<div class="pageNumber" style="width:100%;text-align:center;font-size:8pt"></div>'
# Sphinx turns its own links inward for a single page, but not these, which are raw HTML.
LINK_INWARD = """links => links.forEach(link => {
    link.href = link.hash || "#document-" + link.pathname.match(/(notebooks.\\w+)\\.html$/)[1];
})"""
UNLINK = "links => links.forEach(link => link.removeAttribute('href'))"


def chromium() -> str | None:
    """Find the browser that ``POLARBOOK_BROWSER`` names, or Chromium or Chrome on the path."""
    names = (os.environ.get("POLARBOOK_BROWSER", ""), *BROWSERS)
    return next(filter(None, map(shutil.which, names)), None)


def print_book(root: Path, runs: list[Run], out: Path) -> Path:
    """Typeset the book as a single page, and print that to ``out/polarbook.pdf``."""
    if not (chromium() and find_spec("playwright")):
        raise InputError(
            "A PDF needs `pip install playwright`, and Chromium or Chrome on the path or named in "
            "POLARBOOK_BROWSER."
        )
    single = typeset_book(root, runs, out, "singlehtml")
    with sync_playwright() as playwright, replacing(out / "polarbook.pdf") as draft:
        page = playwright.chromium.launch(executable_path=chromium()).new_page()
        page.goto(single.resolve().as_uri())
        page.evaluate("window.MathJax?.startup?.promise")
        page.eval_on_selector_all("a.to-evidence", LINK_INWARD)
        page.eval_on_selector_all("a.download, a.enlarge", UNLINK)
        page.pdf(
            path=draft,
            format="A4",
            margin=MARGIN,  # type: ignore[arg-type]
            scale=0.8,
            outline=True,
            tagged=True,
            display_header_footer=True,
            header_template="<span></span>",
            footer_template=PAGE_NUMBER,
        )
    return out / "polarbook.pdf"
