"""Time one House year, from parsed votes to strong-tie communities, against loops and networkx."""

from functools import partial
from itertools import combinations
from timeit import timeit

import networkx as nx
import numpy as np
import pandas as pd
from processes import write

from polarbook.datasets.legislatures import yearly
from polarbook.votes.agreement import agreement, agreement_network, percentile_threshold
from polarbook.votes.louvain import Engine, louvain
from polarbook.votes.roll_calls import ABSENT, RollCalls
from polarbook.votes.ties import strong_ties
from polarbook.votes.windows import attending

YEAR, PERCENTILE, OVERLAP = 2003, 55, 0.2
ENGINES: list[Engine] = ["python-louvain", "scikit-network"]
Groups = set[frozenset[str]]


def ours(window: RollCalls, engine: Engine) -> Groups:
    similarity = agreement(attending(window))
    network = agreement_network(similarity, percentile_threshold(similarity, PERCENTILE))
    labels = louvain(strong_ties(network, OVERLAP), engine=engine)
    return set(map(frozenset, labels.groupby(labels).groups.values()))


def loops_and_networkx(window: RollCalls) -> Groups:
    records = {
        member: votes
        for member, votes in zip(window.members.index, window.votes.tolist(), strict=True)
        if 3 * votes.count(ABSENT) <= len(votes)
    }
    pairs = []
    for a, b in combinations(records, 2):
        together = alike = 0
        for x, y in zip(records[a], records[b], strict=True):
            if x != ABSENT and y != ABSENT:
                together += 1
                alike += x == y
        pairs.append((a, b, alike / together))
    threshold = np.percentile([share for _, _, share in pairs], PERCENTILE)
    graph, strong = nx.Graph(), nx.Graph()
    graph.add_weighted_edges_from(pair for pair in pairs if pair[2] >= threshold)
    neighbours = {member: set(graph[member]) for member in graph}
    for a, b, data in graph.edges(data=True):
        either = len(neighbours[a] | neighbours[b]) - 2
        if either and len(neighbours[a] & neighbours[b]) / either >= OVERLAP:
            strong.add_edge(a, b, **data)
    return set(map(frozenset, nx.community.louvain_communities(strong, seed=0)))


def main() -> None:
    window = yearly("US", [YEAR])[YEAR]
    methods = {engine: partial(ours, window, engine) for engine in ENGINES}
    methods["peer"] = partial(loops_and_networkx, window)
    if len({frozenset(method()) for method in methods.values()}) > 1:
        raise SystemExit("The engines and the peer found different communities.")
    rounds = [{name: timeit(run, number=1) for name, run in methods.items()} for _ in range(5)]
    seconds = pd.DataFrame(rounds).median().round(4)
    rows = [(f"House of {YEAR} with {name}", seconds[name], seconds["peer"]) for name in ENGINES]
    write(pd.DataFrame(rows, columns=["task", "seconds", "peer_seconds"]), "communities")


if __name__ == "__main__":
    main()
