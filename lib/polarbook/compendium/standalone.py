"""Make a chapter's run, or any Markdown, into a single HTML file that needs nothing else."""

import base64
import html
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from polarbook.compendium import prose, scripts
from polarbook.compendium.cell_outputs import Pictures
from polarbook.compendium.chapters import Chapter, read
from polarbook.compendium.typeset import typeset
from polarbook.locations import book_root

CODE = HtmlFormatter(style="friendly", nobackground=True)


def standalone_html(notebook: Path) -> str:
    """Typeset an executed chapter, whose tables lie beside it."""
    chapter = Chapter(book_root(), notebook.stem)
    return markdown_as_page(typeset(read(notebook), chapter, notebook.parent, Pictures(_inline)))


def markdown_as_page(text: str) -> str:
    """Render Markdown in the book's style, with the scripts that it needs inline."""
    parser = MarkdownIt("commonmark", {"typographer": True}, renderer_cls=_Renderer)
    parser.enable(["table", "smartquotes"]).use(anchors_plugin, max_level=3)
    body = parser.use(dollarmath_plugin, double_inline=True, renderer=_formula).render(text)
    needed = [(scripts.TEMPLATES / "page.js").read_bytes()]
    if 'class="math' in body:
        needed.append(scripts.mathjax().read_bytes())
    if 'class="explorer"' in body:
        needed += [scripts.vega(), (scripts.TEMPLATES / "explorers.js").read_bytes()]
    sheets = [scripts.TEMPLATES / "standalone.css", book_root() / "book/_static/book.css"]
    return prose.render(
        "standalone.html",
        body=body,
        styles=[CODE.get_style_defs(".highlight"), *(s.read_text("utf-8") for s in sheets)],
        scripts=[_inline(script, "text/javascript;charset=utf-8") for script in needed],
    )


class _Renderer(RendererHTML):
    """What the book's pages get from Sphinx."""

    def fence(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        if tokens[idx].info == "{raw} html":
            return tokens[idx].content
        if tokens[idx].info == "python":
            return highlight(tokens[idx].content, PythonLexer(), CODE)
        return super().fence(tokens, idx, options, env)

    def link_open(self, tokens: Sequence[Token], idx: int, options: Any, env: Any) -> str:
        address = urlsplit(str(tokens[idx].attrs["href"]))
        to_another_page = address.path and not address.scheme
        return "<a>" if to_another_page else self.renderToken(tokens, idx, options, env)

    def table_open(self, *token: Any) -> str:
        return '<div class="result-table"><table class="prose">'

    def table_close(self, *token: Any) -> str:
        return "</table></div>"


def _formula(tex: str, options: dict[str, Any]) -> str:
    return html.escape(rf"\[{tex}\]" if options["display_mode"] else rf"\({tex}\)")


def _inline(content: bytes, kind: str) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
