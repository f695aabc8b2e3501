import networkx as nx
import numpy as np
import pandas as pd
import pytest

from polarbook.errors import InputError
from polarbook.measures.delta import polarization
from polarbook.network import as_network
from polarbook.readers.network import read_network
from polarbook.wording.network_files import describe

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
        ("2,a,b\n4,b,c\n", {"weight": 1, "source": 2, "target": 3, "header": False}, WEIGHTED),
        ("from,to,weight\na,b,2\nb,c,4\n", {"weight": None}, PLAIN),
        ('"from" "to"\n"1" "a" "b"\n"2" "b" "c"\n', {}, PLAIN),
        ("from\tto\tweight\n1\ta\tb\t2\n2\tb\tc\t4\n", {}, WEIGHTED),
        ("a b {'weight': np.float64(2.0)}\nb c {'weight': np.int64(4)}\n", {}, WEIGHTED),
        ("a b {'n': 2, 'at': 1}\nb c {'n': 4, 'at': 2}\n", {"weight": "n"}, WEIGHTED),
        (",a,b,c\na,NA,2,0\nb,NA,NA,4\nc,NA,NA,NA\n", {}, WEIGHTED),
        ("Var1,Var2,Freq\na,b,2\nb,c,4\na,c,0\n", {"weight": "Freq"}, WEIGHTED),
        ('from,to,text\na,b,"vote today\n# election"\nb,c,ok\n', {}, PLAIN),
        (",A,B,C\na,-,2,-0.0\nb,2,-,4\nc,0,4,-\n", {}, WEIGHTED),
        (",a,b,c\na,False,True,False\nb,True,False,True\nc,False,True,False\n", {}, PLAIN),
        ("from,to,friends\na,b,yes\nb,c,Yes\na,c,no\n", {"weight": "friends"}, PLAIN),
        ("from,to,mood,hostility\na,b,0,0\nb,c,-1,1\n", {}, PLAIN),
        pytest.param(f'from,to,text\na,b,"{"x" * 200_000}"\nb,c,\n', {}, PLAIN, id="long cell"),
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
        (",lean\na,-1\nb,0\nc,1\n", {"opinion": "lean"}),
        ("-1,a\n0,b\n1,c\n", {"node": 2}),
        (",who,lean\n0,a,-1\n1,b,0\n2,c,1\n", {}),
        ("lean,remark,who\n-1,x,a\n0,y,b\n1,z,c\n", {"opinion": 1}),
        ("Id,Label,2020\n7,a,-1\n8,b,0\n9,c,1\n", {}),
        ("node,x,y\na,-1,1\nb,0,1\nc,1,1\n", {"opinion": "X"}),
        ("node,answer\na,1\nb,4\nc,7\n", {"scale": (1, 7)}),
        ("a,LEFT\nb,centre\nc,Right\n", {"labels": {"Left": -1, "Centre": 0, "right": 1}}),
        ("node,party\na,100.0\nb,328.0\nc,200.0\n", {"labels": {"100": -1, "200": 1, "328": 0}}),
        ("node,answer\na,1\nb,4\nc,7\nd,99\n", {"scale": (1, 7), "labels": {"99": None}}),
        (ENDS + "a,-1.0\n", {}),
        ("node,opinion\na,\nb,0\nc,1\na,-1\n", {}),
        ("node,party,rank\na,D,0.2\nb,I,0.5\nc,R,0.3\n", {"labels": {"D": -1, "I": 0, "R": 1}}),
        ("node,opinion\na,0\nb,0.5\nc,1\n", {"scale": (0, 1)}),
        ("who:2020\na:-1\nb:0\nc:1\n", {"opinions_separator": ":", "opinions_header": True}),
    ],
)
def test_opinion_tables(read, opinions, options):
    assert read(opinions=opinions, **options)[1].to_dict() == {"a": -1, "b": 0, "c": 1}


