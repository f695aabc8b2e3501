"""Time whole processes, and read how much memory they took."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import pandas as pd

RESULTS = Path(__file__).parent / "results"
POLARBOOK = Path(sys.executable).with_name("polarbook")
# A forked process starts from its parent's peak memory, so a small parent stands in between.
STOPWATCH = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
printed = subprocess.run(sys.argv[1:], check=True, stdout=subprocess.PIPE, text=True).stdout
seconds, used = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
gigabytes = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9
print(json.dumps([seconds, used.ru_utime + used.ru_stime, gigabytes, printed]))
"""
Command = Sequence[object]


def timed(command: Command) -> pd.Series:
    """Run a command once. Return its seconds, CPU seconds, peak gigabytes and what it printed."""
    arguments = [sys.executable, "-c", STOPWATCH, *map(str, command)]
    done = subprocess.run(arguments, capture_output=True)
    if done.returncode:
        sys.exit(done.stderr.decode())
    return pd.Series(json.loads(done.stdout), ["seconds", "cpu_seconds", "gigabytes", "printed"])


def race(commands: Mapping[str, Command], rounds: int = 3) -> pd.DataFrame:
    """Run the commands in turn, round after round, and return each one's median run."""
    runs = [timed(each).rename(name) for _ in range(rounds) for name, each in commands.items()]
    by_time = pd.DataFrame(runs).sort_values("seconds")
    return by_time.groupby(level=0).nth(rounds // 2).loc[list(commands)]


def write(table: pd.DataFrame, name: str) -> None:
    """Print a table of results, and store it for the page on speed."""
    print(table.to_string(index=False, float_format="%.3g"), flush=True)
    table.to_csv(RESULTS / f"{name}.csv", index=False, float_format="%.3g")
