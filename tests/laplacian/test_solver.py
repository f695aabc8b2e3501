import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from joblib import Parallel, delayed
from scipy import sparse

import polarbook
from polarbook.errors import InputError
from polarbook.laplacian import DisconnectedError, Solver, is_clean, solver
from polarbook.network import Network, as_network


@pytest.fixture(params=["small", "large"])
def either_size(request, monkeypatch):
    """Send graphs that an exact oracle can handle down the path of large graphs too."""
    if request.param == "large":
        monkeypatch.setattr(solver, "SMALL", 0)


def weighted(graph, decades, rng):
    """The adjacency of a graph, with ids shuffled and weights spread over so many decades."""
    ends = rng.permutation(len(graph))[np.array(nx.convert_node_labels_to_integers(graph).edges)]
    weights = 10 ** rng.uniform(-decades / 2, decades / 2, len(ends))
    return Network.from_edges(*ends.T, weights, range(len(graph))).adjacency


def exact_energy(adjacency, b):
    """b' L+ b in rational arithmetic, by star-mesh elimination of one node at a time."""
    ties = {i: {} for i in range(len(b))}
    for (i, j), w in adjacency.todok().items():
        ties[i][j] = Fraction(w)
    mean = sum(map(Fraction, b)) / len(b)
    current, energy = [Fraction(value) - mean for value in b], 0
    while len(ties) > 1:
        node = min(ties, key=lambda i: len(ties[i]))
        star = ties.pop(node)
        degree = sum(star.values())
        energy += current[node] ** 2 / degree
        for i, w in star.items():
            current[i] += current[node] * w / degree
            del ties[i][node]
            for j in star.keys() - {i}:
                ties[i][j] = ties[i].get(j, 0) + w * star[j] / degree
    return energy


def assert_brackets(adjacency, b, exact, rtol=1e-8):
    lower, upper = Solver(adjacency).bounds(b, rtol)
    assert lower <= exact <= upper
    assert upper - lower <= rtol * lower


FAMILIES = {
    "edge": lambda seed: nx.path_graph(2),
    "path": lambda seed: nx.path_graph(60),
    "cycle": lambda seed: nx.cycle_graph(40),
    "star": lambda seed: nx.star_graph(50),
    "complete": lambda seed: nx.complete_graph(3 + seed % 7),
    "barbell": lambda seed: nx.barbell_graph(6, seed % 20),
    "lollipop": lambda seed: nx.lollipop_graph(7, 25),
    "grid": lambda seed: nx.grid_2d_graph(4, 6),
    "tree": lambda seed: nx.random_labeled_tree(50, seed=seed),
    "small world": lambda seed: nx.connected_watts_strogatz_graph(18, 4, 0.3, seed=seed),
    "hubs and leaves": lambda seed: nx.dual_barabasi_albert_graph(35, 1, 3, 0.7, seed=seed),
}


@pytest.mark.parametrize("decades", [0, 2, 6, 12])
@pytest.mark.parametrize("family", FAMILIES)
def test_the_bracket_holds_the_exact_energy(either_size, family, decades):
    for seed in range(int(os.environ.get("SEEDS", 4))):
        rng = np.random.default_rng(seed)
        adjacency = weighted(FAMILIES[family](seed), decades, rng)
        b = rng.uniform(-1, 1, adjacency.shape[0])
        exact = exact_energy(adjacency, b)
        for rtol in 1e-2, 1e-8:
            assert_brackets(adjacency, b, exact, rtol)
        assert (b - b.mean()) @ Solver(adjacency).solve(b) == pytest.approx(float(exact), rel=1e-8)


@pytest.mark.parametrize("decades", [0, 12])
@pytest.mark.parametrize("n", [2_500, 100_000])
@pytest.mark.parametrize("closed", [False, True])
def test_long_paths_and_cycles_match_their_closed_form(n, decades, closed):
    rng = np.random.default_rng(n)
    i = np.arange(n if closed else n - 1)
    weights = 10 ** rng.uniform(-decades / 2, decades / 2, len(i))
    b = rng.uniform(-1, 1, n)
    flow = np.cumsum(b - b.mean(), dtype=np.longdouble)[i]
    if closed:
        flow -= np.average(flow, weights=1 / weights)
    adjacency = Network.from_edges(i, (i + 1) % n, weights, range(n)).adjacency
    assert_brackets(adjacency, b, (flow**2 / weights).sum())


