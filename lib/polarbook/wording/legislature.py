"""A legislature's voting communities, in words and in tables for reading."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from polarbook.analyses.legislature_results import VotingCommunities
from polarbook.votes.timeline import FEWEST_ROLL_CALLS
from polarbook.votes.windows import PERIODS, UNDATED

NETWORK = ["communities", "modularity", "nodes", "edges", "discipline"]
SHOWN = {
    "Votes": ["window", "rollcalls", "members", "dropped", "parties", "party_discipline"],
    "Ideological communities": ["window", *NETWORK, "threshold", "pairs_kept"],
    "Polarized communities": ["window", *(f"polarized_{name}" for name in NETWORK), "overlap"],
}
HEADINGS = {
    "rollcalls": "Roll calls",
    "dropped": "Share dropped",
    "shuffled_modularity": "Shuffled",
    "unaligned": "No edge",
    "weakly_tied": "No strong tie",
    "delta_low": "Low",
    "delta_high": "High",
    "bloc_name": "Bloc",
    "other_name": "From or into",
    "nearest_bloc_name": "Nearest bloc",
    "nearest_agreement": "Agreement",
    "nmi": "NMI",
    "ami": "AMI",
}
FORMATS = dict.fromkeys(["Roll calls", "Edges"], ",") | dict.fromkeys(
    ["Share dropped", "Party discipline", "Discipline", "Pairs kept", "Persistence", "Newcomers"],
    ".1%",
)
UNITS = {"day": "whole sitting days", "rollcall": "single roll calls"}
EVENTS = {"birth": "forms", "split": "splits off", "merge": "merges", "end": "ends"}


def headed(frame: pd.DataFrame) -> pd.DataFrame:
    """Turn a table's column names into headings."""
    return frame.rename(
        columns=lambda name: HEADINGS.get(
            name, name.removeprefix("polarized_").replace("_", " ").capitalize()
        )
    )


def summary(found: VotingCommunities) -> pd.DataFrame:
    """Return each window's main numbers, with a note beside those that could mislead."""
    shown = over_time(found).join(found.windows[["unaligned", "weakly_tied"]])
    shown.insert(1, "blocs", found.windows["blocs"])
    notes = [_note(row) for row in found.windows.itertuples()]
    return headed(shown.assign(note=notes) if any(notes) else shown)


def over_time(found: VotingCommunities) -> pd.DataFrame:
    """Return delta with its interval, and modularity with its value for shuffled votes."""
    delta = found.delta.filter(["window", "delta", "delta_low", "delta_high"])
    return delta.join(found.windows[["modularity", "shuffled_modularity"]])


def blocs(found: VotingCommunities) -> pd.DataFrame:
    """Return a row for each bloc, under its latest name, with its span and mean size."""
    rows = found.blocs[~found.blocs["fragment"]].groupby("bloc")
    lives = rows["window"].agg(["first", "last"]).assign(windows=rows.size())
    lives.insert(0, "members", rows["members"].mean().round().astype(int))
    lives.insert(0, "bloc_name", rows["bloc_name"].last())
    longest = lives.assign(id=lives.index).sort_values(["windows", "members"], ascending=False)
    return headed(longest if len(found.analyses) > 1 else longest[["bloc_name", "members"]])


def outsiders(found: VotingCommunities) -> pd.DataFrame:
    """Return a row for each member who ever attended but was in no bloc, most often first."""
    rows = found.left_out[found.left_out["status"] != "absent"]
    last = rows.drop_duplicates("member", keep="last").rename(columns={"window": "last"})
    last = last.assign(windows=last["member"].map(rows["member"].value_counts()))
    last["nearest_bloc_name"] = _bloc_names(found, last, "nearest_bloc")
    last = last.sort_values(["windows", "nearest_agreement"], ascending=[False, True])
    when = ["windows", "last"] if len(found.analyses) > 1 else []
    columns = ["name", *when, "status", "nearest_bloc_name", "nearest_agreement", "party"]
    return headed(last[columns].dropna(axis=1, how="all"))


def events(found: VotingCommunities) -> pd.DataFrame:
    """Return the blocs' births, splits, merges and ends."""
    rows = found.events.assign(event=found.events["event"].map(EVENTS))
    for role in "bloc", "other":
        rows[f"{role}_name"] = _bloc_names(found, rows, role)
    return headed(rows[["window", "bloc_name", "event", "other_name", "members"]])


def paper_tables(found: VotingCommunities) -> dict[str, pd.DataFrame]:
    """Return the paper's four tables, by title."""
    parts = {title: found.windows[columns] for title, columns in SHOWN.items()}
    if not found.windows["parties"].any():
        parts["Votes"] = parts["Votes"].drop(columns=["parties", "party_discipline"])
    parts["Change in the polarized communities"] = found.transitions
    return {title: headed(part) for title, part in parts.items()}


def answer(found: VotingCommunities) -> list[str]:
    """Say which blocs the last window has, who is in none, and how far apart the members are."""
    row, delta = found.windows.iloc[-1], found.delta.iloc[-1]
    now = found.blocs[(found.blocs["window"] == row["window"]) & ~found.blocs["fragment"]]
    now = now.sort_values("members", ascending=False, kind="stable")
    sizes = [f"{bloc.bloc_name} ({bloc.members:,} members)" for bloc in now.itertuples()]
    when = f"In {title(found, row['window'])}"
    listed = f": {listing(sizes, 6)}" if sizes else ""
    lines = [f"{when}, the {row['members']:,} members form {counted(len(now), 'bloc')}{listed}."]
    if row["like_chance"] and len(now) > 1:
        lines.append("That division is little or no stronger than for shuffled votes.")
    outside = found.left_out[found.left_out["window"] == row["window"]]
    outside = outside[outside["status"] != "absent"].sort_values("nearest_agreement", kind="stable")
    if len(outside):
        lines.append(f"Attending, but in no bloc: {listing(outside['name'], 8)}.")
    if not delta["obstacle"]:
        low, high = delta.get("delta_low"), delta.get("delta_high")
        interval = "" if pd.isna(low) else f" (95% interval {low:.2f} to {high:.2f})"
        lines.append(f"Delta, from the votes alone, is {delta['delta']:.2f}{interval}.")
    return lines


