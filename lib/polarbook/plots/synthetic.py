"""Figures of simulated networks: Figs 1 and 3 to 5 of Hohmann, Devriendt and Coscia (2023)."""

from collections.abc import Sequence

from matplotlib.figure import Figure

from polarbook.plots import style
from polarbook.plots.networks import Drawing, draw_network, draw_opinions, opinion_bar

COMPONENTS = ("Opinion", "Structure", "Interplay")


def three_components(
    pairs: Sequence[Sequence[Drawing]], deltas: Sequence[Sequence[float]]
) -> Figure:
    """Draw Fig 1 from three pairs of a less and a more polarized case, and their deltas.

    The first pair is shown as histograms of opinions, the other two as networks.
    """
    figure, axes = style.canvas(2, 3, height=4.9)
    for k, (pair, values) in enumerate(zip(pairs, deltas, strict=True)):
        for ax, drawing, delta, level in zip(
            axes[:, k], pair, values, ("less", "more"), strict=True
        ):
            if k:
                draw_network(ax, *drawing)
            else:
                draw_opinions(ax, drawing[2])
            ax.set_title(f"{'ABC'[k]}. {COMPONENTS[k]}: {level} (δ = {delta:.1f})")
    opinion_bar(figure, axes)
    return figure
