from collections import Counter
from itertools import permutations
from math import log, sqrt

import numpy as np
import pandas as pd
import pytest

from polarbook.votes.change import flows, mutual_information, persistence, transitions
from polarbook.votes.pipeline import analyse
from polarbook.votes.windows import by_year


def information(x, y):
    n, xs, ys = len(x), Counter(x), Counter(y)
    pairs = Counter(zip(x, y, strict=True))
    return sum(c / n * log(c * n / (xs[a] * ys[b])) for (a, b), c in pairs.items())


def test_both_scores_match_their_definitions_on_those_who_persisted():
    x, y = [0, 0, 0, 1, 1, 2], [0, 0, 1, 1, 1, 1]
    scale = sqrt(information(x, x) * information(y, y))
    chance = np.mean([information(x, shuffled) for shuffled in permutations(y)])
    before, after = pd.Series([*x, 2], list("abcdefg")), pd.Series([*y, 0], list("abcdefh"))[::-1]
    assert mutual_information(before, after) == pytest.approx(
        (information(x, y) / scale, (information(x, y) - chance) / (scale - chance))
    )


@pytest.mark.parametrize("after", [{}, {"z": 0}, {"a": 0, "b": 0, "c": 0}])
def test_nobody_persisting_or_one_community_has_no_score(after):
    before = pd.Series({"a": 0, "b": 0, "c": 1})
    assert np.isnan(mutual_information(before, pd.Series(after, dtype=int))).all()


def test_persistence_from_and_to_nobody():
    some, nobody = pd.Series({"a": 0}), pd.Series(dtype=int)
    assert persistence(some, nobody) == 0
    assert np.isnan(persistence(nobody, some))


def test_a_member_is_followed_across_a_change_of_party(chamber):
    votes = {"a": "yy", "b": "yy", "c": "yy", "d": "yn", "e": "nn", "f": "nn", "g": "n-", "h": "-y"}
    parties = dict(zip(votes, ["A", "A", "A", "AB", "B", "B", "B", "A"], strict=True))
    years = by_year(chamber(votes, parties, ["2001-05-01", "2002-05-01"]))
    found = {year: analyse(window).polarized for year, window in years.items()}
    row = transitions(found).iloc[0]
    assert row[:5].tolist() == pytest.approx([2001, 2002, 6, 6 / 7, 1 / 7])
    assert flows(found).iloc[:, 2:].to_numpy().tolist() == [
        [0, 0, 3, "3 A"],
        [0, 1, 1, "1 B"],
        [1, 1, 2, "2 B"],
    ]
    assert transitions({2001: found[2001]}).empty
