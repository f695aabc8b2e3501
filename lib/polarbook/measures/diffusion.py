"""Opinions as heat that spreads along the edges until everyone agrees."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.sparse import csgraph

from polarbook.arguments import require_positive
from polarbook.errors import InputError
from polarbook.measures.opinions import is_labelled, network_and_opinions
from polarbook.network import Network

MOST_NODES = 5_000


def diffuse(graph: Any, opinions: Any, times: ArrayLike, *, weight: str | None = "weight") -> Any:
    r"""Return :math:`o(t) = e^{-Lt} o`, the opinions after diffusing for some time.

    Parameters
    ----------
    times : array of float
        The times at which to report the opinions.
    graph, opinions, weight
        As for :func:`polarbook.polarization`.

    Returns
    -------
    numpy.ndarray or pandas.DataFrame
        A row for each time and a column for each node, labelled if the opinions are.

    Raises
    ------
    InputError
        As :func:`polarbook.polarization` does, and beyond 5,000 nodes.

    Examples
    --------
    Across one edge the gap closes as :math:`e^{-2t}`:

    >>> import networkx as nx
    >>> diffuse(nx.path_graph(2), [-1, 1], [0, np.log(2) / 2]).round(6)
    array([[-1. ,  1. ],
           [-0.5,  0.5]])
    """
    when = np.ravel(times)
    if when.dtype.kind not in "iuf" or not (np.isfinite(when) & (when >= 0)).all():
        raise InputError("`times` must be finite numbers from 0 up.")
    network, values = network_and_opinions(graph, opinions, weight)
    rates, modes = _modes(network)
    later = (np.exp(-np.outer(when, rates)) * (values @ modes)) @ modes.T
    return pd.DataFrame(later, when, network.nodes) if is_labelled(opinions) else later


def settling_time(
    graph: Any, opinions: Any, spread: float, *, weight: str | None = "weight"
) -> float:
    """Return the time at which the standard deviation of diffusing opinions falls to `spread`.

    Parameters
    ----------
    spread : float
        The standard deviation to reach, above 0.
    graph, opinions, weight
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float
    """
    require_positive("spread", spread)
    network, values = network_and_opinions(graph, opinions, weight)
    rates, modes = _modes(network)
    amounts = values @ modes

    def excess(time: float) -> float:
        return np.linalg.norm(np.exp(-rates[1:] * time) * amounts[1:]) / len(rates) ** 0.5 - spread

    if excess(0) <= 0:
        return 0.0
    # Opinions start with a spread of at most 1, and no mode is slower than the first.
    return brentq(excess, 0, (1 - np.log(spread)) / rates[1])


def _modes(network: Network) -> tuple[np.ndarray, np.ndarray]:
    if len(network) > MOST_NODES:
        raise InputError(
            f"The graph has {len(network):,} nodes, and diffusion is limited to {MOST_NODES:,}."
        )
    rates, modes = np.linalg.eigh(csgraph.laplacian(network.adjacency).toarray())
    rates[0] = 0
    return rates, modes
