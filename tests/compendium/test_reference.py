"""The API page suffices: every public function says what it takes and returns."""

import inspect
import re

import pytest

from polarbook.compendium.reference import public_names
from polarbook.locations import book_root

NAMES = {name: member for names in public_names().values() for name, member in names.items()}


def gaps(function):
    text, signature = inspect.getdoc(function) or "", inspect.signature(function)
    sections = dict(
        re.findall(r"^(\w[\w ]*)\n-{3,}\n(.*?)(?=^\w[\w ]*\n-{3,}$|\Z)", text, re.M | re.S)
    )
    entries = re.findall(r"^(\S[^:\n]*)", sections.get("Parameters", ""), re.M)
    described = set(re.findall(r"\w+", " ".join(entries)))
    returns = signature.return_annotation is not None
    said = "Returns" in sections or "Yields" in sections
    return sorted(described ^ set(signature.parameters)) + ["Returns"] * (returns and not said)


def test_a_gap_is_found():
    def function(a, b, *, c) -> int:
        """Add.

        Parameters
        ----------
        a, old : int
            Not b or c.
        """

    assert gaps(function) == ["b", "c", "old", "Returns"]


@pytest.mark.parametrize("name", [name for name in NAMES if not inspect.isclass(NAMES[name])])
def test_a_function_says_what_it_takes_and_returns(name):
    assert gaps(NAMES[name]) == []


def test_the_table_of_tasks_names_only_what_is_documented():
    listed = re.findall(r'links\("([^"]+)"\)', (book_root() / "book/api.md").read_text())
    assert listed and {f"polarbook.{name}" for name in " ".join(listed).split()} <= set(NAMES)
