"""The stored results of the chapters on Ferreira et al. agree with one another."""

import pandas as pd
import pytest

from polarbook.compendium.claims import judge, read_records
from polarbook.locations import book_root

RESULTS = book_root() / "data/results"


def stored(name):
    return pd.read_csv(RESULTS / f"{name}.csv")


def test_the_baseline_of_robustness_is_the_temporal_chapter():
    measures = ["persistence", "nmi", "ami"]
    baseline = stored("robustness_stability").query("reading == 'Baseline'").set_index("country")
    means = stored("temporal").groupby("country")[measures].mean()
    pd.testing.assert_frame_equal(baseline[measures], means)


def test_the_pipeline_gives_what_the_written_out_steps_give():
    steps, pipeline = stored("communities"), stored("strong_ties")
    assert (pipeline["nodes"] / (1 - pipeline["lost"])).tolist() == pytest.approx(steps["nodes"])
    pairs = stored("temporal").merge(
        pipeline, left_on=["country", "year_from"], right_on=["country", "year"]
    )
    assert (pairs["persisted"] / pairs["nodes"]).tolist() == pytest.approx(pairs["persistence"])


def test_the_baseline_of_robustness_is_the_house_chapter():
    paper = stored("robustness").query(
        "agreement == 'largest count' and threshold == 'rule' and edges == 'unweighted'"
        " and scores == 'DW-NOMINATE'"
    )
    house = stored("house").set_index("congress").loc[paper["congress"]]
    assert paper["delta"].tolist() == pytest.approx(house["delta"].tolist())


def test_an_infinite_delta_counts_as_a_peak():
    first = stored("robustness").query("rank == 1")
    assert first["congress"].value_counts().to_dict() == {114: 28, 113: 16, 115: 4}


def test_a_cause_follows_from_the_readings_that_pass():
    chapters = ["communities", "strong_ties", "temporal"]
    findings = judge(book_root(), read_records(RESULTS), chapters)
    assert all(finding.values or finding.claim.unavailable for finding in findings)
    for finding in findings:
        causes = {(): "unexplained", ("known obstructions only",): "other_data"}
        expected = causes.get(tuple(finding.passing_readings), "open_choices")
        cause = expected if finding.verdict == "differs" else None
        assert finding.claim.cause == cause, finding.claim.id
