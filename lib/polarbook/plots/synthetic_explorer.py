"""An interactive chart of delta over the grid of simulated societies."""

import altair as alt
import numpy as np
import pandas as pd

from polarbook.plots import style

DIALS = ["mu", "p_out", "band"]


def explorer(grid: pd.DataFrame) -> alt.LayerChart:
    """Chart ``delta_mean`` against the band, with a control for ``mu``, ``p_out`` and ``band``."""
    highest = grid.loc[grid["delta_mean"].idxmax()]
    mu, p_out, band = (_control(dial, grid[dial], highest[dial]) for dial in DIALS)
    limits = [0.8 * grid["delta_mean"].min(), 1.8 * grid["delta_mean"].max()]
    ticks = [m * 10**e for e in range(4) for m in (1, 2, 5) if limits[0] <= m * 10**e <= limits[1]]

    lines = alt.Chart().encode(
        alt.X("band:O", title="Band (1 is a chain)").axis(labelAngle=0),
        alt.Y("delta_mean:Q", title="Mean δ (log scale)")
        .scale(type="log", domain=limits, nice=False)
        .axis(values=ticks, format="d"),
        detail="p_out:N",
    )
    line = lines.transform_filter(alt.datum.p_out == p_out)
    point = line.transform_filter(alt.datum.band == band)
    label = point.mark_text(dy=-17, fontSize=14, fontWeight="bold", color=style.INK)
    layers = [
        lines.mark_line(color=style.NEUTRAL),
        line.mark_line(color=style.OURS, strokeWidth=3),
        point.mark_circle(color=style.OURS, size=160, opacity=1),
        label.encode(text=alt.Text("delta_mean:Q", format=".1f")),
    ]
    data = style.chart_data(grid[[*DIALS, "delta_mean"]].dropna())
    chart = alt.LayerChart(layer=layers, data=data, width="container", height=300)
    return chart.transform_filter(alt.datum.mu == mu).add_params(mu, p_out, band)


def _control(name: str, column: pd.Series, start: float) -> alt.Parameter:
    """Offer only the computed values: on a slider if they are evenly spaced, or else in a menu."""
    values = sorted(column.unique().tolist())
    steps = np.unique(np.diff(values).round(9))
    bind = (
        alt.binding_range(min=values[0], max=values[-1], step=steps.item(), name=f"{name} ")
        if len(steps) == 1
        else alt.binding_select(options=values, name=f"{name} ")
    )
    return alt.param(name=name, value=float(start), bind=bind)
