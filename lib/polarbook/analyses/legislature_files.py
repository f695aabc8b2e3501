"""Write a legislature's results: its tables as CSV, and each window's network as GraphML."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from polarbook.analyses.legislature_results import TABLES, VotingCommunities
from polarbook.network import Network
from polarbook.outputs import one_run
from polarbook.progress import waiting
from polarbook.tables import write_csv

FILES = [*(f"{name}.csv" for name in ["assignments", *TABLES]), "network_*.graphml"]
ATTRIBUTES = {
    **dict.fromkeys(["label", "party", "bloc_name", "status"], "string"),
    **dict.fromkeys(["bloc", "community"], "int"),
    **dict.fromkeys(["position", "attendance", "loyalty"], "double"),
}
HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">"""
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
EDGES_AT_ONCE = 200_000


def write_results(found: VotingCommunities, folder: Path) -> None:
    """Write every table and network to a folder, in place of the former run's, all or none."""
    with one_run(folder, "communities") as drafts:
        for name in ["assignments", *TABLES]:
            write_csv(getattr(found, name), drafts / f"{name}.csv")
        with waiting("Writing networks"):
            for name, parts in network_files(found).items():
                with (drafts / name).open("wb") as file:
                    file.writelines(parts)


def network_files(found: VotingCommunities) -> dict[str, Iterator[bytes]]:
    """Return the name and the content, in parts, of each window's GraphML file.

    It holds every member who attended, with their row of ``assignments``, and all their edges.
    """
    stems = [re.sub(r"[^\w-]+", "_", str(label))[:50] for label in found.analyses]
    if len({stem.casefold() for stem in stems}) < len(stems):
        stems = [f"{number}_{stem}" for number, stem in enumerate(stems, 1)]
    members = dict(list(found.assignments.groupby("window", sort=False)))
    return {
        f"network_{stem}.graphml": _graphml(each.network, members[label])
        for stem, (label, each) in zip(stems, found.analyses.items(), strict=True)
        if label in members
    }


def _graphml(network: Network, members: pd.DataFrame) -> Iterator[bytes]:
    # networkx builds an element for each edge, and a large chamber has millions.
    lines = [HEAD]
    for name, kind in (ATTRIBUTES | {"weight": "double"}).items():
        owner = "edge" if name == "weight" else "node"
        lines.append(f'<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>')
    lines.append('<graph edgedefault="undirected">')
    members = members.assign(label=members["name"].fillna(members["member"]))
    for member, *values in members[["member", *ATTRIBUTES]].to_numpy(object, na_value=None):
        known = (pair for pair in zip(ATTRIBUTES, values, strict=True) if pair[1] is not None)
        data = "".join(f'<data key="{name}">{escape(_text(value))}</data>' for name, value in known)
        lines.append(f"<node id={quoteattr(_text(member))}>{data}</node>")
    yield "\n".join([*lines, ""]).encode()

    ids = [quoteattr(_text(node)) for node in network.nodes]
    opening = pa.array([f"<edge source={id_}" for id_ in ids], pa.string())
    middle = pa.array([f' target={id_}><data key="weight">' for id_ in ids], pa.string())
    edges = network.edges()
    for first in range(0, network.edge_count, EDGES_AT_ONCE):
        i, j, weights = (column[first : first + EDGES_AT_ONCE] for column in edges)
        codes, values = pd.factorize(weights)
        closing = pa.array([f"{value:.6g}</data></edge>\n" for value in values.tolist()])
        lines = pc.binary_join_element_wise(
            opening.take(i), middle.take(j), closing.take(codes), ""
        )
        yield pc.binary_join(pa.ListArray.from_arrays([0, len(i)], lines), "")[0].as_buffer()
    yield b"</graph></graphml>\n"


def _text(value: object) -> str:
    return NOT_IN_XML.sub(" ", f"{value:.6g}" if isinstance(value, float) else str(value))
