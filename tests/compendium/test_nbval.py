"""The check of the stored notebooks can fail."""

import shutil

import nbformat
import pytest


def nbval(book, name):
    options = ["--nbval", "--nbval-current-env", "-rs", f"notebooks/{name}.ipynb"]
    return book.command("pytest", *options, POLARBOOK_REQUIRE_DATA="")


def test_a_faithful_notebook_passes(book):
    checked = nbval(book, "toy")
    assert checked.returncode == 0 and "3 passed" in checked.stdout


@pytest.mark.parametrize(("old", "new"), [("is 2.000", "is 2.001"), (">2.00<", ">2.01<")])
def test_a_changed_number_in_prose_or_table_fails(book, old, new):
    book.edit("notebooks/toy.ipynb", old, new)
    checked = nbval(book, "toy")
    assert checked.returncode == 1 and "mismatch" in checked.stdout


def test_an_unexecuted_notebook_fails(book):
    notebook = nbformat.read(book / "notebooks/toy.ipynb", 4)
    for cell in notebook.cells[1:]:
        cell.update(outputs=[], execution_count=None)
    nbformat.write(notebook, book / "notebooks/toy.ipynb")
    checked = nbval(book, "toy")
    assert checked.returncode == 1 and "never executed" in checked.stdout


def test_a_notebook_out_of_step_with_its_source_fails(book):
    book.edit("notebooks/toy.py", "The answer is", "The result is")
    checked = nbval(book, "toy")
    assert checked.returncode == 1 and "out of step" in checked.stdout


def test_a_chapter_without_its_data_is_skipped_with_the_reason(book):
    shutil.rmtree(book / "inputs")
    checked = nbval(book, "fed")
    assert "the data of `fed` is missing" in checked.stdout and "passed" not in checked.stdout
    strict = book.command("pytest", "--nbval", "notebooks/fed.ipynb", POLARBOOK_REQUIRE_DATA="1")
    assert strict.returncode == 1