@pytest.mark.parametrize("bridge", [1e-12, 1e-6, 1, 1e12])
def test_two_cliques_on_a_bridge_of_any_strength(either_size, bridge):
    graph = nx.barbell_graph(200, 0)
    graph.edges[199, 200]["weight"] = bridge
    exact = 200**2 / bridge + 2 * 199
    assert_brackets(as_network(graph).adjacency, np.repeat([-1.0, 1.0], 200), exact)


def test_a_grid_matches_its_eigenvalue():
    path = nx.to_scipy_sparse_array(nx.path_graph(80))
    waves = np.cos(np.pi * np.outer([1, 7], np.arange(80) + 0.5) / 80)
    exact = (80**2 / 2 / (2 - 2 * np.cos(np.pi * np.array([1, 7]) / 80))).sum()
    adjacency = as_network(sparse.kronsum(path, path)).adjacency
    assert_brackets(adjacency, np.add.outer(*waves).ravel(), exact)


@pytest.mark.parametrize("unit", [1e-30, 1e30])
@pytest.mark.parametrize("family", ["cycle", "small world"])
def test_the_unit_of_weight_does_not_matter(either_size, family, unit):
    rng = np.random.default_rng(0)
    adjacency = weighted(FAMILIES[family](0), 6, rng) * unit
    b = rng.uniform(-1, 1, adjacency.shape[0])
    assert_brackets(adjacency, b, exact_energy(adjacency, b))


def test_nearly_equal_values_keep_their_digits(either_size):
    rng = np.random.default_rng(0)
    adjacency = weighted(nx.petersen_graph(), 0, rng)
    b = 0.7 + 1e-14 * rng.random(10)
    assert_brackets(adjacency, b, exact_energy(adjacency, b))
    assert Solver(adjacency).bounds(np.full(10, 0.7)) == (0, 0)


@pytest.mark.parametrize("decades", [0, 4])
def test_columns_are_solved_like_a_dense_system(either_size, decades):
    rng = np.random.default_rng(1)
    adjacency = weighted(nx.dual_barabasi_albert_graph(300, 1, 4, 0.5, seed=1), decades, rng)
    laplacian = np.diag(adjacency.sum(axis=1)) - adjacency.toarray()
    b = rng.normal(size=(300, 40))
    # Columns that finish at once, among others that do not.
    b[:, 0], b[:, 1], b[:, 2] = 3, adjacency.sum(axis=1) * b[:, 1], 1e-9 * b[:, 2]
    centred = b - b.mean(axis=0)
    expected = np.linalg.solve(laplacian + 1 / 300, centred)
    error = abs(Solver(adjacency).solve(b) - expected).max(axis=0)
    assert (error <= 1e-7 * abs(expected).max(axis=0)).all()
    np.testing.assert_allclose(Solver(adjacency).energy(b), (centred * expected).sum(0), 1e-8)


def test_an_unreachable_tolerance_raises(either_size):
    rng = np.random.default_rng(0)
    adjacency = weighted(nx.grid_2d_graph(9, 9), 2, rng)
    with pytest.raises(InputError, match="could not reach"):
        Solver(adjacency).bounds(rng.random(81), rtol=1e-60)


def test_overflow_raises(either_size):
    for graph in nx.path_graph(3), nx.cycle_graph(3):
        with pytest.raises(InputError, match="could not reach"):
            Solver(as_network(graph).adjacency).energy([1e200, 0, -1e200])


@pytest.mark.parametrize("one", [nx.empty_graph(1), nx.path_graph(4), nx.cycle_graph(4)])
@pytest.mark.parametrize("other", [nx.empty_graph(1), nx.star_graph(3), nx.complete_graph(5)])
def test_a_disconnected_graph_is_refused(either_size, one, other):
    with pytest.raises(DisconnectedError):
        Solver(as_network(nx.disjoint_union(one, other)).adjacency)


