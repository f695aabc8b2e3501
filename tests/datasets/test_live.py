import gzip
import tempfile

import pytest

from polarbook.datasets import live
from polarbook.errors import DataError, InputError

VOTES, MEMBERS = "/votes/H119_votes.csv", "/members/H119_members.csv"
FILES = {
    VOTES: b"congress,chamber,rollnumber,icpsr,cast_code\n119,House,1,1,1\n119,House,1,2,6\n",
    MEMBERS: b"congress,chamber,icpsr,party_code\n119,House,1,100\n119,House,2,200\n",
    "/rollcalls/H119_rollcalls.csv": b"congress,chamber,rollnumber,date\n119,House,1,2025-01-03\n",
}


@pytest.fixture(autouse=True)
def on_loopback(server, tmp_path, monkeypatch):
    monkeypatch.setenv("POLARBOOK_VOTEVIEW_URL", server.url)
    monkeypatch.setenv("POLARBOOK_CAMARA_URL", server.url)
    monkeypatch.setenv("POLARBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    server.files |= FILES


def test_voteview(server, samples):
    server.files = {
        path: (samples / "voteview" / path.split("/")[2]).read_bytes() for path in FILES
    }
    house = live.voteview("House", 119)
    assert house.votes.shape == (444, 304)
    rogers = house.members.loc[20301, ["party", "person", "nominate_dim1"]]
    assert rogers.tolist() == ["Republican", "R000575", 0.378]
    assert str(house.motions["date"][1].date()) == "2025-01-03"


def test_camara(server, samples):
    for part, name in ("votacoesVotos", "votos"), ("votacoes", "votacoes"):
        packed = (samples / "camara" / "2019-2020" / f"{name}.csv.gz").read_bytes()
        server.files[f"/{part}/csv/{part}-2019.csv"] = gzip.decompress(packed)
    chamber = live.camara(2019)
    assert chamber.options == ("yes", "no", "obstruction")
    assert chamber.motions["date"].dt.year.value_counts().to_dict() == {2019: 316, 2020: 100}
    assert chamber.members.loc["204554", "name"] == "Abílio Santana"


def test_a_download_is_reused_for_a_day(server, monkeypatch):
    assert live.voteview("House", 119).votes.tolist() == [[0], [1]]
    server.files[VOTES] = FILES[VOTES].replace(b"2,6", b"2,1")
    assert live.voteview("House", 119).votes.tolist() == [[0], [1]]
    monkeypatch.setattr(live, "_today", lambda: "tomorrow")
    assert live.voteview("House", 119).votes.tolist() == [[0], [0]]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda server: server.cut_off.add(MEMBERS), "Could not download .*H119_members.csv"),
        (lambda server: server.files.pop(MEMBERS), "Could not download .*404"),
        (lambda server: server.files.update({MEMBERS: b"\n<!DOCTYPE html>"}), "sent a web page"),
        (lambda server: server.files.update({VOTES: b""}), "cannot be used.*no table"),
    ],
)
def test_a_failed_download_leaves_nothing_behind(server, tmp_path, spoil, message):
    spoil(server)
    with pytest.raises(DataError, match=message):
        live.voteview("House", 119)
    assert not [*tmp_path.iterdir()]


@pytest.mark.parametrize(("lines", "message"), [(66_000, "15. of the 304"), (-1, "1 of the 304")])
def test_votes_cut_at_a_line_end_are_caught_by_their_list(server, samples, lines, message):
    for path in FILES:
        server.files[path] = (samples / "voteview" / path.split("/")[2]).read_bytes()
    server.files[VOTES] = b"".join(server.files[VOTES].splitlines(keepends=True)[:lines])
    server.unmeasured.add(VOTES)
    with pytest.raises(DataError, match=f"incomplete.*{message}"):
        live.voteview("House", 119)


@pytest.mark.parametrize("lines", [3, 4])
def test_the_camaras_votes_cut_at_a_line_end_are_caught_too(server, lines):
    votes = ["idVotacao;voto;deputado_id", "1-1;Sim;7", "1-1;Não;8", "2-1;Sim;7", "2-1;Sim;8"]
    listing = ["id;data;siglaOrgao;votosSim;votosNao", "1-1;2019-03-01;PLEN;1;1"]
    listing += ["2-1;2019-04-01;PLEN;2;0", "3-1;2019-05-01;PLEN;0;0"]
    path = "/votacoesVotos/csv/votacoesVotos-2019.csv"
    server.files["/votacoes/csv/votacoes-2019.csv"] = "\n".join(listing).encode()
    server.files[path] = "\n".join(votes[:lines]).encode()
    with pytest.raises(DataError, match="incomplete.*'2-1'"):
        live.camara(2019)
    server.files[path] = "\n".join(votes).encode()
    assert live.camara(2019).votes.tolist() == [[0, 0], [1, 0]]


def test_an_unknown_chamber_asks_for_nothing(server):
    with pytest.raises(InputError, match="House and a Senate"):
        live.voteview("Lords", 119)
    assert not server.requests
