import numpy as np
import pandas as pd
import pyreadr
import pytest

from polarbook.errors import InputError
from polarbook.readers.votes import read_votes
from polarbook.votes import roll_calls
from polarbook.wording.vote_files import describe

LONG = """member,roll_call,vote,party,date
Ann,r1,yes,Left,2019-01-31
Bo,r1,no,Right,2019-01-31
Cy,r1,absent,Right,2019-01-31
Ann,r2,no,Left,2020-02-01
Bo,r2,no,Right,2020-02-01
Cy,r2,yes,Right,2020-02-01
"""
WIDE = "name,state,party,r1,r2\nAnn,NO,Left,Y,N\nBo,TX,Right,N,N\nCy,CA,Right,,Y\n"
BARE = "member,r1,r2\nAnn,Y,N\nBo,N,N\nCy,,Y\n"
VOTES = {"Ann": ["yes", "no"], "Bo": ["no", "no"], "Cy": [None, "yes"]}
PARTIES = ["Left", "Right", "Right"]
DAYS = ["2019-01-31", "2020-02-01"]
SEATS = pd.DataFrame({"member": ["Cy", "Bo", "Ann"], "party": PARTIES[::-1]})
LISTING = pd.DataFrame({"rollcall": ["r2", "r1"], "date": DAYS[::-1], "session": [10, 9]})


def cast(found):
    words = np.array([*found.options, None])[found.votes]
    return dict(zip(found.members["name"], words.tolist(), strict=True))


def days(found):
    return found.motions["date"].astype(str).tolist()


