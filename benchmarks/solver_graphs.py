"""The graphs of the solver benchmark, each with its opinions and with node ids shuffled."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from scipy import sparse

from polarbook.datasets import congress_twitter, twitter, us_house
from polarbook.locations import data_folder
from polarbook.measures.opinions import network_and_opinions
from polarbook.network import Network, as_network
from polarbook.votes import covoting

Case = tuple[Network, np.ndarray]
Random = np.random.Generator


def blocks(n: int, reach: int, rng: Random) -> Case:
    """Eight blocks, of mean degree 9. A tenth of the edges go up to `reach` blocks away."""
    source = rng.integers(n, size=9 * n // 2)
    step = rng.integers(1, reach + 1, len(source)) * rng.choice([-1, 1], len(source))
    block = source * 8 // n + step * (rng.random(len(source)) < 0.1)
    block = block % 8 if reach == 7 else block.clip(0, 7)
    target = block * (n // 8) + rng.integers(n // 8, size=len(source))
    opinions = rng.normal(np.where(np.arange(n) < n // 2, -0.8, 0.8), 0.2)
    return Network.from_edges(source, target, None, range(n)), np.sort(opinions)


def heavy_tailed(n: int, decades: int, rng: Random) -> Case:
    """Two camps, five edges a node, degrees on a power law of exponent 2.5, 5% of edges across."""
    source, target = (n // 2 * rng.random((2, 4 * n)) ** 3).astype(int)
    # Each node also follows an earlier one, so that the graph keeps all its nodes.
    follower = np.arange(n)
    source = np.append(2 * source + rng.integers(2, size=4 * n), follower)
    target = np.append(target, (follower // 2 * rng.random(n) ** 3).astype(int))
    target = 2 * target + (source + (rng.random(5 * n) < 0.05)) % 2
    weights = 10 ** rng.uniform(-decades / 2, decades / 2, 5 * n) if decades else None
    opinions = rng.normal(np.where(follower % 2, -0.6, 0.6), 0.2)
    return Network.from_edges(source, target, weights, range(n), "max"), opinions


def expander(n: int, rng: Random) -> Case:
    """Five edges a node, each to anyone."""
    source, target = np.tile(np.arange(n), 5), rng.integers(n, size=5 * n)
    return Network.from_edges(source, target, None, range(n), "max"), rng.uniform(-1, 1, n)


def tree(n: int, rng: Random) -> Case:
    child = np.arange(1, n)
    return Network.from_edges(child, rng.integers(child), None, range(n)), rng.uniform(-1, 1, n)


def grid(side: int, rng: Random) -> Case:
    path = sparse.diags_array([1.0, 1.0], offsets=[-1, 1], shape=(side, side))
    opinions = rng.normal(np.linspace(-0.8, 0.8, side**2), 0.2)
    return as_network(sparse.kronsum(path, path)), opinions


def retweets(name: str, rng: Random) -> Case:
    """A real retweet graph. It comes with no opinions, so these are drawn at random."""
    edges = pd.read_csv(data_folder().resolve().parent / "graphs" / f"retweets-{name}.csv.gz")
    network = as_network(edges, weight=None)
    return network, rng.uniform(-1, 1, len(network))


def house(congress: int, rng: Random) -> Case:
    roll_calls = us_house.house(congress)
    shares = covoting.covote_shares(roll_calls)
    threshold = covoting.party_threshold(shares, roll_calls.members["party"])
    network = covoting.covoting_network(shares, threshold)
    return network_and_opinions(network, roll_calls.members["nominate_dim1"])


GENERATED: dict[str, Callable[[Random], Case]] = {
    "blocks-1e3": partial(blocks, 1_000, 7),
    "chain-1e5": partial(blocks, 100_000, 1),
    "heavy-1e5": partial(heavy_tailed, 100_000, 0),
    "heavy-1e6": partial(heavy_tailed, 1_000_000, 0),
    "expander-1e6": partial(expander, 1_000_000),
    "weighted-1e5": partial(heavy_tailed, 100_000, 6),
    "tree-1e5": partial(tree, 100_000),
    "grid-500": partial(grid, 500),
}
REAL: dict[str, Callable[[Random], Case]] = {
    "retweets-nemtsov": partial(retweets, "nemtsov"),
    "retweets-ukraine": partial(retweets, "ukraine"),
    "twitter-vp-debate": lambda rng: twitter.sides("vp_debate"),
    "house-113": partial(house, 113),
}
# The solver was not tuned on these.
UNTUNED: dict[str, Callable[[Random], Case]] = {
    "twitter-abortion": lambda rng: twitter.sides("abortion"),
    "twitter-election": lambda rng: twitter.sides("election"),
    "twitter-second-debate": lambda rng: twitter.sides("second_debate"),
    "political-blogs": lambda rng: twitter.blogs(),
    "congress-on-twitter": lambda rng: congress_twitter.scored(),
}


def shuffled(make: Callable[[Random], Case], seed: int) -> tuple[sparse.csr_array, np.ndarray]:
    """Return the adjacency and opinions of the largest component, in a random node order."""
    rng = np.random.default_rng(seed)
    network, opinions = make(rng)
    kept = rng.permutation(network.nodes.get_indexer(network.largest_component().nodes))
    return network.subnetwork(kept).adjacency, opinions[kept].clip(-1, 1)
