import networkx as nx
import numpy as np
import pytest

from polarbook.errors import InputError
from polarbook.laplacian import pseudoinverse
from polarbook.measures import controversy
from polarbook.measures.controversy import bisection, first_arrivals, random_walk_controversy
from polarbook.network import Network, as_network
from polarbook.synthetic import connected_block_model, society


def walk(cumulative, start, drawn, rng):
    node = start
    while node == start or node not in drawn:
        node = int(cumulative[node].searchsorted(rng.random()))
    return node


def steps(network):
    return (network.adjacency.toarray() / network.degrees[:, None]).cumsum(axis=1)


def test_first_arrivals_match_simulated_walks_on_a_weighted_graph():
    network, drawn = as_network(nx.karate_club_graph()), [0, 5, 16, 25, 33]
    rng, cumulative = np.random.default_rng(0), steps(network)
    ends = np.array([[walk(cumulative, s, drawn, rng) for _ in range(4000)] for s in drawn])
    exact = first_arrivals(pseudoinverse(network.adjacency), np.array(drawn))
    np.testing.assert_allclose(exact, (ends[:, :, None] == drawn).mean(axis=1), atol=0.03)


def test_the_score_matches_a_plain_simulation():
    rng = np.random.default_rng(0)
    network = connected_block_model([100, 100], np.array([[0.2, 0.004], [0.004, 0.1]]), rng)
    cumulative, counts = steps(network), np.zeros((2, 2))
    for _ in range(999):
        drawn = {*rng.integers(0, 100, 10).tolist(), *rng.integers(100, 200, 10).tolist()}
        for start in drawn:
            counts[start // 100, walk(cumulative, start, drawn, rng) // 100] += 1
    share = counts / counts.sum(axis=0)
    expected = share[0, 0] * share[1, 1] - share[0, 1] * share[1, 0]
    assert random_walk_controversy(network) == pytest.approx(expected, abs=0.025)


def test_on_a_clique_only_the_walkers_own_absence_counts():
    # With about 19 drawn a side, a walk ends on its own side 18 times in 37.
    assert random_walk_controversy(nx.complete_graph(400)) == pytest.approx(-1 / 37, abs=0.003)


def test_bisection_is_even_and_cuts_as_few_edges_as_networkx():
    ours, theirs = [], []
    for seed in range(8):
        rng = np.random.default_rng(seed)
        network, _ = society(0.8, 0.0024, None, rng, nodes=401)
        graph, right = network.to_networkx(), bisection(network, rng)
        assert right.sum() == len(network) // 2
        ours.append(nx.cut_size(graph, network.nodes[right].tolist()))
        theirs.append(nx.cut_size(graph, *nx.community.kernighan_lin_bisection(graph, seed=seed)))
    assert np.mean(ours) == pytest.approx(np.mean(theirs), rel=0.06)


@pytest.mark.parametrize(
    ("graph", "message"),
    [
        (nx.karate_club_graph(), "too few"),
        (nx.empty_graph(8001), "too many"),
        (nx.disjoint_union(nx.path_graph(60), nx.path_graph(60)), "disconnected"),
    ],
)
def test_what_cannot_be_computed_is_refused(graph, message):
    with pytest.raises(InputError, match=message):
        random_walk_controversy(graph)


@pytest.fixture(scope="module")
def unequal_camps():
    chances = np.array([[0.03, 0.0003], [0.0003, 0.12]])
    network = connected_block_model([480, 120], chances, np.random.default_rng(0))
    return network, np.where(network.nodes < 480, -1.0, 1.0)


def test_unequal_camps_need_the_sides_that_the_opinions_give(unequal_camps):
    network, opinions = unequal_camps
    assert random_walk_controversy(network) < 0.4
    assert random_walk_controversy(network, opinions=opinions) > 0.8


@pytest.mark.parametrize("weighted", [False, True])
def test_simulated_walks_agree_with_exact_rounds(unequal_camps, weighted, monkeypatch):
    network, opinions = unequal_camps
    i, j, _ = network.edges()
    across = 1 + 9.0 * (opinions[i] != opinions[j])
    network = Network.from_edges(i, j, across if weighted else None, network.nodes)
    some = np.where(np.arange(len(network)) % 10, opinions, np.nan)
    exact = random_walk_controversy(network, opinions=some)
    monkeypatch.setattr(controversy, "EXACT_UP_TO", 0)
    simulated = random_walk_controversy(network, opinions=some)
    assert simulated != exact and simulated == pytest.approx(exact, abs=0.025)
