import numpy as np
import pytest
from scipy.stats import ttest_ind

from polarbook.measures.separation import separation


def test_scaled_by_the_root_of_the_runs_it_is_welchs_statistic():
    a, b = np.random.default_rng(0).normal([[0], [1]], [[1], [3]], (2, 25))
    assert 5 * separation(a, b) == pytest.approx(abs(ttest_ind(a, b, equal_var=False).statistic))


def test_pictures_pool_their_gaps_and_their_noise():
    a = np.array([[0, 0], [2, 2]])
    assert separation(a, a + [3, 4]) == pytest.approx(5 / np.sqrt(8))
