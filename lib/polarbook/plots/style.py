"""The book's one visual style. Its colours are safe for colour-blind readers."""

from typing import Any

import seaborn as sns
from matplotlib.colors import LinearSegmentedColormap
from matplotlib.figure import Figure

WIDTH = 7.6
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
DENSITY = sns.color_palette("mako_r", as_cmap=True)

_SETTINGS = {
    "font.family": "DejaVu Sans",
    "font.size": 9,
    "axes.labelsize": 9,
    "axes.titlesize": 9.5,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": GREY,
    "axes.linewidth": 0.7,
    "grid.color": FAINT,
    "grid.linewidth": 0.6,
    "legend.fontsize": 8.5,
    "legend.title_fontsize": 8.5,
    "legend.frameon": False,
    "lines.linewidth": 1.6,
    "lines.markersize": 4,
    "text.color": INK,
    "xtick.labelsize": 8,
    "ytick.labelsize": 8,
}


def canvas(rows: int = 1, columns: int = 1, *, height: float = 3.2, **grid: Any) -> Any:
    """Return a page-wide figure and its axes; `grid` is passed to ``Figure.subplots``."""
    sns.set_theme(context="paper", style="ticks", palette=CATEGORIES, rc=_SETTINGS)
    figure = Figure(figsize=(WIDTH, height), layout="constrained")
    return figure, figure.subplots(rows, columns, **grid)


def literal(text: object) -> str:
    """Keep a name from a file as text, where matplotlib would read dollar signs as maths."""
    return str(text).replace("$", r"\$")
