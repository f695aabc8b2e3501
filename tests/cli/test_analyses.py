import json
import subprocess
import sys

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.cli import main
from polarbook.datasets import examples, legislatures
from polarbook.votes.change import transitions
from polarbook.votes.pipeline import analyse


@pytest.fixture
def polarbook(monkeypatch, capsys):
    def run(*arguments, code=0):
        monkeypatch.setattr(sys, "argv", ["polarbook", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        assert stop.value.code == code, err
        if code:
            assert not out
            return err
        return json.loads(out, parse_constant=pytest.fail) if "--json" in arguments else out

    return run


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


@pytest.mark.parametrize("weight", ["weight", None])
def test_measure_against_a_dense_solve(polarbook, weight):
    graph = nx.karate_club_graph()
    sides = np.array([-1 if club == "Mr. Hi" else 1 for _, club in graph.nodes(data="club")])
    inverse = np.linalg.pinv(nx.laplacian_matrix(graph, weight=weight).toarray())
    found = polarbook("measure", *examples.karate(), "--json", *["--unweighted"] * (not weight))
    assert found["delta"] == pytest.approx((sides @ inverse @ sides) ** 0.5)
    assert (found["nodes"], found["edges"], found["weighted"]) == (34, 78, bool(weight))


def test_measure_in_words(polarbook):
    labels = "--opinion", "club", "--map", "Mr. Hi=-1", "--map", "officer=+1"
    delta = polarbook("measure", *examples.karate(), "--json")["delta"]
    said = polarbook("measure", *examples.karate(), *labels)
    assert f"{delta:.4f}" in said
    assert "Weights: column 'weight'." in said


@pytest.mark.parametrize(("name", "published"), [("obama", 9.4405), ("guncontrol", 11.1718)])
def test_measure_gives_the_published_twitter_values(polarbook, pinned, name, published):
    files = [
        pinned / "twitter/scored" / f"{name}_{part}.csv" for part in ("edgelist", "nodevectors")
    ]
    found = polarbook("measure", *files, "--opinion", "X", "--json")
    assert found["delta"] == pytest.approx(published, abs=5e-5)


def test_full_says_why_a_measure_is_missing(polarbook):
    found = polarbook("measure", *examples.karate(), "--full", "--json")
    assert found["rwc"] is None
    assert "too few" in found["not_computed"]["rwc"]
    assert found["cross_share"] == pytest.approx(11 / 78)


def test_full_compares_with_chance_and_names_nobody_unasked(polarbook, tmp_path):
    """On a path of three, delta squared is 2, and four of the six shuffles give 1."""
    (edges := tmp_path / "edges.csv").write_text("ana,bo\nbo,cy\n")
    (opinions := tmp_path / "opinions.csv").write_text("ana,-1\nbo,0\ncy,1\n")
    found = polarbook("measure", edges, opinions, "--full", "--noise", 0.1, "--json")
    assert found["null_ratio"] == pytest.approx(1.5**0.5)
    assert found["p_value"] == pytest.approx(1 / 3, abs=0.05)
    assert found["spread"] * found["sparseness"] * found["sorting"] == pytest.approx(2)
    assert found["delta_corrected"] == pytest.approx((2 - 0.1**2 * 4 / 3) ** 0.5)
    assert found["delta_low"] < found["delta_corrected"] < found["delta_high"]
    assert "ana" not in polarbook("measure", edges, opinions, "--full")
    named = polarbook("measure", edges, opinions, "--top", 1, "--json")
    assert named["top_nodes"] == [{"node": "ana", "opinion": -1, "share": pytest.approx(0.5)}]


def test_unanimous_opinions_have_no_assortativity(polarbook):
    same = "--opinion", "club", "--map", "Mr. Hi=1,Officer=1"
    found = polarbook("measure", *examples.karate(), *same, "--full", "--json")
    assert (found["delta"], found["assortativity"]) == (0, None)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--map", "Left"], "--map takes pairs"),
        (["--map", "Left=far"], "--map takes pairs"),
        (["--scale", "1", "1"], "two different ends"),
        (["--weight", "3", "--unweighted"], "not both"),
        (["--source", "source"], "both --source and --target"),
        (["--combine", "median"], "combine must be"),
    ],
)
def test_a_mistaken_option_is_a_message(polarbook, options, message):
    assert message in polarbook("measure", *examples.karate(), *options, "--json", code=2)


def test_measuring_an_edge_list_loads_no_graph_or_plotting_library():
    script = (
        "import sys; from polarbook.cli import app; app(sys.argv[1:], standalone_mode=False); "
        "sys.exit(sorted({'networkx', 'numba', 'matplotlib', 'sklearn'} & {*sys.modules}) or 0)"
    )
    subprocess.run([sys.executable, "-c", script, "measure", *examples.karate()], check=True)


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
    assert "lower the least similarity" in polarbook(*arguments)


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
