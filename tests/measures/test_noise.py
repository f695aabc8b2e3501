import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy.special import ndtri

from polarbook import InputError, as_network, polarization
from polarbook.measures import noise_interval, noise_intervals, traces
from polarbook.measures.clipping import MEAN_BIAS, VARIANCE_BIAS, unclip

CLUB = nx.karate_club_graph()
SIDES = np.array([-1.0 if club == "Mr. Hi" else 1.0 for _, club in CLUB.nodes(data="club")])
CAMPS = nx.planted_partition_graph(2, 150, 0.08, 0.005, seed=0)
NEAR_THE_ENDS = np.repeat([-1, 1], 150) * np.random.default_rng(0).uniform(0.7, 0.9, 300)
GRAPHS = {
    "two cliques": nx.barbell_graph(15, 0),
    "path": nx.path_graph(30),
    "complete": nx.complete_graph(30),
    "club": CLUB,
}


def read(opinions, sd, trials=1000):
    errors = np.random.default_rng(0).normal(0, sd, (len(opinions), trials))
    return np.clip(opinions[:, None] + errors, -1, 1)


def coverage(graph, opinions, sd, level=0.95):
    _, low, high = noise_intervals(graph, read(opinions, sd), sd, level)
    truth = polarization(graph, opinions)
    return np.mean((low <= truth) & (truth <= high))


@pytest.mark.parametrize("sd", [0.01, 0.2, 0.3])
def test_unclipped_readings_have_the_true_mean_and_the_stated_variance(sd):
    truth = np.append(np.linspace(-1, 1, 21), 1 - sd * np.linspace(0, 4, 21))
    errors = sd * ndtri((np.arange(4000) + 0.5) / 4000)
    values, variances = unclip(np.clip(truth[:, None] + errors, -1, 1), sd)
    assert values.mean(axis=1) == pytest.approx(truth, abs=MEAN_BIAS * sd)
    assert variances.mean(axis=1) == pytest.approx(values.var(axis=1), abs=VARIANCE_BIAS * sd**2)


@pytest.mark.parametrize(("graph", "opinions"), [(CLUB, SIDES), (CAMPS, NEAR_THE_ENDS)])
def test_the_interval_covers_when_opinions_lie_near_the_ends(graph, opinions):
    network, truth = as_network(graph), polarization(graph, opinions)
    found = [noise_interval(network, each, 0.2) for each in read(opinions, 0.2, 200).T]
    assert 0.92 <= np.mean([each.low <= truth <= each.high for each in found]) <= 0.99


@pytest.mark.parametrize("name", GRAPHS)
@pytest.mark.parametrize(("stretch", "sd"), [(1, 0.05), (1, 0.4), (1, 0.8), (0.2, 0.4), (0, 0.4)])
def test_the_interval_covers_about_as_often_as_it_says(name, stretch, sd):
    opinions = stretch * np.linspace(-1, 1, len(GRAPHS[name]))
    assert 0.92 < coverage(GRAPHS[name], opinions, sd) < 0.99


def test_another_level_is_honoured():
    assert coverage(CLUB, SIDES, 0.2, level=0.8) == pytest.approx(0.8, abs=0.04)


def test_the_correction_removes_the_bias_of_delta_squared():
    graph, opinions = GRAPHS["complete"], np.linspace(-1, 1, 30)
    estimates = noise_intervals(graph, pd.DataFrame(read(opinions, 0.4)), 0.4).loc["estimate"]
    assert np.mean(estimates**2) == pytest.approx(polarization(graph, opinions) ** 2, rel=0.02)


def test_nodes_without_an_opinion_act_as_the_ties_that_they_carry():
    path = nx.path_graph(5)
    halved = nx.to_numpy_array(nx.path_graph(3)) / 2
    found = noise_interval(path, {0: -0.9, 2: 0.2, 4: 1}, 0.2, keep_missing=True)
    assert found == pytest.approx(noise_interval(halved, [-0.9, 0.2, 1], 0.2))


def test_without_noise_the_interval_is_delta():
    assert noise_interval(nx.path_graph(5), [-1, 0, 0, 0, 1], 0) == pytest.approx((2, 2, 2))


def test_consensus_read_with_noise_still_leaves_doubt():
    estimate, low, high = noise_interval(nx.path_graph(5), np.zeros(5), 0.2)
    assert estimate == low == 0 < high


def test_estimated_traces_give_nearly_the_exact_interval(monkeypatch):
    exact = noise_interval(CAMPS, NEAR_THE_ENDS, 0.5)
    monkeypatch.setattr(traces, "EXACT_UP_TO", 0)
    estimated = noise_interval(CAMPS, NEAR_THE_ENDS, 0.5)
    assert estimated != exact and estimated == pytest.approx(exact, rel=0.005)


@pytest.mark.parametrize(
    ("opinions", "message"), [(SIDES, "34 of 34"), (np.arange(34) % 5 / 2 - 1, "only 5 values")]
)
def test_readings_that_the_error_cannot_explain_get_no_interval(opinions, message):
    with pytest.raises(InputError, match=message):
        noise_interval(CLUB, opinions, 0.2)


@pytest.mark.parametrize(("sd", "level"), [(-0.1, 0.95), (np.nan, 0.95), (5, 0.95), (0.1, 95)])
def test_nonsense_is_refused(sd, level):
    with pytest.raises(InputError, match="0 (to|and) 1"):
        noise_interval(nx.path_graph(2), [-1, 1], sd, level=level)
