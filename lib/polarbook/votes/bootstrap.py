"""How far a statistic hangs on which roll calls were held. This is our extension."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd
from scipy.special import stdtrit

from polarbook.errors import InputError
from polarbook.votes.roll_calls import RollCalls

FEWEST_SITTINGS, MOST_DRAWS = 10, 100_000


def sittings(roll_calls: RollCalls) -> np.ndarray:
    """Number each roll call's sitting day. Without dates, each roll call stands alone."""
    motions = roll_calls.motions
    if "sitting" in motions:
        return pd.factorize(motions["sitting"])[0]
    if motions["date"].isna().any():
        return np.arange(len(motions))
    return pd.factorize(motions["date"].dt.normalize())[0]


def resample(roll_calls: RollCalls, rng: np.random.Generator) -> RollCalls:
    """Draw as many :func:`sittings` as there were, with replacement.

    A day is kept whole, because its votes share their subject and their absentees. A day that is
    drawn twice becomes two sittings.
    """
    days = sittings(roll_calls)
    picked = [np.flatnonzero(days == day) for day in rng.choice(days.max() + 1, days.max() + 1)]
    drawn = roll_calls.with_motions(np.concatenate(picked))
    numbers = np.repeat(np.arange(len(picked)), [len(day) for day in picked])
    return replace(drawn, motions=drawn.motions.assign(sitting=numbers))


def bootstrap(
    roll_calls: RollCalls,
    statistic: Callable[[RollCalls], Any],
    draws: int,
    rng: np.random.Generator,
) -> np.ndarray:
    """Return the statistic of each of a number of calls to :func:`resample`."""
    if not 2 <= draws <= MOST_DRAWS:
        raise InputError(f"The number of draws is {draws:,}; choose from 2 to {MOST_DRAWS:,}.")
    return np.array([statistic(resample(roll_calls, rng)) for _ in range(draws)], dtype=float)


def bootstrap_interval(
    roll_calls: RollCalls,
    statistic: Callable[[RollCalls], float],
    draws: int,
    rng: np.random.Generator,
) -> tuple[float, float]:
    """Return a 95% interval for a positive statistic, from the :func:`bootstrap` of its logarithm.

    It reaches Student's *t* standard errors either way, so a dozen draws will do. It suits a
    statistic that changes smoothly with the votes, though with few sittings it runs a little
    short; on a thresholded network it can be far too short. The ends are NaN with fewer than 10
    sittings, or if any draw is not a positive number: leaving those out would hide the extremes.
    """
    days = len(set(sittings(roll_calls)))
    drawn = bootstrap(roll_calls, statistic, draws, rng)
    if days < FEWEST_SITTINGS or not np.all(np.isfinite(drawn) & (drawn > 0)):
        return np.nan, np.nan
    error = np.log(drawn).std(ddof=1) * np.sqrt(days / (days - 1))
    estimate, reach = statistic(roll_calls), np.exp(stdtrit(min(days, draws) - 1, 0.975) * error)
    return float(estimate / reach), float(estimate * reach)


def covers(
    roll_calls: RollCalls,
    statistic: Callable[[RollCalls], float],
    draws: int,
    rng: np.random.Generator,
) -> bool:
    """Take the roll calls as the truth, draw a record from them, and see if its interval holds."""
    low, high = bootstrap_interval(resample(roll_calls, rng), statistic, draws, rng)
    return bool(low <= statistic(roll_calls) <= high)
