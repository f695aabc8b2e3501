"""From the file to the answer: polarbook's commands beside short scripts, on fresh inputs."""

import json
import sys
import tempfile
from collections.abc import Iterator
from math import isclose
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import long_votes, society, wide_votes, write_society
from processes import POLARBOOK, Command, race, write

from polarbook.datasets import examples, united_nations

SCRIPTS = Path(__file__).parent / "scripts"
# What any reader must do before it checks or analyses anything.
PARSE = "import sys, pandas, sknetwork, pyarrow.csv; pyarrow.csv.read_csv(sys.argv[1])"
Races = Iterator[tuple[str, pd.DataFrame]]


def scripts(name: str, *files: Path) -> dict[str, Command]:
    return {
        f"{library} script": [sys.executable, SCRIPTS / name, library.lower(), *files]
        for library in ("pandas", "Arrow")
    }


def against_scripts(folder: Path, rng: np.random.Generator) -> Races:
    long_votes(700, 7_000, 10, rng).to_csv(votes := folder / "votes.csv", index=False)
    ours = {"polarbook": [POLARBOOK, "communities", votes, "--json"]}
    floor = {"imports and parsing alone": [sys.executable, "-c", PARSE, votes]}
    runs = race(ours | scripts("votes_to_communities.py", votes) | floor, rounds=5)
    found, *theirs = map(json.loads, runs["printed"].drop(list(floor)))
    modularity = found["windows"][-1]["polarized_modularity"]
    assert all(isclose(modularity, each, abs_tol=0.01) for each in theirs)
    yield "4.9 million votes to communities", runs

    files = write_society(society(1_000_000, rng), folder)
    ours = {"polarbook": [POLARBOOK, "measure", *files, "--json"]}
    runs = race(ours | scripts("edges_to_delta.py", *files), rounds=5)
    found, *theirs = map(json.loads, runs["printed"])
    assert all(isclose(found["delta"], delta, rel_tol=1e-6) for delta in theirs)
    yield "5 million edges to δ", runs


def other_commands(folder: Path, rng: np.random.Generator) -> dict[str, Command]:
    votes, rollcalls = united_nations.files()
    commands: dict[str, Command] = {
        "Python, importing pandas and scipy": [sys.executable, "-c", "import pandas, scipy.sparse"],
        "`polarbook --help`": [POLARBOOK, "--help"],
        "`measure`, the karate club": [POLARBOOK, "measure", *examples.karate()],
        "`communities`, the example Senate": [POLARBOOK, "communities", examples.senate()],
    }
    for members, roll_calls in (700, 2_000), (700, 20_000), (5_000, 200):
        file = folder / f"{members}_{roll_calls}.csv"
        wide_votes(members, roll_calls, rng).to_csv(file, index=False)
        task = f"`communities`, {members:,} members by {roll_calls:,} roll calls"
        commands[task] = [POLARBOOK, "communities", file]
    run = [POLARBOOK, "run", "--out", folder / "report"]
    assembly = ["-p", "votes", votes, "-p", "rollcalls", rollcalls]
    return commands | {
        "`run house`, two congresses": [*run, "house", "-p", "congresses", "[112, 113]"],
        "`run your_legislature`, the UN since 1946": [*run, "your_legislature", *assembly],
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        fresh = np.random.default_rng()
        races = pd.concat(dict(against_scripts(Path(scratch), fresh)))
        write(races.drop(columns="printed").reset_index(names=["task", "program"]), "files")
        others = race(other_commands(Path(scratch), fresh))
        write(others.drop(columns="printed").reset_index(names="task"), "commands")
