from itertools import permutations

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from polarbook import InputError, Network, polarization
from polarbook.measures import traces
from polarbook.measures.chance import factors, multipolar_chance, shuffle_test
from polarbook.measures.multipolar import multipolar_polarization
from polarbook.measures.shuffles import affordable_solves

OPINIONS = np.array([-1, -0.6, -0.6, 0.1, 0.3, 0.9])


@pytest.fixture
def kite():
    graph = nx.lollipop_graph(4, 2)
    nx.set_edge_attributes(graph, {edge: 1 + sum(edge) for edge in graph.edges}, "weight")
    return graph


def every_shuffle(graph):
    inverse = np.linalg.pinv(nx.laplacian_matrix(graph).toarray(), rtol=1e-10)
    return np.array([order @ inverse @ order for order in map(np.array, permutations(OPINIONS))])


def test_the_ratio_is_against_the_mean_of_every_shuffle(kite):
    squares, found = every_shuffle(kite), factors(kite, OPINIONS)
    assert found.null_ratio == pytest.approx(np.sqrt(squares[0] / squares.mean()))
    assert found.spread * found.sparseness * found.sorting == pytest.approx(squares[0])
    assert found.score == pytest.approx(1 - np.sqrt(squares.mean() / squares[0]))
    assert found.null_ratio_error == 0


def test_sparseness_is_half_the_mean_resistance(kite):
    total = nx.effective_graph_resistance(kite, weight="weight", invert_weight=False)
    assert factors(kite, OPINIONS).sparseness == pytest.approx(total / 15 / 2)


@pytest.mark.parametrize("size", [2, 3, 17, 60])
def test_a_complete_graph_scores_exactly_nothing(size):
    graph, opinions = nx.complete_graph(size), np.random.default_rng(size).uniform(-1, 1, size)
    assert factors(graph, opinions).null_ratio == pytest.approx(1)
    assert factors(graph, opinions).score == 0
    assert shuffle_test(graph, opinions, shuffles=50)[0] == 1


def test_neighbours_who_disagree_score_nothing():
    found = factors(nx.cycle_graph(10), [-1, 1] * 5)
    assert found.null_ratio < 1 and found.score == 0


def test_the_ratio_ignores_the_units_of_opinions_and_weights(kite):
    rescaled = factors(7 * nx.to_numpy_array(kite), OPINIONS / 100 + 0.5)
    assert rescaled.null_ratio == pytest.approx(factors(kite, OPINIONS).null_ratio)


def test_a_large_graph_gets_a_seeded_estimate_with_an_honest_error(monkeypatch):
    monkeypatch.setattr(traces, "EXACT_UP_TO", 0)
    monkeypatch.setattr(traces, "affordable_solves", lambda network: 99)
    # In a tree, tr(L+) is the sum of all distances over n.
    n = 100
    parents = np.random.default_rng(0).integers(np.arange(1, n))
    below = np.ones(n)
    for child in range(n - 1, 0, -1):
        below[parents[child - 1]] += below[child]
    sparseness = (below * (n - below)).sum() / n / (n - 1)
    tree, opinions = pd.DataFrame({"a": parents, "b": range(1, n)}), np.linspace(-1, 1, n)
    runs = [factors(tree, pd.Series(opinions), seed=seed) for seed in range(30)]
    exact = runs[0].delta / np.sqrt(runs[0].spread * sparseness)
    misses = np.array([(run.null_ratio - exact) / run.null_ratio_error for run in runs])
    assert abs(misses.mean()) < 0.6 and 0.6 < misses.std() < 1.5
    assert factors(tree, pd.Series(opinions), seed=0) == runs[0]
    assert factors(tree, opinions, exact=True).null_ratio == pytest.approx(exact)


def test_the_shuffles_thin_out_gradually_as_the_network_grows():
    sizes = 8_000, 8_001, 50_000, 100_000, 300_000
    paths = [Network.from_edges(np.arange(n - 1), np.arange(1, n), None, range(n)) for n in sizes]
    assert list(map(affordable_solves, paths)) == [999, 999, 499, 199, 99]


def test_nodes_without_an_opinion_stay_out_of_the_shuffles(kite):
    def squared(order):
        return (
            polarization(kite, dict(zip([0, 1, 3, 5], order, strict=True)), keep_missing=True) ** 2
        )

    squares = np.array([squared(order) for order in permutations([-1, -0.6, 0.1, 0.9])])
    opinions = {0: -1, 1: -0.6, 3: 0.1, 5: 0.9}
    found = factors(kite, opinions, keep_missing=True)
    assert found.sorting == pytest.approx(squares[0] / squares.mean())
    _, deltas = shuffle_test(kite, opinions, shuffles=500, keep_missing=True)
    assert set(deltas.round(4)) == set(np.sqrt(squares).round(4))


def test_the_p_value_nears_that_of_every_shuffle(kite):
    squares = every_shuffle(kite)
    exact = np.mean(squares >= squares[0] - 1e-12)
    p_value, deltas = shuffle_test(kite, OPINIONS, shuffles=20_000)
    assert p_value == pytest.approx(exact, abs=3 * np.sqrt(exact / 20_000))
    assert np.mean(deltas**2) == pytest.approx(squares.mean(), rel=0.02)


def test_the_p_value_is_uniform_when_opinions_are_random():
    graph, rng = nx.to_scipy_sparse_array(nx.barbell_graph(8, 2)), np.random.default_rng(0)
    p_values = [
        shuffle_test(graph, rng.uniform(-1, 1, 18), shuffles=9, seed=k)[0] for k in range(400)
    ]
    counts = np.bincount(np.rint(np.multiply(p_values, 10)).astype(int), minlength=11)
    assert counts[0] == 0 and stats.chisquare(counts[1:]).pvalue > 0.01


def test_multipolar_chance_is_the_mean_of_every_shuffle():
    graph, poles = nx.path_graph(4), np.array([[1, 0, 0], [0.5, 0, 0], [0, 1, 0], [0, 0.2, 0.7]])
    squares = [multipolar_polarization(graph, np.array(rows)) ** 2 for rows in permutations(poles)]
    assert multipolar_chance(graph, poles) == pytest.approx(np.sqrt(np.mean(squares)))


def test_what_has_no_chance_level_is_refused(kite):
    with pytest.raises(InputError, match="same opinion"):
        factors(kite, np.full(6, 0.1))
    with pytest.raises(InputError, match="disconnected"):
        factors(nx.Graph([(0, 1), (2, 3)]), [-1, 0, 0, 1])
    with pytest.raises(InputError, match="two or more"):
        multipolar_chance(kite, np.ones(6))
    for shuffles in 0, 10**6:
        with pytest.raises(InputError, match="shuffles"):
            shuffle_test(kite, OPINIONS, shuffles=shuffles)
