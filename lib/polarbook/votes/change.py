"""How communities change from one window to the next. Members are matched by id."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from polarbook.votes.communities import Communities


def persistence(before: pd.Series, after: pd.Series) -> float:
    """Return the share of members with a community before who still have one; NaN if none had.

    >>> persistence(pd.Series({"a": 0, "b": 0, "c": 1, "d": 1}), pd.Series({"a": 1, "e": 0}))
    0.25
    """
    return _persisted(before, after) / len(before) if len(before) else np.nan


def mutual_information(before: pd.Series, after: pd.Series) -> tuple[float, float]:
    r"""Return the normalised and the adjusted mutual information of the members who persisted.

    .. math::
        \mathrm{NMI} = \frac{I(X; Y)}{\sqrt{H(X) H(Y)}} \qquad
        \mathrm{AMI} = \frac{I(X; Y) - E[I]}{\sqrt{H(X) H(Y)} - E[I]}

    :math:`E[I]` is the mean over shuffled labels, so chance scores 0 on the second. Both are NaN
    where the formula divides by zero: when nobody persisted, or all who did share one community
    in either window. The second is also NaN when no two of them share a community.

    References
    ----------
    Vinh, Epps and Bailey (2010), Information theoretic measures for clusterings comparison,
    Journal of Machine Learning Research 11.
    """
    from sklearn.metrics import adjusted_mutual_info_score, normalized_mutual_info_score

    x, y = before.align(after, join="inner")
    if min(x.nunique(), y.nunique()) < 2:
        return np.nan, np.nan
    normalised = normalized_mutual_info_score(x, y, average_method="geometric")
    if x.is_unique or y.is_unique:
        return normalised, np.nan
    return normalised, adjusted_mutual_info_score(x, y, average_method="geometric")


def transitions(windows: Mapping[Any, Communities]) -> pd.DataFrame:
    """Compare each window with the next, as in Table 4 of Ferreira, Matos and Almeida.

    The columns are ``from``, ``to``, ``persisted`` (a count), ``persistence``, ``newcomers`` (the
    share of the later members who had no community before), ``nmi`` and ``ami``.
    """
    labels = {window: found.labels for window, found in windows.items()}
    rows = [
        (first, second, _persisted(x, y), persistence(x, y), 1 - persistence(y, x))
        + mutual_information(x, y)
        for (first, x), (second, y) in pairwise(labels.items())
    ]
    columns = ["from", "to", "persisted", "persistence", "newcomers", "nmi", "ami"]
    return pd.DataFrame(rows, columns=columns)


def flows(windows: Mapping[Any, Communities]) -> pd.DataFrame:
    """Count the members who pass from each community to each of the next window's.

    The columns are the windows ``from`` and ``to``, the communities ``source`` and ``target``,
    the number of ``members``, and their ``parties`` in the later window.
    """
    rows = [
        (first, second, source, target, len(movers), list_parties(movers))
        for (first, before), (second, after) in pairwise(windows.items())
        for (source, target), movers in after.members.join(
            before.labels.rename("source"), how="inner"
        ).groupby(["source", "community"])["party"]
    ]
    counted = pd.DataFrame(rows, columns=["from", "to", "source", "target", "members", "parties"])
    return counted.astype(dict.fromkeys(["source", "target", "members"], int))


def list_parties(parties: pd.Series, most: int = 5) -> str:
    """Count members by party, in words.

    >>> list_parties(pd.Series(["PT", "PSB", "PT", "PV"]), most=2)
    '2 PT, 1 PSB, 1 more'
    """
    counts = parties.value_counts().sort_index().sort_values(ascending=False, kind="stable")
    words = [f"{count} {party}" for party, count in counts.iloc[:most].items()]
    return ", ".join(words + [f"{counts.iloc[most:].sum()} more"] * (len(counts) > most))


def _persisted(before: pd.Series, after: pd.Series) -> int:
    return len(before.index.intersection(after.index))
