from dataclasses import replace

import pytest

from polarbook.errors import InputError
from polarbook.votes.windows import attending, by_year, split_windows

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


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({"by": "half"}, {"2019-H2": 1, "2020-H1": 3, "2020-H2": 1}),
        ({"by": "quarter"}, {"2019-Q4": 1, "2020-Q1": 1, "2020-Q2": 2, "2020-Q3": 1}),
        ({"by": "half", "years": (2020, 2021)}, {"2020-H1": 3, "2020-H2": 1}),
        ({"by": "Term"}, {"ninth": 2, "eighth again": 3}),
    ],
)
def test_windows_end_on_their_last_day_and_follow_time(chamber, options, sizes):
    days = ["2019-12-31", "2020-03-31", "2020-04-01", "2020-06-30", "2020-07-01"]
    votes = chamber({"a": "yyyyy", "b": "nnnnn"}, dates=days)
    motions = votes.motions.assign(term=2 * ["ninth"] + 3 * ["eighth again"])
    windows = split_windows(replace(votes, motions=motions), **options)
    assert [(label, len(each.motions)) for label, each in windows.items()] == [*sizes.items()]


def test_years_alone_cannot_be_split_into_halves(chamber):
    with pytest.raises(InputError, match="only years"):
        split_windows(chamber({"a": "yy", "b": "nn"}, dates=[2019, 2020]), "half")


def test_a_roll_call_without_a_term_is_refused(chamber):
    votes = chamber({"a": "yy", "b": "nn"})
    with pytest.raises(InputError, match="have no 'term'"):
        split_windows(replace(votes, motions=votes.motions.assign(term=[8, None])), "term")
