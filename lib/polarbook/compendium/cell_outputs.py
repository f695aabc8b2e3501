"""Turn the outputs of a notebook's cell into Markdown: prose, captioned figures and tables."""

import base64
import html
import json
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from nbformat import NotebookNode

from polarbook.compendium.charts import IN_JUPYTER, ON_A_PAGE, VEGA_LITE, with_width
from polarbook.compendium.escaping import fenced

TERMINAL_COLOURS = re.compile(r"\x1b\[[\d;]*m")


@dataclass(frozen=True)
class Pictures:
    """Where a page keeps its pictures."""

    # Takes a picture and its type, such as image/png, and gives its address.
    keep: Callable[[bytes, str], str]
    # Draws an explorer as PNG, for readers without scripts.
    still: Callable[[dict[str, Any]], bytes] | None = None


def blocks(cell: NotebookNode, pictures: Pictures) -> Iterator[str]:
    """Yield a cell's outputs as blocks of Markdown. Records and parameters are set elsewhere."""
    for output, following in pairwise([*cell.outputs, NotebookNode()]):
        data, notes = output.get("data", {}), notes_of(output)
        if "record" in notes or "changed" in notes or notes.get("caption") == "figure":
            continue
        if picture := _picture(data, notes, pictures):
            captioned = notes_of(following).get("caption") == "figure"
            caption = following.data["text/markdown"] if captioned else ""
            caption = caption and f"<figcaption>\n\n{caption}\n\n</figcaption>"
            yield f"<figure>\n{picture}\n{caption}</figure>"
        elif "caption" in notes:
            yield f'<div class="table-caption">\n\n{data["text/markdown"]}\n\n</div>'
        elif prose := data.get("text/markdown") or data.get("text/latex"):
            yield prose
        elif "text/html" in data:
            yield fenced(_scrolling(data["text/html"], notes.get("text_columns", [])), "{raw} html")
        elif text := data.get("text/plain") or output.get("text") or output.get("evalue"):
            yield f'<pre class="output">{html.escape(TERMINAL_COLOURS.sub("", text))}</pre>'


def notes_of(output: NotebookNode) -> dict[str, Any]:
    """Return what a chapter noted on an output for the typesetter."""
    return output.get("metadata", {}).get("polarbook", {})


def _picture(data: dict[str, Any], notes: dict[str, Any], pictures: Pictures) -> str:
    def image(content: bytes, kind: str) -> str:
        return f'<img src="{pictures.keep(content, kind)}" alt="{alt}">'

    alt = html.escape(" ".join(data.get("text/plain", "").split()))
    if VEGA_LITE in data:
        spec = html.escape(json.dumps(with_width(data[VEGA_LITE], IN_JUPYTER, ON_A_PAGE)))
        holder = f'<div class="explorer" role="group" aria-label="{alt}" data-spec="{spec}"></div>'
        return holder + (
            image(pictures.still(data[VEGA_LITE]), "image/png") if pictures.still else ""
        )
    if "svg" in notes:
        return image(zlib.decompress(base64.b64decode(notes["svg"])), "image/svg+xml")
    if "image/svg+xml" in data:
        return image(data["image/svg+xml"].encode(), "image/svg+xml")
    kinds = [kind for kind in ("image/png", "image/jpeg") if kind in data]
    return image(base64.b64decode(data[kinds[0]]), kinds[0]) if kinds else ""


def _scrolling(markup: str, text_columns: list[int]) -> str:
    """Let tables scroll sideways, and align their columns of text to the left."""
    name = "-".join(["text", *map(str, text_columns)])
    cells = ", ".join(f".{name} tr > :nth-child({column})" for column in text_columns)
    style = f"<style>{cells} {{ text-align: left; }}</style>" if cells else ""
    box = f'<div class="result-table {name}">'
    return style + markup.replace("<table", f"{box}<table").replace("</table>", "</table></div>")
