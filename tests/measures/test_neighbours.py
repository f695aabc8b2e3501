import networkx as nx
import numpy as np
import pytest
from sklearn.neighbors import KernelDensity

from polarbook.measures.neighbours import GRID, neighbour_density, neighbour_opinions


def test_neighbours_are_weighted_and_isolates_left_out():
    graph = nx.Graph([("a", "b", {"weight": 3}), ("a", "c", {"weight": 1})])
    graph.add_node("d")
    found = neighbour_opinions(graph, {"d": 0, "c": -1, "b": 1, "a": 0.2})
    assert found["neighbours"].to_dict() == pytest.approx({"a": 0.5, "b": 0.2, "c": 0.2})


def test_the_density_matches_scikit_learn():
    graph, opinions = nx.karate_club_graph(), np.random.default_rng(0).uniform(-1, 1, 34)
    fitted = KernelDensity(bandwidth=0.1).fit(neighbour_opinions(graph, opinions).to_numpy())
    expected = np.exp(fitted.score_samples(np.dstack(np.meshgrid(GRID, GRID)).reshape(-1, 2)))
    np.testing.assert_allclose(neighbour_density(graph, opinions).ravel(), expected, atol=1e-8)
