"""Delta for any legislature, from its votes alone. This is our extension, in neither paper."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, get_args

import numpy as np
import pandas as pd
from scipy.linalg import lapack

from polarbook.arguments import require_kind, require_windows
from polarbook.errors import InputError, short_list
from polarbook.network import Network
from polarbook.progress import progress
from polarbook.sweeps import Seed, generator, root_seed
from polarbook.votes.agreement import agreement, agreement_network, voted_together
from polarbook.votes.bootstrap import FEWEST_SITTINGS, check_draws, log_interval, redraw, sittings
from polarbook.votes.dense import is_connected, laplacian_factor
from polarbook.votes.positions import PrincipalLine
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.windows import attending

Unit = Literal["auto", "day", "rollcall"]
FEWEST_ROLL_CALLS, BATCH = 10, 100
MOST_CHOICES = 150_000_000
MEASURES = ["members", "rollcalls", "delta", "null_ratio", "explained", "reliability"]
INTERVAL = ["delta_low", "delta_high", "resampled", "no_interval"]


def complete_network(roll_calls: RollCalls) -> Network:
    """Join every pair of members who ever agreed.

    Parameters
    ----------
    roll_calls
        The votes of one window.

    Returns
    -------
    Network
        Weighted by :func:`agreement`.
    """
    return agreement_network(agreement(roll_calls), 0)


def vote_delta(roll_calls: RollCalls) -> float:
    """Return delta for the :func:`vote_positions` on the :func:`complete_network`.

    Parameters
    ----------
    roll_calls
        The votes of one window, among the members who attended enough.

    Returns
    -------
    float
        NaN if no roll call divides the members, if some never agree with the rest, or if members
        times roll calls times vote options pass 150 million.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    return VoteDelta(roll_calls).delta


def delta_timeline(
    windows: Mapping[Any, RollCalls],
    attendance: float = 2 / 3,
    draws: int = 0,
    seed: Seed = 0,
    resample: Unit = "auto",
) -> pd.DataFrame:
    """Measure the :func:`vote_delta` of each window.

    With no threshold, the network stays in one piece, and delta does not grow with the size of
    the chamber. Positions and ties come from the same votes, so the result describes those votes:
    it is no test, and not on the scale of delta on a thresholded network.

    Parameters
    ----------
    windows
        The roll calls of each window, as from :func:`split_windows`.
    attendance
        The share of a window's roll calls on which a member must have voted.
    draws
        The number of resamples behind each 95% interval. At 0 there is none.
    seed
        A whole number or a numpy Generator.
    resample
        What is redrawn: each sitting ``"day"`` whole, or each ``"rollcall"``. ``"auto"`` takes
        days, unless the votes bunch on the equivalent of fewer than ten.

    Returns
    -------
    pandas.DataFrame
        ``window``, ``members``, ``rollcalls``, ``delta``, ``null_ratio``, ``explained`` (the share
        of variance along the line of positions) and ``reliability`` (the correlation of positions
        from alternate days, or roll calls). Where delta is NaN, ``obstacle`` says why. With
        `draws` there are also ``delta_low``, ``delta_high``, the unit that was ``resampled``, and
        ``no_interval``, which says why there is none.
    """
    require_windows(RollCalls, windows)
    check_resampling(draws, resample)
    root = root_seed(seed)
    rows = {
        label: VoteDelta(attending(window, attendance)).row(draws, resample, generator(root, label))
        for label, window in progress(windows.items(), "Measuring delta")
    }
    return timeline_table(rows, draws)


def timeline_table(rows: Mapping[Any, dict[str, Any]], draws: int) -> pd.DataFrame:
    """Stack each window's :meth:`VoteDelta.row`."""
    columns = ["window", *MEASURES, *(INTERVAL if draws else []), "obstacle"]
    return pd.DataFrame([{"window": label} | row for label, row in rows.items()], columns=columns)


def check_resampling(draws: int, resample: Unit) -> None:
    """Refuse the options of an interval that cannot be made."""
    if draws:
        check_draws(draws)
    if resample not in get_args(Unit):
        raise InputError(f"`resample` is {resample!r}; choose among {short_list(get_args(Unit))}.")


