"""The figure of how many members persist, and in what company."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from polarbook.plots import style


def stability(results: pd.DataFrame, names: Mapping[str, str]) -> Figure:
    """Draw persistence and mutual information for each pair of years, a column per country.

    `results` has the columns of the chapter's table. Where it also has ``published``, and the
    ``lowest`` and ``highest`` persistence that other thresholds give, they are drawn too.
    """
    countries = results.groupby("country", sort=False)
    figure, axes = style.canvas(
        2, len(countries), height=5.4, sharex=True, sharey=True, squeeze=False
    )
    for (top, low), (country, rows) in zip(axes.T, countries, strict=True):
        x = np.arange(len(rows))
        for ax in top, low:
            for at in x[rows["election"]]:
                ax.axvspan(at - 0.5, at + 0.5, color=style.FAINT, lw=0, label="Across an election")
        top.plot(x, rows["persistence"], "o-", color=style.OURS, label="Ours")
        if "published" in rows:
            span = rows["lowest"], rows["highest"]
            top.vlines(x, *span, style.OURS, alpha=0.3, lw=6, label="Other overlap thresholds")
            top.plot(x, rows["published"], "D", color=style.PUBLISHED, label="Published")
        low.plot(x, rows["nmi"], "o-", color=style.OURS)
        low.plot(x, rows["ami"], "s--", color=style.INK, ms=2.5, lw=1, label="Adjusted for chance")
        pairs = rows["year_from"].astype(str) + "–" + rows["year_to"].astype(str)
        low.set_xticks(x, pairs, rotation=90)
        low.set(xlabel="Pair of years", ylim=(min(0, results["ami"].min() - 0.05), 1.04))
        top.set_title(names[country])
    axes[0, 0].set_ylabel("Persistence")
    axes[1, 0].set_ylabel("Mutual information (NMI)")
    key = {
        label: handle
        for ax in axes.flat
        for handle, label in zip(*ax.get_legend_handles_labels(), strict=True)
    }
    figure.legend(key.values(), key, loc="outside lower center", ncols=3)
    return figure
