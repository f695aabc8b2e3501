"""Time `polarization` beside its peers, and write the results to benchmarks/results/solver_*.csv.

Every time is the median of interleaved runs in a warm process, from a CSR matrix with shuffled ids
to delta within 1e-8, set-up and validation included. Running only some parts or graphs replaces
only their rows.
"""

import argparse
import multiprocessing
import os
import random
import resource
import secrets
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from timeit import timeit

import numpy as np
import pandas as pd
import solver_peers as peers
from scipy import sparse
from scipy.stats import gmean
from solver_graphs import GENERATED, REAL, UNTUNED, heavy_tailed, shuffled

from polarbook.errors import DataError
from polarbook.laplacian import Solver
from polarbook.measures.delta import polarization, polarization_many
from polarbook.network import as_network

KINDS = {"generated": GENERATED, "real": REAL, "untuned real": UNTUNED}
GRAPHS = GENERATED | REAL | UNTUNED
SIZES = {f"heavy-{n}": partial(heavy_tailed, n, 0) for n in (10**3, 10**4, 10**5, 10**6)}
OURS = "polarbook"
CAP = 4  # seconds after which a peer is given up
VECTORS = 32
LOOP = "loop of"
Rows = Iterator[dict]


def race(runners: dict[str, Callable], seconds: float = 3) -> dict[str, dict]:
    """Run each in turn, round after round, and return its median time and its result."""
    times: dict[str, list[float]] = {name: [] for name in runners}
    results = {}
    for lap in range(101):
        # A fixed order would always hand the same runner a warm cache.
        for name, run in random.Random(lap).sample(list(runners.items()), len(runners)):
            if lap < 3 or sum(times[name]) < seconds / len(runners):
                began = perf_counter()
                results[name] = run()
                times[name].append(perf_counter() - began)
    return {name: {"seconds": np.median(times[name]), "result": results[name]} for name in runners}


