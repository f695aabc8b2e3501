"""How often two members vote alike, and the network of those who often do."""

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.network import Network
from polarbook.votes.roll_calls import RollCalls


def agreement(roll_calls: RollCalls) -> pd.DataFrame:
    r"""Return, for each pair, the share of the roll calls both attended on which they agreed.

    .. math:: s_{ij} = \frac{\#\{k : v_{ik} = v_{jk}\}}{\#\{k : i \text{ and } j \text{ voted}\}}

    Ferreira, Matos and Almeida call this similarity. It is NaN on the diagonal and for a pair
    that never voted together; such a pair has no edge, and no part in a percentile.
    """
    present = roll_calls.present.astype(np.float32)
    together = (present @ present.T).astype(np.float64)
    np.fill_diagonal(together, 0)
    shares = roll_calls.alike() / np.where(together > 0, together, np.nan)
    return pd.DataFrame(shares, roll_calls.members.index, roll_calls.members.index, copy=False)


def pair_values(similarity: pd.DataFrame) -> np.ndarray:
    """List the agreement of each pair that voted together, once."""
    values = similarity.to_numpy()[~np.tri(len(similarity), dtype=bool)]
    return values[~np.isnan(values)]


def percentile_threshold(similarity: pd.DataFrame, percentile: float) -> float:
    """Return the lowest agreement that is not below a percentile, from 0 to 100, of all pairs.

    It is always a value that some pair has, or NaN where there is no pair.
    """
    if not 0 <= percentile <= 100:
        raise InputError(f"The percentile is {percentile}; it must lie from 0 to 100.")
    values = pair_values(similarity)
    return float(np.percentile(values, percentile, method="higher")) if len(values) else np.nan


def agreement_network(similarity: pd.DataFrame, threshold: float) -> Network:
    """Join the pairs whose agreement is at least `threshold`, and drop members left alone.

    Edges are weighted by agreement. All pairs tied at the threshold are kept, but a pair that
    never agreed has no edge even at a threshold of 0.
    """
    if threshold < 0 or threshold > 1:
        raise InputError(f"The least similarity is {threshold}; it must be a share from 0 to 1.")
    shares = similarity.to_numpy()
    joined = (shares >= threshold) & (shares > 0)
    return Network.from_pairs(joined, shares, similarity.index).without_isolates()
