"""Figures of delta under controlled changes to a network."""

from typing import Any

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

from polarbook.plots import style


def curves(*panels: tuple[pd.DataFrame, dict[str, Any]]) -> Figure:
    """Draw ``delta_mean`` and ``delta_sd`` against ``x``, in a colour for each ``series``.

    Each panel is a table and its arguments to ``Axes.set``, such as a title, label and scales.
    A series is drawn as a line if it is in order of ``x``, and otherwise as points.
    """
    figure, axes = style.canvas(1, len(panels), height=3.4, squeeze=False)
    for ax, (results, settings) in zip(axes[0], panels, strict=True):
        for (name, rows), marker in zip(
            results.groupby("series", sort=False), "os^D", strict=False
        ):
            x, mean, sd = rows["x"], rows["delta_mean"], rows["delta_sd"]
            joined = x.is_monotonic_increasing
            (line,) = ax.plot(x, mean, marker + "-" * joined, label=name, markeredgewidth=0)
            if joined:
                ax.fill_between(x, mean - sd, mean + sd, color=line.get_color(), alpha=0.2, lw=0)
        ax.set(ylabel="δ", **settings)
        if ax.get_yscale() == "linear":
            ax.set_ylim(0, 1.15 * ax.get_ylim()[1])
        for axis in (ax.xaxis, ax.yaxis):
            if axis.get_scale() == "log":
                low, high = sorted(axis.get_view_interval())
                axis.set_major_locator(LogLocator(subs=[1] if high > 300 * low else [1, 2, 5]))
                axis.set_major_formatter(StrMethodFormatter("{x:,g}"))
                axis.set_minor_formatter(NullFormatter())
        if results["series"].nunique() > 1:
            ax.legend(loc="upper left", bbox_to_anchor=(0, -0.22), borderaxespad=0)
    return figure


def as_table(*panels: tuple[pd.DataFrame, dict[str, Any]]) -> pd.DataFrame:
    """List the points that :func:`curves` draws for the same panels."""
    return pd.concat(
        pd.DataFrame(
            {
                "Panel": settings["title"][0],
                "Series": results["series"],
                "Horizontal axis": results["x"].map("{:,.4g}".format),
                "δ": results["delta_mean"],
                "Standard deviation": results["delta_sd"],
            }
        )
        for results, settings in panels
    )
