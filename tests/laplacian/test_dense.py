import networkx as nx
import numpy as np
import pytest

from polarbook.errors import InputError
from polarbook.laplacian import DENSE_LIMIT, pseudoinverse
from polarbook.network import as_network


def inverse(graph):
    return pseudoinverse(as_network(graph).adjacency)


def test_the_trace_matches_closed_forms():
    for graph, exact in (nx.path_graph(300), (300**2 - 1) / 6), (nx.complete_graph(40), 39 / 40):
        assert inverse(graph).trace() == pytest.approx(exact, rel=1e-10)


@pytest.mark.parametrize(
    "graph",
    [nx.karate_club_graph(), nx.star_graph(200), nx.dual_barabasi_albert_graph(500, 1, 3, 0.5, 0)],
)
def test_the_pseudoinverse_matches_numpy(graph):
    weights = np.random.default_rng(0).lognormal(size=graph.number_of_edges())
    nx.set_edge_attributes(graph, dict(zip(graph.edges, weights, strict=True)), "weight")
    found, expected = inverse(graph), np.linalg.pinv(nx.laplacian_matrix(graph).toarray(), 1e-12)
    np.testing.assert_allclose(found, expected, atol=1e-9)
    assert (found == found.T).all()


@pytest.mark.parametrize("bridge", [1e-13, 1e-20])
@pytest.mark.parametrize("graph", [nx.barbell_graph(10, 0), nx.path_graph(1000)])
def test_weights_that_rounding_would_swamp_are_refused(graph, bridge):
    graph.edges[9, 10]["weight"] = bridge
    with pytest.raises(InputError, match="orders of magnitude"):
        inverse(graph)


def test_a_disconnected_or_oversized_graph_is_refused():
    with pytest.raises(InputError, match="disconnected"):
        inverse(nx.Graph([(0, 1), (2, 3)]))
    with pytest.raises(InputError, match="limited to 8,000"):
        inverse(nx.path_graph(DENSE_LIMIT + 1))
