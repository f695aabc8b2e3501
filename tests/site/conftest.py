"""A browser, the built book behind a server, and the pages that stand alone."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Locator, sync_playwright

from polarbook.compendium.chapters import chapters
from polarbook.compendium.claims import read_records
from polarbook.compendium.pdf import chromium
from polarbook.compendium.standalone import standalone_html
from polarbook.compendium.verify import Rerun, Verification
from polarbook.locations import book_root

SITE = book_root() / "_build/html"
PHONE, DESKTOP = 390, 1280
SETTLED = """async () => {
    await window.MathJax?.startup?.promise;
    const frame = () => new Promise(requestAnimationFrame);
    while (document.querySelector(".explorer.live:not(.ready)")) await frame();
    for (const _ of [1, 2, 3]) await frame();
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=SITE)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@pytest.fixture(scope="module")
def devices():
    """A browser's window on a phone and on a desktop. Each keeps a blank tab, and so stays open."""
    assert chromium(), "install Chromium, or name a browser in POLARBOOK_BROWSER"
    with sync_playwright() as playwright:
        browser, windows = playwright.chromium.launch(executable_path=chromium()), {}
        for width in (PHONE, DESKTOP):
            screen, touch = {"width": width, "height": 800}, width == PHONE
            windows[width] = browser.new_context(viewport=screen, has_touch=touch, is_mobile=touch)
            windows[width].new_page()
        yield windows


@pytest.fixture(scope="session")
def alone(tmp_path_factory):
    """Write the page that `run` or `verify` would from the stored runs, and give its address."""
    folder, book = tmp_path_factory.mktemp("alone"), chapters(book_root())

    def write(name):
        page = folder / f"{name}.html"
        if name == "verification":
            records = read_records(book_root() / "data/results")
            reruns = [Rerun(chapter, records=records) for chapter in book.values()]
            Verification(book_root(), reruns).write_page(page)
        else:
            for path in [book[name].stored, *book[name].tables(book[name].results)]:
                shutil.copy(path, folder)
            page.write_text(standalone_html(folder / f"{name}.ipynb"), encoding="utf-8")
        return page.as_uri()

    return write


@pytest.fixture(params=[PHONE, DESKTOP])
def width(request):
    """A phone with a touch screen, and then a desktop with a mouse."""
    return request.param


@pytest.fixture
def visit(devices, address, alone):
    """Open a page in a tab that notes its `faults`, and stops any request that leaves the site.

    The page is in the book, or under ``disk/`` the same as a file, or under ``alone/``.
    """
    tabs = []

    def open_page(name, width=DESKTOP):
        page = devices[width].new_page()
        page.set_default_timeout(20_000)
        tabs.append(page)
        page.faults, page.settle = [], lambda: page.evaluate(SETTLED)
        page.point = page.touchscreen.tap if width == PHONE else page.mouse.click
        page.hit = Locator.tap if width == PHONE else Locator.click

        def stop(route):
            page.faults.append(f"outside request: {route.request.url}")
            route.abort()

        def log(message):
            if message.type == "error" or "current version" in message.text:
                page.faults.append(f"console: {message.text}")

        page.route(lambda url: url.startswith("http") and not url.startswith(address), stop)
        page.on("pageerror", lambda error: page.faults.append(f"script: {error}"))
        page.on("console", log)
        place, _, rest = name.partition("/")
        if place == "alone":
            page.goto(alone(rest))
        else:
            page.goto(f"{SITE.as_uri()}/{rest}" if place == "disk" else address + name)
        page.settle()
        return page

    yield open_page
    for tab in tabs:
        tab.close()
