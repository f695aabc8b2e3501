"""Figures of any legislature's blocs, members and delta."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from polarbook.analyses.legislature_results import VotingCommunities
from polarbook.arguments import require_kind
from polarbook.errors import InputError, short_list
from polarbook.layout import positions
from polarbook.plots import style
from polarbook.plots.flows import label_windows
from polarbook.plots.networks import draw_network
from polarbook.plots.parties import OTHERS, bloc_colours, legend, party_colours, wrapped
from polarbook.votes.communities import NO_PARTY_NAME
from polarbook.wording import legislature as words

LABELS = {
    "delta": "Polarization δ",
    "delta_contested": "δ, contested votes",
    "null_ratio": "Null ratio",
    "modularity": "Modularity",
    "nmi": "NMI with the year before",
}
IN_VIEW = {"null_ratio": [1], "nmi": [0, 1]}
MOST_ROWS = 40


def timelines(
    tables: Mapping[str, pd.DataFrame],
    xlabel: str,
    colours: Sequence[str] = (style.OURS, *style.CATEGORIES),
) -> Figure:
    """Draw each named table by ``window``, with a panel for each of its columns in `LABELS`."""
    columns = [column for column in LABELS if all(column in table for table in tables.values())]
    figure, axes = style.canvas(
        len(columns), height=0.6 + 1.7 * len(columns), sharex=True, squeeze=False
    )
    windows = pd.Index(pd.concat(tables.values())["window"].unique())
    if windows.dtype.kind == "i" and windows.max() - windows.min() < 500:
        windows = pd.RangeIndex(windows.min(), windows.max() + 1)
    for ax, column in zip(axes.flat, columns, strict=True):
        for (name, table), colour, marker in zip(tables.items(), colours, "osD^v", strict=False):
            rows, x = table.set_index("window").reindex(windows), np.arange(len(windows))
            ax.plot(x, rows[column], f"{marker}-", color=colour, ms=3, label=name or None)
            if f"{column}_low" in rows:
                ends = rows[f"{column}_low"], rows[f"{column}_high"]
                ax.vlines(x, *ends, color=colour, alpha=0.3, linewidth=min(5, 250 / len(x)))
            if f"shuffled_{column}" in rows:
                shuffled = rows[f"shuffled_{column}"]
                ax.plot(x, shuffled, ".:", color=style.GREY, label="Shuffled votes")
        ax.update_datalim([(0, y) for y in IN_VIEW.get(column, [0])], updatex=False)
        ax.autoscale_view()
        ax.set(ylabel=LABELS[column], xlim=(-0.7, len(windows) - 0.3))
        ax.grid(axis="y")
    label_windows(ax, windows, 0, len(windows) - 1)
    ax.set_xlabel(style.literal(xlabel))
    handles, names = ax.get_legend_handles_labels()
    if handles:
        figure.legend(handles, names, loc="outside upper right", ncols=len(names))
    return figure


def bloc_networks(found: VotingCommunities, windows: Iterable[Any]) -> Figure:
    """Draw all ties beside the strong ties, coloured by bloc.

    Parameters
    ----------
    found
        From :func:`~polarbook.voting_communities`.
    windows
        The labels of the windows to draw, a row for each.

    Returns
    -------
    matplotlib.figure.Figure
    """
    require_kind(VotingCommunities, found=found)
    require_kind(Iterable, windows=windows)
    _require_analysed(found, windows := list(windows))
    titles = {window: words.title(found, window) for window in windows}
    figure, axes = style.canvas(len(titles), 2, height=3.1 * len(titles), squeeze=False)
    fills, key = bloc_colours(found.blocs[found.blocs["window"].isin(titles)])
    for row, (window, title) in zip(axes, titles.items(), strict=True):
        each, blocs = found.analyses[window], found.blocs[found.blocs["window"] == window]
        colours = each.polarized.labels.map(fills[blocs.index].set_axis(blocs["community"]))
        xy = pd.DataFrame(positions(each.network), each.network.nodes)
        networks = {"all ties": each.network, "strong ties": each.polarized.network}
        for ax, (ties, network) in zip(row, networks.items(), strict=True):
            ax.set_title(wrapped(f"{title}: {ties}", 45))
            ax.set_axis_off()
            if len(network):
                fill = colours.reindex(network.nodes).fillna(style.NEUTRAL)
                draw_network(ax, network, xy.loc[network.nodes].to_numpy(), colours=fill)
            else:
                ax.text(0.5, 0.5, "No edge is left", ha="center", color=style.GREY)
        if len(colours) < len(each.network):
            key["No strong tie"] = style.NEUTRAL
    legend(figure, key)
    return figure


def member_positions(found: VotingCommunities, window: Any) -> Figure:
    """Draw one window's members along the line of positions, by party, or else by bloc.

    Parameters
    ----------
    found
        From :func:`~polarbook.voting_communities`.
    window
        The window's label.

    Returns
    -------
    matplotlib.figure.Figure
    """
    require_kind(VotingCommunities, found=found)
    _require_analysed(found, [window])
    members = found.assignments[found.assignments["window"] == window]
    if members["party"].notna().any():
        groups = members["party"].astype("str").fillna(NO_PARTY_NAME)
        colours = party_colours({window: found.polarized[window]})
    else:
        groups = members["bloc_name"].fillna("In no bloc")
        fills = bloc_colours(found.blocs)[0]
        here = found.blocs[found.blocs["window"] == window]
        colours = dict(zip(here["bloc_name"], fills[here.index], strict=True))
    rows = groups.where(groups.isin(groups.value_counts().index[:MOST_ROWS]), "Others")
    order = members["position"].groupby(rows).median().sort_values(kind="stable").index
    names = [wrapped(name, 34) for name in order]
    lines = np.array([name.count("\n") + 1.7 for name in names])
    middles = lines.cumsum() - lines / 2
    figure, ax = style.canvas(height=0.8 + 0.15 * max(lines.sum(), 6))
    jitter = np.random.default_rng(0).uniform(-0.45, 0.45, len(rows))
    dots = [colours.get(row, OTHERS) for row in rows]
    ax.scatter(members["position"], middles[order.get_indexer(rows)] + jitter, 14, dots, lw=0)
    ax.set_yticks(middles, names)
    ax.set(xlim=(-1.03, 1.03), ylim=(lines.sum(), 0), xlabel="Position from the votes")
    ax.grid(axis="y")
    return figure


def agreement_lines(means: pd.DataFrame, xlabel: str) -> Figure:
    """Draw a line by window for each column of mean agreements."""
    figure, ax = style.canvas(height=3)
    for (name, values), marker in zip(means.items(), cycle("osD^v"), strict=False):
        ax.plot(values.to_numpy(), f"{marker}-", ms=2.5, lw=1.2, label=wrapped(name, 24))
    label_windows(ax, means.index, 0, len(means) - 1)
    ax.set(xlabel=style.literal(xlabel), ylabel="Mean agreement", ylim=(0, 1))
    ax.grid(axis="y")
    figure.legend(loc="outside upper center", ncols=min(means.shape[1], 4))
    return figure


def _require_analysed(found: VotingCommunities, windows: list[Any]) -> None:
    if unknown := [window for window in windows if window not in found.analyses]:
        raise InputError(
            f"There is no window {short_list(unknown)}. Choose among {short_list(found.analyses)}."
        )