def adding(text, name, *cells):
    rows = zip(text.splitlines(), [name, *cells], strict=True)
    return "".join(f"{row},{cell}\n" for row, cell in rows)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (LONG, {}),
        (LONG.replace("yes", "Sim").replace(",no", ",NÃO").replace("absent", "Ausente"), {}),
        (LONG.replace("yes", "1.0").replace(",no", ",0.0").replace("absent", "NA"), {}),
        (LONG + "ANN,R1,Aye,left.,31 Jan 2019\nAnn,r2,no,Left,2020-02-01\n", {}),
        (LONG.replace("absent", "paired"), {"absent": ["Paired"]}),
        (LONG.replace("absent", "abstain"), {"absent": "abstain"}),
        (LONG.replace("absent", "0"), {"absent": 0}),
        (LONG.replace("r2", "r1"), {}),
        (LONG.replace("r2", "r1").replace("2020", "2019"), {}),
        (LONG.replace("r2", "r1").replace("date", "session"), {}),
        (LONG.replace("no,Right,2019-01-31", "no,Right,2019-02-01"), {}),
        (
            LONG.replace("member,roll_call,vote,party,date", "Wer,Was,Wie,Fraktion,Tag"),
            {"member": "Wer", "rollcall": 2, "vote": "Wie", "party": "Fraktion", "date": "Tag"},
        ),
        (adding(LONG.replace("member", "name"), "id", *range(6)), {}),
        (adding(LONG, "vote_id", *range(6)), {}),
        (adding(LONG, "name", *["Budget"] * 3, *["Treaty"] * 3), {}),
        (adding(LONG, "position", *["Whip", "Chair", ""] * 2), {}),
        (adding(LONG, "party_code", *[1, 2, 2] * 2), {}),
        (adding(LONG, "year", *[2019] * 3, *[2020] * 3), {}),
        (adding(LONG, "term", *[1, 2, 3] * 2), {}),
        (WIDE, {}),
        (WIDE.replace("name", "").replace("r1,r2", "1,2"), {}),
        (WIDE + "Ann,NO,Left,Y,N\n", {}),
        ("party,who,r1,r2\nLeft,Ann,Y,N\nRight,Bo,N,N\nRight,Cy,-,Y\n", {}),
        (",who,party,r1,r2\n1,Ann,Left,Y,N\n2,Bo,Right,N,N\n3,Cy,Right,,Y\n", {}),
        ("Votes of 2019\n\n" + WIDE.replace(",", ";"), {}),
        (adding(WIDE, "female", 1, 0, 0), {}),
        (adding(WIDE, "position", "Whip", "Chair", ""), {}),
        (adding(WIDE, "retired", *"YNN"), {"ignore": "retired"}),
        (WIDE.replace("r2", "budget"), {}),
    ],
)
def test_tables_of_votes(file, text, options):
    found, _ = read_votes(file("v.csv", text), **options)
    assert cast(found) == VOTES
    assert found.members["party"].tolist() == PARTIES


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (LONG.replace("absent", "paired"), {}, "row 4.*'paired'.*`options`.*`absent`"),
        (LONG.replace("absent", "abstain"), {"options": ["yes", "no"]}, "'abstain'"),
        (LONG.replace("absent", "Aye"), {"options": ["yes", "no"]}, "'Aye'"),
        (LONG.replace("absent", "Present"), {"absent": "abstain"}, r"`absent=\['Present'\]`"),
        (LONG.replace("absent", "0"), {}, "mix notations.*'0'.*`absent`"),
        (WIDE.replace("Right,N,N", "Right,N,Yess"), {}, "row 3.*'r2'.*'Yess'"),
        ("name,r1,r2,r3\nAnn,1,1,6\nBo,1,1,6\n", {}, "'6'.*`options`"),
        (LONG + "Ann,r1,no,Left,2019-01-31\n", {}, "row 8.*two different ways.*'Ann'"),
        (LONG.replace("member,roll_call,vote", "Wer,Was,Wie"), {}, "`member`, `rollcall` and"),
        (LONG.replace("roll_call", "Was"), {}, "roll calls with `rollcall`"),
        (LONG.replace("Bo,r1", ",r1"), {}, "row 3.*'member' has no id"),
        (LONG.replace("Bo,r1", "Bo,#N/A"), {}, "row 3.*'roll_call' has no id: '#N/A'"),
        (LONG.split("\n", 1)[1], {"member": 1, "rollcall": 2, "vote": 3}, "Add a header"),
        (adding(LONG, "bioguide", *"abcabd"), {}, "'member', 'bioguide' all fit.*`member`"),
        ("first,last,party,r1,r2\nJo,A,L,Y,\nJo,B,R,,N\nAl,C,R,N,N\n", {}, "'first' does not tell"),
        (BARE.replace("N", "-"), {}, "'-' may be one"),
        (adding(LONG.replace("member", "Wer"), "id", *range(6)), {}, "'id' only numbers.*`member`"),
        (adding(LONG, "id", *"aabbcc"), {}, "'member', 'id' all fit.*`member`"),
        (adding(LONG, "division", *"ababab"), {}, "all fit.*`rollcall`"),
        (adding(LONG, "position", *"YYYNNN"), {}, "'vote', 'position' all fit.*`vote`"),
        (adding(LONG, "group", *"aabaab"), {}, "'party', 'group' all fit.*`party`"),
        (adding(LONG, "timestamp", *["2024-05-06"] * 6), {}, "'date', 'timestamp' all.*`date`"),
        (adding(LONG, "year", *[2019] * 6), {}, "'date', 'year' all fit"),
        (adding(LONG.replace("date", "sat"), "year", *[1950, 1960, 1970] * 2), {}, "each member"),
        (LONG.replace("2019-01-31", "23-01-15").replace("2020-02-01", "23-02-20"), {}, "`year_f"),
        (LONG, {"party": "bloc"}, "no column is named 'bloc'"),
        (LONG, {"options": ["yes", "no"], "absent": ["no"]}, "'no' cannot be in"),
        (LONG, {"options": "yes,no"}, "2 to 100"),
        (LONG, {"chamber": "House"}, "takes no `chamber`"),
        (WIDE, {"date": "state"}, "`rollcalls`"),
        (adding(WIDE, "retired", *"YNN"), {}, r"`ignore=\['retired'\]`.*`ignore=\[\]`"),
        (WIDE + "Ann,CA,Left,,\n", {}, "row 5.*repeats.*namesakes"),
        (WIDE + "Ann,NO,Right,N,\n", {}, "row 5.*repeats"),
        ("title,Ann,Bo\nBudget,Y,N\nTreaty,N,N\n", {}, "a member or a roll call"),
        ("name,date,Ann,Bo\nBudget,2019,Y,N\nTreaty,2020,N,N\n", {}, "a member or a roll call"),
        ("rollcall,Ann,Bo\nr1,Y,N\nr1,N,N\n", {}, "row 3.*repeats.*`rollcall`"),
        ("member,r1\nAnn,Y\n", {}, "fewer than two"),
        ("member,rollcall,vote\nAnn,1,\nBo,1,\n", {}, "fewer than two"),
    ],
)
def test_what_is_unclear_is_refused_with_the_way_out(file, text, options, message):
    with pytest.raises(InputError, match=message):
        read_votes(file("v.csv", text), **options)


