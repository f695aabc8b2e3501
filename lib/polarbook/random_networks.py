"""Simulated networks with uneven degrees or geography, to try our intervals and tests on."""

import numpy as np
from scipy.spatial import KDTree

from polarbook.network import Network


def activities(nodes: int, tail: float, rng: np.random.Generator) -> np.ndarray:
    """Draw how active each person is, from a Pareto law. Below a `tail` of 2, hubs are huge."""
    return 1 + rng.pareto(tail, nodes)


def degree_corrected_blocks(
    blocks: np.ndarray,
    degree: float,
    mixing: float,
    rng: np.random.Generator,
    activity: np.ndarray | None = None,
) -> Network:
    """Draw a degree-corrected block model, and return its largest component.

    Parameters
    ----------
    blocks : array of int
        The block of each person. The people who remain keep their positions here as ids.
    degree : float
        The mean degree, before repeated edges are merged.
    mixing : float
        The chance of an edge between blocks, relative to that within one.
    rng : numpy.random.Generator
    activity : array, optional
        Each person's degree is about in proportion to this. Equal unless given.

    Returns
    -------
    Network

    Examples
    --------
    >>> len(degree_corrected_blocks(np.arange(50) % 2, 20, 0.1, np.random.default_rng(0)))
    50
    """
    n = len(blocks)
    shares = np.full(n, 1 / n) if activity is None else activity / activity.sum()
    inside = (np.bincount(blocks, shares) ** 2).sum()
    proposals = rng.poisson(n * degree / 2 / (inside + mixing * (1 - inside)))
    i, j = rng.permutation(np.repeat(np.arange(n), rng.multinomial(2 * proposals, shares))).reshape(
        2, -1
    )
    kept = (blocks[i] == blocks[j]) | (rng.random(proposals) < mixing)
    return Network.from_edges(i[kept], j[kept], None, range(n)).largest_component()


def geometric(places: np.ndarray, degree: float) -> Network:
    """Join the people who live near each other in the unit square, and return the largest part."""
    radius = np.sqrt(degree / np.pi / len(places))
    i, j = KDTree(places).query_pairs(radius, output_type="ndarray").T
    return Network.from_edges(i, j, None, range(len(places))).largest_component()


def smooth_opinions(network: Network, steps: int, rng: np.random.Generator) -> np.ndarray:
    """Draw opinions at random, let each move halfway to its neighbours' mean, and fill [-1, 1]."""
    opinions = rng.normal(size=len(network))
    for _ in range(steps):
        opinions = (opinions + network.adjacency @ opinions / network.degrees) / 2
    return 2 * (opinions - opinions.min()) / np.ptp(opinions) - 1
