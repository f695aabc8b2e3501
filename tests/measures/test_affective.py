import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy.stats import rankdata, spearmanr

from polarbook.datasets import reddit
from polarbook.errors import InputError
from polarbook.measures.affective import affective_polarization, hostility_test
from polarbook.measures.delta import polarization
from polarbook.network import as_network
from polarbook.random_networks import activities, degree_corrected_blocks, smooth_opinions

OPINIONS = dict(zip("abcde", [-1, -0.8, 0, 0.4, 1], strict=True))
TIES = pd.DataFrame({"source": [*"abcd"], "target": [*"bcde"], "hostility": [0.1, 0.9, 0.3, 0.4]})
GRAPH = nx.from_pandas_edgelist(TIES, edge_attr=True)
BY_PAIR = TIES.set_index(["target", "source"])["hostility"]


@pytest.mark.parametrize(
    ("graph", "hostility"),
    [
        (GRAPH, "hostility"),
        (TIES[::-1], "hostility"),
        (TIES.rename(columns={"hostility": "toxicity"}), "toxicity"),
        (TIES.assign(hostility=TIES["hostility"] - 0.1), "hostility"),
        (GRAPH, BY_PAIR),
        (nx.to_pandas_adjacency(GRAPH), BY_PAIR.to_dict()),
        (as_network(TIES), TIES["hostility"].to_numpy()),
    ],
)
def test_the_reference_value_in_every_form(graph, hostility):
    assert affective_polarization(graph, OPINIONS, hostility) == pytest.approx(2.671329)


def test_tuples_as_ids_and_igraph():
    renamed = {node: (node, 0) for node in GRAPH}
    opinions = {renamed[node]: value for node, value in OPINIONS.items()}
    found = affective_polarization(nx.relabel_nodes(GRAPH, renamed), opinions)
    assert found == pytest.approx(2.671329)
    igraph = pytest.importorskip("igraph")
    graph = igraph.Graph.DataFrame(TIES, directed=False, use_vids=False)
    assert affective_polarization(graph, OPINIONS) == pytest.approx(2.671329)


def test_weights_enter_delta_and_not_the_correlation():
    graph, rng = nx.karate_club_graph(), np.random.default_rng(0)
    opinions, hostility = rng.uniform(-1, 1, 34), {edge: rng.random() for edge in graph.edges}
    gaps = [abs(opinions[u] - opinions[v]) for u, v in hostility]
    rho = spearmanr(gaps, list(hostility.values())).statistic
    for weight in "weight", None:
        assert affective_polarization(graph, opinions, hostility, weight=weight) == pytest.approx(
            rho * polarization(graph, opinions, weight=weight)
        )


def test_equal_steps_of_a_scale_tie():
    answers, hostility = np.array([6, 7, 8, 9, 10, 1]), [5, 1, 4, 2, 3]
    found = hostility_test(as_network(nx.path_graph(6)), (answers - 6) / 5, hostility)
    assert found.correlation == pytest.approx(spearmanr(abs(np.diff(answers)), hostility).statistic)


def test_both_directions_of_an_edge_are_averaged():
    replies = nx.MultiDiGraph()
    for u, v, hostility in TIES.itertuples(index=False):
        replies.add_edge(u, v, hostility=-3 * hostility)
        replies.add_edge(v, u, hostility=5 * hostility)
    assert affective_polarization(replies, OPINIONS) == pytest.approx(2.671329)


def test_edges_outside_the_largest_component_need_no_hostility():
    graph = nx.compose(nx.path_graph("xy"), GRAPH)
    with pytest.raises(InputError, match="disconnected"):
        affective_polarization(graph, OPINIONS | {"x": 0, "y": 0})
    found = affective_polarization(graph, OPINIONS, largest_component=True)
    assert found == pytest.approx(2.671329)


