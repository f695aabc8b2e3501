import gzip
import io
import lzma
import tracemalloc
import unicodedata
import zipfile

import pandas as pd
import pyreadr
import pyreadstat
import pytest

from polarbook.errors import InputError
from polarbook.readers.tabular import formats, grid, sources
from polarbook.readers.tabular.sources import Layout
from polarbook.readers.tabular.table import read_table
from polarbook.readers.tabular.values import dates, numbers

CLEAN = "node,opinion\nJosé Díaz,0.5\n007,-0.25\nNA,1\n1234567890123456789,0\n"
NODES = ["José Díaz", "007", "NA", "1234567890123456789"]
NAMES = ["node", "opinion"]


def zipped(text, *others):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name in ("data/inner.csv", *others):
            archive.writestr(name, text)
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
    "mac.zip": zipped(CLEAN, "data/", "data/.DS_Store", "__MACOSX/data/._inner.csv"),
    "spaced-quotes.csv": CLEAN.replace(",", ', "').replace("\n", '"\n'),
    "quote-in-comment.csv": CLEAN.replace("007", '# so,"it\n007'),
    "fenced.csv": f"```csv\n{CLEAN}```\n",
    "write.table.txt": '"node" "opinion"\n"4" "José Díaz" 0.5\n'
    '"9" "007" -0.25\n"2" "NA" 1\n"1" "1234567890123456789" 0\n',
    "qualtrics.csv": CLEAN.replace(
        "\n", '\nWho?,"Left,\nor right?"\n"{""ImportId"":""a""}",x\n', 1
    ),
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


@pytest.mark.parametrize("form", ["feather", "dta", "sav", "rds", "RData", "frame"])
def test_typed_tables(tmp_path, form):
    frame = pd.DataFrame({"node": NODES, "opinion": [0.5, -0.25, 1, 0]}).astype({"node": object})
    path = tmp_path / f"t.{form}"
    {
        "feather": lambda: frame.to_feather(path),
        "dta": lambda: frame.to_stata(path, version=118),
        "sav": lambda: pyreadstat.write_sav(frame, path),
        "rds": lambda: pyreadr.write_rds(path, frame),
        "RData": lambda: pyreadr.write_rdata(path, frame),
        "frame": lambda: None,
    }[form]()
    assert_clean(read_table(frame if form == "frame" else path, NAMES))


def test_merged_cells_are_filled_but_not_a_title(tmp_path):
    index = pd.MultiIndex.from_arrays([[*"aab"], [*"bcc"]], names=NAMES)
    with pd.ExcelWriter(path := tmp_path / "t.xlsx") as book:
        pd.DataFrame({"n": [1, 2, 3]}, index).to_excel(book, startrow=1)
        book.sheets["Sheet1"]["A1"] = "Ties"
        book.sheets["Sheet1"].merge_cells("A1:C1")
    assert read_table(path, []).column("node").tolist() == [*"aab"]


def test_every_row_is_used_or_counted(file):
    text = '# one\nTitle\nnode,opinion\na,"two\n# lines, really"\n\n# two\n"# b",1\nc\n'
    table = read_table(file("t.csv", text), NAMES)
    assert table.column("node").to_dict() == {4: "a", 7: "# b", 8: "c"}
    assert table.column(2).tolist() == ["two\n# lines, really", "1", ""]
    assert table.skipped == 3


def test_codes_join_the_spellings_that_only_padding_and_accents_part(file):
    table = read_table(file("t.csv", "node,opinion\né,b \nb,e\u0301\n"), NAMES)
    codes, texts = table.codes(NAMES)
    assert texts.tolist() == ["é", "b"]
    assert codes.tolist() == [[0, 1], [1, 0]]


def test_of_several_columns_that_fit_none_is_taken(file):
    table = read_table(file("t.csv", "Date,Year\n1,2\n"), [])
    with pytest.raises(InputError, match="'Date', 'Year' all fit. Name one with `date`"):
        table.find(None, ["date", "year"], "date")
    assert [table.find(given) for given in ("year", 2, "2")] == ["Year"] * 3


def test_advice_names_only_the_options_of_this_file(file):
    for options, advice in ({"separator": "its_own"}, "`its_own`.$"), ({}, "columns or more.$"):
        with pytest.raises(InputError, match=advice):
            read_table(file("t.csv", "a:b\n"), NAMES, Layout(options=options))


