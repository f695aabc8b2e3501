import os
import subprocess
import sys
from typing import get_args

import community
import networkx as nx
import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sknetwork.clustering import Louvain

from polarbook.errors import InputError
from polarbook.measures.structure import modularity
from polarbook.network import Network, as_network
from polarbook.sweeps import generator
from polarbook.votes.louvain import Engine, louvain

engines = pytest.mark.parametrize("engine", get_args(Engine))
NOISE = as_network(nx.gnp_random_graph(120, 0.06, seed=3))


@engines
def test_planted_groups_are_found_and_numbered_by_size(engine):
    graph = nx.random_partition_graph([10, 30, 20], 0.9, 0.02, seed=1)
    assert louvain(as_network(graph), 0, engine).tolist() == [2] * 10 + [0] * 30 + [1] * 20


@engines
def test_weights_decide_where_the_edges_do_not(engine):
    side = np.arange(10) % 2
    network = as_network(np.where(side[:, None] == side, 0.9, 0.1))
    assert louvain(network, 0, engine).tolist() == side.tolist()


@engines
def test_the_seed_alone_decides_the_partition(engine):
    shuffled = NOISE.subnetwork(np.random.default_rng(0).permutation(len(NOISE)))
    first = louvain(NOISE, 1, engine).to_dict()
    assert louvain(shuffled, 1, engine).to_dict() == first
    assert louvain(NOISE, 2, engine).to_dict() != first


def test_the_hash_seed_does_not_matter():
    script = (
        "import networkx as nx; from polarbook.network import as_network;"
        "from polarbook.votes.louvain import louvain;"
        "g = as_network(nx.relabel_nodes(nx.gnp_random_graph(120, 0.06, seed=3), str));"
        "print(louvain(g).tolist(), louvain(g, 0, 'python-louvain').tolist(), end='')"
    )
    expected = f"{louvain(NOISE).tolist()} {louvain(NOISE, 0, 'python-louvain').tolist()}"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output == expected


@engines
def test_the_known_optimum_of_the_karate_club_is_nearly_reached(engine):
    network = as_network(nx.karate_club_graph(), weight=None)
    best = max(modularity(network, louvain(network, seed, engine)) for seed in range(5))
    assert best == pytest.approx(0.4198, abs=0.002)


@engines
def test_isolated_nodes_and_empty_networks(engine):
    assert louvain(Network.from_edges([1], [2], None, "abc"), 0, engine).tolist() == [1, 0, 0]
    assert louvain(Network.from_edges([], [], None, []), 0, engine).empty


def test_an_unknown_engine_is_refused():
    with pytest.raises(InputError, match="python-louvain"):
        louvain(NOISE, 0, "igraph")


def test_the_reference_engine_is_python_louvain_on_a_plain_graph_in_sorted_order():
    graph = nx.gnp_random_graph(90, 0.08, seed=5)
    state = int(generator(3, "louvain").integers(2**31))
    expected = pd.Series(community.best_partition(graph, random_state=state))
    found = louvain(as_network(nx.relabel_nodes(graph, "{:02}".format)), 3, "python-louvain")
    assert pd.factorize(found)[0].tolist() == pd.factorize(expected)[0].tolist()


@pytest.mark.parametrize("seed", range(3))
def test_the_fast_engine_gives_the_partition_of_scikit_networks_own_class(seed):
    graph = nx.gnp_random_graph(90, 0.08, seed=seed)
    method = Louvain(
        modularity="newman",
        tol_optimization=1e-5,
        tol_aggregation=1e-5,
        shuffle_nodes=True,
        random_state=int(generator(seed, "louvain").integers(2**31)),
    )
    expected = method.fit_predict(sparse.csr_matrix(nx.adjacency_matrix(graph), dtype=float))
    found = louvain(nx.relabel_nodes(graph, "{:02}".format), seed)
    assert pd.factorize(found)[0].tolist() == pd.factorize(expected)[0].tolist()
