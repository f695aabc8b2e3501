import json
import subprocess
import sys

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import polarbook
from polarbook import InputError, compare
from polarbook.random_networks import degree_corrected_blocks


def camps(mixing, seed, prefix="p", size=120):
    rng, camp = np.random.default_rng(seed), np.arange(size) % 2
    i, j, _ = degree_corrected_blocks(camp, 14, mixing, rng).edges()
    ids = np.array([f"{prefix}{k}" for k in range(size)])
    opinions = pd.Series(np.clip(camp - 0.5 + rng.normal(0, 0.2, size), -1, 1), ids, name="opinion")
    return pd.DataFrame({"source": ids[i], "target": ids[j]}), opinions.rename_axis("id")


NETWORKS = {"before": camps(0.3, 0), "after": camps(0.05, 1), "elsewhere": camps(0.3, 2, "q")}


@pytest.fixture(scope="module")
def found():
    return compare(NETWORKS)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    for name, (edges, opinions) in NETWORKS.items():
        edges.to_csv(tmp_path / f"data/{name}_edges.csv", index=False)
        opinions.to_csv(tmp_path / f"data/{name}.csv")
    return tmp_path


def listing(folder, **columns):
    files = {
        "name": list(NETWORKS),
        "graph": [f"data/{name}_edges.csv" for name in NETWORKS],
        "opinions": [f"data/{name}.csv" for name in NETWORKS],
    }
    pd.DataFrame(files | columns).to_csv(folder / "networks.csv", index=False)
    return folder / "networks.csv"


def run(*arguments):
    program = [sys.executable, "-c", "from polarbook.cli import main; main()", "compare"]
    return subprocess.run([*program, *map(str, arguments)], capture_output=True, text=True)


def test_each_row_holds_the_single_measures(found):
    for row, inputs in zip(found.networks.itertuples(), NETWORKS.values(), strict=True):
        assert row.delta == pytest.approx(polarbook.polarization(*inputs))
        assert row.standardized == pytest.approx(polarbook.standardized_polarization(*inputs))
        assert row.standardized_chance < row.standardized_low < row.standardized
        assert row.standardized < row.standardized_high
        assert (row.nodes, row.edges, row.kept) == (120, len(inputs[0]), 1)
    assert found.networks[["null_ratio", "assortativity", "rwc"]].notna().all(axis=None)


def test_pairs_are_paired_when_the_people_are_the_same(found):
    pairs, scores = found.pairs, found.networks["standardized"]
    assert pairs[["a", "b", "paired", "shared"]].to_numpy().tolist() == [
        ["before", "after", True, 120],
        ["before", "elsewhere", False, 0],
        ["after", "elsewhere", False, 0],
    ]
    assert pairs.at[0, "ratio"] == pytest.approx(scores[0] / scores[1])
    assert (pairs["p_holm"] < 0.05).tolist() == [True, False, True]
    assert compare(NETWORKS, paired=False).pairs["paired"].tolist() == [False] * 3
    with pytest.raises(InputError, match="`paired` is 'no'"):
        compare(NETWORKS, paired="no")


def test_any_graph_that_polarization_takes():
    graph, leaning = nx.karate_club_graph(), np.linspace(0, 1, 34)
    nx.set_node_attributes(graph, dict(enumerate(leaning)), "leaning")
    forms = {
        "attribute": (graph, "leaning"),
        "matrix": (nx.to_scipy_sparse_array(graph), leaning),
        "own options": (graph, 3 * leaning + 4, {"scale": (1, 7)}),
        ("a", 1): (polarbook.as_network(graph), list(leaning)),
    }
    expected = polarbook.polarization(graph, leaning)
    assert compare(forms).networks["delta"].tolist() == pytest.approx([expected] * 4)


def test_a_network_without_an_interval_gets_a_reason_and_no_test():
    path = nx.path_graph(3)
    found = compare({"tiny": (path, [-1, 0, 1]), "flat": (path, [1, 1, 1]), **NETWORKS})
    assert found.networks["no_interval"].notna().tolist() == [True, True, False, False, False]
    assert found.networks["standardized_low"].isna().sum() == 2
    assert found.pairs["p_value"].notna().sum() == 3
    assert compare({"alone": (path, [-1, 0, 1])}).pairs.empty


