"""Open every page of the built book, and those that stand alone, on a phone and on a desktop."""

import codecs
import re
from functools import cache
from urllib.parse import unquote, urldefrag, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from polarbook.locations import book_root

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


@cache
def anchors(path):
    return set(re.findall(r'\bid="([^"]+)"', path.read_text()))


def faults(page, address):
    found = list(page.faults)
    prose = page.evaluate(PROSE)
    found += [f"raw TeX: {t}" for t in re.findall(r"\\[a-zA-Z(\[]+|\$\S", prose)]
    found += [f"raw markup: {t}" for t in re.findall(r":::|\*\*\w|\{\.?\w+\}`|</\w+>", prose)]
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
def test_a_tap_opens_a_figure_at_full_size_as_vectors(visit, name):
    page = visit(name, 390)
    page.locator("article figure img").first.tap()
    enlarged = page.locator("dialog[open].enlarged img")
    assert enlarged.bounding_box()["width"] >= 900
    assert re.search(r"\.svg$|^data:image/svg", enlarged.get_attribute("src"))
    page.get_by_role("button", name="Close", exact=True).tap()
    expect(enlarged).to_have_count(0)


@pytest.mark.parametrize("name", ["book/verification.html", "alone/verification"])
def test_the_headlines_come_first_and_the_claims_can_be_filtered(visit, name):
    page = visit(name, 390)
    assert page.locator(".claim").first.get_attribute("id").startswith("headline-")
    page.select_option("select[name=paper]", "ferreira")
    page.select_option("select[name=verdict]", "differs")
    shown = page.locator(".claim-list .claim:visible").all_text_contents()
    assert shown and all("differs" in t and "Ferreira et al." in t and "Cause:" in t for t in shown)
    expect(page.locator(".claim-list output")).to_contain_text(f"{len(shown)} of")


@pytest.mark.parametrize("width", [390, 1280])
def test_evidence_lands_on_the_claims_value_above_its_open_code(visit, width):
    page = visit("book/verification.html", width)
    page.locator("#verdict-house-peak a.to-evidence").click()
    page.wait_for_url("**/house.html#claim-house-peak")
    page.settle()
    claim = page.locator("#claim-house-peak")
    expect(claim).to_be_in_viewport(ratio=0.5)
    expect(claim).to_contain_text("Measured: 113")
    expect(page.locator("pre", has_text='"house-peak"')).to_be_visible()


@pytest.mark.parametrize("name", ["notebooks/house.html", "disk/notebooks/house.html"])
def test_the_notebook_and_tables_download(visit, name):
    page = visit(name)
    for link, stored, mark in [
        ("the notebook", "notebooks/house.ipynb", b"{"),
        ("house.csv", "data/results/house.csv", codecs.BOM_UTF8 + b"congress,"),
    ]:
        with page.expect_download() as started:
            page.locator("a.download", has_text=link).click()
        assert started.value.suggested_filename == stored.rpartition("/")[2]
        assert started.value.path().read_bytes().startswith(mark)


def test_every_column_for_download_is_explained():
    for path in SITE.glob("notebooks/*.html"):
        for link in BeautifulSoup(path.read_text(), "html.parser").select(".tables a.download"):
            header = (path.parent / link["href"]).read_text("utf-8-sig").partition("\n")[0]
            explained = {term.text for term in link.parent.find_next_sibling().select("dt")}
            assert set(header.split(",")) <= explained, link.text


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
def test_search_finds_the_right_page_first(visit, query, first):
    page = visit(f"search.html?q={query}")
    expect(page.locator("#search-results a").first).to_have_attribute("href", re.compile(first))
    assert page.faults == []


@pytest.mark.parametrize("name", ["your_network", "your_legislature"])
def test_a_report_opens_with_its_answer(visit, name):
    page = visit(f"alone/{name}", 1280)
    assert "verdict" not in page.locator("article").inner_text()
    answer = page.locator("article p", has_text=re.compile(r"\d")).first.bounding_box()["y"]
    assert answer < min(400, page.locator("article .cell").first.bounding_box()["y"])