def test_ids_are_text(read):
    ids = ["007", "7", "NA", "1234567890123456789", "1234567890123456788", "a", "A"]
    opinions = {name: k / 8 - 0.5 for k, name in enumerate(ids)}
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
        ("from,to\na,b,2\nb,c,4\n", ENDS, "row 2.*no name in the header"),
        ("fan,idol,cited\na,b,c\nb,c,a\n", ENDS, "'cited'.*`source` and `target`"),
        ("source,target,from,to\na,b,a,c\nb,c,b,c\n", ENDS, "`source` and `target`"),
        ("from,to,weight,peso\na,b,1,2\nb,c,1,4\n", ENDS, "all fit.*`weight`"),
        ("from,to,calls\na,b,3\nb,c,1\na,c,0\nc,b,1\n", ENDS, "holds 0.*`weight='calls'`"),
        ("from,to,friends\na,b,TRUE\nb,c,TRUE\na,c,FALSE\n", ENDS, "'friends' holds 0, false"),
        ("from,to,friends\na,b,yes\na,c,no\n", ENDS, "`weight='friends'`"),
        ("from,to,similarity\na,b,0.5\na,c,0.0\n", ENDS, "`weight='similarity'`"),
        ("a b c\nb c\n", ENDS, "a row lists several ties"),
        ("0,2,0\n2,0,4\n0,4,0\n", ENDS, "looks like a matrix"),
        (",V1,V2,V3\n1,0,2,0\n2,2,0,4\n3,0,4,0\n", ENDS, "looks like a matrix"),
        ("1,2\n2,3\n", ",student,opinion\n1,03,1\n2,02,0\n3,01,-1\n", "only the row numbers fit"),
        (PATH, "-1,a\n0,b\n1,c\n", "none of them is in '1'"),
        ("from,to,value\na,b,0.5\nb,c,0.2\na,c,NA\n", ENDS, "`weight='value'`"),
        (",a,b,c\na,0,1,0\nb,1,0,1\n", ENDS, "looks like a matrix"),
        ("a,b,c\n0,1,0\n1,0,1\n0,1,0\n", ENDS, "looks like a matrix"),
        (PATH, "node,party,pagerank\na,D,0.2\nb,D,0.5\nc,R,0.3\n", "'party', 'pagerank'"),
        (PATH, "node,label,rank\na,D,-0.2\nb,D,0.5\nc,R,0.3\n", "'label', 'rank'"),
        (PATH, "node,opinion\na,0.1\nb,0.5\nc,0.9\n", "`scale=.0, 1.`"),
        (PATH, "name,spouse,opinion\na,c,-1\nb,a,0\nc,b,1\n", "'name', 'spouse'.*`node`"),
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


def test_a_rare_zero_is_in_doubt_among_counts_but_not_among_scores(read):
    opinions = "".join(f"n{k},{(-1) ** k}\n" for k in range(31))
    rows = [f"n{k},n{k + 1},{k % 7 + 1}" for k in range(29)]
    edges = "from,to,rude\nn29,n30,0\n"
    assert read(edges + ".5\n".join(rows), opinions)[0].edge_count == 30
    with pytest.raises(InputError, match="`weight='rude'`"):
        read(edges + "\n".join(rows), opinions)


def test_two_sides_coded_0_and_1(read):
    sides = "a,0\nb,1\nc,1\n"
    assert read(opinions=sides, scale=(0, 1))[1].tolist() == [-1, 1, 1]
    assert read(opinions=sides, scale=(-1, 1))[1].tolist() == [0, 1, 1]


def test_all_that_is_left_out_is_counted(read):
    edges = PATH + "b,a\nc,c\nc,d\nd,e\ne,f\nC,b\n"
    found = read(edges, ENDS + "e,1\nf,1\nz,1\n", drop_missing=True, largest_component=True)
    assert delta(found) == PLAIN
    assert found[2]["kept"] == 0.5
    assert {key: value for key, value in found[2].items() if isinstance(value, int)} == {
        "edge_rows": 8,
        "skipped_rows": 0,
        "nodes_listed": 6,
        "carriers": 0,
        "self_loops": 1,
        "repeated_or_zero_edges": 2,
        "respelled_ids": 1,
        "unused_opinions": 1,
        "nodes_without_opinion": 1,
        "edges_without_opinion": 2,
        "nodes_outside_component": 2,
        "edges_outside_component": 1,
    }


