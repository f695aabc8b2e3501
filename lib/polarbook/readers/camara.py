"""The bulk files of Brazil's Câmara dos Deputados: ``votacoesVotos`` and ``votacoes``."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from polarbook.errors import short_list
from polarbook.readers.ballots import Ballots
from polarbook.readers.table import Table, key, read_table
from polarbook.readers.vote_tables import Columns, read_vote_table
from polarbook.votes.roll_calls import RollCalls

# As in Ferreira, Matos and Almeida, obstructing is a vote and abstaining is not.
OPTIONS, ABSENT = ("yes", "no", "obstruction"), ("abstain",)
COLUMNS = Columns("deputado_id", "idVotacao", "voto", "deputado_siglaPartido")


def read_camara(
    votes: Table,
    rollcalls: Path,
    options: Sequence[str] = (),
    absent: Sequence[str] = (),
    day_first: bool | None = None,
) -> tuple[RollCalls, dict[str, Any]]:
    """Read the plenary's votes, which only the file of roll calls tells from the committees'."""
    listing = read_table(rollcalls, ["id", "data", "siglaOrgao"])
    listed, body = listing.column("id"), listing.column("siglaOrgao")
    ids = votes.filled(COLUMNS.require(votes, "rollcall"))
    if len(lacking := ids[~ids.isin(listed)].unique()):
        raise listing.error(
            f"roll calls {short_list(lacking)} of {votes.source} are not here. Give the votacoes file "
            "of the same year with --rollcalls."
        )
    plenary = ids.isin(listed[body.map(key) == "plen"])
    if not plenary.any():
        raise votes.error("none of these votes was held in the plenary.")
    ballots = Ballots(options or OPTIONS, absent if options else [*absent, *ABSENT])
    found, report = read_vote_table(
        votes.where(plenary), COLUMNS, ballots, None, listing, day_first
    )
    left_out = {"committee_rollcalls": ids[~plenary].nunique(), "unused_columns": []}
    return found, report | left_out | {"format": "Câmara"}
