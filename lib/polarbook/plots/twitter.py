"""Figures of the Twitter networks beyond their drawings."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from polarbook.plots import networks, style


def local_views(
    densities: Sequence[np.ndarray], influences: Sequence[pd.DataFrame], titles: Sequence[str]
) -> Figure:
    """Draw each network's neighbour map beside its influence plot, two networks to a row."""
    rows = -(-len(titles) // 2)
    figure, axes = style.canvas(rows, 4, height=2.05 * rows)
    pairs = axes.reshape(-1, 2)
    for (left, right), density, bins, title in zip(
        pairs, densities, influences, titles, strict=False
    ):
        networks.draw_density(left, density)
        networks.draw_influence(right, bins)
        left.set_title(title)
    for ax in pairs[len(titles) :].flat:
        ax.set_axis_off()
    return figure


def subcommunities(drawing: networks.Drawing, community: np.ndarray, shown: int) -> Figure:
    """Draw a network by its first `shown` communities, beside the sides of their members."""
    network, xy, sides = drawing
    figure, (left, right) = style.canvas(1, 2, height=3.4, width_ratios=[3, 2])
    # Blue and red stand for sides here, so the communities take other colours.
    palette = [style.CATEGORIES[k] for k in (2, 3, 4, 6, 7, 9, 8, 11)]
    palette = [palette[k % len(palette)] for k in range(shown)] + [style.GREY]
    networks.draw_network(left, network, xy, sides, [palette[min(k, shown)] for k in community])
    names = [f"Community {k + 1}" for k in range(shown)]
    larger, smaller = (np.bincount(community, sides == side)[:shown] for side in (-1, 1))
    right.barh(names, larger, color=style.BLUE, label="Larger side")
    right.barh(names, smaller, left=larger, color=style.RED, label="Smaller side")
    for label, colour in zip(right.get_yticklabels(), palette, strict=False):
        label.set(color=colour, weight="bold")
    right.set_xlabel("Users")
    right.invert_yaxis()
    right.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, borderaxespad=0)
    return figure
