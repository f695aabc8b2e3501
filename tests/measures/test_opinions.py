import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.measures.opinions import network_and_opinions

PATH = nx.path_graph("abc")
VIEWS = {"c": 1, "stranger": 9, "a": -1, "b": 0.5}
TWO_PIECES = nx.Graph(["xy", "ab", "bc"])


@pytest.mark.parametrize(
    "opinions",
    [VIEWS, pd.Series(VIEWS), pd.Series(VIEWS).to_frame(), [-1, 0.5, 1], np.array([-1, 0.5, 1])],
)
def test_opinions_follow_the_nodes(opinions):
    assert network_and_opinions(PATH, opinions)[1].tolist() == [-1, 0.5, 1]


def test_a_node_attribute_is_read():
    graph = PATH.copy()
    nx.set_node_attributes(graph, VIEWS, "view")
    assert network_and_opinions(graph, "view")[1].tolist() == [-1, 0.5, 1]
    with pytest.raises(InputError, match="No node has an attribute 'veiw'.*'view'"):
        network_and_opinions(graph, "veiw")


def test_a_series_of_integers_aligns_by_label_and_not_by_position():
    opinions = pd.Series([1, -1, 0], index=[2, 0, 1])
    assert network_and_opinions(np.eye(3, k=1), opinions)[1].tolist() == [-1, 0, 1]


def test_tuples_work_as_labels():
    opinions = {(0, 1): 1, (0, 0): -1}
    for labelled in opinions, pd.Series(opinions):
        assert network_and_opinions(nx.grid_2d_graph(1, 2), labelled)[1].tolist() == [-1, 1]


def test_an_array_fits_a_table_whose_ids_are_positions():
    edges = pd.DataFrame({"source": [2, 1], "target": [0, 0]})
    network, values = network_and_opinions(edges, [0, 0.1, 0.2])
    assert dict(zip(network.nodes, values, strict=True)) == {0: 0, 1: 0.1, 2: 0.2}


@pytest.mark.parametrize("opinions", [VIEWS, [np.nan, 7, -1, 0.5, 1]])
def test_only_the_largest_component_needs_opinions(opinions):
    network, values = network_and_opinions(TWO_PIECES, opinions, largest_component=True)
    assert (network.nodes.tolist(), values.tolist()) == (["a", "b", "c"], [-1, 0.5, 1])


BAD = {
    "disconnected": (TWO_PIECES, np.zeros(5), "2 components.*'x', 'y'.*largest_component=True"),
    "no edges": (nx.empty_graph(3), np.zeros(3), "no edges"),
    "missing": (PATH, {"a": 1, "b": 0}, "missing.*nodes 'c'"),
    "none given": (PATH, {}, "missing.*nodes 'a', 'b', 'c'"),
    "nan": (PATH, [0, np.nan, 1], "NaN.*nodes 'b'"),
    "none": (PATH, {"a": 1, "b": None, "c": 0}, "missing.*nodes 'b'"),
    "na": (PATH, pd.Series({"a": 1, "b": pd.NA, "c": 0}), "missing.*nodes 'b'"),
    "infinite": (PATH, [0, np.inf, 1], "infinite for nodes 'b'"),
    "too high": (PATH, [0, 0, 1.01], r"\[-1, 1\].*nodes 'c'.*Rescale"),
    "too low": (PATH, [-7, 0, 1], r"\[-1, 1\].*nodes 'a'"),
    "text": (PATH, ["left", "left", "right"], "must be numbers"),
    "too few": (PATH, [0, 1], r"3 nodes.*\(2,\)"),
    "a number": (PATH, 0.5, "3 nodes"),
    "two columns": (PATH, np.zeros((3, 2)), "polarization_many"),
    "no columns": (PATH, np.zeros((3, 0)), "no columns"),
    "twice": (PATH, pd.Series([0, 1, 0, 1], list("abca")), "'a' have more than one"),
    "other type": (nx.path_graph(2), {"0": 1, "1": 0}, r"\[0, 1\].*\['0', '1'\]"),
    "unlabelled series": (PATH, pd.Series([0, 1, 0]), "missing for every node"),
    "array for a table": (nx.to_pandas_edgelist(PATH), [0, 1, 0], "no order"),
    "attribute of a matrix": (np.ones((2, 2)), "view", "no node attributes"),
}


@pytest.mark.parametrize("function", [network_and_opinions, polarization])
@pytest.mark.parametrize("case", BAD)
def test_bad_input_is_named(function, case):
    graph, opinions, message = BAD[case]
    with pytest.raises(InputError, match=message):
        function(graph, opinions)
