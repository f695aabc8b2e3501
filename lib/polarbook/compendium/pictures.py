"""Turn a matplotlib figure into pixels, and into vectors where its content allows."""

import io
import warnings
from dataclasses import dataclass

import matplotlib
from matplotlib.collections import Collection
from matplotlib.figure import Figure

# Beyond this many dots and strokes, vectors are larger than pixels and slow to open.
MOST_MARKS = 6000
# Pixels that stand beside vectors are only the notebook's preview.
PREVIEW_DPI, FULL_DPI = 100, 175


@dataclass(frozen=True)
class Picture:
    """A figure as PNG, and as SVG unless it is crowded."""

    png: bytes
    svg: bytes | None


def render(figure: Figure) -> Picture:
    """Draw a figure for a notebook and its page."""
    if sum(map(_marks, figure.findobj(Collection))) > MOST_MARKS:
        return Picture(_saved(figure, "png", FULL_DPI), None)
    return Picture(_saved(figure, "png", PREVIEW_DPI), as_svg(figure))


def as_svg(figure: Figure) -> bytes:
    """Draw a figure that `render` has laid out as SVG, with only its crowded parts as pixels."""
    for collection in figure.findobj(Collection):
        if _marks(collection) > MOST_MARKS / 4:
            collection.set_rasterized(True)
    # The layout takes longer than the drawing, and savefig repeats it while there is an engine.
    with matplotlib.rc_context({"svg.hashsalt": "polarbook"}):
        figure.set_layout_engine(None)
        return _saved(figure, "svg", FULL_DPI)


def _marks(collection: Collection) -> int:
    return max(len(collection.get_paths()), len(collection.get_offsets()))  # type: ignore[arg-type]


def _saved(figure: Figure, kind: str, dpi: int) -> bytes:
    image = io.BytesIO()
    undated = {"png": {"Software": None}, "svg": {"Date": None, "Creator": None}}[kind]
    with warnings.catch_warnings():
        # The warning would put a local path on a page that is meant to be shared.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure.savefig(image, format=kind, dpi=dpi, metadata=undated)
    return image.getvalue()
