import shutil

import numpy as np
import pandas as pd
import pytest
import rdata

from polarbook.errors import InputError
from polarbook.readers import vote_tables
from polarbook.readers.votes import read_votes

LONG = """member,roll_call,vote,party,date
Ann,r1,yes,Left,2019-01-31
Bo,r1,no,Right,2019-01-31
Cy,r1,absent,Right,2019-01-31
Ann,r2,no,Left,2020-02-01
Bo,r2,no,Right,2020-02-01
Cy,r2,yes,Right,2020-02-01
"""
WIDE = "name,state,party,r1,r2\nAnn,NO,Left,Y,N\nBo,TX,Right,N,N\nCy,CA,Right,,Y\n"
VOTES = {"Ann": ["yes", "no"], "Bo": ["no", "no"], "Cy": [None, "yes"]}
PARTIES = ["Left", "Right", "Right"]
VOTEVIEW = "congress,chamber,rollnumber,icpsr,cast_code\n"


def cast(found):
    words = np.array([*found.options, None])[found.votes]
    return dict(zip(found.members["name"], words.tolist(), strict=True))


@pytest.mark.parametrize(
    ("text", "options"),
    [
        (LONG, {}),
        (LONG.replace("yes", "Sim").replace(",no", ",NÃO").replace("absent", "Ausente"), {}),
        (LONG.replace("yes", "1.0").replace(",no", ",0.0").replace("absent", "NA"), {}),
        (LONG + "ANN,R1,Aye,left.,31 Jan 2019\nAnn,r2,no,Left,2020-02-01\n", {}),
        (LONG.replace("absent", "paired"), {"absent": ["Paired"]}),
        (LONG.replace("absent", "Abstenção"), {"absent": ["abstain"]}),
        (LONG.replace("r2", "r1"), {}),
        (
            LONG.replace("member,roll_call,vote,party,date", "Wer,Was,Wie,Fraktion,Tag"),
            {"member": "Wer", "rollcall": "Was", "vote": "Wie", "party": "Fraktion", "date": "Tag"},
        ),
        (WIDE, {}),
        (WIDE.replace("name", "").replace("r1,r2", "1,2"), {}),
        ("Votes of 2019\n\n" + WIDE.replace(",", ";"), {}),
    ],
)
def test_tables_of_votes(file, text, options):
    found, _ = read_votes(file("v.csv", text), **options)
    assert cast(found) == VOTES
    assert found.members["party"].tolist() == PARTIES


def test_parties_and_dates_from_further_files(file):
    members = file("m.csv", "party,member\nRight,Cy\nRight,bo\nLeft,Ann\nLeft,Di\n")
    rollcalls = file("r.csv", "id,date\nr2,02/01/2020\nr1,01/31/2019\n")
    for text in "member,r1,r2\nAnn,Y,N\nBo,N,N\nCy,,Y\n", "rollcall,Ann,Bo,Cy\nr1,Y,N,\nr2,N,N,Y\n":
        found, _ = read_votes(file("v.csv", text), members=members, rollcalls=rollcalls)
        assert found.votes.tolist() == [[0, 1], [1, 1], [-1, 0]]
        assert found.members["party"].tolist() == PARTIES
        assert found.motions["date"].astype(str).tolist() == ["2019-01-31", "2020-02-01"]
    with pytest.raises(InputError, match="lacks 'r2'"):
        read_votes(file("v.csv", WIDE), rollcalls=file("r.csv", "id,date\nr1,2019\n"))


def test_what_a_wide_table_leaves_out_is_reported(file):
    text = WIDE.replace("r1,", "r1,secret,").replace("Y,N", "Y,NA,N").replace("N,N", "N,NA,N")
    report = read_votes(file("v.csv", text.replace(",,Y", ",,NA,Y")))[1]
    assert (report["unused_columns"], report["empty_rollcalls"]) == (["state"], 1)


def test_a_date_column_by_another_name_is_reported(file):
    assert read_votes(file("v.csv", LONG.replace("date", "sat")))[1]["unused_columns"] == ["sat"]


