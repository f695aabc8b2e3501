import numpy as np
import pandas as pd

from polarbook.datasets import brazil
from polarbook.votes.roll_calls import ABSENT, RollCalls

WORDS = {"y": "yes", "n": "no", "o": "obstruction"}


def long(calls, names):
    return pd.DataFrame(
        {"roll_call": k, "date": day, "member": name, "vote": WORDS.get(vote), "party": "A"}
        for k, (day, votes) in enumerate(calls)
        for name, vote in zip(names, votes, strict=True)
    )


def test_obstructions_come_only_from_the_same_roll_call_of_the_same_day():
    monday, tuesday = "2010-03-01", "2010-03-02"
    base = long([(monday, "yyn--"), (monday, "nny--"), (tuesday, "yyn--")], "abcde")
    base = RollCalls.from_long(base, brazil.OPTIONS)
    base.motions["paired"] = False
    other = long([(monday, "ynyoo"), (monday, "yyno-")], "ABCDE")
    restored = brazil._restore_obstructions(base, other, base.members.index.str.upper())
    assert restored.motions["paired"].tolist() == [True, False, False]
    assert restored.votes[3:].tolist() == [[2, ABSENT, ABSENT], [ABSENT] * 3]
    assert (restored.votes[:3] == base.votes[:3]).all()


def test_the_roll_calls_are_those_of_the_chambers_own_register(pinned):
    coverage = brazil.coverage()
    assert coverage["year"].tolist() == list(range(2003, 2018))
    assert coverage["rollcalls"][:3].tolist() == [150, 118, 81]
    assert (coverage["rollcalls"] / coverage["listed"]).between(0.9, 1.03).all()
    early = coverage[coverage["year"] < 2015]
    assert round(np.average(early["paired"], weights=early["rollcalls"]), 1) == 0.8


def test_the_chamber_is_clean(pinned):
    votes = brazil.chamber()
    cast = votes.present.sum(axis=0)
    assert cast.min() > 0 and cast.max() <= 513
    assert votes.members.index.str.fullmatch(r"\d+").all()
    assert not (votes.votes[:, ~votes.motions["paired"]] == brazil.OBSTRUCTION).any()
    used = {votes.parties[code] for code in np.unique(votes.affiliations) if code >= 0}
    assert "PT" in used and not used & {"S.Part.", "SDD", "Solidaried", "Podemos"}


def test_a_renamed_party_counts_once_in_a_year(pinned):
    votes = brazil.chamber()
    years = votes.motions["date"].dt.year.to_numpy()

    def parties(year):
        return {votes.parties[k] for k in np.unique(votes.affiliations[:, years == year]) if k >= 0}

    assert "PFL" in parties(2006) and "DEM" not in parties(2006)
    for old, (new, year) in brazil.RENAMED.items():
        assert new in parties(year) and old not in parties(year)
