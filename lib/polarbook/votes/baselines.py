"""Whether communities are more than chance gives, and which threshold would show some. Ours."""

from dataclasses import replace

import numpy as np

from polarbook.arguments import require_count, require_kind
from polarbook.measures.structure import modularity
from polarbook.network import Network
from polarbook.sweeps import Seed, generator, root_seed
from polarbook.votes.agreement import agreement, agreement_network, pair_values
from polarbook.votes.louvain import louvain
from polarbook.votes.pipeline import Analysis
from polarbook.votes.roll_calls import RollCalls

# Modularity must pass that of shuffled votes by this factor to count as structure.
MARGIN = 1.25
CLEAR_MODULARITY = 0.3
PERCENTILES = (50, 70, 80, 90)


def shuffle_votes(roll_calls: RollCalls, seed: Seed = 0) -> RollCalls:
    """Deal each roll call's votes at random among the members who cast one.

    Parameters
    ----------
    roll_calls
        The votes of one window.
    seed
        A whole number or a numpy Generator.

    Returns
    -------
    RollCalls
        With the same tallies and the same absences.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    rng, votes = generator(seed, "shuffle"), roll_calls.votes.T.copy()
    for cast, present in zip(votes, roll_calls.present.T, strict=True):
        cast[present] = rng.permutation(cast[present].astype(np.intp))
    return replace(roll_calls, votes=np.ascontiguousarray(votes.T))


def contested(roll_calls: RollCalls) -> RollCalls:
    """Keep the roll calls on which fewer than nine in ten voters voted alike.

    Parameters
    ----------
    roll_calls
        The votes of one window.

    Returns
    -------
    RollCalls
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    tallies = np.array(
        [(roll_calls.votes == k).sum(axis=0) for k in range(len(roll_calls.options))]
    )
    return roll_calls.with_motions(10 * tallies.max(axis=0) < 9 * tallies.sum(axis=0))


def shuffled_modularity(roll_calls: RollCalls, edges: int, seed: Seed = 0) -> float:
    """Return the modularity that :func:`shuffle_votes` gives, on a network of so many edges.

    Sparse networks have a high modularity even by chance, so it is the number of edges that is
    held fixed, and not the threshold.

    Parameters
    ----------
    roll_calls
        The votes of one window, among the members who attended enough.
    edges
        How many of the most agreeing pairs are joined.
    seed
        A whole number or a numpy Generator.

    Returns
    -------
    float
        The mean of ten shuffles in a small chamber, where they vary, down to one from 100
        members up. NaN if there is no edge.
    """
    require_kind(RollCalls, roll_calls=roll_calls)
    require_count("edges", edges, 0)
    if not edges:
        return np.nan
    rng, found = generator(seed, "chance"), []
    for _ in range(np.clip(200 // (len(roll_calls.members) + 1), 1, 10)):
        shares = np.fmax(agreement(shuffle_votes(roll_calls, rng)).to_numpy(), 0, dtype=np.float32)
        # Pairs that tie at the last place are told apart at random.
        ranks = np.triu(shares * (1 + 1e-5 * rng.random(shares.shape, np.float32)), 1)
        positive = np.append(ranks[ranks > 0], np.float32(0))
        least = np.partition(positive, last := -min(edges, len(positive)))[last]
        joined = (ranks >= least) & (ranks > 0)
        network = Network.from_pairs(joined, shares.astype(float), roll_calls.members.index)
        found.append(modularity(network, louvain(network, rng)))
    return float(np.mean(found))


def dividing_threshold(analysis: Analysis, seed: Seed = 0) -> tuple[float, float, int]:
    """Look for a higher threshold of agreement, at which a chamber divides clearly.

    Parameters
    ----------
    analysis
        One window, from :func:`analyse`.
    seed
        A whole number or a numpy Generator.

    Returns
    -------
    threshold, modularity : float
        The lowest of the 50th, 70th, 80th and 90th percentiles of agreement, to three decimals,
        whose modularity reaches 0.3, if that is more than shuffled votes give. Else NaN.
    nodes : int
        The number of members who have an edge there.
    """
    require_kind(Analysis, analysis=analysis)
    root, values = root_seed(seed), pair_values(analysis.similarity)
    candidates = np.percentile(values, PERCENTILES, method="higher") if len(values) else values
    for threshold in np.unique(np.floor(1000 * candidates) / 1000):
        if threshold <= analysis.threshold:
            continue
        network = agreement_network(analysis.similarity, threshold)
        if (quality := modularity(network, louvain(network, root))) >= CLEAR_MODULARITY:
            if quality > MARGIN * shuffled_modularity(analysis.regulars, network.edge_count, root):
                return float(threshold), quality, len(network)
            break
    return np.nan, np.nan, 0
