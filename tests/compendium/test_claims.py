from math import nan

import pytest

from polarbook.compendium.chapters import chapters, read
from polarbook.compendium.claims import Claim, Finding, judge, read_records, records_of
from polarbook.locations import book_root

ABOUT = {"id": "a", "chapter": "b", "paper": "hohmann", "where": "c", "statement": "d"}


@pytest.mark.parametrize(
    ("test", "values", "verdict"),
    [
        ({"equals": 2.95, "tolerance": 0.005}, [2.952], "reproduced"),
        ({"equals": 2.95, "tolerance": 0.005}, [2.956], "differs"),
        ({"equals": 0.3, "tolerance": 0.1}, [0.4], "reproduced"),
        ({"equals": 0}, [0], "reproduced"),
        ({"equals": 0}, [1], "differs"),
        ({"equals": [1, 2]}, [1], "differs"),
        ({"at_least": 0, "at_most": 1}, [0, 1], "reproduced"),
        ({"at_least": 0}, [1, -0.1], "differs"),
        ({"at_most": 0}, [-1, 0.1], "differs"),
        ({"order": "increasing"}, [1, 2, 3], "reproduced"),
        ({"order": "increasing"}, [1, 2, 2], "differs"),
        ({"order": "increasing"}, [1], "differs"),
        ({"order": "decreasing"}, [3, 1], "reproduced"),
        ({"at_most": 1}, [], "not_checkable"),
        ({"at_most": 1}, [0, nan], "not_checkable"),
        ({"unavailable": "no data"}, [], "not_checkable"),
    ],
)
def test_verdicts(test, values, verdict):
    assert Finding(Claim(**ABOUT, **test), values).verdict == verdict


@pytest.mark.parametrize("fields", [{}, {"equals": 1, "at_most": 2}, {"verdict": "reproduced"}])
def test_a_claim_has_one_test_and_no_typed_verdict(fields):
    with pytest.raises(ValueError):
        Claim(**ABOUT, **fields)


def test_the_books_claims_are_all_measured_and_explained():
    root = book_root()
    records = read_records(root / "data/results")
    findings = judge(root, records, chapters(root))
    ids = [finding.claim.id for finding in findings]
    assert len(ids) == len(set(ids)) == (root / "data/claims.yml").read_text().count("\n- id:")
    assert set(records) == {f.claim.id for f in findings if not f.claim.unavailable}
    for finding in findings:
        claim = finding.claim
        assert claim.unavailable or (claim.measure and claim.reason), claim.id
        assert bool(claim.account) == (finding.verdict == "differs"), claim.id
    for chapter in chapters(root).values():
        assert records_of(read(chapter.stored)).items() <= records.items()
