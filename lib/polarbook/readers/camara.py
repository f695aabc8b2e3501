"""The bulk files of Brazil's Câmara dos Deputados: ``votacoesVotos`` and ``votacoes``."""

from polarbook.errors import short_list
from polarbook.readers.tabular.table import Table, key

# As in Ferreira, Matos and Almeida, obstructing is a vote and abstaining is not.
OPTIONS = ("yes", "no", "obstruction")


def plenary(votes: Table, listing: Table) -> tuple[Table, Table, int]:
    """Return the plenary's votes and roll calls, and how many roll calls committees held."""
    listed = listing.column("id")
    in_plenary = listing.column("siglaOrgao").map(key) == "plen"
    codes, ids = votes.codes([votes.require("idVotacao")])
    if len(lacking := ids.difference(listed)):
        raise listing.error(
            f"roll calls {short_list(lacking)} of {votes.source} are not here. Give the votacoes "
            "file of the same year with `rollcalls`."
        )
    kept = ids.isin(listed[in_plenary])
    if not kept.any():
        raise votes.error("none of these votes was held in the plenary.")
    return votes.where(kept[codes[:, 0]]), listing.where(listed.isin(ids[kept])), int((~kept).sum())
