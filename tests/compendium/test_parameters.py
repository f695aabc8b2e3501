from pathlib import Path

import numpy as np
import pytest

from polarbook import InputError
from polarbook.compendium.history import names_meant_as_parameters
from polarbook.compendium.migrations import migrate
from polarbook.compendium.parameters import declared, read_parameters

CELL = """
flag: bool = True  # Whether δ is wanted.
rate: Optional[float] = None
rates: list[float] = []
congresses: list[int] = list(range(3))
column: str = "δ#b"  # Its name.
countries: list[str] = []
chamber: Chamber = "House"
runs: int = 1
"""
PARAMETERS = declared(CELL, 'import absent\nChamber = Literal["House", "Senate"]')


def test_a_cell_declares_defaults_and_descriptions():
    assert PARAMETERS["flag"].description == "Whether δ is wanted."
    assert PARAMETERS["column"].description == "Its name."
    assert PARAMETERS["rate"].description == ""
    assert PARAMETERS["congresses"].default == [0, 1, 2]


@pytest.mark.parametrize(
    ("name", "typed", "value"),
    [
        ("flag", "false", False),
        ("flag", "False", False),
        ("rate", "1e-3", 0.001),
        ("rate", "1", 1.0),
        ("rate", "null", None),
        ("congresses", "[112, 113]", [112, 113]),
        ("countries", "[BR, NO]", ["BR", "NO"]),
        ("column", "007", "007"),
        ("column", "no", "no"),
        ("column", "votes #2.csv", "votes #2.csv"),
        ("column", "a: b: c", "a: b: c"),
        ("column", "2020-13-45", "2020-13-45"),
        ("column", "'quoted'", "quoted"),
        ("column", "", ""),
        ("column", 3, "3"),
        ("column", Path("a.csv"), "a.csv"),
        ("rates", ["1e-3", 2], [0.001, 2.0]),
        ("countries", [1, -1], ["1", "-1"]),
        ("congresses", range(2), [0, 1]),
        ("congresses", np.arange(2), [0, 1]),
        ("congresses", (112, np.int64(113)), [112, 113]),
    ],
)
def test_values_arrive_as_what_they_are(name, typed, value):
    arrived = PARAMETERS[name].convert(typed)
    assert (arrived, type(arrived)) == (value, type(value))
    assert PARAMETERS[name].convert(arrived) == value


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("flag", "1"),
        ("flag", 1),
        ("column", True),
        ("runs", "true"),
        ("runs", "2.5"),
        ("rate", ".nan"),
        ("rate", "0,5"),
        ("congresses", "113"),
        ("congresses", "[112, 113"),
        ("chamber", "Lords"),
    ],
)
def test_a_value_of_another_type_is_refused(name, typed):
    with pytest.raises(InputError, match=f"`{name}` takes"):
        PARAMETERS[name].convert(typed)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "p.yml").write_bytes("column: Não\r\nrate: 1e-3\r\n".encode(encoding))
    assert read_parameters(tmp_path / "p.yml") == {"column": "Não", "rate": 0.001}


@pytest.mark.parametrize(
    ("text", "message"),
    [("[1, 2]", "name: value"), ("runs: 1\nruns: 2", "duplicate")],
)
def test_a_faulty_file_is_refused(tmp_path, text, message):
    (tmp_path / "p.yml").write_text(text)
    with pytest.raises(InputError, match=message):
        read_parameters(tmp_path / "p.yml")


@pytest.mark.parametrize(
    ("cells", "unknown"),
    [
        ([CELL, "# Parameters\nwhatever = 1\nruns = 2"], {"whatever"}),
        ([CELL + "congreses = [1]"], {"congreses"}),
        ([CELL.replace("runs:", "rnus:")], {"rnus"}),
        ([CELL + "congreses = [1]", "%magic", CELL], set()),
        ([CELL, "congress = 113", "# Parameters\nmine = 1"], set()),
        ([CELL + "congress = 113\ncongresses = [congress]\nzebra = 1"], set()),
        ([CELL + "mine: int = 1", "# Parameters\nmine = 2"], set()),
    ],
)
def test_a_slip_is_told_from_a_readers_own_variable(cells, unknown):
    assert names_meant_as_parameters(cells, PARAMETERS) - set(PARAMETERS) == unknown


@pytest.mark.parametrize(
    "layout", [{"header": True, "sheet": "Edges"}, "{header: true, sheet: Edges}"]
)
def test_a_version_1_file_keeps_its_meaning(layout):
    given = {"weight": None, "layout": layout, "top": 3}
    values, _ = migrate("your_network", given)
    assert values == {"weight": "auto", "header": True, "sheet": "Edges", "top": 3}
