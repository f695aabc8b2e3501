import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.correlation import correlation_matrix, correlation_test, network_correlation
from polarbook.random_networks import activities, degree_corrected_blocks, smooth_opinions


def test_against_networkx_resistances():
    graph = nx.karate_club_graph()
    x, y = np.random.default_rng(0).normal(5, 3, (2, 34))
    resistance = pd.DataFrame(nx.resistance_distance(graph, weight="weight", invert_weight=False))
    w, a, b = np.exp(-resistance.loc[range(34), range(34)].to_numpy()), x - x.mean(), y - y.mean()
    expected = a @ w @ b / np.sqrt(a @ w @ a * (b @ w @ b))
    assert network_correlation(graph, x, pd.Series(y)[::-1]) == pytest.approx(expected)
    matrix = correlation_matrix(graph, pd.DataFrame({"x": x, "y": y, "z": -x}))
    assert matrix.loc["x"].tolist() == pytest.approx([1, expected, -1])


def test_on_a_complete_graph_it_is_pearsons():
    x, y = np.random.default_rng(0).random((2, 9))
    assert network_correlation(nx.complete_graph(9), x, y) == pytest.approx(np.corrcoef(x, y)[0, 1])


def test_obamacare(pinned):
    edges = pd.read_csv(pinned / "twitter/scored/obama_edgelist.csv", header=None)
    scores = pd.read_csv(pinned / "twitter/scored/obama_nodevectors.csv", index_col=0)
    assert network_correlation(edges, scores["X"], scores["Y"]) == pytest.approx(0.985101, abs=1e-6)


@pytest.mark.parametrize(
    ("graph", "y", "message"),
    [
        (nx.path_graph(4), [2, 2, 2, 2], "same value of 'y'"),
        (nx.path_graph(4), {0: 1, 1: 2, 2: 3}, "missing.*'3'"),
        (nx.path_graph(4), np.eye(4), "one column"),
        (nx.Graph([(0, 1), (2, 3)]), [0, 1, 1, 0], "disconnected"),
        (nx.path_graph(8001), np.arange(8001), "at most 8,000"),
    ],
)
def test_refusals(graph, y, message):
    with pytest.raises(InputError, match=message):
        network_correlation(graph, np.arange(len(graph)), y)


def trial(rng, steps, shared=0):
    network = degree_corrected_blocks(np.arange(60) % 2, 8, 0.2, rng, activities(60, 2, rng))
    x, y, z = (smooth_opinions(network, steps, rng) for _ in range(3))
    issues = pd.DataFrame({"x": x, "y": y + shared * x, "z": z}, network.nodes)
    return correlation_test(network, issues, shuffles=39, seed=rng)


@pytest.mark.parametrize("steps", [0, 6])
def test_the_test_keeps_its_level(steps):
    rng = np.random.default_rng(1)
    results = [trial(rng, steps) for _ in range(300)]
    assert 0.01 <= np.mean([found.p_value <= 0.05 for found in results]) <= 0.08
    assert 0.02 <= np.mean([found.pairs["p_value"] <= 0.05 for found in results]) <= 0.07


def test_the_test_finds_the_pair_that_lines_up():
    pairs = trial(np.random.default_rng(2), 2, shared=3).pairs
    assert pairs.query("p_value <= 0.05")[["a", "b"]].to_numpy().tolist() == [["x", "y"]]


def test_rounding_does_not_move_the_shuffles_where_eigenvalues_are_equal():
    graph, issues = nx.barbell_graph(10, 2), np.random.default_rng(0).normal(size=(22, 3))
    ties = nx.to_numpy_array(graph)
    rounded = ties * (1 + 1e-14 * np.add.outer(np.arange(22), np.arange(22)))
    first, second = (correlation_test(each, issues, shuffles=19) for each in (ties, rounded))
    assert first.shuffled == pytest.approx(second.shuffled, abs=1e-5)
