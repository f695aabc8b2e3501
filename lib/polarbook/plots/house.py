"""Figures of the US Congress."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from polarbook.plots import style


def densities(curves: pd.DataFrame, threshold: float) -> Figure:
    """Draw the densities of same-party and cross-party pairs, and the threshold."""
    figure, ax = style.canvas(height=2.7)
    kinds = {"cross": ("Different parties", style.GREY), "same": ("Same party", style.OURS)}
    for column, (label, colour) in kinds.items():
        ax.plot(curves.index, curves[column], color=colour, label=label)
        ax.fill_between(curves.index, curves[column], color=colour, alpha=0.18, linewidth=0)
    ax.axvline(threshold, color=style.INK, linestyle="--", linewidth=1, label="Threshold")
    ax.set(xlim=(0, 1), ylim=0, ylabel="Density of pairs")
    ax.set_xlabel("Votes cast alike, as a share of the largest count")
    figure.legend(loc="outside upper left", ncols=3)
    return figure


def timeline(results: pd.DataFrame) -> Figure:
    """Draw delta by congress, with the range that it takes when the threshold is nudged."""
    figure, ax = style.canvas(height=3.8)
    year, low, high = results["year"], results["delta_low"], results["delta_high"]
    every_congress = _with_gaps(results)
    ax.plot(every_congress["delta"], "o-", color=style.OURS, label="δ at the threshold", zorder=3)
    band = f"Range of δ when the threshold moves by ±{results['nudge'].max():g}"
    ax.vlines(year, low, high, color=style.OURS, alpha=0.22, linewidth=7, label=band)
    peak = results.loc[results["delta"].idxmax()]
    ax.annotate(
        f"{peak['delta']:.2f}",
        (peak["year"], peak["delta"]),
        xytext=(7, 4),
        textcoords="offset points",
        weight="bold",
    )
    ax.set(ylim=(0, 1.1 * high.max()), ylabel="Polarization δ")
    _year_axis(ax, year)
    top = ax.secondary_xaxis("top", (lambda y: (y - 1787) / 2, lambda c: 1787 + 2 * c))
    top.set_xlabel("Congress")
    top.set_xticks(_ticks(results["congress"], 5))
    ax.grid(axis="y")
    figure.legend(loc="outside lower left", ncols=2)
    return figure


def anatomy(results: pd.DataFrame) -> Figure:
    """Draw four properties of the networks over time."""
    figure, axes = style.canvas(2, 2, height=4.3, sharex=True)
    labels = {
        "edges": "Edges",
        "cross_party_edges": "Edges across the aisle",
        "path_length": "Mean path length (steps)",
        "party_modularity": "Modularity of the parties",
    }
    for ax, (column, label) in zip(axes.flat, labels.items(), strict=True):
        ax.plot(_with_gaps(results)[column], "o-", color=style.OURS, markersize=3)
        ax.set_ylabel(label)
        ax.set_ylim(1 if column == "path_length" else 0, 1.08 * results[column].max() or None)
        ax.grid(axis="y")
    for ax in axes[1]:
        _year_axis(ax, results["year"], step=20)
    return figure


def two_chambers(results: Mapping[str, pd.DataFrame], columns: Mapping[str, str]) -> Figure:
    """Draw each chamber's results by year, with a panel for each of `columns` under its title."""
    figure, axes = style.canvas(len(columns), height=2.4 * len(columns), sharex=True)
    marks = {"Senate": ("o-", style.OURS), "House": ("s--", style.GREY)}
    for ax, (column, title) in zip(axes, columns.items(), strict=True):
        for chamber, rows in results.items():
            line, colour = marks[chamber]
            ax.plot(_with_gaps(rows)[column], line, color=colour, markersize=3.5, label=chamber)
        ax.set(title=title, ylabel="Polarization δ", ylim=(0, 1.05 * ax.get_ylim()[1]))
        ax.grid(axis="y")
    _year_axis(axes[-1], pd.concat(results.values())["year"])
    figure.legend(*axes[0].get_legend_handles_labels(), loc="outside upper right", ncols=2)
    return figure


def resamples(draws: pd.DataFrame, observed: pd.DataFrame) -> Figure:
    """Draw the ``delta`` and ``threshold`` of each ``house``, as resampled and as observed."""
    figure, ax = style.canvas(height=3.4)
    for (name, rows), marker in zip(draws.groupby("house", sort=False), "os", strict=False):
        dots = ax.scatter(rows["threshold"], rows["delta"], 10, marker=marker, label=name, lw=0)
        real = observed.loc[observed["house"] == name, ["threshold", "delta"]].to_numpy().T
        ax.scatter(*real, 170, dots.get_facecolor(), marker="*", edgecolor=style.INK, zorder=3)
        dots.set_alpha(0.5)
    ax.set(xlabel="Threshold found by the paper's rule", ylabel="Polarization δ", ylim=0)
    ax.grid(axis="y")
    figure.legend(loc="outside upper right", ncols=2, markerscale=2)
    return figure


def validity(results: pd.DataFrame) -> Figure:
    """Draw the correlation of positions with DW-NOMINATE by ``year``, overall and by party."""
    figure, ax = style.canvas(height=2.9)
    rows = _with_gaps(results)
    ax.plot(rows["correlation"], "o-", color=style.INK, label="All members")
    for party, form, colour in ("democrat", "s--", style.BLUE), ("republican", "^:", style.RED):
        ax.plot(rows[party], form, color=colour, label=f"Among {party.title()}s", ms=3)
    ax.set(ylabel="Correlation with DW-NOMINATE", ylim=(0, 1.02))
    _year_axis(ax, results["year"])
    ax.grid(axis="y")
    figure.legend(loc="outside upper right", ncols=3)
    return figure


def _with_gaps(results: pd.DataFrame) -> pd.DataFrame:
    """Index by year, with empty rows so that no line passes over a congress that is left out."""
    years = range(results["year"].min(), results["year"].max() + 1, 2)
    return results.set_index("year").reindex(years)


def _year_axis(ax: Axes, years: pd.Series, step: int = 10) -> None:
    limits = years.min() - 2, years.max() + 3
    ax.set(xlim=limits, xticks=_ticks(years, step), xlabel="First year of the congress")


def _ticks(values: pd.Series, step: int) -> list[int]:
    """Mark each of a few values, and otherwise the multiples of `step` in their range."""
    if values.nunique() <= 5:
        return sorted(set(values))
    return [value for value in range(values.min(), values.max() + 1) if value % step == 0]