@pytest.mark.parametrize(
    ("graph", "hostility", "message"),
    [
        (nx.compose(GRAPH, nx.path_graph("ae")), "hostility", "missing .* 'a - e'"),
        (TIES.assign(hostility=[1, None, 2, 3]), "hostility", "missing .* 'b - c'"),
        (TIES.assign(hostility=1), "hostility", "same hostility"),
        (TIES.assign(hostility="rude"), "hostility", "must be numbers"),
        (GRAPH, "toxicity", "No edge has an attribute 'toxicity'"),
        (TIES, "toxicity", "'toxicity'"),
        (GRAPH, [1, 2, 3, 4], "cannot be matched"),
        (GRAPH, TIES["hostility"], "pairs of nodes"),
        (nx.to_pandas_adjacency(GRAPH), "hostility", "pairs of nodes"),
    ],
)
def test_unusable_hostility_is_refused(graph, hostility, message):
    with pytest.raises(InputError, match=message):
        affective_polarization(graph, OPINIONS, hostility)


def test_the_reddit_groups(pinned):
    found = [
        affective_polarization(group.network, group.opinions, group.edges["hostility"].to_numpy())
        for group in reddit.groups().values()
    ]
    assert found == pytest.approx([0.366, 0.229, 0.427, -0.024, 0.045, 0.358], abs=5e-4)


def trial(rng, steps, rude, effect=0):
    network = degree_corrected_blocks(np.arange(60) % 2, 8, 0.2, rng, activities(60, 2, rng))
    opinions, (i, j, _) = smooth_opinions(network, steps, rng), network.edges()
    rudeness = rude * (rng.random(len(network)) < 0.1)
    hostility = rudeness[i] + rudeness[j] + rng.normal(size=len(i))
    hostility += effect * abs(opinions[i] - opinions[j])
    return hostility_test(network, opinions, hostility, shuffles=39, seed=rng)


@pytest.mark.parametrize(("steps", "rude"), [(0, 0), (0, 3), (4, 3)])
def test_the_test_keeps_its_level(steps, rude):
    rng = np.random.default_rng(1)
    results = [trial(rng, steps, rude) for _ in range(250)]
    assert 0.02 <= np.mean([found.p_value <= 0.05 for found in results]) <= 0.08
    assert 0.92 <= np.mean([found.low <= 0 <= found.high for found in results]) <= 0.98


def test_rude_hubs_between_two_sides_are_not_taken_for_hostile_disagreement():
    rng, p_values = np.random.default_rng(0), []
    for _ in range(300):
        network = degree_corrected_blocks(
            np.arange(100) % 2, 8, 0.2, rng, activities(100, 1.5, rng)
        )
        i, j, _ = network.edges()
        rudeness = 10 * (network.degrees >= np.sort(network.degrees)[-3])
        hostility = rudeness[i] + rudeness[j] + rng.normal(size=len(i))
        sides = network.nodes.to_numpy() % 2 * 2 - 1
        p_values.append(hostility_test(network, sides, hostility, shuffles=39, seed=rng).p_value)
    assert 0.02 <= np.mean(np.less_equal(p_values, 0.05)) <= 0.08


def test_the_partial_correlation_is_that_of_a_regression_on_people():
    network, rng = as_network(nx.karate_club_graph()), np.random.default_rng(0)
    (i, j, _), opinions, hostility = network.edges(), rng.uniform(-1, 1, 34), rng.random(78)
    people = np.eye(34)[i] + np.eye(34)[j]
    ranks = rankdata([abs(opinions[i] - opinions[j]), hostility], axis=1).T
    expected = np.corrcoef((ranks - people @ np.linalg.lstsq(people, ranks)[0]).T)[0, 1]
    assert hostility_test(network, opinions, hostility).partial == pytest.approx(expected)


def test_on_a_tree_rudeness_explains_everything():
    found = hostility_test(GRAPH, OPINIONS)
    assert (found.partial, found.p_value) == (0, 1)


def test_carriers_count_for_delta_and_their_edges_need_no_hostility():
    graph = nx.compose(GRAPH, nx.path_graph("axe"))
    found = hostility_test(graph, OPINIONS, keep_missing=True)
    assert found.correlation == pytest.approx(hostility_test(GRAPH, OPINIONS).correlation)
    assert affective_polarization(graph, OPINIONS, keep_missing=True) == pytest.approx(
        found.correlation * polarization(graph, OPINIONS, keep_missing=True)
    )


def test_the_test_finds_real_hostility():
    rng = np.random.default_rng(2)
    assert np.mean([trial(rng, 0, 3, effect=2).p_value <= 0.05 for _ in range(20)]) >= 0.9
