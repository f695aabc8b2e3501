"""The small real examples that come with the book, as files like a user's own."""

from pathlib import Path

from polarbook.locations import book_root


def karate() -> tuple[Path, Path]:
    """Return the ties of Zachary's karate club, and the side that each member took."""
    folder = book_root() / "data" / "examples"
    return folder / "karate_ties.csv", folder / "karate_members.csv"


def senate() -> Path:
    """Return the roll calls of the 106th US Senate, with a row per senator."""
    return book_root() / "data" / "examples" / "senate_106.csv"
