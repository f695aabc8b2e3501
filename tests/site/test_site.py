"""Open every page of the built book, and those that stand alone, on a phone and on a desktop."""

import codecs
import re
from functools import cache
from urllib.parse import unquote, urldefrag, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from polarbook.compendium.pictures import render
from polarbook.locations import book_root
from polarbook.plots import style

pytestmark = pytest.mark.site
SITE = book_root() / "_build/html"
LISTED = re.findall(r"(?:root|file): (\S+)", (book_root() / "_toc.yml").read_text())
ALONE = ["definition", "house", "your_network", "your_legislature", "verification"]
PAGES = [f"{name}.html" for name in LISTED] + [f"alone/{name}" for name in ALONE]
PROSE = """() => {
    const copy = document.querySelector("article").cloneNode(true);
    copy.querySelectorAll("pre, code, mjx-container, svg, style").forEach((tag) => tag.remove());
    return copy.textContent;
}"""
MARKUP = r":::|\*\*(?!options)\w|\{\.?\w+\}`|</\w+>"
UNDESCRIBED = "all => all.filter((i) => !i.naturalWidth || i.alt.length < 20).map((i) => i.alt)"
# For each table that is wider than its box: whether it says so and its first column stays put.
WIDE_TABLES = """tables => tables.flatMap((table) => {
    const box = table.parentElement, first = table.querySelector("tbody tr > *");
    if (table.offsetWidth <= box.clientWidth + 1) return [];
    const before = first.getBoundingClientRect().left;
    box.scrollLeft = box.scrollWidth;
    const stays = Math.abs(first.getBoundingClientRect().left - before) < 2;
    const says = getComputedStyle(box, "::before").content.includes("Scroll");
    return box.scrollLeft && stays && says ? [] : [first.textContent];
})"""
# How many markers of a figure from matplotlib lie under one of its legends.
COVERED = """svg => {
    document.body.innerHTML = svg;
    const all = (tags) => [...document.querySelectorAll(tags)];
    const boxes = (tags) => all(tags).map((tag) => tag.getBoundingClientRect());
    const points = boxes("[id^=axes_] > :is([id^=line2d_], [id^=PathCollection_]) use");
    const covers = (by, { x, y }) => by.left < x && x < by.right && by.top < y && y < by.bottom;
    return boxes("[id^=legend_]").flatMap((box) => points.filter((p) => covers(box, p))).length;
}"""


@cache
def anchors(path):
    return set(re.findall(r'\bid="([^"]+)"', path.read_text()))


def faults(page, address):
    found = list(page.faults)
    prose = page.evaluate(PROSE)
    found += [f"raw TeX: {t}" for t in re.findall(r"\\[a-zA-Z(\[]+|\$\S", prose)]
    found += [f"raw markup: {t}" for t in re.findall(MARKUP, prose)]
    found += ["bad TeX"] * page.locator("[data-mjx-error], mtext[mathcolor=red]").count()
    images = page.eval_on_selector_all("article img", UNDESCRIBED)
    found += [f"broken or undescribed image: {alt}" for alt in images]
    found += ["no caption"] * page.locator("article figure:not(:has(figcaption))").count()
    found += ["cannot enlarge"] * page.locator("article figure > img").count()
    for chart in page.locator(".explorer").all():
        if chart.locator("svg .role-mark > *").count() < 5:
            found.append("blank chart")
    page.eval_on_selector_all("article details", "all => all.map((fold) => (fold.open = true))")
    page.settle()
    found += [f"wide table: {t}" for t in page.eval_on_selector_all("article table", WIDE_TABLES)]
    if page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]:
        found.append("too wide")
    here = set(page.eval_on_selector_all("[id]", "all => all.map((tag) => tag.id)"))
    links = page.eval_on_selector_all("a[href]:not(.enlarge)", "all => all.map((a) => a.href)")
    for link in set(links):
        target, fragment = urldefrag(link)
        path = SITE / unquote(urlsplit(target).path)[1:]
        if target == urldefrag(page.url).url:
            whole = not fragment or unquote(fragment) in here
        elif link.startswith(address):
            whole = path.is_file() and (not fragment or unquote(fragment) in anchors(path))
        else:
            whole = link.startswith("http")
        found += [] if whole else [f"broken link: {link}"]
    return found


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_offline_on_a_phone_and_a_desktop(visit, address, name):
    page = visit(name, 390)
    assert faults(page, address) == []
    page.set_viewport_size({"width": 1280, "height": 800})
    assert faults(page, address) == []


def test_each_kind_of_fault_is_caught(visit, address):
    page = visit("index.html")
    # The other host is this machine too, and the guard stops the request in any case.
    outside = address.replace("127.0.0.1", "localhost")
    planted = rf"""\(x\) **a <figure><img src="{outside}a.png"></figure> <a href="#nowhere">a</a>
        <div class="explorer"></div><table style="min-width: 3000px"><tr><td>a</table>"""
    page.locator("article").first.evaluate("(tag, html) => tag.innerHTML += html", planted)
    page.wait_for_timeout(300)
    kinds = {fault.split(":")[0] for fault in faults(page, address)}
    assert kinds >= {
        *("outside request", "console", "raw TeX", "raw markup", "blank chart", "broken link"),
        *("broken or undescribed image", "no caption", "cannot enlarge", "wide table"),
    }


