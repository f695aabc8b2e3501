"""Figures of the benchmarks."""

import pandas as pd
from matplotlib.figure import Figure

from polarbook.plots import style


def scaling(results: pd.DataFrame) -> Figure:
    """Draw each method's time against the number of edges."""
    figure, ax = style.canvas(height=3.2)
    looks = zip((style.OURS, style.PUBLISHED), ("o-", "s--"), strict=True)
    methods = results.groupby("method", sort=False)
    for (method, rows), (colour, form) in zip(methods, looks, strict=True):
        ax.loglog(rows["edges"], rows["seconds"], form, color=colour, label=method)
    ax.set(xlabel="Edges", ylabel="Seconds")
    ax.xaxis.set_major_formatter("{x:,.0f}")
    ax.yaxis.set_major_formatter("{x:g}")
    ax.grid(axis="y")
    ax.legend(loc="upper left")
    return figure
