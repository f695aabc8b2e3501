"""The report of `read_votes`, in words."""

from typing import Any

from polarbook.errors import short_list

ROLES = {
    "member": "members",
    "rollcall": "roll calls",
    "vote": "votes",
    "party": "parties",
    "date": "dates",
}
COUNTS = {
    "skipped_rows": "Titles and comments left out",
    "other_rows": "Rows of other chambers and congresses left out",
    "absent_rows": "Rows with no vote cast",
    "repeated_rows": "Repeated rows counted once",
    "empty_rollcalls": "Roll calls left out because nobody voted",
    "committee_rollcalls": "Committee roll calls left out",
    "january_rollcalls": "Roll calls left out from the January in which the congress ended",
    "presidents": "Presidents and others without a seat left out",
    "members_without_party": "Members without a party",
}


def describe(report: dict[str, Any]) -> list[str]:
    """Say what was read, and what was left out, in one sentence for each."""
    shape = f", with {ROLES[report['row_per']]} in its rows" if "row_per" in report else ""
    lines = [f"Format: {report['format']}{shape}."]
    used = report["columns"]
    if columns := [f"{used[role]!r} for {what}" for role, what in ROLES.items() if role in used]:
        lines.append(f"Columns: {', '.join(columns)}.")
    for join in report["joins"]:
        spare = join["rows_without_votes"]
        rest = f"; rows there that have no votes: {spare:,}" if spare else ""
        lines.append(f"{join['table']} is joined by its column {join['column']!r}{rest}.")
    if unused := report.get("unused_table"):
        lines.append(
            f"{unused} does not fit the labels of the roll calls, which have their own dates."
        )
    lines.append(f"Counted as votes: {short_list(report['options'], 9)}.")
    if report["party_named_na"]:
        lines.append("NA is read as the name of a party. For no party, leave the cell empty.")
    if unused := report.get("unused_columns"):
        lines.append(f"Columns not read as votes, parties or dates: {short_list(unused, 12)}.")
    return lines + [f"{text}: {report[key]:,}." for key, text in COUNTS.items() if report.get(key)]
