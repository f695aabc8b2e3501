"""Delta for any legislature, from its votes alone. This is our extension, in neither paper."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.measures.chance import factors
from polarbook.network import Network
from polarbook.sweeps import generator, sweep
from polarbook.votes.agreement import agreement, agreement_network
from polarbook.votes.bootstrap import bootstrap_interval, sittings
from polarbook.votes.covoting import delta_or_obstacle
from polarbook.votes.positions import vote_positions
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.windows import ATTENDANCE, attending

FEWEST_ROLL_CALLS = 10
MEASURES = ["delta", "null_ratio", "explained", "reliability"]


def complete_network(roll_calls: RollCalls) -> Network:
    """Join every pair of members who ever agreed, with their agreement as the weight."""
    return agreement_network(agreement(roll_calls), 0)


def vote_delta(roll_calls: RollCalls) -> float:
    """Return delta for the positions from the votes, on their :func:`complete_network`.

    It is NaN if no roll call divides the members, or some never agree with the rest.
    """
    network = complete_network(roll_calls)
    if len(network) < len(roll_calls.members):
        return np.nan
    try:
        return float(delta_or_obstacle(network, vote_positions(roll_calls)[0])["delta"])
    except InputError:
        return np.nan


def delta_timeline(
    windows: Mapping[Any, RollCalls], attendance: float = ATTENDANCE, draws: int = 0, seed: int = 0
) -> pd.DataFrame:
    """Measure the :func:`vote_delta` of each window, among the members who attended enough.

    With no threshold, the network stays in one piece, and delta does not grow with the size of
    the chamber. Positions and ties come from the same votes, so the result describes those votes:
    it is no test, and not on the scale of delta on a thresholded network.

    Returns
    -------
    pandas.DataFrame
        ``window``, ``members``, ``rollcalls``, ``delta``, ``null_ratio``, ``explained`` (the share
        of variance along the line of positions) and ``reliability`` (the correlation of positions
        from alternate sitting days). Where delta is NaN, ``obstacle`` says why.
        Given some `draws`, ``delta_low`` and ``delta_high`` are the ends of a
        :func:`polarbook.votes.bootstrap.bootstrap_interval`.
    """
    cases = [(attending(w, attendance), draws, generator(seed, key)) for key, w in windows.items()]
    measures = MEASURES + ["delta_low", "delta_high"] * bool(draws)
    columns = ["members", "rollcalls", *measures, "obstacle"]
    table = pd.DataFrame(sweep(_measure, cases), columns=columns)
    table.insert(0, "window", list(windows))
    return table


def _measure(regulars: RollCalls, draws: int, rng: np.random.Generator) -> dict[str, Any]:
    members, count = regulars.votes.shape
    row: dict[str, Any] = {"members": members, "rollcalls": count}
    if members < 3 or count < FEWEST_ROLL_CALLS:
        return row | {"obstacle": f"fewer than 3 members or {FEWEST_ROLL_CALLS} roll calls"}
    try:
        positions, explained = vote_positions(regulars)
    except InputError:
        return row | {"obstacle": "no divided roll call"}
    network = complete_network(regulars)
    if len(network) < members or network.components().any():
        return row | {"obstacle": "members who never agree with the rest"}
    if draws:
        row["delta_low"], row["delta_high"] = bootstrap_interval(regulars, vote_delta, draws, rng)
    found = factors(network, positions)
    values = found.delta, found.null_ratio, explained, _reliability(regulars)
    return row | dict(zip(MEASURES, values, strict=True)) | {"obstacle": ""}


def _reliability(regulars: RollCalls) -> float:
    odd = sittings(regulars) % 2 == 1
    try:
        one, other = (vote_positions(regulars.with_motions(half))[0] for half in (odd, ~odd))
    except InputError:
        return np.nan
    return abs(one.corr(other))
