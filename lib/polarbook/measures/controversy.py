"""Random walk controversy: how rarely a walk crosses from one half of a network to the other."""

from typing import Any

import numpy as np

from polarbook import laplacian
from polarbook.errors import InputError
from polarbook.measures.opinions import require_connected
from polarbook.network import Network, as_network

FEWEST_NODES = 100
DRAWN_SHARE = 0.1
FEWEST_ROUNDS, MOST_ROUNDS, STANDARD_ERROR = 10, 999, 0.005
MOST_PASSES = 10


def random_walk_controversy(
    graph: Any, seed: int | np.random.Generator = 0, *, weight: str | None = "weight"
) -> float:
    r"""Return random walk controversy as Hohmann, Devriendt and Coscia (2023) compute it.

    The network is cut into equal halves by :func:`bisection`. Each round draws a tenth of each
    half. A walk starts at every drawn node and ends at the first other one that it meets. With
    :math:`P_{ab}` the share of the walks ending in half :math:`b` that began in half :math:`a`,

    .. math:: \mathrm{RWC} = P_{LL} P_{RR} - P_{LR} P_{RL}.

    Each round is solved exactly, and rounds stop at a standard error of 0.005. Another seed may
    find another cut, which can move the result by more than that.

    Raises
    ------
    InputError
        If the graph is disconnected, or has fewer than 100 or more than 8,000 nodes.

    References
    ----------
    Garimella, De Francisci Morales, Gionis and Mathioudakis (2018). Quantifying controversy on
    social media. *ACM Transactions on Social Computing* 1.
    """
    network = as_network(graph, weight)
    if not FEWEST_NODES <= len(network) <= laplacian.DENSE_LIMIT:
        reason = "too few to sample" if len(network) < FEWEST_NODES else "too many to solve exactly"
        raise InputError(
            f"Random walk controversy takes {FEWEST_NODES} to {laplacian.DENSE_LIMIT:,} nodes: "
            f"{len(network):,} are {reason}."
        )
    require_connected(network)
    rng = np.random.default_rng(seed)
    right = bisection(network, rng)
    halves = np.flatnonzero(~right), np.flatnonzero(right)
    inverse = laplacian.pseudoinverse(network.adjacency)
    pooled, scores = np.zeros((2, 2)), []
    for rounds in range(1, MOST_ROUNDS + 1):
        drawn = np.unique(np.hstack([rng.choice(h, int(DRAWN_SHARE * len(h))) for h in halves]))
        member = np.eye(2)[right[drawn].astype(int)]
        walks = member.T @ first_arrivals(inverse, drawn) @ member
        pooled += walks
        scores.append(_score(walks))
        if rounds >= FEWEST_ROUNDS and np.std(scores, ddof=1) < STANDARD_ERROR * np.sqrt(rounds):
            break
    return _score(pooled)


def first_arrivals(inverse: np.ndarray, drawn: np.ndarray) -> np.ndarray:
    """Return the chance that a walk from each drawn node meets each other one first.

    `inverse` is the Laplacian's pseudo-inverse. Inverting its block gives the Schur complement on
    the drawn nodes: a smaller network on which one step stands for a whole walk.
    """
    block = np.linalg.inv(inverse[np.ix_(drawn, drawn)])
    totals = block.sum(axis=1)
    ties = np.outer(totals, totals) / totals.sum() - block
    np.fill_diagonal(ties, 0)
    return ties / ties.sum(axis=1, keepdims=True)


def bisection(network: Network, rng: np.random.Generator) -> np.ndarray:
    """Mark one of two equal halves that few edges join, by Kernighan and Lin's heuristic.

    From a random start, each pass moves every node once, cheapest first and from each half in
    turn, then keeps the best of the cuts that it met.
    """
    n, adjacency = len(network), network.adjacency
    neighbours = np.split(adjacency.indices.astype(np.intp), adjacency.indptr[1:-1])
    pulls = np.split(2 * adjacency.data, adjacency.indptr[1:-1])
    right = rng.permutation(n) < n // 2
    for _ in range(MOST_PASSES):
        # The weight of a node's edges to the right less that of its edges to the left.
        lean = adjacency @ (2.0 * right - 1)
        barred = np.where([right, ~right], np.inf, 0)
        moves, costs = [], []
        for step in range(n - n % 2):
            half, sign = step % 2, 2 * (step % 2) - 1
            cost = barred[half] + lean if half else barred[half] - lean
            node = cost.argmin()
            moves.append(node)
            costs.append(cost[node])
            barred[half, node] = np.inf
            lean[neighbours[node]] -= sign * pulls[node]
        change = np.cumsum(costs)[1::2]
        if change.min() >= 0:
            break
        right[moves[: 2 * change.argmin() + 2]] ^= True
    return right


def _score(walks: np.ndarray) -> float:
    (ll, lr), (rl, rr) = walks / walks.sum(axis=0)
    return float(ll * rr - lr * rl)
