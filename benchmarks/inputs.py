"""Simulated inputs for the timings, as a reader would hold them."""

from pathlib import Path

import numpy as np
import pandas as pd

Random = np.random.Generator


def society(nodes: int, rng: Random) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Return five edges a node, heavy-tailed, connected and in no order, and the opinions."""
    later = np.arange(1, nodes)
    source = np.append(later, rng.integers(nodes, size=4 * nodes + 1))
    target = np.append(later * rng.random(nodes - 1) ** 2, nodes * rng.random(4 * nodes + 1) ** 3)
    ids = "user_" + pd.Series(rng.permutation(nodes)).astype(str).array
    edges = pd.DataFrame({"source": ids[source], "target": ids[target.astype(int)]})
    people = pd.DataFrame({"node": ids, "opinion": rng.uniform(-1, 1, nodes).round(4)})
    return edges.sample(frac=1, random_state=rng), people.sample(frac=1, random_state=rng)


def write_society(tables: tuple[pd.DataFrame, pd.DataFrame], folder: Path) -> tuple[Path, Path]:
    folder.mkdir(exist_ok=True)
    files = folder / "edges.csv", folder / "opinions.csv"
    for table, file in zip(tables, files, strict=True):
        table.to_csv(file, index=False)
    return files


def wide_votes(members: int, roll_calls: int, rng: Random) -> pd.DataFrame:
    """Return a row for each member of five parties, who mostly follow their party's line."""
    party = rng.choice(5, members, p=[0.35, 0.3, 0.15, 0.12, 0.08])
    lines = rng.random((5, roll_calls)) < 0.5
    codes = (lines[party] ^ (rng.random((members, roll_calls)) < 0.06)).astype(np.int8)
    codes[rng.random(codes.shape) < 0.03] = 2
    codes[rng.random(codes.shape) < 0.08] = 3
    words = np.array(["no", "yes", "abstain", "absent"], object)
    votes = pd.DataFrame(words[codes], dtype=object).add_prefix("r")
    names = [f"Member {k}" for k in range(members)]
    return pd.DataFrame({"member": names, "party": np.take([*"ABCDE"], party)}).join(votes)


def long_votes(members: int, roll_calls: int, years: int, rng: Random) -> pd.DataFrame:
    """Return a row for each vote, on a hundred sitting days a year."""
    table = wide_votes(members, roll_calls, rng).melt(["member", "party"], None, "rollcall", "vote")
    sitting = np.arange(roll_calls) * 100 * years // roll_calls
    days = pd.to_datetime([f"{2010 + k // 100}-01-05" for k in sitting])
    days += pd.to_timedelta(3 * (sitting % 100), "D")
    return table.assign(date=np.repeat(days.strftime("%Y-%m-%d"), members))
