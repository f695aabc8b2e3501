import json
import re
from itertools import product

import numpy as np
import pandas as pd
import pytest
import vl_convert

from polarbook.plots import house, house_explorer, synthetic_explorer


def results(*congresses):
    numbers = np.array(congresses)
    columns = {"delta": 2.0, "delta_low": 1.0, "delta_high": 3.0, "nudge": 0.01}
    return pd.DataFrame({"congress": numbers, "year": 1787 + 2 * numbers, **columns})


def texts(chart):
    spec = json.dumps(chart.to_dict()).replace('"container"', "300")
    return re.findall(r">([^<>]+)</text>", vl_convert.vegalite_to_svg(spec))


def test_one_congress_gets_an_axis_of_its_own_years():
    ax = house.timeline(results(113)).axes[0]
    assert ax.get_xticks().tolist() == [2013] and np.ptp(ax.get_xlim()) < 10


def test_no_line_passes_over_a_congress_that_was_left_out():
    (line,) = house.timeline(results(110, 112, 113)).axes[0].lines
    assert np.isnan(line.get_ydata()).tolist() == [False, True, False, False]


@pytest.mark.parametrize(
    ("ties", "listed"),
    [([9, 8, 7, 6, 5, 4, 3, 2, 2, 2, 1, 0], 10), ([1, 1] + [0] * 10, 2)],
)
def test_the_explorer_lists_all_who_tie_for_eighth_and_nobody_without_an_edge(ties, listed):
    members = pd.DataFrame(
        {"congress": 113, "name": list("ABCDEFGHIJKL"), "party": "Democrat", "ties": ties}
    ).assign(rank=range(12))
    labels = texts(house_explorer.explorer(results(113), members, "score"))
    expected = [f"{row.name} (D): {row.ties}" for row in members.head(listed).itertuples()]
    assert sorted(label for label in labels if "(D)" in label) == expected


def grid(delta):
    settings = product([0.0, 0.2, 0.4, 0.6], [0.0003, 0.0006, 0.0024], [1, 2, 3])
    return pd.DataFrame(settings, columns=["mu", "p_out", "band"]).assign(delta_mean=delta)


def test_controls_stop_only_at_computed_settings():
    chart = synthetic_explorer.explorer(grid(5.0))
    mu, p_out, band = (param["bind"] for param in chart.to_dict()["params"])
    assert (mu["min"], mu["step"], mu["max"]) == (0, 0.2, 0.6)
    assert (band["min"], band["step"], band["max"]) == (1, 1, 3)
    assert p_out["options"] == [0.0003, 0.0006, 0.0024]


def test_the_grid_opens_on_a_setting_that_has_a_value():
    cells = grid(np.arange(36.0) + 1.25)
    cells.loc[cells["band"] == 3, "delta_mean"] = np.nan
    assert "35.3" in texts(synthetic_explorer.explorer(cells))


def test_a_label_is_rounded_once():
    assert "12.0" in texts(synthetic_explorer.explorer(grid(11.9502)))
