"""The pinned roll calls of the US House of Representatives, from Voteview."""

from polarbook.datasets import us_congress
from polarbook.votes.roll_calls import RollCalls

CONGRESSES = us_congress.PINNED["House"]
FIRST_DATED = us_congress.DATED["House"][0]


def first_year(congress: int) -> int:
    """Find the year in which a congress began.

    Parameters
    ----------
    congress : int

    Returns
    -------
    int

    Examples
    --------
    >>> first_year(113)
    2013
    """
    return 1787 + 2 * congress


def ordinal(congress: int) -> str:
    """Name a congress.

    Parameters
    ----------
    congress : int

    Returns
    -------
    str

    Examples
    --------
    >>> [ordinal(congress) for congress in (81, 102, 113)]
    ['81st', '102nd', '113th']
    """
    ending = (
        "th" if congress % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(congress % 10)
    )
    return f"{congress}{ending or 'th'}"


def house(congress: int) -> RollCalls:
    """Load one House, with a row per ICPSR id and without the president.

    Parameters
    ----------
    congress : int
        From 81 to 117.

    Returns
    -------
    RollCalls
        As :func:`.us_congress.roll_calls` gives them.
    """
    return us_congress.roll_calls("House", congress)
