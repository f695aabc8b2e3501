"""GraphML, GML and GEXF, each as a table of edges and a table of nodes."""

import io
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import pandas as pd

from polarbook.readers.table import Table, kind, read_bytes, read_text, reading

FORMATS = {".graphml": "GraphML", ".gml": "GML", ".gexf": "GEXF"}


def read_graph_file(path: Path, encoding: str | None = None) -> tuple[Table, Table]:
    """Return the edges, by ``source`` and ``target``, and the nodes, by ``id``, with attributes."""
    import networkx as nx

    with reading(path, FORMATS[kind(path)]):
        if kind(path) == ".gml":
            # Many published GML files repeat edges without declaring it.
            text = re.sub(
                r"\bgraph\s*\[", "graph [ multigraph 1", read_text(path, encoding), count=1
            )
            graph = nx.parse_gml(text, label=None)
        else:
            read = nx.read_gexf if kind(path) == ".gexf" else nx.read_graphml
            graph = read(io.BytesIO(read_bytes(path)))
    node_default, edge_default = (graph.graph.get(f"{of}_default", {}) for of in ("node", "edge"))
    nodes = (node_default | data | {"id": node} for node, data in graph.nodes(data=True))
    edges = (edge_default | data | {"source": u, "target": v} for u, v, data in graph.edges.data())
    edge_table = _table(path, edges, "edge", ["source", "target"])
    for name in edge_table.named(["weight"]):
        edge_table.cells[name] = edge_table.cells[name].replace("", "1")
    return edge_table, _table(path, nodes, "node", ["id"])


def _table(path: Path, records: Iterable[dict[str, Any]], row: str, first: list[str]) -> Table:
    texts = pd.DataFrame({name: str(value).strip() for name, value in r.items()} for r in records)
    texts = texts.reindex(columns=[*first, *texts.columns.difference(first)])
    cells = texts.astype("str").fillna("").set_axis(pd.RangeIndex(1, len(texts) + 1, name=row))
    return Table(path.name, cells)
