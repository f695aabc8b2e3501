"""Open parameter files that were written for version 1 of the chapters."""

from collections.abc import Mapping
from typing import Any

from polarbook.compendium.parameters import Parameter

REPORTS = ("your_network", "your_legislature")
LAYOUT = Parameter("layout", dict[str, Any] | None, None, "")
THRESHOLDS = ("min_similarity", "percentile")
# For each chapter, the parameters that have gone to another, and where to.
MOVED = {
    "beyond": {"noise": "noisy_opinions"}
    | dict.fromkeys(["rivals", "draws", "trials", "years"], "vote_timeline")
}


def retired(chapter: str) -> list[str]:
    """List the names that only older files give."""
    return [*MOVED.get(chapter, ()), *(["layout"] if chapter in REPORTS else [])]


def migrate(chapter: str, given: Mapping[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Return the values as today's chapter takes them, and a note on any that it cannot use."""
    values, notes = dict(given), []
    if chapter in REPORTS:
        values |= LAYOUT.convert(values.pop("layout", None)) or {}
    if chapter == "your_network" and values.get("weight", "") is None:
        values["weight"] = "auto"
        notes.append("An empty `weight` is read as `auto`. To ignore weights, set `unweighted`.")
    if chapter == "your_legislature" and None not in map(values.get, THRESHOLDS):
        values["min_similarity"] = None
        notes.append("`min_similarity` is not used, since `percentile` replaces it.")
    for name, home in MOVED.get(chapter, {}).items():
        if values.pop(name, None) is not None:
            notes.append(f"`{name}` is now a parameter of the chapter `{home}`.")
    return values, notes
