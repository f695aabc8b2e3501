"""Members' positions from their votes alone. This is our extension, in neither paper."""

import numpy as np
import pandas as pd
from scipy.linalg import helmert
from scipy.sparse.linalg import LinearOperator, eigsh

from polarbook.arguments import require_kind
from polarbook.errors import InputError
from polarbook.votes.roll_calls import RollCalls

DIRECTIONS = 6


def vote_positions(roll_calls: RollCalls) -> tuple[pd.Series, float]:
    """Place members on the first principal component of their votes.

    Two members who differ on every roll call, along this one line, stand at -1 and 1. So a gap
    means the same in any legislature, but the direction means nothing: the larger side is put on
    the left. A member is fitted to the roll calls they attended, so that absence does not pass for
    moderation.

    Parameters
    ----------
    roll_calls
        The votes of one window. Few votes give a rough position, and none give the mean: drop
        rare voters first, with :func:`attending`.

    Returns
    -------
    positions : pandas.Series
    explained : float
        The share of the variance in the votes that lies along the line.

    Raises
    ------
    InputError
        If no roll call divides the members.

    Examples
    --------
    >>> votes = pd.DataFrame({"member": list("abc"), "roll_call": 1, "vote": list("yyn")})
    >>> vote_positions(RollCalls.from_long(votes, ("y", "n")))[0].round(9).to_dict()
    {'a': -1.0, 'b': -1.0, 'c': 1.0}
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    line = PrincipalLine(roll_calls)
    return pd.Series(line.positions(), roll_calls.members.index), line.explained


class PrincipalLine:
    """The line that best explains some votes, and where the members stand along it."""

    def __init__(self, roll_calls: RollCalls) -> None:
        votes, self.present = roll_calls.votes, roll_calls.present.astype(float)
        chose = [votes == option for option in range(len(roll_calls.options))]
        chose = [option for option in chose if option.any()]
        counts = np.array([option.sum(axis=0, dtype=np.int32) for option in chose])
        if len(chose) < 2 or (np.count_nonzero(counts, axis=0) < 2).all():
            raise InputError("No roll call divides the members, so they have no positions.")
        # The options are the corners of a regular simplex, so any two differ equally.
        corners = helmert(len(chose))
        # By option, dimension and roll call: where a vote lies from that roll call's mean.
        self.steps = corners.T[:, :, None] - corners @ counts / np.maximum(counts.sum(axis=0), 1)
        centred = np.einsum("kim,kdm->idm", np.array(chose), self.steps, order="C")
        self.centred = centred.reshape(len(votes), -1)

        gram = LinearOperator((len(votes),) * 2, self._gram_times, dtype=float)
        start = np.random.default_rng(0).normal(size=len(votes))
        (variance,), self.first = eigsh(gram, 1, v0=start, ncv=min(8, len(votes)), tol=1e-12)
        self.explained = float(variance / np.vdot(self.centred, self.centred))

    def positions(self) -> np.ndarray:
        """Return each member's position."""
        (fitted,) = self._fit(np.ones((1, self.present.shape[1])), self.first)
        return fitted

    def reweighted(self, weights: np.ndarray) -> np.ndarray:
        """Return a row of positions for each row of `weights`, which counts each roll call.

        The line may turn only within the few leading directions of the actual votes. That leaves
        out an effect of second order, and saves solving for each row.
        """
        others = np.random.default_rng(0).normal(size=(len(self.first), DIRECTIONS - 1))
        basis = np.hstack([self.first, others])
        for _ in range(3):
            basis = np.linalg.qr(self._gram_times(basis))[0]
        return self._fit(weights, basis)

    def _gram_times(self, vectors: np.ndarray) -> np.ndarray:
        return self.centred @ (vectors.T @ self.centred).T

    def _fit(self, weights: np.ndarray, basis: np.ndarray) -> np.ndarray:
        loadings = (basis.T @ self.centred).reshape(-1, *self.steps.shape[1:])
        spreads = np.tensordot(weights, np.einsum("rdm,sdm->mrs", loadings, loadings), 1)
        variances, turns = np.linalg.eigh(spreads)
        turn = turns[:, :, -1] / np.sqrt(np.maximum(variances[:, -1:], 1e-12))
        axes = np.tensordot(turn, loadings, 1)
        pulls = axes * weights[:, None]
        attended = (pulls * axes).sum(axis=1) @ self.present.T
        fitted = pulls.reshape(len(weights), -1) @ self.centred.T / np.maximum(attended, 1e-9)
        # Nobody is placed beyond a member who took one side on every roll call.
        moves = np.einsum("wdm,kdm->kwm", pulls, self.steps)
        left, right = (end.sum(axis=1, keepdims=True) for end in (moves.min(0), moves.max(0)))
        side = np.where(np.median(fitted, axis=1, keepdims=True) <= 0, 1, -1)
        scale = side * np.sqrt(2 / weights.sum(axis=1, keepdims=True))
        return np.clip(scale * (fitted.clip(left, right) - (left + right) / 2), -1, 1)