def test_abstaining_is_a_vote_and_codes_can_be_named(file):
    found, _ = read_votes(file("v.csv", LONG.replace("absent", "Abstention")))
    assert cast(found)["Cy"] == ["abstain", "yes"]
    coded = file("v.csv", LONG.replace("yes", "1").replace(",no", ",-1").replace("absent", "0"))
    found, _ = read_votes(coded, options=["1", "-1"], absent=["0"])
    assert cast(found) == {"Ann": ["1", "-1"], "Bo": ["-1", "-1"], "Cy": [None, "1"]}
    found, _ = read_votes(file("v.csv", LONG), options=["yes", "no", "absent"])
    assert cast(found)["Cy"] == ["absent", "yes"]


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        (LONG.replace("absent", "paired"), {}, "row 4.*'paired'.*--options.*--absent"),
        (LONG.replace("absent", "abstain"), {"options": ["yes", "no"]}, "'abstain'"),
        (WIDE.replace("Right,N,N", "Right,N,Yess"), {}, "row 3.*'Yess'"),
        ("name,r1,r2,r3\nAnn,1,1,6\nBo,1,1,6\n", {}, "'6'.*--options"),
        (LONG + "Ann,r1,no,Left,2019-01-31\n", {}, "row 8.*two different ways.*'Ann'"),
        (LONG.replace("member,roll_call,vote", "Wer,Was,Wie"), {}, "--member, --rollcall and"),
        (LONG.replace("roll_call", "Was"), {}, "--rollcall"),
        ("id,who,rollcall,vote\n1,Ann,r1,Y\n2,Ann,r2,N\n", {}, "'id' numbers rows.*--member"),
        (LONG, {"party": "bloc"}, "no column is named 'bloc'"),
        (LONG, {"options": ["yes", "no"], "absent": ["No"]}, "both"),
        (LONG, {"chamber": "House"}, "takes no --chamber"),
        (WIDE, {"date": "state"}, "--rollcalls"),
        ("member,r1\nAnn,Y\n", {}, "fewer than two"),
    ],
)
def test_what_is_unclear_is_refused_with_the_way_out(file, text, options, message):
    with pytest.raises(InputError, match=message):
        read_votes(file("v.csv", text), **options)


def test_limits(file, monkeypatch):
    with pytest.raises(InputError, match="10,001 members"):
        read_votes(file("v.csv", "member,r1\n" + "".join(f"m{k},Y\n" for k in range(10_001))))
    monkeypatch.setattr(vote_tables, "MOST_CELLS", 5)
    with pytest.raises(InputError, match="3 members by 2 roll calls"):
        read_votes(file("v.csv", LONG))


@pytest.fixture
def voteview(file):
    """A president, a member who changes party, and a vote in the January after the congress."""
    votes = ["1,99911,1", "1,1,1", "1,2,6", "2,1,7", "2,90002,3", "3,1,1"]
    members = ["President,99911,100,P,p", "House,1,100,Ann,a", "House,2,100,Bo,b"]
    members += ["House,90002,200,Bo,b"]
    days = ["1,2011-01-05", "2,2012-06-01", "3,2013-01-01"]
    header = "congress,chamber,icpsr,party_code,bioname,bioguide_id\n"
    file("H112_members.csv", header + "".join(f"112,{row}\n" for row in members))
    header = "congress,chamber,rollnumber,date\n"
    file("H112_rollcalls.csv", header + "".join(f"112,House,{row}\n" for row in days))
    return file("H112_votes.csv", VOTEVIEW + "".join(f"112,House,{row}\n" for row in votes))


def test_voteview_follows_people_and_keeps_to_the_two_years(voteview):
    found, report = read_votes(voteview)
    assert cast(found) == {"Ann": ["yes", None], "Bo": ["no", "yes"]}
    assert found.members["party"].tolist() == ["Democrat", "Republican"]
    assert report["january_rollcalls"] == 1


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("112,Senate,1,5,1", "--chamber"),
        ("113,House,1,1,1", "--congress"),
        ("112,House,1,5,1", "members '5' vote"),
        ("112,House,4,1,1", "roll calls '4'"),
        ("112,House,1,1,6", "row 8.*two different ways"),
        ("112,House,3,2,12", "row 8.*no code"),
    ],
)
def test_voteview_files_that_do_not_fit(voteview, row, message):
    voteview.write_text(voteview.read_text() + row)
    with pytest.raises(InputError, match=message):
        read_votes(voteview)


