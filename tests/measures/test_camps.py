import networkx as nx
import numpy as np
import pytest

from polarbook.errors import InputError
from polarbook.measures.camps import separate_components, two_camps
from polarbook.synthetic import block_model


def test_planted_camps_are_found_although_a_fifth_think_otherwise():
    rng, planted = np.random.default_rng(0), np.repeat([-1, 1], [400, 200])
    network = block_model([400, 200], np.array([[0.1, 0.005], [0.005, 0.1]]), rng)
    opinions = 0.6 * planted * rng.choice([1, -1], 600, p=[0.8, 0.2])
    np.testing.assert_array_equal(two_camps(network, opinions), planted)
    assert separate_components(network, opinions) == pytest.approx((0.6, 0.005), rel=0.15)


def test_one_sided_opinions_are_refused():
    with pytest.raises(InputError, match="both sides"):
        two_camps(nx.path_graph(3), [0.1, 0.5, 1])
