import networkx as nx
import numpy as np
import pytest
from scipy.linalg import expm

from polarbook import InputError
from polarbook.measures.diffusion import diffuse, settling_time


def test_diffusion_is_the_matrix_exponential():
    graph = nx.karate_club_graph()
    opinions = np.random.default_rng(0).uniform(-1, 1, 34)
    laplacian = nx.laplacian_matrix(graph).toarray()
    expected = [expm(-laplacian * time) @ opinions for time in (0, 0.3, 5)]
    np.testing.assert_allclose(diffuse(graph, opinions, [0, 0.3, 5]), expected, atol=1e-10)


def test_on_a_complete_graph_the_spread_decays_at_the_number_of_nodes():
    graph, opinions = nx.complete_graph(6), [-1, 1] * 3
    assert settling_time(graph, opinions, 0.01) == pytest.approx(np.log(100) / 6)
    assert settling_time(graph, opinions, 1.5) == 0


def test_perfect_agreement_is_never_reached():
    with pytest.raises(InputError, match="`spread` is 0"):
        settling_time(nx.path_graph(2), [-1, 1], 0)
