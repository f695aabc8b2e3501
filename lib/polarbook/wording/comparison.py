"""A comparison of networks, in words."""

import pandas as pd

from polarbook.analyses.comparison import Comparison
from polarbook.wording.network import NAMES, share_measured

NETWORK_COLUMNS = {
    "name": "The network.",
    "standardized": "The standardized delta, which is sigma times the root of tau.",
    "standardized_low": "The lower end of its 95% interval.",
    "standardized_high": "The upper end.",
    "standardized_chance": "The standardized delta for shuffled opinions.",
    "delta": "The polarization of Hohmann et al., which depends on size and density.",
    "kept": "The share of the listed nodes whose opinion was measured.",
    "sigma": "The standard deviation of opinions, weighted by degree.",
    "tau": "The steps for which a random walker hears the same opinion.",
    "no_interval": "Why there is no interval, if there is none.",
}
NETWORK_COLUMNS |= {key: f"{name}." for key, name in NAMES.items() if key not in NETWORK_COLUMNS}
PAIR_COLUMNS = {
    "a": "One network.",
    "b": "Another.",
    "ratio": "The standardized delta of a over that of b.",
    "ratio_low": "The lower end of its 95% interval.",
    "ratio_high": "The upper end.",
    "p_value": "Two-sided, against a ratio of 1, and not adjusted.",
    "p_holm": "The same, adjusted for the number of pairs by Holm's method.",
    "paired": "Whether the test took equal ids for the same people.",
    "shared": "The number of ids that are in both.",
}
_RIVALS = {
    "sigma": "Sigma",
    "tau": "Tau",
    "null_ratio": "Null ratio",
    "assortativity": "Assortativity",
    "rwc": "RWC",
    "affective": "Affective",
    "alignment": "Alignment",
    "delta_corrected": "Corrected delta",
    "delta_low": "from",
    "delta_high": "to",
    "p_value": "p, shuffles",
}


def main_table(networks: pd.DataFrame) -> pd.DataFrame:
    """Return each network's standardized delta and size, as text."""
    return pd.DataFrame(
        {
            "Network": networks["name"].map(str),
            "Standardized": networks["standardized"].map(_number),
            "95% interval": _intervals(networks, "standardized"),
            "Shuffled": networks["standardized_chance"].map(_number),
            "Delta": networks["delta"].map(_number),
            "Kept": [f"{min(k, 0.999):.1%}" if k < 1 else "all" for k in networks["kept"]],
            "Nodes": networks["nodes"].map("{:,}".format),
            "Edges": networks["edges"].map("{:,}".format),
        }
    )


def rival_table(networks: pd.DataFrame) -> pd.DataFrame:
    """Return each network's other measures, as text."""
    rivals = {name: networks[key].map(_number) for key, name in _RIVALS.items() if key in networks}
    return pd.DataFrame({"Network": networks["name"].map(str), **rivals})


def pair_table(pairs: pd.DataFrame) -> pd.DataFrame:
    """Return each pair's ratio and test, as text."""
    return pd.DataFrame(
        {
            "Pair": [f"{a} / {b}" for a, b in zip(pairs["a"], pairs["b"], strict=True)],
            "Ratio": pairs["ratio"].map(_number),
            "95% interval": _intervals(pairs, "ratio"),
            "p": pairs["p_value"].map(_p_value),
            "Adjusted p": pairs["p_holm"].map(_p_value),
            "Paired": pairs["paired"].map({True: "yes", False: "no"}),
        }
    )


def notes(comparison: Comparison) -> list[str]:
    """Say what was left out or not computed, and which tests were paired."""
    said = []
    for name, found in comparison.measured.items():
        if found.values["kept"] < 1:
            said.append(f"{name}: measured {share_measured(found)}.")
        if reason := found.values["no_interval"]:
            said.append(f"{name}: no interval and no test. {reason}")
        reasons = {reason: key for key, reason in reversed(found.not_computed.items())}
        said += [f"{name}: {NAMES[key]} not computed. {why}" for why, key in reasons.items()]
    if comparison.networks["weighted"].nunique() > 1:
        said.append(
            "Only some of the networks are weighted. To ignore weights, pass `weight=None`."
        )
    if comparison.pairs["paired"].any():
        said.append(
            "A paired test takes equal ids for the same people. If not, pass `paired=False`."
        )
    return said


def _intervals(rows: pd.DataFrame, of: str) -> list[str]:
    ends = zip(rows[f"{of}_low"], rows[f"{of}_high"], strict=True)
    return ["-" if pd.isna(low) else f"{low:,.3f} to {high:,.3f}" for low, high in ends]


def _number(value: float) -> str:
    return "-" if pd.isna(value) else f"{value:z,.3f}"


def _p_value(value: float) -> str:
    return "<0.001" if value < 0.001 else _number(value)
