"""Figures of our extensions."""

from collections.abc import Mapping

import pandas as pd
from matplotlib.figure import Figure

from polarbook.plots import style

LABELS = {
    "delta": "Polarization δ",
    "null_ratio": "δ over chance",
    "modularity": "Modularity",
    "nmi": "NMI with the year before",
}


def timelines(tables: Mapping[str, pd.DataFrame]) -> Figure:
    """Draw each named legislature by ``window``, with a panel for each column in `LABELS`."""
    columns = [column for column in LABELS if all(column in table for table in tables.values())]
    rows = (len(columns) + 1) // 2
    figure, axes = style.canvas(rows, 2, height=0.6 + 2.1 * rows, sharex=True, squeeze=False)
    for ax, column in zip(axes.flat, columns, strict=False):
        for (name, table), marker in zip(tables.items(), "osD^v" * len(tables), strict=False):
            ax.plot(table["window"], table[column], marker=marker, label=style.literal(name))
        ax.set_ylabel(LABELS[column])
        ax.set_ylim(bottom=1 if column == "null_ratio" else 0)
        ax.grid(axis="y")
    for ax in axes[-1]:
        ax.set_xlabel("Year")
        if all(table["window"].dtype.kind == "i" for table in tables.values()):
            ax.locator_params(axis="x", integer=True, nbins=6, min_n_ticks=1)
    if len(tables) > 1:
        figure.legend(*ax.get_legend_handles_labels(), loc="outside upper left", ncols=len(tables))
    return figure
