"""A reader's report, in words."""

from typing import Any

from polarbook.errors import short_list

COUNTS = {
    "edge_rows": "Edges listed",
    "self_loops": "Self-loops left out",
    "repeated_or_zero_edges": "Listings merged as repeats, or left out for a weight of 0",
    "respelled_ids": "Ids matched in spite of letter case, spacing or a final .0",
    "unused_opinions": "Opinions of nodes that are not in the graph",
    "nodes_without_opinion": "Nodes left out for having no opinion",
    "edges_without_opinion": "Edges left out with the nodes that have no opinion",
    "nodes_outside_component": "Nodes left out beyond the largest component",
    "edges_outside_component": "Edges left out beyond the largest component",
    "empty_rollcalls": "Roll calls left out because nobody voted",
    "committee_rollcalls": "Committee roll calls left out",
    "january_rollcalls": "Roll calls left out from the January in which the congress ended",
}


def describe(report: dict[str, Any]) -> list[str]:
    """Say what was read, and what was left out, in one sentence for each."""
    if "format" in report:
        said = [
            f"Format: {report['format']}.",
            f"Counted as votes: {short_list(report['options'], 9)}.",
        ]
    else:
        weight = report["weight_column"]
        said = [
            f"Ends of the edges: columns {short_list(report['end_columns'])}.",
            f"Opinions: column {report['opinion_column']!r}.",
            f"Weights: column {weight!r}." if weight else "Weights: no column used.",
        ]
    if unused := report.get("unused_columns"):
        said.append(f"Columns not used: {short_list(unused, 12)}.")
    return said + [f"{words}: {report[key]:,}." for key, words in COUNTS.items() if report.get(key)]
