import networkx as nx
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.readers.network import read_network

PATH = "source,target\na,b\nb,c\n"
ENDS = "node,opinion\na,-1\nb,0\nc,1\n"
# Between opposite ends of a path, delta squared is the sum of the edges' resistances.
PLAIN, WEIGHTED = 2**0.5, (1 / 2 + 1 / 4) ** 0.5


@pytest.fixture
def read(file):
    def read(edges=PATH, opinions=ENDS, **options):
        return read_network(file("edges.txt", edges), file("opinions.csv", opinions), **options)

    return read


def delta(found):
    return pytest.approx(polarization(*found[:2]))


@pytest.mark.parametrize(
    ("edges", "options", "expected"),
    [
        ("a b\nb  c\n", {}, PLAIN),
        ("# FromNodeId\tToNodeId\na\tb\nb\tc\n", {}, PLAIN),
        ("My network\n\na,b\nb,c\n", {}, PLAIN),
        ("a,b\nb,a\nb,c\na,b\nc,c\n", {}, PLAIN),
        (",0,1\n0,a,b\n1,b,c\n", {}, PLAIN),
        ('"","V1","V2"\n"1","a","b"\n"2","b","c"\n', {}, PLAIN),
        ("source,target,time\na,b,2\nb,c,4\n", {}, PLAIN),
        ("a b {}\nb c {}\n", {}, PLAIN),
        ("a,b,2\nb,c,4\n", {"unweighted": True}, PLAIN),
        ("who,whom\na,b\nb,c\n", {}, PLAIN),
        ("a,c\na,b\nb,c\n", {"header": True}, PLAIN),
        ("x,y\na,b\nb,c\n", {"header": False, "drop_missing": True}, PLAIN),
        ("when,who,whom\n5,a,b\n6,b,c\n", {"source": "who", "target": "whom"}, PLAIN),
        ("A,b\nB,c\nb,C\n", {}, PLAIN),
        ("a b {'weight': 2}\nb c {'kind': 'x', 'weight': 4.0}\n", {}, WEIGHTED),
        ("Id,Weight,Target,Source,Type\n0,2,a,b,Directed\n1,4,b,c,Directed\n", {}, WEIGHTED),
        ("who;whom;weight\na;b;2,0\nb;c;4\nc;b;4\n", {}, WEIGHTED),
        (",a,b,c\na,0,2,0\nb,2,0,4\nc,0,4,0\n", {}, WEIGHTED),
        ("id,c,b,a\na,,2,\nb,4,,\nc,,,\n", {}, WEIGHTED),
        ("a,b,2\nb,c,4\n", {"weight": "3"}, WEIGHTED),
        ("x,y,Count\na,b,2\nb,c,4\n", {"weight": "count"}, WEIGHTED),
        ("from,to,weight\na,b,2\nb,c,1\nc,b,3\n", {"combine": "sum"}, WEIGHTED),
    ],
)
def test_edge_lists(read, edges, options, expected):
    assert delta(read(edges, **options)) == expected


@pytest.mark.parametrize(
    ("opinions", "options"),
    [
        ("c 1\nb 0\na -1\n", {}),
        (",0\na,-1\nb,0\nc,1\n", {}),
        (",who,lean\n0,a,-1\n1,b,0\n2,c,1\n", {}),
        ("lean,remark,who\n-1,x,a\n0,y,b\n1,z,c\n", {}),
        ("Id,Label,2020\n7,a,-1\n8,b,0\n9,c,1\n", {}),
        ("node,x,y\na,-1,1\nb,0,1\nc,1,1\n", {"opinion": "X"}),
        ("node,answer\na,1\nb,4\nc,7\n", {"scale": (1, 7)}),
        ("a,LEFT\nb,centre\nc,Right\n", {"labels": {"Left": -1, "Centre": 0, "right": 1}}),
        ("node,party\na,100.0\nb,328.0\nc,200.0\n", {"labels": {"100": -1, "200": 1, "328": 0}}),
        ("node,answer\na,1\nb,4\nc,7\nd,99\n", {"scale": (1, 7), "labels": {"99": None}}),
        (ENDS + "a,-1.0\n", {}),
    ],
)
def test_opinion_tables(read, opinions, options):
    assert read(opinions=opinions, **options)[1].to_dict() == {"a": -1, "b": 0, "c": 1}


def test_ids_are_text(read):
    ids = ["007", "7", "NA", "1234567890123456789", "1234567890123456788", "a", "A"]
    opinions = {name: k / 8 for k, name in enumerate(ids)}
    edges = "".join(f"{a},{b}\n" for a, b in zip(ids, ids[1:], strict=False))
    found = read(edges, "".join(f"{name},{value}\n" for name, value in opinions.items()))
    assert found[1].to_dict() == opinions


def test_nodes_named_like_a_header_are_nodes(read):
    found = read("user0,user1\nuser1,user2\n", "user0,-1\nuser1,0\nuser2,1\n")
    assert delta(found) == PLAIN


def test_an_unknown_header_over_numbers_is_a_header(read):
    assert read("who,whom\n1,2\n2,3\n", "1,-1\n2,0\n3,1\n")[0].edge_count == 2


