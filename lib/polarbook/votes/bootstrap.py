"""How far a statistic depends on which roll calls were held. This is our extension."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from polarbook.arguments import require_count, require_kind
from polarbook.progress import progress
from polarbook.sweeps import Seed, root_seed
from polarbook.votes.roll_calls import RollCalls

FEWEST_SITTINGS, MOST_DRAWS = 10, 100_000


def sittings(roll_calls: RollCalls) -> np.ndarray:
    """Number each roll call's sitting day.

    Parameters
    ----------
    roll_calls
        The votes of one window.

    Returns
    -------
    numpy.ndarray
        From 0. Without dates, each roll call stands alone.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    motions = roll_calls.motions
    if "redrawn_sitting" in motions:
        return pd.factorize(motions["redrawn_sitting"])[0]
    if roll_calls.only_years or motions["date"].hasnans:
        return np.arange(len(motions))
    return pd.factorize(motions["date"].to_numpy("datetime64[D]"))[0]


def resample(roll_calls: RollCalls, seed: Seed = 0) -> RollCalls:
    """Draw as many :func:`sittings` as there were, with replacement.

    A day is kept whole, because its votes share their subject and their absentees.

    Parameters
    ----------
    roll_calls
        The votes of one window.
    seed
        A whole number or a numpy Generator.

    Returns
    -------
    RollCalls
        In which a day that was drawn twice is two sittings.
    """
    days = sittings(roll_calls)
    chosen = _generator(seed).choice(days.max() + 1, days.max() + 1)
    picked = [np.flatnonzero(days == day) for day in chosen]
    drawn = roll_calls.with_motions(np.concatenate(picked))
    numbers = np.repeat(np.arange(len(picked)), [len(day) for day in picked])
    return replace(drawn, motions=drawn.motions.assign(redrawn_sitting=numbers))


def bootstrap(
    roll_calls: RollCalls, statistic: Callable[[RollCalls], Any], draws: int = 100, seed: Seed = 0
) -> np.ndarray:
    """Compute a statistic on each of many calls to :func:`resample`.

    Parameters
    ----------
    roll_calls, seed
        As in :func:`resample`.
    statistic
        A function from roll calls to a number, or to several.
    draws
        The number of resamples.

    Returns
    -------
    numpy.ndarray
        A value, or a row, for each resample.
    """
    require_kind(Callable, statistic=statistic)
    check_draws(draws)
    rng, rounds = _generator(seed), progress(range(draws), "Resampling")
    return np.array([statistic(resample(roll_calls, rng)) for _ in rounds], dtype=float)


def bootstrap_interval(
    roll_calls: RollCalls, statistic: Callable[[RollCalls], float], draws: int = 100, seed: Seed = 0
) -> tuple[float, float]:
    """Return a 95% interval for a positive statistic, from the :func:`bootstrap` of its logarithm.

    It suits a statistic that changes smoothly with the votes, though with few sittings it runs a
    little short. On a thresholded network it can be far too short.

    Parameters
    ----------
    roll_calls, statistic, draws, seed
        As in :func:`bootstrap`.

    Returns
    -------
    low, high : float
        NaN with fewer than 10 sittings, or if any draw is not a positive number: leaving those
        out would hide the extremes.
    """
    drawn = bootstrap(roll_calls, statistic, draws, seed)
    return log_interval(statistic(roll_calls), drawn, sittings(roll_calls).max() + 1)


def log_interval(estimate: float, drawn: np.ndarray, units: int) -> tuple[float, float]:
    """Return Student's 95% interval on the log scale, from resamples of so many units."""
    if units < FEWEST_SITTINGS or not np.all(np.isfinite(drawn) & (drawn > 0)):
        return np.nan, np.nan
    factor = np.exp(log_half_width(len(drawn) * np.log(drawn).var(), len(drawn), units))
    return float(estimate / factor), float(estimate * factor)


def log_half_width(squares: float, draws: int, units: int) -> float:
    """Return half the width of that interval, from the draws' sum of squared deviations."""
    error = np.sqrt(squares / (draws - 1) * units / (units - 1))
    return stdtrit(min(units, draws) - 1, 0.975) * error


def redraw(counts: np.ndarray, draws: int, rng: np.random.Generator) -> np.ndarray:
    """Resample a record that holds each unit `counts` times, and count the units in each draw."""
    return rng.multinomial(counts.sum(), counts / counts.sum(), draws)


def check_draws(draws: int) -> None:
    """Refuse a number of resamples that gives no spread, or would not end."""
    require_count("draws", draws, 2, MOST_DRAWS)


def _generator(seed: Seed) -> np.random.Generator:
    return seed if isinstance(seed, np.random.Generator) else np.random.default_rng(root_seed(seed))
