"""Every chapter is stored as it is written, and every parameter reaches a result.

``settings/NAME.yml`` holds `tiny` settings and an `other` value for each parameter. Under `given`,
a parameter may have further settings that it needs in order to matter. Without those listed as
`needed`, the chapter refuses its input. A report's options are tested with their functions.
"""

import ast
import dis
import json
import subprocess
import sys
import tempfile
from io import BytesIO
from pathlib import Path

import jupytext
import nbformat
import pandas as pd
import papermill
import pytest
from jupytext.config import load_jupytext_config
from papermill.translators import PythonTranslator
from ruamel.yaml import YAML

from polarbook import InputError
from polarbook.compendium import kernel, page
from polarbook.compendium.chapters import chapters, read, tagged
from polarbook.compendium.migrations import MOVED, migrate
from polarbook.compendium.option_lines import BLOCK
from polarbook.compendium.pictures import Picture
from polarbook.locations import book_root

CHAPTERS = chapters(book_root())
PARAMETERS = [
    (name, parameter)
    for name, chapter in CHAPTERS.items()
    for parameter in chapter.parameters()
    if parameter != "out"
    and f"\n{parameter}: "
    not in "".join(block[0] for block in BLOCK.finditer(chapter.source.read_text()))
]
VERSION_1 = YAML(typ="safe").load(Path(__file__).with_name("version_1_parameters.yml"))
RESULTS = {}


@pytest.fixture
def live_sources(server, samples, tmp_path, monkeypatch):
    """Serve the sample House as Voteview's, and a quarter of it in the guise of a Senate."""
    for kind in ("votes", "members", "rollcalls"):
        house = (samples / f"voteview/H119_{kind}.csv").read_bytes()
        server.files[f"/{kind}/H119_{kind}.csv"] = house
        senate = pd.read_csv(BytesIO(house), dtype=str).replace({"chamber": {"House": "Senate"}})
        if "icpsr" in senate:
            senate = senate[senate["icpsr"].astype(float) % 4 == 0]
        server.files[f"/{kind}/S119_{kind}.csv"] = senate.to_csv(index=False).encode()
    monkeypatch.setenv("POLARBOOK_VOTEVIEW_URL", server.url)
    monkeypatch.setenv("POLARBOOK_CAMARA_URL", server.url)
    monkeypatch.setenv("POLARBOOK_CACHE", str(tmp_path))


def settings(name):
    return YAML(typ="safe").load(Path(__file__).parent / "settings" / f"{name}.yml")


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def results(chapter, values, monkeypatch, repeats=1):
    """Run a chapter in this process, without drawing, and return its tables."""
    key = (chapter.name, json.dumps(values, sort_keys=True), repeats)
    if key not in RESULTS:
        monkeypatch.setattr(page, "render", lambda figure: Picture(b"", b" "))
        monkeypatch.setattr(kernel, "publish_display_data", lambda *data, **metadata: None)
        monkeypatch.chdir(book_root())
        with tempfile.TemporaryDirectory() as folder:
            variables = {"In": []}
            for cell in code_cells(chapter.notebook()):
                sources = [cell.source] * repeats
                if tagged(cell, "parameters"):
                    sources.append(PythonTranslator.codify(values | {"out": folder}))
                for source in sources:
                    variables["In"].append(source)
                    exec(source, variables)
            RESULTS[key] = {table.name: table.read_text() for table in chapter.tables(Path(folder))}
    return RESULTS[key]


def prose(cells):
    outputs = (output for cell in cells for output in cell.outputs)
    return {output.get("data", {}).get("text/markdown") for output in outputs} - {None}


def is_for_defaults(cell):
    return all(
        ast.unparse(line).startswith("if is_default():") and not line.orelse
        for line in ast.parse(cell.source).body
    )


