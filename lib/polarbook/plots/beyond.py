"""Figures of the chapters on chance, what-if, noise and several poles."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polarbook.plots import style

DELTA, RATIO = "Polarization δ", "Null ratio"


def dials(results: pd.DataFrame) -> Figure:
    """Draw delta and the null ratio against each ``dial``, as multiples of their first value."""
    groups = results.groupby("dial", sort=False)
    figure, axes = style.canvas(1, len(groups), height=2.7, sharey=True)
    for ax, (dial, rows) in zip(axes, groups, strict=True):
        steps = [f"{setting:g}" for setting in rows["setting"]]
        ax.plot(steps, rows["delta_change"], "s--", color=style.GREY, label=DELTA)
        ax.plot(steps, rows["ratio_change"], "o-", color=style.OURS, label=RATIO)
        ax.set_xlabel(dial)
        _doublings(ax)
    axes[0].set_ylabel("Multiple of the first value")
    figure.legend(*ax.get_legend_handles_labels(), loc="outside upper left", ncols=2)
    return figure


def growth(multiples: pd.DataFrame, base: str) -> Figure:
    """Draw delta squared and its three factors by year, as multiples of those of a `base` House."""
    figure, ax = style.canvas(height=3.3)
    lines = {
        "squared": ("δ², their product", "o-", style.INK),
        "sorting": ("Sorting", "s-", style.OURS),
        "spread": ("Spread", "^-", style.PUBLISHED),
        "sparseness": ("Sparseness", "v--", style.GREY),
    }
    for column, (label, form, colour) in lines.items():
        ax.plot(multiples.index, multiples[column], form, color=colour, label=label, markersize=3)
    ax.set(xlabel="First year of the congress", ylabel=f"Multiple of the {base} House")
    _years(ax, multiples.index)
    _doublings(ax)
    figure.legend(loc="outside upper left", ncols=4)
    return figure


def additions(paths: Mapping[str, pd.DataFrame]) -> Figure:
    """Draw each network's delta as ties are added, chosen as the ``best`` or at ``random``."""
    figure, axes = style.canvas(1, len(paths), height=2.9, sharey=True)
    for ax, (name, path) in zip(axes, paths.items(), strict=True):
        ax.plot(path["best"], "o-", color=style.OURS, label="The best tie at each turn")
        ax.plot(path["random"], "--", color=style.INK, label="Random ties between the sides")
        ax.set(xlabel="Ties added", title=name)
        ax.locator_params(axis="x", integer=True)
        ax.grid(axis="y")
    axes[0].set(ylabel=DELTA, ylim=0)
    figure.legend(*ax.get_legend_handles_labels(), loc="outside upper left", ncols=2)
    return figure


def clipping(bias: pd.DataFrame) -> Figure:
    """Draw the mean error of ``clipped`` and ``adjusted`` readings against the true opinion."""
    figure, ax = style.canvas(height=2.6)
    ax.plot(bias["clipped"], "--", color=style.GREY, label="Clipped readings")
    ax.plot(bias["adjusted"], color=style.OURS, label="After adjustment")
    ax.set(xlabel="True opinion", ylabel="Mean error")
    ax.grid(axis="y")
    figure.legend(loc="outside upper left", ncols=2)
    return figure


def poles(results: pd.DataFrame) -> Figure:
    """Draw multipolar delta against the number of ``parties``, and its null ratio by ``year``."""
    figure, (left, right) = style.canvas(1, 2, height=2.8)
    colour, count = style.COUNTRIES["BR"], results["parties"]
    left.plot(count, results["delta"], "o", color=colour, label="Real parties")
    left.plot(count, results["chance"], "x", color=style.INK, label="Shuffled parties")
    left.set(xlabel="Number of parties", ylabel="Multipolar δ")
    figure.legend(loc="outside upper left", ncols=2)
    right.plot(results["year"], results["null_ratio"], "o-", color=colour)
    right.axhline(1, color=style.GREY, linewidth=0.8)
    right.set(xlabel="Year", ylabel=RATIO)
    _years(right, results["year"], 4)
    left.locator_params(axis="x", integer=True, min_n_ticks=1)
    for ax in left, right:
        ax.grid(axis="y")
    return figure


def _doublings(ax: Axes) -> None:
    ax.set_yscale("log", base=2)
    ax.yaxis.set_major_formatter("×{x:g}")
    ax.grid(axis="y")


def _years(ax: Axes, years: pd.Series | pd.Index, ticks: int = 9) -> None:
    ax.set_xlim(years.min() - 1, years.max() + 1)
    ax.locator_params(axis="x", integer=True, nbins=ticks)
    ax.ticklabel_format(axis="x", useOffset=False)
