from itertools import permutations

import networkx as nx
import numpy as np
import pytest

from polarbook import InputError, polarization
from polarbook.datasets import twitter
from polarbook.measures.standardized import (
    standardized_chance,
    standardized_factors,
    standardized_polarization,
)

CLUB = nx.karate_club_graph()
SIDES = np.array([-1.0 if club == "Mr. Hi" else 1.0 for _, club in CLUB.nodes(data="club")])
VIEWS = np.random.default_rng(0).uniform(-0.4, 1, 34)


def summed_correlations(steps, shares, values):
    b = values - shares @ values
    ahead, total = b, 0
    for _ in range(2000):
        total += shares @ (b * ahead)
        ahead = steps @ ahead
    return total / (shares @ b**2)


@pytest.mark.parametrize(
    ("weight", "expected"), [(None, (2.4450, 0.9993, 5.987)), ("weight", (2.7498, 0.9997, 7.566))]
)
def test_the_karate_club(weight, expected):
    assert standardized_factors(CLUB, SIDES, weight=weight) == pytest.approx(expected, rel=1e-4)


@pytest.mark.parametrize(
    ("name", "whole", "core"),
    [
        ("obamacare", (0.9217, 0.4049, 5.181), (0.3867, 0.3738, 1.070)),
        ("gun_control", (1.7229, 0.4268, 16.295), (1.7451, 0.4255, 16.818)),
    ],
)
def test_the_twitter_networks_and_their_cores(pinned, name, whole, core):
    network, opinions = twitter.scored(name)
    assert standardized_factors(network, opinions) == pytest.approx(whole, rel=5e-4)
    inner = nx.k_core(network.to_networkx(), 5)
    assert standardized_factors(inner, dict(enumerate(opinions))) == pytest.approx(core, rel=5e-4)


def test_tau_sums_the_correlations_along_a_random_walk():
    ties = nx.to_numpy_array(CLUB)
    expected = summed_correlations(ties / ties.sum(1)[:, None], ties.sum(1) / ties.sum(), VIEWS)
    assert standardized_factors(CLUB, VIEWS).tau == pytest.approx(expected)


def test_a_walk_passes_through_nodes_without_an_opinion():
    ties, scored = nx.to_numpy_array(CLUB), np.arange(34) % 3 > 0
    steps = ties / ties.sum(1)[:, None]
    detours = np.linalg.solve(np.eye(12) - steps[~scored][:, ~scored], steps[~scored][:, scored])
    watched = steps[scored][:, scored] + steps[scored][:, ~scored] @ detours
    expected = summed_correlations(watched, ties.sum(1)[scored] / ties[scored].sum(), VIEWS[scored])
    partial = np.where(scored, VIEWS, np.nan)
    assert standardized_factors(CLUB, partial, keep_missing=True).tau == pytest.approx(expected)
    with pytest.raises(InputError, match="missing"):
        standardized_factors(CLUB, partial)


def test_on_a_regular_graph_it_rescales_delta():
    graph = nx.random_regular_graph(5, 34, seed=0)
    expected = polarization(graph, VIEWS) * (5 / 34) ** 0.5
    assert standardized_polarization(graph, VIEWS) == pytest.approx(expected)


def test_neither_the_unit_of_weight_nor_twins_change_it():
    ties, expected = nx.to_numpy_array(CLUB), standardized_polarization(CLUB, VIEWS)
    assert standardized_polarization(1e-3 * ties, VIEWS) == pytest.approx(expected)
    twins = np.kron(ties, np.ones((3, 3)))
    assert standardized_polarization(twins, VIEWS.repeat(3)) == pytest.approx(expected)


def test_consensus_scores_nothing_and_has_no_tau():
    assert standardized_factors(CLUB, [0.1] * 34) == pytest.approx((0, 0, np.nan), nan_ok=True)


def test_the_chance_level_nears_that_of_every_shuffle():
    graph, values = nx.lollipop_graph(3, 2), [-1, -0.5, 0, 0.2, 1]
    squares = [standardized_polarization(graph, order) ** 2 for order in permutations(values)]
    found = standardized_chance(graph, values, shuffles=5000)
    assert found == pytest.approx(np.mean(squares) ** 0.5, rel=0.015)
