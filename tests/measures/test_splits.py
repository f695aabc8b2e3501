from itertools import combinations

import networkx as nx
import numpy as np
import pytest

from polarbook import InputError
from polarbook.measures.splits import added_ties, split


@pytest.fixture
def club():
    graph = nx.relabel_nodes(nx.karate_club_graph(), lambda node: f"m{node}")
    return graph, dict(zip(graph, np.random.default_rng(0).uniform(-0.5, 0.9, 34), strict=True))


def squared(graph, opinions):
    values = np.array([opinions[node] for node in graph])
    return values @ np.linalg.pinv(nx.laplacian_matrix(graph).toarray(), rtol=1e-10) @ values


def with_tie(graph, u, v, strength):
    changed = graph.copy()
    changed.add_edge(u, v, weight=graph.get_edge_data(u, v, {"weight": 0})["weight"] + strength)
    return changed


def test_both_splits_add_up(club):
    for parts in split(*club):
        assert parts["part"].sum() == pytest.approx(squared(*club))
        assert parts["share"].sum() == pytest.approx(1)


def test_an_edges_part_is_the_response_to_its_weight(club):
    graph, opinions = club
    for edge in split(*club)[1].itertuples():
        step = 1e-4 * graph.edges[edge.source, edge.target]["weight"]
        less, more = (with_tie(graph, edge.source, edge.target, s) for s in (-step, step))
        slope = (squared(less, opinions) - squared(more, opinions)) / 2e-4
        assert edge.part == pytest.approx(slope, abs=1e-7)


def test_a_nodes_part_is_half_the_response_to_its_opinion(club):
    graph, opinions = club
    mean = np.mean(list(opinions.values()))
    for node, part in split(*club)[0]["part"].items():
        doubled, gone = (opinions | {node: mean + k * (opinions[node] - mean)} for k in (2, 0))
        assert part == pytest.approx((squared(graph, doubled) - squared(graph, gone)) / 4, abs=1e-7)


def test_consensus_has_no_shares():
    nodes, edges = split(nx.path_graph(3), [0.1] * 3)
    assert (edges["part"] == 0).all() and nodes["share"].isna().all()


def test_an_added_tie_matches_a_fresh_computation(club):
    graph, opinions = club
    pairs = [*combinations(list(graph)[::3], 2), ("m1", "m1")]
    ties = added_ties(graph, opinions, pairs, strength=2.5)
    expected = np.sqrt([squared(with_tie(graph, u, v, 2.5), opinions) for u, v in pairs])
    assert ties["delta"].to_numpy() == pytest.approx(expected)
    assert ties["drop"].to_numpy() == pytest.approx(np.sqrt(squared(*club)) - expected, abs=1e-7)


@pytest.mark.parametrize(
    ("pairs", "strength", "message"),
    [
        ([("m0", "x")], 1, "no node 'x'"),
        ([], 1, "0 pairs"),
        (("m0", "m1"), 1, "list of pairs"),
        ([("m0", "m1", "m2")], 1, "list of pairs"),
        ([("m0", "m1")], -1, "positive"),
    ],
)
def test_an_impossible_tie_is_refused(club, pairs, strength, message):
    with pytest.raises(InputError, match=message):
        added_ties(*club, pairs, strength=strength)


def test_all_pairs_at_once_match_single_solves(club):
    pairs = list(combinations(club[0], 2))
    singly = added_ties(*club, pairs[::20])["delta"].to_numpy()
    assert added_ties(*club, pairs)["delta"][::20].to_numpy() == pytest.approx(singly)
