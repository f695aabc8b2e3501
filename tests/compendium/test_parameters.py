import pytest

from polarbook import InputError
from polarbook.compendium.parameters import chosen, declared

CELL = """
from typing import Literal

# Whether to.
# Or not.
flag: bool = True
rate: float | None = None
congresses: list[int] = list(range(3))
column: str = "a=b"
countries: list[str] = []
chamber: Literal["House", "Senate"] = "House"
runs: int = 1
"""
PARAMETERS = declared(CELL)


def test_a_cell_declares_defaults_and_descriptions():
    assert PARAMETERS["flag"].description == "Whether to. Or not."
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
    ],
)
def test_values_arrive_as_what_they_are(name, typed, value):
    arrived = chosen(PARAMETERS, [(name, typed)])[name]
    assert (arrived, type(arrived)) == (value, type(value))


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("flag", "1"),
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
        chosen(PARAMETERS, [(name, typed)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it(tmp_path, encoding):
    (tmp_path / "p.yml").write_bytes("column: Não\r\nrate: 1e-3\r\n".encode(encoding))
    assert chosen(PARAMETERS, [], tmp_path / "p.yml") == {"column": "Não", "rate": 0.001}


@pytest.mark.parametrize(
    ("text", "message"),
    [("[1, 2]", "name: value"), ("runs: 1\nruns: 2", "duplicate"), ("rnus: 1", "mean `runs`")],
)
def test_a_faulty_file_is_refused(tmp_path, text, message):
    (tmp_path / "p.yml").write_text(text)
    with pytest.raises(InputError, match=message):
        chosen(PARAMETERS, [], tmp_path / "p.yml")
