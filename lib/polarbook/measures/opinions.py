"""Match opinions to the nodes of a graph, and refuse what cannot be measured."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.laplacian import DisconnectedError
from polarbook.network import Network, as_network


def network_and_opinions(
    graph: Any,
    opinions: Any,
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
    *,
    connected: bool = True,
) -> tuple[Network, np.ndarray]:
    """Validate a graph and its opinions, as every measure does first.

    Parameters
    ----------
    graph, opinions, weight, largest_component, keep_missing
        As for :func:`polarbook.polarization`.
    connected : bool
        Whether to refuse a disconnected graph.

    Returns
    -------
    network : Network
    opinions : numpy.ndarray
        In the order of ``network.nodes``, with NaN for a node that has no opinion.

    Raises
    ------
    InputError
        If the graph has no edges or is disconnected, or an opinion is missing or out of range.
    """
    network, values = network_and_values(graph, [opinions], weight, largest_component, keep_missing)
    if values.shape[1] != 1:
        raise InputError(
            f"There are {values.shape[1]} columns of opinions. Pass one, or use polarization_many."
        )
    require_opinions(network, values)
    if connected and not largest_component:
        require_connected(network)
    return network, values[:, 0]


def network_and_values(
    graph: Any,
    vectors: list[Any],
    weight: str | None = "weight",
    largest_component: bool = False,
    keep_missing: bool = False,
    name: str = "opinions",
) -> tuple[Network, np.ndarray]:
    """Return the network, and the finite values of `vectors` side by side, a row for each node.

    Each of `vectors` takes any form that opinions do, or is an n x k array or DataFrame. Errors
    call them by `name`.
    """
    whole = as_network(graph, weight)
    if whole.edge_count == 0:
        raise InputError("The graph has no edges. Pass one with at least two nodes and an edge.")
    network = whole.largest_component() if largest_component else whole
    parts = [
        _numbers(by_node(graph, whole, network, vector, name), name).reshape(len(network), -1)
        for vector in vectors
    ]
    values = parts[0] if len(parts) == 1 else np.hstack(parts)
    if values.size == 0:
        raise InputError(f"There are no columns of {name}. Pass at least one.")
    if (unusable := np.isinf(values) if keep_missing else ~np.isfinite(values)).any():
        raise InputError(
            f"The {name} are missing, NaN or infinite for nodes "
            f"{short_list(network.nodes[unusable.any(axis=1)])}. "
            "Give each a number, or remove them from the graph."
        )
    if keep_missing and ((~np.isnan(values)).sum(axis=0) < 2).any():
        raise InputError("Fewer than two of the nodes have an opinion. Give at least two.")
    return network, values


def require_opinions(network: Network, values: np.ndarray) -> None:
    """Refuse columns of values that leave [-1, 1]."""
    low, high = np.nanmin(values), np.nanmax(values)
    if low < -1 or high > 1:
        raise InputError(
            f"Opinions must lie in [-1, 1], but run from {low} to {high}: see "
            f"nodes {short_list(network.nodes[(abs(values) > 1).any(axis=1)])}. "
            "Rescale them so that the two ends of your scale are -1 and 1."
        )


def require_connected(network: Network) -> None:
    """Refuse a network that is in several pieces."""
    # The solver's spanning tree finds this out for free, and the network keeps the solver.
    try:
        _ = network.solver
    except DisconnectedError:
        raise disconnected(network) from None


def centred(values: np.ndarray) -> np.ndarray:
    """Subtract each column's mean, and give 0 to the nodes that have no opinion.

    Such a node feeds no current into the network, but current still flows through it.
    """
    return np.nan_to_num(values - np.nanmean(values, axis=0), copy=False)


def is_labelled(opinions: Any) -> bool:
    """Whether opinions are given by node id, so that a result for each node should be too."""
    return isinstance(opinions, str | Mapping | pd.Series | pd.DataFrame)


def disconnected(network: Network) -> DisconnectedError:
    """Return the error for a network that is in several pieces."""
    outside = network.nodes[~network.nodes.isin(network.largest_component().nodes)]
    return DisconnectedError(
        f"The graph is disconnected: it has {network.components().max() + 1:,} components, and "
        f"the distance between them is infinite. Nodes {short_list(outside)} lie outside the "
        "largest. Measure that one alone with `largest_component=True`."
    )


def by_node(graph: Any, whole: Network, network: Network, vector: Any, name: str) -> Any:
    """Put values in the order of `network`, a part of the `whole` that was made from `graph`."""
    if isinstance(vector, str):
        vector = _attribute(whole, vector, name)
    if isinstance(vector, Mapping):
        vector = pd.Series(list(vector.values()), pd.Index(list(vector), tupleize_cols=False))
    if isinstance(vector, pd.Series | pd.DataFrame):
        return _by_label(vector, network.nodes, name)
    values = vector if isinstance(vector, np.ndarray) else np.array(vector, object)
    if values.ndim not in (1, 2) or len(values) != len(whole):
        raise InputError(
            f"The graph has {len(whole):,} nodes but the {name} have shape {values.shape}. "
            "Give one for each node, or label them in a dict or Series."
        )
    if isinstance(graph, pd.DataFrame) and not (
        whole.nodes.equals(pd.RangeIndex(len(whole))) or whole.nodes.equals(graph.index)
    ):
        raise InputError(
            "A table of edges puts its nodes in no order, so a plain array cannot be matched to "
            f"them. Give the {name} by node in a dict or Series."
        )
    return values if network is whole else values[whole.nodes.get_indexer(network.nodes)]


def _attribute(network: Network, attribute: str, name: str) -> pd.Series:
    if network.attributes is None:
        raise InputError(
            f"The graph has no node attributes, such as {attribute!r}. "
            f"Pass the {name} themselves, in a dict or Series."
        )
    if attribute not in network.attributes:
        known = short_list(network.attributes.columns)
        raise InputError(f"No node has an attribute {attribute!r}. They have: {known}.")
    return network.attributes[attribute]


def _by_label(
    labelled: pd.Series | pd.DataFrame, nodes: pd.Index, name: str
) -> pd.Series | pd.DataFrame:
    labels = labelled.index
    if labels.equals(nodes):
        return labelled
    if not labels.is_unique:
        raise InputError(
            f"Nodes {short_list(labels[labels.duplicated()].unique())} have more than one entry "
            f"in the {name}. Keep one for each."
        )
    positions = labels.get_indexer(nodes)
    if len(labels) and (positions < 0).all():
        raise InputError(
            f"The {name} are missing for every node: node ids look like {nodes[:3].tolist()}, "
            f"but the {name} are labelled like {labels[:3].tolist()}. Use the same ids, of the "
            "same type, in both."
        )
    return labelled.reindex(nodes) if (positions < 0).any() else labelled.iloc[positions]


def _numbers(values: Any, name: str) -> np.ndarray:
    try:
        if isinstance(values, pd.Series | pd.DataFrame):
            return values.to_numpy(dtype=float, na_value=np.nan)
        return np.asarray(values, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(
            f"The {name} must be numbers ({error}). Map each label to a number."
        ) from None
