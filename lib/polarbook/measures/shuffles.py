"""Random draws that each cost a solve, made a batch at a time to bound the memory."""

from collections.abc import Callable, Iterable

import numpy as np

from polarbook.arguments import require_count
from polarbook.measures.permutation import MOST_SHUFFLES
from polarbook.network import Network
from polarbook.progress import progress
from polarbook.sweeps import Seed, generator, root_seed

BATCH = 32


def as_generator(seed: Seed) -> np.random.Generator:
    """Return a Generator as it is, or start one from a whole number."""
    return seed if isinstance(seed, np.random.Generator) else np.random.default_rng(root_seed(seed))


def affordable_solves(network: Network) -> int:
    """Return 999, or on a large network gradually fewer, down to 99."""
    work = 2 * network.edge_count + 10 * len(network)
    return 100 * int(np.clip(3e6 // work, 1, 10)) - 1


def batches(count: int, description: str) -> Iterable[range]:
    """Yield the numbers below `count` in short ranges, and show the progress."""
    return progress([range(count)[k : k + BATCH] for k in range(0, count, BATCH)], description)


def shuffled_scores(
    score: Callable[[np.ndarray], np.ndarray], values: np.ndarray, shuffles: int, seed: Seed
) -> np.ndarray:
    """Apply `score` to columns of shuffled values. A node that has no value never gets one."""
    require_count("shuffles", shuffles, 1, MOST_SHUFFLES)
    rng, scored, scores = generator(seed, "shuffles"), ~np.isnan(values), []
    for batch in batches(shuffles, "Shuffling"):
        columns = np.full((len(values), len(batch)), np.nan)
        columns[scored] = np.column_stack([rng.permutation(values[scored]) for _ in batch])
        scores.append(score(columns))
    return np.hstack(scores)
