"""``polarbook compare``: several networks in one table and one picture."""

from pathlib import Path
from typing import Annotated, Any

import pandas as pd
from typer import Argument, Option, echo

from polarbook.analyses import comparison
from polarbook.analyses.comparison_inputs import list_networks
from polarbook.analyses.network import measure_network
from polarbook.cli.options import with_options
from polarbook.cli.shared import AsJson, echo_json
from polarbook.cli.spelling import MENTION, as_flags
from polarbook.errors import InputError
from polarbook.outputs import check_outputs, one_run
from polarbook.readers.network import read_network
from polarbook.tables import write_csv
from polarbook.wording import comparison as wording
from polarbook.wording.network import TABLES
lazy from polarbook.plots.comparison import networks_side_by_side

MOST_PAIRS_PRINTED = 45
PER_ROW = "A flag holds for every row; for this one alone, fill in a column of the flag's name."


@with_options(comparison.compare, measure_network, read_network)
def compare(
    networks: Annotated[
        Path,
        Argument(help="A table with the columns name, graph, opinions, and any of the options."),
    ],
    out: Annotated[Path | None, Option(help="A folder for the tables and the picture.")] = None,
    json: AsJson = False,
    **options: Any,
) -> None:
    """Compare the polarization of several networks, with intervals and tests."""
    entries = list_networks(networks)
    if out:
        files = [path for entry in entries for path in (entry.graph, entry.opinions)]
        written = [f"compare_{name}.csv" for name in ("networks", "pairs", *TABLES)]
        check_outputs(out, [*written, "compare.svg", "compare.png"], [networks, *files])
    try:
        found = comparison.compare_entries(entries, **options)
    except InputError as error:
        raise InputError(f"{error} {PER_ROW}" if MENTION.search(str(error)) else error) from error
    for each in found.measured.values():
        each.not_computed = {name: as_flags(reason) for name, reason in each.not_computed.items()}
    if out:
        _write(found, out)
    if json:
        echo_json(found.to_dict())
    else:
        _print(found)
        echo(
            f"\nThe tables and the picture are in {out}." if out else "\nFor a picture, add --out."
        )


def _lists(found: comparison.Comparison) -> dict[str, pd.DataFrame]:
    """Join each kind of list, such as the top nodes, over the networks that asked for it."""
    kinds: dict[str, dict[str, pd.DataFrame]] = {}
    for name, each in found.measured.items():
        for kind, rows in each.tables.items():
            kinds.setdefault(kind, {})[name] = rows
    return {kind: pd.concat(parts, names=["name"]).reset_index(0) for kind, parts in kinds.items()}


def _write(found: comparison.Comparison, out: Path) -> None:
    tables = {"networks": found.networks, "pairs": found.pairs} | _lists(found)
    figure = networks_side_by_side(found.networks)
    with one_run(out, "compare") as drafts:
        for name, table in tables.items():
            write_csv(table, drafts / f"compare_{name}.csv")
        figure.savefig(drafts / "compare.svg")
        figure.savefig(drafts / "compare.png", dpi=200)


def _print(found: comparison.Comparison) -> None:
    echo(_as_text(wording.main_table(found.networks)))
    echo("\n" + _as_text(wording.rival_table(found.networks)))
    if len(found.pairs) > MOST_PAIRS_PRINTED:
        echo(f"\nThe tests of the {len(found.pairs):,} pairs come with --out or --json.")
    elif len(found.pairs):
        echo("\n" + _as_text(wording.pair_table(found.pairs)))
    for kind, rows in _lists(found).items():
        echo(f"\n{TABLES[kind]}:\n{rows.to_string(index=False, float_format='%.4f')}")
    if notes := wording.notes(found):
        echo("\n" + as_flags("\n".join(notes)))


def _as_text(table: pd.DataFrame) -> str:
    """Set a table of texts with its first column flush left, and the others flush right."""
    rows = [list(table.columns), *table.to_numpy().tolist()]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([a.ljust(first), *map(str.rjust, rest, widths, strict=True)]) for a, *rest in rows
    )
