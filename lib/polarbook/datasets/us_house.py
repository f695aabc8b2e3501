"""The pinned roll calls of the US House of Representatives, from Voteview."""

from polarbook.datasets import us_congress
from polarbook.votes.roll_calls import RollCalls

CONGRESSES = us_congress.PINNED["House"]
FIRST_DATED = us_congress.DATED["House"][0]


def first_year(congress: int) -> int:
    """Return the year in which a congress first met.

    >>> first_year(113)
    2013
    """
    return 1787 + 2 * congress


def ordinal(congress: int) -> str:
    """Name a congress.

    >>> [ordinal(congress) for congress in (81, 102, 113)]
    ['81st', '102nd', '113th']
    """
    ending = (
        "th" if congress % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(congress % 10)
    )
    return f"{congress}{ending or 'th'}"


def house(congress: int) -> RollCalls:
    """Load one House, with a row per ICPSR id and without the president.

    A member who changed party has two ids, and the same ``person`` in both rows. Roll calls are
    dated from the 106th House on.
    """
    return us_congress.roll_calls("House", congress)
