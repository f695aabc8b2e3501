"""Figures of simulated networks: Figs 1 and 3 to 5 of Hohmann, Devriendt and Coscia (2023)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polarbook.plots import networks, style
from polarbook.plots.networks import Drawing, draw_network, draw_opinions, opinion_bar

COMPONENTS = ("Opinion", "Structure", "Interplay")
SCORES = {"delta": "δ", "assortativity": "Assortativity", "rwc": "Controversy"}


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
            ax.set_title(f"{'ABC'[k]}. {COMPONENTS[k]}: {level}\nδ = {delta:.1f}")
    opinion_bar(figure, axes)
    return figure


def panels(runs: Sequence[pd.DataFrame], titles: Sequence[str], tops: Sequence[Any]) -> Figure:
    """Draw one of Figs 3 to 5, with a column for each panel and a row for each measure.

    A panel's `runs` have a column for each of `SCORES`, and for the ``density`` and ``influence``
    of which the first is drawn. Its top is an array of opinions, or a network's drawing.
    """
    heights = [1.25 if isinstance(tops[0], tuple) else 0.8, 1, 0.9, 0.9, 1.1, 1.1]
    figure, axes = style.canvas(6, len(runs), height=8.4, height_ratios=heights, squeeze=False)
    highest = max(panel["delta"].max() for panel in runs)
    for column, panel, title, top in zip(axes.T, runs, titles, tops, strict=True):
        column[0].set_title(title, loc="center", fontsize=9 if len(runs) <= 5 else 7)
        if isinstance(top, tuple):
            draw_network(column[0], *top)
        else:
            draw_opinions(column[0], top)
            column[0].sharey(axes[0, 0])
        for ax, score in zip(column[1:4], SCORES, strict=True):
            _runs(ax, panel[score], highest if score == "delta" else 1)
        networks.draw_density(column[4], panel["density"].iloc[0])
        networks.draw_influence(column[5], panel["influence"].iloc[0])
        column[4].set_xlabel("")
    for ax in axes[:, 1:].flat:
        ax.set_ylabel("")
        ax.tick_params(labelleft=False)
    figure.align_ylabels(axes[:, 0])
    return figure


def _runs(ax: Axes, scores: pd.Series, highest: float) -> None:
    is_delta = scores.name == "delta"
    colour, digits = (
        (style.OURS, ".1f" if highest > 20 else ".2f") if is_delta else (style.GREY, "z.3f")
    )
    ax.bar(0, scores.mean(), 1, color=colour, alpha=0.25, linewidth=0)
    ax.scatter(np.linspace(-0.42, 0.42, len(scores)), scores, 4, colour, linewidths=0)
    label = f"{scores.mean():{digits}}\n± {scores.std():{digits}}".replace("-", "−")
    ax.text(0, 1.1 * highest, label if scores.notna().all() else "not\ncomputed", ha="center")
    ax.set(xlim=(-0.7, 0.7), ylim=(-0.1 * highest, 1.7 * highest), xticks=[])
    ax.set_ylabel(SCORES[str(scores.name)])
    ax.set_yticks(
        [tick for tick in ax.get_yticks() if 0 <= tick <= highest] if is_delta else [0, 1]
    )
    ax.spines["bottom"].set_position("zero")
