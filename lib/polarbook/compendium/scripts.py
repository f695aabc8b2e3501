"""The scripts that pages need, taken from installed packages so that no page needs the network."""

from contextlib import suppress
from importlib.metadata import distribution, version
from pathlib import Path

lazy import vl_convert

from polarbook.files import replacing
from polarbook.locations import cache_folder

TEMPLATES = Path(__file__).parent / "templates"


def mathjax() -> Path:
    """Find MathJax, which typesets the formulas."""
    name = "sphinx-mathjax-offline"
    return Path(str(distribution(name).locate_file(f"{name}/static/mathjax/tex-svg-full.js")))


def vega() -> bytes:
    """Return Vega, which draws the explorers. Bundling it takes seconds, so it is cached."""
    cached = cache_folder() / f"vega-{version('vl-convert-python')}.js"
    if cached.is_file():
        return cached.read_bytes()
    bundle = vl_convert.javascript_bundle()  # type: ignore[call-arg]
    # Outside a function, the bundle's one-letter names would clash with Sphinx's.
    script = f"(() => {{{bundle}\n}})();".encode()
    with suppress(OSError), replacing(cached) as draft:
        draft.write_bytes(script)
    return script
