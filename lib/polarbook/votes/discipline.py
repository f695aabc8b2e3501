"""How often members vote with their party, or with any other group."""

import numpy as np
import pandas as pd

from polarbook.votes.roll_calls import NO_PARTY, RollCalls


def partisan_discipline(roll_calls: RollCalls, groups: pd.Series | None = None) -> pd.Series:
    r"""Return the share of each member's votes that were cast with their group.

    .. math:: pd_m = \frac{1}{n} \sum_{i=1}^{n} I(m, p_m, i)

    Here :math:`I` is 1 if no other vote was more common in the group on roll call :math:`i`. So
    when a group is tied, both sides count as loyal, and a group of one is always loyal.

    Parameters
    ----------
    roll_calls
        The votes.
    groups
        A label by member id, such as a community. By default, a member's group is their party at
        the time of each vote. A member who never voted in a group gets NaN.

    References
    ----------
    Vaz de Melo (2015), How many political parties should Brazil have?, PLOS ONE 10(10).
    """
    loyal, cast = _tallies(roll_calls, groups)
    return (loyal.sum(axis=1) / cast.sum(axis=1)).rename("discipline")


def party_discipline(roll_calls: RollCalls, groups: pd.Series | None = None) -> pd.Series:
    """Return the mean :func:`partisan_discipline` of each party's, or each group's, members.

    A member who changed party counts in each party, with the votes cast while in it.
    """
    loyal, cast = _tallies(roll_calls, groups)
    return (loyal / cast).mean().dropna().rename("discipline")


def _tallies(roll_calls: RollCalls, groups: pd.Series | None) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Members by groups: the votes cast with the group, and all those cast while in it."""
    members, (n, motions) = roll_calls.members.index, roll_calls.votes.shape
    codes, names = roll_calls.affiliations, pd.Index(roll_calls.parties)
    if groups is not None:
        labels, names = pd.factorize(groups, sort=True)
        fixed = pd.Series(labels, groups.index).reindex(members, fill_value=NO_PARTY)
        codes = np.broadcast_to(fixed.to_numpy()[:, None], (n, motions))
    member, motion = np.nonzero(roll_calls.present & (codes != NO_PARTY))
    group, vote = codes[member, motion].astype(int), roll_calls.votes[member, motion]

    options, division = len(roll_calls.options), group * motions + motion
    counts = np.bincount(division * options + vote, minlength=len(names) * motions * options)
    counts = counts.reshape(-1, options)
    loyal = (counts == counts.max(axis=1, keepdims=True))[division, vote]

    def total(weights: np.ndarray | None) -> pd.DataFrame:
        sums = np.bincount(member * len(names) + group, weights, n * len(names))
        return pd.DataFrame(sums.reshape(n, len(names)), members, names, dtype=float)

    return total(loyal), total(None)
