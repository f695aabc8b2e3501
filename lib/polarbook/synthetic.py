"""Simulated networks and opinions, after Hohmann, Devriendt and Coscia (2023)."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from polarbook.errors import InputError
from polarbook.network import Network

NODES, BLOCKS, DENSITY = 1000, 8, 0.0085
P_IN = {0.0085: 0.0085, 0.0042: 0.039, 0.0024: 0.054, 0.0012: 0.062, 0.0006: 0.064, 0.0003: 0.067}
"""The authors' p_in for each of their p_out. It keeps the number of edges only roughly."""

MOST_NODES, MOST_BLOCKS = 10_000_000, 200


def mirrored_opinions(
    nodes: int, mu: float, rng: np.random.Generator, sd: float = 0.2
) -> np.ndarray:
    """Draw half the opinions around `mu`, mirror them about 0, and sort them.

    A draw beyond 1 is reflected back inside. With an odd number of nodes, one is neutral.
    """
    if not 0 <= mu <= 1:
        raise InputError(f"mu is {mu}; it is the mean opinion of one side, from 0 to 1.")
    half = 1 - abs(1 - abs(rng.normal(mu, sd, nodes // 2)) % 2)
    return np.sort(np.concatenate([-half, np.zeros(nodes % 2), half]))


def block_probabilities(
    p_out: float, band: int | None = None, blocks: int = BLOCKS, nodes: int = NODES
) -> np.ndarray:
    """Return the chance of an edge between members of each pair of equal blocks.

    Parameters
    ----------
    p_out : float
        The chance of an edge between blocks, at 1,000 nodes. The chance within a block makes up
        the paper's mean degree of about 8.5.
    band : int, optional
        Blocks more than this many places apart get no edges, and the rest are scaled up to match.
    blocks, nodes : int
        With other than 1,000 nodes, all chances are scaled to keep the mean degree.

    Examples
    --------
    >>> block_probabilities(0.0003)[0, :3].tolist()
    [0.067, 0.0003, 0.0003]
    """
    if not 2 <= blocks <= MOST_BLOCKS:
        raise InputError(f"blocks is {blocks}; choose from 2 to {MOST_BLOCKS}.")
    if not 10 * blocks <= nodes <= MOST_NODES:
        raise InputError(f"nodes is {nodes:,}; choose from 10 for each block to {MOST_NODES:,}.")
    if not 0 < p_out <= DENSITY:
        raise InputError(f"p_out is {p_out}; it must be above 0 and at most {DENSITY}.")
    if band is not None and band < 1:
        raise InputError(f"band is {band}; below 1 no two blocks are joined. Choose 1 or more.")
    inside = (NODES / blocks - 1) / (NODES - 1)
    p_in = (DENSITY - (1 - inside) * p_out) / inside
    if blocks == BLOCKS:
        p_in = P_IN.get(p_out, p_in)
    apart = abs(np.subtract.outer(np.arange(blocks), np.arange(blocks)))
    full = np.where(apart == 0, p_in, p_out)
    banded = full * (apart <= (band or blocks))
    return np.minimum(banded * (full.sum() / banded.sum()) * (NODES / nodes), 1)


def block_model(
    sizes: Sequence[int] | np.ndarray, probabilities: np.ndarray, rng: np.random.Generator
) -> Network:
    """Draw a stochastic block model, numbered block by block, in time linear in its edges.

    Examples
    --------
    >>> block_model([3, 4], np.eye(2), np.random.default_rng(0))
    Network(7 nodes, 9 edges)
    """
    starts = np.append(0, np.cumsum(sizes))
    ends = []
    for a, b in combinations_with_replacement(range(len(sizes)), 2):
        pairs = int(sizes[a]) * int(sizes[b])
        picked = rng.choice(pairs, rng.binomial(pairs, probabilities[a, b]), replace=False)
        i, j = starts[a] + picked // sizes[b], starts[b] + picked % sizes[b]
        ends.append((i[i < j], j[i < j]))
    source, target = np.hstack(ends)
    return Network.from_edges(source, target, None, range(starts[-1]))


def connected_block_model(
    sizes: Sequence[int] | np.ndarray, probabilities: np.ndarray, rng: np.random.Generator
) -> Network:
    """Redraw a :func:`block_model` until it is connected, or else take its largest component.

    A large sparse graph almost always has a few isolated nodes, so it gets fewer redraws. The
    nodes that remain keep their numbers.

    Raises
    ------
    InputError
        If that would drop more than 1% of the nodes.
    """
    nodes = int(np.sum(sizes))
    for _ in range(int(np.clip(50_000 // nodes, 1, 50))):
        network = block_model(sizes, probabilities, rng).largest_component()
        if len(network) == nodes:
            break
    if len(network) < 0.99 * nodes:
        raise InputError(
            f"The simulated network falls apart: its largest piece has {len(network):,} of "
            f"{nodes:,} nodes. Raise p_out, band or nodes, or use fewer blocks."
        )
    return network


def equal_blocks(nodes: int, blocks: int) -> np.ndarray:
    """Return block sizes that differ by at most one.

    >>> equal_blocks(10, 3).tolist()
    [3, 3, 4]
    """
    return np.diff(np.arange(blocks + 1) * nodes // blocks)


def society(
    mu: float,
    p_out: float,
    band: int | None,
    rng: np.random.Generator,
    nodes: int = NODES,
    blocks: int = BLOCKS,
) -> tuple[Network, np.ndarray]:
    """Draw a connected network and its opinions, with one stretch of the spectrum to each block."""
    probabilities = block_probabilities(p_out, band, blocks, nodes)
    opinions = mirrored_opinions(nodes, mu, rng)
    network = connected_block_model(equal_blocks(nodes, blocks), probabilities, rng)
    return network, opinions[network.nodes]


def joined_cliques(size: int, bridges: int, rng: np.random.Generator) -> Network:
    """Return two cliques of `size` nodes, with `bridges` edges placed at random between them.

    >>> joined_cliques(4, 3, np.random.default_rng(0))
    Network(8 nodes, 15 edges)
    """
    inside = np.array(np.triu_indices(size, 1))
    i, j = np.divmod(rng.permutation(size * size)[:bridges], size)
    source, target = np.hstack([inside, inside + size, [i, j + size]])
    return Network.from_edges(source, target, None, range(2 * size))


def rewired(network: Network, rng: np.random.Generator) -> Network:
    """Pair the ends of all edges afresh. Degrees are kept, but for the few loops and repeats."""
    source, target = rng.permutation(np.concatenate(network.edges()[:2])).reshape(2, -1)
    return Network.from_edges(source, target, None, network.nodes)
