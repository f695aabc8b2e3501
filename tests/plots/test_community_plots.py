import io
from itertools import pairwise

import numpy as np
import pandas as pd
import pytest
import vl_convert

from polarbook import voting_communities
from polarbook.layout import positions
from polarbook.plots import communities, flows, legislature, parties
from polarbook.votes import change
from polarbook.votes.pipeline import analyse
from polarbook.votes.roll_calls import RollCalls

TRICKY = r"$\nope$ <b>"


def window(sides, party=None):
    """Members a, b, c... vote by side, in the party that `party` gives each side."""
    rows = [
        {"member": member, "roll_call": 1, "vote": side, "party": (party or {}).get(side)}
        for member, side in zip("abcdefghij", sides, strict=False)
    ]
    return analyse(RollCalls.from_long(pd.DataFrame(rows), ("y", "n")), overlap=0).polarized


@pytest.mark.parametrize("party", [None, {"y": "Left", "n": "Right"}])
def test_a_community_keeps_its_colour_when_it_stops_being_the_largest(party):
    colours = parties.community_colours({1: window("yyyynnn", party), 2: window("yyynnnn", party)})
    assert colours[1] == colours[2][::-1] != colours[2]


def test_two_communities_of_one_party_differ_in_colour():
    colours = parties.community_colours({1: window("yyynn", dict.fromkeys("yn", "PT"))})
    assert len(set(colours[1])) == 2


def test_ribbons_fill_their_bars_without_overlap():
    windows = {1: window("yyyynnn"), 2: window("yynnnny")}
    bars, ribbons = flows.arrange(
        windows, change.flows(windows), parties.community_colours(windows)
    )
    for x, edge in enumerate(["start", "end"]):
        units = [top + k for top, n in ribbons[[edge, "members"]].to_numpy() for k in range(int(n))]
        own = bars.loc[bars["x"] == x, ["top", "members"]].to_numpy()
        assert sorted(units) == pytest.approx([top + k for top, n in own for k in range(int(n))])


@pytest.mark.parametrize(
    "sides", [["yn"], ["yy"], ["yn", "yn"], ["yynn", "yn", "yyn", "yyyn", "yynn", "ynny"]]
)
def test_odd_chambers_can_be_drawn(sides):
    windows = {2000 + k: window(s, {"y": TRICKY}) for k, s in enumerate(sides)}
    colours, moves = parties.community_colours(windows), change.flows(windows)
    panels = {TRICKY: (windows[2000], positions(windows[2000].network), colours[2000])}
    diagram = flows.alluvial(windows, moves)
    for figure in (
        diagram,
        communities.party_make_up(windows),
        communities.community_networks(panels),
    ):
        figure.savefig(io.BytesIO(), dpi=30)
    years = {tick.get_text() for ax in diagram.axes for tick in ax.get_xticklabels()}
    assert years == set(map(str, windows))


def test_the_explorer_names_the_parties_of_bars_and_ribbons():
    party = {"y": "NA", "n": "Right"}
    windows = {2001: window("yyyynnn", party), 2002: window("yyynnnn", party)}
    chart = flows.flow_explorer({"Senate": (windows, change.flows(windows))})
    svg = vl_convert.vegalite_to_svg(chart.properties(width=600).to_dict())
    for text in "NA; Year: 2001; 4 NA", "NA → Right; Year: 2001 → 2002; 1 Right", ">2002<":
        assert text in svg


def test_thirty_long_party_names_stay_whole_and_apart():
    names = [f"Christlich Demokratische Union des Landes Nummer {k}" for k in range(30)]
    lines = np.random.default_rng(0).choice(["yes", "no"], (30, 40))
    votes = pd.DataFrame(
        (f"{party}-{seat}", names[party], call, vote, 2020 + call // 20)
        for (party, call), vote in np.ndenumerate(lines)
        for seat in range(5)
    )
    found = voting_communities(
        votes.set_axis(["member", "party", "rollcall", "vote", "year"], axis=1), draws=0
    )
    figure = legislature.member_positions(found, 2021)
    figure.draw_without_rendering()
    labels = figure.axes[0].get_yticklabels()
    assert {label.get_text().replace("\n", " ") for label in labels} == set(names)
    assert not any(a.overlaps(b) for a, b in pairwise(x.get_window_extent() for x in labels))
    for figure in flows.bloc_flows(found), legislature.bloc_networks(found, [2021]):
        figure.draw_without_rendering()
        box = figure.legends[0].get_window_extent()
        assert 0 <= box.x0 < box.x1 <= figure.bbox.x1
        assert not any(box.overlaps(ax.get_window_extent()) for ax in figure.axes)