@pytest.mark.parametrize(
    ("edges", "opinions", "message"),
    [
        ("who,whom\na,b\nb,d\n", ENDS, "`header=True` or `header=False`"),
        ('"from" "to"\n"1" "a" "b"\n"2" "b" "c"\n', ENDS, "row.names = FALSE"),
        ("0,1,1,0,1,1\n" * 6, ENDS, "looks like a matrix"),
        ("a,b,2\nb,c,4\n", ENDS, "`weight='3'`.*`weight=None`"),
        ("V1,V2,V3\na,b,2\nb,c,4\n", ENDS, "`weight='V3'`.*`weight=None`"),
        ("from,to,weight\na,b,1\nb,a,2\nb,c,1\n", ENDS, "combine"),
        ("from,to,weight\na,b,1\nb,c,\n", ENDS, "row 3.*'weight'"),
        ("from,to,weight\na,b,1\nb,c,-1\n", ENDS, "negative"),
        (PATH + "c,\n", ENDS, "row 4.*'target' is empty"),
        (
            PATH + "c,d\n",
            ENDS,
            "1 of 4 nodes have no opinion: 'd'.*`keep_missing=True`.*`drop_missing=True`",
        ),
        (PATH, "node,opinion\na,1\nb,NA\nc,-1\n", "no opinion: 'b'"),
        (PATH, "node,opinion\nx,1\ny,-1\n", "no node has an opinion"),
        (PATH, "node,opinion\na,0\nb,1\nc,1\n", "`scale=.0, 1.`"),
        (PATH, "node,opinion\na,1\nb,4\nc,7\n", "row 3 and 1 more.*`scale="),
        (PATH, "node,party\na,Left\nb,Left\nc,Right\n", "'Left', 'Right'.*`labels="),
        (PATH, "node,x,y\na,-1,1\nb,0,1\nc,1,1\n", "'x', 'y'.*`opinion`"),
        (PATH, "a,0,5\nb,0,25\nc,-0,5\n", "`opinion`"),
        (PATH, ENDS + "a,0.5\n", "row 5.*another opinion"),
    ],
)
def test_what_is_unclear_is_refused_with_the_way_out(read, edges, opinions, message):
    with pytest.raises(InputError, match=message):
        read(edges, opinions)


def test_two_sides_coded_0_and_1(read):
    sides = "a,0\nb,1\nc,1\n"
    assert read(opinions=sides, scale=(0, 1))[1].tolist() == [-1, 1, 1]
    assert read(opinions=sides, scale=(-1, 1))[1].tolist() == [0, 1, 1]


def test_all_that_is_left_out_is_counted(read):
    edges = PATH + "b,a\nc,c\nc,d\nd,e\ne,f\nC,b\n"
    found = read(edges, ENDS + "e,1\nf,1\nz,1\n", drop_missing=True, largest_component=True)
    assert delta(found) == PLAIN
    assert {key: value for key, value in found[2].items() if isinstance(value, int)} == {
        "edge_rows": 8,
        "self_loops": 1,
        "repeated_or_zero_edges": 2,
        "respelled_ids": 1,
        "unused_opinions": 1,
        "nodes_without_opinion": 1,
        "edges_without_opinion": 2,
        "nodes_outside_component": 2,
        "edges_outside_component": 1,
    }


@pytest.mark.parametrize("form", ["graphml", "gml", "gexf", "graphml.gz"])
def test_graph_files(tmp_path, file, form):
    graph = nx.DiGraph()
    graph.add_nodes_from([("1", {"lean": -1.0}), ("2", {"lean": 0.0}), ("0", {"lean": 1.0})])
    graph.add_weighted_edges_from([("1", "2", 2), ("2", "1", 2), ("2", "0", 4)])
    getattr(nx, f"write_{form.split('.')[0]}")(graph, path := tmp_path / f"g.{form}")
    assert delta(read_network(path, opinion="lean")) == WEIGHTED
    assert delta(read_network(path, unweighted=True)) == PLAIN
    assert delta(read_network(path, file("o.csv", "1,-1\n2,0\n0,1\n"))) == WEIGHTED
    with pytest.raises(InputError, match="no column is named 'age'.*'lean'"):
        read_network(path, opinion="age")


def test_gml_may_repeat_edges_and_labels(file):
    nodes = "".join(f'node [ id {k} label "x" value {k - 1} ]' for k in range(3))
    edges = "".join(f"edge [ source {k} target {k + 1} ]" for k in (0, 0, 1))
    assert delta(read_network(file("g.gml", f"graph\n[ {nodes} {edges} ]"))) == PLAIN


def test_a_second_file_may_use_the_names_in_a_graph_file(tmp_path, file):
    graph = nx.path_graph(["n0", "n1", "n2"])
    nx.set_node_attributes(graph, {"n0": "a", "n1": "b", "n2": "c"}, "name")
    nx.write_graphml(graph, tmp_path / "g.graphml")
    assert delta(read_network(tmp_path / "g.graphml", file("o.csv", ENDS))) == PLAIN


def test_one_workbook_may_hold_both_tables(tmp_path, file):
    with pd.ExcelWriter(path := tmp_path / "both.xlsx") as book:
        for name, text in ("nodes", ENDS), ("edges", PATH):
            pd.read_csv(file("t.csv", text)).to_excel(book, sheet_name=name, index=False)
    assert delta(read_network(path, path)) == PLAIN


def test_an_edge_list_needs_opinions(file):
    with pytest.raises(InputError, match="Give a second file"):
        read_network(file("edges.csv", PATH))
