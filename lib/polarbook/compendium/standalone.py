"""Render one notebook or Markdown page as a single HTML file that needs nothing else."""

import base64
import io
import shutil
import tempfile
from pathlib import Path

from bs4 import BeautifulSoup
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from polarbook.compendium.prose import TEMPLATES
from polarbook.locations import book_root

SETTINGS = {
    "extensions": ["myst_nb", "polarbook.compendium.extension"],
    "polarbook_standalone": True,
    "nb_execution_mode": "off",
    "myst_enable_extensions": ["attrs_block", "colon_fence", "dollarmath"],
    "myst_dmath_double_inline": True,
    "templates_path": [str(TEMPLATES / "standalone")],
    "html_theme": "basic",
    "html_permalinks": False,
    "html_use_index": False,
    "pygments_style": "friendly",
}


def standalone_html(page: Path) -> str:
    """Typeset a page through the book's own extension, with scripts, styles and pictures inline."""
    with tempfile.TemporaryDirectory() as scratch, docutils_namespace():
        source, site = Path(scratch, "source"), Path(scratch, "site")
        source.mkdir()
        for path in [page, *page.parent.glob(f"{page.stem}_*.csv")]:
            shutil.copyfile(path, source / path.name)
        styles = [TEMPLATES / "standalone" / "page.css", book_root() / "book/_static/book.css"]
        settings = SETTINGS | {"root_doc": page.stem, "html_static_path": list(map(str, styles))}
        doctrees = Path(scratch, "doctrees")
        Sphinx(source, None, site, doctrees, "html", settings, None, io.StringIO()).build()
        return _inlined(site / f"{page.stem}.html")


def _inlined(page: Path) -> str:
    soup = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser")
    for tag in soup.select("img[src], script[src], link[href]"):
        attribute = "href" if tag.name == "link" else "src"
        kind = {"img": "image/png", "script": "text/javascript", "link": "text/css"}[tag.name]
        content = (page.parent / str(tag[attribute])).read_bytes()
        tag[attribute] = f"data:{kind};charset=utf-8;base64,{base64.b64encode(content).decode()}"
    return str(soup)
