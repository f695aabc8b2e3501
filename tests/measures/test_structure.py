import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures import structure
from polarbook.network import Network, as_network


def interleaved(*graphs):
    union = nx.disjoint_union_all(graphs)
    mixed = nx.empty_graph(np.random.default_rng(0).permutation(len(union)).tolist())
    mixed.add_edges_from(union.edges)
    return mixed


GRAPHS = {
    "weighted": nx.karate_club_graph(),
    "sparse and disconnected": nx.gnp_random_graph(200, 0.012, seed=1),
    "sparse with triangles": nx.powerlaw_cluster_graph(300, 2, 0.6, seed=1),
    "dense": nx.gnp_random_graph(70, 0.5, seed=2),
    "large and small components": interleaved(
        nx.gnp_random_graph(520, 0.05, seed=3),
        nx.complete_graph(40),
        nx.wheel_graph(9),
        nx.path_graph(30),
    ),
    "path": nx.path_graph(130),
    "one edge": nx.path_graph(2),
}


@pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)
def test_summary_matches_networkx(graph):
    lengths = [d for _, row in nx.shortest_path_length(graph) for d in row.values() if d]
    assert structure.summary(as_network(graph)) == pytest.approx(
        {
            "nodes": len(graph),
            "edges": graph.number_of_edges(),
            "components": nx.number_connected_components(graph),
            "path_length": np.mean(lengths),
            "mean_degree": np.mean([degree for _, degree in graph.degree]),
            "clustering": nx.average_clustering(graph),
            "transitivity": nx.transitivity(graph),
            "density": nx.density(graph),
        }
    )


@pytest.mark.parametrize("graph", GRAPHS.values(), ids=GRAPHS)
def test_modularity_matches_networkx_whatever_the_order_of_labels(graph):
    labels = pd.Series(np.random.default_rng(0).choice(list("abc"), len(graph)), list(graph))
    expected = nx.community.modularity(graph, map(set, labels.groupby(labels).groups.values()))
    assert structure.modularity(as_network(graph), labels[::-1]) == pytest.approx(expected)
    assert structure.modularity(as_network(graph), labels.to_list()) == pytest.approx(expected)


def test_parts_hold_every_node_once_and_split_no_component():
    components = np.repeat(np.arange(303), [700, *[3] * 300, 1200, 1])
    parts = structure._parts(np.random.default_rng(0).permutation(components))
    assert sorted(np.concatenate(parts)) == list(range(len(components)))
    assert [len(part) for part in parts] == [700, 300, 501, 99 + 1200, 1]


def test_a_network_without_nodes_has_counts_of_zero_and_no_averages():
    empty = Network.from_edges([], [], None, [])
    row = pd.Series(structure.summary(empty))
    assert row.dropna().to_dict() == {"nodes": 0, "edges": 0, "components": 0}
    assert np.isnan(structure.modularity(empty, []))


@pytest.mark.parametrize("labels", [[0, 1], pd.Series({0: "a", 1: "a"})])
def test_every_node_needs_a_label(labels):
    with pytest.raises(InputError, match="label"):
        structure.modularity(as_network(nx.path_graph(3)), labels)
