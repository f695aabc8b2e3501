import subprocess
import sys

import networkx as nx
import numpy as np
import pytest

from polarbook.analyses.network import measure_network
from polarbook.datasets import examples


@pytest.mark.parametrize("weight", ["weight", None])
def test_measure_against_a_dense_solve(polarbook, weight):
    graph = nx.karate_club_graph()
    sides = np.array([-1 if club == "Mr. Hi" else 1 for _, club in graph.nodes(data="club")])
    inverse = np.linalg.pinv(nx.laplacian_matrix(graph, weight=weight).toarray(), rtol=1e-10)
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
        (["--combine", "median"], "--combine must be"),
        (["--what-if", "-1"], "--what-if is -1"),
        (["--noise", "3"], "--noise is 3"),
    ],
)
def test_a_mistaken_option_is_a_message(polarbook, options, message):
    assert message in polarbook("measure", *examples.karate(), *options, "--json", code=2)


def test_measuring_an_edge_list_loads_no_graph_or_plotting_library():
    script = (
        "import sys; from polarbook.cli import application; "
        "application(sys.argv[1:])(sys.argv[1:], standalone_mode=False); "
        "sys.exit(sorted({'networkx', 'numba', 'matplotlib', 'scipy.stats'} & {*sys.modules}) or 0)"
    )
    subprocess.run([sys.executable, "-c", script, "measure", *examples.karate()], check=True)


@pytest.fixture
def path_of_five(tmp_path):
    """Only the two ends and one neighbour have an opinion."""
    (edges := tmp_path / "edges.csv").write_text("source,target\na,b\nb,c\nc,d\nd,e\n")
    (opinions := tmp_path / "opinions.csv").write_text("node,opinion\na,-1\nb,0\ne,1\n")
    return edges, opinions


def test_the_standardized_delta_is_always_given(polarbook):
    assert polarbook("measure", *examples.karate(), "--json")["standardized"] == pytest.approx(
        2.7498, abs=5e-5
    )
    assert "2.4450" in polarbook("measure", *examples.karate(), "--unweighted")


def test_the_share_kept_stands_beside_delta(polarbook, path_of_five):
    options = "--drop-missing", "--largest-component"
    first, *_ = polarbook("measure", *path_of_five, *options).splitlines()
    assert first.endswith("0.5000, on the opinions of 2 of 5 nodes (40.0%)")
    assert polarbook("measure", *path_of_five, *options, "--json")["kept"] == 0.4


def test_unscored_nodes_can_carry_ties_through_every_measure(polarbook, path_of_five):
    assert "--keep-missing" in polarbook("measure", *path_of_five, code=2)
    options = "--keep-missing", "--full", "--noise", 0.1, "--top", 5, "--what-if", 1, "--json"
    found = polarbook("measure", *path_of_five, *options)
    assert (found["delta"], found["kept"], found["carriers"]) == (pytest.approx(2), 0.6, 2)
    assert [each["node"] for each in found["top_nodes"]] == ["e", "a", "b"]
    # A tie of 1 beside a path of 4 leaves a resistance of 0.8.
    assert found["best_ties"] == [{"source": "a", "target": "e", "delta": pytest.approx(0.8**0.5)}]
    assert set(found["not_computed"]) == {"rwc"}


def test_labels_get_no_noise_interval_but_a_reason(polarbook):
    found = polarbook("measure", *examples.karate(), "--noise", 0.2, "--json")
    assert found["delta_low"] is None and "not labels" in found["not_computed"]["delta_low"]


def test_hostility_gives_the_affective_polarization(polarbook, tmp_path):
    (edges := tmp_path / "ties.csv").write_text(
        "source,target,rude\na,b,.1\nb,c,.9\nc,d,.3\nd,e,.4\n"
    )
    (opinions := tmp_path / "opinions.csv").write_text(
        "node,opinion\na,-1\nb,-.8\nc,0\nd,.4\ne,1\n"
    )
    found = polarbook("measure", edges, opinions, "--hostility", "rude", "--json")
    assert found["affective"] == pytest.approx(2.671329)
    assert 0 < found["affective_p_value"] <= 1
    opinions.write_text("node,opinion\na,-1\nb,-.8\nc,0\nd,.4\n")
    found = polarbook("measure", edges, opinions, "--hostility", "rude", "--keep-missing", "--json")
    assert found["affective"] == pytest.approx(found["delta"])


def test_issues_are_correlated_and_missing_answers_counted(polarbook, path_of_five):
    edges, opinions = path_of_five
    rows = "a,-1,5,1", "b,-.5,4,2", "c,0,3,", "d,.5,2,4", "e,1,1,5"
    opinions.write_text("\n".join(["node,opinion,tax,guns", *rows]))
    found = polarbook("measure", edges, opinions, "--issues", "tax,guns", "--json")
    assert [(p["a"], p["b"], round(p["correlation"], 9)) for p in found["issue_pairs"]] == [
        ("opinion", "tax", -1),
        ("opinion", "guns", 1),
        ("tax", "guns", -1),
    ]
    assert found["missing_answers"] == 1


def test_python_gives_what_the_command_prints(polarbook):
    found = measure_network(*examples.karate(), what_if=2, top=1, seed=np.random.default_rng(0))
    assert found.to_dict() == polarbook(
        "measure", *examples.karate(), "--what-if", 2, "--top", 1, "--json"
    )
