"""Several networks side by side: what ``polarbook compare`` prints."""

from dataclasses import dataclass
from itertools import combinations
from math import comb
from typing import Any

import pandas as pd

from polarbook.analyses.comparison_inputs import Entry, arguments, list_networks
from polarbook.analyses.network import NetworkMeasures, add_rivals, measure_network
from polarbook.errors import InputError
from polarbook.measures.intervals import Estimate, ratio_test, standardized_interval
from polarbook.measures.permutation import holm
from polarbook.progress import progress
from polarbook.sweeps import Seed, root_seed

SAME_PEOPLE = 0.9
FIRST_COLUMNS = [
    *("standardized", "standardized_low", "standardized_high", "standardized_chance"),
    *("delta", "kept", "nodes", "edges", "sigma", "tau"),
    *("null_ratio", "assortativity", "cross_share", "rwc", "no_interval"),
]
PAIR_COLUMNS = [
    *("a", "b", "ratio", "ratio_low", "ratio_high"),
    *("p_value", "p_holm", "paired", "shared"),
]


@dataclass(frozen=True, eq=False)
class Comparison:
    """What :func:`compare` found.

    Attributes
    ----------
    networks : pandas.DataFrame
        A row for each network, in the order given: its ``name``, its ``standardized`` delta with
        a 95% interval from ``standardized_low`` to ``standardized_high``, and the level for
        shuffled opinions, ``standardized_chance``. Then ``delta``, the share of nodes ``kept``,
        and the other measures. Where the interval is NaN, ``no_interval`` says why.
    pairs : pandas.DataFrame
        A row for each pair ``a`` and ``b``: the ``ratio`` of a's standardized delta to b's, its
        interval, the two-sided ``p_value``, and ``p_holm``, adjusted for the number of pairs.
        Then whether the test is ``paired``, and the number of ``shared`` ids. There is no test
        unless both networks have an interval.
    measured : dict of NetworkMeasures
        By name: each network as it was read, what was left out, and any lists that were asked for.
    """

    networks: pd.DataFrame
    pairs: pd.DataFrame
    measured: dict[Any, NetworkMeasures]

    def __repr__(self) -> str:
        tables = self.networks[["name", *FIRST_COLUMNS[:7]]], self.pairs
        return "\n\n".join(table.round(3).to_string(index=False, max_rows=30) for table in tables)

    def to_dict(self) -> dict[str, Any]:
        """Return the one object that ``polarbook compare --json`` prints."""
        networks = [{"name": name, **found.to_dict()} for name, found in self.measured.items()]
        return {"networks": networks, "pairs": self.pairs.to_dict("records")}


def compare(
    networks: Any, *, paired: bool | None = None, seed: Seed = 0, **options: Any
) -> Comparison:
    """Compare networks by their standardized delta, with intervals and a test for each pair.

    The opinions must be on scales that mean the same. For the interval and its limits, see
    :func:`polarbook.measures.standardized_interval`.

    Parameters
    ----------
    networks : mapping, path or DataFrame
        ``{name: (graph, opinions)}``, each as for :func:`polarbook.polarization` or
        :func:`polarbook.read_network`, and perhaps with a dict of its own options as a third
        item. Or a table with the columns ``name``, ``graph`` and ``opinions``, and one for any
        option. Its paths are relative to the table.
    paired : bool, optional
        Whether equal ids are the same people. By default, yes if nine in ten ids are shared.
    seed : int or numpy.random.Generator
        Fixes every random choice.
    **options
        Those of :func:`polarbook.measure_network`, for every network that sets none of its own.

    Returns
    -------
    Comparison
        With ``networks`` and ``pairs`` as DataFrames.

    Raises
    ------
    InputError
        If a network cannot be read or has no delta. The message names it.

    Examples
    --------
    >>> from polarbook.synthetic import society
    >>> found = compare({"mixed": society(0.8, 0.0024, seed=1), "apart": society(0.8, 0.0006)})
    >>> bool(found.pairs.at[0, "ratio_high"] < 1)
    True
    """
    return compare_entries(list_networks(networks), paired=paired, seed=seed, **options)


def compare_entries(
    entries: list[Entry], *, paired: bool | None = None, seed: Seed = 0, **options: Any
) -> Comparison:
    """Do the work of :func:`compare`, on networks that are already listed."""
    if paired not in (True, False, None):
        raise InputError(f"`paired` is {paired!r}; pass True or False, or leave it out.")
    options["seed"], measured, estimates = root_seed(seed), {}, {}
    for entry in progress(entries, "Measuring networks"):
        try:
            measured[entry.name], estimates[entry.name] = _measure(arguments(entry, options))
        except InputError as error:
            raise InputError(f"{entry.place}: {error}") from error

    values = pd.DataFrame(found.values for found in measured.values())
    values = values[[*dict.fromkeys([*FIRST_COLUMNS, *values])]]
    uncomputed = values.columns[values.isna().all()].drop("no_interval", errors="ignore")
    values = values.astype(dict.fromkeys(uncomputed, float) | {"no_interval": "str"})
    values.insert(0, "name", list(measured))
    return Comparison(values, _pairs(estimates, paired), measured)


def _measure(given: dict[str, Any]) -> tuple[NetworkMeasures, Estimate]:
    found = measure_network(**given)
    if not given.get("full"):
        add_rivals(found, given["seed"])
    estimate = standardized_interval(found.network, found.opinions, keep_missing=True)
    found.values |= {
        "standardized_low": estimate.low,
        "standardized_high": estimate.high,
        "no_interval": estimate.no_interval or None,
    }
    return found, estimate


def _pairs(estimates: dict[Any, Estimate], paired: bool | None) -> pd.DataFrame:
    rows = []
    for a, b in progress(combinations(estimates, 2), "Testing pairs", comb(len(estimates), 2)):
        first, second = estimates[a], estimates[b]
        shared = int((first.nodes.get_indexer(second.nodes) >= 0).sum())
        everyone = len(first.nodes) + len(second.nodes) - shared
        same = shared >= SAME_PEOPLE * everyone if paired is None else bool(paired and shared)
        rows.append((a, b, *ratio_test(first, second, paired=same), None, same, shared))
    pairs = pd.DataFrame(rows, columns=PAIR_COLUMNS)
    return pairs.assign(p_holm=holm(pairs["p_value"]))
