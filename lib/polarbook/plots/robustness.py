"""Specification plots: one result under many sets of choices."""

from collections.abc import Mapping, Sequence
from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import LogFormatter, MaxNLocator

from polarbook.plots import style
from polarbook.plots.parties import legend

OBSTACLES = {"missing score": "s", "no threshold": "^", "no edges": "v"}


def choices_alone(baseline: pd.Series, choices: Mapping[str, Mapping[str, pd.Series]]) -> Figure:
    """Draw a panel for each choice, with δ by congress under each alternative and the baseline.

    An infinite δ is a triangle on the panel's upper edge.
    """
    figure, axes = style.canvas(2, 2, height=4.6, sharex=True, sharey=True)
    colours, key = cycle(style.CATEGORIES), {"the paper's choices": style.INK}
    for ax, (choice, alternatives) in zip(axes.flat, choices.items(), strict=True):
        ax.plot(baseline, ".-", color=style.INK, lw=1, ms=3, zorder=3)
        for name, deltas in alternatives.items():
            colour = key[name] = next(colours)
            ax.plot(deltas, ".-", color=colour, lw=1.2, ms=3)
            infinite = deltas.index[np.isinf(deltas)]
            edge = {"transform": ax.get_xaxis_transform(), "clip_on": False, "in_layout": False}
            ax.plot(infinite, np.ones(len(infinite)), "^", color=colour, ms=6, **edge)
        ax.set(yscale="log", title=choice, xlim=(baseline.index[0] - 1, baseline.index[-1] + 1))
        ax.xaxis.set_major_locator(MaxNLocator(5, integer=True, steps=[1, 2, 5, 10]))
        ax.yaxis.set_major_formatter("{x:g}")
        ax.yaxis.set_minor_formatter(LogFormatter(minor_thresholds=(1.5, 0.5)))
        ax.grid(axis="y")
        ax.set(xlabel="Congress", ylabel="δ, logarithmic scale")
        ax.label_outer()
    legend(figure, key)
    return figure


def delta_grid(results: pd.DataFrame, choices: Sequence[str]) -> Figure:
    """Draw ``delta`` by ``congress`` and ``specification``, above the `choices` that each makes.

    `results` also has each row's ``rank`` and ``obstacle``.
    """
    figure, (top, low) = style.canvas(2, height=7.4, sharex=True, height_ratios=[2, 1])
    grid = results.pivot(index="congress", columns="specification", values="delta")
    image = top.imshow(grid, style.DENSITY, "log", aspect="auto", origin="lower")
    infinite = results["obstacle"] == "disconnected"
    marks = {
        "Peak": ((results["rank"] == 1) & ~infinite, "o", "white"),
        "Infinite peak": (infinite, "X", style.RED),
    } | {
        name.capitalize(): (results["obstacle"] == name, marker, style.PUBLISHED)
        for name, marker in OBSTACLES.items()
    }
    for label, (where, marker, colour) in marks.items():
        if where.any():
            at = results["specification"][where], grid.index.get_indexer(results["congress"][where])
            top.scatter(*at, 22, colour, marker=marker, edgecolors=style.INK, lw=0.4, label=label)
    ticks = np.arange(len(grid))[:: -(-len(grid) // 19)]
    top.set_yticks(ticks, grid.index[ticks])
    top.set_ylabel("Congress")
    top.tick_params(axis="x", length=0)
    top.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=3)
    bar = figure.colorbar(image, ax=top, shrink=0.6, pad=0.02, label="δ", format="{x:g}")
    bar.minorformatter = LogFormatter(minor_thresholds=(1.5, 0.5))
    _choices(low, results.drop_duplicates("specification")[list(choices)])
    return figure


def contrast(means: pd.DataFrame, measures: Mapping[str, str], names: Mapping[str, str]) -> Figure:
    """Draw a row for each ``reading``, with a dot for each ``country``, a panel per measure."""
    readings = pd.Index(means["reading"].unique())
    figure, axes = style.canvas(1, len(measures), height=1 + 0.22 * len(readings), sharey=True)
    rows = readings.get_indexer(means["reading"])
    for ax, (column, label) in zip(axes, measures.items(), strict=True):
        ends = means[column].groupby(rows)
        ax.hlines(range(len(readings)), ends.min(), ends.max(), style.GREY, linewidth=0.8)
        for (country, name), marker in zip(names.items(), "os", strict=True):
            own, colour = means["country"] == country, style.COUNTRIES[country]
            look = {"color": colour, "mfc": colour if marker == "o" else "none", "mew": 1.2}
            ax.plot(means[column][own], rows[own], marker, ms=5.5, label=name, **look)
        ax.set(xlabel=label, xlim=(min(0, means[column].min() - 0.05), 1.05), xticks=[0, 0.5, 1])
        ax.grid()
    axes[0].set_yticks(range(len(readings)), readings)
    axes[0].set_ylim(len(readings) - 0.4, -0.6)
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=2)
    return figure


def specification_curve(
    results: pd.DataFrame,
    measures: Mapping[str, tuple[str, Sequence[float]]],
    choices: Sequence[str],
) -> Figure:
    """Draw some columns for each row of `results` in turn, above the `choices` that it makes.

    `measures` maps a column to its label and to its published value or range, which may be empty.
    """
    ratios = [1] * len(measures) + [2.4]
    figure, axes = style.canvas(len(ratios), height=7, sharex=True, height_ratios=ratios)
    for ax, (column, (label, published)) in zip(axes, measures.items(), strict=False):
        if published:
            ax.axhspan(min(published), max(published), color=style.PUBLISHED, alpha=0.25, lw=0)
            ax.axhline(min(published), color=style.PUBLISHED, linewidth=1, label="Published")
            ax.axhline(max(published), color=style.PUBLISHED, linewidth=1)
        ax.plot(results[column].to_numpy(), "o", color=style.OURS, label="Ours")
        ax.set_ylabel(label)
        ax.margins(0.02, 0.15)
        ax.yaxis.set_major_locator(MaxNLocator(4))
        ax.tick_params(axis="x", length=0)
    axes[0].legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)
    _choices(axes[-1], results[list(choices)])
    return figure


def _choices(ax: Axes, choices: pd.DataFrame) -> None:
    """Mark each specification's choices, with a row for every option."""
    labels: list[str] = []
    for name, made in choices.items():
        options = pd.Index(made.sort_index().unique())
        codes = options.get_indexer(made)
        ax.axhline(len(labels) - 0.5, color=style.GREY, linewidth=0.5)
        ax.scatter(range(len(codes)), codes + len(labels), 13, style.INK, marker="s", linewidths=0)
        labels += [f"{str(name).capitalize()}: {option}" for option in options]
    ax.set_yticks(range(len(labels)), labels)
    ax.set(ylim=(len(labels) - 0.5, -0.5), xticks=[], xlabel="Specifications, one to a column")
    ax.grid(axis="y")
    ax.set_axisbelow(True)
