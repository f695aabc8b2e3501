"""The Reddit groups are private people: nothing that we publish shows an id or a person's row."""

import re
from pathlib import Path

import nbformat
import pandas as pd
import pytest

from polarbook import InputError, affective_polarization, network_correlation
from polarbook.datasets import reddit
from polarbook.locations import book_root

FOLDERS = ["book", "data/results", "data/parameters", "lib", "notebooks", "tests"]
TEXTS = {".csv", ".ipynb", ".md", ".py", ".yml"}
TABLES = {
    "affective": ["group"],
    "affective_issues": ["group", "a", "b"],
    "affective_columns": ["table", "column"],
    "affective_forms": ["pair"],
    "affective_levels": ["situation"],
    "affective_societies": ["version"],
}


@pytest.fixture(scope="module")
def count_ids(pinned):
    """Count the ids in a text. Only the count is ever asserted, so a failure shows none."""
    columns = ["ParticipantID", "comment_id", "parent_id", "post_id"]
    tables = (pd.read_csv(path, dtype=str) for path in (pinned / "reddit").glob("*.csv"))
    ids = {cell for table in tables for cell in table.filter(columns).stack().dropna()}
    known, shaped = len(ids), sum(bool(re.fullmatch(r"\w{10}", each)) for each in ids)
    assert known == shaped > 6000

    def count(text):
        return len(ids.intersection(re.findall(r"(?<![^\W_])\w{10}(?![^\W_])", text)))

    planted = count(f"id_{min(ids)},{max(ids)}")
    assert planted == 2
    return count


def test_no_file_holds_an_id(count_ids):
    root = book_root()
    files = [*root.glob("*.md"), *(path for top in FOLDERS for path in (root / top).rglob("*"))]
    counts = {
        path.name: count_ids(path.read_text(errors="ignore"))
        for path in files
        if path.suffix in TEXTS
    }
    assert "affective.ipynb" in counts
    assert not [name for name, count in counts.items() if count]


def test_a_saved_row_is_a_group_or_a_pair_of_issues():
    files = (book_root() / "data/results").glob("affective*.csv")
    tables = {Path(path).stem: pd.read_csv(path) for path in files}
    assert tables.keys() == TABLES.keys()
    assert not any(tables[name].duplicated(keys).any() for name, keys in TABLES.items())
    assert (len(tables["affective"]), len(tables["affective_issues"])) == (6, 6 * 190)


def test_no_table_on_the_page_is_long_enough_to_list_a_group():
    smallest = pd.read_csv(book_root() / "data/results/affective.csv")["people"].min()
    cells = nbformat.read(book_root() / "notebooks/affective.ipynb", 4).cells
    outputs = [output.get("data", {}) for cell in cells for output in cell.get("outputs", [])]
    lengths = [data["text/html"].count("<tr") for data in outputs if "text/html" in data]
    assert lengths and max(lengths) < smallest


def test_neither_a_group_nor_an_error_shows_an_id(count_ids):
    group = reddit.groups()[1]
    texts = [repr(group), group.edges.to_csv(), group.opinions.to_csv(), group.issues.to_csv()]
    for mistake in (
        lambda: affective_polarization(group.edges, group.opinions[3:]),
        lambda: affective_polarization(group.edges.assign(hostility=None), group.opinions),
        lambda: network_correlation(group.network, group.opinions[3:], group.opinions),
    ):
        with pytest.raises(InputError) as error:
            mistake()
        texts.append(str(error.value))
    shown = count_ids("\n".join(texts))
    assert shown == 0
