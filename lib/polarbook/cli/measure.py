"""``polarbook measure``: delta and its relatives on a user's network."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from polarbook.cli.shared import AsJson, Encoding, Seed, Separator, Sheet, echo_json
from polarbook.errors import InputError


def measure(
    graph: Annotated[
        Path, Argument(help="An edge list (text, workbook or Parquet), or GraphML, GML or GEXF.")
    ],
    opinions: Annotated[
        Path | None, Argument(help="A table of nodes and opinions, unless GRAPH holds them.")
    ] = None,
    opinion: Annotated[str | None, Option(help="The column or attribute of opinions.")] = None,
    node: Annotated[str | None, Option(help="The column of ids in OPINIONS.")] = None,
    labels: Annotated[
        list[str] | None, Option("--map", help="Values for labels: Left=-1,Right=1,Other=NA.")
    ] = None,
    scale: Annotated[
        tuple[float, float] | None,
        Option(metavar="LOW HIGH", help="The ends of your scale, which become -1 and +1."),
    ] = None,
    source: Annotated[str | None, Option(help="The column of one end of each edge.")] = None,
    target: Annotated[str | None, Option(help="The column of the other end.")] = None,
    weight: Annotated[str | None, Option(help="The column of weights, by name or number.")] = None,
    unweighted: Annotated[bool, Option("--unweighted", help="Ignore any weights.")] = False,
    combine: Annotated[
        str | None, Option(help="Merge a repeated edge's weights: sum, mean, max or min.")
    ] = None,
    drop_missing: Annotated[
        bool, Option("--drop-missing", help="Leave out nodes that have no opinion.")
    ] = False,
    largest_component: Annotated[
        bool, Option("--largest-component", help="Measure the largest connected part.")
    ] = False,
    header: Annotated[
        bool | None, Option("--header/--no-header", help="Whether GRAPH starts with a header.")
    ] = None,
    separator: Separator = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    full: Annotated[bool, Option("--full", help="Add the costlier measures.")] = False,
    noise: Annotated[
        float | None,
        Option(help="The opinions' standard error on [-1, 1]: adds an interval."),
    ] = None,
    top: Annotated[
        int, Option(min=0, help="Name this many of the nodes and edges that carry most.")
    ] = 0,
    seed: Seed = 0,
    json: AsJson = False,
) -> None:
    """Measure the polarization of opinions on a network."""
    from polarbook.readers.network import read_network
    from polarbook.summaries import network as summaries
    from polarbook.summaries.reading import describe

    network, values, report = read_network(
        graph,
        opinions,
        opinion=opinion,
        node=node,
        labels=_labels(labels or []),
        scale=scale,
        source=source,
        target=target,
        weight=weight,
        unweighted=unweighted,
        combine=combine,
        drop_missing=drop_missing,
        largest_component=largest_component,
        header=header,
        separator=separator,
        encoding=encoding,
        sheet=sheet,
    )
    found = summaries.basic(network, values)
    named = {}
    if full or top or noise is not None:
        from polarbook.measures.splits import split
        from polarbook.summaries import costly

        parts = split(network, values.to_numpy())
        found |= costly.with_noise(network, values, noise, seed)
        if top:
            named["top_nodes"], named["top_edges"] = (costly.leading(part, top) for part in parts)
        if full:
            found |= costly.rivals(network, values, seed) | costly.concentration(*parts)
            found |= costly.against_chance(network, values, seed)[0]
    if json:
        lists = {key: table.to_dict("records") for key, table in named.items()}
        echo_json(summaries.as_record(found) | lists | report)
        return
    for name, value in summaries.in_words(found):
        echo(f"{name:<34}{value}")
    for table in named.values():
        echo("\n" + table.to_string(index=False, float_format="%.4f"))
    echo("\n" + "\n".join(describe(report)))


def _labels(texts: list[str]) -> dict[str, float | None]:
    pairs = [pair.rpartition("=") for text in texts for pair in text.split(",")]
    try:
        if all(equals for _, equals, _ in pairs):
            return {k.strip(): None if v.strip() == "NA" else float(v) for k, _, v in pairs}
    except ValueError:
        pass
    raise InputError(f"--map takes pairs like Left=-1,Right=0.5,Other=NA, not {','.join(texts)}.")
