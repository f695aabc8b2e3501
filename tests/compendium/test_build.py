import shutil


def page(book, name):
    return (book / f"_build/html/{name}.html").read_text()


def test_pages_carry_the_numbers_verdicts_and_downloads(built_book):
    toy = page(built_book, "notebooks/toy")
    assert "delta is 2.000" in toy
    assert 'alt="Nothing: a &quot;blank&quot;."' in toy
    assert 'id="claim-toy-true"' in toy
    assert "toy.csv" in toy and "toy.ipynb" in toy
    assert "mybinder" not in toy
    assert "2 reproduced, 1 differs, 1 not checkable" in page(built_book, "book/verification")


def test_stored_notebooks_hold_no_path_or_time(built_book):
    stored = (built_book / "notebooks/toy.ipynb").read_text()
    assert str(built_book.root) not in stored
    assert "papermill" not in stored and "iopub" not in stored


def test_only_what_changed_runs_again_and_tracked_files_stay(book):
    before = book.stored()
    book.edit("notebooks/fed.py", "The total is", "In all,")
    book.edit("_config.yml", 'url: ""', "url: https://github.com/OWNER/NAME")
    built = book.polarbook("build")
    assert built.returncode == 0, built.stderr
    assert dict(line.split()[:2] for line in built.stderr.splitlines()[:2]) == {
        "toy": "unchanged",
        "fed": "executed",
    }
    assert "In all, 42" in page(book, "notebooks/fed")
    assert "mybinder.org/v2/gh/OWNER/NAME/main" in page(book, "notebooks/fed")
    assert book.stored() == before


def test_a_change_in_the_library_runs_chapters_again(book, faulty_library):
    built = book.polarbook("build", PYTHONPATH=faulty_library)
    assert "unchanged" not in built.stderr
    assert "delta is 2.002" in page(book, "notebooks/toy")


def test_edited_parameters_are_flagged_and_missing_data_keeps_stored_outputs(book):
    book.edit("notebooks/toy.py", "nodes: int = 5", "nodes: int = 10")
    shutil.rmtree(book / "inputs")
    built = book.polarbook("build")
    assert built.returncode == 0, built.stderr
    toy, fed = page(book, "notebooks/toy"), page(book, "notebooks/fed")
    assert "delta is 3.000" in toy and "does not use the default parameters" in toy
    assert 'class="verdict' not in toy
    assert "2 reproduced, 1 differs" in page(book, "book/verification")
    assert "data missing" in built.stderr
    assert "The total is 42" in fed and "its data is missing" in fed


def test_a_failing_chapter_shows_cell_and_cause_and_damages_nothing(book):
    before, site = book.stored(), page(book, "notebooks/fed")
    book.edit("notebooks/fed.py", "total = times *", "total = times / 0 *")
    built = book.polarbook("build", "--update")
    assert built.returncode == 1
    assert "times / 0" in built.stderr and "ZeroDivisionError" in built.stderr
    assert "Traceback" not in built.stderr
    assert (book.stored(), page(book, "notebooks/fed")) == (before, site)


def test_an_altered_input_stops_the_build(book):
    (book / "inputs/numbers/one.txt").write_text("22")
    built = book.polarbook("build")
    assert built.returncode == 2
    assert "altered: 'numbers/one.txt'" in built.stderr and "polarbook fetch" in built.stderr


def test_a_folder_that_is_not_a_build_is_not_replaced(book):
    (book / "site/html").mkdir(parents=True)
    (book / "site/html/mine.txt").write_text("keep")
    assert book.polarbook("build", "--out", "site").returncode == 2
    assert (book / "site/html/mine.txt").read_text() == "keep"


def test_jupyter_book_builds_from_the_stored_outputs(book):
    shutil.rmtree(book / "_build")
    built = book.command("jupyter-book", "build", ".", "-W", "-n")
    assert built.returncode == 0, built.stderr
    assert "delta is 2.000" in page(book, "notebooks/toy")
