"""Rerun both papers' analyses of roll calls under other defensible choices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any, Literal

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.votes.agreement import agreement, agreement_network, percentile_threshold
from polarbook.votes.change import transitions
from polarbook.votes.communities import Communities
from polarbook.votes.covoting import (
    covote_shares,
    covoting_network,
    delta_or_obstacle,
    party_threshold,
)
from polarbook.votes.louvain import Engine, louvain
from polarbook.votes.pipeline import overview
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.ties import choose_overlap, overlap_sweep, strong_ties
from polarbook.votes.windows import ATTENDANCE, attending

SHARES = {"largest count": covote_shares, "shared votes": agreement}
SCORES = {"DW-NOMINATE": "nominate_dim1", "Nokken-Poole": "nokken_poole_dim1"}
Ballots = Literal["as cast", "no obstruction", "known obstruction", "absence counts"]


def delta_specifications(
    house: RollCalls, shifts: Sequence[float], fixed: Sequence[float]
) -> pd.DataFrame:
    """Return one chamber's ``delta``, or its ``obstacle``, under every combination of choices.

    The choices are the divisor of the ``agreement``, the ``threshold`` (the paper's rule plus
    each of `shifts`, or each of `fixed`), the ``edges`` and the ideology ``scores``.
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


@dataclass(frozen=True)
class Reading:
    """One way to carry out Ferreira, Matos and Almeida's method.

    Attributes
    ----------
    percentile, min_similarity
        Where edges start. A `min_similarity` replaces the percentile.
    overlap
        The range in which the threshold of strong ties is chosen. Equal ends fix it.
    ballots
        Count the votes ``"as cast"``; treat obstruction as absence; keep only the roll calls
        whose obstructions are known; or, after the attendance filter, count absence as a vote.
    """

    percentile: float
    overlap: tuple[float, float]
    min_similarity: float | None = None
    attendance: float = ATTENDANCE
    ballots: Ballots = "as cast"
    engine: Engine = "scikit-network"
    seed: int = 0


def stability_under(reading: Reading, windows: Mapping[Any, RollCalls]) -> pd.DataFrame:
    """Return the :func:`~polarbook.votes.change.transitions` of some windows under one reading.

    Added to each row are the means over all windows of the share ``dropped`` for attendance, the
    ``party_discipline`` and the ``threshold`` of agreement.
    """
    polarized, rows = {}, []
    for label, window in windows.items():
        if reading.ballots == "no obstruction":
            window = window.with_options(("yes", "no"))
        if reading.ballots == "known obstruction" and "paired" in window.motions:
            window = window.with_motions(window.motions["paired"])
        regulars = attending(window, reading.attendance)
        if reading.ballots == "absence counts":
            votes = np.where(regulars.present, regulars.votes, len(regulars.options))
            regulars = replace(regulars, votes=votes, options=(*regulars.options, "absent"))
        similarity, threshold = agreement(regulars), reading.min_similarity
        if threshold is None:
            threshold = percentile_threshold(similarity, reading.percentile)
        network = agreement_network(similarity, threshold)
        overlap, highest = reading.overlap
        if overlap != highest:
            overlap = choose_overlap(overlap_sweep(network, reading.overlap, reading.seed))
        strong = strong_ties(network, overlap)
        labels = louvain(strong, reading.seed, reading.engine)
        polarized[label] = Communities(regulars, strong, labels)
        rows.append(overview(window, regulars) | {"threshold": threshold})
    means = pd.DataFrame(rows)[["dropped", "party_discipline", "threshold"]].mean()
    return transitions(polarized).assign(**means)
