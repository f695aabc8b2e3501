import networkx as nx
import numpy as np
import pytest

from polarbook.errors import InputError
from polarbook.laplacian import DENSE_LIMIT, pseudoinverse, trace
from polarbook.network import as_network


def test_the_trace_matches_closed_forms():
    for graph, exact in (nx.path_graph(300), (300**2 - 1) / 6), (nx.complete_graph(40), 39 / 40):
        assert trace(as_network(graph).adjacency) == pytest.approx(exact, rel=1e-10)


def test_the_pseudoinverse_matches_numpy():
    graph = nx.karate_club_graph()
    expected = np.linalg.pinv(nx.laplacian_matrix(graph).toarray())
    np.testing.assert_allclose(pseudoinverse(as_network(graph).adjacency), expected, atol=1e-12)


@pytest.mark.parametrize("bridge", [1e-13, 1e-20])
def test_weights_that_rounding_would_swamp_are_refused(bridge):
    graph = nx.barbell_graph(10, 0)
    graph.edges[9, 10]["weight"] = bridge
    with pytest.raises(InputError, match="orders of magnitude"):
        trace(as_network(graph).adjacency)


def test_a_disconnected_or_oversized_graph_is_refused():
    with pytest.raises(InputError, match="disconnected"):
        trace(as_network(nx.Graph([(0, 1), (2, 3)])).adjacency)
    with pytest.raises(InputError, match="limited to 8,000"):
        trace(as_network(nx.path_graph(DENSE_LIMIT + 1)).adjacency)
