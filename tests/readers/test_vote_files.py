import shutil

import numpy as np
import pandas as pd
import pytest
import rdata
import xarray

from polarbook.datasets import united_nations
from polarbook.errors import InputError
from polarbook.readers.votes import read_votes

VOTES = {"Ann": ["yes", "no"], "Bo": ["no", "no"], "Cy": [None, "yes"]}
PARTIES = ["Left", "Right", "Right"]
VOTEVIEW = "congress,chamber,rollnumber,icpsr,cast_code\n"


def cast(found):
    words = np.array([*found.options, None])[found.votes]
    return dict(zip(found.members["name"], words.tolist(), strict=True))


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
        ("112,Senate,1,5,1", "`chamber`"),
        ("113,House,1,1,1", "`congress`"),
        ("112,House,1,5,1", "members '5' vote"),
        ("112,House,4,1,1", "lacks '4'"),
        ("112,House,1,1,6", "row 3.*two different ways"),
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
    with pytest.raises(InputError, match=f"H112_{part}.csv beside them.*`{part}`"):
        read_votes(voteview)
    assert len(read_votes(voteview, **{part: moved})[0].members) == 2


def test_a_congress_that_ended_in_march_keeps_its_last_session(voteview):
    listing = voteview.with_name("H112_rollcalls.csv")
    listing.write_text(listing.read_text().replace("201", "191"))
    found, report = read_votes(voteview)
    assert (len(found.motions), report["january_rollcalls"]) == (3, 0)


def test_party_and_date_reach_voteviews_companions(voteview):
    members = pd.read_csv(voteview.with_name("H112_members.csv")).assign(caucus=list("-ABB"))
    listing = pd.DataFrame({"rollnumber": [3, 2, 1], "held": [2012, 2012, 2011], "session": 1})
    found, _ = read_votes(voteview, members=members, party="caucus", rollcalls=listing, date="held")
    assert found.members["party"].tolist() == ["A", "B"]
    assert found.motions["date"].dt.year.tolist() == [2011, 2012, 2012]
    assert found.motions["session"].tolist() == [1, 1, 1]


def test_two_files_that_could_each_be_the_companion(voteview):
    pd.read_csv(voteview.with_name("H112_members.csv")).to_parquet(
        voteview.with_name("H112_members.parquet")
    )
    with pytest.raises(InputError, match="could each go with.*`members`"):
        read_votes(voteview)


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


def rollcall(held, **parts):
    """An object as pscl's rollcall() makes it by default, where `missing` is a logical NA."""
    votes = xarray.DataArray([[1, 0], [0, 0], [9, 1.0]], [list(VOTES), held])
    missing = np.ma.masked_array([True], mask=True)
    codes = {"yea": [1.0], "nay": [0.0], "notInLegis": [9.0], "missing": missing}
    return {"votes": votes, "codes": codes, **parts}


@pytest.fixture
def read_object(file, monkeypatch):
    """rdata cannot write a matrix with names, so its reading is stood in for."""

    def read(rollcall, **options):
        monkeypatch.setattr("polarbook.readers.votes.read_r_list", lambda path: rollcall)
        return read_votes(file("votes.rds", b""), **options)

    return read


LISTING = pd.DataFrame({"rollnumber": [1, 2, 3], "date": [2005, 2006, 2007]})


def test_pscl_default_codes(read_object):
    assert cast(read_object(rollcall(["Vote 1", "Vote 2"]))[0]) == VOTES


def test_a_subset_of_a_pscl_object_is_dated_by_its_labels_not_its_positions(read_object):
    found, _ = read_object(rollcall(["Vote 1", "Vote 3"]), rollcalls=LISTING)
    assert found.motions["date"].dt.year.tolist() == [2005, 2007]
    for held in ["Vote 1", "Vote 2"], ["1-2", "2-1"]:
        with pytest.raises(InputError, match="by position|no column holds ids"):
            read_object(rollcall(held), rollcalls=LISTING)


def test_a_pscl_object_has_its_own_dates_and_parties(read_object):
    own = {
        "vote.data": pd.DataFrame({"date": pd.to_datetime(["2006-03-01", "2007-01-02"])}),
        "legis.data": xarray.DataArray([[party] for party in PARTIES], [list(VOTES), ["party"]]),
    }
    found, report = read_object(rollcall(["1-2", "2-1"], **own), rollcalls=LISTING)
    assert found.motions["date"].dt.year.tolist() == [2006, 2007]
    assert found.members["party"].tolist() == PARTIES
    assert report["unused_table"] == "The DataFrame"


def test_the_united_nations(pinned):
    votes, rollcalls = united_nations.files()
    found, _ = read_votes(votes, rollcalls=rollcalls)
    assert found.votes.shape == (200, 6203)
    assert found.options == ("yes", "no", "abstain")
    spans = found.motions["date"].dt.year.groupby(found.motions["session"]).nunique()
    assert (len(spans), (spans > 1).sum()) == (74, 38)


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
    with pytest.raises(InputError, match="votacoes-2023.csv beside them.*committee"):
        read_votes(votes)
    with pytest.raises(InputError, match="'1-1'.*same year"):
        read_votes(votes, rollcalls=other)
