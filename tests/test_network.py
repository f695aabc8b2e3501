import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from polarbook.errors import InputError
from polarbook.network import Network, as_network

KARATE = nx.karate_club_graph()


def ties(network):
    i, j, weights = network.edges()
    pairs = zip(network.nodes[i], network.nodes[j], strict=True)
    return dict(zip(map(frozenset, pairs), weights, strict=True))


def table(rows):
    return pd.DataFrame(rows, columns=["source", "target", "weight"][: len(rows[0])])


FORMS = {
    "networkx": lambda graph: graph,
    "both directions": nx.DiGraph,
    "one direction": lambda graph: nx.DiGraph(list(graph.edges(data=True))),
    "multigraph": lambda graph: nx.MultiGraph(list(graph.edges(data=True)) * 2),
    "view": lambda graph: graph.subgraph(list(graph)),
    "numpy": nx.to_numpy_array,
    "csr": nx.to_scipy_sparse_array,
    "coo matrix": lambda graph: sparse.coo_matrix(nx.to_numpy_array(graph)),
    "triangle": lambda graph: np.triu(nx.to_numpy_array(graph)),
    "loops": lambda graph: nx.to_numpy_array(graph) - np.eye(len(graph)),
    "table": nx.to_pandas_edgelist,
    "capitals": lambda graph: nx.to_pandas_edgelist(graph).rename(columns=str.title).iloc[:, ::-1],
    "other names": lambda graph: nx.to_pandas_edgelist(graph, "from", "to"),
    "categories": lambda graph: nx.to_pandas_edgelist(graph).astype("category"),
    "nullable": lambda graph: nx.to_pandas_edgelist(graph).convert_dtypes(),
    "labelled matrix": lambda graph: nx.to_pandas_adjacency(graph).iloc[::-1],
    "network": as_network,
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_network(form):
    graph = FORMS[form](KARATE)
    expected = {frozenset((u, v)): w for u, v, w in KARATE.edges(data="weight")}
    network = as_network(graph)
    assert ties(network) == expected
    assert (len(network), network.edge_count, network.weighted) == (34, 78, True)
    assert network.adjacency.dtype == np.float64
    assert (network.adjacency != network.adjacency.T).nnz == 0
    assert ties(as_network(graph, weight=None)) == dict.fromkeys(expected, 1)


def test_degrees_subnetworks_and_the_way_back_agree_with_networkx():
    network = as_network(KARATE)
    assert network.degrees.tolist() == [d for _, d in KARATE.degree(weight="weight")]
    assert nx.utils.edges_equal(network.to_networkx().edges(data=True), KARATE.edges(data=True))
    expected = ties(as_network(KARATE.subgraph([8, 2, 0, 30])))
    assert ties(network.subnetwork([8, 2, 0, 30])) == expected
    assert ties(network.subnetwork(network.nodes.isin([8, 2, 0, 30]))) == expected
    assert len(network.subnetwork([])) == 0


@pytest.mark.parametrize("combine, merged", [("sum", 9), ("mean", 3), ("max", 6), ("min", 1)])
def test_repeated_edges_are_merged_as_asked(combine, merged):
    rows = [("a", "b", 1), ("b", "a", 2), ("a", "b", 6), ("b", "c", 5)]
    multigraph = nx.MultiDiGraph([(u, v, {"weight": w}) for u, v, w in rows])
    for graph in table(rows), multigraph:
        assert ties(as_network(graph, combine=combine)) == {
            frozenset("ab"): merged,
            frozenset("bc"): 5,
        }
        with pytest.raises(InputError, match="'a - b'.*`combine='sum'`"):
            as_network(graph)


def test_unweighted_repeats_are_one_edge_unless_summed():
    rows = table([(0, 1), (1, 0), (0, 1)])
    assert as_network(rows).degrees.tolist() == [1, 1]
    assert as_network(rows, combine="sum").degrees.tolist() == [3, 3]


def test_a_symmetric_matrix_lists_each_edge_once():
    assert as_network(np.array([[7, 2], [2, 0]]), combine="sum").degrees.tolist() == [2, 2]


def test_asymmetry_from_rounding_is_no_conflict():
    assert as_network(np.array([[0, 0.1 + 0.2], [0.3, 0]])).edge_count == 1


def test_loops_and_zero_weights_are_no_edges():
    network = as_network(table([(0, 0, 3), (0, 1, 0), (1, 2, 1)]))
    assert ties(network) == {frozenset((1, 2)): 1}
    assert network.without_isolates().nodes.tolist() == [1, 2]


@pytest.mark.parametrize("rows", [[(0, 1), (1, 2)], [(0, 1, 5), (1, 2, 5), (2, 3, 5)]])
def test_a_short_edge_list_is_not_taken_for_a_matrix(rows):
    assert set(ties(as_network(pd.DataFrame(rows)))) == {frozenset(row[:2]) for row in rows}


@pytest.mark.parametrize("n", [50, 4_000])
@pytest.mark.parametrize("dtype", [int, float])
def test_an_unsorted_matrix_is_left_as_it_was(n, dtype):
    order = np.random.default_rng(0).permutation(n)
    matrix = nx.to_scipy_sparse_array(nx.cycle_graph(n), dtype=dtype)[order][:, order] * 2
    before = matrix.copy()
    assert as_network(matrix, weight=None).edge_count == n
    assert (matrix != before).nnz == 0


def test_nodes_label_a_matrix_and_order_other_graphs():
    assert ties(as_network(np.eye(2, k=1), nodes="xy")) == {frozenset("xy"): 1}
    network = as_network(table([("a", "b", 2)]), nodes=["c", "b", "a"])
    assert network.degrees.tolist() == [0, 2, 2]


def test_ids_keep_their_type():
    ids = [(0, 1), "1", 1, 2**70]
    assert as_network(nx.path_graph(ids)).nodes.tolist() == ids


def test_components_agree_with_networkx():
    graph = nx.gnm_random_graph(200, 130, seed=0)
    labels = as_network(graph).components()
    found = {frozenset(np.flatnonzero(labels == label)) for label in range(labels.max() + 1)}
    assert found == set(map(frozenset, nx.connected_components(graph)))
    assert set(as_network(graph).largest_component().nodes) == max(found, key=len)


@pytest.mark.parametrize("extra, winner", [([], "abc"), (["xz"], "xyz")])
def test_a_tie_for_largest_component_does_not_depend_on_order(extra, winner):
    edges = ["ab", "bc", "xy", "yz", *extra]
    for listed in edges, edges[::-1]:
        graph = nx.Graph(map(tuple, listed))
        assert set(as_network(graph).largest_component().nodes) == set(winner)


BAD = {
    "empty networkx": (nx.Graph(), {}, "empty"),
    "empty multigraph": (nx.MultiGraph(), {}, "empty"),
    "empty table": (pd.DataFrame(columns=["source", "target"]), {}, "empty"),
    "empty matrix": (np.zeros((0, 0)), {}, "empty"),
    "not a graph": ("edges.csv", {}, "str is not a graph"),
    "not square": (np.ones((5, 2)), {}, "square"),
    "one column": (pd.DataFrame({"source": [1], "weight": [2]}), {}, "two distinct columns"),
    "blank end": (table([("a", "b"), ("b", None)]), {}, "missing in rows '1'"),
    "mixed ids": (table([(1, "2"), (2, "x")]), {}, "'2' appear both as text"),
    "negative": (table([("a", "b", -1)]), {}, "negative on edges 'a - b'"),
    "negative matrix": (-np.ones((2, 2)), {}, "negative on edges '0 - 1'"),
    "hidden negative": (table([(0, 1, -1), (1, 0, 2)]), {"combine": "sum"}, "negative"),
    "nan": (table([("a", "b", np.nan)]), {}, "missing or infinite on edges 'a - b'"),
    "na": (table([(0, 1, 1), (1, 2, None)]).convert_dtypes(), {}, "missing or infinite"),
    "infinite": (np.full((2, 2), np.inf), {}, "missing or infinite"),
    "text weight": (table([("a", "b", "strong")]), {}, "must be numbers"),
    "misspelt column": (table([(0, 1, 2)]), {"weight": "wieght"}, "No column.*'weight'"),
    "misspelt attribute": (KARATE, {"weight": "wieght"}, "No edge has"),
    "unknown rule": (KARATE, {"combine": "median"}, "`combine` must be"),
    "too few ids": (np.ones((3, 3)), {"nodes": "ab"}, "3 rows but 2 ids"),
    "repeated ids": (np.ones((3, 3)), {"nodes": "aab"}, "'a' repeat"),
    "unlisted node": (table([("a", "b")]), {"nodes": "a"}, "lacks 'b'"),
}


@pytest.mark.parametrize("case", BAD)
def test_bad_input_is_named(case):
    graph, options, message = BAD[case]
    with pytest.raises(InputError, match=message):
        as_network(graph, **options)


def test_from_edges_matches_a_dense_tally():
    rng = np.random.default_rng(0)
    (i, j), weights = rng.integers(30, size=(2, 900)), rng.random(900)
    dense = np.zeros((30, 30))
    np.add.at(dense, (i, j), weights)
    np.fill_diagonal(dense, 0)
    network = Network.from_edges(i, j, weights, range(30), "sum")
    np.testing.assert_allclose(network.adjacency.toarray(), dense + dense.T)


def test_ends_with_usual_names_need_not_be_the_first_columns():
    edges = pd.DataFrame({"wave": [1, 2], "From": [0, 1], "To": [1, 2]})
    assert sorted(as_network(edges).to_networkx().edges) == [(0, 1), (1, 2)]
