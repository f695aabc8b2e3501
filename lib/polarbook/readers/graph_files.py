"""GraphML, GEXF, GML and Pajek, each as a list of nodes and a list of edges with attributes.

networkx's readers are not used: they take GML's ``2e-05`` for 2, and refuse much that Gephi and
igraph write.
"""

import html
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from polarbook.errors import InputError
from polarbook.readers.tabular.sources import Layout, kind, read_bytes, read_text, reading

MOST_BYTES = 200_000_000
MOST_IN_PAJEK = 5_000_000
GML_TOKEN = re.compile(r'"[^"]*"|#.*|[\[\]]|[^\s\[\]]+')
PAJEK_WORD = re.compile(r'"[^"]*"|\S+')
Record = dict[str, Any]
Records = tuple[list[Record], list[Record]]


def read_graph_file(path: Path, layout: Layout) -> Records:
    """Return the nodes, each with an ``id``, and the edges, with a ``source`` and a ``target``."""
    name, parse = FORMATS[kind(path)]
    # XML names its own encoding.
    content = read_text(path, layout) if parse in (_gml, _pajek) else read_bytes(path)
    if len(content) > MOST_BYTES:
        raise InputError(
            f"{path.name} holds over {MOST_BYTES:,} bytes, the limit for {name}. Export its edges "
            "and its nodes as two tables."
        )
    with reading(path, name):
        return parse(content)


def _xml(content: bytes) -> ElementTree.Element:
    # Between pieces, the thread that shows progress gets its turn.
    pieces = [content[start : start + 2**20] for start in range(0, len(content), 2**20)]
    return ElementTree.fromstringlist(pieces)


def _single_graph(graphs: list[Any]) -> Any:
    if len(graphs) != 1:
        raise ValueError(f"it holds {len(graphs)} graphs, where one is needed")
    return graphs[0]


def _graphml(content: bytes) -> Records:
    root = _xml(content)
    graph, keys = _single_graph(root.findall("{*}graph")), root.findall("{*}key")
    names = {key.get("id"): name for key in keys if (name := key.get("attr.name"))}
    if graph.find(".//{*}hyperedge") is not None:
        raise ValueError("it holds hyperedges")

    def records(tag: str, *own: str) -> Iterator[Record]:
        defaults = {
            names[key.get("id")]: key.findtext("{*}default")
            for key in keys
            if key.get("id") in names and key.get("for", "all") in (tag, "all")
        }
        for element in graph.iterfind(f".//{{*}}{tag}"):
            cells = element.findall("{*}data")
            data = {names[cell.get("key")]: cell.text for cell in cells if cell.get("key") in names}
            # yEd keeps a node's label among its drawing instructions.
            label = element.findtext("{*}data//{*}NodeLabel")
            drawn = {"label": label} if label else {}
            yield merge_fields(defaults | drawn | data, {name: element.get(name) for name in own})

    return [*records("node", "id")], [*records("edge", "source", "target")]


def _gexf(content: bytes) -> Records:
    graph = _single_graph(_xml(content).findall("{*}graph"))

    def records(tag: str, *own: str) -> Iterator[Record]:
        declared = graph.findall(f"{{*}}attributes[@class='{tag}']/{{*}}attribute")
        names = {each.get("id"): each.get("title", each.get("id")) for each in declared}
        defaults = {names[each.get("id")]: each.findtext("{*}default") for each in declared}
        for element in graph.iterfind(f".//{{*}}{tag}"):
            data: Record = {}
            for cell in element.iterfind("{*}attvalues/{*}attvalue"):
                name, value = names.get(cell.get("for"), cell.get("for")), cell.get("value")
                # A value that changes over time must not pass for its last one.
                data[name] = value if data.get(name, value) == value else "several values"
            written = {name: element.get(name) for name in own if name in element.attrib}
            yield merge_fields(defaults | data, written)

    return [*records("node", "id", "label")], [*records("edge", "source", "target", "weight")]


def merge_fields(attributes: Record, own: Record) -> Record:
    """Put a format's own fields first, and keep an attribute of the same name beside them."""
    return own | {
        f"{name} attribute" if name in own else name: value for name, value in attributes.items()
    }


def _gml(content: str) -> Records:
    tokens = (match[0] for match in GML_TOKEN.finditer(content) if match[0][0] != "#")

    def pairs(depth: int) -> Iterator[tuple[str, Any]]:
        for name in tokens:
            if name == "]" and depth:
                return
            if not name.isidentifier() or (value := next(tokens, "]")) == "]":
                raise ValueError(f"a name and its value are expected at {name[:20]!r}")
            yield name, [*pairs(depth + 1)] if value == "[" else html.unescape(value.strip('"'))
        if depth:
            raise ValueError("it ends before its last bracket")

    graph = _single_graph([value for name, value in pairs(0) if name == "graph"])
    nodes, edges = (
        [{k: v for k, v in fields if isinstance(v, str)} for name, fields in graph if name == tag]
        for tag in ("node", "edge")
    )
    return nodes, edges


def _pajek(content: str) -> Records:
    nodes: dict[str, Record] = {}
    edges: list[Record] = []
    section, row = "", 0
    for line in content.split("\n"):
        first, *rest = [word.strip('"') for word in PAJEK_WORD.findall(line)] or ["%"]
        if first.startswith("%") or first.lower() == "*network":
            continue
        if first.startswith("*"):
            section, row = first.lower(), 0
            if section == "*vertices":
                if nodes or len(rest) > 1 and "*matrix" in content.lower():
                    raise ValueError("it is not one network with one kind of vertex")
                _check_count(int(rest[0]))
                nodes = {str(n): {"id": str(n)} for n in range(1, int(rest[0]) + 1)}
        elif section == "*vertices":
            nodes[first] = dict(zip(["id", "label"], [first, *rest], strict=False))
        elif section in ("*edges", "*arcs"):
            weight = [word for word in rest[1:2] if not word.isalpha()]
            edges.append(
                dict(zip(["source", "target", "weight"], [first, *rest[:1], *weight], strict=False))
            )
        elif section in ("*edgeslist", "*arcslist"):
            edges += [{"source": first, "target": other} for other in rest]
        elif section == "*matrix" and len(rest) + 1 == len(nodes):
            row += 1
            ties = [(n, word) for n, word in enumerate([first, *rest], 1) if float(word)]
            edges += [{"source": str(row), "target": str(n), "weight": word} for n, word in ties]
        else:
            raise ValueError(f"a line under {section or 'no heading'} is not understood")
        _check_count(len(edges))
    return [*nodes.values()], edges


def _check_count(count: int) -> None:
    if count > MOST_IN_PAJEK:
        raise ValueError(f"it has over {MOST_IN_PAJEK:,} vertices or edges. Export it as a table")


FORMATS: dict[str, tuple[str, Callable[[Any], Records]]] = {
    ".graphml": ("GraphML", _graphml),
    ".gexf": ("GEXF", _gexf),
    ".gml": ("GML", _gml),
    ".net": ("Pajek", _pajek),
    ".paj": ("Pajek", _pajek),
}
