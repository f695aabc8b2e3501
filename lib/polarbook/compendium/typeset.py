"""Turn a chapter's outputs into prose, captioned figures and tables for its page."""

import base64
import hashlib
import html
import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from polarbook.compendium.chapters import tagged
from polarbook.compendium.page import VEGA_LITE

VEGA_LITE_VERSION = "5.21"
PRINT_WIDTH = 620


def typeset(notebook: NotebookNode, folder: Path, images: Path) -> Iterator[NotebookNode]:
    """Yield the cells of a page in `folder`, with outputs as Markdown and pictures in `images`."""
    for cell in notebook.cells:
        if cell.cell_type != "code":
            yield cell
            continue
        outputs, cell.outputs = cell.outputs, []
        blocks: list[str] = []
        for output in outputs:
            note = output.get("metadata", {}).get("polarbook", {})
            if "changed" in note:
                continue
            if note.get("caption") == "figure":
                blocks[-1] = blocks[-1].removesuffix(":::") + output.data["text/markdown"] + "\n:::"
            elif block := _block(output, note, folder, images):
                blocks.append(block)
            else:
                cell.outputs.append(output)
        if tagged(cell, "injected-parameters"):
            continue
        if tagged(cell, "parameters"):
            cell.metadata = {"tags": ["hide-input"], "mystnb": _prompts("the parameters")}
        elif tagged(cell, "hide-input"):
            cell.metadata["mystnb"] = _prompts("the code")
        if cell.outputs or not tagged(cell, "remove-input"):
            yield cell
        if blocks:
            yield new_markdown_cell("\n\n".join(blocks))


def _block(output: NotebookNode, note: dict[str, Any], folder: Path, images: Path) -> str | None:
    data = output.get("data", {})
    if "record" in note:
        return f'<span id="claim-{note["record"]}" class="evidence"></span>'
    if note.get("caption") == "table":
        return f"{{.table-caption}}\n{data['text/markdown']}"
    if "text/markdown" in data:
        return data["text/markdown"]
    if "text/html" in data:
        return f'```{{raw}} html\n<div class="result-table">{data["text/html"]}</div>\n```'
    if "image/png" in data:
        return _figure(base64.b64decode(data["image/png"]), data["text/plain"], folder, images)
    if VEGA_LITE in data:
        import vl_convert

        spec = data[VEGA_LITE]
        fixed = json.dumps(spec).replace('"width": "container"', f'"width": {PRINT_WIDTH}')
        still = vl_convert.vegalite_to_png(fixed, vl_version=VEGA_LITE_VERSION, scale=2)
        holder = f'<div class="explorer" data-spec="{html.escape(json.dumps(spec))}"></div>'
        stand_in = _figure(still, data["text/plain"], folder, images)
        return f"```{{raw}} html\n{holder}\n```\n\n{stand_in}"
    return None


def picture(png: bytes, folder: Path, images: Path) -> str:
    """Keep a picture in `images`, and return its address for a page in `folder`."""
    path = images / f"{hashlib.sha256(png).hexdigest()[:16]}.png"
    images.mkdir(parents=True, exist_ok=True)
    path.write_bytes(png)
    return Path(os.path.relpath(path, folder)).as_posix()


def _figure(png: bytes, alt: str, folder: Path, images: Path) -> str:
    address = picture(png, folder, images)
    return f":::{{figure}} {address}\n:alt: {json.dumps(alt, ensure_ascii=False)}\n\n:::"


def _prompts(what: str) -> dict[str, str]:
    return {"code_prompt_show": f"Show {what}", "code_prompt_hide": f"Hide {what}"}