def test_a_small_file_takes_little_memory(file):
    path = file("t.csv.gz", gzip.compress(CLEAN.encode()))
    read_table(path, NAMES)
    tracemalloc.start()
    read_table(path, NAMES)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10**7


def test_one_long_row_cannot_swell_a_table_past_the_limit(file):
    with pytest.raises(InputError, match="20,001 rows of 10,001 cells"):
        read_table(file("t.csv", "node,opinion\n" + "a,1\n" * 19_999 + "," * 10_000), NAMES)


@pytest.mark.parametrize("name", ["t.parquet", "t.dta", "t.xlsx"])
def test_a_table_is_measured_before_it_is_converted(tmp_path, monkeypatch, name):
    frame = pd.DataFrame({"node": range(9), "opinion": 1})
    {"t.parquet": frame.to_parquet, "t.dta": frame.to_stata, "t.xlsx": frame.to_excel}[name](
        tmp_path / name
    )
    monkeypatch.setattr(grid, "MOST_ROWS", 8)
    monkeypatch.setattr(formats, "from_frame", None)
    monkeypatch.setattr(formats, "Grid", None)
    with pytest.raises(InputError, match="The limits are 8 rows"):
        read_table(tmp_path / name, NAMES)


@pytest.mark.parametrize("form", ["parquet", "feather", "stata"])
def test_a_typed_file_has_a_limit_of_its_own(tmp_path, monkeypatch, form):
    path = tmp_path / f"t.{form.replace('stata', 'dta')}"
    getattr(pd.DataFrame({"node": range(9), "opinion": 1}), f"to_{form}")(path)
    monkeypatch.setattr(formats, "MOST_TYPED_CELLS", 17)
    monkeypatch.setattr(formats, "from_frame", None)
    with pytest.raises(InputError, match="rows and 17 cells"):
        read_table(path, NAMES)


def test_an_spss_file_that_gives_no_row_count_is_held_to_the_limit(tmp_path, monkeypatch):
    pyreadstat.write_sav(pd.DataFrame({"node": range(9), "opinion": 1}), path := tmp_path / "t.sav")
    data = path.read_bytes()
    path.write_bytes(data[:80] + b"\xff" * 4 + data[84:])  # The header's count, as unknown.
    monkeypatch.setattr(formats, "MOST_TYPED_CELLS", 17)
    with pytest.raises(InputError, match="rows and 17 cells"):
        read_table(path, NAMES)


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
        (
            "t.csv",
            'node,opinion,text\na,1,"so\nb,1,ok\nc,1,ok"\nd,1,ok\n',
            "row 2: a quotation mark",
        ),
        ("t.tsv", 'node\topinion\n"a\t1\nb\t2\n"c" d\t3\n', "row 2: a quotation mark"),
        ("t.csv", 'node,opinion\na,1\nb,"1', "row 3: a quotation mark"),
        ("t.zip", zipped(CLEAN, "other.csv"), "'other.csv'. Unpack it"),
        ("t.json", "{}", "is JSON. Write"),
        ("t.numbers", "", "Export it to Excel"),
        ("t.dta", CLEAN, "cannot be read as Stata"),
        ("t.rds", CLEAN, "cannot be read as an R data frame"),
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


def test_a_year_of_two_digits_may_come_first(file):
    table = column_of(file, ["23-01-15", "23-02-20"])
    with pytest.raises(InputError, match="`day_first=True` or `year_first=True`"):
        dates(table, "value")
    assert dates(table, "value", year_first=True).dt.year.tolist() == [2023, 2023]
    assert dates(table, "value", day_first=True).dt.year.tolist() == [2015, 2020]
    assert dates(column_of(file, ["98-01-15", "99-02-20"]), "value").dt.day.tolist() == [15, 20]


@pytest.mark.parametrize("odd", ["01/31/2019", "43501", "soon", "2019-02-30"])
def test_an_odd_date_is_named_with_its_row(file, odd):
    with pytest.raises(InputError, match=f"row 4.*{odd}"):
        dates(column_of(file, ["30/01/2019", "31/01/2019", odd]), "value")


def test_bare_and_two_digit_years(file):
    assert dates(column_of(file, ["2019", "31/12/65"]), "value").dt.year.tolist() == [2019, 1965]
