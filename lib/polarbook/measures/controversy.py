"""Random walk controversy: how rarely a walk crosses from one side of a network to the other."""

from functools import partial
from typing import Any

import numpy as np

from polarbook import laplacian
from polarbook.errors import InputError
from polarbook.measures.opinions import network_and_opinions, require_connected
from polarbook.measures.shuffles import as_generator
from polarbook.network import Network, as_network
from polarbook.progress import progress
from polarbook.sweeps import Seed

FEWEST_ON_A_SIDE = 50
EXACT_UP_TO = 1_500
DRAWN_SHARE = 0.1
FEWEST_ROUNDS, MOST_ROUNDS, STANDARD_ERROR = 10, 999, 0.005
MOST_PASSES, MOST_STEPS = 10, 100_000


def random_walk_controversy(
    graph: Any, seed: Seed = 0, *, opinions: Any = None, weight: str | None = "weight"
) -> float:
    r"""Return random walk controversy as Hohmann, Devriendt and Coscia (2023) compute it.

    Each round draws a tenth of each side. A walk starts at every drawn node and ends at the first
    other one that it meets. With :math:`P_{ab}` the share of the walks ending on side :math:`b`
    that began on side :math:`a`,

    .. math:: \mathrm{RWC} = P_{LL} P_{RR} - P_{LR} P_{RL}.

    Rounds stop at a standard error of 0.005. Each is solved exactly, except that with `opinions`
    and over 1,500 nodes its walks are simulated.

    Parameters
    ----------
    seed : int or numpy.random.Generator
        Fixes the draws and the cut. Another cut can move the result by more than 0.005.
    opinions : mapping, Series, array or str, optional
        Their signs give the sides, and a node with 0 or no opinion is on neither. Without them
        the network is cut into equal halves as in the paper, which understates unequal camps.
    graph, weight
        As for :func:`polarbook.polarization`.

    Returns
    -------
    float
        Near 0 if walks cross freely, and 1 if none does.

    Raises
    ------
    InputError
        If the graph is disconnected, a side has under 50 nodes, or over 8,000 nodes must be cut.

    References
    ----------
    Garimella, De Francisci Morales, Gionis and Mathioudakis (2018). Quantifying controversy on
    social media. *ACM Transactions on Social Computing* 1.
    """
    network, rng = as_network(graph, weight), as_generator(seed)
    if opinions is not None:
        network, values = network_and_opinions(graph, opinions, weight, keep_missing=True)
        left, right = values < 0, values > 0
    elif len(network) <= laplacian.DENSE_LIMIT:
        require_connected(network)
        right = bisection(network, rng)
        left = ~right
    else:
        raise InputError(
            f"{len(network):,} nodes are too many to cut in halves: the limit is "
            f"{laplacian.DENSE_LIMIT:,}. With `opinions` to give the sides, there is none."
        )
    sides = np.flatnonzero(left), np.flatnonzero(right)
    if min(map(len, sides)) < FEWEST_ON_A_SIDE:
        raise InputError(
            f"Sides of {len(sides[0]):,} and {len(sides[1]):,} nodes are too few to sample: each "
            f"needs {FEWEST_ON_A_SIDE}."
        )
    if opinions is None or len(network) <= EXACT_UP_TO:
        arrivals = partial(_exact_arrivals, laplacian.pseudoinverse(network.adjacency))
    else:
        arrivals = partial(_simulated_arrivals, network, network.adjacency.data.cumsum(), rng)
    member = np.column_stack([left, right]).astype(float)
    pooled, scores = np.zeros((2, 2)), []
    for rounds in progress(range(1, MOST_ROUNDS + 1), "Walking"):
        drawn = np.unique(np.hstack([rng.choice(s, int(DRAWN_SHARE * len(s))) for s in sides]))
        walks = member[drawn].T @ arrivals(drawn, member)
        pooled += walks
        scores.append(_score(walks))
        if rounds >= FEWEST_ROUNDS and np.std(scores, ddof=1) < STANDARD_ERROR * np.sqrt(rounds):
            break
    return _score(pooled)


def _exact_arrivals(inverse: np.ndarray, drawn: np.ndarray, member: np.ndarray) -> np.ndarray:
    """Return the chance that the walk from each drawn node ends on each side."""
    return first_arrivals(inverse, drawn) @ member[drawn]


def _simulated_arrivals(
    network: Network,
    cumulative: np.ndarray,
    rng: np.random.Generator,
    drawn: np.ndarray,
    member: np.ndarray,
) -> np.ndarray:
    """Take one walk from each drawn node, all in step, and mark the side on which it ends."""
    starts, is_drawn = network.adjacency.indptr, np.isin(np.arange(len(network)), drawn)
    at, walking = drawn.copy(), np.arange(len(drawn))
    for _ in range(MOST_STEPS):
        nodes = at[walking]
        last, back = starts[nodes + 1] - 1, rng.random(len(nodes)) * network.degrees[nodes]
        if network.weighted:
            edges = cumulative.searchsorted(cumulative[last] - back).clip(starts[nodes], last)
        else:
            edges = last - back.astype(int)
        at[walking] = nodes = network.adjacency.indices[edges]
        walking = walking[~is_drawn[nodes] | (nodes == drawn[walking])]
        if not len(walking):
            return member[at]
    raise InputError(f"Some walks are still trapped after {MOST_STEPS:,} steps.")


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
    # In a single simulated round, no walk may happen to end on a small side.
    (ll, lr), (rl, rr) = walks / walks.sum(axis=0).clip(min=1e-300)
    return float(ll * rr - lr * rl)
