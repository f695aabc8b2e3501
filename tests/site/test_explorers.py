"""Use every interactive chart, with a mouse and with a finger."""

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
    [...holder.querySelectorAll("select, input")].map((input) => [input.value, input.checked]).join(),
    [...holder.querySelectorAll("svg text")].map((text) => text.textContent).join(),
]"""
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


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize("name", PAGES)
def test_blank_space_misleads_nobody_and_a_mark_answers(visit, name, width):
    page = visit(name, width)
    for chart in page.locator(".explorer").all():
        controls, shown = chart.evaluate(STATE)
        blank = [(x, y) for x, y, has_tooltip in chart.evaluate(POINTS) if not has_tooltip]
        for x, y in spread(blank, 5):
            page.mouse.click(x, y)
            page.mouse.dblclick(x, y)
            page.keyboard.press("Escape")
            page.settle()
            controls_now, shown_now = chart.evaluate(STATE)
            assert (controls_now == controls) == (shown_now == shown)
            controls, shown = controls_now, shown_now
        marks = [(x, y) for x, y, has_tooltip in chart.evaluate(POINTS) if has_tooltip]
        page.point(*marks[len(marks) // 2])
        tooltip = page.locator("#vg-tooltip-element")
        expect(tooltip).to_be_visible()
        expect(tooltip).to_be_in_viewport(ratio=0.95)
    assert page.faults == []


@pytest.mark.parametrize("name", PAGES)
def test_one_step_of_any_control_changes_the_chart(visit, name):
    page = visit(name)
    for chart in page.locator(".explorer").all():
        for control in chart.locator("select, input[type=range], input:checked").all():
            before = chart.locator("svg").inner_html()
            last = control.evaluate("c => c.value === (c.options ? c.lastChild.value : c.max)")
            control.press("ArrowLeft" if last else "ArrowRight")
            page.settle()
            assert chart.locator("svg").inner_html() != before


def test_picking_a_congress_names_its_members(visit):
    page = visit("notebooks/house.html")
    chart = page.locator(".explorer svg")
    expect(chart).to_contain_text("MATHESON")
    page.locator(".explorer select").select_option("116")
    expect(chart).to_contain_text("FITZPATRICK")
    expect(chart).not_to_contain_text("MATHESON")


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
