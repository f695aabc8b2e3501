"""Every chapter is stored as it is written, and every parameter reaches a result.

``settings/NAME.yml`` holds `tiny` settings and an `other` value for each parameter. Under `given`,
a parameter may have further settings that it needs in order to matter. Without those listed as
`needed`, the chapter refuses its input.
"""

import json
import tempfile
from io import BytesIO
from pathlib import Path

import pandas as pd
import pytest
from ruamel.yaml import YAML

from polarbook import InputError
from polarbook.compendium import page
from polarbook.compendium.chapters import chapters
from polarbook.compendium.execute import prepared
from polarbook.locations import book_root

CHAPTERS = chapters(book_root())
PARAMETERS = [(name, each) for name, chapter in CHAPTERS.items() for each in chapter.parameters()]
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


def results(chapter, values, monkeypatch):
    """Run a chapter in this process, without drawing, and return its tables."""
    key = (chapter.name, json.dumps(values, sort_keys=True))
    if key not in RESULTS:
        checked = {name: chapter.parameters()[name].check(value) for name, value in values.items()}
        monkeypatch.setattr(page, "as_png", lambda figure: b"")
        monkeypatch.setattr(page, "publish_display_data", lambda *data, **metadata: None)
        monkeypatch.chdir(book_root())
        with tempfile.TemporaryDirectory() as folder:
            monkeypatch.setenv("POLARBOOK_RESULTS", folder)
            cells = prepared(chapter, chapter.departures(checked)).cells
            exec("\n".join(cell.source for cell in cells if cell.cell_type == "code"), {})
            RESULTS[key] = {table.name: table.read_text() for table in chapter.tables(Path(folder))}
    return RESULTS[key]


@pytest.mark.parametrize("name", CHAPTERS)
def test_the_stored_run_is_in_step_and_small(name):
    chapter = CHAPTERS[name]
    assert chapter.staleness() is None
    assert chapter.stored.stat().st_size < 3_000_000
    assert (book_root() / f"data/results/{name}.csv").is_file()
    assert all(parameter.description for parameter in chapter.parameters().values())
    assert set(settings(name)["other"]) == set(chapter.parameters())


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
