"""Figures for the report on a reader's own network."""

import numpy as np
import pandas as pd
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure

from polarbook.plots import networks, style

MOST_EDGES = 400


def local_view(density: np.ndarray, influence: pd.DataFrame) -> Figure:
    """Draw the opinions of each person's neighbours, beside those that their messages reach."""
    figure, (left, right) = style.canvas(1, 2, height=3.3, subplot_kw={"box_aspect": 1})
    networks.draw_density(left, density)
    networks.draw_influence(right, influence)
    return figure


def shuffles(delta: float, shuffled: np.ndarray) -> Figure:
    """Draw the delta of each shuffle as a histogram, and the observed delta as a line."""
    figure, ax = style.canvas(height=2.4)
    end = 1.08 * max(delta, shuffled.max()) or 1
    ax.hist(shuffled, 90, range=(0, end), color=style.GREY, linewidth=0, label="Shuffled opinions")
    ax.axvline(delta, color=style.OURS, label="Observed")
    ax.set(xlim=(0, end), xlabel="Polarization δ", ylabel="Shuffles")
    figure.legend(loc="outside upper right", ncols=2)
    return figure


def carriers(xy: np.ndarray, nodes: pd.DataFrame, edges: pd.DataFrame) -> Figure:
    """Draw a network with each node's area and each edge's width in step with its share."""
    figure, ax = style.canvas(height=4.2)
    xy = networks.negative_on_the_left(xy, nodes["opinion"].to_numpy())
    heavy = edges.fillna({"share": 0}).nlargest(MOST_EDGES, "share")
    ends = [xy[nodes.index.get_indexer(heavy[end])] for end in ("source", "target")]
    widths = 0.15 + 4 * heavy["share"] / max(heavy["share"].max(), 0.05)
    lines = list(np.stack(ends, axis=1))
    ax.add_collection(
        LineCollection(lines, linewidths=widths, colors=style.INK, alpha=0.5, zorder=1)
    )
    shares = nodes["share"].fillna(0).clip(lower=0)
    areas = np.clip(2000 / len(nodes) ** 0.5, 30, 300) * (0.04 + shares / (shares.max() or 1))
    colours = networks.opinion_colours(nodes["opinion"].to_numpy())
    ax.scatter(
        *xy.T, areas, colours, edgecolors="white", linewidths=networks.outline(xy, 0.3), zorder=2
    )
    ax.set_aspect("equal", adjustable="datalim")
    ax.set_axis_off()
    networks.opinion_bar(figure, ax)
    return figure
