"""Who voted what, for any legislature and any number of vote options."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from polarbook.errors import InputError, short_list

ABSENT = -1
NO_PARTY = -1
MOST_MEMBERS = 10_000


@dataclass(frozen=True, eq=False)
class RollCalls:
    """The votes of a set of members on a set of roll calls.

    Attributes
    ----------
    votes
        Members by roll calls. Each entry is a position in `options`, or ``ABSENT``.
    options
        What a member can vote, such as ``("yes", "no", "obstruction")``.
    members
        One row per member, indexed by id, with ``name``, ``party`` (the latest) and whatever
        else the source knows.
    motions
        One row per roll call, indexed by id, with its ``date`` (missing where unknown).
    affiliations
        Members by roll calls. Each entry is the position in `parties` of the member's party at
        that vote, or ``NO_PARTY``.
    parties
        The names of the parties.
    """

    votes: NDArray[np.int8]
    options: tuple[str, ...]
    members: pd.DataFrame
    motions: pd.DataFrame
    affiliations: NDArray[np.int16]
    parties: tuple[str, ...]

    @classmethod
    def from_matrix(
        cls,
        votes: ArrayLike,
        options: tuple[str, ...],
        members: pd.DataFrame,
        motions: pd.DataFrame,
    ) -> "RollCalls":
        """Build from coded votes, where each member keeps the party given in `members`."""
        coded = np.ascontiguousarray(votes, dtype=np.int8)
        _check_size(len(members))
        codes, parties = pd.factorize(members["party"], sort=True)
        affiliations = np.repeat(codes.astype(np.int16)[:, None], coded.shape[1], axis=1)
        return cls(coded, options, members, motions, affiliations, tuple(parties))

    @classmethod
    def from_long(cls, table: pd.DataFrame, options: tuple[str, ...]) -> "RollCalls":
        """Build from one row per vote.

        The columns are ``member``, ``roll_call`` and ``vote`` (one of `options`, or missing for
        an absence), and optionally ``party``, ``date`` and ``name``.
        """
        table = table.reindex(columns=["member", "roll_call", "vote", "party", "date", "name"])
        table = table.assign(date=pd.to_datetime(table["date"])).sort_values(["date", "roll_call"])
        rows, member_ids = pd.factorize(table["member"], sort=True)
        columns, motion_ids = pd.factorize(table["roll_call"])
        _check_size(len(member_ids))
        choices = pd.Index(options).get_indexer(table["vote"])
        cast = choices != ABSENT
        if len(unknown := table["vote"][~cast].dropna().unique()):
            raise InputError(
                f"The votes {short_list(unknown)} are not among {short_list(options)}."
            )

        votes = np.full((len(member_ids), len(motion_ids)), ABSENT, dtype=np.int8)
        votes[rows[cast], columns[cast]] = choices[cast]
        if len(clashes := table[cast & (votes[rows, columns] != choices)]):
            places = clashes["member"].astype(str) + " on " + clashes["roll_call"].astype(str)
            raise InputError(
                f"A member has two different votes on one roll call: {short_list(places.unique())}. "
                "Keep one row of each."
            )

        codes, parties = pd.factorize(table["party"], sort=True)
        affiliations = np.full(votes.shape, NO_PARTY, dtype=np.int16)
        affiliations[rows, columns] = codes
        members = table.groupby(rows)[["name", "party"]].last().set_axis(member_ids)
        members["name"] = members["name"].astype("str").fillna(member_ids.to_series().astype(str))
        motions = table.groupby(columns)[["date"]].first().set_axis(motion_ids)
        return cls(votes, options, members, motions, affiliations, tuple(parties))

    @property
    def present(self) -> NDArray[np.bool_]:
        """Members by roll calls: whether a vote was cast."""
        return self.votes != ABSENT

    def alike(self) -> NDArray[np.float64]:
        """Members by members: on how many roll calls both cast the same vote."""
        # Counts below 2**24 are exact in float32, whatever the order of summation.
        choices = np.hstack([self.votes == k for k in range(len(self.options))], dtype=np.float32)
        return (choices @ choices.T).astype(np.float64)

    def with_members(self, keep: ArrayLike) -> "RollCalls":
        """Select members by mask or by position."""
        rows = np.asarray(keep)
        return replace(
            self,
            votes=self.votes[rows],
            members=self.members.iloc[rows],
            affiliations=self.affiliations[rows],
        )

    def with_motions(self, keep: ArrayLike) -> "RollCalls":
        """Select roll calls by mask or by position; positions may repeat, as in a bootstrap."""
        columns = np.arange(len(self.motions))[np.asarray(keep)]
        return replace(
            self,
            votes=self.votes.take(columns, axis=1),
            motions=self.motions.iloc[columns],
            affiliations=self.affiliations.take(columns, axis=1),
        )

    def with_options(self, options: tuple[str, ...]) -> "RollCalls":
        """Keep these vote options, and count any other vote as an absence."""
        recoded = np.append(pd.Index(options).get_indexer(self.options), ABSENT).astype(np.int8)
        return replace(self, votes=recoded[self.votes], options=options)

    def by_person(self) -> "RollCalls":
        """Merge the rows that share a ``person`` in `members`, who then becomes the id.

        Voteview gives a member who changes party a second id. Without that column, or for a row
        that has no person, nothing changes.
        """
        if "person" not in self.members:
            return self
        people = self.members["person"].fillna(self.members.index.to_series().astype(str))
        rows, ids = pd.factorize(people, sort=True)
        votes = np.full((len(ids), len(self.motions)), ABSENT, dtype=np.int8)
        affiliations = np.full(votes.shape, NO_PARTY, dtype=np.int16)
        latest = np.zeros(len(ids), int)
        last_vote = (self.present * np.arange(1, len(self.motions) + 1)).max(axis=1, initial=0)
        for row in np.argsort(last_vote, kind="stable"):
            cast = self.votes[row] != ABSENT
            votes[rows[row], cast] = self.votes[row, cast]
            affiliations[rows[row], cast] = self.affiliations[row, cast]
            latest[rows[row]] = row
        members = self.members.iloc[latest].drop(columns="person").set_axis(ids)
        return replace(self, votes=votes, members=members, affiliations=affiliations)


def _check_size(members: int) -> None:
    if members > MOST_MEMBERS:
        raise InputError(
            f"There are {members:,} members, and comparing every pair is limited to "
            f"{MOST_MEMBERS:,}. Check that the member column holds members, or split the votes."
        )
