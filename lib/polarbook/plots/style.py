"""The book's one visual style. Its colours are safe for colour-blind readers."""

from typing import Any

import matplotlib
import pandas as pd
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure
from matplotlib.rcsetup import cycler

WIDTH = 7.0
INK, GREY, FAINT = "#22262b", "#7d848c", "#e4e6e9"
BLUE, RED, NEUTRAL = "#2166ac", "#b2182b", "#cfcfcf"
OURS, PUBLISHED = "#0b6b62", "#d98a00"
COUNTRIES = {"BR": "#009e73", "US": "#332288"}
# Okabe and Ito's colours, then Paul Tol's muted ones.
CATEGORIES = [
    *("#0072b2", "#d55e00", "#009e73", "#e69f00", "#cc79a7", "#56b4e9"),
    *("#332288", "#999933", "#882255", "#44aa99", "#661100", "#ddcc77"),
]
OPINIONS = LinearSegmentedColormap.from_list("opinions", [BLUE, "#67a9cf", NEUTRAL, "#ef8a62", RED])
DENSITY = LinearSegmentedColormap.from_list(
    "density", ["#def5e5", "#49c1ad", "#357aa2", "#3e3469", "#0b0405"]
)

_SETTINGS: dict[Any, Any] = {
    "font.family": "DejaVu Sans",
    "font.size": 9,
    "axes.axisbelow": True,
    "axes.edgecolor": GREY,
    "axes.labelcolor": INK,
    "axes.linewidth": 0.7,
    "axes.prop_cycle": cycler(color=CATEGORIES),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlelocation": "left",
    "axes.titlesize": 9.5,
    "grid.color": FAINT,
    "grid.linewidth": 0.6,
    "legend.frameon": False,
    "lines.linewidth": 1.6,
    "lines.markersize": 4,
    "lines.solid_capstyle": "round",
    "patch.edgecolor": "white",
    "patch.force_edgecolor": True,
    "patch.linewidth": 0.8,
    "text.color": INK,
    "xtick.color": INK,
    "ytick.color": INK,
}


def canvas(rows: int = 1, columns: int = 1, *, height: float = 3.2, **grid: Any) -> Any:
    """Return a page-wide figure and its axes; `grid` is passed to ``Figure.subplots``."""
    matplotlib.rcParams.update(_SETTINGS)
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **grid)


def literal(text: object) -> str:
    """Keep a name from a file as text, where matplotlib would read dollar signs as maths."""
    return str(text).replace("$", r"\$")


def chart_data(frame: pd.DataFrame) -> dict[str, Any]:
    """Pack a table for ``altair.Chart`` as CSV, which takes far less room in a notebook."""
    types = dict.fromkeys(frame.select_dtypes("number"), "number")
    types |= dict.fromkeys(frame.select_dtypes("bool"), "boolean")
    flags = {name: frame[name].map(str).str.lower() for name in frame.select_dtypes("bool")}
    text = frame.assign(**flags).to_csv(index=False, lineterminator="\n", float_format="%.9g")
    return {"values": text, "format": {"type": "csv", "parse": types}}
