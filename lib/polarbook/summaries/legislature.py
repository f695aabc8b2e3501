"""The results of Ferreira, Matos and Almeida's method on one legislature, as tables."""

from collections.abc import Mapping

import pandas as pd

from polarbook.errors import short_list
from polarbook.votes.change import transitions
from polarbook.votes.pipeline import Analysis

NETWORK = ["nodes", "edges", "communities", "modularity", "discipline"]
SHOWN = {
    "Votes": ["window", "rollcalls", "members", "dropped", "parties", "party_discipline"],
    "Ideological communities": ["window", "threshold", *NETWORK],
    "Polarized communities": ["window", "overlap", *(f"polarized_{name}" for name in NETWORK)],
}
HEADINGS = {"rollcalls": "Roll calls", "dropped": "Share dropped", "nmi": "NMI", "ami": "AMI"}


def tables(analyses: Mapping[int | str, Analysis]) -> dict[str, pd.DataFrame]:
    """Return the ``windows``, the ``transitions`` between them, and the members' ``assignments``.

    Transitions compare polarized communities. A member who has no edge has no community.
    """
    rows, assignments = [], []
    for window, found in analyses.items():
        polarized = {f"polarized_{key}": value for key, value in found.polarized.summary().items()}
        thresholds = {"threshold": found.threshold, "overlap": found.overlap}
        ideological = found.ideological.summary()
        rows.append({"window": window, **found.overview, **thresholds, **ideological, **polarized})
        members = found.ideological.roll_calls.members[["name", "party"]].assign(
            community=found.ideological.labels.astype("Int64"),
            polarized_community=found.polarized.labels.astype("Int64"),
        )
        assignments.append(members)
    return {
        "windows": pd.DataFrame(rows),
        "transitions": transitions({window: found.polarized for window, found in analyses.items()}),
        "assignments": pd.concat(
            assignments, keys=list(analyses), names=["window", "member"]
        ).reset_index(),
    }


def in_words(results: Mapping[str, pd.DataFrame]) -> dict[str, pd.DataFrame]:
    """Cut :func:`tables` into narrow ones for reading, by title."""

    def heading(column: str) -> str:
        return HEADINGS.get(
            column, column.removeprefix("polarized_").replace("_", " ").capitalize()
        )

    parts = {title: results["windows"][columns] for title, columns in SHOWN.items()}
    parts["Change in the polarized communities"] = results["transitions"]
    return {title: part.rename(columns=heading) for title, part in parts.items()}


def cautions(windows: pd.DataFrame) -> list[str]:
    """Name the windows in which most members are missing from the result, and the way out."""
    thin = {
        "Over half the members were dropped for absence in {}: lower the attendance.": windows[
            "dropped"
        ]
        > 0.5,
        "Over half the members have no edge in {}: lower the least similarity.": 2
        * windows["nodes"]
        < windows["members"],
    }
    return [text.format(short_list(windows["window"][at])) for text, at in thin.items() if at.any()]
