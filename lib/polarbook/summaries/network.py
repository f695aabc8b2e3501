"""The measures of one network and its opinions."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.assortativity import assortativity, cross_share
from polarbook.measures.delta import polarization
from polarbook.network import Network

Found = dict[str, Any]
"""Values by name. One that could not be computed is the error that says why."""

NAMES = {
    "delta": "Polarization (delta)",
    "assortativity": "Assortativity",
    "nodes": "Nodes",
    "edges": "Edges",
    "weighted": "Weighted",
    "opinion_min": "Lowest opinion",
    "opinion_mean": "Mean opinion",
    "opinion_max": "Highest opinion",
    "cross_share": "Share of edges across zero",
    "rwc": "Random walk controversy",
}


def basic(network: Network, opinions: pd.Series) -> Found:
    """Return delta, assortativity and the size of what was measured."""
    values = opinions.to_numpy()
    return {
        "delta": polarization(network, values),
        **_attempt(["assortativity"], lambda: [assortativity(network, values)]),
        "nodes": len(network),
        "edges": network.edge_count,
        "weighted": network.weighted,
        "opinion_min": values.min(),
        "opinion_mean": values.mean(),
        "opinion_max": values.max(),
    }


def costly(network: Network, opinions: pd.Series, noise: float | None, seed: int) -> Found:
    """Return the measures that need more than one solve, as far as the network's size allows."""
    from polarbook.measures.controversy import random_walk_controversy

    values = opinions.to_numpy()
    return {
        "cross_share": cross_share(network, values),
        **_attempt(["rwc"], lambda: [random_walk_controversy(network, seed)]),
    }


def as_record(found: Found) -> dict[str, Any]:
    """Put None for whatever was not computed, and the reasons under ``not_computed``."""
    reasons = {key: str(value) for key, value in found.items() if isinstance(value, InputError)}
    return found | dict.fromkeys(reasons) | {"not_computed": reasons}


def in_words(found: Found) -> list[tuple[str, str]]:
    """Return each measure's name, and its value as text."""
    return [(NAMES[key], _text(value)) for key, value in found.items()]


def _attempt(keys: list[str], compute: Callable[[], Any]) -> Found:
    try:
        return dict(zip(keys, compute(), strict=True))
    except InputError as reason:
        return dict.fromkeys(keys, reason)


def _text(value: Any) -> str:
    if isinstance(value, InputError):
        return f"not computed. {value}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else f"{value:z,.4f}"
