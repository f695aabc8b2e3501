"""Positions, the bootstrap and the timeline that is built from them."""

import numpy as np
import pandas as pd
import pytest

from polarbook import InputError, read_votes
from polarbook.datasets import united_nations
from polarbook.datasets.us_house import house
from polarbook.votes.bootstrap import bootstrap, bootstrap_interval, redraw, resample, sittings
from polarbook.votes.positions import vote_positions
from polarbook.votes.roll_calls import ABSENT, RollCalls
from polarbook.votes.timeline import VoteDelta, delta_timeline, vote_delta
from polarbook.votes.windows import attending, split_windows


def chamber(votes, per_day=None, options=("yes", "no")):
    members, count = np.shape(votes)
    dates = pd.to_datetime(np.arange(count) // per_day, unit="D") if per_day else [pd.NaT] * count
    people = pd.DataFrame({"party": ["A"] * members})
    return RollCalls.from_matrix(votes, options, people, pd.DataFrame({"date": dates}))


def camps(left, right, divided, unanimous):
    return np.outer([0] * left + [1] * right, [1] * divided + [0] * unanimous)


def spatial(rng, days, per_day=4):
    """Thirty members on a line. The votes of one day share their cutting point."""
    cuts = np.repeat(rng.normal(0, 1.2, days), per_day)
    leaning = np.linspace(-1, 1, 30)[:, None] + rng.normal(0, 0.25, (30, len(cuts)))
    return chamber(leaning > cuts, per_day)


def test_perfect_opponents_stand_at_the_ends_with_the_majority_on_the_left():
    positions, explained = vote_positions(chamber(camps(2, 5, 10, 0)))
    assert positions.tolist() == pytest.approx([1] * 2 + [-1] * 5)
    assert explained == pytest.approx(1)


def test_positions_are_the_first_singular_vector():
    votes = spatial(np.random.default_rng(0), 20)
    signs = 2.0 * votes.votes - 1
    u, s, _ = np.linalg.svd(signs - signs.mean(axis=0))
    positions, explained = vote_positions(votes)
    expected = u[:, 0] * s[0] / np.sqrt(80) * np.sign(u[:, 0] @ positions)
    assert (positions - positions.mean()).to_numpy() == pytest.approx(expected)
    assert explained == pytest.approx(s[0] ** 2 / (s**2).sum())


def test_a_third_option_divides_like_any_other():
    obstructing = chamber(2 * camps(3, 4, 6, 6), options=("yes", "no", "obstruction"))
    assert vote_delta(obstructing) == pytest.approx(vote_delta(chamber(camps(3, 4, 6, 6))))


def test_absence_does_not_pass_for_moderation():
    votes = camps(30, 20, 30, 0)
    votes[0, :10] = ABSENT
    assert vote_positions(chamber(votes))[0][0] == pytest.approx(-1, abs=0.02)


def test_a_member_with_one_odd_vote_does_not_move_the_others():
    votes = np.hstack([camps(30, 20, 30, 0), np.zeros((50, 1), int)])
    votes[0, :-1], votes[:2, -1] = ABSENT, 1
    positions = vote_positions(chamber(votes))[0]
    assert positions[[10, 40]].tolist() == pytest.approx([-1, 1], abs=0.03)


def test_positions_follow_dw_nominate(pinned):
    regulars = attending(house(110))
    assert abs(vote_positions(regulars)[0].corr(regulars.members["nominate_dim1"])) > 0.95


@pytest.mark.parametrize("side", [3, 40])
def test_two_camps_have_a_closed_form_whatever_their_size(side):
    row = delta_timeline({2020: chamber(camps(side, side, 16, 4))}).iloc[0]
    # Camps at plus and minus root 0.8 agree on 0.2. Within a camp the eigenvalue is 1.2 * side.
    slow, fast = 1 / (0.4 * side), 1 / (1.2 * side)
    sparseness = (slow + (2 * side - 2) * fast) / (2 * side - 1)
    assert row["delta"] == pytest.approx(np.sqrt(0.8 / 0.2))
    assert row["null_ratio"] == pytest.approx(np.sqrt(slow / sparseness))
    assert row["reliability"] == pytest.approx(1)


def test_a_window_that_cannot_be_measured_says_why():
    windows = {
        "fewer than": camps(3, 3, 2, 2),
        "no divided": camps(3, 3, 0, 12),
        "never agree": camps(3, 3, 12, 0),
        "who never": camps(5, 1, 12, 0),
    }
    table = delta_timeline({key: chamber(votes) for key, votes in windows.items()}, draws=5)
    assert table[["delta", "delta_low"]].isna().all(axis=None)
    assert all(row.window in row.obstacle for row in table.itertuples())
    assert np.isnan([vote_delta(chamber(votes)) for votes in list(windows.values())[1:]]).all()
    with pytest.raises(InputError, match="divides"):
        vote_positions(chamber(camps(3, 3, 0, 12)))


def test_one_sitting_has_a_delta_but_no_interval():
    row = delta_timeline(
        {1: chamber(camps(3, 3, 16, 4), per_day=20)}, draws=5, resample="day"
    ).iloc[0]
    assert row["delta"] == pytest.approx(2)
    assert row[["reliability", "delta_low", "delta_high"]].isna().all()


def test_a_windows_interval_depends_on_the_seed_but_not_on_other_windows():
    windows = {year: spatial(np.random.default_rng(year), 15) for year in (1, 2)}
    both, last = delta_timeline(windows, draws=5), {2: windows[2]}
    assert both["delta_low"][1] == delta_timeline(last, draws=5)["delta_low"][0]
    assert both["delta_low"][1] != delta_timeline(last, draws=5, seed=1)["delta_low"][0]


def test_a_resample_keeps_days_whole_and_apart():
    drawn = resample(spatial(np.random.default_rng(0), 12), np.random.default_rng(0))
    assert np.bincount(sittings(drawn)).tolist() == [4] * 12
    assert drawn.motions["date"].nunique() < 12
    assert (drawn.motions.groupby(sittings(drawn))["date"].nunique() == 1).all()


def test_the_interval_covers_the_delta_of_an_endless_record():
    rng = np.random.default_rng(0)
    truth = vote_delta(spatial(rng, 20_000))
    ends = np.array([bootstrap_interval(spatial(rng, 40), vote_delta, 10, rng) for _ in range(200)])
    assert 0.9 <= np.mean((ends[:, 0] <= truth) & (truth <= ends[:, 1])) <= 0.99


def test_draws_that_fall_apart_leave_no_interval():
    barely_joined, rng = chamber(camps(3, 3, 19, 1)), np.random.default_rng(0)
    assert np.isnan(bootstrap_interval(barely_joined, vote_delta, 30, rng)).all()
    with pytest.raises(InputError, match="draws"):
        bootstrap(barely_joined, vote_delta, 1, rng)


def un_session():
    votes, rollcalls = united_nations.files()
    return split_windows(read_votes(votes, rollcalls=rollcalls)[0], "session")[25]


def house_year():
    return split_windows(house(110))[2008]


@pytest.mark.parametrize(("window", "whole_days"), [(un_session, False), (house_year, True)])
def test_the_first_order_shortcut_follows_a_full_bootstrap(pinned, window, whole_days):
    regulars = attending(window())
    units = sittings(regulars) if whole_days else np.arange(len(regulars.motions))
    counts = redraw(np.ones(units.max() + 1, int), 25, np.random.default_rng(0))[:, units]
    drawn = (regulars.with_motions(np.repeat(np.arange(len(units)), times)) for times in counts)
    full = np.log([vote_delta(votes) for votes in drawn])
    shortcut = np.log(VoteDelta(regulars).reweighted(counts.astype(float)))
    assert shortcut.std() == pytest.approx(full.std(), rel=0.05)
    assert np.corrcoef(shortcut, full)[0, 1] > 0.98
