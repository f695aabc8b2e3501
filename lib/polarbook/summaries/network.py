"""The measures of one network and its opinions."""

from collections.abc import Callable
from typing import Any

import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.assortativity import assortativity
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
    "null_ratio": "Delta over chance (null ratio)",
    "null_ratio_error": "Standard error of that ratio",
    "score": "Share of delta beyond chance",
    "p_value": "p-value against shuffles",
    "shuffles": "Shuffles",
    "spread": "Factor: opinion spread",
    "sparseness": "Factor: sparseness",
    "sorting": "Factor: sorting",
    "top_nodes_share": "Share on the top tenth of nodes",
    "top_edges_share": "Share on the top tenth of edges",
    "delta_corrected": "Delta corrected for noise",
    "delta_low": "95% interval, from",
    "delta_high": "95% interval, to",
}


def basic(network: Network, opinions: pd.Series) -> Found:
    """Return delta, assortativity and the size of what was measured."""
    values = opinions.to_numpy()
    return {
        "delta": polarization(network, values),
        **attempt(["assortativity"], lambda: [assortativity(network, values)]),
        "nodes": len(network),
        "edges": network.edge_count,
        "weighted": network.weighted,
        "opinion_min": values.min(),
        "opinion_mean": values.mean(),
        "opinion_max": values.max(),
    }


def as_record(found: Found) -> dict[str, Any]:
    """Put None for whatever was not computed, and the reasons under ``not_computed``."""
    reasons = {key: str(value) for key, value in found.items() if isinstance(value, InputError)}
    return found | dict.fromkeys(reasons) | {"not_computed": reasons}


def in_words(found: Found) -> list[tuple[str, str]]:
    """Return each measure's name, and its value as text."""
    exact = {"null_ratio_error"} if found.get("null_ratio_error") == 0 else set()
    return [(name, _text(found[key])) for key, name in NAMES.items() if key in found.keys() - exact]


def attempt(keys: list[str], compute: Callable[[], Any]) -> Found:
    """Name the values of `compute`, or else give each name the reason why it failed."""
    try:
        return dict(zip(keys, compute(), strict=True))
    except InputError as reason:
        return dict.fromkeys(keys, reason)


def _text(value: Any) -> str:
    if isinstance(value, InputError):
        return f"not computed. {value}"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else f"{value:z,.4f}".replace("nan", "undefined")