@pytest.mark.parametrize("n", [3, 30], ids=["dense", "sparse"])
def test_only_a_clean_matrix_passes_as_clean(either_size, n):
    def triangle(weights=(1, 2, 1, 3, 2, 3), columns=(1, 2, 0, 2, 0, 1), starts=(0, 2, 4, 6)):
        starts = np.pad(starts, (0, n - 3), "edge")
        return sparse.csr_array((np.array(weights, float), columns, starts), (n, n))

    assert is_clean(triangle())
    assert is_clean(triangle((2, 1, 1, 3, 2, 3), (2, 1, 0, 2, 0, 1)))
    assert not is_clean(triangle((1, 2, 1, 3, 2, np.nextafter(3, 4))))
    assert not is_clean(triangle((1, 2, 1, 3, 3, 2)))
    assert not is_clean(triangle((1, 1, 1), (1, 2, 0), (0, 1, 2, 3)))
    assert not is_clean(triangle((1, 1, 1, 1), (1, 1, 0, 0), (0, 2, 4, 4)))
    assert not is_clean(triangle() + sparse.eye_array(n))
    for bad in 0, -1, np.nan, np.inf:
        assert not is_clean(triangle((bad, 2, bad, 3, 2, 3)))


@pytest.mark.parametrize("graph", [nx.cycle_graph(4_000), nx.barabasi_albert_graph(12_000, 2, 0)])
def test_threads_and_workers_give_the_same_bits(graph):
    adjacency = as_network(graph).adjacency
    b = np.random.default_rng(0).normal(size=(len(graph), 6))
    alone = [Solver(adjacency).energy(column) for column in b.T]
    shared = Solver(adjacency)
    with ThreadPoolExecutor(6) as threads:
        assert list(threads.map(shared.energy, b.T)) == alone
    # Workers get the matrix as read-only memory maps, and limit BLAS to one thread.
    job = delayed(lambda adjacency, b: Solver(adjacency).energy(b).tolist())(adjacency, b)
    assert Parallel(2, max_nbytes=0)([job]) == [alone]


def run_python(code, **environment):
    subprocess.run([sys.executable, "-c", code], env=os.environ | environment, check=True)


def test_a_small_graph_loads_neither_numba_nor_networkx():
    run_python(
        "import sys, numpy as np\n"
        "from polarbook.measures.delta import polarization\n"
        "polarization(np.eye(2000, k=1), np.linspace(-1, 1, 2000))\n"
        "assert not {'numba', 'networkx'} & set(sys.modules)"
    )


def test_compiled_code_is_cached_elsewhere_if_the_package_cannot_be_written_to(tmp_path):
    package = tmp_path / "polarbook"
    shutil.copytree(
        Path(polarbook.__file__).parent, package, ignore=shutil.ignore_patterns("__pycache__")
    )
    # A file in the cache folder's place stops the superuser too, as permissions would not.
    (package / "laplacian" / "__pycache__").touch()
    run_python(
        "from scipy import sparse\n"
        "from polarbook.laplacian import is_clean\n"
        "assert is_clean(sparse.csr_array(sparse.eye(5000, k=1) + sparse.eye(5000, k=-1)))",
        PYTHONPATH=str(tmp_path),
        HOME=str(tmp_path / "home"),
        XDG_CACHE_HOME=str(tmp_path / "home"),
        NUMBA_CACHE_DIR="",
    )
    assert list((tmp_path / "home").rglob("*.nbi"))


def test_vanishing_weights_beside_strong_ones_do_no_harm(either_size):
    rng = np.random.default_rng(0)
    position = rng.uniform(-1, 1, 300)
    adjacency = as_network(np.exp(-200 * np.subtract.outer(position, position) ** 2)).adjacency
    assert adjacency.data.min() < 1e-300
    b = position - position.mean()
    laplacian = np.diag(adjacency.sum(axis=1)) - adjacency.toarray()
    assert_brackets(adjacency, b, b @ np.linalg.solve(laplacian + 1, b))
