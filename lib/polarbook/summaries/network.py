"""The measures of one network and its opinions."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.assortativity import assortativity, cross_share
from polarbook.measures.chance import factors, shuffle_test
from polarbook.measures.controversy import random_walk_controversy
from polarbook.measures.delta import polarization
from polarbook.measures.noise import noise_interval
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
FACTORS = ["null_ratio", "null_ratio_error", "score", "spread", "sparseness", "sorting"]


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


def rivals(network: Network, opinions: pd.Series, seed: int) -> Found:
    """Return the share of edges that join opposite signs, and random walk controversy."""
    return {
        "cross_share": cross_share(network, opinions.to_numpy()),
        **_attempt(["rwc"], lambda: [random_walk_controversy(network, seed)]),
    }


def against_chance(network: Network, opinions: pd.Series, seed: int) -> tuple[Found, np.ndarray]:
    """Return delta's three factors and its p-value, and the delta of each shuffle."""
    values = opinions.to_numpy()
    found = _attempt(FACTORS, lambda: attrgetter(*FACTORS)(factors(network, values, seed=seed)))
    p_value, shuffled = shuffle_test(network, values, seed=seed)
    return found | {"p_value": p_value, "shuffles": len(shuffled)}, shuffled


def concentration(nodes: pd.DataFrame, edges: pd.DataFrame) -> Found:
    """Sum up :func:`polarbook.measures.splits.split` without naming anyone."""
    return {
        f"top_{name}_share": parts["share"].nlargest(-(-len(parts) // 10)).sum(min_count=1)
        for name, parts in (("nodes", nodes), ("edges", edges))
    }


def leading(parts: pd.DataFrame, count: int) -> pd.DataFrame:
    """Return the nodes or the edges that have the largest shares. Ties keep the file's order."""
    if count < 0:
        raise InputError(f"Cannot name {count} nodes and edges. Give a number from 0 up.")
    named = parts if "source" in parts else parts.reset_index(names="node")
    rows = named["share"].round(6).nlargest(count).index
    return named.loc[rows].filter(["node", "opinion", "source", "target", "share"])


def with_noise(network: Network, opinions: pd.Series, noise: float | None, seed: int) -> Found:
    """Return delta corrected for a stated noise in the opinions, with its 95% interval."""
    if noise is None:
        return {}
    interval = noise_interval(network, opinions.to_numpy(), noise, seed=seed)
    return dict(zip(["delta_corrected", "delta_low", "delta_high"], interval, strict=True))


def as_record(found: Found) -> dict[str, Any]:
    """Put None for whatever was not computed, and the reasons under ``not_computed``."""
    reasons = {key: str(value) for key, value in found.items() if isinstance(value, InputError)}
    return found | dict.fromkeys(reasons) | {"not_computed": reasons}


def in_words(found: Found) -> list[tuple[str, str]]:
    """Return each measure's name, and its value as text."""
    exact = {"null_ratio_error"} if found.get("null_ratio_error") == 0 else set()
    return [(name, _text(found[key])) for key, name in NAMES.items() if key in found.keys() - exact]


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
    return f"{value:,}" if isinstance(value, int) else f"{value:z,.4f}".replace("nan", "undefined")
