"""Imports point inward, and the numerical code knows nothing of files, figures or Jupyter."""

import ast
import subprocess
import sys

import pytest

from polarbook.locations import PACKAGE

LAYERS = [
    {
        "errors",
        "arguments",
        "files",
        "locations",
        "tables",
        "sweeps",
        "progress",
        "outputs",
        "options",
    },
    {"laplacian", "network", "conversion"},
    {"measures", "votes", "synthetic", "random_networks", "layout"},
    {"readers"},
    {"analyses"},
    {"plots", "datasets", "wording"},
    {"compendium"},
    {"cli"},
]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer} | {"__version__": 0}
FIRST_ALLOWED_IN = {
    **dict.fromkeys(["matplotlib", "altair"], "plots"),
    **dict.fromkeys(["IPython", "nbformat", "papermill", "jupytext", "sphinx"], "compendium"),
    **dict.fromkeys(["typer", "rich"], "cli"),
}


def outward_imports(part, source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            for alias in node.names:
                package, inner, *_ = f"{prefix}{alias.name}.".split(".")
                home = inner if package == "polarbook" else FIRST_ALLOWED_IN.get(package, "errors")
                if DEPTH[home] > DEPTH[part]:
                    yield prefix + alias.name


def test_imports_point_inward():
    modules = [path for path in PACKAGE.rglob("*.py") if path != PACKAGE / "__init__.py"]
    parts = {path: path.relative_to(PACKAGE).parts[0].removesuffix(".py") for path in modules}
    found = {path: list(outward_imports(parts[path], path.read_text())) for path in modules}
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize("line", ["from polarbook import readers", "import matplotlib.pyplot"])
def test_an_outward_import_is_caught(line):
    assert list(outward_imports("measures", f"def f():\n    {line}"))


def test_the_command_line_starts_without_the_heavy_libraries():
    script = (
        "import sys, polarbook.cli; polarbook.cli.application(['--help']); "
        "print({'numpy', 'pandas', 'sphinx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
