import networkx as nx
import numpy as np
import pytest

from polarbook.errors import InputError
from polarbook.measures.assortativity import assortativity, cross_share

GRAPH = nx.karate_club_graph()
OPINIONS = np.random.default_rng(0).uniform(-1, 1, 34)


def test_it_is_the_correlation_over_edge_ends():
    ends = np.array(GRAPH.to_directed().edges).T
    expected = np.corrcoef(OPINIONS[ends])[0, 1]
    assert assortativity(GRAPH, OPINIONS, weight=None) == pytest.approx(expected)


def test_a_weight_counts_as_repeated_edges():
    i, j, weights = np.array(list(GRAPH.to_directed().edges(data="weight"))).T
    expected = np.corrcoef(OPINIONS[i.repeat(weights)], OPINIONS[j.repeat(weights)])[0, 1]
    assert assortativity(GRAPH, OPINIONS) == pytest.approx(expected)


def test_equal_opinions_are_refused():
    with pytest.raises(InputError, match="all the same"):
        assortativity(GRAPH, np.full(34, 0.1))


@pytest.mark.parametrize("beyond", [0, 0.5])
def test_cross_share_counts_edges(beyond):
    ends = np.sort(OPINIONS[np.array(GRAPH.edges)])
    expected = np.mean((ends[:, 0] < -beyond) & (ends[:, 1] > beyond))
    assert cross_share(GRAPH, OPINIONS, beyond) == pytest.approx(expected)
