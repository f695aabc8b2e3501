"""Spoil each argument of each public function in turn. The error must be ours, and not a crash."""

import inspect
from functools import cache

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import polarbook
from polarbook import InputError, measures, votes
from polarbook.compendium.reference import public_names

FUNCTIONS = {
    name.removeprefix("polarbook."): member
    for package, members in public_names().items()
    for name, member in members.items()
    if package != "polarbook.datasets" and not inspect.isclass(member)
}


@cache
def sound_arguments():
    """Values by a parameter's name, or by function and parameter where the name is not enough."""
    rng, n = np.random.default_rng(0), 100
    graph = nx.planted_partition_graph(2, n // 2, 0.3, 0.05, seed=0)
    nx.set_edge_attributes(graph, {edge: rng.random() for edge in graph.edges}, "hostility")
    opinions = pd.Series(np.linspace(-0.9, 0.9, n))
    parties = pd.Series(np.where(opinions < 0, "Left", "Right"))
    follows = (opinions.to_numpy()[:, None] < 0) ^ (rng.random((n, 40)) < 0.15)
    table = pd.DataFrame(np.where(follows ^ (np.arange(40) % 2 == 0), "yes", "no")).add_prefix("r")
    table = table.assign(member=range(n), party=parties).melt(["member", "party"], None, "rollcall")
    table = table.rename(columns={"value": "vote"}).assign(date="2020-01-01")
    roll_calls = polarbook.read_votes(table)[0]
    analysis, found = votes.analyse(roll_calls), polarbook.voting_communities(table)
    similarity, members = analysis.similarity, roll_calls.members
    issues = pd.DataFrame({"one": opinions, "other": rng.uniform(-1, 1, n)})
    networks = {"one": (graph, opinions), "other": (graph, issues["other"])}
    communities = {1: analysis.polarized, 2: analysis.polarized}
    return {
        **dict.fromkeys(["a", "b"], measures.standardized_interval(graph, opinions)),
        **dict.fromkeys(["before", "after"], analysis.polarized.labels),
        **dict.fromkeys(["opinions", "scores", "x", "y"], opinions),
        **dict.fromkeys(["roll_calls", "regulars", "window"], roll_calls),
        **dict.fromkeys(["shares", "similarity"], similarity),
        **dict.fromkeys(["groups", "parties"], members["party"]),
        **dict.fromkeys(["mu", "noise", "spread", "threshold"], 0.2),
        **dict.fromkeys(["p_values", "points", "times"], [0.1, 0.5]),
        **{"graph": graph, "issues": issues, "poles": issues.abs(), "readings": issues},
        **{"labels": parties, "networks": networks, "distribution": np.full(n, 1 / n)},
        **{"votes": table, "analysis": analysis, "found": found, "windows": communities},
        **{"blocks": 2, "bridges": 2, "edges": 50, "nodes": n, "size": 4, "u": 0, "v": 1},
        **{"p_out": 0.005, "percentile": 50, "seed": 0, "pairs": [(0, 1)]},
        **{"sizes": [20, 20], "probabilities": np.full((2, 2), 0.5)},
        **{"function": abs, "cases": [(1,)], "statistic": lambda drawn: drawn.present.mean()},
        "sweep": analysis.sweep,
        "outbreaks": measures.influenced_opinions(graph, opinions),
        "generalized_euclidean:a": opinions,
        "generalized_euclidean:b": -opinions,
        "votes.cross_party_degrees:graph": analysis.network,
        "votes.delta_timeline:windows": {1: roll_calls},
        "plots.bloc_networks:windows": [2020],
        "plots.member_positions:window": 2020,
        "plots.networks_side_by_side:networks": polarbook.compare(networks).networks,
    }


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_wrong_argument_is_refused_and_does_not_crash(name):
    function, sound = FUNCTIONS[name], sound_arguments()
    named = [
        each
        for each in inspect.signature(function).parameters.values()
        if each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD)
    ]
    given = {
        each.name: sound.get(f"{name}:{each.name}", sound.get(each.name))
        for each in named
        if each.default is each.empty or each.name == "opinions"
    }
    function(**given)
    # Anything can be true or false.
    for spoilt in (each.name for each in named if not isinstance(each.default, bool)):
        try:
            function(**given | {spoilt: object()})
        except InputError:
            continue
        except TypeError as error:
            assert f"`{spoilt}`" in str(error)
        else:
            assert spoilt not in given, f"`{spoilt}` took any object"
