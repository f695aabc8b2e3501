"""Figures of agreement, of communities and of strong ties."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import Patch

from polarbook.plots import style
from polarbook.plots.networks import draw_network
from polarbook.plots.parties import OTHERS, legend, party_colours, wrapped
from polarbook.votes.change import list_parties
from polarbook.votes.communities import Communities

MOST_IN_LEGEND = 10


def agreement_distributions(
    panels: Mapping[str, Mapping[Any, tuple[np.ndarray, float]]],
    published: Mapping[str, Sequence[float]] | None = None,
) -> Figure:
    """Draw cumulative distributions of agreement, with a dot at each threshold.

    `panels` maps a title to windows, and each window to its pairs' values and its threshold.
    `published` maps a title to the levels of agreement that a paper names.
    """
    figure, axes = style.canvas(1, len(panels), height=3.2, sharey=True, squeeze=False)
    drawn = [label for each in panels.values() for label in each if len(each[label][0])]
    labels = list(dict.fromkeys(drawn))
    dark_to_light = colormaps["viridis"](np.linspace(0, 0.9, len(labels)))
    shades = dict(zip(reversed(labels), dark_to_light, strict=True))
    levels = np.linspace(0, 1, 401)
    for ax, (title, windows) in zip(axes[0], panels.items(), strict=True):
        for window, (values, threshold) in windows.items():
            if len(values):
                ax.plot(np.quantile(values, levels), levels, color=shades[window], linewidth=1)
                dot = threshold, (values < threshold).mean()
                ax.scatter(*dot, 18, [shades[window]], edgecolors="white", linewidths=0.5, zorder=3)
        for level in (published or {}).get(title, []):
            ax.axvline(level, color=style.PUBLISHED, linestyle="--", linewidth=1)
        ax.set(title=style.literal(title), xlim=(0, 1.01), xlabel="Agreement of a pair, x")
    axes[0, 0].set(ylim=(0, 1.01), ylabel="Share of pairs at or below x")
    every = 1 if len(labels) <= 16 else len(labels) // 6
    key = {label: shades[label] for label in labels[::every]}
    legend(figure, key | ({"Published": style.PUBLISHED} if published else {}))
    return figure


def community_networks(panels: Mapping[str, tuple[Communities, np.ndarray, list[str]]]) -> Figure:
    """Draw networks two to a row, each from its communities, coordinates and their colours."""
    columns = min(len(panels), 2)
    rows = -(-len(panels) // columns)
    figure, axes = style.canvas(rows, columns, height=3.7 * rows, squeeze=False)
    figure.get_layout_engine().set(wspace=0.12, hspace=0.06)
    for ax in axes.flat:
        ax.set_axis_off()
    for ax, (title, (found, xy, colours)) in zip(axes.flat, panels.items(), strict=False):
        ax.set_title(style.literal(title))
        if not len(found.network):
            ax.text(0.5, 0.5, "No edge is left", ha="center", color=style.GREY)
            continue
        # Mirroring by name keeps a party on the same side in every panel.
        leftmost = found.names.iloc[:2].sort_values().index[0]
        mirror = -1 if xy[found.labels == leftmost, 0].mean() > 0 else 1
        draw_network(
            ax, found.network, xy * [mirror, 1], colours=[colours[k] for k in found.labels]
        )
        sizes = np.bincount(found.labels)
        handles = [
            Patch(color=colours[k], label=wrapped(f"{name} ({sizes[k]})", 21))
            for k, name in enumerate(found.names.iloc[:MOST_IN_LEGEND])
        ]
        if len(sizes) > MOST_IN_LEGEND:
            handles[-1] = Patch(color="none", label=f"and {len(sizes) - len(handles) + 1} more")
        ax.legend(
            handles=handles,
            loc="upper center",
            bbox_to_anchor=(0.5, 0),
            ncols=2,
            fontsize=8.5,
            handlelength=0.9,
            columnspacing=0.8,
            handletextpad=0.4,
        )
    return figure


def community_list(networks: Mapping[Any, Communities]) -> pd.DataFrame:
    """List each network's communities with their sizes and parties, as a figure's numbers."""
    rows = [
        (str(network), found.names[community], len(parties), list_parties(parties))
        for network, found in networks.items()
        for community, parties in found.members.groupby("community")["party"]
    ]
    return pd.DataFrame(rows, columns=["Network", "Community", "Members", "Parties"])


def party_make_up(windows: Mapping[Any, Communities]) -> Figure:
    """Draw a row for each window, with a box for each community, filled by its parties."""
    row_height, every = (0.24, 1) if len(windows) <= 25 else (0.12, 2)
    figure, ax = style.canvas(height=1 + row_height * len(windows))
    colours, shown = party_colours(windows), set()
    gap = max(len(found.labels) for found in windows.values()) / 60
    for row, found in enumerate(windows.values()):
        parts = found.make_up
        starts = parts["members"].cumsum() - parts["members"] + gap * parts["community"]
        fills = [colours.get(party, OTHERS) for party in parts["party"]]
        spans = list(zip(starts, parts["members"], strict=True))
        ax.broken_barh(spans, (row - 0.35, 0.7), facecolors=fills, linewidth=0)
        boxes = starts.groupby(parts["community"]).min(), np.bincount(found.labels)
        spans = list(zip(*boxes, strict=True))
        ax.broken_barh(spans, (row - 0.35, 0.7), facecolors="none", edgecolor=style.INK, lw=0.6)
        shown |= set(parts["party"])
    ax.set_yticks(range(0, len(windows), every), map(style.literal, list(windows)[::every]))
    ax.set(ylim=(len(windows) - 0.4, -0.6), xlim=(-gap / 2 - 0.01, None))
    ax.set_xlabel("Members, with a gap between communities")
    key = {party: colour for party, colour in colours.items() if party in shown}
    legend(figure, key | ({"Others": OTHERS} if shown - set(key) else {}))
    return figure


def trends(results: pd.DataFrame, measures: Mapping[str, str], names: Mapping[str, str]) -> Figure:
    """Draw columns of `results` by ``year`` and ``country``, with dashes by ``ties`` if given.

    `measures` maps the columns to their axis labels, and `names` the countries to theirs.
    """
    figure, axes = style.canvas(1, len(measures), height=3.1, squeeze=False)
    for ax, (column, label) in zip(axes[0], measures.items(), strict=True):
        for country, rows in results.groupby("country"):
            kinds = list(rows.groupby("ties", sort=False)) if "ties" in rows else [("", rows)]
            for k, (kind, line) in enumerate(kinds):
                ax.plot(
                    line["year"],
                    line[column],
                    "o-" if k == len(kinds) - 1 else "x:",
                    markersize=3,
                    color=style.COUNTRIES[country],
                    label=f"{names[country]}, {kind}" if kind else names[country],
                )
        ax.set(xlabel="Year", ylabel=label)
        ax.set_xlim(results["year"].min() - 0.6, results["year"].max() + 0.6)
        ax.locator_params(steps=[1, 2, 5, 10], min_n_ticks=1)
        ax.locator_params("x", nbins=4, integer=True)
        ax.locator_params("y", integer=results[column].dtype.kind == "i")
        ax.grid(axis="y")
    figure.legend(*axes[0, 0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def overlap_curves(
    rows: Mapping[str, tuple[pd.DataFrame, float, Sequence[float] | None]],
) -> Figure:
    """Draw modularity and members against the overlap threshold, with the chosen one marked.

    `rows` maps a title to a sweep, the chosen threshold, and the range searched, if any.
    """
    figure, axes = style.canvas(len(rows), 3, height=0.3 + 2.1 * len(rows), squeeze=False)
    measures = {"modularity": "Modularity", "nodes": "Members", "score": "Modularity × share kept"}
    for row, (title, (sweep, chosen, span)) in zip(axes, rows.items(), strict=True):
        row[0].set_title(style.literal(title))
        for ax, (column, label) in zip(row, measures.items(), strict=True):
            if span is not None:
                ax.axvspan(*span, color=style.FAINT, linewidth=0)
            ax.plot(sweep["overlap"], sweep[column], "o-", color=style.INK, markersize=2.5, lw=1)
            ax.axvline(chosen, color=style.OURS)
            ax.set(xlabel="Overlap threshold", ylabel=label, xlim=(-0.02, 1))
            ax.set_ylim(0, 1.1 * max(sweep[column].fillna(0).max(), 0.1))
    return figure
