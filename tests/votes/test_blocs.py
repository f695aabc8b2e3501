import pytest

from polarbook.votes import analyse, follow_blocs


@pytest.fixture
def follow(chamber):
    """Follow windows that are written as groups of letters, each voting its own way."""

    def window(text, parties):
        groups = text.split()
        votes = {
            member: "".join("y" if j == k else "n" for j in range(len(groups)))
            for k, group in enumerate(groups)
            for member in group
        }
        return analyse(chamber(votes, parties), min_similarity=1, overlap=0).polarized

    return lambda *texts, parties=None: follow_blocs(
        {k: window(text, parties) for k, text in enumerate(texts)}
    )


def test_a_bloc_keeps_its_id_and_name_when_it_stops_being_the_largest(follow):
    blocs, events = follow("abcdef ghij", "abcd efghij")
    assert blocs[["window", "bloc", "bloc_name", "members", "community"]].values.tolist() == [
        [0, 0, "a / b / c", 6, 0],
        [0, 1, "g / h / i", 4, 1],
        [1, 0, "a / b / c", 4, 1],
        [1, 1, "g / h / i", 6, 0],
    ]
    assert events.empty


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("abcdefgh", "abcde fgh", ["split", 1, 0, 3]),
        ("abcde fgh", "abcdefgh", ["merge", 1, 0, 3]),
        ("abcde", "abcde xyz", ["birth", 1, -1, 3]),
        ("abcde xyz", "abcde", ["end", 1, -1, 3]),
    ],
)
def test_events(follow, before, after, expected):
    events = follow(before, after)[1].fillna({"other": -1})
    assert events[["event", "bloc", "other", "members"]].values.tolist() == [expected]


def test_neither_half_of_an_even_split_inherits_the_id(follow):
    assert follow("abcdef", "abc def")[0]["bloc"].tolist() == [0, 1, 2]


def test_members_who_left_the_chamber_do_not_end_a_bloc(follow):
    assert follow("abcdefg", "abwxyz")[0]["bloc"].tolist() == [0, 0]


def test_a_coalition_keeps_its_name_when_its_partners_change_places(follow):
    parties = dict(zip("abcdefgxy", "SSSSRRRZZ", strict=True))
    blocs, _ = follow("abcdef xy", "abefg xy", parties=parties)
    assert blocs["bloc_name"].tolist() == ["S + R", "Z", "S + R", "Z"]


def test_two_blocs_of_one_party_have_different_names(follow):
    blocs, _ = follow("abcd efg", parties=dict.fromkeys("abcdefg", "P"))
    assert blocs["bloc_name"].tolist() == ["P", "P (e)"]


def test_a_few_members_are_a_fragment_only_in_a_large_chamber(follow):
    assert follow("abcdefghijklmnopqrstuvwx yz")[0]["fragment"].tolist() == [False, True]
    assert not follow("abcdef yz")[0]["fragment"].any()
