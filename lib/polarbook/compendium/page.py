"""What a chapter calls to put its results on the page and in its files.

Everything is an ordinary notebook output, so a chapter reads the same in Jupyter as in the book.
"""

import base64
import inspect
import math
import zlib
from collections.abc import Mapping
from typing import Any

import pandas as pd
from IPython.core.getipython import get_ipython
from matplotlib.figure import Figure
lazy import altair
lazy from altair.typing import ChartType

from polarbook.compendium.charts import IN_JUPYTER, ON_A_PAGE, VEGA_LITE, with_width
from polarbook.compendium.escaping import plain as plain
from polarbook.compendium.kernel import attach as attach
from polarbook.compendium.kernel import begin as begin
from polarbook.compendium.kernel import finish as finish
from polarbook.compendium.kernel import is_default as is_default
from polarbook.compendium.kernel import options_of as options_of
from polarbook.compendium.kernel import publish
from polarbook.compendium.kernel import record as record
from polarbook.compendium.kernel import save as save
from polarbook.compendium.pictures import as_svg, render

# Outside pyplot, Jupyter would only name a figure that ends a reader's own cell.
if (shell := get_ipython()) and shell.display_formatter:
    shell.display_formatter.formatters["image/png"].for_type(Figure, lambda f: render(f).png)


def say(text: str) -> None:
    """Add Markdown prose whose numbers come from the run."""
    publish({"text/markdown": inspect.cleandoc(text)})


def show(
    figure: Figure,
    *,
    caption: str,
    alt: str,
    numbers: pd.DataFrame | None = None,
    formats: Mapping[str, str] | None = None,
    name: str | None = None,
) -> None:
    """Add a figure, with a Markdown caption and a description for those who cannot see it.

    `numbers` are the figure's values, for a folded table with `formats` as in `table`. With a
    `name`, the figure is also kept for ``NAME.svg``.
    """
    picture = render(figure)
    # The vectors are for the page. As a note, they are small and nbval does not compare them.
    notes = {"svg": _base64(zlib.compress(picture.svg))} if picture.svg else {}
    publish({"image/png": _base64(picture.png), "text/plain": _one_line(alt)}, **notes)
    _caption(caption, "figure")
    if numbers is not None:
        labelled = numbers.reset_index() if any(numbers.index.names) else numbers
        _publish_table(labelled, formats, None, folded="The figure’s numbers")
    if name:
        attach(f"{name}.svg", picture.svg or as_svg(figure))


def table(frame: pd.DataFrame, *, caption: str, formats: Mapping[str, str] | None = None) -> None:
    """Add a whole table, without its index. `formats` maps columns to format specifications."""
    _caption(caption, "table")
    _publish_table(frame, formats, "z,.2f")


def explore(chart: ChartType, *, caption: str, alt: str) -> None:
    """Add an interactive Altair chart. Its first view stands in for it in print."""
    with altair.data_transformers.disable_max_rows():
        spec = chart.to_dict(validate=False)
    # It names Altair's version of Vega-Lite, of which JupyterLab's would warn.
    del spec["$schema"]
    publish({VEGA_LITE: with_width(spec, ON_A_PAGE, IN_JUPYTER), "text/plain": _one_line(alt)})
    _caption(caption, "figure")


def _publish_table(
    frame: pd.DataFrame, formats: Mapping[Any, str] | None, floats: str | None, folded: str = ""
) -> None:
    def words(column: pd.Series) -> list[str]:
        spec = (formats or {}).get(column.name, floats if column.dtype.kind == "f" else "")
        return ["–" if pd.isna(value) else _formatted(value, spec) for value in column]

    columns = [column for _, column in frame.items()]
    texts = pd.DataFrame(dict(enumerate(map(words, columns)))).set_axis(frame.columns, axis=1)
    # The class keeps Jupyter from reading dollar signs in names as formulas.
    markup = texts.to_html(index=False, index_names=False, border=0, classes="mathjax_ignore")
    markup = "".join(line.strip() for line in markup.splitlines())
    if folded:
        markup = f'<details class="aside"><summary>{folded}</summary>{markup}</details>'
    of_text = [i for i, column in enumerate(columns, 1) if column.dtype.kind not in "iuf"]
    publish({"text/html": markup}, text_columns=of_text)


def _formatted(value: Any, spec: str | None) -> str:
    """Format a cell. With no specification, a number gets four digits, or all its whole ones."""
    if isinstance(value, float) and math.isinf(value):
        return "∞" if value > 0 else "-∞"
    if spec is None:
        return format(round(value, 9), "z.0f" if abs(value) >= 1000 else "z.4g")
    return _one_line(format(value, spec))


def _caption(text: str, of: str) -> None:
    publish({"text/markdown": _one_line(text)}, caption=of)


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _base64(content: bytes) -> str:
    return base64.b64encode(content).decode()
