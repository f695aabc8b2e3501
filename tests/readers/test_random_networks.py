"""However a network is saved, and whatever stands beside it, it is read rightly or refused."""

import csv

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.readers.network import read_network

TRIALS = 10


def as_r_table(frame, path):
    frame.rename(lambda row: str(row + 1)).to_csv(
        path, sep=" ", index_label=False, quoting=csv.QUOTE_NONNUMERIC
    )


TABLES = {
    "plain.csv": lambda frame, path: frame.to_csv(path, index=False),
    "pandas.csv.gz": lambda frame, path: frame.to_csv(path),
    "r.csv": lambda frame, path: frame.rename(lambda row: row + 1).to_csv(path, index_label="X"),
    "r.txt": as_r_table,
    "german.csv": lambda frame, path: frame.to_csv(
        path, sep=";", decimal=",", index=False, encoding="cp1252"
    ),
    "unicode.txt": lambda frame, path: frame.to_csv(path, sep="\t", index=False, encoding="utf-16"),
    "book.xlsx": lambda frame, path: frame.to_excel(path, startrow=1),
    "table.parquet": lambda frame, path: frame.to_parquet(path),
    "table.feather": lambda frame, path: frame.to_feather(path),
    "table.dta": lambda frame, path: frame.to_stata(path, version=118),
}
GRAPHS = {
    "g.graphml": nx.write_graphml,
    "g.gexf": nx.write_gexf,
    "g.gml": nx.write_gml,
    "g.net": nx.write_pajek,
    "g.edgelist": lambda graph, path: nx.write_edgelist(graph, path, delimiter="\t"),
    "matrix.csv": lambda graph, path: nx.to_pandas_adjacency(graph).to_csv(path),
}


def society(random):
    """A connected weighted graph and its opinions. Small whole numbers are the hardest ids."""
    size = int(random.integers(4, 12))
    ids = (random.permutation(size) + random.integers(2)).tolist()
    ids = ids if random.random() < 0.7 else [f"Zoë {number}, Jr" for number in ids]
    graph = nx.path_graph(ids)
    graph.add_edges_from(random.choice(ids, 2, replace=False).tolist() for _ in ids)
    for _, _, data in graph.edges.data() if random.random() < 0.5 else []:
        data["weight"] = float(random.choice([1, 2, 3, 2e-05]))
    opinions = [-0.75, *random.uniform(-1, 1, size - 1).round(2)]
    return graph, dict(zip(ids, opinions, strict=True))


def distracted(random, columns):
    """Shuffle the rows, and put in columns that look like ids, opinions and counts."""
    frame = pd.DataFrame(columns).sample(frac=1, random_state=random, ignore_index=True)
    rows = len(frame)
    extras = {
        "serial": np.arange(rows) + random.integers(2),
        "ranking": random.permutation(rows) + 1,
        "pagerank": random.random(rows).round(2),
        "visits": random.integers(0, 4, rows),
        "remark": random.choice(["ok", 'said "no"', "a, b; c", "two\n# lines"], rows),
    }
    for name in random.permutation([*extras])[: random.integers(3)]:
        frame.insert(int(random.integers(frame.shape[1] + 1)), str(name), extras[name])
    return frame


def ties(graph):
    return {frozenset([str(a), str(b)]): weight for a, b, weight in graph.edges.data("weight", 1)}


@pytest.mark.parametrize("form", [*TABLES, *GRAPHS])
def test_the_clean_answer_or_a_refusal_that_options_settle(tmp_path, form):
    for trial in range(TRIALS):
        random = np.random.default_rng([trial, *form.encode()])
        graph, opinions = society(random)
        node = str(random.choice(["node", "id", "student"]))
        opinion = str(random.choice(["opinion", "lean"], p=[0.8, 0.2]))
        options = {"node": node, "opinion": opinion}
        if form in GRAPHS:
            GRAPHS[form](graph, tmp_path / form)
            options["graph_id"] = "label" if form in ("g.gml", "g.net") else "id"
        else:
            ends = [("source", "target"), ("from", "to"), ("fan", "idol")][random.integers(3)]
            edges = nx.to_pandas_edgelist(graph, *ends)
            TABLES[form](distracted(random, edges), tmp_path / form)
            weight = "weight" if "weight" in edges else None
            options |= {"source": ends[0], "target": ends[1], "weight": weight}
        people = distracted(random, {node: [*opinions], opinion: [*opinions.values()]})
        saved = random.choice([*TABLES])
        TABLES[saved](people, tmp_path / f"people-{saved}")

        files = tmp_path / form, tmp_path / f"people-{saved}"
        try:
            network, values, _ = read_network(*files)
        except InputError:
            network, values, _ = read_network(*files, **options)
        assert ties(network.to_networkx()) == ties(graph), trial
        assert values.to_dict() == {str(name): value for name, value in opinions.items()}, trial
