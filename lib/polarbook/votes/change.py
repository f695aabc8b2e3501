"""How communities change from one window to the next. Members are matched by id."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import pairwise, product
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import entr, gammaln

from polarbook.arguments import require_kind, require_windows
from polarbook.votes.communities import Communities


def persistence(before: pd.Series, after: pd.Series) -> float:
    """Return the share of members with a community before who still have one.

    Parameters
    ----------
    before, after
        The community of each member in two windows.

    Returns
    -------
    float
        NaN if nobody had a community before.

    Examples
    --------
    >>> persistence(pd.Series({"a": 0, "b": 0, "c": 1, "d": 1}), pd.Series({"a": 1, "e": 0}))
    0.25
    """
    require_kind(pd.Series, before=before, after=after)
    return _persisted(before, after) / len(before) if len(before) else np.nan


def mutual_information(before: pd.Series, after: pd.Series) -> tuple[float, float]:
    r"""Return the normalised and the adjusted mutual information of the members who persisted.

    .. math::
        \mathrm{NMI} = \frac{I(X; Y)}{\sqrt{H(X) H(Y)}} \qquad
        \mathrm{AMI} = \frac{I(X; Y) - E[I]}{\sqrt{H(X) H(Y)} - E[I]}

    :math:`E[I]` is the mean over shuffled labels, so chance scores 0 on the second.

    Parameters
    ----------
    before, after
        The community of each member in two windows.

    Returns
    -------
    nmi, ami : float
        Both are NaN where the formula divides by zero: when nobody persisted, or all who did share
        one community in either window. The second is also NaN when no two share a community.

    References
    ----------
    Vinh, Epps and Bailey (2010), Information theoretic measures for clusterings comparison,
    Journal of Machine Learning Research 11.
    """
    require_kind(pd.Series, before=before, after=after)
    x, y = (pd.factorize(labels)[0] for labels in before.align(after, join="inner"))
    rows, columns, n = np.bincount(x), np.bincount(y), len(x)
    if min(len(rows), len(columns)) < 2:
        return np.nan, np.nan
    cells = np.unique_counts(x * len(columns) + y).counts
    first, second, joint = (entr(counts / n).sum() for counts in (rows, columns, cells))
    shared, scale = max(first + second - joint, 0), np.sqrt(first * second)
    if n in (len(rows), len(columns)):
        return float(shared / scale), np.nan
    chance = _expected_information(rows, columns)
    return float(shared / scale), float((shared - chance) / (scale - chance))


def transitions(windows: Mapping[Any, Communities]) -> pd.DataFrame:
    """Compare each window with the next, as in Table 4 of Ferreira, Matos and Almeida.

    Parameters
    ----------
    windows
        The :class:`Communities` of each window, in order of time.

    Returns
    -------
    pandas.DataFrame
        ``from``, ``to``, ``persisted`` (a count), ``persistence``, ``newcomers`` (the share of the
        later members who had no community before), ``nmi`` and ``ami``.
    """
    require_windows(Communities, windows)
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

    Parameters
    ----------
    windows
        The :class:`Communities` of each window, in order of time.

    Returns
    -------
    pandas.DataFrame
        The windows ``from`` and ``to``, the communities ``source`` and ``target``, the number of
        ``members``, and their ``parties`` in the later window.
    """
    require_windows(Communities, windows)
    rows = []
    for (first, before), (second, after) in pairwise(windows.items()):
        sources, routes = before.labels.to_dict(), defaultdict(list)
        for (member, target), party in zip(after.labels.items(), after.parties, strict=True):
            if member in sources:
                routes[sources[member], target].append(party)
        for route, parties in sorted(routes.items()):
            rows.append((first, second, *route, len(parties), list_parties(parties)))
    counted = pd.DataFrame(rows, columns=["from", "to", "source", "target", "members", "parties"])
    return counted.astype(dict.fromkeys(["source", "target", "members"], int))


def list_parties(parties: Iterable[str], most: int = 5) -> str:
    """Count members by party, in words.

    >>> list_parties(["PT", "PSB", "PT", "PV"], most=2)
    '2 PT, 1 PSB, 1 more member'
    """
    counts = Counter(sorted(parties)).most_common()
    words = [f"{count} {party}" for party, count in counts[:most]]
    if rest := sum(count for _, count in counts[most:]):
        words.append(f"{rest} more member{'s' if rest > 1 else ''}")
    return ", ".join(words)


def _expected_information(rows: np.ndarray, columns: np.ndarray) -> float:
    """Average the mutual information over shuffles, under which each cell is hypergeometric."""

    def log_choose(total: Any, chosen: Any) -> np.ndarray:
        return gammaln(total + 1) - gammaln(chosen + 1) - gammaln(total - chosen + 1)

    n, expected = rows.sum(), 0.0
    for (a, row_count), (b, column_count) in product(
        Counter(rows).items(), Counter(columns).items()
    ):
        k = np.arange(max(a + b - n, 1), min(a, b) + 1)
        chances = np.exp(log_choose(a, k) + log_choose(n - a, b - k) - log_choose(n, b))
        expected += row_count * column_count * chances @ (k / n * np.log(n * k / (a * b)))
    return expected


def _persisted(before: pd.Series, after: pd.Series) -> int:
    return len(before.index.intersection(after.index))
