"""The measures of a network that take more than one solve."""

from operator import attrgetter

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.assortativity import cross_share
from polarbook.measures.chance import factors, shuffle_test
from polarbook.measures.controversy import random_walk_controversy
from polarbook.measures.noise import noise_interval
from polarbook.network import Network
from polarbook.summaries.network import Found, attempt

FACTORS = ["null_ratio", "null_ratio_error", "score", "spread", "sparseness", "sorting"]


def rivals(network: Network, opinions: pd.Series, seed: int) -> Found:
    """Return the share of edges that join opposite signs, and random walk controversy."""
    return {
        "cross_share": cross_share(network, opinions.to_numpy()),
        **attempt(["rwc"], lambda: [random_walk_controversy(network, seed)]),
    }


def against_chance(network: Network, opinions: pd.Series, seed: int) -> tuple[Found, np.ndarray]:
    """Return delta's three factors and its p-value, and the delta of each shuffle."""
    values = opinions.to_numpy()
    found = attempt(FACTORS, lambda: attrgetter(*FACTORS)(factors(network, values, seed=seed)))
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
