"""The votes of the UN General Assembly, compiled by Voeten, Strezhnev and Bailey."""

from pathlib import Path

from polarbook.datasets.sources import paths


def files() -> tuple[Path, Path]:
    """Return the file of votes and that of roll calls, for ``read_votes(votes, rollcalls=...)``.

    They run from 1946 to January 2020. Each roll call has a ``date`` and a ``session``.
    """
    votes, rollcalls = paths("un/un_votes.rda", "un/un_roll_calls.rda")
    return votes, rollcalls
