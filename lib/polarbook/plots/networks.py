"""Drawings of a network and of the opinions on it."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.collections import LineCollection
from matplotlib.colors import Normalize, to_rgba, to_rgba_array
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from polarbook.arguments import as_numbers
from polarbook.layout import positions
from polarbook.measures.opinions import centred, network_and_opinions
from polarbook.network import Network
from polarbook.plots import style

MOST_LONG_EDGES, MOST_SHORT_EDGES = 20_000, 8_000
MOST_OUTLINED = 25_000
BINS = 25
SCALE = ScalarMappable(Normalize(-1, 1), style.OPINIONS)

Drawing = tuple[Network, np.ndarray, np.ndarray]
"""A network, the coordinates of its nodes, and their opinions."""


def opinion_colours(values: np.ndarray) -> np.ndarray:
    """Return the colour of each opinion, and white for a missing one."""
    return np.where(np.isnan(values)[:, None], 1.0, SCALE.to_rgba(values))


def negative_on_the_left(xy: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Mirror a layout, if need be, so that opinions rise from left to right."""
    return xy * [np.copysign(1, centred(values) @ xy[:, 0]), 1]


def outline(xy: np.ndarray, width: float) -> float:
    """Return the width of the dots' outlines: none in a crowd, where they double the time."""
    return width if len(xy) <= MOST_OUTLINED else 0


def draw_network(
    ax: Axes, network: Network, xy: np.ndarray, opinions: Any = None, colours: Any = None
) -> None:
    """Draw nodes by opinion and edges by the mean of their ends, or nodes in given `colours`.

    With `colours`, an edge between two colours is grey. With opinions, the drawing is mirrored if
    need be to put the negative side on the left. Of very many edges a sample is drawn, darker.
    """
    rng = np.random.default_rng(0)
    i, j, _ = network.edges()
    far = np.hypot(*(xy[i] - xy[j]).T) > 0.2 * np.ptp(xy)
    inches = ax.get_position().width * style.WIDTH
    alpha = np.clip(11 * inches / np.sqrt(len(i) + 1), 0.05, 0.8)
    # A few bridges between far groups would vanish at the faintness that the crowd needs.
    alphas = np.maximum(alpha, far * min(4 * inches / np.sqrt(far.sum() + 1), 0.6))
    width = float(np.clip(14 / np.sqrt(len(i) + 1), 0.3, 1))
    # A drawn edge is as dark as all those that it stands for would be, one over another.
    stands_for = np.where(far, far.sum() / MOST_LONG_EDGES, (~far).sum() / MOST_SHORT_EDGES)
    drawn = rng.permutation(np.flatnonzero(rng.random(len(i)) * stands_for < 1))
    i, j, alphas = i[drawn], j[drawn], 1 - (1 - alphas[drawn]) ** stands_for[drawn].clip(1, 8)

    if opinions is not None:
        values = np.asarray(opinions, dtype=float)
        xy = negative_on_the_left(xy, values)
    if opinions is not None and colours is None:
        fill, stroke = opinion_colours(values), opinion_colours((values[i] + values[j]) / 2)
        stroke[:, :3] *= 0.75
    else:
        fill = to_rgba_array([style.GREY] * len(xy) if colours is None else list(colours))
        stroke = np.where((fill[i] == fill[j]).all(axis=1)[:, None], fill[i], to_rgba(style.GREY))

    stroke[:, 3] = alphas
    size = float(np.clip(900 * inches / len(xy) ** 0.9, 1.5, 30 * inches))
    segments: Any = np.stack([xy[i], xy[j]], axis=1)
    edges = LineCollection(segments, colors=stroke, linewidths=width, zorder=1)
    ax.add_collection(edges, autolim=False).set_in_layout(False)
    order = rng.permutation(len(xy))
    rim = fill[order] * [0.6, 0.6, 0.6, 1] if len(xy) <= 1200 else "white"
    x, y = xy[order].T
    ax.scatter(
        x, y, size, fill[order], edgecolors=rim, linewidths=outline(xy, size**0.5 / 10), zorder=2
    )
    ax.margins(0.04 + 0.4 / np.sqrt(len(xy) + 9))
    ax.set_aspect("equal", adjustable="datalim")
    ax.set_axis_off()


