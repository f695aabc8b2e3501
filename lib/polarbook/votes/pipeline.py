"""Ferreira, Matos and Almeida's whole method for one window of any legislature."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from polarbook.arguments import require_kind, require_number
from polarbook.network import Network
from polarbook.sweeps import Seed, root_seed
from polarbook.votes.agreement import agreement, agreement_network, percentile_threshold
from polarbook.votes.communities import Communities
from polarbook.votes.discipline import party_discipline
from polarbook.votes.louvain import Engine
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.ties import TieSearch, choose_overlap
from polarbook.votes.windows import attending


@dataclass(frozen=True, eq=False)
class Analysis:
    """What :func:`analyse` found in one window. Each later step runs when it is first asked for."""

    window: RollCalls
    """The window's roll calls, with everyone who voted."""
    regulars: RollCalls
    """The same, with only the members who attended enough."""
    similarity: pd.DataFrame
    """The agreement of each pair of those members."""
    threshold: float
    """The least agreement of an edge."""
    network: Network
    """The members who have an edge, joined by their agreement."""
    _overlap: float | None
    _overlap_range: Sequence[float]
    _search: TieSearch
    _engine: Engine

    @cached_property
    def overview(self) -> dict[str, float]:
        """The window's row of the paper's Table 1, as from :func:`overview`."""
        return overview(self.window, self.regulars)

    @cached_property
    def sweep(self) -> pd.DataFrame | None:
        """The table from which the overlap was chosen; None if it was given."""
        return self._search.sweep(self._overlap_range) if self._overlap is None else None

    @cached_property
    def overlap(self) -> float:
        """The least neighbourhood overlap of a strong tie."""
        return choose_overlap(self.sweep) if self._overlap is None else self._overlap

    @cached_property
    def ideological(self) -> Communities:
        """The communities among all edges."""
        return self._divide(self.network)

    @cached_property
    def polarized(self) -> Communities:
        """The communities among the strong ties."""
        strong = self._search.strong(self.overlap)
        unchanged = strong.edge_count == self.network.edge_count
        return self.ideological if unchanged else self._divide(strong)

    def _divide(self, network: Network) -> Communities:
        return Communities(self.regulars, network, self._search.labels(network, self._engine))


def overview(window: RollCalls, regulars: RollCalls) -> dict[str, float]:
    """Return a row of the paper's Table 1.

    Parameters
    ----------
    window, regulars
        The roll calls before and after :func:`attending`.

    Returns
    -------
    dict
        ``rollcalls``, ``votes``, ``parties``, ``members``, ``dropped`` (the share of members who
        did not attend enough), ``party_discipline`` and ``party_discipline_sd``.
    """
    require_kind(RollCalls, window=window, regulars=regulars)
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
    attendance: float = 2 / 3,
    min_similarity: float = 0.8,
    percentile: float | None = None,
    overlap: float | None = None,
    overlap_range: Sequence[float] = (0.1, 0.55),
    seed: Seed = 0,
    engine: Engine = "scikit-network",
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

    Returns
    -------
    Analysis
        Its ``ideological`` and ``polarized`` are the :class:`Communities`.

    References
    ----------
    Ferreira, Matos and Almeida (2018), Analyzing dynamic ideological communities in
    congressional voting networks, doi:10.1007/978-3-030-01129-1_16.

    Examples
    --------
    >>> votes = pd.DataFrame({"member": list("abcde"), "roll_call": 1, "vote": list("yyynn")})
    >>> analyse(RollCalls.from_long(votes, ("y", "n"))).ideological.labels.to_dict()
    {'a': 0, 'b': 0, 'c': 0, 'd': 1, 'e': 1}
    """
    require_kind(RollCalls, window=window)
    require_number("min_similarity", min_similarity, 0, 1)
    require_number("overlap", overlap or 0, 0, 1)
    regulars = attending(window, attendance)
    similarity = agreement(regulars)
    if percentile is not None:
        min_similarity = percentile_threshold(similarity, percentile)
    network = agreement_network(similarity, min_similarity)
    steps = overlap, overlap_range, TieSearch(network, root_seed(seed)), engine
    return Analysis(window, regulars, similarity, min_similarity, network, *steps)
