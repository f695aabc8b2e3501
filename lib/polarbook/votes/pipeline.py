"""Ferreira, Matos and Almeida's whole method for one window of any legislature."""

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd

from polarbook.votes.agreement import agreement, agreement_network, percentile_threshold
from polarbook.votes.communities import Communities
from polarbook.votes.discipline import party_discipline
from polarbook.votes.louvain import Engine, louvain
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.ties import OVERLAP_RANGE, choose_overlap, overlap_sweep, strong_ties
from polarbook.votes.windows import ATTENDANCE, attending

MIN_SIMILARITY = 0.8


@dataclass(frozen=True, eq=False)
class Analysis:
    """What :func:`analyse` found in one window.

    Attributes
    ----------
    overview
        The window's :func:`overview`.
    threshold, overlap
        The least agreement of an edge, and the least neighbourhood overlap of a strong tie.
    ideological, polarized
        The communities among all edges, and among the strong ties.
    sweep
        The table from which the overlap was chosen; None if it was given.
    """

    overview: dict[str, float]
    threshold: float
    overlap: float
    ideological: Communities
    polarized: Communities
    sweep: pd.DataFrame | None


def overview(window: RollCalls, regulars: RollCalls) -> dict[str, float]:
    """Return a row of the paper's Table 1, given a window before and after the attendance filter.

    The keys are ``rollcalls``, ``votes``, ``parties``, ``members``, ``dropped`` (the share of
    members that the filter removed), ``party_discipline`` and ``party_discipline_sd``.
    """
    discipline = party_discipline(regulars)
    return {
        "rollcalls": len(regulars.motions),
        "votes": int(regulars.present.sum()),
        "parties": len(discipline),
        "members": len(regulars.members),
        "dropped": (len(window.members) - len(regulars.members)) / max(len(window.members), 1),
        "party_discipline": discipline.mean(),
        "party_discipline_sd": discipline.std(),
    }


def analyse(
    window: RollCalls,
    *,
    attendance: float = ATTENDANCE,
    min_similarity: float = MIN_SIMILARITY,
    percentile: float | None = None,
    overlap: float | None = None,
    overlap_range: Sequence[float] = OVERLAP_RANGE,
    seed: int = 0,
    engine: Engine = "python-louvain",
) -> Analysis:
    """Find the ideological and the polarized communities of one window.

    A window in which no edge is left is no error: it has no nodes and no communities.

    Parameters
    ----------
    window
        The roll calls, such as one of :func:`polarbook.votes.windows.by_year`.
    attendance
        The share of roll calls on which a member must have voted.
    min_similarity
        The least agreement of an edge.
    percentile
        If given, this percentile (0 to 100) of all pairs' agreement replaces `min_similarity`.
    overlap
        The least overlap of a strong tie.
    overlap_range
        Where :func:`polarbook.votes.ties.choose_overlap` looks for one, if `overlap` is None.
    seed, engine
        As in :func:`polarbook.votes.louvain.louvain`.

    References
    ----------
    Ferreira, Matos and Almeida (2018), Analyzing dynamic ideological communities in
    congressional voting networks, doi:10.1007/978-3-030-01129-1_16.
    """
    regulars = attending(window, attendance)
    similarity = agreement(regulars)
    if percentile is not None:
        min_similarity = percentile_threshold(similarity, percentile)
    network = agreement_network(similarity, min_similarity)
    sweep = None
    if overlap is None:
        sweep = overlap_sweep(network, overlap_range, seed)
        overlap = choose_overlap(sweep)
    strong = strong_ties(network, overlap)
    ideological = polarized = Communities(regulars, network, louvain(network, seed, engine))
    if strong.edge_count < network.edge_count:
        polarized = Communities(regulars, strong, louvain(strong, seed, engine))
    row = overview(window, regulars)
    return Analysis(row, min_similarity, overlap, ideological, polarized, sweep)
