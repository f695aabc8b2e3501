import pandas as pd
import pytest

from polarbook import InputError
from polarbook.datasets.legislatures import yearly
from polarbook.datasets.us_house import house
from polarbook.votes.specifications import analyse_windows, delta_specifications, rank_deltas, rerun


def test_the_113th_has_the_reference_deltas_and_keeps_its_obstacles(pinned):
    rows = delta_specifications(house(113), [-0.02, 0, 0.02, 0.05], [0.999])
    assert len(rows) == 40
    paper = rows.query("agreement == 'largest count' and edges == 'unweighted'")[::2]
    assert paper["delta"][:3].tolist() == pytest.approx([5.8, 8.321, 17.2], abs=0.05)
    assert paper["obstacle"].iloc[3] == "disconnected"
    assert rows.loc[rows["threshold"] == "rule", "delta"].nunique() == 8


def test_a_missing_score_is_shown(pinned):
    rows = delta_specifications(house(116), [0], []).set_index(["agreement", "scores"]).sort_index()
    assert set(rows.loc[("shared votes", "DW-NOMINATE"), "obstacle"]) == {"missing score"}


def test_a_chamber_of_one_party_has_no_threshold(chamber):
    votes = chamber({"a": "yy", "b": "yn", "c": "yy"}, dict.fromkeys("abc", "A"))
    votes.members[["nominate_dim1", "nokken_poole_dim1"]] = 0.5
    assert set(delta_specifications(votes, [0], [])["obstacle"]) == {"no threshold"}


def test_a_disconnected_house_ranks_first(pinned):
    rows = {c: delta_specifications(house(c), [0.05], [])[:1] for c in (108, 113)}
    deltas = pd.concat(rows, names=["congress", "specification"]).reset_index()
    assert deltas["obstacle"].tolist() == ["", "disconnected"]
    assert rank_deltas(deltas).tolist() == [2, 1]


def test_absence_as_a_vote_lowers_agreement_and_drops_the_same_members(chamber):
    windows = {1: chamber({"a": "yyyn", "b": "yyy.", "c": "y..."})}
    cast, counted = (analyse_windows(windows, ballots=b)[1] for b in ("as cast", "absence counts"))
    assert cast.similarity.loc["a", "b"] == 1
    assert counted.similarity.loc["a", "b"] == 3 / 4
    assert cast.overview["dropped"] == counted.overview["dropped"] == 1 / 3


def test_each_window_may_have_its_own_overlap(chamber):
    windows = dict.fromkeys([1, 2], chamber({"a": "yy", "b": "yy"}))
    analyses = analyse_windows(windows, overlap={1: 0, 2: 0.5})
    assert [len(each.polarized.network) for each in analyses.values()] == [2, 0]


def test_an_unknown_way_to_count_is_refused():
    with pytest.raises(InputError, match="`ballots`"):
        analyse_windows({}, ballots="secret")


def test_every_choice_changes_the_result(pinned):
    changes = [{}, {"percentile": 80}, {"overlap": 0.2}, {"attendance": 0.5}]
    changes += [{"ballots": b} for b in ("no obstruction", "known obstruction", "absence counts")]
    edges = rerun(
        lambda analyses: analyses[2007].polarized.network.edge_count,
        yearly("BR", [2007]),
        {"percentile": 90, "overlap": 0.4},
        dict(enumerate(changes)),
    )
    assert len(set(edges.values())) == len(changes)
