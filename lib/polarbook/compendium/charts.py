"""An explorer as a notebook holds it, and as a page draws it."""

from typing import Any

# The newest type of chart that JupyterLab draws by itself.
VEGA_LITE = "application/vnd.vegalite.v5+json"
FIXED_WIDTH = 620


def fixed(spec: dict[str, Any]) -> dict[str, Any]:
    """Give a chart a width of its own: JupyterLab gives it a container of none, and then hangs."""
    return _with_width(spec, "container", FIXED_WIDTH)


def fluid(spec: dict[str, Any]) -> dict[str, Any]:
    """Let a chart take the width of its column again."""
    return _with_width(spec, FIXED_WIDTH, "container")


def _with_width(part: Any, old: int | str, new: int | str) -> Any:
    if isinstance(part, list):
        return [_with_width(each, old, new) for each in part]
    if not isinstance(part, dict):
        return part
    views = {k: _with_width(v, old, new) for k, v in part.items() if k not in ("data", "datasets")}
    return part | views | ({"width": new} if part.get("width") == old else {})