class VoteDelta:
    """One window's delta, and how it changes when the roll calls are redrawn."""

    def __init__(self, regulars: RollCalls, similarity: pd.DataFrame | None = None) -> None:
        self.regulars, self.delta, self.obstacle = regulars, np.nan, ""
        self.positions = np.full(len(regulars.members), np.nan)
        if regulars.votes.size * len(regulars.options) > MOST_CHOICES:
            self.obstacle = "too many votes in one window"
            return
        try:
            self.line = PrincipalLine(regulars)
        except InputError:
            self.obstacle = "no divided roll call"
            return
        self.positions = self.line.positions()
        self._shares = (agreement(regulars) if similarity is None else similarity).to_numpy()
        if is_connected(self._shares > 0):
            self.delta = float(self._deltas(self.positions[None])[0])
        else:
            self.obstacle = "members who never agree with the rest"

    def row(self, draws: int, resample: Unit, rng: np.random.Generator) -> dict[str, Any]:
        """Return a row of :func:`delta_timeline`."""
        n, count = self.regulars.votes.shape
        row: dict[str, Any] = {"members": n, "rollcalls": count, "obstacle": self.obstacle}
        if n < 3 or count < FEWEST_ROLL_CALLS:
            row["obstacle"] = f"fewer than 3 members or {FEWEST_ROLL_CALLS} roll calls"
        if row["obstacle"]:
            return row | {"resampled": "", "no_interval": row["obstacle"]}
        units = _units(self.regulars, resample)
        trace = np.einsum("ij,ij->", self._inverse_factor, self._inverse_factor) - 1
        row |= {
            "delta": self.delta,
            "null_ratio": self.delta / np.sqrt(self.positions.var(ddof=1) * trace),
            "explained": self.line.explained,
            "reliability": _reliability(self.regulars, units),
        }
        return row | self.interval(units, draws, rng) if draws else row

    def interval(self, units: np.ndarray, draws: int, rng: np.random.Generator) -> dict[str, Any]:
        """Return the `INTERVAL` columns, given the number of each roll call's unit."""
        counts = redraw(np.ones(units.max() + 1, int), draws, rng)
        batches = (counts[first : first + BATCH, units] for first in range(0, draws, BATCH))
        drawn = np.concatenate([self.reweighted(batch.astype(float)) for batch in batches])
        low, high = log_interval(self.delta, drawn, units.max() + 1)
        reason = "delta is infinite or zero in some resamples" if np.isnan(low) else ""
        if units.max() + 1 < FEWEST_SITTINGS:
            reason = f"fewer than {FEWEST_SITTINGS} sitting days"
        unit = "rollcall" if units.max() + 1 == len(units) else "day"
        return dict(zip(INTERVAL, (low, high, unit, reason), strict=True))

    def reweighted(self, weights: np.ndarray) -> np.ndarray:
        """Return delta for each row of `weights`, which says how often each roll call was drawn.

        The positions are fitted again. The network is not built again: to first order, delta
        varies as one over the root of the agreement across the divide, which is a ratio of two
        sums over roll calls.
        """
        alike, together = self._across_the_divide @ weights.T
        with np.errstate(divide="ignore", invalid="ignore"):
            return self._deltas(self.line.reweighted(weights)) * np.sqrt(together / alike)

    @cached_property
    def _inverse_factor(self) -> np.ndarray:
        """The inverse of the :func:`laplacian_factor`."""
        factor = laplacian_factor(np.fmax(self._shares, 0, order="C"))
        return lapack.dtrtri(factor, lower=True, overwrite_c=True)[0]

    def _deltas(self, positions: np.ndarray) -> np.ndarray:
        centred = positions - positions.mean(axis=1, keepdims=True)
        return np.linalg.norm(centred @ self._inverse_factor.T, axis=1)

    @cached_property
    def _across_the_divide(self) -> np.ndarray:
        """Each roll call's part in the pairs' agreement, and in their chances to agree.

        A pair counts by its squared difference of potential, so both rows add up to 2 delta^2.
        """
        x = (
            self._inverse_factor @ (self.positions - self.positions.mean()) @ self._inverse_factor
        ).astype(np.float32)
        pair_weights = np.subtract.outer(x, x) ** 2 / np.maximum(voted_together(self.regulars), 1)

        def by_roll_call(pairs: np.ndarray, marked: np.ndarray) -> np.ndarray:
            marks = marked.astype(np.float32)
            return np.einsum("im,im->m", pairs @ marks, marks)

        votes, options = self.regulars.votes, range(len(self.regulars.options))
        alike = sum(by_roll_call(pair_weights, votes == option) for option in options)
        pair_weights *= np.fmax(self._shares, 0, dtype=np.float32)
        return np.array([alike, by_roll_call(pair_weights, self.regulars.present)], dtype=float)


def _units(regulars: RollCalls, resample: Unit) -> np.ndarray:
    days = sittings(regulars)
    # Kish's effective number: a day that holds most of the votes counts for little more than one.
    effective_days = len(days) ** 2 / (np.bincount(days) ** 2).sum()
    whole_days = resample == "day" or (resample == "auto" and effective_days >= FEWEST_SITTINGS)
    return days if whole_days else np.arange(len(days))


def _reliability(regulars: RollCalls, units: np.ndarray) -> float:
    try:
        halves = (regulars.with_motions(units % 2 == odd) for odd in (0, 1))
        positions = [PrincipalLine(half).positions() for half in halves]
    except InputError:
        return np.nan
    return abs(np.corrcoef(positions)[0, 1])
