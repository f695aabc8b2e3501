"""What a chapter calls to put its results on the page and in its files.

Everything is an ordinary notebook output, so a chapter reads the same in Jupyter as in the book.
"""

import base64
import html
import inspect
import io
import warnings
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

import pandas as pd

from polarbook.compendium.kernel import (
    attach,
    begin,
    finish,
    is_default,
    options_of,
    plain,
    publish,
    record,
    save,
)

if TYPE_CHECKING:
    from matplotlib.figure import Figure

__all__ = [
    "attach",
    "begin",
    "explore",
    "finish",
    "is_default",
    "options_of",
    "plain",
    "record",
    "save",
    "say",
    "show",
    "table",
]

VEGA_LITE = "application/vnd.vegalite.v5+json"
DOTS_PER_INCH = 160


def say(text: str) -> None:
    """Add Markdown prose whose numbers come from the run."""
    publish({"text/markdown": inspect.cleandoc(text)})


def show(figure: "Figure", *, caption: str, alt: str) -> None:
    """Add a figure, with a Markdown caption and a description for those who cannot see it."""
    png = base64.b64encode(as_png(figure)).decode()
    publish({"image/png": png, "text/plain": " ".join(alt.split())})
    _caption(caption, "figure")


def table(frame: pd.DataFrame, *, caption: str, formats: Mapping[str, str] | None = None) -> None:
    """Add a whole table, without its index. `formats` maps columns to format specifications."""
    specs = dict.fromkeys(frame.select_dtypes("float"), "z,.2f") | dict(formats or {})
    numeric = set(frame.select_dtypes("number"))

    def row(tag: str, texts: Iterable[str]) -> str:
        opened = [f'<{tag} class="number">' if name in numeric else f"<{tag}>" for name in frame]
        cells = (html.escape(" ".join(text.split())) + f"</{tag}>" for text in texts)
        return f"<tr>{''.join(map(str.__add__, opened, cells))}</tr>"

    columns = [
        ["–" if pd.isna(value) else format(value, specs.get(name, "")) for value in column]
        for name, column in frame.items()
    ]
    head = row("th", map(str, frame.columns))
    body = "\n".join(row("td", texts) for texts in zip(*columns, strict=True))
    _caption(caption, "table")
    publish({"text/html": f"<table><thead>{head}</thead>\n<tbody>{body}</tbody></table>"})


def explore(spec: Mapping[str, Any], *, caption: str, alt: str) -> None:
    """Add an interactive Vega-Lite chart. Its first view stands in for it in print."""
    publish({VEGA_LITE: dict(spec), "text/plain": " ".join(alt.split())})
    _caption(caption, "figure")


def as_png(figure: "Figure") -> bytes:
    """Draw a figure at the book's resolution."""
    image = io.BytesIO()
    with warnings.catch_warnings():
        # The warning would put a local path on a page that is meant to be shared.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(image, format="png", dpi=DOTS_PER_INCH, metadata={"Software": None})
    return image.getvalue()


def _caption(text: str, of: str) -> None:
    publish({"text/markdown": " ".join(text.split())}, caption=of)
