import networkx as nx
import numpy as np
import pytest

from polarbook import InputError, laplacian
from polarbook.measures import changes, what_if


def delta(graph, opinions):
    """Eliminate the nodes that have no opinion, and measure the network that remains."""
    full = nx.to_numpy_array(graph)
    full = np.diag(full.sum(axis=1)) - full
    has = np.array([node in opinions for node in graph])
    through = full[has][:, ~has] @ np.linalg.solve(full[~has][:, ~has], full[~has][:, has])
    values = np.array([opinions[node] for node in graph if node in opinions])
    return (values @ np.linalg.pinv(full[has][:, has] - through, 1e-10) @ values) ** 0.5


def brute_force(graph, opinions):
    added, lost, mean = {}, {}, np.mean(list(opinions.values()))
    for u, v in nx.non_edges(graph):
        more = graph.copy()
        more.add_edge(u, v, weight=2.5)
        added[frozenset((u, v))] = delta(more, opinions)
    for u, v in graph.edges:
        if nx.is_connected(fewer := nx.restricted_view(graph, [], [(u, v)])):
            lost[frozenset((u, v))] = delta(fewer, opinions)
    moved = {frozenset([node]): delta(graph, opinions | {node: mean}) for node in opinions}
    return added, lost, moved


@pytest.fixture(scope="module", params=[34, 25], ids=["all scored", "some unscored"])
def club(request):
    graph, rng = nx.relabel_nodes(nx.karate_club_graph(), "m{}".format), np.random.default_rng(0)
    opinions = {f"m{k}": rng.uniform(-0.5, 0.9) for k in rng.permutation(34)[: request.param]}
    return graph, opinions, brute_force(graph, opinions)


def listed(found):
    for table in found.best_ties, found.critical_ties, found.best_moves:
        ids = table.filter(["source", "target", "node"]).to_numpy()
        yield dict(zip(map(frozenset, ids), table["delta"], strict=True))


def test_every_change_is_ranked_as_by_brute_force(club):
    graph, opinions, expected = club
    found = what_if(graph, opinions, 1000, strength=2.5, keep_missing=True)
    assert found.candidates is None
    for ours, theirs, sign in zip(listed(found), expected, (1, -1, 1), strict=True):
        assert ours == pytest.approx(theirs)
        assert (sign * np.diff(list(ours.values())) > -1e-8).all()


@pytest.mark.parametrize("limit", [8000, 0])
def test_short_lists_hold_the_leaders_on_either_side_of_the_limit(club, limit, monkeypatch):
    graph, opinions, expected = club
    monkeypatch.setattr(laplacian, "DENSE_LIMIT", limit)
    monkeypatch.setattr(changes, "CANDIDATES", 15)
    found = what_if(graph, opinions, 3, strength=2.5, keep_missing=True)
    assert found.candidates == (None if limit else 15)
    for ours, theirs, rising in zip(listed(found), expected, (False, True, False), strict=True):
        leaders = sorted(theirs, key=theirs.get, reverse=rising)[:3]
        assert ours == pytest.approx({key: theirs[key] for key in leaders})


@pytest.mark.parametrize("limit", [8000, 0])
def test_a_clique_has_no_tie_to_add_and_a_tree_none_to_lose(limit, monkeypatch):
    monkeypatch.setattr(laplacian, "DENSE_LIMIT", limit)
    assert what_if(nx.complete_graph(4), [-1, 0, 0, 1]).best_ties.empty
    assert what_if(nx.path_graph(4), [-1, 0, 0, 1]).critical_ties.empty
    assert what_if(nx.cycle_graph(4), [0.3] * 4).best_moves["delta"].max() == pytest.approx(0)


@pytest.mark.parametrize("count", [0, True, 1.5, 10**6])
def test_an_impossible_count_is_refused(count):
    with pytest.raises(InputError, match="`count` is"):
        what_if(nx.path_graph(3), [-1, 0, 1], count)
