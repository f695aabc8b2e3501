from itertools import combinations

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy.stats import gaussian_kde

from polarbook import InputError, Network, RollCalls, polarization
from polarbook.datasets.us_house import CONGRESSES, house
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    cross_party_degrees,
    delta_or_obstacle,
    party_densities,
    party_threshold,
    sides_of_aisle,
)


def chamber(votes, parties):
    motions = pd.DataFrame({"date": pd.NaT}, index=range(np.shape(votes)[1]))
    return RollCalls.from_matrix(votes, ("yes", "no"), pd.DataFrame({"party": parties}), motions)


def measure(congress):
    roll_calls = house(congress)
    shares = covote_shares(roll_calls)
    threshold = party_threshold(shares, roll_calls.members["party"])
    network = covoting_network(shares, threshold)
    return threshold, network, polarization(network, roll_calls.members["nominate_dim1"])


@pytest.mark.parametrize("seed", range(3))
def test_densities_and_threshold_match_loops_and_scipy(seed):
    rng = np.random.default_rng(seed)
    side = np.arange(30) % 2
    votes = side[:, None] ^ (rng.random((30, 80)) < rng.uniform(0.1, 0.4, (30, 1)))
    votes[rng.random(votes.shape) < 0.05] = -1
    counts = {
        (i, j): sum(a == b != -1 for a, b in zip(votes[i], votes[j], strict=True))
        for i, j in combinations(range(30), 2)
    }
    largest, grid = max(counts.values()), np.arange(4000, 10001) / 10000
    same, cross = (
        gaussian_kde([n / largest for (i, j), n in counts.items() if side[i] ^ side[j] == kind])
        for kind in (0, 1)
    )
    roll_calls = chamber(votes, side)
    shares, parties = covote_shares(roll_calls), roll_calls.members["party"]
    expected = np.transpose([same(grid), cross(grid)])
    np.testing.assert_allclose(party_densities(shares, parties, grid), expected, atol=1e-12)
    assert party_threshold(shares, parties) == grid[np.argmax(same(grid) > cross(grid))]


def test_edges_lie_strictly_above_the_threshold_and_loners_go():
    roll_calls = chamber([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1], [1, 1, 0, -1]], list("aabb"))
    shares = covote_shares(roll_calls)
    assert covoting_network(shares, 0.75).nodes.tolist() == [0, 1]
    network = covoting_network(shares, 0.5)
    assert cross_party_degrees(network, roll_calls.members["party"]).tolist() == [1, 1, 2]


def test_an_independent_sits_with_the_party_they_vote_with():
    left, right = [0, 0, 0, 0], [1, 1, 1, 0]
    roll_calls = chamber([left, left, right, right, right, [0, 0, 1, 0], right], list("aabbbic"))
    shares = covote_shares(roll_calls)
    sides = sides_of_aisle(shares, roll_calls.members["party"])
    assert "".join(sides) == "aabbbab"
    assert cross_party_degrees(covoting_network(shares, 0.5), sides).sum() == 0


def test_a_networkx_graph_is_measured_like_a_network():
    scores = pd.Series({4: 1, 3: 0, 2: 0, 1: 0, 0: -1})
    assert delta_or_obstacle(nx.path_graph(5), scores) == {
        "delta": pytest.approx(2),
        "obstacle": "",
    }


@pytest.mark.parametrize("parties", ["aaaaaa", "aaabbb"])
def test_without_a_crossing_the_user_is_asked_for_a_threshold(parties):
    side = np.array([party == "a" for party in parties])
    noise = np.add.outer(np.arange(6), np.arange(6)) / 100
    shares = pd.DataFrame(np.where(side[:, None] == side, 0.05 + noise / 10, 0.6 + noise))
    with pytest.raises(InputError, match="parameter `threshold`"):
        party_threshold(shares, pd.Series(list(parties)))


@pytest.mark.parametrize(
    ("ends", "scores", "obstacle"),
    [
        (([], []), [0, 0, 0, 0], "no edges"),
        (([0, 2], [1, 3]), [0, 0, 0, 0], "disconnected"),
        (([0, 1, 2], [1, 2, 3]), [0, np.nan, 0, 0], "missing score"),
    ],
)
def test_an_obstacle_is_named_and_never_scored(ends, scores, obstacle):
    result = delta_or_obstacle(Network.from_edges(*ends, None, range(4)), pd.Series(scores))
    assert result["obstacle"] == obstacle and np.isnan(result["delta"])


@pytest.mark.parametrize(
    ("congress", "threshold", "nodes", "delta"),
    [
        (81, 0.4835, 423, 1.361),
        (95, 0.6600, 413, 1.034),
        (98, 0.6293, 426, 1.527),
        (104, 0.6024, 427, 3.228),
        (108, 0.6610, 429, 6.463),
        (111, 0.6794, 423, 2.983),
        (113, 0.6004, 424, 8.321),
        (116, 0.5440, 427, 6.414),
    ],
)
def test_reference_values(pinned, congress, threshold, nodes, delta):
    found, network, measured = measure(congress)
    assert (found, len(network), round(measured, 3)) == (threshold, nodes, delta)


def test_the_113th_is_the_peak(pinned):
    deltas = {congress: measure(congress)[2] for congress in CONGRESSES}
    assert max(deltas, key=deltas.get) == 113
    assert round(deltas[117], 2) == 5.31
    assert cross_party_degrees(measure(113)[1], house(113).members["party"]).sum() == 2 * 155


def test_presidents_are_dropped_but_members_with_such_ids_stay(pinned):
    assert 99911 not in house(111).members.index
    assert 99342 in house(108).members.index


def test_a_congress_outside_the_data_points_to_the_live_source():
    with pytest.raises(InputError, match="81 to 117, not 118.*live"):
        house(118)
