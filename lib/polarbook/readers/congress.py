"""Roll calls in Voteview's and pscl's formats, joined with their members and dates."""

from dataclasses import replace
from typing import Any

import pandas as pd

from polarbook.errors import InputError
from polarbook.readers import pscl, voteview
from polarbook.readers.companions import Companions, match
from polarbook.readers.tabular.table import Table, read_table
from polarbook.votes.roll_calls import RollCalls


def read_congress(
    form: str,
    source: Any,
    members: Table | None,
    listing: Table | None,
    part: dict[str, Any],
    join: Companions,
) -> tuple[RollCalls, dict[str, Any]]:
    """Read one chamber in one congress, which `part` names if the files hold several."""
    report: dict[str, Any] = {}
    if form == "Voteview":
        votes = voteview.one_part(source, part)
        casts = voteview.csv_casts(votes)
        seats = pd.DataFrame({"icpsr": casts.index[casts.index < voteview.FIRST_PRESIDENT]})
        report["other_rows"] = len(source) - len(votes)
    elif form == "pscl":
        casts = pscl.casts(source)
        seats = pscl.seats(source, casts.index)
    else:
        casts, seats = source
        part["congress"] = part["congress"] or next(iter(seats["congress"]), None)
    has_icpsr_ids = form != "pscl" or "icpsrLegis" in pscl.about(source, "legis.data")
    join.used["member"] = "icpsr" if has_icpsr_ids else "rownames"
    join.used["rollcall"] = "colnames" if form == "pscl" else "rollnumber"
    listing, members = (t if t is None else voteview.one_part(t, part) for t in (listing, members))

    if has_icpsr_ids and members is not None and len(members.named(["icpsr", "partycode"])) == 2:
        seats = voteview.read_members(members, casts.index)
        members = None if join.columns.party is None else members
    found = voteview.assemble(casts, seats, None)
    report["presidents"] = len(casts) - len(found.members)
    if form == "pscl":
        found = _with_own_data(found, source, casts, join)
        if listing is not None and (error := _mismatch(found, listing, join)):
            if found.motions["date"].isna().any():
                raise error
            report["unused_table"], listing = listing.source, None
    found = join.rollcalls(join.members(found, members), listing)
    late = voteview.outgoing(found.motions["date"]) & has_icpsr_ids
    return found.with_motions(~late).by_person(), report | {"january_rollcalls": int(late.sum())}


def _with_own_data(
    found: RollCalls, rollcall: Any, casts: pd.DataFrame, join: Companions
) -> RollCalls:
    """Add the parties and dates that a pscl object holds itself."""

    def own(part: str, role: str, ids: pd.Index) -> Table | None:
        data = pscl.about(rollcall, part)
        if len(data) != len(ids):
            return None
        return replace(read_table(data.assign(**{join.used[role]: ids}), []), source=part)

    members = own("legis.data", "member", casts.index)
    if (not found.parties or join.columns.party is not None) and join.fills(members, "party"):
        found = join.members(found, members)
    return join.rollcalls(found, own("vote.data", "rollcall", casts.columns))


def _mismatch(found: RollCalls, listing: Table, join: Companions) -> InputError | None:
    """Say why a pscl object's roll calls cannot be matched to a list, if they cannot."""
    held = found.motions.index
    if held.equals(pd.RangeIndex(1, len(held) + 1)) and len(listing) != len(held):
        return listing.error(
            f"it lists {len(listing):,} roll calls, and the pscl object has {len(held):,}, "
            "labelled by position. Put its dates in its vote.data, or list just its roll calls."
        )
    try:
        match(listing, "rollcall", join.used["rollcall"], held)
    except InputError as error:
        return error
    return None
