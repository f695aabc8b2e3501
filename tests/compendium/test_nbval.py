"""The check of the stored notebooks can fail."""

import shutil

import nbformat
import pytest


def nbval(book, name):
    options = ["--nbval", "--nbval-current-env", "-rs", f"notebooks/{name}.ipynb"]
    return book.command("pytest", *options, POLARBOOK_REQUIRE_DATA="")


def test_the_folder_passes_and_no_source_runs_on_collection(book):
    shutil.rmtree(book / "inputs")
    checked = book.command("pytest", "--nbval", "-rs", "notebooks/", POLARBOOK_REQUIRE_DATA="")
    assert checked.returncode == 0 and "6 passed, 2 skipped" in checked.stdout
    assert "the data of `fed` is missing" in checked.stdout


@pytest.mark.parametrize(
    ("old", "new"),
    [("is 2.000", "is 2.001"), (">2.00<", ">2.01<"), ("toy-true: 2", "toy-true: 999")],
)
def test_a_changed_number_in_prose_table_or_record_fails(book, old, new):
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


def test_a_chapter_without_its_promised_data_fails(book):
    shutil.rmtree(book / "inputs")
    strict = book.command("pytest", "--nbval", "notebooks/fed.ipynb", POLARBOOK_REQUIRE_DATA="1")
    assert strict.returncode == 1
