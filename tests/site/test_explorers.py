"""Use every interactive chart, with a mouse and with a finger."""

import re

import pandas as pd
import pytest
from playwright.sync_api import expect

from polarbook.compendium.charts import VEGA_LITE
from polarbook.locations import book_root

pytestmark = pytest.mark.site
STORED = sorted((book_root() / "notebooks").glob("*.ipynb"))
PAGES = [f"notebooks/{path.stem}.html" for path in STORED if VEGA_LITE in path.read_text()]
# The style sheet shrinks a chart that is too wide, so this asks what width it was drawn at.
SHARE_OF_COLUMN = "tag => tag.querySelector('svg').getAttribute('width') / tag.clientWidth"
STATE = """holder => [
    [...holder.querySelectorAll("select, input")].map((control) => control.value).join(),
    [...holder.querySelectorAll(":is(.mark-rect, .mark-line, .mark-area) path")]
        .map((path) => ["d", "fill", "opacity"].map((name) => path.getAttribute(name))).join(),
]"""
SETTINGS = """holder => Object.fromEntries(
    [...holder.querySelectorAll("input, select")].map((control) => [control.name, control.value])
)"""
# Points of the chart on the screen, each with whether what lies there has a tooltip.
POINTS = """holder => {
    const svg = holder.querySelector("svg");
    svg.scrollIntoView({ block: "center", behavior: "instant" });
    const box = svg.getBoundingClientRect(), points = [];
    for (let y = Math.max(box.top + 8, 70); y < Math.min(box.bottom, innerHeight); y += 13)
        for (let x = box.left + 8; x < box.right; x += 7) {
            const item = document.elementFromPoint(x, y).__data__;
            points.push([x, y, item?.mark?.role === "mark" && Boolean(item.tooltip)]);
        }
    return points;
}"""


def stored(name):
    return pd.read_csv(book_root() / f"data/results/{name}.csv")


def spread(points, count):
    return points[len(points) // (2 * count) :: max(len(points) // count, 1)]


@pytest.mark.parametrize("name", [*PAGES, "alone/house"])
def test_an_explorer_fills_its_column_and_no_more(visit, name):
    page = visit(name)
    for width in (1280, 390, 960, 1200):
        page.set_viewport_size({"width": width, "height": 800})
        page.wait_for_timeout(400)
        for chart in page.locator(".explorer").all():
            assert 0.8 <= chart.evaluate(SHARE_OF_COLUMN) <= 1.01, width
            assert chart.evaluate("tag => tag.scrollWidth <= tag.clientWidth"), width


@pytest.mark.parametrize("name", PAGES)
def test_blank_space_misleads_nobody_and_a_mark_answers(visit, name, width):
    page = visit(name, width)
    for chart in page.locator(".explorer").all():
        controls, shown = chart.evaluate(STATE)
        blank = [(x, y) for x, y, has_tooltip in chart.evaluate(POINTS) if not has_tooltip]
        for x, y in spread(blank, 4):
            page.point(x, y)
            page.point(x, y, **({} if width == 390 else {"click_count": 2}))
            page.keyboard.press("Escape")
            page.settle()
            controls_now, shown_now = chart.evaluate(STATE)
            assert (controls_now == controls) == (shown_now == shown)
            controls, shown = controls_now, shown_now
        marks = [(x, y) for x, y, has_tooltip in chart.evaluate(POINTS) if has_tooltip]
        for x, y in spread(marks, 1):
            page.point(x, y)
            page.settle()
            expect(page.locator("#vg-tooltip-element")).to_be_visible()
            expect(page.locator("#vg-tooltip-element")).to_be_in_viewport(ratio=0.95)
    assert page.faults == []


@pytest.mark.parametrize("name", PAGES)
def test_one_step_of_any_control_changes_the_chart(visit, name):
    page = visit(name)
    for chart in page.locator(".explorer").all():
        for control in chart.locator("select, input").all():
            before = chart.locator("svg").inner_html()
            last = control.evaluate("c => c.value === (c.options ? c.lastChild.value : c.max)")
            control.press("ArrowLeft" if last else "ArrowRight")
            page.settle()
            assert chart.locator("svg").inner_html() != before


def test_the_space_above_a_bar_picks_that_congress(visit, width):
    page, house = visit("notebooks/house.html", width), stored("house").set_index("congress")
    chart, menu = page.locator(".explorer svg"), page.locator(".explorer select")
    expect(chart).to_contain_text(re.compile(r"MATHESON[^:]*: \d+"))
    menu.select_option("109")
    expect(chart).to_contain_text(f"Congress 109, from 2005: δ = {house.delta[109]:.2f}")
    column = chart.locator("path[aria-label^='Congress: 90;']").last
    page.hit(column, position={"x": 2, "y": 4})
    expect(menu).to_have_value("90")
    expect(chart).to_contain_text(f"Congress 90, from 1967: δ = {house.delta[90]:.2f}")
    expect(chart).not_to_contain_text(re.compile("MATHESON|Congress 109"))


def test_every_stop_of_a_control_shows_its_own_result(visit, width):
    page, grid = visit("notebooks/synthetic.html", width), stored("synthetic_grid")
    chart = page.locator(".explorer")
    for name in ("mu", "p_out", "band"):
        control = chart.locator(f"[name={name}]")
        stops, seen = grid[name].nunique(), set()
        for key in ["ArrowLeft"] * (stops - 1) + ["ArrowRight"] * (stops - 1):
            control.press(key)
            page.settle()
            chosen = chart.evaluate(SETTINGS)
            (delta,) = grid.query(" and ".join(f"{k} == {v}" for k, v in chosen.items())).delta_mean
            assert chart.locator("svg .role-mark text").all_text_contents() == [f"{delta:.1f}"]
            seen.add(chosen[name])
        assert len(seen) == stops


def test_choosing_a_bloc_lights_its_flows_and_its_tooltip_gives_the_year(visit, width):
    page = visit("notebooks/temporal.html", width)
    ribbons = page.locator(".explorer .mark-area path")
    opacities = "all => new Set(all.map((path) => path.getAttribute('opacity'))).size"
    assert ribbons.evaluate_all(opacities) == 1
    page.hit(page.locator(".explorer .mark-rect path[aria-label*='Who: PT;']").first)
    expect(page.locator(".explorer select").first).to_have_value("PT")
    expect(page.locator("#vg-tooltip-element:visible")).to_contain_text(
        re.compile(r"Year\W*20\d\d")
    )
    assert ribbons.evaluate_all(opacities) == 2


def test_print_shows_the_still_picture_or_else_the_chart(visit):
    page, lone = visit("notebooks/house.html"), visit("alone/house")
    live, still = page.locator(".explorer.live"), page.locator(".explorer + a img")
    expect(live).to_be_visible()
    expect(still).to_be_hidden()
    for tab in (page, lone):
        tab.emulate_media(media="print")
    expect(live).to_be_hidden()
    expect(still).to_be_visible()
    expect(lone.locator(".explorer svg")).to_be_visible()
