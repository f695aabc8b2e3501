"""Where to draw each node of a network."""

from typing import Any

import numpy as np
from scipy import sparse

from polarbook.measures.shuffles import as_generator
from polarbook.network import as_network
from polarbook.sweeps import Seed

GRAVITY = 0.1
PAIRS_PER_STEP = 1_000_000


def positions(graph: Any, seed: Seed = 0) -> np.ndarray:
    """Return an n x 2 array of coordinates in [-1, 1], with the longer axis horizontal.

    Edges pull their ends together, all nodes push each other apart, and a weak pull to the centre
    keeps separate components in view. In a large network a fresh sample of nodes does the pushing
    at each step. The result is for drawing only: its digits vary between machines.

    References
    ----------
    Jacomy, Venturini, Heymann and Bastian (2014). ForceAtlas2. *PLoS ONE* 9, e98679.
    """
    network = as_network(graph)
    n = len(network)
    if n < 3:
        return np.array([[-1.0, 0.0], [1.0, 0.0]])[:n]
    rng = as_generator(seed)
    linked = network.degrees > 0
    walk = sparse.diags_array(1 / np.where(linked, network.degrees, 1)) @ network.adjacency
    walk = walk + sparse.diags_array(1.0 - linked)
    steps = int(np.clip(1e8 / (walk.nnz + 20 * n), 10, 150))
    pushers = int(np.clip(PAIRS_PER_STEP // n, 8, n))

    # Smoothing noise over the edges untangles the network before the forces refine it.
    xy = rng.normal(size=(n, 2))
    for _ in range(steps):
        for _ in range(2):
            xy += 3 * (walk @ xy)
        xy = np.linalg.qr(xy - xy.mean(axis=0))[0]
    xy = 2 * np.tanh(xy * np.sqrt(n)) + rng.normal(scale=0.2, size=(n, 2))

    velocity = np.zeros((n, 2))
    for pace in np.linspace(0.6, 0.02, steps):
        push = _push(xy, xy[rng.choice(n, pushers, replace=False)])
        velocity = 0.75 * velocity + pace * (walk @ xy - (1 + GRAVITY) * xy + push)
        xy += velocity

    xy -= xy.mean(axis=0)
    xy = xy @ np.linalg.svd(xy, full_matrices=False)[2].T
    return xy / abs(xy).max()


def on_ring(xy: np.ndarray, groups: np.ndarray) -> np.ndarray:
    """Move the groups 0, 1, 2 ... of a layout, each as a whole, clockwise round a ring."""
    k, sizes = groups.max() + 1, np.bincount(groups)
    centres = np.column_stack([np.bincount(groups, axis) / sizes for axis in xy.T])
    offsets = xy - centres[groups]
    angles = 2 * np.pi * (groups + 0.5) / k
    ring = -np.column_stack([np.sin(angles), np.cos(angles)])
    return ring + np.tanh(offsets / (4 * offsets.std())) * 3.2 / k


def _push(xy: np.ndarray, others: np.ndarray) -> np.ndarray:
    """Average a repulsion that falls with distance, softened so that close pairs stay stable."""
    points, others = xy.astype(np.float32), others.astype(np.float32)
    strength = points @ (-2 * others.T)
    strength += (points**2).sum(axis=1, keepdims=True) + 0.01
    strength += (others**2).sum(axis=1)
    np.reciprocal(strength, out=strength)
    return (points * strength.sum(axis=1, keepdims=True) - strength @ others) / len(others)