@pytest.mark.parametrize(
    ("networks", "message"),
    [
        ({}, "0 networks"),
        ([NETWORKS["before"]], "Pass a dict"),
        ({"x": nx.path_graph(2)}, r"'x': pass \(graph, opinions\)"),
        ({"x": (nx.Graph([(0, 1), (2, 3)]), [-1, 1, 0, 0])}, "'x': The graph is disconnected"),
    ],
)
def test_wrong_arguments(networks, message):
    with pytest.raises(InputError, match=message):
        compare(networks)


def test_a_table_gives_each_row_its_own_options(folder, found):
    (3 * NETWORKS["before"][1] + 4).to_csv(folder / "data/before.csv")
    sides = NETWORKS["after"][1].gt(0).map({True: "Right", False: "Left"})
    sides[12:].to_csv(folder / "data/after.csv")
    columns = {
        "Scale": ["1 7", "", "NA"],
        "--map": ["", "Left=-1, Right=1", ""],
        "drop-missing": ["no", "TRUE", ""],
        "noise": ["", "", "0,05"],
        "top": ["", "", "2.0"],
        "notes": ["anything", "", ""],
    }
    read = compare(listing(folder, **columns))
    assert read.networks["delta"][::2].tolist() == pytest.approx(list(found.networks["delta"][::2]))
    assert read.networks["kept"].tolist() == [1, 0.9, 1]
    assert read.networks["delta_corrected"].notna().tolist() == [False, False, True]
    assert len(read.measured["elsewhere"].tables["top_nodes"]) == 2


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"name": ["a", "b", "a"]}, "row 4: column 'name' repeats"),
        ({"graph": ["data/before_edges.csv", "", "x"]}, "row 3: column 'graph' is empty"),
        ({"opinions": ["data/before.csv", "gone.csv", ""]}, "row 3: .* names no file: 'gone.csv'"),
        ({"scale": ["", "1", ""]}, "row 3: column 'scale' .* two numbers"),
        ({"unweighted": ["", "", "maybe"]}, "row 4: .* yes or no"),
        ({"drop_mising": ["yes"] * 3}, "Did you mean 'drop_missing'"),
        ({"map": ["a=1"] * 3, "labels": ["a=0"] * 3}, "Keep only one"),
        ({"opinion": ["", "stance", ""]}, r"row 3 \('after'\): after.csv: no column .* 'stance'"),
    ],
)
def test_errors_name_the_row(folder, columns, message):
    with pytest.raises(InputError, match=message):
        compare(listing(folder, **columns))


def test_the_command_prints_json_and_writes_one_run(folder, found):
    names = ["=1+1", "$a$ <b>", "third"]
    ran = run(listing(folder, name=names), "--json", "--out", folder)
    printed = json.loads(ran.stdout)
    assert [each["name"] for each in printed["networks"]] == names
    for part in "networks", "pairs":
        numbers = getattr(found, part).select_dtypes("number").drop(columns="rwc", errors="ignore")
        for table in pd.DataFrame(printed[part]), pd.read_csv(folder / f"compare_{part}.csv"):
            assert table[numbers.columns].to_numpy() == pytest.approx(numbers, rel=0.05, abs=1e-3)
    assert "'=1+1" in (folder / "compare_pairs.csv").read_text()
    assert (folder / "compare.svg").is_file() and (folder / "compare.png").is_file()


def test_the_command_says_what_was_left_out(folder):
    NETWORKS["after"][1][12:].to_csv(folder / "data/after.csv")
    refused = run(listing(folder))
    assert refused.returncode == 2
    assert "row 3 ('after')" in refused.stderr and "--drop-missing" in refused.stderr
    printed = run(listing(folder), "--drop-missing").stdout
    assert "90.0%" in printed and "108 of 120" in printed and "--no-paired" in printed


def test_the_command_never_overwrites_its_table(folder):
    table = listing(folder).rename(folder / "compare_networks.csv")
    text = table.read_text()
    assert "overwrite" in run(table, "--out", folder).stderr
    assert table.read_text() == text
