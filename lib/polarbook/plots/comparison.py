"""Figures that set networks, or the scores that rank them, side by side."""

import textwrap

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, StrMethodFormatter

from polarbook.arguments import require_kind
from polarbook.plots import style

# The marks shrink in the order of drawing, so that equal scores all stay visible.
SCORES = {
    "delta": ("δ", style.GREY, "s", 7),
    "null_ratio": ("Null ratio", style.PUBLISHED, "^", 6),
    "standardized": ("Standardized δ", style.OURS, "o", 4),
}


def networks_side_by_side(networks: pd.DataFrame) -> Figure:
    """Draw each network's standardized delta, its interval, and its level for shuffled opinions.

    Parameters
    ----------
    networks : DataFrame
        The ``networks`` of :func:`polarbook.compare`.

    Returns
    -------
    matplotlib.figure.Figure
    """
    require_kind(pd.DataFrame, networks=networks)
    figure, ax = style.canvas(height=1.1 + 0.38 * len(networks))
    rows, given = networks.reset_index(drop=True), networks["standardized_low"].notna().to_numpy()
    ax.hlines(rows.index, rows["standardized_low"], rows["standardized_high"], color=style.OURS)
    dots = {"With its 95% interval": (given, style.OURS), "No interval": (~given, "white")}
    for label, (which, fill) in dots.items():
        if which.any():
            x = rows["standardized"][which]
            ax.plot(x, x.index, "o", color=style.OURS, mfc=fill, markersize=6, label=label)
    shuffled = rows["standardized_chance"]
    ax.plot(shuffled, rows.index, "|", color=style.INK, markersize=11, label="Opinions shuffled")
    ax.set_yticks(rows.index, list(map(_label, rows["name"], rows["kept"], strict=True)))
    ax.set(xlabel="Standardized δ", xlim=(0, None), ylim=(len(rows) - 0.5, -0.5))
    ax.grid(axis="y")
    figure.legend(loc="outside upper right", ncols=3)
    return figure


def experiments(results: pd.DataFrame) -> Figure:
    """Draw the three scores along each experiment, relative to their value at its first step."""
    figure, axes = style.canvas(2, 3, height=5)
    for ax, (name, rows) in zip(axes.flat, results.groupby("experiment", sort=False), strict=True):
        for score, (label, colour, marker, size) in SCORES.items():
            steps, relative = rows["step"].tolist(), rows[score] / rows[score].iloc[0]
            ax.plot(steps, relative, color=colour, marker=marker, markersize=size, label=label)
        ax.set(title=name, xlabel=rows["setting"].iloc[0], yscale="log")
        ax.set_yticks([0.25, 0.5, 1, 2, 4, 8], ["¼", "½", "1", "2", "4", "8"])
        ax.yaxis.set_minor_locator(NullLocator())
    figure.supylabel("Score, relative to the first step", fontsize=9)
    _legend(figure, axes[0, 0])
    return figure


def movements(moved: pd.DataFrame) -> Figure:
    """Draw, for each network, the factor by which each score moves between its samples."""
    figure, ax = style.canvas(height=1.1 + 0.32 * len(moved))
    for score, (label, colour, marker, size) in SCORES.items():
        ax.plot(moved[score], moved.index, marker, color=colour, markersize=size + 1, label=label)
    ax.set(xscale="log", xlabel="Largest value over smallest", ylim=(len(moved) - 0.5, -0.5))
    ax.set_xticks([1, 1.5, 2, 3, 5])
    ax.xaxis.set(major_formatter=StrMethodFormatter("{x:g}"), minor_locator=NullLocator())
    ax.grid(axis="y")
    _legend(figure, ax)
    return figure


def _legend(figure: Figure, ax: Axes) -> None:
    figure.legend(*ax.get_legend_handles_labels(), loc="outside upper right", ncols=3)


def _label(name: object, kept: float) -> str:
    text = textwrap.fill(str(name), 32, max_lines=2, placeholder="…")
    return style.literal(text if kept == 1 else f"{text} ({min(kept, 0.999):.1%} kept)")
