"""Set a chapter's results beside what a paper publishes."""

from collections.abc import Callable, Mapping
from typing import Any

import pandas as pd
from numpy.typing import ArrayLike

from polarbook.compendium.kernel import is_default, record

OURS = "ours"
SUMMARIES = {"Mean": "mean", "Lowest": "min", "Highest": "max"}


def recomputed(in_the_paper: str, subject: str) -> str:
    """Title a table or figure as the paper's in the default run, and by its subject otherwise."""
    return f"{in_the_paper}, recomputed" if is_default() else subject


def record_readings(
    claim: str, measure: Callable[..., ArrayLike], *results: Mapping[str, Any]
) -> None:
    """Measure a claim on our own results and, by the same code, under every other reading.

    Each of `results` maps the name of a reading, or ``"ours"``, to an argument of `measure`.
    Only the readings that all of them hold are recorded.
    """
    names = [name for name in results[0] if all(name in each for each in results)]
    values = {name: measure(*(each[name] for each in results)) for name in names}
    record(claim, values.pop(OURS), readings=values)


def with_published(
    rows: pd.DataFrame, published: Mapping[Any, Mapping[str, float]]
) -> pd.DataFrame:
    """Put each published row under ours, in a table whose first column labels the rows.

    A key of `published` is such a label, or one of ``SUMMARIES``, which adds our summary too.
    Only the default run is comparable with the paper, so any other gets no such rows.
    """
    published = published if is_default() else {}
    ours = rows.set_index(rows.columns[0])
    summaries = {
        label: ours[list(published[label])].agg(how).to_dict()
        for label, how in SUMMARIES.items()
        if label in published
    }
    lines = {}
    for label, line in (ours.to_dict("index") | summaries).items():
        lines[str(label)] = line
        if label in published:
            lines[f"{label}, published"] = published[label]
    return pd.DataFrame(lines.values(), list(lines)).reset_index(names=rows.columns[0])