@pytest.mark.parametrize(
    ("written", "options", "expected"),
    [
        (["yes", "no", "Abstention"], {}, ["yes", "no", "abstain"]),
        (["+1", "-1.0", "0"], {"options": [1, -1], "absent": ["0"]}, ["1", "-1", None]),
        (["+", "-", ""], {"options": ["+", "-"]}, ["+", "-", None]),
        (["A+", "A-", "a+"], {"options": ["A+", "A-"]}, ["A+", "A-", "A+"]),
        (["Y", "N", "y"], {"options": ["Y", "N"], "absent": "y"}, ["Y", "N", None]),
        (["Y", "absent", "NA"], {"options": ["Y", "absent"]}, ["Y", "absent", None]),
        (["present", "abstain", "no"], {"absent": "present"}, [None, "abstain", "no"]),
        (["Yes", "No", "0"], {"absent": ["0"]}, ["yes", "no", None]),
    ],
)
def test_options_and_absent_mean_just_what_they_say(written, options, expected):
    table = pd.DataFrame({"member": ["a", "b", "c"], "rollcall": 1, "vote": written})
    assert [votes[0] for votes in cast(read_votes(table, **options)[0]).values()] == expected


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("date,Cy,Ann,Bo\n2020-02-01,Y,N,N\n2019-01-31,,Y,N\n", {}),
        ("rollcall,date,Ann,Bo,Cy,passed\n1,2019-01-31,Y,N,,Y\n1,2020-02-01,N,N,Y,N\n", {}),
        ("name,date,Ann,Bo,Cy\nA,2019-01-31,Y,N,\nB,2020-02-01,N,N,Y\n", {"rollcall": "name"}),
    ],
)
def test_a_row_per_roll_call(file, text, options):
    found, report = read_votes(file("v.csv", text), **options)
    assert (cast(found), days(found)) == (VOTES, DAYS)
    assert describe(report)[0] == "Format: wide table, with roll calls in its rows."


def test_a_row_for_each_party_of_someone_who_changed(file):
    found, _ = read_votes(file("v.csv", WIDE.replace("Left,Y,N", "Green,,N\nAnn,NO,Left,Y,")))
    assert cast(found) == VOTES
    assert [found.parties[code] for code in found.affiliations[0]] == ["Left", "Green"]
    assert found.members["party"]["Ann"] == "Green"


def test_na_is_a_party_unless_the_file_writes_it_for_what_is_missing(file):
    found, report = read_votes(file("v.csv", WIDE.replace("Left", "NA")))
    assert found.parties == ("NA", "Right")
    assert any("NA is read as the name of a party" in line for line in describe(report))
    found, report = read_votes(file("v.csv", WIDE.replace("Left", "NA").replace(",,", ",NA,")))
    assert (found.parties, report["members_without_party"]) == (("Right",), 1)


