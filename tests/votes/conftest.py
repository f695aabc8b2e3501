from itertools import cycle

import numpy as np
import pandas as pd
import pytest

from polarbook.votes.roll_calls import RollCalls

WORDS = {"y": "yes", "n": "no", "o": "obstruction"}


@pytest.fixture
def chamber():
    """Build roll calls from a string of y, n, o or - for each member, with parties as letters."""

    def build(votes, parties=None, dates=None):
        rows = [
            {
                "member": member,
                "roll_call": k,
                "vote": WORDS.get(letter),
                "party": party,
                "date": dates[k] if dates else None,
            }
            for member, letters in votes.items()
            for k, (letter, party) in enumerate(
                zip(letters, cycle((parties or {}).get(member, [None])), strict=False)
            )
        ]
        return RollCalls.from_long(pd.DataFrame(rows), tuple(WORDS.values()))

    return build


@pytest.fixture(params=range(4))
def ballots(request):
    """Random votes with absences, and a party letter for each vote."""
    rng = np.random.default_rng(request.param)
    votes = {f"m{k}": "".join(rng.choice(list("yyno--"), 12)) for k in range(14)}
    parties = {member: "".join(sorted(rng.choice(list("AABC"), 2)) * 6) for member in votes}
    return votes, parties