def against(names: list[str], adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    """Race the named peers on the columns of `opinions`."""
    exact = np.sqrt(Solver(adjacency).energy(opinions, rtol=1e-12))
    many = opinions.shape[1] > 1
    runners = {OURS: partial(polarization_many if many else polarization, adjacency, opinions)}
    for peer in names:
        if peer == "pinv" and len(opinions) > 2_000:
            yield {"method": peer, "status": "not run: dense"}
            continue
        # A trial in another process can be stopped, as a hopeless factorisation here could not.
        with multiprocessing.get_context("fork").Pool(1) as pool:
            trial = pool.apply_async(
                peers.steps_needed, (peer, adjacency, opinions[:, 0], exact[0])
            )
            try:
                runners[peer] = partial(peers.deltas, peer, adjacency, opinions, trial.get(CAP))
            except multiprocessing.TimeoutError:
                yield {"method": peer, "status": f"over {CAP} s"}
    if many:
        once = {peer: partial(runners[peer], columns=slice(1)) for peer in list(runners)[1:]}
        best = min(race(once, 0.5).items(), key=lambda entry: entry[1]["seconds"])[0]
        alone = [partial(runners[best], columns=slice(c, c + 1)) for c in range(VECTORS)]
        runners[f"{LOOP} {best}"] = lambda: np.concatenate([call() for call in alone])
    for name, outcome in race(runners).items():
        error = abs(outcome["result"] / exact - 1).max()
        yield {"method": name, "status": "ok", "seconds": outcome["seconds"], "error": error}


def comparison(adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    return against(peers.PEERS, adjacency, opinions[:, None])


def scaling(adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    return against(["scipy CG"], adjacency, opinions[:, None])


def many(adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    """Shuffled opinions, as in a permutation test.

    Each peer is set up once for all of them. The peer that is fastest on one vector is also called
    afresh for each, in a loop.
    """
    rng = np.random.default_rng(0)
    columns = np.array([rng.permutation(opinions) for _ in range(VECTORS)]).T
    return against(
        peers.PEERS if len(opinions) <= 2_000 else [*peers.ITERATIVE], adjacency, columns
    )


def inputs(adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    """The whole call, from each form in which a user may hold a graph."""
    network = as_network(adjacency)
    source, target, _ = network.edges()
    table, labelled = pd.DataFrame({"source": source, "target": target}), pd.Series(opinions)
    forms = {
        "CSR matrix": (adjacency, opinions),
        "DataFrame, integer ids": (table, labelled),
        "DataFrame, text ids": (table.astype(str), labelled.set_axis(labelled.index.astype(str))),
    }
    if network.edge_count < 10**6:
        forms["networkx"] = network.to_networkx(), labelled.to_dict()
    runners = {form: partial(polarization, *arguments) for form, arguments in forms.items()}
    for form, outcome in race(runners).items():
        yield {"input": form, "seconds": outcome["seconds"]}


def memory(adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    """The peak of a fresh process that loads the matrix and measures it."""
    with TemporaryDirectory() as folder, multiprocessing.get_context("forkserver").Pool(1) as pool:
        sparse.save_npz(path := Path(folder, "graph.npz"), adjacency, compressed=False)
        yield {"peak_gb": pool.apply(peak_gigabytes, (path, opinions))}


def peak_gigabytes(path: Path, opinions: np.ndarray) -> float:
    polarization(sparse.load_npz(path), opinions)
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e9


def start(adjacency: sparse.csr_array, opinions: np.ndarray) -> Rows:
    """The first call in a fresh process: once with nothing compiled, and once more."""
    with TemporaryDirectory() as folder:
        for call in "after installing", "in a process":
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                seconds = pool.apply(first_call, (folder, adjacency, opinions))
            yield {"first_call": call, "seconds": seconds}


def first_call(compiled: str, adjacency: sparse.csr_array, opinions: np.ndarray) -> float:
    os.environ["NUMBA_CACHE_DIR"] = compiled
    return timeit(partial(polarization, adjacency, opinions), number=1)


PARTS = {
    "comparison": (comparison, list(GRAPHS)),
    "many": (many, ["blocks-1e3", "chain-1e5", "heavy-1e5", *REAL]),
    "scaling": (scaling, list(SIZES)),
    "inputs": (inputs, ["blocks-1e3", "heavy-1e5", "heavy-1e6"]),
    "memory": (memory, ["heavy-1e6"]),
    "start": (start, ["heavy-1e5"]),
}


def measure(part: str, graph: str, seed: int) -> pd.DataFrame:
    adjacency, opinions = shuffled((GRAPHS | SIZES)[graph], seed)
    kind = next((kind for kind, graphs in KINDS.items() if graph in graphs), "generated")
    about = {"graph": graph, "kind": kind, "seed": seed}
    about |= {"nodes": len(opinions), "edges": adjacency.nnz // 2}
    table = pd.DataFrame(about | row for row in PARTS[part][0](adjacency, opinions))
    if "method" in table:
        table["relative_time"] = table.seconds / table.seconds[table.method == OURS].item()
    return table


def targets(part: str, table: pd.DataFrame) -> Iterator[tuple[str, float, str, float]]:
    """Yield what was measured, its value, and the limit that it should keep to."""
    if part in ("comparison", "many"):
        error = table.error[table.method == OURS].max()
        yield f"largest relative error, {part}", error, "at most", peers.TOLERANCE
    if part == "many":
        leads = table.relative_time[table.method.str.startswith(LOOP)]
        name = f"{VECTORS} vectors against a loop of the fastest peer"
        yield f"{name}: mean lead on {len(leads)} graphs", gmean(leads), "at least", 4
        yield f"{name}: smallest lead", leads.min(), "at least", 4
    if part == "comparison":
        lead = table[table.method != OURS].groupby(["kind", "graph"]).relative_time.min().dropna()
        for kind, leads in lead.groupby("kind"):
            name = f"median lead over the fastest peer on {len(leads)} {kind} graphs"
            yield name, leads.median(), "at least", 2
        yield (
            f"smallest lead over the fastest peer ({lead.idxmin()[1]})",
            lead.min(),
            "at least",
            0.8,
        )
        for ratio in table.query("graph == 'blocks-1e3' and method == 'pinv'").relative_time:
            yield "lead over pinv at 1,000 nodes", ratio, "at least", 300
    if part == "scaling":
        ours = table[table.method == OURS].set_index("graph").seconds.reindex(SIZES)
        for graph, growth in (ours / ours.shift()).dropna().items():
            yield f"growth in time for ten times the edges, to {graph}", growth, "at most", 15
    if part == "memory":
        yield "peak GB for a million nodes", table.peak_gb.max(), "at most", 1.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--graphs", nargs="+", choices=GRAPHS | SIZES, default=GRAPHS | SIZES)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(10**6), help="default: fresh")
    parser.add_argument("--out", type=Path, default=Path(__file__).parent / "results")
    options = parser.parse_args()
    options.out.mkdir(parents=True, exist_ok=True)

    verdicts = []
    for part, (_, graphs) in PARTS.items():
        path = options.out / f"solver_{part}.csv"
        tables = dict(list(pd.read_csv(path).groupby("graph"))) if path.exists() else {}
        for graph in (g for g in graphs if g in options.graphs and part in options.parts):
            try:
                tables[graph] = measure(part, graph, options.seed)
            except (DataError, FileNotFoundError) as error:
                print(f"\n{part}, {graph}: skipped, and any earlier rows kept. {error}")
                continue
            shown = tables[graph].loc[:, "edges":].to_string(index=False, float_format="%.3g")
            print(f"\n{part}, {graph}\n{shown}", flush=True)
        if tables:
            table = pd.concat(tables[graph] for graph in graphs if graph in tables)
            table.to_csv(path, index=False, float_format="%.4g")
            verdicts += targets(part, table)

    table = pd.DataFrame(verdicts, columns=["target", "value", "rule", "limit"])
    table["met"] = np.where(
        table.rule == "at least", table.value >= table.limit, table.value <= table.limit
    )
    table.to_csv(options.out / "solver_targets.csv", index=False, float_format="%.4g")
    print()
    for target, value, rule, limit, met in table.itertuples(index=False):
        print(f"{'met   ' if met else 'MISSED'} {target}: {value:.3g} ({rule} {limit:g})")


if __name__ == "__main__":
    main()
