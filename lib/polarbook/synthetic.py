"""Simulated networks and opinions, after Hohmann, Devriendt and Coscia (2023)."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from polarbook.arguments import as_numbers, require_count, require_kind, require_number
from polarbook.errors import InputError
from polarbook.measures.shuffles import as_generator
from polarbook.network import Network, as_network
from polarbook.sweeps import Seed

NODES, BLOCKS, DENSITY = 1000, 8, 0.0085
P_IN = {0.0085: 0.0085, 0.0042: 0.039, 0.0024: 0.054, 0.0012: 0.062, 0.0006: 0.064, 0.0003: 0.067}
"""The authors' p_in for each of their p_out. It keeps the number of edges only roughly."""

MOST_NODES, MOST_BLOCKS = 10_000_000, 200


def society(
    mu: float,
    p_out: float,
    band: int | None = None,
    seed: Seed = 0,
    nodes: int = 1000,
    blocks: int = 8,
) -> tuple[Network, np.ndarray]:
    """Draw a connected network and its opinions, with one stretch of the spectrum to each block.

    Parameters
    ----------
    mu : float
        The mean opinion of the positive side, from 0 to 1.
    p_out, band, nodes, blocks
        As for :func:`block_probabilities`.
    seed : int or numpy.random.Generator
        The source of random draws.

    Returns
    -------
    network : Network
        A :func:`connected_block_model`.
    opinions : numpy.ndarray
        One for each of its nodes, in rising order.

    Examples
    --------
    >>> network, opinions = society(0.8, 0.0003, seed=1)
    >>> len(network), opinions.shape
    (1000, (1000,))
    """
    rng = as_generator(seed)
    probabilities = block_probabilities(p_out, band, blocks, nodes)
    opinions = mirrored_opinions(nodes, mu, rng)
    network = connected_block_model(equal_blocks(nodes, blocks), probabilities, rng)
    return network, opinions[network.nodes]