@pytest.mark.parametrize("name", ["index.html", "notebooks/house.html", "alone/house"])
def test_a_figure_opens_at_full_size_as_vectors(visit, name, width):
    page = visit(name, width)
    page.hit(page.locator("article figure img").first)
    enlarged = page.locator("dialog[open].enlarged img")
    assert enlarged.bounding_box()["width"] >= 900
    assert re.search(r"\.svg$|^data:image/svg", enlarged.get_attribute("src"))
    page.hit(page.get_by_role("button", name="Close", exact=True))
    expect(enlarged).to_have_count(0)


def test_the_simulations_give_their_numbers_as_text():
    page = BeautifulSoup((SITE / "notebooks/synthetic.html").read_text(), "html.parser")
    figures = [each for each in page.select("figure") if re.search("Fig. [345] of", each.text)]
    assert len(figures) == 3
    assert all(len(each.find_next_sibling("details").select("td")) > 15 for each in figures)


def test_no_legend_covers_a_point(visit):
    page = visit("book/glossary.html")
    covering, ax = style.canvas()
    ax.plot([0, 1, 2], "o", label="A point")
    ax.legend(loc="center")
    assert page.evaluate(COVERED, render(covering).svg.decode())
    drawings = {path.name: path.read_text() for path in SITE.glob("_images/*.svg")}
    assert (
        drawings and [name for name, svg in drawings.items() if page.evaluate(COVERED, svg)] == []
    )


@pytest.mark.parametrize(
    ("chapter", "heading"),
    [("house", "δ"), ("communities", "Modularity"), ("temporal", "Persistence")],
)
def test_a_tables_main_result_is_on_a_phones_screen(visit, chapter, heading):
    page = visit(f"notebooks/{chapter}.html", 390)
    boxes = [each.bounding_box() for each in page.locator(f"th:text-is('{heading}'):visible").all()]
    assert boxes and all(box["x"] + box["width"] <= 390 for box in boxes)


@pytest.mark.parametrize("name", ["book/verification.html", "alone/verification"])
def test_the_headlines_come_first_and_the_claims_can_be_filtered(visit, name):
    page = visit(name, 390)
    assert page.locator(".claim").first.get_attribute("id").startswith("headline-")
    page.select_option("select[name=paper]", "ferreira")
    page.select_option("select[name=verdict]", "differs")
    shown = page.locator(".claim-list .claim:visible").all_text_contents()
    assert shown and all("differs" in t and "Ferreira et al." in t and "Cause:" in t for t in shown)
    expect(page.locator(".claim-list output")).to_contain_text(f"{len(shown)} of")


def test_evidence_lands_on_the_claims_value_above_its_open_code(visit, width):
    page = visit("book/verification.html", width)
    page.hit(page.locator("#verdict-house-peak a.to-evidence"))
    page.wait_for_url("**/house.html#claim-house-peak")
    page.settle()
    claim = page.locator("#claim-house-peak")
    expect(claim).to_be_in_viewport(ratio=0.5)
    expect(claim).to_contain_text("Measured: 113")
    expect(page.locator("pre", has_text='"house-peak"')).to_be_visible()


@pytest.mark.parametrize("name", ["notebooks/house.html", "disk/notebooks/house.html"])
def test_the_notebook_and_tables_download(visit, name, width):
    page = visit(name, width)
    for link, stored, mark in [
        ("the notebook", "notebooks/house.ipynb", b"{"),
        ("house.csv", "data/results/house.csv", codecs.BOM_UTF8 + b"congress,"),
    ]:
        with page.expect_download() as started:
            page.hit(page.locator("a.download", has_text=link))
        assert started.value.suggested_filename == stored.rpartition("/")[2]
        assert started.value.path().read_bytes().startswith(mark)


@pytest.mark.parametrize("name", [name for name in LISTED if name.startswith("notebooks/")])
def test_a_chapter_explains_its_columns_and_sets_each_claim_above_its_code(name):
    page = BeautifulSoup((SITE / f"{name}.html").read_text(), "html.parser")
    for link in page.select(".tables a.download"):
        header = (SITE / "notebooks" / link["href"]).read_text("utf-8-sig").partition("\n")[0]
        explained = {term.text for term in link.parent.find_next_sibling().select("dt")}
        assert set(header.split(",")) <= explained, link.text
    for claim in page.select("div.claim"):
        assert claim["id"].removeprefix("claim-") in claim.find_next("pre").text


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Table 3", "notebooks/strong_ties"),
        ("Fig. 8", "notebooks/house"),
        ("figure 8", "notebooks/house"),
        ("--drop-missing", "book/network"),
        ("voting_communities", "book/"),
    ],
)
@pytest.mark.parametrize(("place", "width"), [("", 1280), ("disk/", 390)])
def test_search_finds_the_right_page_first(visit, query, first, place, width):
    page = visit(f"{place}search.html?q={query}", width)
    expect(page.locator("#search-results a").first).to_have_attribute("href", re.compile(first))
    assert page.faults == []


@pytest.mark.parametrize("name", ["your_network", "your_legislature"])
def test_a_report_opens_with_its_answer(visit, name):
    page = visit(f"alone/{name}", 1280)
    assert "verdict" not in page.locator("article").inner_text()
    answer = page.locator("article p", has_text=re.compile(r"\d")).first.bounding_box()["y"]
    assert answer < min(400, page.locator("article .cell").first.bounding_box()["y"])
