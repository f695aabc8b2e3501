"""``polarbook communities``: Ferreira, Matos and Almeida's method on a user's votes."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from polarbook.cli.shared import AsJson, Encoding, Seed, Separator, Sheet, echo_json
from polarbook.errors import InputError


def communities(
    votes: Annotated[
        Path, Argument(help="A long or wide table, or a file from Voteview, pscl or the Câmara.")
    ],
    members: Annotated[Path | None, Option(help="A table of members and their parties.")] = None,
    rollcalls: Annotated[Path | None, Option(help="A table of roll calls and dates.")] = None,
    member: Annotated[str | None, Option(help="The column of members.")] = None,
    rollcall: Annotated[str | None, Option(help="The column of roll calls.")] = None,
    vote: Annotated[str | None, Option(help="The column of votes, in a long table.")] = None,
    party: Annotated[str | None, Option(help="The column of parties.")] = None,
    date: Annotated[str | None, Option(help="The column of dates or years.")] = None,
    options: Annotated[str, Option(metavar="A,B,C", help="All that counts as a vote.")] = "",
    absent: Annotated[str, Option(metavar="A,B", help="Further words for not voting.")] = "",
    day_first: Annotated[
        bool | None, Option("--day-first/--month-first", help="How to read 01/02/2024.")
    ] = None,
    chamber: Annotated[str | None, Option(help="House or Senate, if Voteview has both.")] = None,
    congress: Annotated[int | None, Option(help="One of a Voteview file's congresses.")] = None,
    separator: Separator = None,
    encoding: Encoding = None,
    sheet: Sheet = None,
    min_similarity: Annotated[
        float | None, Option(help="The least agreement of an edge.  [default: 0.8]")
    ] = None,
    percentile: Annotated[
        float | None, Option(help="Take that from a percentile (0-100) of each year's pairs.")
    ] = None,
    attendance: Annotated[
        float | None, Option(help="The share of votes that a member must cast.  [default: 2/3]")
    ] = None,
    overlap: Annotated[
        float | None, Option(help="The least overlap of a strong tie.  [default: chosen yearly]")
    ] = None,
    seed: Seed = 0,
    out: Annotated[Path | None, Option(help="A folder for the results as CSV files.")] = None,
    json: AsJson = False,
) -> None:
    """Find a legislature's voting communities, year by year."""
    from polarbook.readers.votes import read_votes
    from polarbook.summaries import legislature as summaries
    from polarbook.summaries.reading import describe
    from polarbook.tables import write_csv
    from polarbook.votes.pipeline import analyse
    from polarbook.votes.windows import by_year

    if min_similarity is not None and percentile is not None:
        raise InputError("Pass either --min-similarity or --percentile, not both.")
    roll_calls, report = read_votes(
        votes,
        members=members,
        rollcalls=rollcalls,
        member=member,
        rollcall=rollcall,
        vote=vote,
        party=party,
        date=date,
        options=options.split(",") if options else (),
        absent=absent.split(",") if absent else (),
        day_first=day_first,
        chamber=chamber,
        congress=congress,
        separator=separator,
        encoding=encoding,
        sheet=sheet,
    )
    given = {"min_similarity": min_similarity, "attendance": attendance}
    settings: dict = {name: value for name, value in given.items() if value is not None}
    analyses = {
        year: analyse(window, percentile=percentile, overlap=overlap, seed=seed, **settings)
        for year, window in by_year(roll_calls).items()
    }
    tables = summaries.tables(analyses)
    if out:
        for name, table in tables.items():
            write_csv(table, out / f"{name}.csv")
    if json:
        echo_json(
            {key: tables[key].to_dict("records") for key in ("windows", "transitions")} | report
        )
        return
    for title, table in summaries.in_words(tables).items():
        if len(table):
            echo(f"{title}\n{table.to_string(index=False, float_format='%.3f', na_rep='-')}\n")
    echo("\n".join(describe(report) + summaries.cautions(tables["windows"])))
    echo(f"Wrote the results to {out}." if out else "Save who is in each community with --out DIR.")
