import hashlib
import json

import pytest

from polarbook.compendium.moved_cells import moved_cells


def verdicts(verified):
    return {claim["id"]: claim["verdict"] for claim in json.loads(verified.stdout)["claims"]}


def test_a_claim_that_differs_is_a_finding_and_not_a_failure(book):
    verified = book.polarbook("verify", "--json", OMP_NUM_THREADS="2")
    assert verified.returncode == 0, verified.stderr
    assert json.loads(verified.stdout)["reproducible"] is True
    assert verdicts(verified) == {
        "toy-true": "reproduced",
        "toy-false": "differs",
        "toy-lost": "not_checkable",
        "fed-total": "reproduced",
    }
    differing = json.loads(verified.stdout)["claims"][1]
    # The claim blames an open choice, but neither of our readings gives the published value.
    assert (differing["headline"], differing["cause"]) == (True, "unexplained")
    assert (differing["equals"], differing["values"]) == (3, [2])
    assert differing["readings"] == {"doubled": [4]}
    page = (book / "runs/verification.html").read_text()
    assert "Hohmann" in page and "not registered in advance" in page
    assert page.index("It is 3.") < page.index("It is 2.") and "ours 2 to 4; published 3" in page
    assert "The results came out again" in page
    assert hashlib.sha256(b"21").hexdigest() in page and "numpy" in page


def test_a_planted_error_in_the_library_is_found(book, faulty_library):
    verified = book.polarbook("verify", "toy", PYTHONPATH=faulty_library)
    assert verified.returncode == 1
    assert "toy.csv, line 2 (reader nobody), delta: stored 2, now 2.002" in verified.stdout
    assert verified.stdout.index("It is 3.") < verified.stdout.index("It is 2.")
    assert "covers 3 of the 4 claims" in (book / "runs/verification.html").read_text()


def test_an_edited_stored_result_is_found(book):
    book.edit("data/results/fed.csv", "42", "42.001")
    verified = book.polarbook("verify", "fed", "--json")
    assert verified.returncode == 1
    report = json.loads(verified.stdout)
    assert report["reproducible"] is False
    assert [(cell["table"], cell["fresh"]) for cell in report["chapters"][0]["moved"]] == [
        ("fed.csv", "42")
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("inputs/numbers/one.txt", "21", "21 ", "altered: 'numbers/one.txt'"),
        ("data/sources.csv", "one.txt", "two.txt", "missing: 'numbers/two.txt'"),
        ("notebooks/fed.py", "int = 2", "int = 3", "not the stored run's: times"),
        ("notebooks/fed.py", "times *", "tmies *", "NameError"),
    ],
)
def test_what_cannot_be_rerun_is_no_pass_and_gets_no_verdict(book, name, old, new, message):
    book.edit(name, old, new)
    verified = book.polarbook("verify", "fed", "--json")
    assert verified.returncode == 2
    report = json.loads(verified.stdout)
    assert report["reproducible"] is False
    assert message in report["chapters"][0]["obstacle"]
    assert verdicts(verified) == {"fed-total": "not_checkable"}
    page = (book / "runs/verification.html").read_text()
    assert "it is not a pass" in page and "ran from source" not in page
    assert str(book / "inputs") not in page


@pytest.mark.parametrize(
    ("fresh", "places"),
    [
        ("k,v\na,1.0000001\nb,\n", []),
        ("k,v\na,1.00001\nb,\n", ["line 2 (k a), v"]),
        ("k,v\na,1\nc,0\n", ["line 3 (k b), k", "line 3 (k b), v"]),
        ("k,v\na,1\n", ["the number of rows"]),
        ("k,w\na,1\nb,\n", ["the columns"]),
        (None, ["the whole table"]),
    ],
)
def test_tables_are_compared_as_numbers(tmp_path, fresh, places):
    (tmp_path / "stored.csv").write_text("k,v\na,1\nb,\n")
    if fresh:
        (tmp_path / "fresh.csv").write_text(fresh)
    moved = moved_cells(tmp_path / "stored.csv", tmp_path / "fresh.csv")
    assert [cell.place for cell in moved] == places
