"""Figures of hostility and of how issues line up. Only simulated people are ever drawn."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from polarbook.network import Network
from polarbook.plots import style


def societies(
    network: Network,
    xy: np.ndarray,
    opinions: np.ndarray,
    hostilities: Mapping[str, np.ndarray],
    issues: Mapping[str, np.ndarray],
    speakers: Mapping[str, np.ndarray],
) -> Figure:
    """Draw one network six times: two patterns each of hostility, a second issue, and speakers."""
    figure, axes = style.canvas(2, 3, height=4.6)
    i, j, _ = network.edges()
    segments = np.stack([xy[i], xy[j]], axis=1)
    for ax, title in zip(axes.T.flat, [*hostilities, *issues, *speakers], strict=True):
        ax.add_collection(LineCollection(list(segments), colors=style.FAINT, linewidths=0.5))
        if title in hostilities:
            hostile = segments[hostilities[title] >= np.quantile(hostilities[title], 0.9)]
            ax.add_collection(LineCollection(list(hostile), colors=style.INK, linewidths=0.7))
        if title in speakers:
            colours = np.where(speakers[title], style.OURS, "white")
        else:
            colours = style.OPINIONS((issues.get(title, opinions) + 1) / 2)
        ax.scatter(*xy.T, s=14, c=colours, edgecolors=style.GREY, linewidths=0.3, zorder=3)
        ax.set(title=title, aspect="equal")
        ax.set_axis_off()
    return figure


def hostility_by_group(groups: pd.DataFrame) -> Figure:
    """Draw each group's correlation of toxicity with disagreement, and its interval."""
    figure, ax = style.canvas(height=0.9 + 0.3 * len(groups))
    names = [f"Group {number}" for number in groups["group"]]
    ax.axvline(0, color=style.GREY, linewidth=0.8)
    ax.hlines(names, groups["correlation_low"], groups["correlation_high"], color=style.OURS)
    ax.plot(groups["correlation"], names, "o", color=style.OURS, markersize=6)
    ax.set(xlabel="Rank correlation of toxicity with disagreement", ylim=(len(groups) - 0.5, -0.5))
    return figure


def issue_matrix(correlations: pd.DataFrame) -> Figure:
    """Draw a matrix of correlations, with the issues in order along their main dimension."""
    loadings = np.linalg.eigh(correlations)[1][:, -1]
    order = correlations.index[np.argsort(-loadings * np.sign(loadings.sum()))]
    shown = correlations.loc[order, order].mask(np.eye(len(order), dtype=bool))
    figure, ax = style.canvas(height=5.8)
    cells = ax.pcolormesh(shown, cmap="PuOr_r", vmin=-1, vmax=1)
    middles = np.arange(len(order)) + 0.5
    ax.set_xticks(middles, order, rotation=90)
    ax.set_yticks(middles, order)
    ax.set(aspect="equal", ylim=(len(order), 0))
    figure.colorbar(cells, label="Network correlation", shrink=0.6)
    return figure