def test_every_row_and_column_is_accounted_for(file):
    text = adding(LONG + "Ann,r1,yes,Left,2019-01-31\n", "session", 9, 9, 9, 10, 10, 10, 9)
    found, report = read_votes(file("v.csv", "Votes\n\n" + adding(text, "seat", *"abcabca")))
    assert (report["rows"], report["absent_rows"], report["repeated_rows"]) == (7, 1, 1)
    assert (report["skipped_rows"], report["unused_columns"]) == (1, ["session", "seat"])
    assert found.motions.drop(columns="date").to_dict("list") == {"session": [9, 10]}
    assert describe(report)[1].startswith("Columns: 'member' for members, 'roll_call' for roll")

    text = WIDE.replace("r1,", "r1,secret,").replace("Y,N", "Y,NA,N").replace("N,N", "N,NA,N")
    report = read_votes(file("v.csv", text.replace(",,Y", ",,NA,Y")))[1]
    assert (report["unused_columns"], report["empty_rollcalls"]) == (["state"], 1)


def test_years_are_known_to_be_only_years(file):
    assert read_votes(file("v.csv", LONG.replace("-01-31", "").replace("-02-01", "")))[0].only_years
    assert not read_votes(file("v.csv", LONG.replace("01-31", "07-01")))[0].only_years
    assert read_votes(file("v.csv", BARE), rollcalls=LISTING.assign(date=[2020, 2019]))[
        0
    ].only_years


def test_data_in_memory(file):
    table = pd.read_csv(file("v.csv", LONG), parse_dates=["date"])
    found, _ = read_votes(table)
    assert (cast(found), days(found)) == (VOTES, DAYS)
    pivoted = table.pivot(index="member", columns="roll_call", values="vote")
    assert cast(read_votes(pivoted)[0]) == cast(read_votes(pivoted.T)[0]) == VOTES
    assert read_votes(found)[0] is found
    three = read_votes(table.replace("absent", "abstain"))[0]
    assert cast(read_votes(three, absent="abstain")[0]) == VOTES
    with pytest.raises(InputError, match="hold the votes 'yes', 'no', 'abstain'"):
        read_votes(three, options=["yes", "no"])
    with pytest.raises(TypeError, match="`votes` must be a path or a DataFrame, not list"):
        read_votes([1, 2])


@pytest.mark.parametrize(
    "save",
    [
        lambda frame, path: frame.to_csv(path.with_suffix(".csv")),
        lambda frame, path: frame.to_parquet(path.with_suffix(".parquet")),
        lambda frame, path: frame.to_feather(path.with_suffix(".feather")),
        lambda frame, path: frame.to_stata(path.with_suffix(".dta")),
        lambda frame, path: frame.to_excel(path.with_suffix(".xlsx")),
        lambda frame, path: pyreadr.write_rdata(path.with_suffix(".rda"), frame),
    ],
)
def test_companions_in_any_format(file, tmp_path, save):
    save(SEATS, tmp_path / "m")
    save(LISTING, tmp_path / "r")
    files = {"members": next(tmp_path.glob("m.*")), "rollcalls": next(tmp_path.glob("r.*"))}
    for text in BARE, "rollcall,Ann,Bo,Cy\nr2,N,N,Y\nr1,Y,N,\n":
        found, report = read_votes(file("v.csv", text), **files)
        assert (cast(found), days(found)) == (VOTES, DAYS)
        assert found.members["party"].tolist() == PARTIES
        assert found.motions["session"].tolist() == [9, 10]
        assert [join["column"] for join in report["joins"]] == ["member", "rollcall"]


