"""The measures of one network: what ``polarbook measure`` prints and its report shows."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

import numpy as np
import pandas as pd

from polarbook import measures
from polarbook.arguments import require_count, require_number
from polarbook.errors import InputError
from polarbook.measures.changes import MOST_LISTED
from polarbook.measures.opinions import require_connected
from polarbook.measures.permutation import holm
from polarbook.measures.shuffles import affordable_solves
from polarbook.network import Network
from polarbook.progress import waiting
from polarbook.readers.network import read_network
from polarbook.sweeps import Seed, root_seed

FACTORS = ["null_ratio", "null_ratio_error", "score", "spread", "sparseness", "sorting"]
CORRECTED = ["delta_corrected", "delta_low", "delta_high"]
AFFECTIVE = [
    "affective",
    "hostility_correlation",
    "hostility_low",
    "hostility_high",
    "hostility_partial",
    "affective_p_value",
]
ALIGNMENT = ["alignment", "alignment_chance", "alignment_p_value"]


@dataclass(repr=False)
class NetworkMeasures:
    """What :func:`measure_network` found.

    Attributes
    ----------
    network : Network
        The network that was measured.
    opinions : pandas.Series
        Its opinions on [-1, 1]; NaN for a node that only carries ties.
    report : dict
        What was read and what was left out, as from :func:`polarbook.read_network`.
    values : dict
        Each measure by name, such as ``delta`` and ``standardized``. None if not computed.
    not_computed : dict
        The reason for each None.
    tables : dict of pandas.DataFrame
        The lists that were asked for, such as ``top_nodes`` and ``best_ties``.
    shuffled : numpy.ndarray
        With `full`, the delta of each shuffle.
    """

    network: Network
    opinions: pd.Series
    report: dict[str, Any]
    values: dict[str, Any] = field(default_factory=dict)
    not_computed: dict[str, str] = field(default_factory=dict)
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    shuffled: np.ndarray = field(default_factory=lambda: np.zeros(0))

    def __repr__(self) -> str:
        return f"NetworkMeasures(values={self.values}, tables={list(self.tables)})"

    def to_dict(self) -> dict[str, Any]:
        """Return the one object that ``polarbook measure --json`` prints."""
        lists = {name: table.to_dict("records") for name, table in self.tables.items()}
        return self.values | {"not_computed": self.not_computed} | lists | self.report

    def _attempt(self, names: list[str], compute: Callable[[], Iterable[Any]]) -> None:
        """Keep the values of `compute`, or else the reason why it does not suit this network."""
        try:
            self.values |= dict(zip(names, compute(), strict=True))
        except InputError as reason:
            self.values |= dict.fromkeys(names)
            self.not_computed |= dict.fromkeys(names, str(reason))


def measure_network(
    graph: Any,
    opinions: Any = None,
    *,
    full: bool = False,
    noise: float | None = None,
    top: int = 0,
    what_if: int = 0,
    seed: Seed = 0,
    **options: Any,
) -> NetworkMeasures:
    """Read a network and its opinions, and measure them as ``polarbook measure`` does.

    Parameters
    ----------
    graph, opinions : path, DataFrame or graph
        Whatever :func:`polarbook.read_network` takes.
    full : bool
        Add the test against chance and the rival measures.
    noise : float, optional
        The opinions' standard error on [-1, 1]; adds an interval.
    top : int
        Name this many of the nodes and edges that carry most.
    what_if : int
        List this many of the changes that move delta most.
    seed : int or numpy.random.Generator
        Fixes every random choice.
    **options
        Passed to :func:`polarbook.read_network`. Its `hostility` adds affective polarization, and
        its `issues` their correlations on the network.

    Returns
    -------
    NetworkMeasures

    Raises
    ------
    InputError
        If the input cannot be read or has no delta. Any other measure that does not suit the
        network is None, with its reason in ``not_computed``.

    Examples
    --------
    >>> edges = pd.DataFrame({"source": ["ana", "bo"], "target": ["bo", "cy"]})
    >>> found = measure_network(edges, {"ana": -1, "bo": 0, "cy": 1}, what_if=1)
    >>> round(found.values["delta"], 4)
    1.4142
    >>> found.tables["best_ties"].round(4)
      source target   delta
    0    ana     cy  0.8165
    """
    if noise is not None:
        require_number("noise", noise, 0, 1)
    require_count("top", top, 0)
    require_count("what_if", what_if, 0, MOST_LISTED)
    seed = root_seed(seed)
    network, scores, report = read_network(graph, opinions, **options)
    hostility, issues = report.pop("hostility", None), report.pop("issues", None)
    found = NetworkMeasures(network, scores, report)

    _add_basics(found)
    if noise is not None:
        found._attempt(CORRECTED, lambda: _corrected(found, noise, seed))
    if full:
        add_rivals(found, seed)
        _add_shuffle_test(found, seed)
    if full or top:
        _add_shares(found, full, top)
    if what_if:
        _add_changes(found, what_if)
    if hostility is not None:
        found._attempt(AFFECTIVE, lambda: _affective(found, hostility, seed))
    if issues is not None:
        found._attempt(ALIGNMENT, lambda: _alignment(found, issues, seed))
    return found


@waiting("Measuring")
def _add_basics(found: NetworkMeasures) -> None:
    network, opinions = data = found.network, found.opinions
    require_connected(network)
    # The three share the network's solver, and their loops release the interpreter's lock.
    with ThreadPoolExecutor() as threads:
        delta = threads.submit(measures.polarization, *data, keep_missing=True)
        standardized = threads.submit(measures.standardized_factors, *data, keep_missing=True)
        assortativity = threads.submit(measures.assortativity, *data, keep_missing=True)
    found.values |= {"delta": delta.result(), "kept": found.report["kept"]}
    found.values |= standardized.result()._asdict()
    found._attempt(["assortativity"], lambda: [assortativity.result()])
    found.values |= {
        "nodes": len(network),
        "edges": network.edge_count,
        "weighted": network.weighted,
        "opinion_min": float(opinions.min()),
        "opinion_mean": float(opinions.mean()),
        "opinion_max": float(opinions.max()),
    }


@waiting("Comparing with chance")
def add_rivals(found: NetworkMeasures, seed: int) -> None:
    """Add the rival measures and the levels for shuffled opinions, but no test."""
    network, opinions = found.network, found.opinions
    options: dict[str, Any] = {"seed": seed, "keep_missing": True}
    found._attempt(
        ["cross_share"], lambda: [measures.cross_share(network, opinions, keep_missing=True)]
    )
    found._attempt(
        ["rwc"], lambda: [measures.random_walk_controversy(network, seed, opinions=opinions)]
    )
    found._attempt(
        FACTORS, lambda: attrgetter(*FACTORS)(measures.factors(network, opinions, **options))
    )
    found.values["standardized_chance"] = measures.standardized_chance(network, opinions, **options)


@waiting("Testing against shuffles")
def _add_shuffle_test(found: NetworkMeasures, seed: int) -> None:
    p_value, found.shuffled = measures.shuffle_test(
        found.network, found.opinions, seed=seed, keep_missing=True
    )
    found.values |= {"p_value": p_value, "shuffles": len(found.shuffled)}


@waiting("Splitting delta")
def _add_shares(found: NetworkMeasures, full: bool, top: int) -> None:
    nodes, edges = measures.split(found.network, found.opinions, keep_missing=True)
    nodes = nodes.dropna(subset="opinion").reset_index(names="node")
    for name, parts in ("nodes", nodes), ("edges", edges):
        if full:
            tenth = parts["share"].nlargest(-(-len(parts) // 10))
            found.values[f"top_{name}_share"] = float(tenth.sum(min_count=1))
        if top:
            # Shares that are equal but for rounding keep the file's order.
            leaders = parts.loc[parts["share"].round(10).nlargest(top).index]
            columns = ["node", "opinion", "source", "target", "share"]
            found.tables[f"top_{name}"] = leaders.filter(columns).reset_index(drop=True)


@waiting("Trying changes")
def _add_changes(found: NetworkMeasures, count: int) -> None:
    changes = measures.what_if(found.network, found.opinions, count, keep_missing=True)
    found.values["what_if_candidates"] = changes.candidates
    for name in "best_ties", "critical_ties", "best_moves":
        found.tables[name] = getattr(changes, name)


@waiting("Correcting for noise")
def _corrected(found: NetworkMeasures, noise: float, seed: int) -> measures.Interval:
    network, opinions = found.network, found.opinions
    return measures.noise_interval(network, opinions, noise, seed=seed, keep_missing=True)


@waiting("Testing hostility")
def _affective(found: NetworkMeasures, hostility: np.ndarray, seed: int) -> list[float]:
    shuffles = affordable_solves(found.network)
    test = measures.hostility_test(
        found.network, found.opinions, hostility, shuffles=shuffles, seed=seed, keep_missing=True
    )
    affective = found.values["delta"] * test.correlation
    return [affective, test.correlation, test.low, test.high, test.partial, test.p_value]


@waiting("Correlating the issues")
def _alignment(found: NetworkMeasures, issues: pd.DataFrame, seed: int) -> list[float]:
    name = found.opinions.name
    answers = pd.concat([found.opinions, issues.drop(columns=[name], errors="ignore")], axis=1)
    found.report["missing_answers"] = int(issues.isna().sum().sum())
    # At the issue's mean, a missing answer adds nothing to any of the correlation's sums.
    test = measures.correlation_test(found.network, answers.fillna(answers.mean()), seed=seed)
    pairs = test.pairs.assign(p_holm=holm(test.pairs["p_value"]))
    strongest = pairs["correlation"].abs().round(10).nlargest(len(pairs)).index
    found.tables["issue_pairs"] = pairs.loc[strongest].reset_index(drop=True)
    return [test.alignment, float(test.shuffled.mean()), test.p_value]
