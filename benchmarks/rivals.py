"""Time the rival measures, and one run of a panel of Figs 3 to 5 with all five measures."""

import timeit
from functools import partial
from statistics import median

import pandas as pd
from processes import write

from polarbook.measures.assortativity import assortativity
from polarbook.measures.controversy import random_walk_controversy
from polarbook.measures.delta import polarization
from polarbook.measures.influence import influence_bins, influenced_opinions
from polarbook.measures.neighbours import neighbour_density
from polarbook.sweeps import generator
from polarbook.synthetic import society

# Each measure, and its target in seconds for each number of nodes.
RIVALS = {
    "assortativity": (assortativity, {1_000: 0.005, 1_000_000: 1}),
    "neighbour density": (neighbour_density, {1_000: 0.02, 1_000_000: 10}),
    "influence": (lambda *s: influence_bins(influenced_opinions(*s)), {1_000: 0.05, 100_000: 1}),
    "controversy": (lambda graph, _: random_walk_controversy(graph), {1_000: 0.2, 5_000: 10}),
}


def panel_run(p_out, band):
    drawn = society(0.8, p_out, band, generator(0))
    polarization(*drawn)
    for measure, _ in RIVALS.values():
        measure(*drawn)


def tasks():
    yield "panel run, Fig. 3E", partial(panel_run, 0.0085, None), 0.25
    yield "panel run, Fig. 5E", partial(panel_run, 0.0003, 2), 0.25
    drawn = {}
    for name, (measure, targets) in RIVALS.items():
        for nodes, target in targets.items():
            if nodes not in drawn:
                drawn[nodes] = society(0.8, 0.0012, None, generator(0), nodes)
            yield f"{name}, {nodes:,} nodes", partial(measure, *drawn[nodes]), target
    yield "block model, 1,000,000 nodes", partial(society, 0.8, 0.0012, 2, generator(0), 10**6), 5


def main():
    rows = [
        (task, median(timeit.repeat(run, number=1, repeat=9 if target < 1 else 3)), target)
        for task, run, target in tasks()
    ]
    write(pd.DataFrame(rows, columns=["task", "seconds", "target_seconds"]), "rivals")


if __name__ == "__main__":
    main()
