"""Figures that test delta from roll calls."""

import pandas as pd
from matplotlib.figure import Figure

from polarbook.plots import style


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
    years = results["year"]
    ax.plot(years, results["correlation"], "o-", color=style.INK, label="All members")
    for party, form, colour in ("democrat", "s--", style.BLUE), ("republican", "^:", style.RED):
        ax.plot(years, results[party], form, color=colour, label=f"Among {party.title()}s", ms=3)
    ax.set(xlabel="First year of the congress", ylabel="Correlation with DW-NOMINATE")
    ax.set(xlim=(years.min() - 1, years.max() + 1), ylim=(0, 1.02))
    ax.locator_params(axis="x", integer=True)
    ax.ticklabel_format(axis="x", useOffset=False)
    ax.grid(axis="y")
    figure.legend(loc="outside upper right", ncols=3)
    return figure
