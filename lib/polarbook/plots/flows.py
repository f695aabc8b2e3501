"""Figures of how communities change from window to window."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke
lazy import altair as alt

from polarbook.analyses.legislature_results import VotingCommunities
from polarbook.arguments import require_kind
from polarbook.plots import style
from polarbook.plots.parties import bloc_colours, community_colours, legend, wrapped
from polarbook.votes.change import list_parties
from polarbook.votes.communities import Communities
from polarbook.wording.legislature import unit

BAR = 0.03
LABELLED_PER_ROW, UNLABELLED_PER_ROW = 5, 26
BARS = ["x", "window", "name", "colour", "members", "parties", "top"]
RIBBONS = ["x", "window", "name", "target", "colour", "members", "parties", "start", "end"]

Windows = Mapping[Any, Communities]


def alluvial(windows: Windows, flows: pd.DataFrame) -> Figure:
    """Draw each window's communities as named bars, joined by the members who persisted.

    `flows` is from :func:`polarbook.votes.flows`. A long span wraps onto further rows.
    """
    bars, ribbons = arrange(windows, flows, community_colours(windows))
    figure, rows = _draw_rows(list(windows), bars, ribbons, LABELLED_PER_ROW, BAR, 3.6)
    tallest = (bars["top"] + bars["members"]).max()
    for ax, shown in rows:
        for bar in shown[shown["members"] + _gap(windows) > tallest / 26].itertuples():
            ax.text(
                bar.x + 1.6 * BAR,
                bar.top + bar.members / 2,
                wrapped(bar.name, 19),
                va="center",
                fontsize=8,
                path_effects=[withStroke(linewidth=2, foreground="white", alpha=0.8)],
            )
        first, last = ax.get_xlim()
        ax.set(xlim=(first, last + 0.2 * (last - first)), xlabel="Year")
    return figure


def bloc_flows(found: VotingCommunities) -> Figure:
    """Draw each window's blocs as bars, joined by the members who pass from one to the next.

    Parameters
    ----------
    found
        From :func:`~polarbook.voting_communities`.

    Returns
    -------
    matplotlib.figure.Figure
        With a legend of the main blocs. A long span wraps onto further rows.
    """
    require_kind(VotingCommunities, found=found)
    windows, blocs = found.polarized, found.blocs
    fills, key = bloc_colours(blocs)
    by_size = blocs.assign(fill=fills).sort_values("community").groupby("window")["fill"].agg(list)
    bars, ribbons = arrange(windows, found.flows, by_size.to_dict())
    width = min(0.012 * len(windows), 0.2)
    figure, _ = _draw_rows(list(windows), bars, ribbons, UNLABELLED_PER_ROW, width, 2.4)
    figure.axes[-1].set_xlabel(style.literal(unit(found)))
    legend(figure, key)
    return figure


def flow_explorer(
    chambers: Mapping[str, tuple[Windows, pd.DataFrame]], span: int = 4
) -> alt.LayerChart:
    """Return :func:`alluvial` as an Altair chart, in which a bloc can be chosen.

    `chambers` maps a name to its windows and flows. All must have the same windows.
    """
    bars, points = [], []
    for chamber_name, (windows, flows) in chambers.items():
        nodes, ribbons = arrange(windows, flows, community_colours(windows))
        bars.append(nodes.assign(chamber=chamber_name, target=nodes["name"]))
        for at, end in (BAR, "start"), (0.12, "start"), (0.88, "end"), (1 - BAR, "end"):
            corner = ribbons.assign(at=ribbons["x"] + at, top=ribbons[end], chamber=chamber_name)
            points.append(corner.drop(columns=["start", "end"]).reset_index(names="ribbon"))
    labels, names = [str(window) for window in windows], sorted({*pd.concat(bars)["name"]})
    span = min(span, len(labels))
    starts = list(range(len(labels) - span + 1))

    def menu(title: str, options: Sequence[Any], labels: Sequence[str]) -> Any:
        return alt.binding_select(options=options, labels=labels, name=f"{title} ")

    controls = [
        alt.param("chamber", next(iter(chambers)), menu("Chamber", [*chambers], [*chambers])),
        alt.param("start", starts[-1], menu("From", starts, labels[: len(starts)])),
    ]
    # A click sets the menu, and a click on nothing sets it to "All".
    choose = menu("Bloc", [None, *names], ["All", *names])
    bloc = alt.selection_point(
        "bloc", bind=choose, fields=["source"], on="click", toggle=False, clear=False
    )

    def layer(rows: list[pd.DataFrame], reach: int, x: str, opacity: float, dimmed: float) -> Any:
        chosen = "bloc.source ? bloc.source[0] : null"
        return (
            alt.Chart(style.chart_data(pd.concat(rows).round(2)))
            .transform_filter("datum.chamber == chamber && datum.x >= start")
            .transform_filter(f"datum.x <= start + {reach}")
            .transform_calculate(
                source="datum.name",
                bottom="datum.top + datum.members",
                middle="datum.top + datum.members / 2",
                left=f"datum.x - {BAR}",
                right=f"datum.x + {BAR}",
                who="isValid(datum.at) ? datum.name + ' → ' + datum.target : datum.name",
                spoken="'Who: ' + datum.who + '; Year: ' + datum.window + '; ' + datum.parties",
                lit=f"!({chosen}) || indexof([datum.name, datum.target], {chosen}) >= 0",
            )
            .encode(
                alt.X(f"{x}:Q", title="Year")
                .scale(domain=alt.ExprRef(f"[start - 0.1, start + {span - 0.1}]"), nice=False)
                .axis(values=list(range(len(labels))), labelExpr=f"{labels}[datum.value]"),
                alt.Y("top:Q", title="Members, with gaps").scale(reverse=True, domainMin=0),
                opacity=alt.condition("datum.lit", alt.value(opacity), alt.value(dimmed)),
                description="spoken:N",
                tooltip=[
                    alt.Tooltip("who:N", title="Who"),
                    alt.Tooltip("window:N", title="Year"),
                    alt.Tooltip("members:Q", title="Members"),
                    alt.Tooltip("parties:N", title="Parties"),
                ],
            )
        )

    filled = {"y2": "bottom:Q", "color": alt.Color("colour:N", scale=None)}
    bands = layer(points, span - 2, "at", 0.5, 0.08).mark_area(interpolate="basis")
    blocks = layer(bars, span - 1, "left", 1, 0.2).mark_rect().encode(x2="right:Q", **filled)
    room = alt.ExprRef(f"0.86 * width / {span}")
    texts = layer(bars, span - 1, "right", 1, 0.5).mark_text(align="left", dx=3, limit=room)
    return (
        alt.layer(
            bands.encode(detail="ribbon:N", **filled),
            blocks.add_params(bloc),
            texts.encode(y=alt.Y("middle:Q", title="Members, with gaps"), text="name:N"),
        )
        .add_params(*controls)
        .properties(width="container", height=440)
        .configure_axis(grid=False)
        .configure_view(stroke=None)
    )


def arrange(
    windows: Windows, flows: pd.DataFrame, colours: Mapping[Any, Sequence[str]]
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Stack each window's communities downwards, each near those that its members came from."""
    bars: list[dict[str, Any]] = []
    ribbons, gap, inflows = [], _gap(windows), defaultdict(list)
    for flow in flows.rename(columns={"from": "earlier"}).itertuples():
        inflows[flow.to].append(flow)
    before: dict[int, dict[str, Any]] = {}
    for x, (window, found) in enumerate(windows.items()):
        parties, pulls = defaultdict(list), defaultdict[int, list[float]](list)
        for community, party in zip(found.labels.tolist(), found.parties.tolist(), strict=True):
            parties[community].append(party)
        for flow in inflows[window]:
            pulls[flow.target] += [before[flow.source]["top"]] * flow.members
        here, top = dict[int, dict[str, Any]](), 0.0
        for k in sorted(parties, key=lambda k: (round(np.mean(pulls[k] or np.inf), 6), k)):
            size, listed = len(parties[k]), list_parties(parties[k])
            bar = x, str(window), found.names[k], colours[window][k], size, listed, top
            here[k], top = dict(zip(BARS, bar, strict=True)), top + size + gap

        sent, received = Counter[int](), Counter[int]()
        routes = [(before[flow.source], here[flow.target], flow) for flow in inflows[window]]
        for source, target, flow in sorted(routes, key=lambda r: (r[0]["top"], r[1]["top"])):
            ends = source["top"] + sent[flow.source], target["top"] + received[flow.target]
            route = f"{flow.earlier} → {window}", source["name"], target["name"], source["colour"]
            ribbons.append((x - 1, *route, flow.members, flow.parties, *ends))
            sent[flow.source] += flow.members
            received[flow.target] += flow.members
        bars += here.values()
        before = here
    return pd.DataFrame(bars, columns=BARS), pd.DataFrame(ribbons, columns=RIBBONS)


