"""How often two members vote alike, and the network of those who often do."""

from numbers import Real

import numpy as np
import pandas as pd

from polarbook.arguments import require_kind, require_number
from polarbook.network import Network
from polarbook.votes.roll_calls import RollCalls


def agreement(roll_calls: RollCalls) -> pd.DataFrame:
    r"""Return, for each pair, the share of the roll calls both attended on which they agreed.

    .. math:: s_{ij} = \frac{\#\{k : v_{ik} = v_{jk}\}}{\#\{k : i \text{ and } j \text{ voted}\}}

    Parameters
    ----------
    roll_calls
        The votes of one window.

    Returns
    -------
    pandas.DataFrame
        Members by members. Ferreira, Matos and Almeida call this similarity. It is NaN on the
        diagonal and for a pair that never voted together; such a pair has no edge, and no part in
        a percentile.

    Examples
    --------
    >>> votes = {"member": list("aabb"), "roll_call": [1, 2, 1, 2], "vote": list("yyyn")}
    >>> float(agreement(RollCalls.from_long(pd.DataFrame(votes), ("y", "n"))).loc["a", "b"])
    0.5
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    shares = roll_calls.alike()
    with np.errstate(invalid="ignore"):
        shares /= voted_together(roll_calls)
    np.fill_diagonal(shares, np.nan)
    return pd.DataFrame(shares, roll_calls.members.index, roll_calls.members.index, copy=False)


def voted_together(roll_calls: RollCalls) -> np.ndarray:
    """Count, for each pair of members, the roll calls on which both voted."""
    present = roll_calls.present.astype(np.float32)
    return present @ present.T


def pair_values(similarity: pd.DataFrame) -> np.ndarray:
    """List the agreement of each pair that voted together, once.

    Parameters
    ----------
    similarity
        From :func:`agreement`.

    Returns
    -------
    numpy.ndarray
    """
    require_kind(pd.DataFrame, similarity=similarity)
    values = similarity.to_numpy()[~np.tri(len(similarity), dtype=bool)]
    return values[~np.isnan(values)]


def percentile_threshold(similarity: pd.DataFrame, percentile: float) -> float:
    """Return the lowest agreement that is not below a percentile of all pairs.

    Parameters
    ----------
    similarity
        From :func:`agreement`.
    percentile
        From 0 to 100.

    Returns
    -------
    float
        A value that some pair has, or NaN where there is no pair.
    """
    require_number("percentile", percentile, 0, 100)
    values = pair_values(similarity)
    return float(np.percentile(values, percentile, method="higher")) if len(values) else np.nan


def agreement_network(similarity: pd.DataFrame, threshold: float) -> Network:
    """Join the pairs who agree often enough, and drop the members left alone.

    Parameters
    ----------
    similarity
        From :func:`agreement`.
    threshold
        The least agreement of an edge. All pairs tied at it are kept, but a pair that never
        agreed has no edge even at a threshold of 0.

    Returns
    -------
    Network
        Weighted by agreement.
    """
    require_kind(pd.DataFrame, similarity=similarity)
    require_kind(Real, threshold=threshold)
    if len(similarity) and not np.isnan(threshold):
        require_number("threshold", threshold, 0, 1)
    shares = similarity.to_numpy()
    joined = shares > 0 if threshold == 0 else shares >= threshold
    return Network.from_pairs(joined, shares, similarity.index).without_isolates()


def agreement_with_groups(similarity: pd.DataFrame, groups: pd.Series) -> pd.DataFrame:
    """Return each member's mean agreement with the other members of each group.

    Parameters
    ----------
    similarity
        From :func:`agreement`. It may hold only the rows of some members.
    groups
        A label by member id. Members may be left out.

    Returns
    -------
    pandas.DataFrame
        Members by groups. It is NaN for a member who never voted with anyone in the group.
    """
    require_kind(pd.Series, groups=groups)
    require_kind(pd.DataFrame, similarity=similarity)
    codes, labels = pd.factorize(groups.reindex(similarity.columns), sort=True)
    shares, belongs = similarity.to_numpy(), (codes[:, None] == np.arange(len(labels))) * 1.0
    with np.errstate(invalid="ignore"):
        means = np.fmax(shares, 0) @ belongs / (~np.isnan(shares) @ belongs)
    return pd.DataFrame(means, similarity.index, labels)
