"""The votes of the UN General Assembly, compiled by Voeten, Strezhnev and Bailey."""

from pathlib import Path

from polarbook.datasets.sources import paths


def files() -> tuple[Path, Path]:
    """Find the General Assembly's votes from 1946 to January 2020.

    Returns
    -------
    votes, rollcalls : Path
        For ``voting_communities(votes, rollcalls=rollcalls)``. Each roll call has a ``date`` and
        a ``session``.
    """
    votes, rollcalls = paths("un/un_votes.rda", "un/un_roll_calls.rda")
    return votes, rollcalls
