"""The measures of a network, in words."""

from collections.abc import Collection
from typing import Any

from polarbook.analyses.network import NetworkMeasures
from polarbook.wording.network_files import COUNTS

NAMES = {
    "delta": "Polarization (delta)",
    "standardized": "Standardized delta",
    "standardized_chance": "The same for shuffled opinions",
    "sigma": "Spread of opinions (sigma)",
    "tau": "Persistence on a walk (tau)",
    "assortativity": "Assortativity",
    "nodes": "Nodes",
    "edges": "Edges",
    "weighted": "Weighted",
    "opinion_min": "Lowest opinion",
    "opinion_mean": "Mean opinion",
    "opinion_max": "Highest opinion",
    "cross_share": "Share of edges across zero",
    "rwc": "Random walk controversy",
    "null_ratio": "Delta over chance (null ratio)",
    "null_ratio_error": "Standard error of that ratio",
    "score": "Share of delta beyond chance",
    "p_value": "p-value against shuffles",
    "shuffles": "Shuffles",
    "spread": "Factor: opinion spread",
    "sparseness": "Factor: sparseness",
    "sorting": "Factor: sorting",
    "top_nodes_share": "Share on the top tenth of nodes",
    "top_edges_share": "Share on the top tenth of edges",
    "delta_corrected": "Delta corrected for noise",
    "delta_low": "Its 95% interval, from",
    "delta_high": "Its 95% interval, to",
    "affective": "Affective polarization",
    "hostility_correlation": "Hostility with disagreement (rho)",
    "hostility_low": "95% interval of rho, from",
    "hostility_high": "95% interval of rho, to",
    "hostility_partial": "Partial rho, net of rudeness",
    "affective_p_value": "p-value of the partial rho",
    "alignment": "Alignment of the issues",
    "alignment_chance": "The same for unrelated issues",
    "alignment_p_value": "p-value of the alignment",
}
TABLES = {
    "top_nodes": "The nodes with the largest shares of delta squared",
    "top_edges": "The edges with the largest shares of delta squared",
    "best_ties": "The new ties of weight 1 that would lower delta most",
    "critical_ties": "The ties whose loss would raise delta most, yet leave the network whole",
    "best_moves": "The nodes whose move to the mean opinion would lower delta most",
    "issue_pairs": "The network correlation of each pair of issues",
}
COLUMNS = {key: f"{name}." for key, name in (NAMES | COUNTS).items()} | {
    "delta": "Polarization; in a list of changes, its value after that change alone.",
    "kept": "The share of the graph's nodes whose opinion was measured.",
    "nodes_listed": "The nodes in the graph, before any was left out.",
    "weight_column": "The column of weights, if one was used.",
    "node_column": "The column of ids in the table of opinions.",
    "graph_id": "The node attribute that those ids were matched to, if any.",
    "opinion_column": "The column or node attribute of opinions.",
    "what_if_candidates": "How many changes of each kind were tried; empty if all were.",
    "missing_answers": "The answers that are missing on the further issues.",
    "node": "The node's id.",
    "opinion": "Its opinion, from -1 to 1.",
    "source": "One end of the tie.",
    "target": "Its other end.",
    "share": "Its share of delta squared.",
    "a": "One issue.",
    "b": "Another issue.",
    "correlation": "Their network correlation.",
    "p_value": "The p-value against shuffles.",
    "p_holm": "That p-value, adjusted for the number of pairs by Holm's method.",
}


def measure_rows(found: NetworkMeasures, keys: Collection[str] = NAMES) -> list[tuple[str, str]]:
    """Return the name and the value of each measure. One reason is given once."""
    rows, reasons = [], set()
    for key in keys:
        if reason := found.not_computed.get(key):
            if reason not in reasons:
                rows.append((NAMES[key], f"not computed. {reason}"))
            reasons.add(reason)
        elif key in found.values and (key != "null_ratio_error" or found.values[key]):
            beside = f", {share_measured(found)}" if key == "delta" else ""
            rows.append((NAMES[key], _text(found.values[key]) + beside))
    return rows


def share_measured(found: NetworkMeasures) -> str:
    """Say how much of the graph delta rests on."""
    scored, listed = found.opinions.count(), found.report["nodes_listed"]
    if scored == listed:
        return f"on all {listed:,} nodes"
    share = f"{min(scored / listed, 0.999):.1%}" if 1000 * scored >= listed else "under 0.1%"
    words = f"on the opinions of {scored:,} of {listed:,} nodes ({share})"
    carriers = len(found.network) - scored
    return f"{words} and the ties of {carriers:,} more" if carriers else words


def headline(found: NetworkMeasures) -> str:
    """Give the answer of a full measurement in a few sentences of Markdown."""
    values, shuffles = found.values, len(found.shuffled)
    as_large = round(values["p_value"] * (shuffles + 1)) - 1
    verdict = (
        "so people are nearer to those who agree with them than chance would explain"
        if values["p_value"] <= 0.05
        else "so these data do not show that people are sorted by opinion"
    )
    alike = " that has opinions for a similar share of its nodes" * found.opinions.hasnans
    return (
        f"**The polarization is δ = {_number(values['delta'], 2)}**, {share_measured(found)}. Of "
        f"{shuffles} shuffles of the opinions, {as_large or 'none'} reached it "
        f"(p = {values['p_value']:.2g}), {verdict}.\n\n"
        f"To compare with another network{alike}, use the **standardized δ, "
        f"{values['standardized']:.2f}**. "
        f"Shuffled opinions would give about {values['standardized_chance']:.2f}."
    )


def search_note(found: NetworkMeasures) -> str:
    """Say which changes were tried for the what-if lists."""
    if count := found.values["what_if_candidates"]:
        return (
            f"The network is too large to try every change. Of each kind, the {count:,} that "
            "promised most were tried, so a stronger one may have been missed."
        )
    return "Every possible change was tried, each by itself."


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:,}" if isinstance(value, int) else _number(value, 4)


def _number(value: float, decimals: int) -> str:
    """Round a number, but never to zero: large weights make delta small."""
    tiny = 1e-10 < abs(value) < 10.0 ** (1 - decimals)
    return format(value, ".2g" if tiny else f"z,.{decimals}f").replace("nan", "undefined")
