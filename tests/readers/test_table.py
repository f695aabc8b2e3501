import gzip
import io
import lzma
import unicodedata
import zipfile

import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.readers.tabular import grid, sources
from polarbook.readers.tabular.sources import Layout
from polarbook.readers.tabular.table import read_table
from polarbook.readers.tabular.values import dates, numbers

CLEAN = "node,opinion\nJosé Díaz,0.5\n007,-0.25\nNA,1\n1234567890123456789,0\n"
NODES = ["José Díaz", "007", "NA", "1234567890123456789"]
NAMES = ["node", "opinion"]


def zipped(text):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("inner.csv", text)
    return data.getvalue()


SAVED = {
    "clean.csv": CLEAN,
    "semicolons.csv": CLEAN.replace(",", ";").replace(".", ","),
    "tabs.tsv": CLEAN.replace(",", "\t"),
    "pipes.txt": CLEAN.replace(",", "|"),
    "padded.csv": CLEAN.replace(",", " , "),
    "aligned.txt": CLEAN.replace("José Díaz", '"José Díaz"').replace(",", "    "),
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "windows.csv": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "unicode-text.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "old-mac.csv": CLEAN.replace("\n", "\r"),
    "decomposed.csv": unicodedata.normalize("NFD", CLEAN),
    "capitals.CSV": CLEAN.replace("node,opinion", "NODE,Opinion "),
    "blank-rows.csv": CLEAN.replace("\n", "\n\n  \n") + ",\n,\n",
    "title.csv": "Survey of 2024, second wave, all regions\n\n" + CLEAN,
    "comments.csv": "# exported, today\n% by hand\n" + CLEAN + "# the end",
    "excel-hint.csv": "sep=;\n" + CLEAN.replace(",", ";"),
    "trailing.csv": CLEAN.replace("\n", ",\n"),
    "minus.csv": CLEAN.replace("-", "−"),
    "packed.csv.gz": gzip.compress(CLEAN.encode()),
    "packed.csv.xz": lzma.compress(CLEAN.encode()),
    "packed.zip": zipped(CLEAN),
}


def assert_clean(table):
    assert table.column("node").tolist() == NODES
    assert numbers(table, table.column("opinion"), "").tolist() == [0.5, -0.25, 1, 0]


@pytest.mark.parametrize("name", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(file, name):
    assert_clean(read_table(file(name, SAVED[name]), NAMES))


def test_workbooks_and_parquet(tmp_path):
    frame = pd.DataFrame({"node": NODES, "opinion": [0.5, -0.25, 1, 0]})
    frame.set_index("node").to_parquet(tmp_path / "t.parquet")
    with pd.ExcelWriter(tmp_path / "t.xlsx") as book:
        pd.DataFrame({"About": ["Notes"], "By": ["us"]}).to_excel(book, sheet_name="Read me")
        frame.to_excel(book, sheet_name="Data", index=False, startrow=2, startcol=1)
    assert_clean(read_table(tmp_path / "t.parquet", NAMES))
    assert_clean(read_table(tmp_path / "t.xlsx", NAMES))


def test_long_integers_survive_parquet_beside_a_gap(tmp_path):
    ids = pd.array([2**62 + 1, None], "Int64")
    pd.DataFrame({"node": ids, "opinion": [1, 1]}).to_parquet(tmp_path / "t.parquet")
    assert read_table(tmp_path / "t.parquet", NAMES).column("node").tolist() == [str(2**62 + 1), ""]


def test_two_like_sheets_need_a_choice(tmp_path):
    with pd.ExcelWriter(path := tmp_path / "t.xlsx") as book:
        for year in "2019", "2020":
            pd.DataFrame({"node": [year], "opinion": [1]}).to_excel(book, sheet_name=year)
    with pytest.raises(InputError, match="'2019', '2020'.*`sheet`"):
        read_table(path, NAMES)
    assert read_table(path, NAMES, Layout(sheet="2020")).column("node").tolist() == ["2020"]


def test_an_accent_far_down_a_windows_file(file):
    path = file("t.csv", "node,opinion\n" + "someone,1\n" * 50_000 + "Zoë,1\n", "cp1252")
    assert read_table(path, NAMES).column("node").iloc[-1] == "Zoë"


def test_other_encodings_and_separators_can_be_named(file):
    path = file("t.csv", "node:opinion\nИван:1\n", "cp1251")
    table = read_table(path, NAMES, Layout(separator=":", encoding="cp1251"))
    assert table.head().to_numpy().tolist() == [["Иван", "1"]]


def test_a_hashtag_is_no_comment(file):
    table = read_table(file("t.csv", "node,opinion\n#vote,1\n# aside\n"), NAMES)
    assert table.column("node").tolist() == ["#vote"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("t.csv", "", "holds no table"),
        ("t.csv", "node,opinion\n", "no rows below the header"),
        ("t.csv", "# note\nnode,opinion\n\na,1\nb,0,5\n", "row 5.*no name in the header"),
        ("t.csv", "node,opinion\n" + "a,1\n" * 2000 + "b,0,5\n", "row 2002"),
        ("t.csv", 'node,opinion\n"a,1\nb,1\n', "row 2: a quotation mark"),
        ("t.csv", "node,opinion,opinion\na,1,0\n", "'opinion' repeat"),
        ("t.csv", bytes(range(256)), "text"),
        ("t.csv.gz", gzip.compress(CLEAN.encode())[:30], "cannot be read"),
        ("t.xlsx", CLEAN, "cannot be read as a workbook"),
        ("t.parquet", CLEAN, "cannot be read as Parquet"),
    ],
)
def test_a_broken_file_gives_a_message(file, name, content, message):
    with pytest.raises(InputError, match=message):
        read_table(file(name, content), NAMES)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="There is no file"):
        read_table(tmp_path / "none.csv", NAMES)


