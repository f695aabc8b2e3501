"""Rerun both papers' analyses of roll calls under other defensible choices."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any, Literal, get_args

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.sweeps import sweep
from polarbook.votes.agreement import agreement
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    delta_or_obstacle,
    party_threshold,
)
from polarbook.votes.pipeline import Analysis, analyse
from polarbook.votes.roll_calls import RollCalls

SHARES = {"largest count": covote_shares, "shared votes": agreement}
SCORES = {"DW-NOMINATE": "nominate_dim1", "Nokken-Poole": "nokken_poole_dim1"}
Ballots = Literal["as cast", "no obstruction", "known obstruction", "absence counts"]


def delta_specifications(
    house: RollCalls, shifts: Sequence[float], fixed: Sequence[float]
) -> pd.DataFrame:
    """Return one chamber's ``delta``, or its ``obstacle``, under every combination of choices.

    The choices are the divisor of the ``agreement``, the ``threshold`` (the paper's rule plus
    each of `shifts`, or each of `fixed`), the ``edges`` and the ideology ``scores``. The result
    has a row for each combination.
    """
    rows = []
    for divisor, share in SHARES.items():
        shares = share(house)
        try:
            rule = party_threshold(shares, house.members["party"])
        except InputError:
            rule = np.nan
        cuts = {f"rule {shift:+g}" if shift else "rule": round(rule + shift, 9) for shift in shifts}
        cuts |= {f"fixed {cut:g}": cut for cut in fixed}
        for (name, cut), edges in product(cuts.items(), ("unweighted", "weighted")):
            network = covoting_network(shares, cut, weighted=edges == "weighted")
            for scores, column in SCORES.items():
                outcome = delta_or_obstacle(network, house.members[column])
                outcome |= {"obstacle": "no threshold"} if np.isnan(cut) else {}
                choices = {"agreement": divisor, "threshold": name, "edges": edges}
                rows.append(choices | {"scores": scores} | outcome)
    return pd.DataFrame(rows)


def rank_deltas(deltas: pd.DataFrame) -> pd.Series:
    """Rank the ``delta`` of each row within its ``specification``, from 1 for the highest.

    No path joins the parts of a disconnected network, so its delta is infinite and comes first.
    A row with any other ``obstacle`` has no rank.

    Examples
    --------
    >>> obstacles = ["", "disconnected", "", "missing score"]
    >>> rows = pd.DataFrame({"delta": [2, None, 9, None], "obstacle": obstacles})
    >>> rank_deltas(rows.assign(specification=0)).tolist()
    [3.0, 1.0, 2.0, nan]
    """
    values = deltas["delta"].mask(deltas["obstacle"] == "disconnected", np.inf)
    return values.groupby(deltas["specification"]).rank(ascending=False, method="min")


def analyse_windows(
    windows: Mapping[Any, RollCalls],
    *,
    ballots: Ballots = "as cast",
    overlap: float | Mapping[Any, float] | None = None,
    **options: Any,
) -> dict[Any, Analysis]:
    """Run :func:`~polarbook.votes.pipeline.analyse` on each window, with two further choices.

    Parameters
    ----------
    windows
        The roll calls of each window.
    ballots
        Count the votes ``"as cast"``; treat obstruction as absence; keep only the roll calls
        whose obstructions are known; or, after the attendance filter, count absence as a vote.
    overlap
        The least overlap of a strong tie, for all windows or for each.
    **options
        The other options of :func:`~polarbook.votes.pipeline.analyse`.

    Returns
    -------
    dict
        The analysis of each window.
    """
    if ballots not in get_args(Ballots):
        raise InputError(f"`ballots` must be one of {short_list(get_args(Ballots))}.")
    analyses = {}
    for label, window in windows.items():
        least = overlap[label] if isinstance(overlap, Mapping) else overlap
        if ballots == "no obstruction":
            window = window.with_options(("yes", "no"))
        elif ballots == "known obstruction" and "paired" in window.motions:
            window = window.with_motions(window.motions["paired"])
        elif ballots == "absence counts":
            window = _with_absence_as_a_vote(window, analyse(window, **options).regulars)
        analyses[label] = analyse(window, overlap=least, **options)
    return analyses


def rerun[Result](
    describe: Callable[[dict[Any, Analysis]], Result],
    windows: Mapping[Any, RollCalls],
    options: Mapping[str, Any],
    changes: Mapping[Any, Mapping[str, Any]],
) -> dict[Any, Result]:
    """Analyse the same windows once for each of some changes to the options.

    Parameters
    ----------
    describe
        Turns the analyses of one rerun into its result.
    windows, options
        As for :func:`analyse_windows`.
    changes
        For each rerun's name, the options that it replaces.

    Returns
    -------
    dict
        The result of each rerun, by name.
    """

    def run(change: Mapping[str, Any]) -> Result:
        return describe(analyse_windows(windows, **{**options, **change}))

    return dict(zip(changes, sweep(run, [(change,) for change in changes.values()]), strict=True))


def _with_absence_as_a_vote(window: RollCalls, regulars: RollCalls) -> RollCalls:
    # Only the regulars gain votes, so the attendance rule still drops the others.
    regular = window.members.index.isin(regulars.members.index)
    votes = np.where(regular[:, None] & ~window.present, len(window.options), window.votes)
    return replace(window, votes=votes, options=(*window.options, "absent"))
