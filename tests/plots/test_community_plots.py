import io

import pandas as pd
import pytest
import vl_convert

from polarbook.layout import positions
from polarbook.plots import communities, flows, parties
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
    bars, ribbons = flows._arrange(windows, change.flows(windows))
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
    spec = flows.flow_explorer({"Senate": (windows, change.flows(windows))})
    svg = vl_convert.vegalite_to_svg(spec | {"width": 600})
    for text in "Parties: 4 NA", "Who: NA → Right; Members: 1; Parties: 1 Right", ">2002<":
        assert text in svg
