import hashlib
import re

import pytest

from polarbook.cli.book import fetch
from polarbook.datasets.cache import parsed
from polarbook.datasets.sources import registry
from polarbook.errors import DataError

FILES = {"a/one.txt": b"first" * 100, "a/two.txt": b"second" * 100}


@pytest.fixture
def inputs(server, tmp_path, monkeypatch):
    """The data folder of a book whose two inputs are on the loopback server."""
    server.files.update({f"/{name}": body for name, body in FILES.items()})
    rows = [f"{n},{server.url}/{n},{hashlib.sha256(b).hexdigest()}" for n, b in FILES.items()]
    (tmp_path / "data").mkdir()
    (tmp_path / "data/sources.csv").write_text("\n".join(["file,url,sha256", *rows]))
    (tmp_path / "_toc.yml").touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POLARBOOK_DATA", str(tmp_path / "inputs"))
    monkeypatch.setenv("POLARBOOK_CACHE", str(tmp_path / "cache"))
    return tmp_path / "inputs"


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.glob("*/*")}


def test_every_pinned_input_is_fixed_to_a_commit_and_a_hash():
    assert len(registry()) == 130
    for source in registry().values():
        assert re.match(r"https://.*/[0-9a-f]{40}/", source.url)
        assert re.fullmatch("[0-9a-f]{64}", source.sha256)


def test_fetch_downloads_only_what_is_missing_or_altered(inputs, server, capsys):
    fetch()
    assert "fetched  a/two.txt" in capsys.readouterr().err
    (inputs / "a/two.txt").write_text("altered")
    fetch()
    assert contents(inputs) == FILES
    assert server.requests == ["/a/one.txt", "/a/two.txt", "/a/two.txt"]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda server: server.cut_off.add("/a/one.txt"), "Could not download"),
        (lambda server: server.files.pop("/a/one.txt"), "404"),
        (lambda server: server.files.update({"/a/one.txt": b"<html>"}), "hash differs"),
    ],
)
def test_a_bad_download_leaves_nothing_and_spares_the_rest(inputs, server, spoil, message):
    spoil(server)
    with pytest.raises(DataError, match=f"1 of 2 inputs.*{message}"):
        fetch()
    assert contents(inputs) == {"a/two.txt": FILES["a/two.txt"]}


def test_a_file_is_parsed_once_but_checked_every_time(inputs):
    calls = []

    def length(path):
        calls.append(path)
        return len(path.read_bytes())

    with pytest.raises(DataError, match="missing: 'a/one.txt'. Run `polarbook fetch`"):
        parsed(length, "a/one.txt")
    fetch()
    assert [parsed(length, name) for name in [*FILES, *FILES]] == [500, 600, 500, 600]
    assert len(calls) == 2 and contents(inputs) == FILES
    (inputs / "a/one.txt").write_text("altered")
    with pytest.raises(DataError, match="altered: 'a/one.txt'"):
        parsed(length, "a/one.txt")
