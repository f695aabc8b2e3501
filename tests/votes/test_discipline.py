from collections import Counter, defaultdict

import numpy as np
import pandas as pd
import pytest

from polarbook.votes.discipline import partisan_discipline, party_discipline


def loyalties(votes, groups):
    found = defaultdict(list)
    for member in groups:
        for k, (vote, group) in enumerate(zip(votes[member], groups[member], strict=True)):
            if vote != "-":
                tally = Counter(votes[m][k] for m in groups if groups[m][k] == group)
                del tally["-"]
                found[group, member].append(tally[vote] == max(tally.values()))
    return pd.Series(found)


@pytest.mark.parametrize("by_party", [True, False])
def test_discipline_matches_a_loop(chamber, ballots, by_party):
    votes, parties = ballots
    groups = None if by_party else pd.Series({m: "XY"[len(m) % 2] for m in list(votes)[:1:-1]})
    expected = loyalties(votes, parties if by_party else (groups * 12).to_dict())
    roll_calls = chamber(votes, parties)
    assert party_discipline(roll_calls, groups).to_dict() == pytest.approx(
        expected.map(np.mean).groupby(level=0).mean().to_dict()
    )
    assert partisan_discipline(roll_calls, groups).dropna().to_dict() == pytest.approx(
        expected.groupby(level=1).sum().map(np.mean).to_dict()
    )


def test_both_sides_of_a_tie_are_loyal_but_not_a_third(chamber):
    votes = dict(zip("abcde", "yynno", strict=True))
    assert partisan_discipline(chamber(votes, dict.fromkeys(votes, "A"))).tolist() == [1] * 4 + [0]


def test_members_without_a_party_are_no_party(chamber):
    roll_calls = chamber({"a": "y", "b": "n"})
    assert party_discipline(roll_calls).empty
    assert partisan_discipline(roll_calls).isna().all()
