from types import SimpleNamespace

import pytest

from polarbook.datasets import downloads


@pytest.fixture
def pauses(monkeypatch):
    """The seconds for which downloads would have waited."""
    waited = []
    monkeypatch.setattr(downloads, "time", SimpleNamespace(sleep=waited.append))
    return waited


@pytest.fixture
def server(server, pauses):
    """The loopback server, which can also be busy, or not say how long a file is.

    `.refusals` has, by path, each status and Retry-After to give before the file. The paths in
    `.unmeasured` come without a Content-Length.
    """

    class Moody(server.RequestHandlerClass):
        def do_GET(self):
            if not server.refusals.get(self.path):
                super().do_GET()
                return
            server.requests.append(self.path)
            status, when = server.refusals[self.path].pop(0)
            self.send_response(status)
            if when:
                self.send_header("Retry-After", when)
            self.end_headers()

        def send_header(self, name, value):
            if name != "Content-Length" or self.path not in server.unmeasured:
                super().send_header(name, value)

    server.RequestHandlerClass, server.refusals, server.unmeasured = Moody, {}, set()
    return server
