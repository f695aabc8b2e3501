import os
import threading
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from polarbook.compendium.chapters import Chapter
from polarbook.datasets.sources import registry
from polarbook.locations import data_folder

# Collected for doctests, a chapter's source would run.
collect_ignore_glob = ["notebooks/*.py", "notebooks/runs"]


def lacking(reason):
    """Skip visibly, except where the data is promised."""
    if os.environ.get("POLARBOOK_REQUIRE_DATA"):
        pytest.fail(reason)
    pytest.skip(reason)


@cache
def faults_of(notebook):
    chapter = Chapter(notebook.parents[1], notebook.stem)
    return chapter.staleness(), not all(source.path.is_file() for source in chapter.inputs())


def pytest_runtest_setup(item):
    """Guard nbval, which would pass a notebook that was never run or that its source has left."""
    if item.path.suffix == ".ipynb":
        staleness, data_missing = faults_of(item.path)
        if staleness:
            pytest.fail(f"{item.path.stem} {staleness}: run `polarbook build --update`")
        if data_missing:
            lacking(f"the data of `{item.path.stem}` is missing: run `polarbook fetch`")


def beside_the_data(name):
    folder = data_folder().resolve().parent / name
    if not folder.is_dir():
        lacking(f"there is no {name}/ folder beside POLARBOOK_DATA")
    return folder


@pytest.fixture(scope="session")
def pinned():
    if not all(source.path.is_file() for source in registry().values()):
        lacking("the pinned inputs are missing: run `polarbook fetch` or set POLARBOOK_DATA")
    return data_folder()


@pytest.fixture(scope="session")
def samples():
    return beside_the_data("samples")


@pytest.fixture(scope="session")
def graphs():
    return beside_the_data("graphs")


class Files(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self.path)
        if self.path not in self.server.files:
            self.send_error(404)
            return
        body = self.server.files[self.path]
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[: len(body) // 2] if self.path in self.server.cut_off else body)

    def log_message(self, *args):
        pass


@pytest.fixture
def server():
    """A loopback server at `.url`: fill `.files` by path, and list paths to `.cut_off` midway."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Files) as server:
        server.files, server.cut_off, server.requests = {}, set(), []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
