"""Time each chapter against its budget, one House, and the commands that run the whole book."""

import json
import os
import subprocess
import sys
import tempfile
import time
import timeit
from pathlib import Path

import pandas as pd

from polarbook import polarization
from polarbook.datasets.us_house import house
from polarbook.tables import write_csv
from polarbook.votes.covoting import covote_shares, covoting_network, party_threshold

RESULTS = Path(__file__).parent / "results"
CPU_SECONDS = {
    **{"definition": 15, "synthetic": 130, "edge_cases": 50, "twitter": 60, "house": 40},
    **{"communities": 30, "strong_ties": 45, "temporal": 40, "robustness": 90, "beyond": 60},
    **{"your_network": 10, "your_legislature": 10},
}
MEGABYTES = {"house": 1000}
# The kernel is a child of this process, which can then ask what its children used.
ONE_CHAPTER = """
import json, resource, sys
from pathlib import Path
from polarbook.compendium.chapters import chapters
from polarbook.compendium.execute import execute
from polarbook.locations import book_root

execute(chapters(book_root())[sys.argv[1]], {}, Path(sys.argv[2]), {"POLARBOOK_WORKERS": "1"})
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(json.dumps([used.ru_utime + used.ru_stime, used.ru_maxrss]))
"""


def chapter(name: str, scratch: str) -> dict[str, object]:
    output = subprocess.check_output([sys.executable, "-c", ONE_CHAPTER, name, scratch])
    seconds, peak = json.loads(output)
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6
    return {
        "chapter": name,
        "cpu_seconds": round(seconds, 1),
        "budget_seconds": CPU_SECONDS[name],
        "megabytes": round(megabytes),
        "met": seconds <= CPU_SECONDS[name] and megabytes <= MEGABYTES.get(name, megabytes),
    }


def one_house() -> float:
    roll_calls = house(113)

    def measure() -> None:
        shares = covote_shares(roll_calls)
        network = covoting_network(shares, party_threshold(shares, roll_calls.members["party"]))
        polarization(network, roll_calls.members["nominate_dim1"])

    return sorted(timeit.repeat(measure, number=1, repeat=9))[4]


def command(*arguments: str) -> float:
    started = time.perf_counter()
    program = Path(sys.executable).with_name("polarbook")
    subprocess.run([program, *arguments], check=True, capture_output=True)
    return time.perf_counter() - started


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        os.environ["POLARBOOK_CACHE"] = f"{out}/cache"
        tasks = [
            ("`build`, nothing parsed or executed", command("build", "--out", out), 360),
            ("`build`, nothing changed", command("build", "--out", out), 45),
            ("`verify`, every chapter", command("verify", "--out", out), 360),
            ("The 113th House, from parsed votes to δ", one_house(), 0.1),
        ]
        chapters = pd.DataFrame(chapter(name, out) for name in CPU_SECONDS)
    book = pd.DataFrame(tasks, columns=["task", "seconds", "target_seconds"]).round(4)
    for name, table in {"chapters": chapters, "book": book}.items():
        write_csv(table, RESULTS / f"{name}.csv")
        print(table.to_string(index=False))
    if not (chapters["met"].all() and (book["seconds"] <= book["target_seconds"]).all()):
        sys.exit("A budget was missed.")


if __name__ == "__main__":
    main()
