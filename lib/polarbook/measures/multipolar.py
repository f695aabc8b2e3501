"""Delta among more than two poles."""

from typing import Any

import numpy as np

from polarbook.errors import InputError
from polarbook.measures.delta import RTOL
from polarbook.measures.opinions import network_and_values, require_connected
from polarbook.network import Network


def multipolar_polarization(
    graph: Any, poles: Any, *, weight: str | None = "weight", largest_component: bool = False
) -> float:
    r"""Return the root mean square of the generalized Euclidean distances between pairs of poles.

    With the two poles :math:`o^+` and :math:`o^-`, this is delta.

    Parameters
    ----------
    graph, weight, largest_component
        As for :func:`polarbook.polarization`.
    poles : n x k array or DataFrame
        A column for each pole: how strongly each node holds to it, from 0 to 1. For parties,
        ``pandas.get_dummies(party)`` will do.

    Returns
    -------
    float

    Raises
    ------
    InputError
        If there are fewer than two poles, or a strength lies outside [0, 1].

    Examples
    --------
    >>> import networkx as nx
    >>> round(multipolar_polarization(nx.complete_graph(3), np.eye(3)) ** 2, 6)
    0.666667
    """
    network, offsets = network_and_offsets(graph, poles, weight, largest_component)
    return float(np.sqrt(network.solver.energy(offsets, RTOL).sum()))


def network_and_offsets(
    graph: Any, poles: Any, weight: str | None, largest_component: bool
) -> tuple[Network, np.ndarray]:
    """Return the network, and columns whose squared deltas add up to that of the poles."""
    network, values = network_and_values(graph, [poles], weight, largest_component, name="poles")
    if (k := values.shape[1]) < 2 or values.min() < 0 or values.max() > 1:
        raise InputError("Give two or more `poles`, each a column of strengths from 0 to 1.")
    require_connected(network)
    # The mean over pairs follows from the k distances to the centroid, as with a variance.
    return network, (values - values.mean(axis=1, keepdims=True)) * np.sqrt(2 / (k - 1))
