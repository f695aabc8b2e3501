from itertools import combinations

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.measures.multipolar import multipolar_polarization

GRAPH = nx.karate_club_graph()


def test_two_poles_give_delta():
    opinions = np.random.default_rng(0).uniform(-1, 1, 34)
    poles = np.column_stack([opinions, -opinions]).clip(0)
    assert multipolar_polarization(GRAPH, poles) == pytest.approx(polarization(GRAPH, opinions))


def test_it_is_the_root_mean_square_over_pairs_of_labelled_parties():
    poles = pd.get_dummies(pd.Series(np.arange(34) % 5))
    inverse = np.linalg.pinv(nx.laplacian_matrix(GRAPH).toarray(), rcond=1e-10)
    squares = [(a - b) @ inverse @ (a - b) for a, b in combinations(poles.to_numpy(float).T, 2)]
    assert multipolar_polarization(GRAPH, poles[::-1]) == pytest.approx(np.mean(squares) ** 0.5)


@pytest.mark.parametrize("poles", [np.ones((34, 1)), -np.ones((34, 2)), np.full((34, 2), 2)])
def test_bad_poles_are_refused(poles):
    with pytest.raises(InputError, match="two or more `poles`"):
        multipolar_polarization(GRAPH, poles)