@pytest.mark.parametrize("name", CHAPTERS)
def test_the_stored_run_is_in_step_and_small(name):
    chapter = CHAPTERS[name]
    assert chapter.staleness() is None
    assert chapter.stored.stat().st_size < 3_000_000
    assert (book_root() / f"data/results/{name}.csv").is_file()
    config = load_jupytext_config(str(chapter.stored))
    assert (
        jupytext.writes(read(chapter.stored), "py:percent", config=config)
        == chapter.source.read_text()
    )


@pytest.mark.parametrize("name", CHAPTERS)
def test_papermill_lists_every_parameter_with_its_help(name):
    chapter = CHAPTERS[name]
    listed = papermill.inspect_notebook(chapter.stored)
    assert list(listed) == list(chapter.parameters()) and "out" in listed
    assert all(parameter["help"] for parameter in listed.values())


@pytest.mark.parametrize("name", CHAPTERS)
def test_claims_are_measured_on_the_page_and_parameters_keep_their_values(name):
    chapter = CHAPTERS[name]
    cells = [cell for cell in code_cells(chapter.notebook()) if not tagged(cell, "parameters")]
    assert not [c.source for c in cells if tagged(c, "remove-input") and "record(" in c.source]
    module = compile("\n".join(cell.source for cell in cells), name, "exec")
    assigned = {step.argval for step in dis.get_instructions(module) if step.opname == "STORE_NAME"}
    assert not assigned & set(chapter.parameters())


@pytest.mark.parametrize("name", CHAPTERS)
def test_plain_papermill_with_other_parameters(name, request, tmp_path, monkeypatch):
    chapter, chosen = CHAPTERS[name], settings(name)
    if chapter.inputs():
        request.getfixturevalue("pinned")
    values = chosen["tiny"] or dict([next(iter(chosen["other"].items()))])
    program = Path(sys.executable).with_name("papermill")
    arguments = [chapter.stored, tmp_path / "run.ipynb", "-y", json.dumps(values)]
    ran = subprocess.run(
        [program, *arguments, "-p", "out", tmp_path], cwd=book_root(), capture_output=True
    )
    assert ran.returncode == 0, ran.stderr.decode()[-3000:]

    cells = code_cells(nbformat.read(tmp_path / "run.ipynb", 4))
    findings = prose(filter(is_for_defaults, code_cells(read(chapter.stored))))
    assert not findings & prose(cells)
    assert not [cell.source for cell in cells if is_for_defaults(cell) and cell.outputs]
    assert not (tmp_path / f"{name}_records.csv").exists()
    tables = {table.name: table.read_text() for table in chapter.tables(tmp_path)}
    assert f"{name}.csv" in tables
    assert results(chapter, values, monkeypatch, repeats=2) == tables


@pytest.mark.parametrize("name", VERSION_1)
def test_a_version_1_parameter_file_opens_whole(name):
    values, notes = migrate(name, VERSION_1[name])
    declared = CHAPTERS[name].parameters()
    for parameter, value in values.items():
        declared[parameter].convert(value)
    for parameter, home in MOVED.get(name, {}).items():
        CHAPTERS[home].parameters()[parameter].convert(VERSION_1[name][parameter])
        assert any(f"`{parameter}`" in note for note in notes)


@pytest.mark.parametrize(("name", "parameter"), PARAMETERS)
def test_a_parameter_reaches_a_result(name, parameter, request, monkeypatch):
    chapter, chosen = CHAPTERS[name], settings(name)
    base = (chosen["tiny"] or {}) | chosen.get("given", {}).get(parameter, {})
    other = base | {parameter: chosen["other"][parameter]}
    if chapter.inputs():
        request.getfixturevalue("pinned")
    if other.get("live"):
        request.getfixturevalue("live_sources")
    changed = results(chapter, other, monkeypatch)
    assert f"{name}.csv" in changed
    if parameter in ["live", *chosen.get("needed", [])]:
        with pytest.raises(InputError, match=parameter.replace("_", "[_-]")):
            results(chapter, base, monkeypatch)
    else:
        assert changed != results(chapter, base, monkeypatch)
