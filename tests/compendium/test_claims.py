from math import inf, nan

import pytest

from polarbook.compendium.chapters import chapters
from polarbook.compendium.claims import Claim, Finding, judge, read_claims, read_records
from polarbook.compendium.spans import spans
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


@pytest.mark.parametrize(
    ("test", "values", "expected", "measured"),
    [
        ({"equals": 9.4405, "tolerance": 5e-5}, [9.4405213], "9.4405, within 0.00005", "9.44052"),
        (
            {"equals": 1.414214, "tolerance": 1e-6},
            [2**0.5],
            "1.414214, within 0.000001",
            "1.4142136",
        ),
        ({"at_least": 0.5}, [0.499996], "at least 0.5", "0.499996"),
        ({"at_most": 20000}, [12345.678], "at most 20,000", "12,346"),
        ({"at_most": 9}, [1, 2, 3, 4, 5, 6.54321], "at most 9", "1 to 6.543 (6 values)"),
        ({"order": "increasing"}, [1.00001, 1.00002, inf], "increasing", "1.00001, 1.00002, inf"),
    ],
)
def test_what_is_printed_supports_the_verdict(test, values, expected, measured):
    finding = Finding(Claim(**ABOUT, **test), values)
    assert (finding.claim.expectation, finding.measured) == (expected, measured)


@pytest.mark.parametrize(
    ("test", "values", "readings", "cause"),
    [
        ({"equals": 5}, [5], [], None),
        ({"equals": 5}, [4], [], "unexplained"),
        ({"equals": 5}, [4], [[3], [4.9], [nan], [inf]], "unexplained"),
        ({"equals": 5, "tolerance": 0.1}, [4], [[4.9]], "open_choices"),
        ({"equals": 5}, [4], [[6]], "unexplained"),
        ({"equals": [1, 5]}, [0, 4], [[2, 4]], "unexplained"),
        ({"equals": [1, 5]}, [0, 4], [[2, 4], [1, 5]], "open_choices"),
        ({"at_least": 4, "at_most": 5}, [3], [[6]], "unexplained"),
        ({"at_least": 4}, [3, 5], [[5, 3]], "unexplained"),
        ({"at_least": 4}, [3, 5], [[5, 4]], "open_choices"),
        ({"order": "increasing"}, [2, 1], [[3, 2]], "unexplained"),
        ({"order": "increasing"}, [2, 1], [[2, 3]], "open_choices"),
    ],
)
def test_open_choices_are_blamed_only_if_the_readings_earn_it(test, values, readings, cause):
    claim = Claim(**ABOUT, **test, cause="open_choices")
    assert Finding(claim, values, dict(enumerate(readings))).cause == cause


@pytest.mark.parametrize(("given", "cause"), [(None, "unexplained"), ("chance", "chance")])
def test_every_claim_that_differs_has_a_cause(given, cause):
    assert Finding(Claim(**ABOUT, equals=1, cause=given), [2]).cause == cause


def test_readings_lie_on_a_line_with_the_published_value():
    finding = Finding(Claim(**ABOUT, equals=10), [0], {"a": [5], "b": [nan], "c": [inf]})
    [span] = spans(finding)
    # The line runs from -1 to 11.
    assert (span.ours, span.readings, span.published) == ([8.3], [8.3, 50, 100], [91.7])
    assert span.label == "ours 0 to inf; published 10"


def test_the_books_claims_are_all_measured_and_explained():
    root = book_root()
    records = read_records(root / "data/results")
    findings = judge(root, records, chapters(root))
    assert len({finding.claim.id for finding in findings}) == len(read_claims(root))
    assert set(records) == {f.claim.id for f in findings if not f.claim.unavailable}
    assert {f.claim.paper for f in findings if f.claim.headline} == {"hohmann", "ferreira"}
    for finding in findings:
        claim = finding.claim
        assert claim.unavailable or (claim.measure and claim.reason), claim.id
        assert bool(claim.account) == (finding.verdict == "differs"), claim.id
        assert claim.cause == finding.cause, claim.id
