"""How often members vote with their party, or with any other group."""

import numpy as np
import pandas as pd

from polarbook.arguments import require_kind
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
        the time of each vote.

    Returns
    -------
    pandas.Series
        By member id. A member who never voted in a group gets NaN.

    References
    ----------
    Vaz de Melo (2015), How many political parties should Brazil have?, PLOS ONE 10(10).
    """
    loyal, cast = _tallies(roll_calls, groups)
    return loyal.sum(axis=1).div(cast.sum(axis=1)).rename("discipline")


def party_discipline(roll_calls: RollCalls, groups: pd.Series | None = None) -> pd.Series:
    """Return the mean :func:`partisan_discipline` of each party's, or each group's, members.

    Parameters
    ----------
    roll_calls, groups
        As in :func:`partisan_discipline`.

    Returns
    -------
    pandas.Series
        By party or group. A member who changed party counts in each, with the votes cast in it.
    """
    loyal, cast = _tallies(roll_calls, groups)
    return (loyal / cast).mean().dropna().rename("discipline")


def _tallies(roll_calls: RollCalls, groups: pd.Series | None) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Members by groups: the votes cast with the group, and all those cast while in it."""
    require_kind(RollCalls, roll_calls=roll_calls)
    members, votes = roll_calls.members.index, roll_calls.votes
    codes, names = roll_calls.affiliations, pd.Index(roll_calls.parties)
    if groups is not None:
        require_kind(pd.Series, groups=groups)
        labels, names = pd.factorize(groups, sort=True)
        codes = pd.Series(labels, groups.index).reindex(members, fill_value=NO_PARTY).to_numpy()
        codes = codes[:, None]
    loyal, cast = np.zeros((2, len(members), len(names)))
    for group in range(len(names)):
        inside = codes == group
        rows = np.flatnonzero(inside.any(axis=1))
        chose = [(votes[rows] == k) & inside[rows] for k in range(len(roll_calls.options))]
        counts = np.array([option.sum(axis=0, dtype=np.int32) for option in chose])
        for option, most_common in zip(chose, counts == counts.max(axis=0), strict=True):
            cast[rows, group] += option.sum(axis=1, dtype=np.int32)
            loyal[rows, group] += (option & most_common).sum(axis=1, dtype=np.int32)
    return pd.DataFrame(loyal, members, names), pd.DataFrame(cast, members, names)
