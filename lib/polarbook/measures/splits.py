"""Which nodes and edges carry delta, and what a new tie would do. This is our extension.

Read the centred opinions :math:`b` as currents fed into the network. They set up the potentials
:math:`x = L^+ b`, from which everything here follows.
"""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
import pandas as pd

from polarbook import laplacian
from polarbook.arguments import require_positive
from polarbook.errors import InputError
from polarbook.measures.changes import square_drop
from polarbook.measures.opinions import centred, network_and_opinions
from polarbook.measures.resistance import node_positions, resistances

MOST_SOLVES = 100_000


def split(
    graph: Any,
    opinions: Any,
    *,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
) -> tuple[pd.DataFrame, pd.DataFrame]:
    r"""Split :math:`\delta^2` exactly over the nodes, and again over the edges, with one solve.

    .. math:: \delta^2 = \sum_i b_i x_i = \sum_{i < j} w_{ij} (x_i - x_j)^2

    Parameters
    ----------
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.

    Returns
    -------
    nodes : pandas.DataFrame
        By node: ``opinion``, ``potential``, ``part`` and ``share`` (of :math:`\delta^2`; NaN if
        that is 0). A node that sits among the other side has a negative part.
    edges : pandas.DataFrame
        ``source``, ``target``, ``part`` and ``share``. No part is negative.

    Examples
    --------
    >>> import networkx as nx
    >>> nodes, edges = split(nx.path_graph(4), [-1, -1, 1, 1])
    >>> nodes["part"].round(6).tolist(), edges["part"].round(6).tolist()
    ([2.0, 1.0, 1.0, 2.0], [1.0, 4.0, 1.0])
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component, keep_missing)
    b, (i, j, w) = centred(values), network.edges()
    x = network.solver.solve(b)
    x -= x[~np.isnan(values)].mean()
    own, tension = b * x, w * (x[i] - x[j]) ** 2
    total = tension.sum() or np.nan
    nodes = {"opinion": values, "potential": x, "part": own, "share": own / total}
    ends = {"source": network.nodes[i], "target": network.nodes[j]}
    edges = pd.DataFrame(ends | {"part": tension, "share": tension / total})
    return pd.DataFrame(nodes, network.nodes), edges


def added_ties(
    graph: Any,
    opinions: Any,
    pairs: Iterable[tuple[Hashable, Hashable]],
    *,
    strength: float = 1.0,
    weight: str | None = "weight",
    largest_component: bool = False,
) -> pd.DataFrame:
    r"""Return the delta that adding a tie would leave, for each of some pairs of nodes alone.

    To search for the best ties, use :func:`what_if`.

    Parameters
    ----------
    pairs : iterable of pairs
        The ids of each tie's two ends.
    strength : float
        The weight of a new tie. One that exists already gains as much.
    graph, opinions, weight, largest_component
        As for :func:`polarbook.polarization`.

    Returns
    -------
    pandas.DataFrame
        ``source``, ``target``, the new ``delta`` and its ``drop``.

    Raises
    ------
    InputError
        If a node is unknown, `strength` is not positive, or there are no pairs. Beyond 8,000 nodes
        each pair costs a solve, and over 100,000 are refused.

    Examples
    --------
    >>> import networkx as nx
    >>> (added_ties(nx.path_graph(3), [-1, 0, 1], [(0, 2)])["delta"] ** 2).round(6).tolist()
    [0.666667]
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    try:
        ties = pd.DataFrame(list(pairs), columns=["source", "target"])
    except TypeError, ValueError:
        raise InputError("Give `pairs` as a list of pairs of nodes, such as [(u, v)].") from None
    small = len(network) <= laplacian.DENSE_LIMIT
    if ties.empty or (len(ties) > MOST_SOLVES and not small):
        raise InputError(f"There are {len(ties):,} pairs; give from 1 to {MOST_SOLVES:,}.")
    require_positive("strength", strength)
    u, v = (node_positions(network, ties[end]) for end in ties)
    dense = small and len(ties) > len(network)
    resistance = resistances(
        network, u, v, laplacian.pseudoinverse(network.adjacency) if dense else None
    )
    x, before = network.solver.solve(values), network.solver.energy(values)
    after = np.sqrt(np.maximum(before - square_drop(x[u] - x[v], resistance, strength), 0))
    return ties.assign(delta=after, drop=np.sqrt(before) - after)
