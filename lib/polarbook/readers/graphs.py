"""A graph, in a file or in memory, as a table of nodes and a table of edges."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

import pandas as pd

from polarbook import conversion
from polarbook.network import Network, as_network
from polarbook.readers.edge_tables import WEIGHTS
from polarbook.readers.edges import EdgeColumns, EdgeList, list_edges
from polarbook.readers.graph_files import FORMATS, Record, merge_fields, read_graph_file
from polarbook.readers.tabular.grid import as_text, from_frame
from polarbook.readers.tabular.sources import Layout, kind
from polarbook.readers.tabular.table import Table
from polarbook.readers.tabular.values import counts_rows, positions

ROW_ORDER = "row order"


@dataclass(frozen=True)
class Graph:
    """Nodes by ``id``, and edges by ``source`` and ``target``, with their attributes as text.

    A file has a `form`, and a graph in memory `labels`, its nodes as they were.
    """

    nodes: Table
    edges: Table
    form: str | None = None
    labels: pd.Index | None = None

    def list_edges(self, given: EdgeColumns) -> EdgeList:
        """List the edges among all the nodes. As in networkx, one without a weight counts as 1."""
        table = self.edges
        # Gephi, and the field's classic data sets, call a weight in GML its value.
        usual = ["value"] if self.form == "GML" and not table.named(WEIGHTS) else WEIGHTS
        if weight := given.weight_in(table, usual):
            columns = table.as_columns()
            table = table.with_columns(columns | {weight: columns[weight].replace("", "1")})
        edges = list_edges(table, ["source", "target"], weight, table.find(given.hostility))
        ids = pd.Index(self.nodes.column("id")).rename(None)
        return replace(
            edges, ends=positions(edges.ids, ids)[edges.ends], ids=ids, labels=self.labels
        )

    def namings(self, graph_id: str | None, listed: pd.Series) -> dict[str, pd.Index]:
        """Return each way in which a table of opinions, with `listed` ids, may name the nodes."""
        usual = self.nodes.named(["id", "idattribute", "label", "name"])
        if self.form == "Pajek" and not graph_id and usual == ["id"] and not counts_rows(listed):
            raise self.nodes.error(
                "the vertices have no labels, only the numbers that Pajek gives them. If the "
                "opinions' ids are those numbers, pass `graph_id='id'`. If their rows are in the "
                "order of the vertices, pass `graph_id='order'`."
            )
        ids = self.nodes.column("id")
        columns = map(self.nodes.column, [graph_id] if graph_id else usual)
        return {texts.name: pd.Index(texts.mask(texts == "", ids).array) for texts in columns}

    def in_order(self, people: Table) -> Table:
        """Give each row of a table the id of the node in its place."""
        if len(people) != len(self.nodes):
            raise people.error(f"there are {len(people):,} rows for {len(self.nodes):,} nodes.")
        return people.with_columns({**people.as_columns(), ROW_ORDER: self.nodes.column("id")})


def read_graph(graph: Any, layout: Layout, combine: str | None) -> Graph | None:
    """Read a graph file or a graph in memory. A table of edges is neither."""
    if isinstance(graph, str | PathLike):
        if kind(path := Path(graph)) not in FORMATS:
            return None
        found = _from_frames(path.name, *map(_frame, read_graph_file(path, layout)))
        return replace(found, form=FORMATS[kind(path)][0])
    if isinstance(graph, pd.DataFrame) and not conversion.is_matrix(graph):
        return None
    return _from_memory(graph, combine)


def _from_memory(graph: Any, combine: str | None) -> Graph:
    if hasattr(graph, "get_edgelist"):
        labels = graph.vs["name"] if graph.is_named() else range(graph.vcount())
        attributes = [vertex.attributes() for vertex in graph.vs]
        ties = [(labels[e.source], labels[e.target], e.attributes()) for e in graph.es]
    elif hasattr(graph, "is_multigraph"):
        labels, attributes, ties = graph, graph.nodes.values(), graph.edges.data()
    else:
        return _from_network(as_network(graph, combine=combine))
    nodes = (merge_fields(data, {"id": n}) for n, data in zip(labels, attributes, strict=True))
    edges = (merge_fields(data, {"source": a, "target": b}) for a, b, data in ties)
    found = _from_frames("The graph", _frame(nodes), _frame(edges))
    return replace(found, labels=conversion.as_ids(labels))


def _from_network(network: Network) -> Graph:
    ids, (i, j, weights) = pd.array(as_text(network.nodes), "str"), network.edges()
    attributes = {} if network.attributes is None else network.attributes.reset_index(drop=True)
    nodes = pd.DataFrame(merge_fields(dict(attributes), {"id": ids}))
    edges = pd.DataFrame({"source": ids[i], "target": ids[j]})
    found = _from_frames(
        "The graph", nodes, edges.assign(weight=weights) if network.weighted else edges
    )
    return replace(found, labels=network.nodes)


def _frame(records: Iterable[Record]) -> pd.DataFrame:
    return pd.DataFrame(records, dtype=object).astype("str")


def _from_frames(source: str, nodes: pd.DataFrame, edges: pd.DataFrame) -> Graph:
    """Make a graph's two tables. A node that only an edge names is a node too."""
    edge_table = _table(source, edges, "edge", ["source", "target"])
    ends = edge_table.codes(["source", "target"])[1]
    declared = _table(source, nodes, "node", ["id"]).column("id")
    others = pd.DataFrame({"id": ends[(positions(ends, declared) < 0) & (ends != "")]})
    node_table = _table(source, pd.concat([nodes, others], ignore_index=True), "node", ["id"])
    ids = node_table.filled("id")
    node_table.refuse(ids[ids.duplicated()], "repeats", "Give each node an id of its own.")
    return Graph(node_table, edge_table)


def _table(source: str, frame: pd.DataFrame, row: str, first: list[str]) -> Table:
    frame = frame.dropna(axis=1, how="all")
    frame = frame.reindex(columns=[*first, *frame.columns.difference(first, sort=False)])
    return Table(source, from_frame(frame).cells, pd.RangeIndex(1, len(frame) + 1, name=row))
