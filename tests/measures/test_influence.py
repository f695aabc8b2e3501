import random

import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse

from polarbook.errors import InputError
from polarbook.measures.influence import influence_bins, influenced_opinions
from polarbook.network import Network


def plain_outbreak(graph, origin, chance, rng):
    ill, ever = [origin], {origin}
    while ill:
        caught = {v for u in ill for v in graph[u] if rng.random() < chance} - ever
        ill = [u for u in ill if rng.random() >= 0.2] + sorted(caught)
        ever |= caught
    return sorted(ever - {origin})


def test_outbreaks_match_a_step_by_step_simulation():
    graph, opinions, copies = nx.karate_club_graph(), np.linspace(-1, 1, 34), 1000
    rng, chance = random.Random(0), 0.1 / (2 * 78 / 34)
    many = sparse.block_diag([nx.to_scipy_sparse_array(graph)] * copies)
    found = influenced_opinions(many, np.tile(opinions, copies))
    for origin in (0, 11, 33):
        plain = [plain_outbreak(graph, origin, chance, rng) for _ in range(3000)]
        expected = {
            "reached": pd.Series(map(len, plain)),
            "influenced": pd.Series([opinions[nodes].mean() for nodes in plain if nodes]),
        }
        for column, theirs in expected.items():
            ours = found[column].iloc[origin::34]
            assert abs(ours.mean() - theirs.mean()) < 3.5 * np.hypot(ours.sem(), theirs.sem())


def test_one_edge_passes_a_message_with_the_closed_form_chance():
    n = 60_000
    pairs = Network.from_edges(range(0, n, 2), range(1, n, 2), None, range(n))
    found = influenced_opinions(pairs, np.tile([-1, 1], n // 2))
    assert found["reached"].mean() == pytest.approx(0.1 / (1 - 0.9 * 0.8), abs=0.007)
    assert (found.dropna()["influenced"] == -found.dropna()["opinion"]).all()


def test_bins_hold_equal_counts_and_skip_empty_outbreaks():
    outbreaks = pd.DataFrame({"opinion": [1, -1, 0, 0.5, -0.5], "influenced": [1, 0, None, 0, -1]})
    np.testing.assert_allclose(influence_bins(outbreaks, 2), [[-0.75, -0.5, 0.5], [0.75, 0.5, 0.5]])
    assert influence_bins(outbreaks.assign(influenced=np.nan)).empty


def test_a_huge_graph_is_refused():
    with pytest.raises(InputError, match="at most"):
        influenced_opinions(Network.from_edges([0], [1], None, range(100_001)), np.zeros(100_001))
