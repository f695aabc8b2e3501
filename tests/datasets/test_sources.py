import hashlib
import os
import re
import subprocess
import sys
import time
from email.utils import formatdate
from pathlib import Path

import pytest

from polarbook.cli.fetch import fetch
from polarbook.datasets import downloads
from polarbook.datasets.cache import parsed
from polarbook.datasets.sources import registry
from polarbook.errors import DataError, InputError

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


def test_a_busy_server_is_asked_again_when_it_says(inputs, server, pauses):
    in_a_minute = formatdate(time.time() + 60, usegmt=True)
    server.refusals["/a/one.txt"] = [(429, "7"), (503, in_a_minute), (502, None), (429, "soon")]
    fetch()
    assert contents(inputs) == FILES
    assert pauses == [7, pytest.approx(60, abs=30), *downloads.PAUSES[2:]]


def test_a_long_wait_is_left_to_the_user(inputs, server, pauses):
    server.refusals["/a/one.txt"] = [(429, "3600")]
    with pytest.raises(DataError, match="429.*in 3,600 seconds"):
        fetch()
    assert not pauses


def test_a_server_that_stays_busy_is_left_alone(inputs, server, monkeypatch):
    monkeypatch.setattr("polarbook.cli.fetch.MOST_OUTAGES", 1)
    server.refusals["/a/one.txt"] = [(429, None)] * 9
    with pytest.raises(DataError, match="2 of 2 inputs.*Try again later"):
        fetch()
    assert server.requests == ["/a/one.txt"] * 5


def test_fetch_takes_only_what_some_chapters_need(inputs, tmp_path):
    (tmp_path / "notebooks").mkdir()
    header = "# ---\n# jupyter:\n#   polarbook:\n#     data: [a/two.txt]\n# ---\n"
    (tmp_path / "notebooks/second.py").write_text(header)
    fetch(["second"])
    assert [*contents(inputs)] == ["a/two.txt"]
    with pytest.raises(InputError, match="No chapter is named 'third'.*'second'"):
        fetch(["third"])


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_fetched_files_are_as_readable_as_any_other(inputs):
    umask = os.umask(0o022)
    try:
        fetch()
    finally:
        os.umask(umask)
    assert (inputs / "a/one.txt").stat().st_mode & 0o777 == 0o644


@pytest.mark.parametrize(
    "damage", [lambda b: b"", lambda b: b[:-2], lambda b: b.replace(b"fir", b"wor")]
)
def test_a_damaged_cache_is_parsed_again(inputs, tmp_path, damage):
    fetch()
    parsed(Path.read_text, "a/one.txt")
    (kept,) = (tmp_path / "cache").iterdir()
    kept.write_bytes(damage(whole := kept.read_bytes()))
    assert parsed(Path.read_text, "a/one.txt") == "first" * 100
    assert kept.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(inputs, tmp_path):
    fetch()
    (tmp_path / "cache").write_text("a file, where the folder should be")
    assert parsed(Path.read_text, "a/one.txt") == "first" * 100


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


def test_the_cache_serves_a_process_whatever_it_has_imported(tmp_path, monkeypatch):
    monkeypatch.setenv("POLARBOOK_CACHE", str(tmp_path))
    start = "from polarbook.datasets import cache, us_congress as us; "
    for before, value in ("", 1), ("us.download; ", 2):
        script = f"{start}{before}print(cache.cached(us.roll_calls, [], lambda: {value}))"
        assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1\n"
