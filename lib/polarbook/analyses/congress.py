"""One chamber of the US Congress over time, by the method of Hohmann, Devriendt and Coscia."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from polarbook.measures.camps import separate_components
from polarbook.measures.structure import mean_path_length, modularity
from polarbook.network import Network
from polarbook.votes.covoting import (
    covoting_network,
    cross_party_degrees,
    delta_or_obstacle,
    obstacle,
    sides_of_aisle,
)

COLUMNS = {
    "congress": "The number of the congress.",
    "year": "The year in which it first met.",
    "nodes": "Members with at least one edge.",
    "edges": "Pairs of members above the threshold.",
    "cross_party_edges": "Edges across the aisle. An independent sits with the major party that "
    "they vote with more.",
    "threshold": "The share of the largest count of votes cast alike that an edge must exceed.",
    "delta": "The polarization δ. Empty where it is undefined.",
    "obstacle": "Why δ is undefined, if it is.",
    "delta_low": "The lowest δ at the threshold, or with it moved down or up by the nudge.",
    "delta_high": "The highest such δ.",
    "nudge": "How far the threshold is moved.",
    "band_whole": "Whether δ is defined at all three thresholds.",
    "path_length": "The mean number of steps between two members whom a path joins.",
    "party_modularity": "The modularity of the division into parties.",
    "moderate_share": "The share of the network's members whose score is within 0.5 of zero.",
    "mu": "The mean of the two sides' mean distances from zero.",
    "p_out": "The share of pairs across two fitted camps that an edge joins.",
}
"""What each column of :func:`congress_table` means."""


@dataclass(frozen=True, eq=False)
class Congress:
    """One chamber in one congress, with its co-voting network.

    Attributes
    ----------
    year : int
        The year in which it first met.
    members : pandas.DataFrame
        Each member's name, party and scores, by id.
    shares : pandas.DataFrame
        How often each pair voted alike.
    threshold : float
        The share that a pair must exceed to be an edge.
    network : Network
        The pairs above the threshold.
    """

    year: int
    members: pd.DataFrame
    shares: pd.DataFrame
    threshold: float
    network: Network

    @cached_property
    def ties_across_aisle(self) -> pd.Series:
        """Each member's number of edges to the other side of the aisle."""
        return cross_party_degrees(self.network, sides_of_aisle(self.shares, self.members["party"]))


def congress_table(
    congresses: Mapping[int, Congress], deltas: Mapping[int, float], opinion: str, nudge: float
) -> pd.DataFrame:
    """Set each congress's delta beside its sensitivity to the threshold and its network's shape.

    Parameters
    ----------
    congresses : mapping
        Each congress, by its number.
    deltas : mapping
        The polarization of each congress for which it is defined.
    opinion : str
        The column of the members that holds their scores.
    nudge : float
        How far to move each threshold down and up.

    Returns
    -------
    pandas.DataFrame
        A row for each congress, with the `COLUMNS`.
    """
    return pd.DataFrame(
        {"congress": number} | _describe(congress, deltas.get(number, np.nan), opinion, nudge)
        for number, congress in congresses.items()
    )


def _describe(congress: Congress, delta: float, opinion: str, nudge: float) -> dict[str, Any]:
    network, scores = congress.network, congress.members[opinion]
    moved = np.clip([congress.threshold - nudge, congress.threshold + nudge], 0, 1)
    nudged = [delta_or_obstacle(covoting_network(congress.shares, cut), scores) for cut in moved]
    band = pd.Series([delta, *(outcome["delta"] for outcome in nudged)])
    reason, in_network = obstacle(network, scores), scores[network.nodes]
    two_sided = not reason and (in_network > 0).nunique() == 2
    mu, p_out = separate_components(network, scores) if two_sided else (np.nan, np.nan)
    return {
        "year": congress.year,
        "nodes": len(network),
        "edges": network.edge_count,
        "cross_party_edges": congress.ties_across_aisle.sum() // 2,
        "threshold": congress.threshold,
        "delta": delta,
        "obstacle": reason,
        "delta_low": band.min(),
        "delta_high": band.max(),
        "nudge": nudge,
        "band_whole": band.notna().all(),
        "path_length": mean_path_length(network),
        "party_modularity": modularity(network, congress.members["party"]),
        "moderate_share": (in_network.abs() <= 0.5).mean(),
        "mu": mu,
        "p_out": p_out,
    }
