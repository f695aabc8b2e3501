from itertools import product

import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.votes.roll_calls import ABSENT, MOST_MEMBERS, RollCalls

OPTIONS = ("yes", "no")


def long(*rows):
    return pd.DataFrame(rows, columns=["member", "roll_call", "vote", "party", "date"])


def test_long_rows_become_a_matrix_in_order_of_date_whatever_their_order():
    table = long(
        ("b", "x", "no", "Left", "2020-02-01"),
        ("b", "z", "yes", "Right", "2020-01-01"),
        ("a", "z", None, "Right", "2020-01-01"),
        ("a", "x", "yes", None, "2020-02-01"),
    )
    for rows in table, table[::-1]:
        votes = RollCalls.from_long(rows, OPTIONS)
        assert votes.motions.index.tolist() == ["z", "x"]
        assert votes.votes.tolist() == [[ABSENT, 0], [0, 1]]
        assert votes.members["party"].to_dict() == {"a": "Right", "b": "Left"}
        assert votes.members["name"].tolist() == ["a", "b"]
        assert [votes.parties[code] for code in votes.affiliations[1]] == ["Right", "Left"]


def test_a_repeated_row_is_one_vote_but_a_contradiction_is_refused():
    row = "a", 1, "yes", None, None
    assert RollCalls.from_long(long(row, row), OPTIONS).votes.tolist() == [[0]]
    with pytest.raises(InputError, match="two different votes.*a on 1"):
        RollCalls.from_long(long(row, ("a", 1, "no", None, None)), OPTIONS)


def test_an_unknown_vote_is_named():
    with pytest.raises(InputError, match="maybe"):
        RollCalls.from_long(long(("a", 1, "maybe", None, None)), OPTIONS)


def test_too_many_members_are_refused():
    table = pd.DataFrame({"member": range(MOST_MEMBERS + 1), "roll_call": 1, "vote": "yes"})
    with pytest.raises(InputError, match="limited"):
        RollCalls.from_long(table, OPTIONS)


def test_alike_counts_equal_votes_and_no_absences(chamber, ballots):
    votes, _ = ballots
    roll_calls = chamber(votes)
    expected = [
        sum(x == y != "-" for x, y in zip(votes[a], votes[b], strict=True))
        for a, b in product(roll_calls.members.index, repeat=2)
    ]
    assert roll_calls.alike().ravel().tolist() == expected


def test_selections_keep_votes_members_and_parties_together(chamber):
    votes = chamber({"a": "yno", "b": "ny-"}, {"a": "AAB", "b": "C"})
    chosen = votes.with_members([True, False]).with_motions([2, 2, 0])
    assert chosen.votes.tolist() == [[2, 2, 0]]
    assert chosen.affiliations.tolist() == [[1, 1, 0]]
    assert (chosen.members.index.tolist(), chosen.motions.index.tolist()) == (["a"], [2, 2, 0])


def test_an_option_left_out_becomes_an_absence(chamber):
    votes = chamber({"a": "yno-"}).with_options(("no", "yes"))
    assert votes.votes.tolist() == [[1, 0, ABSENT, ABSENT]]


def test_the_two_ids_of_a_party_switcher_become_one_person():
    members = pd.DataFrame(
        {"name": list("AABC"), "party": list("RDDD"), "person": ["p", "p", None, None]},
        index=[1, 2, 3, 4],
    )
    matrix = [[ABSENT, 0], [1, ABSENT], [1, 1], [0, 0]]
    motions = pd.DataFrame({"date": [pd.NaT] * 2})
    merged = RollCalls.from_matrix(matrix, OPTIONS, members, motions).by_person()
    assert merged.members["party"].to_dict() == {"3": "D", "4": "D", "p": "R"}
    assert merged.votes.tolist() == [[1, 1], [0, 0], [1, 0]]
    assert np.array(merged.parties)[merged.affiliations[2]].tolist() == ["D", "R"]
    assert merged.by_person() is merged


@pytest.mark.parametrize("years", [[2019, 2018], [2019.0, 2018.0], ["2019", "2018"]])
def test_years_serve_for_dates(years):
    table = pd.DataFrame({"member": "a", "roll_call": [1, 2], "vote": "yes", "date": years})
    votes = RollCalls.from_long(table, OPTIONS)
    assert votes.motions["date"].dt.year.to_dict() == {2: 2018, 1: 2019}
    assert votes.only_years and votes.with_motions([0]).only_years
    assert not RollCalls.from_long(table.assign(date=20190131), OPTIONS).only_years


def test_columns_that_describe_a_roll_call_are_kept():
    table = long(*[(m, r, "yes", None, None) for r in "xy" for m in "ab"])
    votes = RollCalls.from_long(table.assign(session=[7, 7, 8, 8], seat=[1, 2, 1, 2]), OPTIONS)
    assert votes.motions.drop(columns="date").to_dict() == {"session": {"x": 7, "y": 8}}


@pytest.mark.parametrize(
    ("change", "message"),
    [({"member": None}, "no member"), ({"date": "01/02/2020"}, "01/02/2020"), ({"date": 7}, "'7'")],
)
def test_a_missing_id_or_an_unclear_date_is_refused(change, message):
    with pytest.raises(InputError, match=message):
        RollCalls.from_long(long(("a", 1, "yes", None, None)).assign(**change), OPTIONS)