def test_party_date_and_sheet_reach_a_companion(file, tmp_path):
    with pd.ExcelWriter(book := tmp_path / "all.xlsx") as writer:
        pd.read_csv(file("v.csv", BARE)).to_excel(writer, sheet_name="Votes", index=False)
        SEATS.assign(bloc=["x", "y", "z"]).to_excel(writer, sheet_name="Now", index=False)
        SEATS.to_excel(writer, sheet_name="Then", index=False)
        LISTING.rename(columns={"date": "Tag"}).to_excel(writer, sheet_name="Days", index=False)
    with pytest.raises(InputError, match="'Now', 'Then'.*`members_sheet`"):
        read_votes(tmp_path / "v.csv", members=book)
    found, _ = read_votes(tmp_path / "v.csv", members=book, sheet="Now", party="bloc")
    assert found.members["party"].tolist() == ["z", "y", "x"]
    sheets = {"sheet": "Votes", "members_sheet": "Then", "rollcalls_sheet": "Days"}
    found, _ = read_votes(book, date="Tag", **sheets)
    assert (found.members["party"].tolist(), days(found)) == (PARTIES, DAYS)
    with pytest.raises(InputError, match="'Tag'.*`date`"):
        read_votes(book, **sheets)


NUMBERED = "id,name,r1,r2\n1,Ann,Y,N\n2,Bo,N,N\n3,Cy,,Y\n"


@pytest.mark.parametrize(
    ("text", "members", "message"),
    [
        (BARE, "member,party\nAnn,L\nBo,R\n", "lacks 'Cy'"),
        (BARE, "member,party\nAnn,L\nBo,R\nCy,R\nCy,L\n", "row 4.*another party"),
        (BARE, "member,Fraktion\nAnn,L\nBo,R\nCy,R\n", "'Fraktion'.*`party`"),
        (NUMBERED, "no,who,party\n1,Cy,R\n2,Bo,R\n3,Ann,L\n", "other than as row numbers"),
        (NUMBERED, "id,name,party\n1,Cy,R\n2,Ann,L\n3,Bo,R\n", "other people.*`member`"),
        (NUMBERED, "a,b,party\n2,3,R\n1,2,R\n3,1,L\n", "'a', 'b' could each"),
    ],
)
def test_a_companion_is_never_joined_on_a_guess(file, text, members, message):
    with pytest.raises(InputError, match=message):
        read_votes(file("v.csv", text), members=file("m.csv", members))


def test_limits(file, monkeypatch):
    with pytest.raises(InputError, match="10,001 members"):
        read_votes(file("v.csv", "member,r1\n" + "".join(f"m{k},Y\n" for k in range(10_001))))
    monkeypatch.setattr(roll_calls, "MOST_CELLS", 5)
    for text in LONG, WIDE:
        with pytest.raises(InputError, match="3 members by [23] roll calls"):
            read_votes(file("v.csv", text))


@pytest.mark.parametrize("last", ["SB 1", "H.J.RES. 3", "r2b"])
def test_a_bill_of_another_series_is_a_roll_call(file, last):
    text = adding(WIDE, last, "Y", "N", "N")
    assert cast(read_votes(file("v.csv", text))[0])["Ann"] == ["yes", "no", "yes"]


def test_a_year_beside_parties_and_numbered_roll_calls_describes_the_member(file):
    text = "name,party,year,r1,r2,r3\nAnn,Left,2010,Y,N,Y\nBo,Right,2014,N,N,Y\n"
    found, report = read_votes(file("v.csv", text))
    assert cast(found) == {"Ann": ["yes", "no", "yes"], "Bo": ["no", "no", "yes"]}
    assert report["unused_columns"] == ["year"]


def test_a_table_of_members_may_hold_only_names(file):
    votes = file("v.csv", BARE)
    names = pd.DataFrame({"member": ["Ann", "Bo", "Cy"], "name": ["Ann A", "Bo B", "Cy C"]})
    assert list(cast(read_votes(votes, members=names)[0])) == ["Ann A", "Bo B", "Cy C"]
    with pytest.raises(InputError, match=r"'fraktion'.*`party`"):
        read_votes(votes, members=names.assign(fraktion=PARTIES))


def test_the_european_parliaments_group_code_is_a_party(file):
    found, _ = read_votes(file("v.csv", LONG.replace("party", "group_code")))
    assert found.members["party"].tolist() == PARTIES
