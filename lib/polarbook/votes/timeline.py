"""Delta for any legislature, from its votes alone. This is our extension, in neither paper."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.chance import factors
from polarbook.sweeps import sweep
from polarbook.votes.agreement import agreement, agreement_network
from polarbook.votes.positions import vote_positions
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.windows import ATTENDANCE, attending

FEWEST_ROLL_CALLS = 10
MEASURES = ["delta", "null_ratio", "explained", "reliability"]


def delta_timeline(
    windows: Mapping[Any, RollCalls], attendance: float = ATTENDANCE
) -> pd.DataFrame:
    """Measure each window's :func:`vote_positions` on the complete graph of its agreements.

    With no threshold, the network stays in one piece, and delta does not grow with the size of
    the chamber. Positions and ties come from the same votes, so the result describes those votes:
    it is no test, and not on the scale of delta on a thresholded network.

    Returns
    -------
    pandas.DataFrame
        ``window``, ``members``, ``rollcalls``, ``delta``, ``null_ratio``, ``explained`` (the share
        of variance along the line of positions) and ``reliability`` (the correlation of positions
        from the odd and from the even roll calls). Where these are NaN, ``obstacle`` says why.
    """
    rows = sweep(_measure, [(attending(window, attendance),) for window in windows.values()])
    table = pd.DataFrame(rows, columns=["members", "rollcalls", *MEASURES, "obstacle"])
    table.insert(0, "window", list(windows))
    return table


def _measure(regulars: RollCalls) -> dict[str, Any]:
    members, count = regulars.votes.shape
    size = {"members": members, "rollcalls": count}
    if members < 3 or count < FEWEST_ROLL_CALLS:
        return size | {"obstacle": f"fewer than 3 members or {FEWEST_ROLL_CALLS} roll calls"}
    try:
        positions, explained = vote_positions(regulars)
        odd, even = (vote_positions(regulars.with_motions(range(k, count, 2)))[0] for k in (0, 1))
    except InputError:
        return size | {"obstacle": "too few divided roll calls"}
    network = agreement_network(agreement(regulars), 0)
    if len(network) < members or network.components().any():
        return size | {"obstacle": "some members never agree with the rest"}
    found = factors(network, positions)
    values = found.delta, found.null_ratio, explained, abs(np.corrcoef(odd, even)[0, 1])
    return size | dict(zip(MEASURES, values, strict=True)) | {"obstacle": ""}
