import networkx as nx
import numpy as np
import pytest

from polarbook import InputError, polarization
from polarbook.measures import noise
from polarbook.measures.noise import noise_interval, noise_intervals
from polarbook.network import as_network

GRAPHS = {
    "two camps": nx.barbell_graph(15, 0),
    "path": nx.path_graph(30),
    "complete": nx.complete_graph(30),
    "club": nx.karate_club_graph(),
}


def simulate(graph, stretch, sd, level=0.95):
    opinions = stretch * np.linspace(-1, 1, len(graph))
    readings = opinions[:, None] + np.random.default_rng(0).normal(0, sd, (len(graph), 2000))
    return polarization(graph, opinions), *noise_intervals(as_network(graph), readings, sd, level)


@pytest.mark.parametrize("name", GRAPHS)
@pytest.mark.parametrize(("stretch", "sd"), [(1, 0.05), (1, 0.4), (0.2, 0.4), (0, 0.4)])
def test_the_interval_covers_about_as_often_as_it_says(name, stretch, sd):
    truth, _, low, high = simulate(GRAPHS[name], stretch, sd)
    assert 0.925 < np.mean((low <= truth) & (truth <= high)) < 0.975


def test_another_level_is_honoured():
    truth, _, low, high = simulate(GRAPHS["club"], 1, 0.2, level=0.8)
    assert np.mean((low <= truth) & (truth <= high)) == pytest.approx(0.8, abs=0.03)


def test_the_correction_removes_the_bias_of_delta_squared():
    # On a complete graph, this noise adds nearly half to delta squared.
    truth, estimate, *_ = simulate(GRAPHS["complete"], 1, 0.4)
    assert np.mean(estimate**2) == pytest.approx(truth**2, rel=0.02)


def test_without_noise_the_interval_is_delta():
    assert noise_interval(nx.path_graph(5), [-1, 0, 0, 0, 1], 0) == pytest.approx((2, 2, 2))


def test_consensus_read_with_noise_still_leaves_doubt():
    estimate, low, high = noise_interval(nx.path_graph(5), np.zeros(5), 0.2)
    assert estimate == low == 0 < high


def test_estimated_traces_give_nearly_the_exact_interval(monkeypatch):
    graph, opinions = (
        nx.connected_watts_strogatz_graph(400, 6, 0.3, seed=0),
        np.linspace(-1, 1, 400),
    )
    exact = noise_interval(graph, opinions, 0.5)
    monkeypatch.setattr(noise, "DENSE_LIMIT", 0)
    estimated = noise_interval(graph, opinions, 0.5)
    assert estimated != exact and estimated == pytest.approx(exact, rel=0.005)


@pytest.mark.parametrize(("sd", "level"), [(-0.1, 0.95), (np.nan, 0.95), (5, 0.95), (0.1, 95)])
def test_nonsense_is_refused(sd, level):
    with pytest.raises(InputError, match="0 (to|and) 1"):
        noise_interval(nx.path_graph(2), [-1, 1], sd, level=level)
