"""Time each analysis from Python, the shell and a notebook, on small and large fresh inputs."""

import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from timeit import repeat
from typing import Any

import numpy as np
import pandas as pd
from inputs import long_votes, society, write_society
from processes import POLARBOOK, timed, write

import polarbook
from polarbook.analyses.legislature_results import TABLES

NODES = 1_000, 100_000
NETWORK_OPTIONS: dict[str, dict[str, Any]] = {
    "δ and its standardized form": {},
    "What if, 5 of each kind": {"what_if": 5},
    "Affective polarization": {"hostility": "rudeness"},
}
Rows = Iterator[dict[str, object]]


def in_python(call: Callable[[], object]) -> float:
    """Time the second call, when the libraries are loaded."""
    return repeat(call, number=1, repeat=2)[1]


def in_shell(*arguments: object) -> float:
    return timed([POLARBOOK, *arguments])["seconds"]


def in_notebook(chapter: str, folder: Path, **parameters: object) -> float:
    given = [part for name, value in parameters.items() for part in ("-p", name, value)]
    return in_shell("run", chapter, *given, "--out", folder / "report")


def networks(folder: Path, rng: np.random.Generator) -> Rows:
    for nodes in NODES:
        edges, people = society(nodes, rng)
        rude = edges.assign(rudeness=rng.random(len(edges)).round(3))
        for task, options in NETWORK_OPTIONS.items():
            tables = rude if "hostility" in options else edges, people
            graph, opinions = write_society(tables, folder)
            flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
            given = {"graph": graph, "opinions": opinions, **options}
            yield {
                "task": f"{task}, {nodes:,} nodes",
                "python": in_python(partial(polarbook.measure_network, **given)),
                "shell": in_shell("measure", graph, opinions, *flags),
                "notebook": in_notebook("your_network", folder, **given),
            }


def comparisons(folder: Path, rng: np.random.Generator) -> Rows:
    for count, nodes in (2, 500), (10, 5_000):
        rows = [(k, *write_society(society(nodes, rng), folder / str(k))) for k in range(count)]
        table = folder / "networks.csv"
        pd.DataFrame(rows, columns=["name", "graph", "opinions"]).to_csv(table, index=False)
        yield {
            "task": f"Comparing {count} networks of {nodes:,} nodes",
            "python": in_python(partial(polarbook.compare, table)),
            "shell": in_shell("compare", table),
        }


def every_table(votes: Path) -> list[pd.DataFrame]:
    found = polarbook.voting_communities(votes)
    return [getattr(found, name) for name in TABLES]


def legislatures(folder: Path, rng: np.random.Generator) -> Rows:
    for members, roll_calls, years in (100, 400, 2), (500, 6_000, 20):
        votes = folder / "votes.csv"
        long_votes(members, roll_calls, years, rng).to_csv(votes, index=False)
        yield {
            "task": f"Blocs and δ, {members} members over {years} years",
            "python": in_python(partial(every_table, votes)),
            "shell": in_shell("communities", votes),
            "notebook": in_notebook("your_legislature", folder, votes=votes),
        }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fresh = np.random.default_rng()
        parts = networks, comparisons, legislatures
        write(pd.DataFrame(row for part in parts for row in part(Path(scratch), fresh)), "features")
