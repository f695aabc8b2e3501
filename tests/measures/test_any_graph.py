"""Every public measure takes every form of graph, and labels its result if the input was."""

import pickle

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook import InputError, as_network, measures, plots, polarization

CLUB = nx.karate_club_graph()
VIEWS = dict(enumerate(np.linspace(-0.9, 0.9, 34)))
nx.set_node_attributes(CLUB, VIEWS, "view")


class Sequence(dict):
    def attributes(self):
        return list(self)


class Igraph:
    """The part of igraph's interface that is read; the library itself is no dependency."""

    def __init__(self, graph, **more):
        self.get_edgelist, self.vcount = lambda: list(graph.edges), lambda: len(graph)
        self.es = Sequence(weight=[w for *_, w in graph.edges(data="weight")])
        self.vs = Sequence(view=[view for _, view in graph.nodes(data="view")], **more)


FORMS = [CLUB, Igraph(CLUB), nx.to_numpy_array(CLUB), nx.to_pandas_edgelist(CLUB)]
CALLS = {
    **dict.fromkeys(["density", "mean_path_length", "clustering", "summary"], ()),
    **dict.fromkeys(["standardized_factors", "assortativity", "cross_share"], (VIEWS,)),
    **dict.fromkeys(["separate_components", "polarization_bounds"], (VIEWS,)),
    "modularity": (dict(CLUB.nodes(data="club")),),
    "settling_time": (VIEWS, 0.1),
    "noise_interval": (VIEWS, 0.1),
    "effective_resistance": (0, 33),
}


@pytest.mark.parametrize("name", CALLS)
def test_every_form_gives_the_same_result(name):
    measure, arguments = getattr(measures, name), CALLS[name]
    for graph in FORMS:
        assert measure(graph, *arguments) == pytest.approx(measure(as_network(CLUB), *arguments))


@pytest.mark.parametrize("graph", [CLUB, Igraph(CLUB)])
def test_node_attributes_last_through_every_conversion(graph):
    expected, network = polarization(CLUB, VIEWS, weight=None), as_network(graph, None)
    reordered = as_network(network, nodes=range(33, -1, -1))
    for form in network, reordered, network.subnetwork(np.arange(34)[::-1]), network.to_networkx():
        assert polarization(form, "view") == pytest.approx(expected)


def test_igraph_names_are_the_ids():
    names = [f"m{node}" for node in CLUB]
    assert as_network(Igraph(CLUB, name=names)).nodes.tolist() == names


def test_a_column_of_weights_may_be_a_label_or_a_number_from_one():
    edges = nx.to_pandas_edgelist(CLUB).rename(columns={"weight": "count"})
    for table, weight in (edges, 3), (edges.set_axis(range(3), axis=1), 2):
        assert polarization(table, VIEWS, weight=weight) == pytest.approx(polarization(CLUB, VIEWS))


def test_labelled_input_gives_labelled_output():
    graph, views = nx.path_graph("abc"), pd.Series({"c": 1, "a": -1, "b": -1})
    table = pd.DataFrame({"full": views, "half": views / 2})
    expected = pd.Series({"full": 1, "half": 0.5}) * polarization(graph, views)
    pd.testing.assert_series_equal(measures.polarization_many(graph, table), expected)
    pd.testing.assert_series_equal(
        measures.generalized_euclidean(graph, table, 0 * table), expected
    )
    assert measures.diffuse(graph, views, [0]).loc[0].to_dict() == pytest.approx(dict(views))
    assert measures.two_camps(graph, views).index.tolist() == ["a", "b", "c"]


@pytest.mark.parametrize(
    ("named", "call"),
    [
        ("`weight`", lambda: polarization(CLUB, VIEWS, weight=False)),
        ("`nodes`", lambda: as_network(CLUB, nodes=34)),
        ("`seed`", lambda: measures.influenced_opinions(CLUB, VIEWS, "one")),
        ("`outbreaks`", lambda: measures.influence_bins(CLUB)),
        ("`bins`", lambda: measures.influence_bins(measures.influenced_opinions(CLUB, VIEWS), -1)),
        ("`beyond`", lambda: measures.cross_share(CLUB, VIEWS, -1)),
        ("`times`", lambda: measures.diffuse(CLUB, VIEWS, [0, -1])),
        ("`pairs`", lambda: measures.added_ties(CLUB, VIEWS, None)),
        ("`poles`", lambda: measures.multipolar_chance(CLUB, np.full((34, 2), 5))),
        ("the poles have shape", lambda: measures.multipolar_polarization(CLUB, [0, 1])),
        ("`a` or `b`", lambda: measures.generalized_euclidean(CLUB, VIEWS, [0, 1])),
    ],
)
def test_a_wrong_argument_is_named(named, call):
    with pytest.raises((InputError, TypeError), match=named):
        call()


def test_nodes_without_an_opinion_carry_ties_and_nothing_else():
    path, ends = nx.path_graph(5), {0: 0.2, 4: 1}
    assert polarization(path, ends, keep_missing=True) == pytest.approx(0.4 * 4**0.5)
    assert measures.assortativity(path, ends | {1: 0.2, 3: 1}, keep_missing=True) == 1
    with pytest.raises(InputError, match="both of its ends"):
        measures.assortativity(path, ends, keep_missing=True)


def test_a_network_is_pickled_without_its_solver():
    network = as_network(CLUB)
    polarization(network, VIEWS)
    assert "solver" in vars(network) and "solver" not in vars(pickle.loads(pickle.dumps(network)))


def test_every_form_can_be_drawn_with_opinions_missing():
    for graph in FORMS:
        drawing, histogram, _ = plots.opinion_network(graph, VIEWS | {0: None}).axes
        assert len(drawing.collections[-1].get_offsets()) == 34
        assert sum(bar.get_height() for bar in histogram.patches) == 33
