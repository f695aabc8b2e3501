from itertools import permutations

import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.votes.agreement import (
    agreement,
    agreement_network,
    pair_values,
    percentile_threshold,
)


def test_agreement_matches_a_loop(chamber, ballots):
    votes, _ = ballots
    similarity = agreement(chamber(votes))
    for a, b in permutations(votes, 2):
        same = [x == y for x, y in zip(votes[a], votes[b], strict=True) if "-" not in (x, y)]
        assert similarity.loc[a, b] == pytest.approx(np.mean(same or np.nan), nan_ok=True)


@pytest.mark.parametrize("percentile", [0, 33, 55, 90, 100])
def test_a_percentile_removes_exactly_the_pairs_below_it(chamber, ballots, percentile):
    similarity = agreement(chamber(ballots[0]))
    values = pair_values(similarity)
    network = agreement_network(similarity, percentile_threshold(similarity, percentile))
    expected = values[(values >= np.percentile(values, percentile)) & (values > 0)]
    assert sorted(network.edges()[2]) == sorted(expected)


def test_a_pair_that_never_sat_together_has_no_value_and_no_edge(chamber):
    similarity = agreement(chamber({"a": "yy--", "b": "--yy", "c": "ynyy"}))
    assert pair_values(similarity).tolist() == [0.5, 1]
    assert agreement_network(similarity, 0).edge_count == 2


def test_pairs_tied_at_the_threshold_stay_and_isolates_go(chamber):
    similarity = agreement(chamber({"a": "yyyyy", "b": "yyyyn", "c": "yyyyo", "d": "nnnnn"}))
    network = agreement_network(similarity, 0.8)
    assert (network.nodes.tolist(), network.edge_count) == (["a", "b", "c"], 3)


def test_thresholds_out_of_range_are_refused(chamber):
    similarity = agreement(chamber({"a": "y", "b": "y"}))
    with pytest.raises(InputError, match="0 to 100"):
        percentile_threshold(similarity, 101)
    with pytest.raises(InputError, match="0 to 1"):
        agreement_network(similarity, 80)


@pytest.mark.parametrize("below", [0.9, np.nan], ids=["symmetric", "one triangle"])
def test_a_readers_own_table_is_read_above_its_diagonal(below):
    similarity = pd.DataFrame([[1, 0.9, 0.1], [below, 1, 0.2], [0.1, 0.2, 1]])
    assert agreement_network(similarity, 0.8).adjacency.toarray().tolist() == [[0, 0.9], [0.9, 0]]


def test_a_percentile_given_as_text_is_named(chamber):
    with pytest.raises(InputError, match="`percentile` is '55'"):
        percentile_threshold(agreement(chamber({"a": "yy", "b": "yn"})), "55")
