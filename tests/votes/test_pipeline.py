import numpy as np
import pandas as pd
import pytest

from polarbook.datasets.legislatures import yearly
from polarbook.measures.structure import modularity
from polarbook.votes.change import transitions
from polarbook.votes.louvain import louvain
from polarbook.votes.pipeline import analyse

CAMPS = dict.fromkeys("abcd", "yyn") | dict.fromkeys("efg", "nny") | {"h": "y--"}


def test_two_camps_by_hand(chamber):
    found = analyse(chamber(CAMPS, dict(zip(CAMPS, "AABCDDAA", strict=True))))
    assert found.overview == pytest.approx(
        {"rollcalls": 3, "votes": 21, "parties": 4, "members": 7, "dropped": 1 / 8}
        | {"party_discipline": 11 / 12, "party_discipline_sd": 1 / 6}
    )
    row = found.polarized.summary()
    assert [row[key] for key in ("nodes", "edges", "communities", "discipline")] == [7, 9, 2, 1]
    assert row["modularity"] == pytest.approx(1 - (6 / 9) ** 2 - (3 / 9) ** 2)
    assert found.polarized.names.tolist() == ["A + B + C", "D + A"]
    assert found.polarized.make_up["members"].tolist() == [2, 1, 1, 2, 1]


def test_namesakes_and_communities_without_parties_are_numbered(chamber):
    assert analyse(chamber(CAMPS)).polarized.names.tolist() == ["Community 1", "Community 2"]
    one_party = chamber(CAMPS, dict.fromkeys(CAMPS, "A"))
    assert analyse(one_party).polarized.names.tolist() == ["A", "A 2"]


def test_a_unanimous_chamber_is_one_community(chamber):
    row = analyse(chamber(dict.fromkeys("abc", "yn"))).polarized.summary()
    assert (row["communities"], row["modularity"]) == (1, 0)


@pytest.mark.parametrize("percentile", [None, 90])
@pytest.mark.parametrize("votes", [{"a": "yy", "b": "nn"}, {"a": "yy"}, {"a": "y-", "b": "-y"}])
def test_no_edges_left_is_an_empty_result(chamber, votes, percentile):
    found = analyse(chamber(votes), percentile=percentile).polarized
    assert (found.summary()["nodes"], found.summary()["communities"]) == (0, 0)
    assert np.isnan(found.summary()["modularity"])
    assert found.names.empty and found.members.empty


@pytest.fixture(scope="module")
def house(pinned):
    return {
        year: analyse(window, percentile=55, overlap=0.2)
        for year, window in yearly("US", range(2003, 2018)).items()
    }


def test_the_house_of_2003_has_the_reference_values_with_either_engine(house):
    found = house[2003].ideological
    assert (len(found.network), found.network.edge_count) == (431, 41_894)
    assert found.summary()["modularity"] == pytest.approx(0.482, abs=5e-4)
    assert louvain(found.network, engine="python-louvain").equals(found.labels)
    assert found.names.tolist() == ["Republican", "Democrat"]


def test_every_house_lies_in_the_reference_ranges(house):
    rows = pd.DataFrame(
        a.overview | a.ideological.summary() | {"threshold": a.threshold} for a in house.values()
    )
    ranges = rows[["members", "threshold", "communities", "modularity"]].agg(["min", "max"])
    assert ranges.round(2).to_numpy().tolist() == [[421, 0.79, 2, 0.40], [432, 0.89, 4, 0.49]]


def test_the_house_persists_as_in_the_reference(house):
    changes = transitions({year: a.polarized for year, a in house.items()}).set_index("from")
    years = [2004, 2005, 2007, 2008, 2009, 2011, 2012, 2013, 2015, 2016]
    reference = [0.903, 0.981, 0.962, 0.866, 0.953, 0.971, 0.790, 0.976, 0.974, 0.862]
    # The reference loses a member who changes party, and we do not.
    assert changes.loc[years, "persistence"].tolist() == pytest.approx(reference, abs=0.005)
    assert changes["nmi"].min() > 0.9


def test_the_engines_agree_on_brazil(pinned):
    for window in yearly("BR", range(2003, 2018)).values():
        found = analyse(window, percentile=90, overlap=0).ideological
        quality = modularity(found.network, louvain(found.network, 0, "python-louvain"))
        assert quality == pytest.approx(modularity(found.network, found.labels), abs=0.01)
