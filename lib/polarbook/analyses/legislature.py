"""A legislature's voting communities: the one function behind the command and the report."""

import math
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from polarbook.analyses.legislature_results import VotingCommunities
from polarbook.arguments import require_number, require_windows
from polarbook.errors import InputError
from polarbook.progress import progress, waiting
from polarbook.readers.votes import read_votes
from polarbook.sweeps import Seed, root_seed
from polarbook.votes.louvain import Engine
from polarbook.votes.pipeline import analyse
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.timeline import FEWEST_ROLL_CALLS, Unit, check_resampling
from polarbook.votes.windows import attending, split_windows

MIN_SIMILARITY, FEWEST_DRAWS, MOST_PAIRS = 0.8, 100, 25_000_000


@waiting("Preparing the votes")
def voting_communities(
    votes: str | Path | pd.DataFrame | RollCalls | Mapping[Any, RollCalls],
    *,
    by: str = "year",
    years: tuple[int, int] | None = None,
    min_rollcalls: int | None = None,
    attendance: float = 2 / 3,
    min_similarity: float | None = None,
    percentile: float | None = None,
    overlap: float | None = None,
    overlap_range: tuple[float, float] = (0.1, 0.55),
    engine: Engine = "scikit-network",
    draws: int = 100,
    resample: Unit = "auto",
    seed: Seed = 0,
    **options: Any,
) -> VotingCommunities:
    """Find a legislature's voting blocs in each time window, follow them, and measure its delta.

    Each window goes through :func:`~polarbook.votes.analyse`, the method of Ferreira, Matos and
    Almeida (2018). The blocs, the checks against chance and delta are our additions.

    Parameters
    ----------
    votes
        A file, DataFrame or RollCalls for :func:`~polarbook.read_votes`, or a dict of RollCalls
        that are already split into windows.
    by
        The windows: year, half, quarter, all, or a column of the roll calls.
    years
        The first and the last calendar year to keep.
    min_rollcalls
        The fewest roll calls in a window: 10, or 2 if no window has 10.
    attendance
        The share of a window's roll calls on which a member must vote.
    min_similarity
        The least agreement of an edge: 0.8 unless `percentile` is given.
    percentile
        Take the least agreement from this percentile (0-100) of each window.
    overlap
        The least neighbourhood overlap of a strong tie; else chosen by window.
    overlap_range
        The range in which the overlap is chosen.
    engine
        The Louvain search: scikit-network, or the slower python-louvain.
    draws
        The resamples behind the interval for delta: at least 100, or 0 for none.
    resample
        What the interval redraws: each day, each rollcall, or auto.

        That takes days, unless the votes bunch on the equivalent of fewer than ten.
    seed
        Fixes every random choice.
    **options
        Passed on to :func:`~polarbook.read_votes`.

    Returns
    -------
    VotingCommunities
        Its tables, such as ``windows``, ``transitions`` and ``assignments``, are computed when
        they are first used.

    Raises
    ------
    InputError
        If the votes cannot be read, an option is out of range, no window has enough roll calls,
        or the windows together hold over 25 million pairs of members.

    Examples
    --------
    >>> from polarbook.datasets import examples
    >>> senate = voting_communities(examples.senate())
    >>> senate.blocs.query("not fragment")[["bloc_name", "members"]].to_numpy().tolist()
    [['Republican', 51], ['Democrat', 45]]
    """
    if min_similarity is not None and percentile is not None:
        raise InputError("Pass either `min_similarity` or `percentile`, not both.")
    check_resampling(draws, resample)
    seed, draws = root_seed(seed), draws and max(draws, FEWEST_DRAWS)
    if isinstance(votes, Mapping):
        require_windows(RollCalls, votes)
        if options or years or by != "year":
            raise InputError("`votes` is already read and split, so it takes no options for that.")
        windows, report = dict(votes), dict[str, Any]()
    else:
        roll_calls, report = read_votes(votes, **options)
        windows = split_windows(roll_calls, by, years)

    sizes = {label: len(window.motions) for label, window in windows.items()}
    largest = max(sizes.values(), default=0)
    if min_rollcalls is None:
        min_rollcalls = FEWEST_ROLL_CALLS if largest >= FEWEST_ROLL_CALLS else 2
    require_number("min_rollcalls", min_rollcalls, 0)
    if largest < max(min_rollcalls, 1):
        raise InputError(
            f"No window has {min_rollcalls} roll calls; the largest has {largest}. Choose longer "
            "windows with `by`, or lower `min_rollcalls`."
        )
    kept = {label: window for label, window in windows.items() if sizes[label] >= min_rollcalls}
    _check_pairs(kept.values(), attendance)
    analyses = {
        label: analyse(
            window,
            attendance=attendance,
            min_similarity=MIN_SIMILARITY if min_similarity is None else min_similarity,
            percentile=percentile,
            overlap=overlap,
            overlap_range=overlap_range,
            seed=seed,
            engine=engine,
        )
        for label, window in progress(kept.items(), "Comparing members")
    }
    reason = f"fewer than {min_rollcalls} roll calls"
    too_short = [(label, size, reason) for label, size in sizes.items() if label not in analyses]
    skipped = pd.DataFrame(too_short, columns=["window", "rollcalls", "reason"])
    return VotingCommunities(analyses, str(by), skipped, report, draws, resample, seed)


def _check_pairs(windows: Iterable[RollCalls], attendance: float) -> None:
    """Refuse windows whose networks may not fit in 8 GB together."""
    pairs = sum(math.comb(len(attending(window, attendance).members), 2) for window in windows)
    if pairs > MOST_PAIRS:
        raise InputError(
            f"The windows hold {pairs:,} pairs of members, and the limit is {MOST_PAIRS:,}. Take "
            "fewer windows with `years` or `by`, or fewer members with a higher `attendance`."
        )