def draw_opinions(ax: Axes, opinions: Any, label: str = "People") -> None:
    """Draw a histogram of opinions over [-1, 1], with each bar in its opinion's colour."""
    counts, edges = np.histogram(opinions, BINS, range=(-1, 1))
    centres = (edges[:-1] + edges[1:]) / 2
    ax.bar(centres, counts, 2 / BINS, color=SCALE.to_rgba(centres), linewidth=0.2)
    ax.set(xlim=(-1.05, 1.05), xticks=[-1, 0, 1], xlabel="Opinion", ylabel=label)
    ax.yaxis.set_major_locator(MaxNLocator(3, integer=True))


def opinion_bar(figure: Figure, axes: Any, label: str = "Opinion") -> None:
    """Add the colour scale of opinions below some axes."""
    ticks = [-1, -0.5, 0, 0.5, 1]
    bar = figure.colorbar(SCALE, ax=axes, location="bottom", shrink=0.4, aspect=35, pad=0.02)
    bar.set_ticks(ticks)
    bar.set_label(label)
    bar.outline.set_visible(False)


def networks_over_histograms(
    drawings: Sequence[Drawing],
    titles: Sequence[str],
    scale: str | None = "Opinion",
    who: str = "People",
) -> Figure:
    """Draw each network over its histogram of opinions, three to a row.

    `scale` labels the colour bar, or None leaves it out. `who` labels the histograms' counts.
    """
    columns = 2 if len(drawings) == 4 else min(len(drawings), 3)
    rows = -(-len(drawings) // columns)
    tall = 2.0 if columns == 3 else 2.6
    figure, axes = style.canvas(
        2 * rows,
        columns,
        height=rows * (tall + 1.2) + 0.6,
        height_ratios=[tall, 0.7] * rows,
        squeeze=False,
    )
    above, below = axes[::2].ravel(), axes[1::2].ravel()
    for k, ((network, xy, opinions), title) in enumerate(zip(drawings, titles, strict=True)):
        draw_network(above[k], network, xy, opinions)
        above[k].set_title(title)
        draw_opinions(below[k], opinions, "" if k % columns else who)
    for ax in (*above[len(drawings) :], *below[len(drawings) :]):
        ax.set_axis_off()
    if scale:
        opinion_bar(figure, axes, scale)
    return figure


def opinion_network(graph: Any, opinions: Any, xy: np.ndarray | None = None) -> Figure:
    """Draw a network coloured by opinion, above a histogram of the opinions.

    Parameters
    ----------
    graph, opinions
        As for :func:`polarbook.polarization`. A node without an opinion is white.
    xy : n x 2 array, optional
        The place of each node. By default, nodes that share many ties are drawn together.

    Returns
    -------
    matplotlib.figure.Figure
    """
    network, values = network_and_opinions(graph, opinions, connected=False, keep_missing=True)
    xy = positions(network) if xy is None else as_numbers("xy", xy)
    return networks_over_histograms([(network, xy, values)], [""], who="Nodes")


def draw_density(ax: Axes, density: np.ndarray) -> None:
    """Draw the density of own against neighbours' opinion, darker where there are more people."""
    ax.imshow(density, style.DENSITY, vmin=0, origin="lower", extent=(-1, 1, -1, 1), aspect="auto")
    ax.set(xticks=[-1, 0, 1], yticks=[-1, 0, 1], xlabel="Opinion", ylabel="Neighbours' opinion")


def draw_influence(ax: Axes, bins: pd.DataFrame) -> None:
    """Draw the mean opinion that a message reaches, and its standard error, by its origin."""
    ax.axline((0, 0), slope=1, color=style.FAINT, linewidth=0.8, zorder=0)
    ax.errorbar(bins["opinion"], bins["mean"], bins["error"], fmt="o", ms=2.5, lw=0.9, c=style.INK)
    ax.set(xlim=(-1.08, 1.08), ylim=(-1.08, 1.08), xticks=[-1, 0, 1], yticks=[-1, 0, 1])
    ax.set(xlabel="Opinion", ylabel="Opinion reached")
