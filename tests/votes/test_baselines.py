import numpy as np
import pytest

from polarbook.votes import (
    analyse,
    contested,
    dividing_threshold,
    shuffle_votes,
    shuffled_modularity,
)


def test_a_shuffle_keeps_the_tallies_and_the_absences(chamber, ballots):
    votes = chamber(*ballots)
    shuffled = shuffle_votes(votes)
    assert (shuffled.present == votes.present).all()
    assert (np.sort(shuffled.votes, axis=0) == np.sort(votes.votes, axis=0)).all()
    assert (shuffled.votes != votes.votes).any()


def test_nine_in_ten_is_not_contested(chamber):
    votes = chamber({f"m{k}": "y" + "yn"[k < 1] + "yn"[k < 2] for k in range(10)})
    assert contested(votes).motions.index.tolist() == [2]


def test_random_votes_have_the_modularity_of_shuffled_ones(chamber):
    letters = np.random.default_rng(0).choice(["y", "n"], (60, 50))
    found = analyse(chamber(dict(enumerate(map("".join, letters)))), percentile=80)
    chance = shuffled_modularity(found.regulars, found.network.edge_count)
    assert chance == pytest.approx(found.ideological.modularity, rel=0.15)


def test_a_divide_hidden_by_unanimous_votes_is_found_at_a_higher_threshold(chamber):
    found = analyse(chamber({k: 90 * "y" + 10 * "yn"[k % 2] for k in range(40)}))
    assert found.network.edge_count == 40 * 39 / 2
    assert dividing_threshold(found) == (1, pytest.approx(0.5), 40)


def test_no_threshold_divides_a_unanimous_chamber(chamber):
    threshold, _, nodes = dividing_threshold(analyse(chamber(dict.fromkeys(range(20), "yn" * 5))))
    assert np.isnan(threshold)
    assert nodes == 0
