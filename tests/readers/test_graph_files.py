import networkx as nx
import pytest

from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.readers.network import read_network

ENDS = "node,opinion\nc,1\na,-1\nb,0\n"
# Between opposite ends of a path, delta squared is the sum of the edges' resistances.
PLAIN, WEIGHTED = 2**0.5, (1 / 2 + 1 / 4) ** 0.5
GML_NODES = "".join(f'node [ id {k} label "{name}" ]\n' for k, name in enumerate("abc"))
GEXF = """<gexf xmlns="{}"><graph defaultedgetype="undirected"><nodes>
<node id="0" label="a"/><node id="1" label="b"/><node id="2" label="c"/></nodes><edges>
<edge source="0" target="1" weight="2.0" type="directed"/><edge source="1" target="2" weight="4"/>
</edges></graph></gexf>"""
GRAPHML = """<graphml xmlns:y="yworks"><key id="d" for="node"/>
<key id="w" for="edge" attr.name="Weight"><default>2</default></key><graph>{}
<edge source="a" target="b" id="e"/><edge source="b" target="c" id="e"><data key="w">4</data></edge>
</graph></graphml>"""
DRAWN = (
    '<node id="n{0}"><data key="d"><y:Shape><y:NodeLabel>{0}</y:NodeLabel></y:Shape></data></node>'
)
PAJEK = '% note\n*Network x\n*Vertices 3\n1 "a" 0.1 0.2\n2 b\n3 "c"\n'


def gml(first="", second="", nodes=GML_NODES):
    return (
        f"graph\n[ {nodes} edge [ source 0 target 1 {first} ] edge [ source 1 target 2 {second} ] ]"
    )


def delta(*files, **options):
    return pytest.approx(polarization(*read_network(*files, **options)[:2]))


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("g.gml", gml("weight 2e-04", "weight 4E-4"), 100 * WEIGHTED),
        ("g.gml", gml("value 2.0", "value 4.0"), WEIGHTED),
        ("g.gml", gml("weight 2 value 1", "weight 4 value 1"), WEIGHTED),
        ("g.gml", "# made today\n" + gml('note "one\n\n# two ]"', "graphics [ weight 9 ]"), PLAIN),
        ("g.gml", gml("] edge [ source 1 target 0"), PLAIN),
        ("g.gexf", GEXF.format("http://www.gexf.net/1.3"), WEIGHTED),
        ("g.gexf", GEXF.format("http://gexf.net/1.3"), WEIGHTED),
        ("g.gexf", GEXF.format("http://www.gexf.net/1.2draft"), WEIGHTED),
        ("g.graphml", GRAPHML.format(""), WEIGHTED),
        (
            "g.graphml",
            GRAPHML.format("".join(map(DRAWN.format, "abc")))
            .replace('ce="', 'ce="n')
            .replace('et="', 'et="n'),
            WEIGHTED,
        ),
        ("g.net", PAJEK + "*Arcs\n1 2 2 c Red\n*Edges\n2 3 4\n", WEIGHTED),
        ("g.net", PAJEK + "*Edgeslist\n2 1 3\n", PLAIN),
        ("g.net", PAJEK + "*Matrix\n0 2 0\n2 0 4\n0 4 0\n", WEIGHTED),
    ],
)
def test_files_as_other_programs_write_them(file, name, content, expected):
    assert delta(file(name, content), file("o.csv", ENDS)) == expected


@pytest.mark.parametrize("form", ["graphml", "gml", "gexf", "graphml.gz"])
def test_a_file_may_hold_the_opinions(tmp_path, form):
    graph = nx.DiGraph()
    graph.add_nodes_from([("1", {"lean": -1.0}), ("2", {"lean": 0.0}), ("0", {"lean": 1.0})])
    graph.add_weighted_edges_from([("1", "2", 2), ("2", "1", 2), ("2", "0", 4)])
    getattr(nx, f"write_{form.split('.')[0]}")(graph, path := tmp_path / f"g.{form}")
    assert delta(path, opinion="lean") == WEIGHTED
    assert delta(path, unweighted=True) == PLAIN
    with pytest.raises(InputError, match="no column is named 'age'.*'lean'"):
        read_network(path, opinion="age")


def test_gml_may_repeat_labels(file):
    nodes = "".join(f'node [ id {k} label "x" value {k - 1} ]' for k in range(3))
    assert delta(file("g.gml", gml(nodes=nodes))) == PLAIN


def test_a_second_file_may_use_the_names_in_a_graph_file(tmp_path, file):
    graph = nx.path_graph(["n0", "n1", "n2"])
    nx.set_node_attributes(graph, {"n0": "a", "n1": "b", "n2": "c"}, "name")
    nx.write_graphml(graph, tmp_path / "g.graphml")
    assert delta(tmp_path / "g.graphml", file("o.csv", ENDS)) == PLAIN


def test_ids_and_labels_that_both_fit_need_a_choice(tmp_path, file):
    nx.write_gml(nx.path_graph([1, 2, 0]), path := tmp_path / "g.gml")
    opinions = file("o.csv", "node,opinion\n1,-1\n2,0\n0,1\n")
    with pytest.raises(InputError, match="`graph_id='id'` or `graph_id='label'`"):
        read_network(path, opinions)
    assert delta(path, opinions, graph_id="label") == PLAIN
    assert delta(path, opinions, graph_id="id") == 1


def test_labels_that_alone_fit_every_node_are_taken(tmp_path, file):
    nx.write_gml(nx.path_graph([1, 2, 3]), path := tmp_path / "g.gml")
    assert delta(path, file("o.csv", "node,opinion\n1,-1\n2,0\n3,1\n")) == PLAIN


def test_pajek_s_bare_numbers_may_stand_for_ids_or_for_rows(file):
    graph = file("g.net", "*Vertices 3\n*Edges\n1 2\n2 3\n")
    assert delta(graph, file("o.csv", "node,opinion\n1,-1\n2,0\n3,1\n")) == PLAIN
    opinions = file("o.csv", "node,opinion\n2,-1\n1,0\n3,1\n")
    with pytest.raises(InputError, match="`graph_id='id'`.*`graph_id='order'`"):
        read_network(graph, opinions)
    assert delta(graph, opinions, graph_id="order") == PLAIN
    with pytest.raises(InputError, match="`graph_id='order'`"):
        read_network(graph, file("o.csv", ENDS))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("g.gml", gml()[:-2], "ends before its last bracket"),
        ("g.gml", gml() + gml(), "holds 2 graphs"),
        ("g.gml", gml(nodes=GML_NODES * 2), "'id' repeats"),
        ("g.gml", gml(nodes=GML_NODES.replace('"b"', '"a"')), "'a' repeat"),
        ("g.gml", gml("weight NaN"), "is not a number"),
        ("g.gml", "graph [ ]", "no edges"),
        ("g.gexf", GEXF[:-9], "cannot be read as GEXF"),
        ("g.net", PAJEK + "*Partition\n1\n", "partition is not understood"),
        ("g.gephi", "", "Export the graph from Gephi as GEXF"),
    ],
)
def test_a_broken_file_gives_its_cause(file, name, content, message):
    with pytest.raises(InputError, match=message):
        read_network(file(name, content), file("o.csv", ENDS))
