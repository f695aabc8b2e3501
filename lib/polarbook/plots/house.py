"""Figures of the US Congress."""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure

from polarbook.plots import style


def densities(curves: pd.DataFrame, threshold: float) -> Figure:
    """Draw the densities of same-party and cross-party pairs, and the threshold."""
    figure, ax = style.canvas(height=2.7)
    kinds = {"cross": ("Different parties", style.GREY), "same": ("Same party", style.OURS)}
    for column, (label, colour) in kinds.items():
        ax.plot(curves.index, curves[column], color=colour, label=label)
        ax.fill_between(curves.index, curves[column], color=colour, alpha=0.18, linewidth=0)
    ax.axvline(threshold, color=style.INK, linestyle="--", linewidth=1, label="Threshold")
    ax.set(xlim=(0, 1), ylim=0, ylabel="Density of pairs")
    ax.set_xlabel("Votes cast alike, as a share of the largest count")
    ax.legend(loc="upper left")
    return figure


def timeline(results: pd.DataFrame) -> Figure:
    """Draw delta by congress, with the range that it takes when the threshold is nudged."""
    figure, ax = style.canvas(height=3.6)
    year, band = results["year"], f"Threshold moved by ±{results['nudge'].max():g}"
    low, high = results["delta_low"], results["delta_high"]
    ax.vlines(year, low, high, color=style.OURS, alpha=0.22, linewidth=8, label=band)
    ax.plot(year, results["delta"], "o-", color=style.OURS, label="δ at the threshold")
    peak = results.loc[results["delta"].idxmax()]
    ax.annotate(
        f"{peak['delta']:.2f}",
        (peak["year"], peak["delta"]),
        xytext=(7, 4),
        textcoords="offset points",
        weight="bold",
    )
    ax.set(ylim=0, xlabel="First year of the congress", ylabel="Polarization δ")
    top = ax.secondary_xaxis("top", (lambda y: (y - 1787) / 2, lambda c: 1787 + 2 * c))
    top.set_xlabel("Congress")
    if len(results) <= 12:
        ax.set_xticks(year)
        top.set_xticks(results["congress"])
    ax.grid(axis="y")
    ax.legend(loc="upper left")
    return figure


def anatomy(results: pd.DataFrame) -> Figure:
    """Draw four properties of the networks over time."""
    figure, axes = style.canvas(2, 2, height=4.3, sharex=True)
    labels = {
        "edges": "Edges",
        "cross_party_edges": "Cross-party edges",
        "path_length": "Mean path length (steps)",
        "party_modularity": "Modularity of the parties",
    }
    for ax, (column, label) in zip(axes.flat, labels.items(), strict=True):
        ax.plot(results["year"], results[column], "o-", color=style.OURS, markersize=3)
        ax.set_ylabel(label)
        ax.set_ylim(bottom=1 if column == "path_length" else 0)
        ax.grid(axis="y")
        ax.locator_params(axis="x", integer=True)
    for ax in axes[1]:
        ax.set_xlabel("First year of the congress")
    return figure


def explorer(results: pd.DataFrame, members: pd.DataFrame) -> dict[str, Any]:
    """Specify a timeline on which picking a congress shows its members by name."""
    picked = [{"filter": {"param": "pick"}}]
    peak = int(results.loc[results["delta"].idxmax(), "congress"])
    menu = {"input": "select", "name": "Congress", "options": results["congress"].tolist()}
    ties = {"field": "ties", "type": "quantitative", "title": "Cross-party edges"}
    scale = {
        "domain": ["Democrat", "Republican", "Other"],
        "range": [style.BLUE, style.RED, style.PUBLISHED],
    }
    by_member = {
        "color": {"field": "party", "scale": scale, "legend": {"orient": "bottom", "title": None}},
        "tooltip": [
            {"field": "name", "title": "Member"},
            {"field": "party", "title": "Party"},
            ties,
        ],
    }
    over_time = {
        "data": _inline(results[["congress", "year", "delta"]].round(2), "congress", "delta"),
        "height": 110,
        "mark": {"type": "bar", "cursor": "pointer"},
        "params": [
            {
                "name": "pick",
                "select": {"type": "point", "fields": ["congress"], "on": "click", "toggle": False},
                "value": [{"congress": peak}],
                "bind": menu,
            }
        ],
        "encoding": {
            "x": {"field": "congress", "title": "Congress", "axis": {"labelOverlap": True}},
            "y": {"field": "delta", "type": "quantitative", "title": "Polarization δ"},
            "color": {"condition": {"param": "pick", "value": style.OURS}, "value": style.NEUTRAL},
            "tooltip": [{"field": "congress"}, {"field": "year"}, {"field": "delta"}],
        },
    }
    everyone = {
        "transform": picked,
        "height": 150,
        "mark": {"type": "circle", "size": 36},
        "encoding": {
            "x": {"field": "rank", "type": "quantitative", "title": "Members, from left to right"},
            "y": ties,
            **by_member,
        },
    }
    bridges = {
        "transform": [
            *picked,
            {
                "window": [{"op": "row_number", "as": "place"}],
                "sort": [{"field": "ties", "order": "descending"}],
            },
            {"filter": "datum.place <= 8"},
        ],
        "height": 150,
        "mark": "bar",
        "encoding": {
            "x": ties,
            "y": {"field": "name", "title": None, "sort": "-x", "axis": {"labelLimit": 160}},
            **by_member,
        },
    }
    parties = members["party"].where(members["party"].isin(scale["domain"]), "Other")
    return {
        "data": _inline(members.assign(party=parties), "congress", "rank", "ties"),
        "vconcat": [view | {"width": 500} for view in (over_time, everyone, bridges)],
    }


def _inline(frame: pd.DataFrame, *numbers: str) -> dict[str, Any]:
    parse = dict.fromkeys(numbers, "number")
    text = frame.to_csv(index=False, lineterminator="\n")
    return {"values": text, "format": {"type": "csv", "parse": parse}}
