"""Opinions as heat that spreads along the edges until everyone agrees."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.optimize import brentq
from scipy.sparse import csgraph

from polarbook.errors import InputError
from polarbook.measures.opinions import network_and_opinions

MOST_NODES = 5_000


def diffuse(graph: Any, opinions: Any, times: ArrayLike) -> np.ndarray:
    r"""Return :math:`o(t) = e^{-Lt} o`, with a row for each time and a column for each node.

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
    rates, modes, amounts = _modes(graph, opinions)
    return (np.exp(-np.outer(np.asarray(times), rates)) * amounts) @ modes.T


def settling_time(graph: Any, opinions: Any, spread: float) -> float:
    """Return the time at which the standard deviation of diffusing opinions falls to `spread`."""
    if not spread > 0:
        raise InputError(f"The spread is {spread}; it must be above 0, which is never reached.")
    rates, _, amounts = _modes(graph, opinions)

    def excess(time: float) -> float:
        return np.linalg.norm(np.exp(-rates[1:] * time) * amounts[1:]) / len(rates) ** 0.5 - spread

    if excess(0) <= 0:
        return 0.0
    # Opinions start with a spread of at most 1, and no mode is slower than the first.
    return brentq(excess, 0, (1 - np.log(spread)) / rates[1])


def _modes(graph: Any, opinions: Any) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    network, values = network_and_opinions(graph, opinions)
    if len(network) > MOST_NODES:
        raise InputError(
            f"The graph has {len(network):,} nodes, and diffusion is limited to {MOST_NODES:,}."
        )
    rates, modes = np.linalg.eigh(csgraph.laplacian(network.adjacency).toarray())
    rates[0] = 0
    return rates, modes, values @ modes