def _gap(windows: Windows) -> float:
    return max(len(found.labels) for found in windows.values()) / 28


def _draw_rows(
    labels: list[Any],
    bars: pd.DataFrame,
    ribbons: pd.DataFrame,
    most: int,
    width: float,
    height: float,
) -> tuple[Figure, list[tuple[Axes, pd.DataFrame]]]:
    """Draw up to `most` windows to a row, and return each row's axes and bars."""
    steps = max(len(labels) - 1, 1)
    per_row = math.ceil(steps / math.ceil(steps / (most - 1)))
    firsts = range(0, steps, per_row)
    figure, axes = style.canvas(len(firsts), height=height * len(firsts) + 0.3, squeeze=False)
    tallest, along = max([1, *(bars["top"] + bars["members"])]), np.linspace(0, 1, 16)
    ease, rows = along**2 * (3 - 2 * along), []
    for ax, first in zip(axes[:, 0], firsts, strict=True):
        last = min(first + per_row, len(labels) - 1)
        bands, outlines = ribbons[ribbons["x"].between(first, last - 1)], []
        for band in bands.itertuples():
            x = band.x + width + (1 - 2 * width) * along
            top = band.start + (band.end - band.start) * ease
            outlines.append(np.c_[np.r_[x, x[::-1]], np.r_[top, top[::-1] + band.members]])
        ax.add_collection(PolyCollection(outlines, facecolors=bands["colour"], alpha=0.4, lw=0))
        shown = bars[bars["x"].between(first, last)]
        corners = np.array([[-width, 0], [width, 0], [width, 1], [-width, 1]])
        boxes = [corners * [1, bar.members] + [bar.x, bar.top] for bar in shown.itertuples()]
        ax.add_collection(PolyCollection(boxes, facecolors=shown["colour"], lw=0))
        label_windows(ax, labels, first, last)
        ax.set(
            xlim=(first - width - 0.07, first + per_row + width + 0.07), ylabel="Members, with gaps"
        )
        ax.set_ylim(tallest * 1.02, -0.02 * tallest)
        rows.append((ax, shown))
    return figure, rows


def label_windows(ax: Axes, labels: Sequence[Any], first: int, last: int) -> None:
    """Label the places `first` to `last` on the x axis, with as many windows as have room."""
    longest = min(max(len(str(label)) for label in labels), 14)
    room = 80 * ax.get_position().width // (longest + 2)
    places = range(first, last + 1, math.ceil((last - first + 1) / room))
    ax.set_xticks(places, [wrapped(labels[place], 14) for place in places])
