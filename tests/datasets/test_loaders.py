import numpy as np
import pandas as pd
import pytest
from scipy import stats

from polarbook import polarization
from polarbook.datasets import congress_twitter, reddit, twitter, us_congress
from polarbook.errors import InputError


@pytest.mark.parametrize("congress", [81, 106, 112, 113, 116, 117, 118, 119])
def test_a_senate_has_its_senators_and_their_scores(pinned, congress):
    senate = us_congress.roll_calls("Senate", congress)
    assert 96 <= len(senate.members) <= 112
    assert senate.present.sum(axis=0).max() <= 100
    assert senate.members["nominate_dim1"].notna().mean() > 0.98
    assert senate.motions["date"].notna().all() == (congress in us_congress.DATED["Senate"])


@pytest.mark.parametrize("congress", [118, 119])
def test_a_senate_against_its_own_tallies(pinned, congress):
    tallies = pd.read_csv(pinned / f"us-senate/S{congress}_rollcalls.csv")
    yeas = (us_congress.roll_calls("Senate", congress).votes == 0).sum(axis=0)
    assert (yeas == tallies["yea_count"]).all()


def test_a_congress_that_is_not_pinned_is_refused():
    with pytest.raises(InputError, match="Senates 81 to 119, not 80.*`live=True`"):
        us_congress.roll_calls("Senate", 80)
    with pytest.raises(InputError, match="'Lords'"):
        us_congress.roll_calls("Lords", 100)


def test_congress_on_twitter(pinned):
    network, scores = congress_twitter.scored()
    assert (len(network), network.edge_count) == (461, 9837)
    assert polarization(network, scores) == pytest.approx(3.2409, abs=1e-4)


def test_blogs(pinned):
    assert polarization(*twitter.blogs()) == pytest.approx(25.8020, abs=1e-4)


def test_reddit_groups_are_anonymous_and_their_edges_aligned(pinned):
    found = []
    for group in reddit.groups().values():
        i, j, _ = group.network.edges()
        assert np.array_equal(group.edges[["source", "target"]].T, [i, j])
        assert group.network.nodes.equals(pd.RangeIndex(len(group.opinions)))
        assert group.issues.shape == (len(group.opinions), 20)
        gaps = abs(group.opinions.to_numpy()[i] - group.opinions.to_numpy()[j]).round(9)
        rho = stats.spearmanr(gaps, group.edges["hostility"]).statistic
        found.append(rho * polarization(group.network, group.opinions))
    assert found == pytest.approx([0.366, 0.229, 0.427, -0.024, 0.045, 0.358], abs=1e-3)
