"""Members' positions from their votes alone. This is our extension, in neither paper."""

import numpy as np
import pandas as pd
from scipy.sparse.linalg import eigsh

from polarbook.errors import InputError
from polarbook.votes.roll_calls import RollCalls


def vote_positions(roll_calls: RollCalls) -> tuple[pd.Series, float]:
    """Place members on the first principal component of their votes.

    Two members who differ on every roll call, along this one line, stand at -1 and 1. So a gap
    means the same in any legislature, but the direction means nothing: the larger side is put on
    the left. A member is fitted to the roll calls they attended, so that absence does not pass for
    moderation. Few votes give a rough position, and none give the mean: drop rare voters first,
    with :func:`polarbook.votes.windows.attending`.

    Returns
    -------
    positions : pandas.Series
    explained : float
        The share of the variance in the votes that lies along the line.

    Raises
    ------
    InputError
        If no roll call divides the members.
    """
    present = roll_calls.present
    chosen = np.stack([roll_calls.votes == k for k in range(len(roll_calls.options))], axis=1)
    means = chosen.sum(axis=0) / np.maximum(present.sum(axis=0), 1)
    centred = ((chosen - means) * present[:, None]).reshape(len(present), means.size)
    if not centred.any():
        raise InputError("No roll call divides the members, so they have no positions.")
    gram = centred @ centred.T
    (variance,), first = eigsh(gram, 1, v0=np.random.default_rng(0).normal(size=len(gram)))
    axis = (first[:, 0] @ centred / np.sqrt(variance)).reshape(means.shape)
    attended = present @ (axis**2).sum(axis=0)
    fitted = centred @ axis.ravel() / np.maximum(attended, 1e-9)
    # Nobody is placed beyond a member who took one side on every roll call.
    steps = axis - (means * axis).sum(axis=0)
    left, right = steps.min(axis=0).sum(), steps.max(axis=0).sum()
    scale = np.sqrt(2 / present.shape[1]) * (1 if np.median(fitted) <= 0 else -1)
    positions = np.clip(scale * (fitted.clip(left, right) - (left + right) / 2), -1, 1)
    return pd.Series(positions, roll_calls.members.index), float(variance / gram.trace())
