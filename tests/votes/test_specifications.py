from dataclasses import replace

import pytest

from polarbook.datasets.legislatures import yearly
from polarbook.datasets.us_house import house
from polarbook.votes.change import transitions
from polarbook.votes.pipeline import analyse
from polarbook.votes.specifications import Reading, delta_specifications, stability_under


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


def test_the_plain_reading_is_the_pipeline_and_every_choice_changes_it(pinned):
    windows = yearly("BR", [2007, 2008])
    reading = Reading(90, (0.4, 0.55), engine="python-louvain")
    found = {y: analyse(w, percentile=90, overlap_range=(0.4, 0.55)) for y, w in windows.items()}
    expected = transitions({year: a.polarized for year, a in found.items()})
    plain = stability_under(reading, windows)
    assert plain[expected.columns].equals(expected)

    changes = [{"percentile": 80}, {"min_similarity": 0.9}, {"overlap": (0.2, 0.2)}]
    changes += [{"ballots": b} for b in ("no obstruction", "known obstruction", "absence counts")]
    for change in [*changes, {"attendance": 0.5}]:
        other = stability_under(replace(reading, engine="scikit-network", **change), windows)
        assert other["persistence"][0] != plain["persistence"][0], change
