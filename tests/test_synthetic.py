import networkx as nx
import numpy as np
import pytest

from polarbook import synthetic
from polarbook.errors import InputError
from polarbook.measures.assortativity import assortativity
from polarbook.measures.controversy import random_walk_controversy
from polarbook.measures.delta import polarization
from polarbook.sweeps import generator

# Computed independently: mu, p_out, band, then mean delta and assortativity (25 runs) and
# controversy (4 runs).
REFERENCE = [
    (0.0, 0.0085, 7, 2.50, 0, 0.06),
    (0.2, 0.0085, 7, 3.52, 0, 0.06),
    (0.4, 0.0085, 7, 5.60, 0, 0.06),
    (0.6, 0.0085, 7, 7.87, 0, 0.06),
    (0.8, 0.0085, 7, 9.82, 0, 0.06),
    (0.8, 0.0024, 7, 18.2, 0.73, 0.22),
    (0.8, 0.0012, 7, 26.1, 0.86, 0.39),
    (0.8, 0.0006, 7, 36.9, 0.93, 0.58),
    (0.8, 0.0003, 7, 52.8, 0.960, 0.72),
    (0.8, 0.0003, 5, 62.7, 0.968, 0.76),
    (0.8, 0.0003, 4, 76.8, 0.976, 0.77),
    (0.8, 0.0003, 3, 109, 0.985, 0.81),
    (0.8, 0.0003, 2, 175, 0.990, 0.86),
]


def assert_within_sampling_error(values, reference, reference_runs, rounding):
    error = np.std(values, ddof=1) * np.sqrt(1 / len(values) + 1 / reference_runs)
    assert abs(np.mean(values) - reference) < 3.5 * error + rounding


@pytest.mark.parametrize(("mu", "p_out", "band", "delta", "rho", "rwc"), REFERENCE)
def test_panel_means_match_the_reference(mu, p_out, band, delta, rho, rwc):
    rng = generator(1, mu, p_out, band)
    drawn = [synthetic.society(mu, p_out, band, rng) for _ in range(25)]
    assert_within_sampling_error([polarization(*s) for s in drawn], delta, 25, 0.003 * delta)
    rounding = 0.0005 if rho > 0.95 else 0.005
    assert_within_sampling_error([assortativity(*s) for s in drawn], rho, 25, rounding)
    walks = [random_walk_controversy(network, rng) for network, _ in drawn[:6]]
    assert_within_sampling_error(walks, rwc, 4, 0.005)


def test_each_pair_is_linked_with_its_own_chance():
    chances, block = np.array([[0.7, 0.2], [0.2, 0.4]]), [0, 0, 0, 1, 1]
    rng = generator(0)
    mean = sum(synthetic.block_model([3, 2], chances, rng).adjacency for _ in range(1500)) / 1500
    expected = chances[np.ix_(block, block)] * (1 - np.eye(5))
    np.testing.assert_allclose(mean.toarray(), expected, atol=0.05)


@pytest.mark.parametrize(
    ("p_out", "band", "blocks", "nodes"),
    [(0.001, None, 8, 1000), (0.002, 1, 5, 3001), (0.004, 2, 3, 500)],
)
def test_other_settings_keep_the_mean_degree(p_out, band, blocks, nodes):
    chances = synthetic.block_probabilities(p_out, band, blocks, nodes)
    assert chances.mean() * nodes == pytest.approx(8.5, rel=0.02)


@pytest.mark.parametrize("p_out", synthetic.P_IN)
def test_an_exact_p_in_keeps_the_expected_edges(p_out):
    p_in = synthetic.block_probabilities(p_out, exact=True)[0, 0]
    assert 124 * p_in + 875 * p_out == pytest.approx(999 * 0.0085)


def test_a_seed_may_be_a_number_or_a_generator():
    (a, views_a), (b, views_b) = (
        synthetic.society(0.8, 0.0024, seed=seed, nodes=200)
        for seed in (3, np.random.default_rng(3))
    )
    assert (a.adjacency != b.adjacency).nnz == 0 and (views_a == views_b).all()


def test_rewiring_takes_a_networkx_graph():
    graph = nx.les_miserables_graph()
    rewired = synthetic.rewired(graph, seed=1)
    assert list(rewired.nodes) == list(graph) and not rewired.weighted


def test_the_band_bars_distant_blocks_only():
    network, _ = synthetic.society(0.8, 0.0024, 2, generator(0))
    i, j, _ = network.edges()
    assert set(j // 125 - i // 125) == {0, 1, 2}


def test_opinions_are_sorted_mirrored_and_reflected_not_clipped():
    opinions = synthetic.mirrored_opinions(100_001, 1, generator(0))
    np.testing.assert_array_equal(opinions, np.sort(-opinions))
    assert opinions.max() < 1
    assert abs(opinions).mean() == pytest.approx(1 - 0.2 * np.sqrt(2 / np.pi), abs=0.002)


def test_a_large_society_keeps_its_largest_component_and_those_opinions():
    network, opinions = synthetic.society(0.8, 0.0003, 2, generator(0), nodes=60_000)
    assert 59_900 < len(network) < 60_000
    assert not network.components().any()
    everyone = synthetic.mirrored_opinions(60_000, 0.8, generator(0))
    np.testing.assert_array_equal(opinions, everyone[network.nodes])


def test_one_bridge_between_cliques_has_a_closed_form():
    network = synthetic.joined_cliques(20, 1, generator(0))
    assert polarization(network, np.repeat([-1, 1], 20)) ** 2 == pytest.approx(400 + 2 * 19)


def test_rewiring_keeps_degrees_and_loses_communities():
    network, opinions = synthetic.society(0.8, 0.0003, None, generator(0))
    rewired = synthetic.rewired(network, generator(1))
    assert (rewired.degrees == network.degrees).mean() > 0.9
    assert abs(assortativity(rewired, opinions)) < 0.06


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"mu": 1.2}, "`mu` is 1.2"),
        ({"p_out": 0}, "`p_out` is 0"),
        ({"p_out": 0.5}, "at most 0.0085"),
        ({"band": 0}, "`band` is 0"),
        ({"blocks": 1}, "`blocks` is 1"),
        ({"nodes": 20}, "`nodes` is 20"),
        ({"p_out": 1e-9}, "falls apart"),
        ({"seed": -1}, "`seed`"),
    ],
)
def test_nonsense_is_refused(settings, message):
    with pytest.raises(InputError, match=message):
        synthetic.society(**{"mu": 0.8, "p_out": 0.001, "band": 2} | settings)
