import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy.stats import gmean

from polarbook.measures.intervals import ratio_test, standardized_interval
from polarbook.measures.standardized import standardized_polarization
from polarbook.network import Network, as_network
from polarbook.random_networks import activities, degree_corrected_blocks
from polarbook.synthetic import joined_cliques


def camps(rng, camp=None, degree=12, mixing=0.1, tail=None, unscored=0.0, size=200):
    camp = rng.integers(2, size=size) if camp is None else camp
    network = degree_corrected_blocks(
        camp, degree, mixing, rng, tail and activities(size, tail, rng)
    )
    opinions = np.clip(camp - 0.5 + rng.normal(0, 0.25, size), -1, 1)
    return network, np.where(rng.random(size) < unscored, np.nan, opinions)[network.nodes]


@pytest.mark.parametrize("missing", [[], [3, 20]])
def test_influences_are_derivatives_and_the_variance_is_their_sum_over_touching_ties(missing):
    network = as_network(nx.karate_club_graph())
    opinions = np.random.default_rng(0).uniform(-1, 1, 34)
    opinions[missing] = np.nan
    found, (i, j, weights) = (
        standardized_interval(network, opinions, keep_missing=True),
        network.edges(),
    )

    def log_score(factors):
        changed = Network.from_edges(i, j, weights * factors, network.nodes)
        return np.log(standardized_polarization(changed, opinions, keep_missing=True))

    assert np.log(found.standardized) == pytest.approx(log_score(1))
    steps = np.exp(0.01 * np.eye(len(i))[::7])
    slopes = [(log_score(step) - log_score(1 / step)) / 0.02 for step in steps]
    assert found.influence[::7] == pytest.approx(slopes, abs=1e-5)
    touching = [[bool({*one} & {*other}) for one in found.ends.T] for other in found.ends.T]
    assert found.error**2 == pytest.approx(found.influence @ touching @ found.influence)


@pytest.mark.parametrize(
    "kind", [{"degree": 4}, {"tail": 2}, {"unscored": 0.4}], ids=["sparse", "hubs", "carriers"]
)
def test_coverage(kind):
    rng = np.random.default_rng(1)
    found = [standardized_interval(*camps(rng, **kind), keep_missing=True) for _ in range(500)]
    truth = gmean([each.standardized for each in found])
    assert 0.92 <= np.mean([each.low <= truth <= each.high for each in found]) <= 0.99


def test_pairing_strangers_who_merely_share_their_numbers_does_no_harm():
    rng, sorted_camps = np.random.default_rng(2), np.arange(200) // 100
    found = [standardized_interval(*camps(rng, sorted_camps)) for _ in range(200)]
    tests = [
        ratio_test(a, found[k - lag], paired=True) for k, a in enumerate(found) for lag in (1, 2)
    ]
    assert np.mean([test.p_value <= 0.05 for test in tests]) <= 0.07


def test_a_paired_test_allows_for_a_few_stars_deciding_the_result():
    rng, camp, p_values = np.random.default_rng(5), np.arange(200) % 2, []
    fans = np.repeat(np.arange(6, 200), 3)
    for _ in range(300):
        stars = 2 * rng.integers(3, size=len(fans)) + (camp[fans] ^ (rng.random(len(fans)) < 0.1))
        network = Network.from_edges(fans, stars, None, range(200))
        twice = np.clip(camp - 0.5 + rng.normal(0, 0.2, (2, 200)), -1, 1)
        a, b = (standardized_interval(network, opinions) for opinions in twice)
        p_values.append(ratio_test(a, b, paired=True).p_value)
    assert 0 < np.mean(np.array(p_values) <= 0.05) <= 0.07


def test_pairing_finds_a_small_change_and_goes_by_id():
    rng = np.random.default_rng(3)
    network, before = camps(rng)
    after = pd.Series(0.95 * before + rng.normal(0, 0.01, len(before)), network.nodes).clip(-1, 1)
    a, b = standardized_interval(network, before), standardized_interval(network, after)
    assert ratio_test(a, b, paired=True).p_value < 0.001 < 0.2 < ratio_test(a, b).p_value
    reordered = standardized_interval(network.subnetwork(rng.permutation(len(network))), after)
    assert ratio_test(a, reordered, paired=True) == pytest.approx(
        ratio_test(a, b, paired=True), rel=1e-3
    )


def test_a_network_does_not_differ_from_itself_in_other_units():
    network, opinions = camps(np.random.default_rng(4))
    a, b = (standardized_interval(k * network.adjacency, opinions) for k in (1, 7))
    assert ratio_test(a, b, paired=True).p_value > 0.99


def one_heavy_tie():
    graph = nx.complete_graph(40)
    graph[0][1]["weight"] = 1000
    return graph


@pytest.mark.parametrize(
    ("graph", "spread", "reason"),
    [
        (nx.complete_graph(20), 1, "Fewer than 30"),
        (nx.random_labeled_tree(100, seed=0), 1, "nearly a tree"),
        (nx.newman_watts_strogatz_graph(100, 2, 0.25, seed=0), 1, "nearly a tree"),
        (joined_cliques(20, 1), 1, "bridging ties"),
        (one_heavy_tie(), 1, "uneven"),
        (nx.complete_graph(40), 0, "same opinion"),
    ],
)
def test_where_there_is_no_interval_and_no_test(graph, spread, reason):
    found = standardized_interval(graph, spread * np.repeat([-1, 1], len(graph) // 2))
    assert reason in found.no_interval
    assert np.isnan([found.low, found.high, ratio_test(found, found).p_value]).all()


def test_a_lower_share_of_answers_is_not_taken_for_less_polarization():
    rng, results = np.random.default_rng(0), []
    for _ in range(200):
        network = degree_corrected_blocks(np.arange(200) % 2, 12, 0.1, rng)
        opinions = (network.nodes.to_numpy() % 2 * 2 - 1) * rng.uniform(0.2, 1, len(network))
        fewer = np.where(rng.random(len(network)) < 0.3, np.nan, opinions)
        a, b = (standardized_interval(network, o, keep_missing=True) for o in (opinions, fewer))
        results.append(ratio_test(a, b, paired=True))
    assert np.mean([found.p_value <= 0.05 for found in results]) <= 0.07
    assert all((found.p_value <= 0.05) != (found.low <= 1 <= found.high) for found in results)