@pytest.mark.parametrize("part", ["members", "rollcalls"])
def test_voteview_needs_its_companions(voteview, part):
    moved = shutil.move(voteview.with_name(f"H112_{part}.csv"), voteview.with_name("other.csv"))
    with pytest.raises(InputError, match=f"H112_{part}.csv beside it.*--{part}"):
        read_votes(voteview)
    assert len(read_votes(voteview, **{part: moved})[0].members) == 2


ORD = [
    "1129991199 0USA     100  OBAMA      199",
    "112    141 1ALABAMA 10001ANN        171",
    "112    241 2ALABAMA 10001BO         600",
    "1129000241 2ALABAMA 20001BO         039",
]


def test_ord_alone_and_with_companions(file, voteview):
    alone, _ = read_votes(file("house.ord", "\r\n".join(ORD)))
    assert alone.votes.tolist() == [[0, -1, 0], [1, -1, -1], [-1, 0, -1]]
    assert alone.motions["date"].isna().all()
    joined, _ = read_votes(file("H112_votes.ord", "\n".join(ORD)))
    assert cast(joined) == cast(read_votes(voteview)[0])
    with pytest.raises(InputError, match="row 4"):
        read_votes(file("cut.ord", "\n".join(ORD)[:-1]))


def test_a_pscl_object_is_read_by_its_own_codes(tmp_path):
    rollcall = {
        "votes": np.array([[6, 1], [1, 1], [np.nan, 6]]),
        "codes": {"yea": np.array([6.0]), "nay": np.array([1.0])},
        "legis.data": pd.DataFrame({"party": pd.Categorical(PARTIES)}),
    }
    rdata.write_rds(tmp_path / "votes.rds", rollcall)
    found, _ = read_votes(tmp_path / "votes.rds")
    assert list(cast(found).values()) == list(VOTES.values())
    assert found.members["party"].tolist() == PARTIES
    rdata.write_rds(tmp_path / "other.rds", {"x": 1})
    with pytest.raises(InputError, match="lacks `votes` or `codes`"):
        read_votes(tmp_path / "other.rds")


def test_voteview_sample_against_its_own_tallies(samples):
    found, _ = read_votes(samples / "voteview" / "H119_votes.csv")
    tallies = pd.read_csv(samples / "voteview" / "H119_rollcalls.csv")
    assert (found.votes == 0).sum(axis=0).tolist() == tallies["yea_count"].tolist()
    assert (found.votes == 1).sum(axis=0).tolist() == tallies["nay_count"].tolist()


def test_camara_sample_keeps_the_plenary(samples):
    folder = samples / "camara" / "2019-2020"
    found, report = read_votes(folder / "votos.csv.gz")
    rows = pd.read_csv(folder / "votos.csv.gz")
    plenary = pd.read_csv(folder / "votacoes.csv.gz").query("siglaOrgao == 'PLEN'")["id"]
    counts = rows["voto"][rows["idVotacao"].isin(plenary)].value_counts()
    assert found.options == ("yes", "no", "obstruction")
    assert np.bincount(found.votes[found.present]).tolist() == [
        *counts[["Sim", "Não", "Obstrução"]]
    ]
    assert report["committee_rollcalls"] == len(set(rows["idVotacao"]) - set(plenary))
    assert "S.PART." not in found.parties


def test_camara_needs_the_roll_calls_of_the_same_year(file):
    votes = file("votacoesVotos-2023.csv", "idVotacao;voto;deputado_id\n1-1;Sim;7\n1-1;Não;8\n")
    other = file("votacoes-2024.csv", "id;data;siglaOrgao\n2-1;2024-02-06;PLEN\n")
    with pytest.raises(InputError, match="votacoes-2023.csv beside it.*committee"):
        read_votes(votes)
    with pytest.raises(InputError, match="'1-1'.*same year"):
        read_votes(votes, rollcalls=other)
