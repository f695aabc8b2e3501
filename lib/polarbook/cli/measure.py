"""``polarbook measure``: delta and its relatives on a user's network."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, echo

from polarbook.analyses.network import measure_network
from polarbook.cli.options import with_options
from polarbook.cli.shared import AsJson, echo_json
from polarbook.cli.spelling import as_flags
from polarbook.readers.network import read_network
from polarbook.wording.network import TABLES, measure_rows, search_note
from polarbook.wording.network_files import describe


@with_options(measure_network, read_network)
def measure(
    graph: Annotated[Path, Argument(help="A table of edges, or a graph file such as GraphML.")],
    opinions: Annotated[
        Path | None, Argument(help="A table of nodes and opinions, unless GRAPH holds them.")
    ] = None,
    json: AsJson = False,
    **options: Any,
) -> None:
    """Measure the polarization of opinions on a network."""
    found = measure_network(graph, opinions, **options)
    found.not_computed = {name: as_flags(reason) for name, reason in found.not_computed.items()}
    if json:
        echo_json(found.to_dict())
        return
    for name, value in measure_rows(found):
        echo(f"{name:<35}{value}")
    for name, table in found.tables.items():
        rows = table.to_string(index=False, float_format="%.4f") if len(table) else "None."
        echo(f"\n{TABLES[name]}:\n{rows}")
    if "best_ties" in found.tables:
        echo(f"\n{search_note(found)}")
    echo("\n" + as_flags("\n".join(describe(found.report))))
