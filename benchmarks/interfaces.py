"""Time what users call: the commands, and `polarization` on networkx and DataFrame input."""

import subprocess
import sys
import tempfile
import timeit
from functools import partial
from pathlib import Path
from statistics import median

import networkx as nx
import numpy as np
import pandas as pd

from polarbook.datasets import examples
from polarbook.locations import data_folder
from polarbook.measures.delta import polarization

RESULTS = Path(__file__).parent / "results" / "interfaces.csv"
POLARBOOK = Path(sys.executable).with_name("polarbook")


def command(*arguments):
    return partial(subprocess.run, arguments, check=True, capture_output=True)


def society(nodes):
    """Return five edges a node, heavy-tailed, connected and in no order, and random opinions."""
    rng = np.random.default_rng(0)
    later = np.arange(1, nodes)
    source = np.append(later, rng.integers(nodes, size=4 * nodes + 1))
    target = np.append(later * rng.random(nodes - 1) ** 2, nodes * rng.random(4 * nodes + 1) ** 3)
    ids = rng.permutation(nodes)
    edges = pd.DataFrame({"source": ids[source], "target": ids[target.astype(int)]})
    opinions = pd.Series(rng.uniform(-1, 1, nodes).round(4), name="opinion").rename_axis("node")
    return edges.sample(frac=1, random_state=rng), opinions


def tasks(folder):
    yield "`import polarbook`", command(sys.executable, "-c", "import polarbook"), 0.5
    yield "`polarbook --help`", command(POLARBOOK, "--help"), 0.5
    yield "`measure`, 78 rows", command(POLARBOOK, "measure", *examples.karate()), 2
    yield "`communities`, a Senate", command(POLARBOOK, "communities", examples.senate()), 5
    if (house := data_folder() / "us-house" / "H113_votes.ord").is_file():
        yield "`communities`, a whole House", command(POLARBOOK, "communities", house), 10

    for nodes, target in (1_000, 0.02), (200_000, 3):
        edges, opinions = society(nodes)
        task = partial(polarization, nx.from_pandas_edgelist(edges), opinions)
        yield f"`polarization`, networkx, {len(edges):,} rows", task, target
    del task
    for nodes, target in (1_000, 0.01), (1_000_000, 4):
        edges, opinions = society(nodes)
        task = partial(polarization, edges, opinions)
        yield f"`polarization`, DataFrame, {len(edges):,} rows", task, target

    edges.to_csv(folder / "edges.csv", index=False)
    opinions.to_csv(folder / "opinions.csv")
    task = command(POLARBOOK, "measure", folder / "edges.csv", folder / "opinions.csv")
    yield f"`measure`, {len(edges):,} rows", task, 10


def main():
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for name, task, target in tasks(Path(folder)):
            rows.append((name, round(median(timeit.repeat(task, number=1, repeat=3)), 4), target))
            print(*rows[-1], sep="\t", flush=True)
    RESULTS.parent.mkdir(exist_ok=True)
    pd.DataFrame(rows, columns=["task", "seconds", "target_seconds"]).to_csv(RESULTS, index=False)


if __name__ == "__main__":
    main()
