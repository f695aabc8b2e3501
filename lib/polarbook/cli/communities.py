"""``polarbook communities``: Ferreira, Matos and Almeida's method on a user's votes."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option, echo

from polarbook.analyses.legislature import voting_communities
from polarbook.analyses.legislature_files import FILES, write_results
from polarbook.analyses.legislature_results import TABLES, VotingCommunities
from polarbook.cli.options import with_options
from polarbook.cli.shared import AsJson, echo_json
from polarbook.cli.spelling import as_flags
from polarbook.outputs import check_outputs
from polarbook.readers.votes import read_votes
from polarbook.wording import legislature as words
from polarbook.wording.vote_files import describe

MOST_ROWS = 15


@with_options(read_votes, voting_communities)
def communities(
    votes: Annotated[
        Path, Argument(help="A long or wide table, or a file from Voteview, pscl or the Câmara.")
    ],
    out: Annotated[Path | None, Option(help="A folder for the tables and networks.")] = None,
    json: AsJson = False,
    **options: Any,
) -> None:
    """Find a legislature's voting blocs, follow them over time, and measure its polarization."""
    if out:
        check_outputs(out, FILES, [votes, *options.values()])
    found = voting_communities(votes, **options)
    if out:
        write_results(found, out)
    if json:
        tables = {name: getattr(found, name).astype(object) for name in TABLES}
        rows = {name: t.where(t.notna(), None).to_dict("records") for name, t in tables.items()}
        echo_json(rows | found.report)
        return
    _echo_results(found)
    echo(f"Wrote the results to {out}." if out else "Save every member's bloc with --out DIR.")


def _echo_results(found: VotingCommunities) -> None:
    cut = {"Blocs": words.blocs(found), "Attending, but in no bloc": words.outsiders(found)}
    for title, table in (
        words.paper_tables(found) | {"Summary": words.summary(found)} | cut
    ).items():
        shown = table.head(MOST_ROWS) if title in cut else table
        rest = words.first_of(len(shown), table)
        if len(shown):
            echo(
                f"{title}{rest}\n{shown.to_string(index=False, float_format='%.3f', na_rep='-')}\n"
            )
    echo("\n".join([*describe(found.report), "", *words.answer(found)]))
    for caution in words.cautions(found):
        echo(as_flags(caution))
