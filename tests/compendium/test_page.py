"""What a cell publishes, and how a page that stands alone shows it."""

import base64
import json

import altair as alt
import nbformat
import numpy as np
import pandas as pd
import pytest
from bs4 import BeautifulSoup
from matplotlib.figure import Figure
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from polarbook.compendium import kernel, page, scripts
from polarbook.compendium.charts import VEGA_LITE
from polarbook.compendium.standalone import standalone_html
from polarbook.plots import style

AWKWARD = "<b>A & B</b> *x* $y$ ``` [a](b.md)\n\n# c"


@pytest.fixture
def outputs(monkeypatch):
    published = []

    def publish(data, metadata):
        published.append(new_output("display_data", data, metadata=metadata))

    monkeypatch.setattr(kernel, "publish_display_data", publish)
    monkeypatch.setattr(scripts, "vega", lambda: b"")
    return published


@pytest.fixture
def typeset(tmp_path):
    def page_of(*cells, name="mine"):
        path = tmp_path / f"{name}.ipynb"
        nbformat.write(new_notebook(cells=[new_markdown_cell("# Title"), *cells]), path)
        return BeautifulSoup(standalone_html(path), "html.parser").article

    return page_of


def cells_of(table):
    return [[cell.text for cell in row.select("th, td")] for row in table.select("tr")]


def dots(count):
    figure = Figure((2, 2), layout="constrained")
    figure.subplots().scatter(*np.random.default_rng(0).random((2, count)))
    return figure


def test_a_table_keeps_text_as_text_and_formats_numbers(outputs, typeset):
    frame = pd.DataFrame({AWKWARD: [AWKWARD, None], "x": [-0.001, np.inf], "n": [1200, 3]})
    page.table(frame, caption="A *table*.", formats={"n": ","})
    shown = typeset(new_code_cell("a", outputs=outputs))
    assert cells_of(shown.table)[1:] == [
        [" ".join(AWKWARD.split()), "0.00", "1,200"],
        ["–", "∞", "3"],
    ]
    assert shown.th.text.startswith("<b>A & B</b>") and not shown.select("b")
    assert shown.select_one(".table-caption em").text == "table"


@pytest.mark.parametrize(("count", "kind"), [(100, "svg+xml"), (7000, "png")])
def test_a_figure_is_vectors_unless_it_is_crowded(outputs, typeset, count, kind):
    page.show(dots(count), caption="Dots.", alt="Some dots.")
    assert set(outputs[0].data) == {"image/png", "text/plain"}, "nbval would compare an SVG"
    figure = typeset(new_code_cell("a", outputs=outputs)).figure
    assert figure.img["src"].startswith(f"data:image/{kind};")
    assert (figure.img["alt"], figure.figcaption.text.strip()) == ("Some dots.", "Dots.")


def test_a_figure_is_the_same_each_time(outputs):
    for _ in range(2):
        page.show(dots(10), caption="Dots.", alt="Some dots.")
    assert outputs[0] == outputs[2]


def test_a_figure_folds_its_numbers_and_is_kept_by_name(outputs, typeset, monkeypatch):
    kept = {}
    monkeypatch.setattr(page, "attach", kept.__setitem__)
    numbers = pd.DataFrame({"y": [11.9502, 12345.6, 1e-16]}, pd.Index([2001, 2002, 2003], name="x"))
    page.show(dots(7000), caption="Dots.", alt="Some dots.", numbers=numbers, name="mine_dots")
    folded = typeset(new_code_cell("a", outputs=outputs)).select_one("details table")
    assert cells_of(folded) == [["x", "y"], ["2001", "11.95"], ["2002", "12346"], ["2003", "0"]]
    assert b"<svg" in kept["mine_dots.svg"] and b"<image" in kept["mine_dots.svg"]


def test_an_explorer_has_a_width_in_jupyter_and_takes_its_column_on_a_page(outputs, typeset):
    view = alt.Chart(pd.DataFrame({"width": range(6000)}), width="container").mark_tick()
    page.explore(view & view, caption="Ticks.", alt="Some ticks.")
    published = outputs[0].data[VEGA_LITE]
    assert "$schema" not in published and "container" not in json.dumps(published)
    drawn = json.loads(typeset(new_code_cell("a", outputs=outputs)).figure.div["data-spec"])
    assert [each["width"] for each in drawn["vconcat"]] == ["container"] * 2
    assert drawn["datasets"] == published["datasets"]


def test_a_charts_data_keeps_its_types():
    packed = style.chart_data(pd.DataFrame({"x": [0.5], "on": [False], "name": ["a, b"]}))
    assert packed["values"] == 'x,on,name\n0.5,false,"a, b"\n'
    assert packed["format"]["parse"] == {"x": "number", "on": "boolean"}


def test_a_readers_own_outputs_are_typeset(typeset):
    frame = pd.DataFrame({"a": ["x"]})
    picture = {"image/png": base64.b64encode(b"png").decode(), "text/plain": "<Figure>"}
    own = [
        new_output("stream", text=f"\x1b[31m{AWKWARD}"),
        new_output("display_data", picture),
        new_output("execute_result", {"text/html": frame._repr_html_(), "text/plain": "frame"}),
        new_output("execute_result", {"text/plain": "<object>"}),
    ]
    shown = typeset(new_code_cell(f"text = '''{AWKWARD}'''", outputs=own))
    assert [pre.text.strip() for pre in shown.select("pre")] == [
        f"text = '''{AWKWARD}'''",
        AWKWARD,
        "<object>",
    ]
    assert shown.figure.img["alt"] == "<Figure>"
    assert cells_of(shown.select_one(".result-table")) == [["", "a"], ["0", "x"]]


@pytest.mark.parametrize(("name", "warned"), [("mine", True), ("your_votes", False)])
def test_only_a_report_opens_with_its_answer(outputs, typeset, name, warned):
    kernel.publish({"text/markdown": "This run has..."}, changed={"file": AWKWARD})
    page.say("The answer.")
    text = typeset(new_code_cell("compute", outputs=outputs), name=name).text
    assert ("verdicts" in text) == warned
    assert (text.index("compute\n") < text.index("The answer.")) == warned
    assert "<b>A & B</b> *x* $y$" in text


def test_the_tables_columns_are_explained(typeset, tmp_path):
    (tmp_path / "mine.csv").write_text("delta\n1\n")
    (tmp_path / "mine_columns.csv").write_text("table,column,meaning\nmine.csv,delta,δ <1>\n")
    tables = typeset().select_one(".tables")
    assert (tables.dt.text, tables.dd.text) == ("delta", "δ <1>")
    assert "mine_columns" not in tables.text
