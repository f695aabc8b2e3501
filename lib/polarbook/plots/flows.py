"""Figures of how communities change from year to year."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patheffects import withStroke

from polarbook.plots import style
from polarbook.plots.parties import community_colours
from polarbook.votes.change import list_parties
from polarbook.votes.communities import Communities

BAR = 0.03
PER_ROW = 5


def alluvial(windows: Mapping[Any, Communities], flows: pd.DataFrame) -> Figure:
    """Draw each window's communities as bars, joined by ribbons of the members who persisted.

    `flows` is from :func:`polarbook.votes.change.flows`. A long span wraps onto further rows.
    """
    bars, ribbons = _arrange(windows, flows)
    per_row = min(len(windows), PER_ROW)
    firsts = range(0, max(len(windows) - 1, 1), PER_ROW - 1)
    figure, axes = style.canvas(len(firsts), height=3.6 * len(firsts) + 0.3, squeeze=False)
    tallest, along = max(bars["bottom"].max(), 1) if len(bars) else 1, np.linspace(0, 1, 30)
    ease = along**2 * (3 - 2 * along)
    for ax, first in zip(axes[:, 0], firsts, strict=True):
        last = min(first + per_row, len(windows)) - 1
        for ribbon in ribbons[ribbons["x"].between(first, last - 1)].itertuples():
            top = ribbon.start + (ribbon.end - ribbon.start) * ease
            x = ribbon.x + BAR + (1 - 2 * BAR) * along
            ax.fill_between(x, top, top + ribbon.members, color=ribbon.colour, alpha=0.4, lw=0)
        shown = bars[bars["x"].between(first, last)]
        ax.bar(shown["x"], shown["members"], 2 * BAR, shown["top"], color=shown["colour"], lw=0)
        for bar in shown.itertuples():
            ax.text(
                bar.x + 1.6 * BAR,
                (bar.top + bar.bottom) / 2,
                style.literal(bar.name[:30]),
                va="center",
                fontsize=7,
                path_effects=[withStroke(linewidth=2, foreground="white", alpha=0.8)],
                visible=bar.members + bar.gap > tallest / 36,
            )
        ax.set_xticks(range(first, last + 1), map(style.literal, list(windows)[first : last + 1]))
        ax.set(
            xlim=(first - 0.1, first + (per_row - 1) * 1.19 + 0.15),
            ylim=(tallest * 1.02, -0.02 * tallest),
        )
        ax.set(xlabel="Year", ylabel="Members, with gaps between communities")
    return figure


def flow_explorer(
    chambers: Mapping[str, tuple[Mapping[Any, Communities], pd.DataFrame]], span: int = 4
) -> dict[str, Any]:
    """Return a Vega-Lite chart of :func:`alluvial` that names the parties under the pointer.

    `chambers` maps a name to its windows and flows. All must have the same windows.
    """
    bars, points = [], []
    for chamber, (windows, flows) in chambers.items():
        nodes, ribbons = _arrange(windows, flows)
        bars.append(nodes.drop(columns=["community", "gap"]).assign(chamber=chamber))
        for at, top in ((BAR, "start"), (0.12, "start"), (0.88, "end"), (1 - BAR, "end")):
            place = {"at": ribbons["x"] + at, "top": ribbons[top], "chamber": chamber}
            kept = ["x", "name", "members", "parties", "colour"]
            points.append(ribbons[kept].assign(**place).reset_index(names="ribbon"))
    labels = [str(window) for window in windows]
    span = min(span, len(labels))

    def layer(frames: list[pd.DataFrame], reach: int, mark: Any, **encoding: Any) -> dict[str, Any]:
        within = f"datum.chamber == chamber && inrange(datum.x - start, [0, {reach}])"
        return {
            "data": {"values": pd.concat(frames).round(2).to_csv(index=False), "format": parse},
            "transform": [
                {"filter": f"{within} && {reach} >= 0"},
                {"calculate": "datum.top + datum.members", "as": "bottom"},
                {"calculate": "datum.top + datum.members / 2", "as": "middle"},
                {"calculate": f"datum.x - {BAR}", "as": "left"},
                {"calculate": f"datum.x + {BAR}", "as": "right"},
            ],
            "mark": mark,
            "encoding": encoding,
        }

    parse = {"type": "csv", "parse": dict.fromkeys(["x", "at", "top", "members"], "number")}
    across = {
        "type": "quantitative",
        "title": "Year",
        "scale": {"domain": {"expr": f"[start - 0.1, start + {span - 0.35}]"}, "nice": False},
        "axis": {
            "values": list(range(len(labels))),
            "labelExpr": f"{labels}[datum.value]",
            "grid": False,
        },
    }
    down = {
        "type": "quantitative",
        "title": "Members, with gaps",
        "scale": {"reverse": True, "domainMin": 0},
        "axis": {"grid": False},
    }
    body = {
        "y": {"field": "top", **down},
        "y2": {"field": "bottom"},
        "color": {"field": "colour", "type": "nominal", "scale": None},
        "tooltip": [
            {"field": field, "title": title}
            for field, title in (("name", "Who"), ("members", "Members"), ("parties", "Parties"))
        ],
    }
    choose = {"input": "select", "options": list(chambers), "name": "Chamber "}
    starts = list(range(len(labels) - span + 1))
    slide = {"input": "select", "options": starts, "labels": labels, "name": "From "}
    return {
        "width": "container",
        "height": 440,
        "config": {"view": {"stroke": None}},
        "params": [
            {"name": "chamber", "value": next(iter(chambers)), "bind": choose},
            {"name": "start", "value": starts[-1], "bind": slide},
        ],
        "layer": [
            layer(
                points,
                span - 2,
                {"type": "area", "interpolate": "basis", "opacity": 0.4},
                x={"field": "at", **across},
                detail={"field": "ribbon"},
                **body,
            ),
            layer(
                bars, span - 1, "rect", x={"field": "left", **across}, x2={"field": "right"}, **body
            ),
            layer(
                bars,
                span - 1,
                {"type": "text", "align": "left", "dx": 3, "fontSize": 10},
                x={"field": "right", **across},
                y={"field": "middle", **down},
                text={"field": "name"},
                tooltip=body["tooltip"],
            ),
        ],
    }


def stability(results: pd.DataFrame, names: Mapping[str, str]) -> Figure:
    """Draw persistence and mutual information for each pair of years, a column per country.

    `results` has the columns of the chapter's table, with ``election`` and ``published``.
    """
    countries = results.groupby("country", sort=False)
    figure, axes = style.canvas(
        2, len(countries), height=5, sharex=True, sharey=True, squeeze=False
    )
    for (top, low), (country, rows) in zip(axes.T, countries, strict=True):
        x = np.arange(len(rows))
        for ax in top, low:
            for at in x[rows["election"]]:
                ax.axvspan(at - 0.5, at + 0.5, color=style.FAINT, lw=0, label="Across an election")
        top.plot(x, rows["persistence"], "o-", color=style.OURS, label="Recomputed")
        top.plot(x, rows["published"], "D", color=style.PUBLISHED, label="Published")
        low.plot(x, rows["nmi"], "o-", color=style.OURS)
        low.plot(x, rows["ami"], "s--", color=style.INK, ms=2.5, lw=1, label="Adjusted for chance")
        pairs = [
            f"{a}–{b % 100:02}" for a, b in zip(rows["year_from"], rows["year_to"], strict=True)
        ]
        low.set_xticks(x, pairs, rotation=90)
        low.set(xlabel="Pair of years", ylim=(min(0, results["ami"].min() - 0.05), 1.04))
        top.set_title(names[country])
    axes[0, 0].set_ylabel("Persistence")
    axes[1, 0].set_ylabel("Mutual information (NMI)")
    key = {
        label: handle
        for ax in axes.flat
        for handle, label in zip(*ax.get_legend_handles_labels(), strict=True)
    }
    figure.legend(key.values(), key, loc="outside lower center", ncols=4)
    return figure


def _arrange(
    windows: Mapping[Any, Communities], flows: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Stack each window's communities downwards, each near those its members came from."""
    colours, bars, ribbons = community_colours(windows), [], []
    gap = max(len(found.labels) for found in windows.values()) / 28
    before = pd.DataFrame(columns=["top", "bottom", "colour", "name"])
    for x, (window, found) in enumerate(windows.items()):
        parties = found.members.groupby("community")["party"]
        here = pd.DataFrame({"members": parties.size(), "parties": parties.agg(list_parties)})
        here = here.assign(x=x, name=found.names, colour=colours[window], gap=gap)
        inflow = flows[flows["to"] == window].join(before[["top", "colour", "name"]], on="source")
        pull = (inflow["top"] * inflow["members"]).groupby(inflow["target"]).sum()
        pull /= inflow.groupby("target")["members"].sum()
        here = here.loc[
            pull.astype(float).round(6).reindex(here.index).sort_values(kind="stable").index
        ]
        here["bottom"] = (here["members"] + gap).cumsum() - gap
        here["top"] = here["bottom"] - here["members"]

        inflow = inflow.join(here[["top", "name"]].add_suffix("_to"), on="target")
        inflow = inflow.sort_values(["top", "top_to"])
        for end, side, top in ("start", "source", "top"), ("end", "target", "top_to"):
            inflow[end] = inflow[top] + inflow.groupby(side)["members"].cumsum() - inflow["members"]
        route = [f"{a} → {b}" for a, b in zip(inflow["name"], inflow["name_to"], strict=True)]
        ribbons.append(inflow.assign(x=x - 1, name=route))
        bars.append(here.reset_index())
        before = here
    return pd.concat(bars, ignore_index=True), pd.concat(ribbons, ignore_index=True)
