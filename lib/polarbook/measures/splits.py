"""Which nodes and edges carry delta, and what a new tie would do. This is our extension.

Read the centred opinions :math:`b` as currents fed into the network. They set up the potentials
:math:`x = L^+ b`, from which everything here follows.
"""

from collections.abc import Hashable, Iterable
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.laplacian import Solver
from polarbook.measures.chance import batches
from polarbook.measures.opinions import network_and_opinions

MOST_PAIRS = 100_000


def split(
    graph: Any, opinions: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> tuple[pd.DataFrame, pd.DataFrame]:
    r"""Split :math:`\delta^2` exactly over the nodes, and again over the edges, with one solve.

    .. math:: \delta^2 = \sum_i b_i x_i = \sum_{i < j} w_{ij} (x_i - x_j)^2

    Parameters and errors are those of :func:`polarbook.polarization`.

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
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    x = Solver(network.adjacency).solve(values)
    i, j, w = network.edges()
    own, tension = (values - values.mean()) * x, w * (x[i] - x[j]) ** 2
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

    With :math:`R_{uv}` the effective resistance, a tie of weight :math:`w` lowers
    :math:`\delta^2` by :math:`w (x_u - x_v)^2 / (1 + w R_{uv})`. The graph is prepared once, and
    each pair costs one solve. A tie that exists already gains `strength` in weight.

    Returns
    -------
    pandas.DataFrame
        ``source``, ``target``, the new ``delta`` and its ``drop``.

    Raises
    ------
    InputError
        If a node is unknown, `strength` is not positive, or there are no or over 100,000 pairs.

    Examples
    --------
    >>> import networkx as nx
    >>> (added_ties(nx.path_graph(3), [-1, 0, 1], [(0, 2)])["delta"] ** 2).round(6).tolist()
    [0.666667]
    """
    network, values = network_and_opinions(graph, opinions, weight, largest_component)
    try:
        ties = pd.DataFrame(list(pairs), columns=["source", "target"])
    except ValueError:
        raise InputError("Give the new ties as a list of pairs, such as [(u, v)].") from None
    if not 1 <= len(ties) <= MOST_PAIRS:
        raise InputError(f"There are {len(ties):,} pairs; give from 1 to {MOST_PAIRS:,}.")
    if not 0 < strength < np.inf:
        raise InputError(f"The strength is {strength}; it must be a positive number.")
    u, v = (network.nodes.get_indexer(ties[end]) for end in ties)
    if unknown := [*ties["source"][u < 0], *ties["target"][v < 0]]:
        raise InputError(
            f"The graph has no node {short_list(unknown)}. Ids look like {network.nodes[:3].tolist()}."
        )
    solver, place = Solver(network.adjacency), np.arange(len(network))
    dipoles = (1.0 * (place == a) - (place == b) for a, b in zip(u, v, strict=True))
    resistance = np.hstack([solver.energy(b) for b in batches(dipoles.__next__, len(ties))])
    x, before = solver.solve(values), solver.energy(values)
    fall = strength * (x[u] - x[v]) ** 2 / (1 + strength * resistance)
    after = np.sqrt(np.maximum(before - fall, 0))
    return ties.assign(delta=after, drop=np.sqrt(before) - after)
