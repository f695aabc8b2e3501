"""Figures of our extensions."""

from collections.abc import Mapping, Sequence

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polarbook.plots import style

LABELS = {
    "delta": "Polarization δ",
    "null_ratio": "Null ratio",
    "modularity": "Modularity",
    "nmi": "NMI with the year before",
}
IN_VIEW = {"null_ratio": [1], "nmi": [0, 1]}


def dials(results: pd.DataFrame) -> Figure:
    """Draw delta and the null ratio against each ``dial``, as multiples of their first value."""
    groups = results.groupby("dial", sort=False)
    figure, axes = style.canvas(1, len(groups), height=2.7, sharey=True)
    for ax, (dial, rows) in zip(axes, groups, strict=True):
        steps = [f"{setting:g}" for setting in rows["setting"]]
        ax.plot(steps, rows["delta_change"], "s--", color=style.GREY, label=LABELS["delta"])
        ax.plot(steps, rows["ratio_change"], "o-", color=style.OURS, label=LABELS["null_ratio"])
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
    ax.legend(loc="upper left")
    return figure


def resamples(draws: pd.DataFrame, observed: pd.DataFrame) -> Figure:
    """Draw the ``delta`` and ``threshold`` of each ``house``, as resampled and as observed."""
    figure, ax = style.canvas(height=3.2)
    for (name, rows), marker in zip(draws.groupby("house", sort=False), "os", strict=False):
        dots = ax.scatter(rows["threshold"], rows["delta"], 14, marker=marker, label=name, lw=0)
        real = observed.loc[observed["house"] == name, ["threshold", "delta"]].to_numpy().T
        ax.scatter(*real, 170, dots.get_facecolor(), marker="*", edgecolor=style.INK, zorder=3)
        dots.set_alpha(0.65)
    ax.set(xlabel="Threshold found by the paper's rule", ylabel=LABELS["delta"], ylim=0)
    ax.grid(axis="y")
    ax.legend(loc="lower right", ncols=2, markerscale=1.5)
    return figure


def validity(results: pd.DataFrame) -> Figure:
    """Draw the correlation of positions with DW-NOMINATE by ``year``, overall and by party."""
    figure, ax = style.canvas(height=2.7)
    ax.plot(results["year"], results["correlation"], "o-", color=style.INK, label="All members")
    for party, form, colour in ("democrat", "s--", style.BLUE), ("republican", "^:", style.RED):
        label = f"Among {party.title()}s"
        ax.plot(results["year"], results[party], form, color=colour, label=label, markersize=3)
    ax.set(xlabel="First year of the congress", ylabel="Correlation with DW-NOMINATE")
    ax.set_ylim(0, 1.02)
    _years(ax, results["year"])
    ax.grid(axis="y")
    ax.legend(loc="lower left", ncols=3)
    return figure


def timelines(
    tables: Mapping[str, pd.DataFrame], colours: Sequence[str] = (style.OURS, *style.CATEGORIES)
) -> Figure:
    """Draw each named legislature by ``window``, with a panel for each column in `LABELS`."""
    columns = [column for column in LABELS if all(column in table for table in tables.values())]
    rows = 2 if len(columns) == 4 else 1
    figure, axes = style.canvas(
        rows, len(columns) // rows, height=0.6 + 2.1 * rows, sharex=True, squeeze=False
    )
    for ax, column in zip(axes.flat, columns, strict=True):
        for k, (name, table) in enumerate(tables.items()):
            when, colour, form = table["window"], colours[k % len(colours)], "osD^v"[k % 5] + "-"
            ax.plot(when, table[column], form, color=colour, label=style.literal(name))
            if f"{column}_low" in table:
                ends = table[f"{column}_low"], table[f"{column}_high"]
                ax.vlines(when, *ends, color=colour, alpha=0.3, linewidth=5)
        ax.update_datalim([(0, y) for y in IN_VIEW.get(column, [0])], updatex=False)
        ax.autoscale_view()
        ax.set_ylabel(LABELS[column])
        ax.grid(axis="y")
    if (windows := pd.concat(tables.values())["window"]).dtype.kind == "i":
        for ax in axes[-1]:
            _years(ax, windows, 4)
            ax.set_xlabel("Year")
    if len(tables) > 1:
        figure.legend(*ax.get_legend_handles_labels(), loc="outside upper left", ncols=len(tables))
    return figure


def poles(results: pd.DataFrame) -> Figure:
    """Draw multipolar delta against the number of ``parties``, and its null ratio by ``year``."""
    figure, (left, right) = style.canvas(1, 2, height=2.8)
    colour, count = style.COUNTRIES["BR"], results["parties"]
    left.plot(count, results["delta"], "o", color=colour, label="Real parties")
    left.plot(count, results["chance"], "x", color=style.INK, label="Shuffled parties")
    left.set(xlabel="Number of parties", ylabel="Multipolar δ")
    left.legend(loc="upper right")
    right.plot(results["year"], results["null_ratio"], "o-", color=colour)
    right.axhline(1, color=style.GREY, linewidth=0.8)
    right.set(xlabel="Year", ylabel=LABELS["null_ratio"])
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
