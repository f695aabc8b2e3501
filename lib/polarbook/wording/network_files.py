"""What `read_network` read and left out, in words."""

from typing import Any

from polarbook.errors import short_list

COUNTS = {
    "edge_rows": "Edges listed",
    "skipped_rows": "Titles and comments skipped",
    "self_loops": "Self-loops left out",
    "repeated_or_zero_edges": "Listings merged as repeats, or left out for a weight of 0",
    "respelled_ids": "Ids matched in spite of letter case, spacing or the notation of a number",
    "unused_opinions": "Opinions of nodes that are not in the graph",
    "carriers": "Nodes without an opinion, kept as carriers of ties",
    "nodes_without_opinion": "Nodes left out for having no opinion",
    "edges_without_opinion": "Edges left out with the nodes that have no opinion",
    "nodes_outside_component": "Nodes left out beyond the largest component",
    "edges_outside_component": "Edges left out beyond the largest component",
}


def describe(report: dict[str, Any]) -> list[str]:
    """Say which columns were used, and what was left out, in one sentence for each."""
    weight, graph_id = report["weight_column"], report["graph_id"]
    matched = f", matched to the nodes' {graph_id}" if graph_id else ""
    said = [
        f"Ends of the edges: columns {short_list(report['end_columns'])}.",
        f"Ids: column {report['node_column']!r}{matched}.",
        f"Opinions: column {report['opinion_column']!r}.",
        f"Weights: column {weight!r}." if weight else "Weights: no column used.",
    ]
    if unused := report["unused_columns"]:
        said.append(f"Columns of edges not used: {short_list(unused, 12)}.")
    return said + [f"{words}: {report[key]:,}." for key, words in COUNTS.items() if report[key]]
