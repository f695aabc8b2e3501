import networkx as nx
import pandas as pd
import pytest

from polarbook.datasets import examples, legislatures
from polarbook.votes import analyse, transitions


@pytest.fixture
def blocs(tmp_path):
    """Two blocs of four who never agree. In the second year one member changes sides."""
    rows = [
        (name, f"{year}-{k}", "yes" if (name in left) == (k % 2) else "no", "=P" + name[0], year)
        for year, left in ((2019, "a1 a2 a3 a4"), (2020, "a1 a2 a3"))
        for name in ["a1", "a2", "a3", "a4", "b1", "b2", "b3", "b4"]
        for k in range(4)
    ]
    table = pd.DataFrame(rows, columns=["member", "rollcall", "vote", "party", "year"])
    table.to_csv(tmp_path / "votes.csv", index=False)
    return tmp_path / "votes.csv"


def test_communities_of_two_blocs(polarbook, blocs, tmp_path):
    found = polarbook("communities", blocs, "--json", "--out", tmp_path / "out")
    keys = "window", "rollcalls", "members", "nodes", "edges", "communities", "modularity"
    assert [[window[key] for key in keys] for window in found["windows"]] == [
        [2019, 4, 8, 8, 12, 2, pytest.approx(1 / 2)],
        [2020, 4, 8, 8, 13, 2, pytest.approx(1 - (3 / 13) ** 2 - (10 / 13) ** 2)],
    ]
    (change,) = found["transitions"]
    assert (change["from"], change["to"], change["persistence"]) == (2019, 2020, 1)
    assert change["nmi"] == pytest.approx(0.5617, abs=1e-4)
    saved = pd.read_csv(tmp_path / "out" / "assignments.csv").query("window == 2020")
    assert saved["community"].tolist() == [1, 1, 1, 0, 0, 0, 0, 0]
    assert set(saved["party"]) == {"'=Pa", "'=Pb"}


def test_a_failed_run_keeps_the_last_results(polarbook, blocs, tmp_path):
    polarbook("communities", blocs, "--out", out := tmp_path / "out")
    before = {path: path.read_bytes() for path in out.iterdir()}
    for mistake in ["--overlap", 3], ["--percentile", 50, "--min-similarity", 0.5]:
        polarbook("communities", blocs, "--out", out, *mistake, code=2)
    assert {path: path.read_bytes() for path in out.iterdir()} == before


def test_a_window_without_edges_says_what_to_do(polarbook):
    arguments = "communities", examples.senate(), "--min-similarity", 1
    (window,) = polarbook(*arguments, "--json")["windows"]
    assert (window["window"], window["edges"], window["modularity"]) == ("all", 0, None)
    assert "lower --min-similarity or --percentile" in polarbook(*arguments)


def test_communities_gives_the_chapters_numbers_on_voteview_files(polarbook, pinned):
    votes = pinned / "us-house" / "H108_votes.ord"
    found = polarbook("communities", votes, "--percentile", 55, "--json")
    years = legislatures.yearly("US", [2003, 2004])
    book = {year: analyse(window, percentile=55) for year, window in years.items()}
    for window in found["windows"]:
        expected = book[window["window"]].ideological.summary()
        for key in "nodes", "edges", "communities", "modularity":
            assert window[key] == pytest.approx(expected[key], abs=1e-3)
    change = transitions({year: each.polarized for year, each in book.items()}).iloc[0]
    assert found["transitions"][0]["persistence"] == pytest.approx(change["persistence"], abs=0.01)


@pytest.mark.parametrize("name", ["assignments.csv", "Delta.csv"])
def test_an_input_is_never_overwritten(polarbook, blocs, tmp_path, name):
    votes = blocs.rename(tmp_path / name)
    before = votes.read_bytes()
    assert "overwrite" in polarbook("communities", votes, "--out", tmp_path, code=2)
    assert votes.read_bytes() == before


def test_a_rerun_leaves_no_network_of_the_former_run(polarbook, blocs, tmp_path):
    polarbook("communities", blocs, "--out", tmp_path)
    assert len(list(tmp_path.glob("*.graphml"))) == 2
    polarbook("communities", blocs, "--out", tmp_path, "--years", 2020, 2020)
    assert [path.name for path in tmp_path.glob("*.graphml")] == ["network_2020.graphml"]
    assert blocs.exists()


def test_networkx_reads_the_saved_network(polarbook, blocs, tmp_path):
    odd = "<Ł & 'a'>"
    blocs.write_text(blocs.read_text().replace("a1", odd), encoding="utf-8")
    polarbook("communities", blocs, "--out", tmp_path / "out")
    graph = nx.read_graphml(tmp_path / "out" / "network_2019.graphml")
    assert dict(graph[odd]) == {name: {"weight": 1} for name in ["a2", "a3", "a4"]}
    ours, theirs = graph.nodes["a2"], graph.nodes["b2"]
    assert (ours["party"], ours["bloc_name"], ours["attendance"]) == ("=Pa", "=Pa", 1)
    assert ours["bloc"] != theirs["bloc"]
    assert abs(ours["position"] - theirs["position"]) == pytest.approx(2)


def test_the_united_states_is_accounted_for_in_every_session_of_the_un(polarbook, pinned, tmp_path):
    files = pinned / "un/un_votes.rda", "--rollcalls", pinned / "un/un_roll_calls.rda"
    said = polarbook("communities", *files, "--by", "session", "--out", tmp_path, "--draws", 0)
    assert "Not analysed in session 19" in said
    assert "Attending, but in no bloc: United States" in said
    rows = pd.read_csv(tmp_path / "assignments.csv").query("name == 'United States'")
    assert rows["window"].tolist() == [session for session in range(1, 75) if session != 19]
    inside = rows["status"] == "in a bloc"
    assert rows["bloc_name"][inside].notna().all()
    assert rows[["nearest_bloc_name", "nearest_agreement"]][~inside].notna().all(axis=None)
