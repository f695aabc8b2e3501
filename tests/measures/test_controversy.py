import networkx as nx
import numpy as np
import pytest

from polarbook.errors import InputError
from polarbook.laplacian import pseudoinverse
from polarbook.measures.controversy import bisection, first_arrivals, random_walk_controversy
from polarbook.network import as_network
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
        (nx.path_graph(8001), "too many"),
        (nx.disjoint_union(nx.path_graph(60), nx.path_graph(60)), "disconnected"),
    ],
)
def test_what_cannot_be_computed_is_refused(graph, message):
    with pytest.raises(InputError, match=message):
        random_walk_controversy(graph)
