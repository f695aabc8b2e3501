"""Effective resistance: how hard it is to get from one node to another, by all routes at once."""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
import pandas as pd

from polarbook import laplacian
from polarbook.errors import InputError, short_list
from polarbook.measures.opinions import require_connected
from polarbook.measures.shuffles import batches
from polarbook.network import Network, as_network


def effective_resistance(
    graph: Any, u: Hashable, v: Hashable, *, weight: str | None = "weight"
) -> float:
    r"""Return :math:`(e_u - e_v)^\top L^+ (e_u - e_v)`, the resistance between two nodes.

    A weight is a conductance: the stronger the tie, the lower its resistance.

    Parameters
    ----------
    u, v : hashable
        The ids of two nodes.
    graph, weight
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float

    Raises
    ------
    InputError
        If a node is not in the graph, or no path joins the two.

    Examples
    --------
    One edge in parallel with a path of three:

    >>> import networkx as nx
    >>> round(effective_resistance(nx.cycle_graph(4), 0, 1), 6)
    0.75
    """
    network = as_network(graph, weight)
    i, j = node_positions(network, [u, v])
    if i == j:
        return 0.0
    labels = network.components()
    if labels[i] != labels[j]:
        raise InputError(
            f"Nodes {short_list([u, v])} are disconnected, so the resistance between them is "
            "infinite. Choose two nodes of one component."
        )
    current = np.zeros(len(network))
    current[[i, j]] = 1, -1
    reached = labels == labels[i]
    component = network if reached.all() else network.subnetwork(reached)
    return float(component.solver.energy(current[reached]))


def resistance_matrix(
    graph: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> pd.DataFrame:
    """Return the :func:`effective_resistance` between all pairs.

    Parameters
    ----------
    graph, weight, largest_component
        As for :func:`polarbook.polarization`.

    Returns
    -------
    pandas.DataFrame
        Labelled by node.

    Raises
    ------
    InputError
        If the graph is disconnected or has more than 8,000 nodes.

    Examples
    --------
    >>> import networkx as nx
    >>> resistance_matrix(nx.path_graph(3)).loc[0].round(6).tolist()
    [0.0, 1.0, 2.0]
    """
    network = as_network(graph, weight)
    if largest_component:
        network = network.largest_component()
    require_connected(network)
    resistance = laplacian.pseudoinverse(network.adjacency)
    own = resistance.diagonal().copy()
    resistance *= -2
    resistance += np.add.outer(own, own)
    return pd.DataFrame(resistance, network.nodes, network.nodes, copy=False)


def all_resistances(network: Network, measure: str) -> np.ndarray:
    """Return the matrix of resistances for a `measure` that needs it, up to the dense limit."""
    if len(network) > laplacian.DENSE_LIMIT:
        raise InputError(
            f"{measure} needs every pair of nodes, so it takes at most {laplacian.DENSE_LIMIT:,}, "
            f"and the graph has {len(network):,}. Measure a part of it."
        )
    return resistance_matrix(network).to_numpy()


def resistances(
    network: Network, u: np.ndarray, v: np.ndarray, inverse: np.ndarray | None = None
) -> np.ndarray:
    """Return the resistance of pairs of positions: from L+ if it is given, or else by solves."""
    if inverse is not None:
        own = inverse.diagonal().copy()
        return own[u] + own[v] - 2 * inverse[u, v]
    found, place = np.empty(len(u)), np.arange(len(network))
    for batch in batches(len(u), "Finding resistances"):
        currents = 1.0 * (u[batch, None] == place) - (v[batch, None] == place)
        found[batch] = network.solver.energy(currents.T)
    return found


def node_positions(network: Network, ids: Iterable[Hashable]) -> np.ndarray:
    """Return the position of each id, and refuse those that the network lacks."""
    wanted = pd.Index(list(ids), tupleize_cols=False)
    positions = network.nodes.get_indexer(wanted)
    if (positions < 0).any():
        raise InputError(
            f"The graph has no node {short_list(wanted[positions < 0].unique())}. "
            f"Ids look like {network.nodes[:3].tolist()}."
        )
    return positions
