import pandas as pd
import pytest

from polarbook.compendium import published

OURS = pd.DataFrame({"year": [2016, 2017], "size": [8, 10]})
THEIRS = {2016: {"size": 7}, "Mean": {"size": 6}}


@pytest.mark.parametrize(
    ("default", "rows"),
    [
        (True, {"2016": 8, "2016, published": 7, "2017": 10, "Mean": 9, "Mean, published": 6}),
        (False, {"2016": 8, "2017": 10}),
    ],
)
def test_published_rows_follow_ours_in_the_default_run_only(default, rows, monkeypatch):
    monkeypatch.setattr(published, "is_default", lambda: default)
    shown = published.with_published(OURS, THEIRS)
    assert list(zip(shown["year"], shown["size"], strict=True)) == list(rows.items())
    assert ("Table 1" in published.recomputed("Table 1", "Sizes")) == default


def test_a_claim_is_measured_under_the_readings_that_all_its_results_share(monkeypatch):
    recorded = []
    monkeypatch.setattr(published, "record", lambda *a, readings: recorded.append((*a, readings)))
    first, second = {"ours": 5, "both": 7, "one": 9}, {"ours": 1, "both": 2}
    published.record_readings("gap", lambda a, b: a - b, first, second)
    assert recorded == [("gap", 4, {"both": 5})]
