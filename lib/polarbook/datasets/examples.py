"""The small real examples that come with the book, as files like a user's own."""

from pathlib import Path

from polarbook.locations import book_root


def karate() -> tuple[Path, Path]:
    """Find Zachary's karate club.

    Returns
    -------
    ties, members : Path
        The list of edges, and the side that each member took.
    """
    folder = book_root() / "data" / "examples"
    return folder / "karate_ties.csv", folder / "karate_members.csv"


def senate() -> Path:
    """Find the roll calls of the 106th US Senate.

    Returns
    -------
    Path
        A table with a row per senator, and no dates.
    """
    return book_root() / "data" / "examples" / "senate_106.csv"
