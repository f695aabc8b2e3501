import networkx as nx
import pandas as pd
import pytest

from polarbook.analyses.congress import COLUMNS, Congress, congress_table
from polarbook.datasets.us_congress import roll_calls
from polarbook.locations import book_root
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    delta_or_obstacle,
    party_threshold,
)


def measure(chamber, number):
    votes = roll_calls(chamber, number)
    shares = covote_shares(votes)
    threshold = party_threshold(shares, votes.members["party"])
    congress = Congress(0, votes.members, shares, threshold, covoting_network(shares, threshold))
    delta = delta_or_obstacle(congress.network, votes.members["nominate_dim1"])["delta"]
    return congress, congress_table(
        {number: congress}, {number: delta}, "nominate_dim1", 0.01
    ).iloc[0]


@pytest.mark.parametrize(
    ("number", "threshold", "nodes", "delta"),
    [
        (81, 0.5171, 91, "0.984"),
        (104, 0.6003, 99, "6.405"),
        (106, 0.6355, 99, "17.04"),
        (113, 0.4913, 100, "2.689"),
        (118, 0.4504, 100, "2.835"),
    ],
)
def test_reference_values_of_the_senate(pinned, number, threshold, nodes, delta):
    _, row = measure("Senate", number)
    assert (row.threshold, row.nodes, f"{row.delta:.{len(delta.split('.')[1])}f}") == (
        threshold,
        nodes,
        delta,
    )


def test_one_edge_joins_the_106th_senate(pinned):
    congress, row = measure("Senate", 106)
    graph = congress.network.to_networkx()
    graph.remove_edge(*congress.ties_across_aisle.nlargest(2).index)
    assert row.cross_party_edges == 1 and not nx.is_connected(graph)


def test_the_119th_senate_is_disconnected_and_not_scored(pinned):
    _, row = measure("Senate", 119)
    assert (row.threshold, row.nodes, row.obstacle) == (0.4888, 100, "disconnected")
    assert pd.isna(row.delta)


def test_an_independents_edges_to_his_own_side_do_not_cross_the_aisle(pinned):
    congress, row = measure("House", 109)
    party, graph = congress.members["party"], congress.network.to_networkx()
    (sanders,) = party.index[party == "Independent"]
    assert graph.degree[sanders] == 200 and congress.ties_across_aisle[sanders] == 0
    between = [{party[a], party[b]} == {"Democrat", "Republican"} for a, b in graph.edges]
    assert row.cross_party_edges == sum(between)


def test_the_band_covers_only_the_thresholds_that_can_be_measured():
    shares = pd.DataFrame([[0, 1, 0.45], [1, 0, 0.55], [0.45, 0.55, 0]])
    members = pd.DataFrame({"party": list("aab"), "score": [-1, 0, 1]})
    path = Congress(2001, members, shares, 0.5, covoting_network(shares, 0.5))
    row = congress_table({107: path}, {107: 2**0.5}, "score", 0.5).iloc[0]
    # Lowering the threshold closes the triangle, and raising it leaves no edge.
    assert (row.delta_low, row.delta_high) == pytest.approx([(2 / 3) ** 0.5, 2**0.5])
    assert not row.band_whole


@pytest.mark.parametrize("chapter", ["house", "senate"])
def test_both_chambers_store_the_same_explained_columns(chapter):
    assert list(pd.read_csv(book_root() / f"data/results/{chapter}.csv")) == list(COLUMNS)
