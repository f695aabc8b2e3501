"""From the file to the answer: polarbook's commands beside short scripts, on fresh inputs."""

import json
import sys
import tempfile
from collections.abc import Iterator
from math import isclose
from pathlib import Path

import numpy as np
import pandas as pd
from inputs import long_votes, society
from processes import POLARBOOK, race, write

SCRIPTS = Path(__file__).parent / "scripts"


def against_scripts(command: str, script: str, *files: Path) -> pd.DataFrame:
    scripts = {
        f"{library} script": [sys.executable, SCRIPTS / script, library.lower(), *files]
        for library in ("pandas", "Arrow")
    }
    return race({"polarbook": [POLARBOOK, command, *files, "--json"], **scripts}, rounds=5)


def races(folder: Path, rng: np.random.Generator) -> Iterator[tuple[str, pd.DataFrame]]:
    long_votes(700, 7_000, 10, rng).to_csv(votes := folder / "votes.csv", index=False)
    runs = against_scripts("communities", "votes_to_communities.py", votes)
    ours, *theirs = map(json.loads, runs["printed"])
    assert all(
        isclose(ours["windows"][-1]["polarized_modularity"], x, abs_tol=0.01) for x in theirs
    )
    yield "`communities`, 4.9 million votes", runs

    files = folder / "edges.csv", folder / "opinions.csv"
    for table, file in zip(society(1_000_000, rng), files, strict=True):
        table.to_csv(file, index=False)
    runs = against_scripts("measure", "edges_to_delta.py", *files)
    ours, *theirs = map(json.loads, runs["printed"])
    assert all(isclose(ours["delta"], delta, rel_tol=1e-6) for delta in theirs)
    yield "`measure`, 5 million edges", runs


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        results = pd.concat(dict(races(Path(scratch), np.random.default_rng())))
    write(results.drop(columns="printed").reset_index(names=["task", "program"]), "files")