def mirrored_opinions(nodes: int, mu: float, seed: Seed = 0, sd: float = 0.2) -> np.ndarray:
    """Draw half the opinions from a normal distribution, and mirror them about 0.

    Parameters
    ----------
    nodes : int
        How many opinions. With an odd number, one is neutral.
    mu : float
        The mean of the distribution, from 0 to 1. A draw beyond 1 is reflected back inside.
    seed : int or numpy.random.Generator
        The source of random draws.
    sd : float
        The standard deviation of the distribution.

    Returns
    -------
    numpy.ndarray
        The opinions, in rising order.
    """
    require_count("nodes", nodes, 0)
    require_number("mu", mu, 0, 1)
    require_number("sd", sd, 0)
    half = 1 - abs(1 - abs(as_generator(seed).normal(mu, sd, nodes // 2)) % 2)
    return np.sort(np.concatenate([-half, np.zeros(nodes % 2), half]))


def block_probabilities(
    p_out: float,
    band: int | None = None,
    blocks: int = 8,
    nodes: int = 1000,
    *,
    exact: bool = False,
) -> np.ndarray:
    """Return the probability of an edge between members of each pair of equal blocks.

    Parameters
    ----------
    p_out : float
        The probability of an edge between blocks, at 1,000 nodes. The probability within a block,
        p_in, makes up the paper's mean degree of about 8.5.
    band : int, optional
        Blocks more than this many places apart get no edges, and the rest are scaled up to match.
    blocks, nodes : int
        With other than 1,000 nodes, all probabilities are scaled to keep the mean degree.
    exact : bool
        Solve for p_in even where the authors' scripts give an approximate value.

    Returns
    -------
    numpy.ndarray
        Blocks by blocks.

    Examples
    --------
    >>> block_probabilities(0.0003)[0, :3].tolist()
    [0.067, 0.0003, 0.0003]
    """
    require_count("blocks", blocks, 2, MOST_BLOCKS)
    require_number("nodes", nodes, 10 * blocks, MOST_NODES)
    require_kind(Real, p_out=p_out, band=1 if band is None else band)
    if not 0 < p_out <= DENSITY:
        raise InputError(f"`p_out` is {p_out}; it must be above 0 and at most {DENSITY}.")
    if band is not None and band < 1:
        raise InputError(f"`band` is {band}; below 1 no two blocks are joined. Choose 1 or more.")
    inside = (NODES / blocks - 1) / (NODES - 1)
    p_in = (DENSITY - (1 - inside) * p_out) / inside
    if blocks == BLOCKS and not exact:
        p_in = P_IN.get(p_out, p_in)
    apart = abs(np.subtract.outer(np.arange(blocks), np.arange(blocks)))
    full = np.where(apart == 0, p_in, p_out)
    banded = full * (apart <= (band or blocks))
    return np.minimum(banded * (full.sum() / banded.sum()) * (NODES / nodes), 1)


def block_model(
    sizes: Sequence[int] | np.ndarray, probabilities: ArrayLike, seed: Seed = 0
) -> Network:
    """Draw a stochastic block model, in time linear in its edges.

    Parameters
    ----------
    sizes : sequence of int
        The number of nodes in each block.
    probabilities : array
        Blocks by blocks: the probability of an edge between a member of each.
    seed : int or numpy.random.Generator
        The source of random draws.

    Returns
    -------
    Network
        Its nodes are numbered from 0, block by block.

    Examples
    --------
    >>> block_model([3, 4], np.eye(2))
    Network(7 nodes, 9 edges)
    """
    rng, chances = as_generator(seed), as_numbers("probabilities", probabilities)
    sizes = as_numbers("sizes", sizes).astype(int)
    if chances.shape != (len(sizes), len(sizes)) or not ((chances >= 0) & (chances <= 1)).all():
        raise InputError("`probabilities` needs a row and a column for each block, from 0 to 1.")
    starts = np.append(0, np.cumsum(sizes))
    ends = []
    for a, b in combinations_with_replacement(range(len(sizes)), 2):
        pairs = sizes[a] * sizes[b]
        picked = rng.choice(pairs, rng.binomial(pairs, chances[a, b]), replace=False)
        i, j = starts[a] + picked // sizes[b], starts[b] + picked % sizes[b]
        ends.append((i[i < j], j[i < j]))
    source, target = np.hstack(ends)
    return Network.from_edges(source, target, None, range(starts[-1]))


def connected_block_model(
    sizes: Sequence[int] | np.ndarray, probabilities: ArrayLike, seed: Seed = 0
) -> Network:
    """Redraw a :func:`block_model` until it is connected, or else take its largest component.

    A large sparse graph almost always has a few isolated nodes, so it gets fewer redraws.

    Parameters
    ----------
    sizes, probabilities : array_like
        As for :func:`block_model`.
    seed : int or numpy.random.Generator
        Fixes the draws.

    Returns
    -------
    Network
        The nodes that remain keep their numbers.

    Raises
    ------
    InputError
        If the largest component leaves out more than 1% of the nodes.
    """
    rng, nodes = as_generator(seed), int(as_numbers("sizes", sizes).sum())
    for _ in range(int(np.clip(50_000 // nodes, 1, 50))):
        network = block_model(sizes, probabilities, rng).largest_component()
        if len(network) == nodes:
            break
    if len(network) < 0.99 * nodes:
        raise InputError(
            f"The simulated network falls apart: its largest component has {len(network):,} of "
            f"{nodes:,} nodes. Raise `p_out`, `band` or `nodes`, or use fewer `blocks`."
        )
    return network


def equal_blocks(nodes: int, blocks: int) -> np.ndarray:
    """Divide some nodes into blocks whose sizes differ by at most one.

    Parameters
    ----------
    nodes, blocks : int
        How many there are of each.

    Returns
    -------
    numpy.ndarray
        The size of each block.

    Examples
    --------
    >>> equal_blocks(10, 3).tolist()
    [3, 3, 4]
    """
    require_count("nodes", nodes, 0)
    require_count("blocks", blocks, 1)
    return np.diff(np.arange(blocks + 1) * nodes // blocks)


def joined_cliques(size: int, bridges: int, seed: Seed = 0) -> Network:
    """Draw two cliques with some edges between them.

    Parameters
    ----------
    size : int
        The number of nodes in each clique.
    bridges : int
        The number of edges between the cliques, which are placed at random.
    seed : int or numpy.random.Generator
        The source of random draws.

    Returns
    -------
    Network
        Its nodes are numbered from 0, clique by clique.

    Examples
    --------
    >>> joined_cliques(4, 3)
    Network(8 nodes, 15 edges)
    """
    require_count("size", size, 1)
    require_count("bridges", bridges, 0, size * size)
    inside = np.array(np.triu_indices(size, 1))
    i, j = np.divmod(as_generator(seed).permutation(size * size)[:bridges], size)
    source, target = np.hstack([inside, inside + size, [i, j + size]])
    return Network.from_edges(source, target, None, range(2 * size))


def rewired(graph: Any, seed: Seed = 0) -> Network:
    """Pair the ends of all edges again at random, as in the configuration model.

    Parameters
    ----------
    graph : graph
        Anything that :func:`polarbook.polarization` takes. Weights are ignored.
    seed : int or numpy.random.Generator
        The source of random draws.

    Returns
    -------
    Network
        The same nodes, with the same degrees but for the few self-loops and repeated edges, which
        are dropped.
    """
    network = as_network(graph, weight=None)
    ends = as_generator(seed).permutation(np.concatenate(network.edges()[:2]))
    source, target = ends.reshape(2, -1)
    return Network.from_edges(source, target, None, network.nodes)
