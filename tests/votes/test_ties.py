import networkx as nx
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.network import as_network
from polarbook.votes.ties import choose_overlap, neighbourhood_overlap, overlap_sweep, strong_ties

# Two cliques of five, a bridge, and one hanger-on.
BARBELL = as_network(nx.Graph([*nx.barbell_graph(5, 0).edges, (0, 10)]))


@pytest.mark.parametrize("graph", [nx.karate_club_graph(), nx.powerlaw_cluster_graph(300, 2, 1, 0)])
def test_overlap_matches_sets_of_neighbours(graph):
    network = as_network(graph)
    expected = [
        len(set(graph[i]) & set(graph[j])) / len((set(graph[i]) | set(graph[j])) - {i, j})
        for i, j in zip(*network.edges()[:2], strict=True)
    ]
    assert neighbourhood_overlap(network).tolist() == expected


def test_a_lone_edge_is_weak():
    assert neighbourhood_overlap(as_network(nx.path_graph(2))).tolist() == [0]


def test_an_edge_at_the_threshold_is_strong():
    assert strong_ties(BARBELL, 0.6).edge_count == 20
    assert strong_ties(BARBELL, 0.61).edge_count == 19


def test_the_sweep_scores_modularity_times_members_kept():
    sweep = overlap_sweep(BARBELL, (0, 0.15))
    assert sweep["overlap"].tolist() == [0, 0.05, 0.1, 0.15]
    assert sweep["nodes"].tolist() == [11, 10, 10, 10]
    assert sweep["score"][1:].tolist() == pytest.approx([0.5 * 10 / 11] * 3)


@pytest.mark.parametrize(
    ("scores", "chosen"),
    [([0.3, 0.5, 0.4], 0.2), ([0.497, 0.5, 0.4], 0.1), ([-1e-16, 1e-16, 0], 0.1)],
)
def test_the_lowest_threshold_near_the_best_score_is_chosen(scores, chosen):
    assert choose_overlap(pd.DataFrame({"overlap": [0.1, 0.2, 0.3], "score": scores})) == chosen


@pytest.mark.parametrize("span", [(0.5, 0.4), (0, 55), (0.4,)])
def test_a_bad_range_is_refused(span):
    with pytest.raises(InputError, match="overlap_range"):
        overlap_sweep(BARBELL, span)


def test_a_bad_threshold_is_refused():
    with pytest.raises(InputError, match="0 to 1"):
        strong_ties(BARBELL, 40)
