"""Figures that explain the measure on very small graphs."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polarbook.network import Network
from polarbook.plots import style
from polarbook.plots.networks import draw_network, draw_opinions, opinion_bar


def two_distances(
    path: Network, vectors: Mapping[str, np.ndarray], distances: pd.DataFrame
) -> Figure:
    """Draw three unit vectors as points in space, and as values on a path of three nodes."""
    figure, (space, graph) = style.canvas(1, 2, height=2.7)
    corners = np.array([[-0.8, -0.5], [1.0, -0.15], [0, 1.0]])
    for (name, _), corner, axis in zip(vectors.items(), corners, "xyz", strict=True):
        space.plot(*np.outer(corner, [0, 1.35]), color=style.GREY, linewidth=0.8)
        space.text(*corner * 1.48, axis, ha="center", va="center", color=style.GREY)
        _dot(space, corner, name, style.RED)
    for corner, distance in zip(corners[1:], distances["plain"], strict=True):
        space.plot(*np.transpose([corners[0], corner]), "--", color=style.OURS, linewidth=1)
        middle = (corners[0] + corner) / 2
        _label(space, middle, f"{distance:.3f}")
    space.set(title="Plain Euclidean distance", xlim=(-1.7, 1.9), ylim=(-0.9, 1.6))

    notes = ["", *(f"{distance:.3f} from a" for distance in distances["generalized"])]
    for row, ((name, vector), note) in enumerate(zip(vectors.items(), notes, strict=True)):
        graph.plot([0, len(path) - 1], [-row, -row], color=style.GREY, linewidth=1)
        graph.text(-0.6, -row, name, va="center", weight="bold")
        graph.text(2.4, -row, note, va="center", color=style.OURS)
        for x, (node, value) in enumerate(zip(path.nodes, vector, strict=True)):
            _dot(graph, np.array([x, -row]), node, style.RED if value else style.GREY)
    graph.set(title="Generalized, on a path", xlim=(-0.8, 3.7), ylim=(-2.6, 0.6))
    for ax in (space, graph):
        ax.set_axis_off()
    return figure


def heat(grid: Network, xy: np.ndarray, states: Mapping[int, np.ndarray]) -> Figure:
    """Draw a network and its histogram of opinions at several times."""
    figure, axes = style.canvas(2, len(states), height=2.9, height_ratios=[1.5, 1])
    for k, (time, opinions) in enumerate(states.items()):
        above, below = axes[:, k]
        draw_network(above, grid, xy, opinions)
        above.set_title(f"t = {time}", loc="center")
        draw_opinions(below, opinions, "" if k else "Nodes")
        below.set_ylim(0, len(grid))
        below.tick_params(labelleft=not k)
    opinion_bar(figure, axes)
    return figure


def _dot(ax: Axes, xy: np.ndarray, text: str, colour: str) -> None:
    ax.scatter(xy[0], xy[1], s=330, color=colour, zorder=3)
    ax.text(xy[0], xy[1], text, color="white", ha="center", va="center", weight="bold")


def _label(ax: Axes, xy: np.ndarray, text: str) -> None:
    box = {"facecolor": "white", "edgecolor": "none", "pad": 1.5}
    ax.text(xy[0], xy[1], text, color=style.OURS, ha="center", va="center", bbox=box)
