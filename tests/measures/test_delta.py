import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.delta import (
    generalized_euclidean,
    polarization,
    polarization_bounds,
    polarization_many,
)


def close(value):
    return pytest.approx(value, rel=2e-8)


@pytest.fixture(params=range(12))
def case(request):
    """A connected graph, weighted on odd seeds, with opinions and a source of randomness."""
    rng = np.random.default_rng(request.param)
    graph = nx.dual_barabasi_albert_graph(rng.integers(8, 120), 1, 4, 0.4, seed=request.param)
    if request.param % 2:
        nx.set_edge_attributes(graph, {edge: rng.lognormal() for edge in graph.edges}, "weight")
    return graph, rng.uniform(-1, 1, len(graph)), rng


@pytest.mark.parametrize("n", [2, 3, 10, 250, 5_000])
def test_opposite_ends_of_a_path(n):
    opinions = np.zeros(n)
    opinions[[0, -1]] = -1, 1
    assert polarization(nx.path_graph(n), opinions) == close((n - 1) ** 0.5)


@pytest.mark.parametrize("n", range(2, 150, 7))
def test_a_complete_graph_gives_the_standard_deviation(n):
    opinions = np.random.default_rng(n).uniform(-1, 1, n)
    assert polarization(np.ones((n, n)), opinions) == close(opinions.std())


def test_figure_2_a_unit_moved_along_a_path():
    a, b, c = np.eye(3)
    assert generalized_euclidean(nx.path_graph(3), a, b) == close(1)
    assert generalized_euclidean(nx.path_graph(3), a, c) == close(2**0.5)


def test_figure_9_opposite_corners_of_a_grid():
    opinions = np.zeros(16)
    opinions[[0, 1, 4]], opinions[[11, 14, 15]] = -1, 1
    assert polarization(nx.grid_2d_graph(4, 4), opinions) == pytest.approx(2.9520, abs=5e-5)


def test_consensus_is_exactly_zero():
    assert polarization(nx.karate_club_graph(), np.full(34, 0.3)) == 0


def test_agreement_with_the_definition(case):
    graph, opinions, _ = case
    inverse = np.linalg.pinv(nx.laplacian_matrix(graph).toarray(), rcond=1e-10)
    expected = (opinions @ inverse @ opinions) ** 0.5
    lower, upper = polarization_bounds(graph, opinions)
    assert lower <= expected <= upper <= lower * (1 + 1e-8)
    assert lower <= polarization(graph, opinions) <= upper


def test_relabelling_changes_nothing(case):
    graph, opinions, rng = case
    shuffled = nx.empty_graph(f"n{node}" for node in rng.permutation(len(graph)))
    shuffled.add_edges_from((f"n{u}", f"n{v}", data) for u, v, data in graph.edges(data=True))
    labelled = {f"n{node}": opinion for node, opinion in enumerate(opinions)}
    assert polarization(shuffled, labelled) == close(polarization(graph, opinions))


def test_flipping_shifting_and_scaling(case):
    graph, opinions, _ = case
    delta = polarization(graph, opinions)
    assert polarization(graph, -opinions) == close(delta)
    assert polarization(graph, opinions / 2 + 0.4) == close(delta / 2)
    assert polarization(9 * nx.to_numpy_array(graph), opinions) == close(delta / 3)


def test_adding_an_edge_never_raises_delta(case):
    graph, opinions, rng = case
    for u, v in rng.permutation(sorted(nx.non_edges(graph)))[:5]:
        before = polarization_bounds(graph, opinions)[1]
        graph.add_edge(u, v)
        assert polarization_bounds(graph, opinions)[0] <= before


def test_self_loops_and_direction_are_ignored(case):
    graph, opinions, _ = case
    directed = nx.empty_graph(len(graph), nx.DiGraph)
    directed.add_edges_from([*graph.edges(data=True), (0, 0), (3, 3)])
    assert polarization(directed, opinions) == close(polarization(graph, opinions))


def test_delta_is_the_distance_between_the_two_sides(case):
    graph, opinions, _ = case
    distance = generalized_euclidean(graph, 50 * opinions.clip(min=0), -50 * opinions.clip(max=0))
    assert distance == close(50 * polarization(graph, opinions))


def test_many_columns_match_one_at_a_time(case):
    graph, _, rng = case
    a, b = rng.uniform(-1, 1, (2, len(graph), 4))
    expected = [polarization(graph, column) for column in a.T]
    assert polarization_many(graph, a) == close(expected)
    assert polarization_many(graph, pd.DataFrame(a).iloc[::-1]).to_numpy() == close(expected)
    assert generalized_euclidean(graph, a, b) == close(2 * polarization_many(graph, (a - b) / 2))


def test_weights_can_be_renamed_or_ignored():
    edges = pd.DataFrame({"source": ["a"], "target": ["b"], "weight": [4], "calls": [25]})
    opinions = {"a": -1, "b": 1}
    assert polarization(edges, opinions) == close(1 / 2)
    assert polarization(edges, opinions, weight="calls") == close(1 / 5)
    assert polarization(edges, opinions, weight=None) == close(1)


def test_a_large_disconnected_graph_is_explained_and_can_be_cut_down():
    graph = nx.disjoint_union(nx.star_graph(4_000), nx.cycle_graph(3))
    opinions = np.zeros(len(graph))
    opinions[[1, 2]] = -1, 1
    with pytest.raises(InputError, match="'4001'.*largest_component=True"):
        polarization(graph, opinions)
    assert polarization(graph, opinions, largest_component=True) == close(2**0.5)


def test_many_columns_are_checked_too():
    with pytest.raises(InputError, match=r"\[-1, 1\].*nodes '1'"):
        polarization_many(nx.path_graph(2), [[0, 0], [0, 2]])
    with pytest.raises(InputError, match="differ in shape"):
        generalized_euclidean(nx.path_graph(2), np.eye(2), [0, 1])
