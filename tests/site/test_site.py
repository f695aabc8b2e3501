"""Open every page of the built book in a browser."""

import re
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urldefrag, urlsplit

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect, sync_playwright

from polarbook.compendium.pdf import chromium
from polarbook.locations import book_root

pytestmark = pytest.mark.site
SITE = book_root() / "_build/html"
PAGES = re.findall(r"(?:root|file): (\S+)", (book_root() / "_toc.yml").read_text())
PROSE = """() => {
    const copy = document.querySelector("article").cloneNode(true);
    copy.querySelectorAll("pre, code, mjx-container, svg, script").forEach((tag) => tag.remove());
    return copy.textContent;
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def browser():
    assert chromium(), "install Chromium, or name a browser in POLARBOOK_BROWSER"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium())


@pytest.fixture
def page(browser, address):
    """A tab that notes its `faults`, and stops any request before it leaves the site."""
    page = browser.new_page(base_url=address)
    page.faults = []

    def guard(route):
        if route.request.url.startswith(address):
            route.continue_()
        else:
            page.faults.append(f"outside request: {route.request.url}")
            route.abort()

    page.route("**/*", guard)
    page.on("pageerror", lambda error: page.faults.append(f"script: {error}"))
    page.on("console", lambda m: m.type == "error" and page.faults.append(f"console: {m.text}"))
    yield page
    page.close()


@cache
def anchors(path):
    return {tag["id"] for tag in BeautifulSoup(path.read_text(), "html.parser").select("[id]")}


def faults(page, address):
    page.evaluate("window.MathJax?.startup?.promise")
    page.wait_for_load_state("networkidle")
    found = list(page.faults)
    found += [f"raw TeX: {t}" for t in re.findall(r"\\[a-zA-Z(\[]+|\$\S", page.evaluate(PROSE))]
    found += ["bad TeX"] * page.locator("[data-mjx-error], mtext[mathcolor=red]").count()
    for image in page.locator("article img").all():
        if not image.evaluate("image => image.naturalWidth && image.alt.length > 20"):
            found.append(f"broken or undescribed image: {image.get_attribute('src')}")
    found += ["no caption"] * page.locator("article figure:not(:has(figcaption))").count()
    for chart in page.locator(".explorer").all():
        if chart.locator("svg .role-mark > *").count() < 5:
            found.append("blank chart")
    for link in set(page.eval_on_selector_all("a[href]", "links => links.map((a) => a.href)")):
        target, fragment = urldefrag(link)
        path = SITE / unquote(urlsplit(target).path)[1:]
        if link.startswith(address) and not (
            path.is_file() and (not fragment or unquote(fragment) in anchors(path))
        ):
            found.append(f"broken link: {link}")
    return found


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_offline_and_fits_a_phone(page, address, name):
    page.goto(f"{name}.html")
    assert faults(page, address) == []
    page.set_viewport_size({"width": 390, "height": 800})
    page.evaluate("new Promise((done) => setTimeout(done, 200))")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_each_kind_of_fault_is_caught(page, address):
    page.goto("index.html")
    # The other host is this machine too, and the guard stops the request in any case.
    outside = address.replace("127.0.0.1", "localhost")
    planted = rf"""\(x\) <img src="{outside}a.png"> <a href="index.html#nowhere">a</a>
        <div class="explorer"></div>"""
    page.locator("article").first.evaluate("(tag, html) => tag.innerHTML += html", planted)
    page.wait_for_timeout(300)
    kinds = {fault.split(":")[0] for fault in faults(page, address)}
    assert kinds >= {
        *("outside request", "console", "raw TeX", "blank chart", "broken link"),
        "broken or undescribed image",
    }


def test_a_slider_changes_the_chart(page):
    page.goto("notebooks/synthetic.html")
    chart = page.locator(".explorer svg").first
    sliders = page.locator(".explorer input[type=range]")
    expect(sliders).to_have_count(3)
    for slider in sliders.all():
        before = chart.inner_html()
        at_start = slider.input_value() == slider.get_attribute("min")
        slider.press("End" if at_start else "Home")
        page.wait_for_timeout(300)
        assert chart.inner_html() != before


def test_picking_a_congress_names_its_members(page):
    page.goto("notebooks/house.html")
    chart = page.locator(".explorer svg")
    expect(chart).to_contain_text("MATHESON")
    page.locator(".explorer select").select_option("116")
    expect(chart).to_contain_text("FITZPATRICK")
    expect(chart).not_to_contain_text("MATHESON")


def test_print_shows_the_still_picture(page):
    page.goto("notebooks/temporal.html")
    live, still = page.locator(".explorer.live"), page.locator(".explorer + figure img")
    expect(live).to_be_visible()
    expect(still).to_be_hidden()
    page.emulate_media(media="print")
    expect(live).to_be_hidden()
    expect(still).to_be_visible()


def test_search_works_offline(page):
    page.goto("search.html?q=obstruction")
    expect(page.locator("#search-results a", has_text="Glossary").first).to_be_visible()
    assert page.faults == []