def cautions(found: VotingCommunities) -> list[str]:
    """Name the windows whose result is missing or could mislead, and the way out."""
    windows, delta = found.windows, found.delta
    doubts = {
        f"There are fewer than {FEWEST_ROLL_CALLS} roll calls in {{}}, so agreement can be mere "
        "chance: choose longer windows with `by`, if you can.": (
            windows["rollcalls"] < FEWEST_ROLL_CALLS
        ),
        "Over half the members were dropped for absence in {}: lower `attendance`.": (
            windows["dropped"] > 0.5
        ),
        "Over half the members have no edge in {}: lower `min_similarity` or `percentile`.": (
            windows["unaligned"] > windows["nodes"]
        ),
        "Modularity is little or no higher than for shuffled votes in {}.": windows["like_chance"],
        "The threshold hardly divides the chamber in {}.": windows["undivided"],
    }
    lines = [
        text.format(_windows(found, windows["window"][at]))
        for text, at in doubts.items()
        if at.any()
    ]
    if len(advised := windows.dropna(subset="suggested_threshold")):
        row = advised.iloc[-1]
        lines.append(
            f"In {title(found, row['window'])}, `min_similarity={row['suggested_threshold']:g}` "
            f"would give a modularity of {row['suggested_modularity']:.2f}, among "
            f"{row['suggested_nodes']:.0f} of its {row['members']} members."
        )
    doubted = windows.drop(advised.index).query("like_chance or undivided")["window"]
    if len(doubted):
        lines.append(
            f"No higher threshold that we tried divides {_windows(found, doubted)} clearly."
        )
    lines += _reasons(found, "Not analysed", found.skipped, "reason")
    lines += _reasons(found, "No delta", delta, "obstacle")
    if "no_interval" in delta:
        lines += _reasons(
            found, "No interval for delta", delta[delta["obstacle"] == ""], "no_interval"
        )
    return lines


def title(found: VotingCommunities, window: Any) -> str:
    """Name a window so that it can stand alone, as in "2019" or "session 74"."""
    if found.by.casefold() not in PERIODS:
        return f"{found.by} {window}"
    return "all roll calls" if window == UNDATED else str(window)


def unit(found: VotingCommunities) -> str:
    """Name the kind of window, for an axis."""
    return {"half": "Half-year"}.get(found.by.casefold(), found.by.capitalize())


def intervals(found: VotingCommunities) -> str:
    """Say what the intervals for delta rest on, if there are any."""
    if not found.draws or found.delta["delta_low"].isna().all():
        return ""
    units = found.delta.dropna(subset="delta_low")["resampled"].value_counts()
    kinds = [
        UNITS[kind] + (f" in {counted(count, 'window')}" if len(units) > 1 else "")
        for kind, count in units.items()
    ]
    return f"The 95% intervals rest on {found.draws:,} resamples of {', and of '.join(kinds)}."


def first_of(most: int, rows: pd.DataFrame) -> str:
    """Say, after a title, that a table is cut short."""
    return f" (the first {most} of {len(rows):,})" if len(rows) > most else ""


def counted(number: int, noun: str) -> str:
    """Put a number before a noun.

    >>> counted(1, "bloc"), counted(0, "bloc")
    ('1 bloc', 'no blocs')
    """
    if number == 0:
        return f"no {noun}s"
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def listing(items: Iterable[object], most: int = 5) -> str:
    """List some items in a sentence.

    >>> listing("abc"), listing("abcd", most=2)
    ('a, b and c', 'a, b and 2 more')
    """
    words = list(map(str, items))
    if len(words) > most:
        words[most:] = [f"{len(words) - most:,} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def _bloc_names(found: VotingCommunities, rows: pd.DataFrame, column: str) -> pd.Series:
    """Name the blocs in a column of ids, adding the id where the name has since changed."""
    ids, names = rows[column], rows[f"{column}_name"].astype("str")
    latest = ids.map(found.blocs.groupby("bloc")["bloc_name"].last())
    return names.where(names == latest, names + " (id " + ids.astype("str") + ")")


def _note(row: Any) -> str:
    notes = {
        "like chance": row.like_chance,
        f"hardly divided, {row.pairs_kept:.0%} of pairs joined": row.undivided,
        f"try threshold {row.suggested_threshold:g}": pd.notna(row.suggested_threshold),
    }
    return "; ".join(note for note, holds in notes.items() if holds)


def _reasons(found: VotingCommunities, lead: str, rows: pd.DataFrame, column: str) -> list[str]:
    windows = rows[rows[column] != ""].groupby(column)["window"]
    return [f"{lead} in {_windows(found, labels)}: {reason}." for reason, labels in windows]


def _windows(found: VotingCommunities, labels: pd.Series) -> str:
    if len(labels) == 1:
        return title(found, labels.iloc[0])
    return ("" if found.by.casefold() in PERIODS else "windows ") + listing(labels)
