"""A person's opinion against the mean opinion of their neighbours."""

from typing import Any

import numpy as np
import pandas as pd

from polarbook.measures.opinions import network_and_opinions

BANDWIDTH = 0.1
GRID = np.linspace(-1, 1, 81)


def neighbour_opinions(
    graph: Any, opinions: Any, *, weight: str | None = "weight", keep_missing: bool = False
) -> pd.DataFrame:
    """Return each node's opinion beside the mean opinion of its neighbours.

    Parameters
    ----------
    graph, opinions, weight, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    pandas.DataFrame
        The ``opinion`` and the weighted mean of its ``neighbours``, for each node that has both.

    Examples
    --------
    >>> import networkx as nx
    >>> neighbour_opinions(nx.path_graph(3), [-1, 0.5, 1])["neighbours"].tolist()
    [0.5, 0.0, 0.5]
    """
    network, values = network_and_opinions(
        graph, opinions, weight, connected=False, keep_missing=keep_missing
    )
    scored_degree = network.adjacency @ ~np.isnan(values)
    means = (
        network.adjacency
        @ np.nan_to_num(values)
        / np.where(scored_degree > 0, scored_degree, np.nan)
    )
    return pd.DataFrame({"opinion": values, "neighbours": means}, network.nodes).dropna()


def neighbour_density(
    graph: Any, opinions: Any, *, weight: str | None = "weight", keep_missing: bool = False
) -> np.ndarray:
    """Return the Gaussian kernel density of :func:`neighbour_opinions`, with bandwidth 0.1.

    Parameters
    ----------
    graph, opinions, weight, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    numpy.ndarray
        Columns follow a node's own opinion and rows its neighbours', in 81 steps from -1 to 1.

    References
    ----------
    Cinelli, De Francisci Morales, Galeazzi, Quattrociocchi and Starnini (2021). The echo chamber
    effect on social media. *PNAS* 118(9).
    """
    points = neighbour_opinions(
        graph, opinions, weight=weight, keep_missing=keep_missing
    ).to_numpy()
    total = np.zeros((len(GRID), len(GRID)))
    for part in np.array_split(points, len(points) // 10_000 + 1):
        own, around = np.exp(-0.5 * ((part.T[:, :, None] - GRID) / BANDWIDTH) ** 2)
        total += around.T @ own
    return total / (2 * np.pi * BANDWIDTH**2 * max(len(points), 1))