def test_row_numbers_are_never_taken_for_ids(read):
    edges, rows = "source,target\n1,2\n2,3\n3,4\n", "1,1,-1\n2,3,1\n3,2,-1\n4,4,1\n"
    for header in "X,student,opinion\n", "id,student,opinion\n":
        with pytest.raises(InputError, match="'student' all fit.*`node`"):
            read(edges, header + rows)
    assert delta(read(edges, "X,student,opinion\n" + rows, node="student")) == 6**0.5
    found = read(edges, ",id,opinion\n" + rows)
    assert delta(found) == 6**0.5
    assert "Ids: column 'id'." in describe(found[2])
    with pytest.raises(InputError, match="`source` and `target`"):
        read("n,who,whom\n1,2,1\n2,3,2\n3,4,3\n", "X,node,opinion\n" + rows)


def test_numbers_as_r_writes_them_are_the_same_ids(read):
    opinions = "node,opinion\n50000,-1\n100000,0\n200000,1\n"
    assert delta(read("source,target\n50000,1e+05\n1e+05,2e+05\n", opinions)) == PLAIN
    matrix = '"","X50000","X100000","X200000"\n"50000",0,2,0\n"100000",2,0,4\n"200000",0,4,0\n'
    assert delta(read(matrix, opinions)) == WEIGHTED


def test_carriers_keep_their_ties_and_have_no_opinion(read):
    network, opinions, report = read(opinions="node,opinion\na,-1\nc,1\n", keep_missing=True)
    assert network.edge_count == 2
    assert opinions.index[opinions.isna()].tolist() == ["b"]
    assert (report["kept"], report["carriers"]) == (2 / 3, 1)
    with pytest.raises(InputError, match="edges end at 'NA'"):
        read(PATH + "a,NA\nc,NA\n", keep_missing=True)


def test_hostility_follows_the_edges_that_are_kept(read):
    edges = "from,to,rude\nz,a,9\nc,b,0.5\na,b,0.25\nB,a,0.75\na,b,\na,a,7\na,c,NA\n"
    network, _, report = read(edges, hostility="rude", drop_missing=True)
    i, j, _ = network.edges()
    pairs = (network.nodes[i] + network.nodes[j]).str.lower()
    found = dict(
        zip(map(frozenset, pairs), np.nan_to_num(report["hostility"], nan=-1), strict=True)
    )
    assert found == {frozenset("ab"): 0.5, frozenset("bc"): 0.5, frozenset("ac"): -1}


def test_further_issues_follow_the_nodes(read):
    opinions = "node,lean,tax,guns\nz,1,1,1\nc,1,99,3\nb,0,5,2\na,-1,6,1\n"
    issues = read(opinions=opinions, issues=["tax", 4], labels={99: None})[2]["issues"]
    expected = {"tax": {"a": 6, "b": 5, "c": -1}, "guns": {"a": 1, "b": 2, "c": 3}}
    assert issues.fillna(-1).to_dict() == expected


def in_memory():
    graph = nx.Graph([(7, 8, {"weight": 2}), (8, 9, {"weight": 4})])
    return [
        graph,
        nx.MultiDiGraph(graph),
        as_network(graph),
        nx.to_pandas_edgelist(graph),
        nx.to_pandas_adjacency(graph),
    ]


@pytest.mark.parametrize("graph", in_memory())
def test_data_in_memory_keeps_its_own_ids(graph):
    answers = pd.Series({9: 7, 7: 1, 8: 4})
    for opinions in answers, answers.to_dict(), answers.to_frame("answer"):
        found = read_network(graph, opinions, scale=(1, 7))
        assert found[1].to_dict() == {7: -1, 8: 0, 9: 1}
        assert delta(found) == WEIGHTED
    assert delta(read_network(graph, answers, scale=(1, 7), weight=None)) == PLAIN


