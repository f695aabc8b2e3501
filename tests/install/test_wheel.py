"""The installed package works far from any checkout, and without the data."""

import os
import subprocess
import sys

import pytest

from polarbook.locations import book_root

pytestmark = pytest.mark.wheel


def test_a_wheel_runs_builds_verifies_and_copies_the_book(tmp_path):
    environment = os.environ | {"POLARBOOK_DATA": str(tmp_path / "none")}

    def call(*command, code=0, cwd=tmp_path):
        done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    pip = (sys.executable, "-m", "pip")
    call(*pip, "wheel", "--no-deps", "-w", tmp_path, book_root())
    call(sys.executable, "-m", "venv", "--without-pip", "clean")
    python, polarbook = tmp_path / "clean/bin/python", tmp_path / "clean/bin/polarbook"
    pinned = ("-c", book_root() / "requirements.lock")
    call(*pip, "--python", python, "install", "--no-compile", *pinned, *tmp_path.glob("*.whl"))

    call(polarbook, "run", "your_legislature")
    assert (tmp_path / "runs/your_legislature.html").is_file()
    assert "came out again" in call(polarbook, "verify", "definition", "your_network")
    assert "polarbook fetch" in call(polarbook, "verify", "house", code=2)
    call(polarbook, "build", "--no-execute")
    assert "8.32" in (tmp_path / "_build/html/notebooks/house.html").read_text()
    assert "polarbook init" in call(polarbook, "build", "--update", code=2)

    call(polarbook, "init", "mine")
    assert "not empty" in call(polarbook, "init", "mine", code=2)
    source = tmp_path / "mine/notebooks/your_network.py"
    source.write_text(source.read_text() + "\n# %% [markdown]\n# A line of my own.\n")
    call(polarbook, "run", "your_network", cwd=tmp_path / "mine")
    assert "A line of my own." in (tmp_path / "mine/runs/your_network.html").read_text()
    call(*pip, "wheel", "--no-deps", "-w", tmp_path / "again", tmp_path / "mine")
