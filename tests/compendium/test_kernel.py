"""A chapter is right with nothing of polarbook outside its kernel."""

import os

import nbformat
import pandas as pd
import pytest
from nbformat.v4 import new_code_cell


def papermill(book, *arguments):
    ran = book.command("papermill", "notebooks/toy.ipynb", "out.ipynb", *arguments)
    cells = nbformat.read(book / "out.ipynb", 4).cells
    return ran, str([cell.get("outputs") for cell in cells])


def test_papermill_converts_text_saves_tables_and_drops_findings(book):
    ran, outputs = papermill(book, "-y", "strength: 5e-1", "-p", "reader", "7", "-p", "out", "mine")
    assert ran.returncode == 0, ran.stderr
    assert "delta is 1.000" in outputs
    assert "whole number" not in outputs and "toy-true" not in outputs
    assert pd.read_csv(book / "mine/toy.csv", dtype=str).values.tolist() == [["7", "1"]]


def test_papermill_stops_at_a_misspelt_parameter(book):
    ran, _ = papermill(book, "-p", "strenght", "0.5")
    assert ran.returncode == 1 and "Did you mean `strength`?" in ran.stderr
    assert not (book / "runs").exists()


def test_an_edited_cell_is_another_run_even_once_it_is_saved_to_both_files(book):
    for suffix in ("py", "ipynb"):
        book.edit(f"notebooks/toy.{suffix}", "nodes: int = 5", "nodes: int = 10")
    ran, outputs = papermill(book)
    assert ran.returncode == 0, ran.stderr
    assert "delta is 3.000" in outputs and "whole number" not in outputs


def test_added_and_repeated_cells_do_no_harm(book):
    notebook = nbformat.read(book / "notebooks/toy.ipynb", 4)
    cells = [(cell, new_code_cell("node = strengths = 3"), cell) for cell in notebook.cells]
    notebook.cells = [new_code_cell(c.source) for each in cells[1:] for c in each]
    nbformat.write(notebook, book / "notebooks/toy.ipynb")
    ran, outputs = papermill(book)
    assert ran.returncode == 0, ran.stderr
    assert "whole number" in outputs
    for table in ("toy.csv", "toy_records.csv"):
        assert (book / "runs" / table).read_text() == (book / "data/results" / table).read_text()


@pytest.mark.parametrize("newer", ["py", "ipynb"])
def test_jupytext_finds_the_pair_and_leaves_it_as_it_is(book, newer):
    paths = [book / "notebooks/toy.py", book / "notebooks/toy.ipynb"]
    before = [path.read_text() for path in paths]
    os.utime(book / f"notebooks/toy.{newer}", (4e9, 4e9))
    synced = book.command("jupytext", "--sync", "notebooks/toy.ipynb")
    assert synced.returncode == 0 and "toy.py" in synced.stdout
    assert [path.read_text() for path in paths] == before