def test_the_size_limit_counts_unpacked_bytes(file, monkeypatch):
    monkeypatch.setattr(sources, "MOST_BYTES", 1000)
    with pytest.raises(InputError, match="over 1,000 bytes"):
        read_table(file("t.csv.gz", gzip.compress(CLEAN.encode() * 100)), NAMES)


def column_of(file, cells):
    return read_table(file("t.csv", "node;value\n" + "".join(f"n;{c}\n" for c in cells)), NAMES)


@pytest.mark.parametrize("cells", [["1,234", "12"], ["1,5", "2.5"]])
def test_a_comma_that_may_group_thousands_is_refused(file, cells):
    table = column_of(file, cells)
    with pytest.raises(InputError, match="row 2.*decimals or thousands"):
        numbers(table, table.column("value"), "")


@pytest.mark.parametrize(
    "form",
    [
        *("%Y-%m-%d", "%Y/%m/%d", "%Y%m%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d.%m.%y"),
        *("%d %b %Y", "%B %d, %Y", "%d-%b-%y", "%d%b%Y", "%a, %d %b %Y", "%m/%d/%Y 11:30 PM"),
        *("%Y-%m-%dT23:30:00-03:00", "%Y-%m-%d 00:00:00"),
    ],
)
def test_dates_in_any_spelling(file, form):
    days = pd.to_datetime(["2019-02-01", "2019-12-31", "1999-01-02"])
    assert dates(column_of(file, days.strftime(form)), "value").tolist() == days.tolist()


def test_day_and_month_are_never_guessed(file):
    table = column_of(file, ["01/02/2019", "03/03/2019"])
    with pytest.raises(InputError, match="row 2.*`day_first=True` or `day_first=False`"):
        dates(table, "value")
    assert dates(table, "value", day_first=True).dt.month.tolist() == [2, 3]
    assert dates(table, "value", day_first=False).dt.month.tolist() == [1, 3]


@pytest.mark.parametrize("odd", ["01/31/2019", "43501", "soon", "2019-02-30"])
def test_an_odd_date_is_named_with_its_row(file, odd):
    with pytest.raises(InputError, match=f"row 4.*{odd}"):
        dates(column_of(file, ["30/01/2019", "31/01/2019", odd]), "value")


def test_bare_and_two_digit_years(file):
    assert dates(column_of(file, ["2019", "31/12/65"]), "value").dt.year.tolist() == [2019, 1965]
