import pytest

from polarbook.errors import InputError
from polarbook.votes.windows import attending, by_year

DATES = ["2019-12-31", "2020-01-01", "2020-06-01"]


def test_a_year_holds_those_who_voted_in_it_with_their_party_at_the_time(chamber):
    years = by_year(chamber({"a": "yy-", "b": "-nn"}, {"a": "ABC", "b": "B"}, DATES))
    assert {year: len(window.motions) for year, window in years.items()} == {2019: 1, 2020: 2}
    assert years[2019].members["party"].to_dict() == {"a": "A"}
    assert years[2020].members["party"].to_dict() == {"a": "B", "b": "B"}


def test_undated_votes_are_one_window(chamber):
    ((label, window),) = by_year(chamber({"a": "yy", "b": "nn"})).items()
    assert (label, window.votes.shape) == ("all", (2, 2))
    assert window.members["party"].isna().all()


def test_a_missing_date_among_others_is_refused(chamber):
    with pytest.raises(InputError, match="'2' have no date"):
        by_year(chamber({"a": "yyy"}, dates=[*DATES[:2], None]))


@pytest.mark.parametrize(("share", "kept"), [(1, "a"), (2 / 3, "ab"), (0.67, "a"), (0, "abc")])
def test_missing_exactly_the_limit_is_allowed(chamber, share, kept):
    votes = chamber({"a": "yno", "b": "yo-", "c": "y--", "d": "---"})
    assert "".join(attending(votes, share).members.index) == kept


def test_rounding_does_not_move_the_limit(chamber):
    assert 0.28 * 25 > 7
    assert len(attending(chamber({"a": "y" * 7 + "-" * 18}), 0.28).members) == 1


def test_a_percentage_is_not_a_share(chamber):
    with pytest.raises(InputError, match="from 0 to 1"):
        attending(chamber({"a": "y"}), 67)
