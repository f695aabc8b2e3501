"""An explorer as a notebook holds it, and as a page draws it."""

from typing import Any

# The newest type of chart that JupyterLab draws by itself.
VEGA_LITE = "application/vnd.vegalite.v5+json"
# On a page a chart takes the width of its column. JupyterLab would give it none, and then hang.
ON_A_PAGE, IN_JUPYTER = "container", 620


def with_width(part: Any, old: int | str, new: int | str) -> Any:
    """Replace one width by another in every view of a Vega-Lite specification."""
    if isinstance(part, list):
        return [with_width(each, old, new) for each in part]
    if not isinstance(part, dict):
        return part
    views = {k: with_width(v, old, new) for k, v in part.items() if k not in ("data", "datasets")}
    return part | views | ({"width": new} if part.get("width") == old else {})
