"""The opinion and the structural component of a real network, each on its own."""

from typing import Any

import numpy as np
import pandas as pd
from scipy.special import xlogy

from polarbook.errors import InputError
from polarbook.measures.opinions import is_labelled, network_and_opinions


def two_camps(graph: Any, opinions: Any) -> Any:
    """Fit two blocks to the edges, and return -1 or 1 for each node.

    The fit starts from the signs of the opinions. It moves one node at a time, always the one that
    most raises the likelihood of a degree-corrected block model, until none does. Weights are
    ignored.

    Parameters
    ----------
    graph, opinions
        As for :func:`polarbook.polarization`.

    Returns
    -------
    numpy.ndarray or pandas.Series
        The camp of each node, labelled if the opinions are.

    Raises
    ------
    InputError
        If all opinions lie on one side of 0.

    References
    ----------
    Karrer and Newman (2011). Stochastic blockmodels and community structure in networks.
    *Physical Review E* 83, 016107.

    Examples
    --------
    >>> import networkx as nx
    >>> two_camps(nx.barbell_graph(4, 0), [1, -1, -1, -1, 1, 1, 1, 1]).tolist()
    [-1, -1, -1, -1, 1, 1, 1, 1]
    """
    network, values = network_and_opinions(graph, opinions, None, connected=False)
    camps, degrees = np.where(values > 0, 1, -1), network.degrees
    if np.ptp(camps) == 0:
        raise InputError("Two camps need opinions on both sides of 0, and these are all on one.")

    def likelihood(cut: Any, right: Any) -> Any:
        left = degrees.sum() - right
        within = xlogy(left - cut, left - cut) + xlogy(right - cut, right - cut)
        return within + 2 * (xlogy(cut, cut) - xlogy(left, left) - xlogy(right, right))

    while True:
        own_less_other = camps * (network.adjacency @ camps)
        cut, right = (degrees - own_less_other).sum() / 4, degrees[camps > 0].sum()
        gains = np.round(
            likelihood(cut + own_less_other, right - camps * degrees) - likelihood(cut, right), 6
        )
        if gains.max() <= 0:
            return pd.Series(camps, network.nodes) if is_labelled(opinions) else camps
        camps[gains.argmax()] *= -1


def separate_components(graph: Any, opinions: Any) -> tuple[float, float]:
    """Estimate the simulations' ``mu`` and ``p_out`` on a real network.

    Parameters
    ----------
    graph, opinions
        As for :func:`polarbook.polarization`.

    Returns
    -------
    mu : float
        The average of the two sides' mean distances from 0.
    p_out : float
        The share of the pairs across :func:`two_camps` that an edge joins.

    Examples
    --------
    >>> import networkx as nx
    >>> separate_components(nx.barbell_graph(4, 0), [-0.25] * 4 + [0.75] * 4)
    (0.5, 0.0625)
    """
    network, values = network_and_opinions(graph, opinions, None, connected=False)
    right = two_camps(network, values) > 0
    mu = (values[values > 0].mean() - values[values <= 0].mean()) / 2
    return float(mu), float(~right @ (network.adjacency @ right) / (right.sum() * (~right).sum()))
