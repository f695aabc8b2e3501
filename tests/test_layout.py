import networkx as nx
import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from polarbook.layout import on_ring, positions
from polarbook.network import Network, as_network
from polarbook.synthetic import block_model


@pytest.mark.parametrize("between", [0, 0.002])
@pytest.mark.parametrize("sizes", [[60, 40, 10], [900, 700, 400]])
def test_groups_are_drawn_apart(sizes, between):
    network = block_model(sizes, np.where(np.eye(3), 0.4, between), np.random.default_rng(0))
    xy, group = positions(network), np.repeat(range(3), sizes)
    centres = [xy[group == k].mean(axis=0) for k in range(3)]
    assert (cdist(xy, centres).argmin(axis=1) == group).mean() > 0.98


def test_a_grid_is_untangled():
    graph = nx.grid_2d_graph(5, 5)
    steps = nx.floyd_warshall_numpy(graph)[np.triu_indices(25, 1)]
    assert np.corrcoef(steps, pdist(positions(as_network(graph))))[0, 1] > 0.9


@pytest.mark.parametrize(
    "graph",
    [nx.empty_graph(1), nx.path_graph(2), nx.path_graph(3), nx.empty_graph(9), nx.star_graph(30)],
)
def test_odd_graphs_stay_in_view_with_no_two_nodes_in_one_place(graph):
    xy = positions(as_network(graph))
    assert xy.shape == (len(graph), 2)
    assert abs(xy).max() <= 1
    assert (pdist(xy) > 0.01).all()


def test_the_unit_of_weight_does_not_matter():
    network = as_network(nx.karate_club_graph())
    heavier = Network(network.adjacency * 1024, network.nodes)
    np.testing.assert_allclose(positions(heavier), positions(network))


def test_groups_go_round_the_ring_in_order():
    groups = np.repeat(range(4), 10)
    xy = on_ring(np.random.default_rng(0).normal(size=(40, 2)), groups)
    corners = xy.reshape(4, 10, 2).mean(axis=1) * np.sqrt(2)
    np.testing.assert_allclose(corners, [[-1, -1], [-1, 1], [1, 1], [1, -1]], atol=0.05)
