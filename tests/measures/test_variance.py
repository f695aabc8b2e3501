import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.variance import network_variance, variance_test
from polarbook.random_networks import activities, degree_corrected_blocks


def test_reference_values():
    assert network_variance(nx.path_graph(5), [0.2] * 5) == pytest.approx(0.8)
    karate = network_variance(nx.karate_club_graph(), np.ones(34), weight=None)
    assert karate == pytest.approx(0.406806, abs=1e-6)
    assert network_variance(nx.path_graph("abc"), {"c": 0, "b": 7, "a": 0}) == pytest.approx(0)


def test_obamacare(pinned):
    edges = pd.read_csv(pinned / "twitter/scored/obama_edgelist.csv", header=None)
    x = pd.read_csv(pinned / "twitter/scored/obama_nodevectors.csv", index_col=0)["X"]
    assert network_variance(edges, x - x.min()) == pytest.approx(0.188447, abs=1e-6)


@pytest.mark.parametrize(
    ("graph", "distribution", "message"),
    [
        (nx.path_graph(3), [1, -1, 1], "negative for nodes '1'"),
        (nx.path_graph(3), [0, 0, 0], "0 for every node"),
        (nx.path_graph(3), np.eye(3), "3 columns"),
        (nx.Graph([(0, 1), (2, 3)]), np.ones(4), "disconnected"),
        (nx.path_graph(8001), np.ones(8001), "at most 8,000"),
    ],
)
def test_refusals(graph, distribution, message):
    with pytest.raises(InputError, match=message):
        network_variance(graph, distribution)


def test_too_few_shuffles_are_refused():
    with pytest.raises(InputError, match="`shuffles`"):
        variance_test(nx.path_graph(3), [1, 2, 3], shuffles=0)


@pytest.mark.parametrize(
    ("draw", "low", "high"),
    [
        (lambda network, rng: 1 + 20 * (rng.random(len(network)) < 0.1), 0.02, 0.08),
        (lambda network, rng: rng.poisson(3 * network.degrees), 0.02, 0.08),
        (lambda network, rng: network.nodes % 2, 0.7, 1),
    ],
    ids=["a few have most", "in step with degree", "one community"],
)
def test_the_test_rejects_only_what_keeps_to_one_part(draw, low, high):
    rng, rejected = np.random.default_rng(1), []
    for _ in range(200):
        network = degree_corrected_blocks(np.arange(80) % 2, 12, 0.05, rng, activities(80, 3, rng))
        found = variance_test(network, draw(network, rng), shuffles=39, seed=rng)
        rejected.append(found.p_value <= 0.05)
    assert low <= np.mean(rejected) <= high
