"""Resamples from daily counts, against the method run from the votes up."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import t

from polarbook import RollCalls
from polarbook.votes.bootstrap import redraw
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    delta_or_obstacle,
    party_threshold,
)
from polarbook.votes.covoting_bootstrap import DailyCovotes

DAYS, PER_DAY = 20, 5


def chamber(gap):
    """Forty members on a line, in two parties that `gap` sets apart, with a few absences."""
    rng = np.random.default_rng(0)
    side = np.repeat([-1, 1], 20)
    scores = side * (gap + rng.uniform(0, 1 - gap, 40))
    cuts = rng.uniform(-0.6, 0.6, DAYS * PER_DAY)
    votes = (scores[:, None] + rng.normal(0, 0.2, (40, len(cuts))) > cuts).astype(int)
    votes[rng.random(votes.shape) < 0.05] = -1
    members = pd.DataFrame({"party": np.where(side < 0, "L", "R"), "score": scores})
    motions = pd.DataFrame({"date": pd.date_range("2020-01-01", periods=DAYS).repeat(PER_DAY)})
    return RollCalls.from_matrix(votes, ("yes", "no"), members, motions)


def from_the_votes(roll_calls, weights):
    drawn = roll_calls.with_motions(np.arange(DAYS * PER_DAY).repeat(weights.repeat(PER_DAY)))
    shares = covote_shares(drawn)
    threshold = party_threshold(shares, drawn.members["party"])
    network = covoting_network(shares, threshold)
    return threshold, delta_or_obstacle(network, drawn.members["score"])["delta"]


@pytest.mark.parametrize(("gap", "falls_apart"), [(0, False), (0.4, True)])
def test_weighting_the_days_equals_rebuilding_the_network(gap, falls_apart):
    roll_calls = chamber(gap)
    weights = redraw(np.ones(DAYS, int), 15, np.random.default_rng(1))
    quick = DailyCovotes(roll_calls, roll_calls.members["score"]).measure(weights)
    np.testing.assert_allclose(quick, [from_the_votes(roll_calls, row) for row in weights])
    assert quick["delta"].hasnans == falls_apart


def test_ending_a_trial_early_never_changes_its_outcome():
    roll_calls, outcomes = chamber(0), []
    daily = DailyCovotes(roll_calls, roll_calls.members["score"])
    for seed, truth in enumerate(np.geomspace(0.7, 2.5, 12)):
        rng = np.random.default_rng(seed)
        record = redraw(np.ones(DAYS, int), 1, rng)
        logs = np.log(daily.measure(redraw(record[0], 50, rng))["delta"])
        reach = t.ppf(0.975, DAYS - 1) * logs.std() * np.sqrt(DAYS / (DAYS - 1))
        outcomes.append(abs(np.log(daily.measure(record)["delta"][0] / truth)) <= reach)
        assert daily.covers(truth, 50, np.random.default_rng(seed)) == outcomes[-1]
    assert set(outcomes) == {True, False}
