import networkx as nx
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.resistance import effective_resistance, resistance_matrix


def test_resistances_in_series_and_in_parallel():
    assert effective_resistance(nx.path_graph(9), 1, 7) == pytest.approx(6)
    assert effective_resistance(nx.cycle_graph(10), 0, 3) == pytest.approx(3 * 7 / 10)
    assert effective_resistance(nx.complete_graph(8), 2, 5) == pytest.approx(2 / 8)
    assert effective_resistance(nx.path_graph(3), 1, 1) == 0


def test_a_weight_is_a_conductance():
    graph = nx.Graph([("a", "b", {"weight": 4})])
    assert effective_resistance(graph, "a", "b") == pytest.approx(1 / 4)
    assert effective_resistance(graph, "a", "b", weight=None) == pytest.approx(1)


def test_all_pairs_agree_with_networkx_and_with_single_pairs():
    graph = nx.les_miserables_graph()
    expected = pd.DataFrame(nx.resistance_distance(graph, weight="weight", invert_weight=False))
    found = resistance_matrix(graph)
    pd.testing.assert_frame_equal(found, expected, check_like=True, rtol=1e-9)
    pair = "Valjean", "Napoleon"
    assert effective_resistance(graph, *pair) == pytest.approx(found.loc[pair], rel=1e-8)


def test_only_the_two_nodes_need_be_connected():
    graph = nx.Graph([(0, 1), (1, 2), (3, 4)])
    assert effective_resistance(graph, 3, 4) == pytest.approx(1)
    assert resistance_matrix(graph, largest_component=True).index.tolist() == [0, 1, 2]
    with pytest.raises(InputError, match="'0', '4' are disconnected"):
        effective_resistance(graph, 0, 4)
    with pytest.raises(InputError, match="largest_component=True"):
        resistance_matrix(graph)


def test_an_unknown_node_is_named():
    with pytest.raises(InputError, match="no node 'x'"):
        effective_resistance(nx.path_graph(3), 0, "x")