def test_a_graph_in_memory_may_hold_its_opinions_or_have_them_in_order():
    graph = nx.path_graph([(0, 0), (0, 1), (1, 1)])
    nx.set_node_attributes(graph, dict(zip(graph, "LCR", strict=True)), "side")
    found = read_network(graph, labels={"L": -1, "C": 0, "R": 1})
    assert found[1].to_dict() == {(0, 0): -1, (0, 1): 0, (1, 1): 1}
    assert read_network(graph, "side", labels={"L": -1, "C": 0, "R": 1})[1].equals(found[1])
    assert delta(read_network(nx.to_numpy_array(graph), [1, 4, 7], scale=(1, 7))) == PLAIN
    with pytest.raises(InputError, match="one value for each node"):
        read_network(graph, [1, -1])


def test_a_number_is_a_column_s_label_before_it_is_its_place():
    edges = pd.DataFrame([(5, 6, 2), (6, 7, 4)])
    opinions = pd.DataFrame([(5, -1), (6, 0), (7, 1)])
    found = read_network(edges, opinions, source=0, target=1, weight=2)
    assert polarization(edges, found[1], weight=2) == delta(found) == WEIGHTED


@pytest.mark.parametrize(
    "options", [{"labels": ["a"]}, {"labels": {"a": "b"}}, {"scale": ("1", "7")}, {"scale": 7}]
)
def test_a_wrong_argument_is_named(read, options):
    with pytest.raises(InputError, match=f"`{[*options][0]}` is"):
        read(**options)


def test_stata_s_labels_stand_for_their_numbers(tmp_path, file):
    frame = pd.DataFrame({"node": [*"abcd"], "answer": [1, 4, 7, 9]})
    names = {"answer": {1: "Far left", 7: "Far right", 9: "Refused"}}
    frame.to_stata(path := tmp_path / "o.dta", write_index=False, value_labels=names)
    for labels in {"Refused": None}, {"9": None}:
        assert delta(read_network(file("e.csv", PATH), path, scale=(1, 7), labels=labels)) == PLAIN


def test_each_file_has_its_own_option_for_a_sheet(tmp_path, file):
    with pd.ExcelWriter(path := tmp_path / "waves.xlsx") as book:
        for wave, ends in ("first", [-0.5, 0, 0.5]), ("second", [-1, 0, 1]):
            frame = pd.DataFrame({"node": [*"abc"], "opinion": ends})
            frame.to_excel(book, sheet_name=wave, index=False)
    with pytest.raises(InputError, match="waves.xlsx has tables.*`opinions_sheet`"):
        read_network(edges := file("e.csv", PATH), path)
    for option in "sheet", "opinions_sheet":
        assert delta(read_network(edges, path, **{option: "second"})) == PLAIN


def test_no_message_shows_a_person_s_row(read):
    for opinions in "a,secret,-1,x\n", "a,secret,9\n", 'a,"secret,1\n', "a,secret,-1\na,secret,1\n":
        with pytest.raises(InputError) as raised:
            read(opinions="node,illness,opinion\nb,none,0\nc,none,1\n" + opinions)
        assert "secret" not in str(raised.value)


def test_one_workbook_may_hold_both_tables(tmp_path, file):
    with pd.ExcelWriter(path := tmp_path / "both.xlsx") as book:
        for name, text in ("nodes", ENDS), ("edges", PATH):
            pd.read_csv(file("t.csv", text)).to_excel(book, sheet_name=name, index=False)
    assert delta(read_network(path, path)) == PLAIN


def test_an_edge_list_needs_opinions(file):
    with pytest.raises(InputError, match="Give a second file"):
        read_network(file("edges.csv", PATH))
