"""Hohmann, Devriendt and Coscia's whole method, run on thousands of resamples of one congress."""

import numpy as np
import pandas as pd
from scipy.linalg import solve_triangular
from scipy.spatial.distance import squareform

from polarbook.errors import InputError
from polarbook.votes.bootstrap import log_half_width, redraw, sittings
from polarbook.votes.covoting import threshold_from_tallies
from polarbook.votes.dense import is_connected, laplacian_factor
from polarbook.votes.roll_calls import RollCalls

BATCH, STEP = 100, 20


class DailyCovotes:
    """How often each pair voted alike on each sitting day. A resample is a weighted sum."""

    def __init__(self, roll_calls: RollCalls, scores: pd.Series) -> None:
        days = sittings(roll_calls)
        upper = ~np.tri(len(roll_calls.members), dtype=bool)
        self.days = days.max() + 1
        self.counts = np.empty((self.days, upper.sum()), np.float32)
        for day in range(self.days):
            self.counts[day] = roll_calls.with_motions(days == day).alike()[upper]
        parties = pd.factorize(roll_calls.members["party"])[0]
        self.across = (parties[:, None] != parties)[upper].astype(np.intp)
        self.scores = scores.reindex(roll_calls.members.index).to_numpy(float)

    def measure(self, weights: np.ndarray) -> pd.DataFrame:
        """Return the ``threshold`` and ``delta`` for each row of `weights`, which counts each day.

        Delta is NaN where the rule gives no threshold, the network is in pieces, or one of its
        members has no score.
        """
        batches = (weights[k : k + BATCH].astype(np.float32) for k in range(0, len(weights), BATCH))
        rows = [self._measure(counts) for batch in batches for counts in batch @ self.counts]
        return pd.DataFrame(rows, columns=["threshold", "delta"])

    def covers(self, truth: float, draws: int, rng: np.random.Generator) -> bool:
        """Draw a record, and see if the 95% interval from `draws` resamples of it holds `truth`.

        Resamples that have no delta are left out. Further draws can only add to the sum of
        squares, so the trial ends as soon as that is large enough to settle it.
        """
        record = redraw(np.ones(self.days, int), 1, rng)
        miss, logs = abs(np.log(self.measure(record)["delta"][0] / truth)), np.zeros(0)
        resamples = redraw(record[0], draws, rng)
        for done in range(0, draws, STEP):
            found = self.measure(resamples[done : done + STEP])["delta"].dropna()
            logs = np.append(logs, np.log(found))
            at_most = len(logs) + max(draws - done - STEP, 0)
            if len(logs) > 1 and miss <= log_half_width(len(logs) * logs.var(), at_most, self.days):
                return True
        return False

    def _measure(self, counts: np.ndarray) -> tuple[float, float]:
        most = int(counts.max())
        tallies = np.bincount(2 * counts.astype(np.intp) + self.across, minlength=2 * most + 2)
        shares = np.arange(1, most + 1) / most
        try:
            threshold = threshold_from_tallies(shares, tallies[2::2], tallies[3::2])
        except InputError:
            return np.nan, np.nan
        joined = squareform(counts > np.count_nonzero(shares <= threshold), checks=False)
        linked = joined.any(axis=1)
        joined, scores = joined[linked].compress(linked, axis=1), self.scores[linked]
        if not linked.any() or not is_connected(joined):
            return threshold, np.nan
        factor = laplacian_factor(joined.astype(float))
        steps = solve_triangular(factor, scores - scores.mean(), lower=True, check_finite=False)
        return threshold, float(np.linalg.norm(steps))
