"""Who voted what, for any legislature and any number of vote options."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from polarbook.errors import InputError, short_list

ABSENT = -1
NO_PARTY = -1
MOST_MEMBERS = 10_000
MOST_CELLS = 100_000_000
LONG = ["member", "roll_call", "vote", "party", "date", "name"]


class TwoVotesError(InputError):
    """A member votes in two ways on one roll call. `rows` labels the later rows."""

    rows: pd.Index


@dataclass(frozen=True, eq=False, repr=False)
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
        One row per roll call, indexed by id, with its ``date`` (missing where unknown) and
        whatever else the source knows, such as a session.
    affiliations
        Members by roll calls. Each entry is the position in `parties` of the member's party at
        that vote, or ``NO_PARTY``.
    parties
        The names of the parties.
    only_years
        Whether the source gave years and no days. Each ``date`` is then the first of July.
    """

    votes: NDArray[np.int8]
    options: tuple[str, ...]
    members: pd.DataFrame
    motions: pd.DataFrame
    affiliations: NDArray[np.int16]
    parties: tuple[str, ...]
    only_years: bool = False

    def __repr__(self) -> str:
        return f"RollCalls({len(self.members):,} members, {len(self.motions):,} roll calls)"

    @classmethod
    def from_matrix(
        cls,
        votes: ArrayLike,
        options: tuple[str, ...],
        members: pd.DataFrame,
        motions: pd.DataFrame,
    ) -> RollCalls:
        """Build from coded votes, where each member keeps one party throughout.

        Parameters
        ----------
        votes : array of int
            Members by roll calls: a position in `options`, or -1 for an absence.
        options : tuple of str
            What a member can vote.
        members, motions : DataFrame
            A row for each member, with ``name`` and ``party``, and for each roll call, with
            ``date``.

        Returns
        -------
        RollCalls
        """
        check_size(len(members), len(motions))
        coded = np.ascontiguousarray(votes, dtype=np.int8)
        codes, parties = pd.factorize(members["party"], sort=True)
        affiliations = np.repeat(codes.astype(np.int16)[:, None], coded.shape[1], axis=1)
        return cls(coded, options, members, motions, affiliations, tuple(parties))

    @classmethod
    def from_long(cls, table: pd.DataFrame, options: tuple[str, ...]) -> RollCalls:
        """Build from a clean table with one row per vote. For any other, use `read_votes`.

        Parameters
        ----------
        table : DataFrame
            The columns ``member``, ``roll_call`` and ``vote`` (missing for an absence), and
            optionally ``party``, ``name`` and ``date`` (dates, ISO text or years). Any other
            column that has one value per roll call is kept in `motions`.
        options : tuple of str
            What a member can vote.

        Returns
        -------
        RollCalls
            With members in the order of their ids, and roll calls in the order of their dates.

        Raises
        ------
        InputError
            If an id is missing, a vote is not in `options`, or a member votes in two ways at once.

        Examples
        --------
        >>> table = pd.DataFrame({"member": ["Ana", "Bo"], "roll_call": 1, "vote": ["no", "yes"]})
        >>> RollCalls.from_long(table, ("yes", "no")).votes.tolist()
        [[1], [0]]
        """
        if lacking := [name for name in LONG[:3] if name not in table]:
            raise InputError(f"The table has no column {short_list(lacking)}. Try `read_votes`.")
        rows, member_ids = _coded(table["member"])
        columns, motion_ids = _coded(table["roll_call"])
        if (rows < 0).any() or (columns < 0).any():
            raise InputError("Some rows have no member or no roll call. Fill in or delete them.")
        check_size(len(member_ids), len(motion_ids))

        motions, only_years = _motions(table, columns, motion_ids)
        order = motions["date"].to_numpy().argsort(kind="stable")
        cells = np.multiply(rows, len(motion_ids), dtype=np.intp)
        cells += columns

        words, written = _coded(table["vote"])
        if len(unknown := written.difference(options)):
            raise InputError(
                f"The votes {short_list(unknown)} are not among {short_list(options)}."
            )
        choices = np.append(pd.Index(options).get_indexer(written), ABSENT).astype(np.int8)[words]
        votes = np.full((len(member_ids), len(motion_ids)), ABSENT, dtype=np.int8)
        np.maximum.at(votes.ravel(), cells, choices)
        counted = votes.take(cells) == choices
        if (clashes := ~counted & (choices != ABSENT)).any():
            twice = table[np.isin(cells, cells[clashes]) & (choices != ABSENT)]
            places = twice["member"].astype(str) + " on " + twice["roll_call"].astype(str)
            error = TwoVotesError(
                "A member has two different votes on one roll call: "
                f"{short_list(places.unique())}. Correct one row of each."
            )
            error.rows = twice.index[places.duplicated()]
            raise error

        def spread(name: str) -> tuple[np.ndarray, pd.Index, pd.Series]:
            """Lay a column out as the votes are, and find each member's last value in it."""
            matrix, values = np.full(votes.shape, -1, np.int16), pd.Index([], "str")
            if name in table:
                codes, values = _coded(table[name])
                keep = slice(None) if counted.all() else counted
                matrix = matrix.astype(np.result_type(matrix, codes), copy=False)
                matrix.ravel()[cells[keep]] = codes[keep]
                matrix = matrix.take(order, axis=1)
            last = [row[np.flatnonzero(row >= 0).max(initial=0)] for row in matrix]
            return matrix, values, pd.Series(values).reindex(last).set_axis(member_ids)

        names = member_ids.to_series().astype("str")
        if "name" in table:
            names = spread("name")[2].astype("str").fillna(names)
        affiliations, parties, party = spread("party")
        members = pd.DataFrame({"name": names, "party": party})
        votes, motions = votes.take(order, axis=1), motions.iloc[order]
        return cls(votes, options, members, motions, affiliations, tuple(parties), only_years)

    @property
    def present(self) -> NDArray[np.bool_]:
        """Members by roll calls: whether a vote was cast."""
        return self.votes != ABSENT

    def alike(self) -> NDArray[np.float64]:
        """Members by members: on how many roll calls both cast the same vote."""
        # Counts below 2**24 are exact in float32, whatever the order of summation.
        counts = np.zeros((len(self.members), len(self.members)), np.float32)
        for option in range(len(self.options)):
            chose = (self.votes == option).astype(np.float32)
            counts += chose @ chose.T
        return counts.astype(float)

    def with_members(self, keep: ArrayLike) -> RollCalls:
        """Select members by mask or by position."""
        rows = np.asarray(keep)
        return replace(
            self,
            votes=self.votes[rows],
            members=self.members.iloc[rows],
            affiliations=self.affiliations[rows],
        )

    def with_motions(self, keep: ArrayLike) -> RollCalls:
        """Select roll calls by mask or by position; positions may repeat, as in a bootstrap."""
        columns = np.arange(len(self.motions))[np.asarray(keep)]
        return replace(
            self,
            votes=self.votes.take(columns, axis=1),
            motions=self.motions.iloc[columns],
            affiliations=self.affiliations.take(columns, axis=1),
        )

    def with_options(self, options: tuple[str, ...]) -> RollCalls:
        """Keep these vote options, and count any other vote as an absence."""
        recoded = np.append(pd.Index(options).get_indexer(self.options), ABSENT).astype(np.int8)
        return replace(self, votes=recoded[self.votes], options=options)

    def by_person(self) -> RollCalls:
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
        last_vote = [np.flatnonzero(cast).max(initial=-1) for cast in self.present]
        for row in np.argsort(last_vote, kind="stable"):
            cast = self.votes[row] != ABSENT
            np.copyto(votes[rows[row]], self.votes[row], where=cast)
            np.copyto(affiliations[rows[row]], self.affiliations[row], where=cast)
            latest[rows[row]] = row
        members = self.members.iloc[latest].drop(columns="person").set_axis(ids)
        return replace(self, votes=votes, members=members, affiliations=affiliations)


def check_size(members: int, roll_calls: int) -> None:
    """Refuse a legislature that is too large to analyse in 8 GB of memory."""
    if members > MOST_MEMBERS or members * roll_calls > MOST_CELLS:
        raise InputError(
            f"There are {members:,} members by {roll_calls:,} roll calls, and votes are limited to "
            f"{MOST_MEMBERS:,} members and {MOST_CELLS:,} cells. Check that the columns hold "
            "members and roll calls, or split the votes."
        )


def _coded(column: pd.Series) -> tuple[np.ndarray, pd.Index]:
    """Return each row's position among a column's sorted values, or -1, and those values."""
    values = column.astype("category").array
    used = np.zeros(len(values.categories) + 1, bool)
    used[values.codes] = True
    if not used[:-1].all():
        values = values.set_categories(values.categories[used[:-1]])
    return values.codes, values.categories


def _motions(table: pd.DataFrame, columns: np.ndarray, ids: pd.Index) -> tuple[pd.DataFrame, bool]:
    """Describe each roll call by its first date, and by every column that is constant on it."""
    found, only_years = {"date": pd.Series(pd.NaT, ids)}, False
    if "date" in table:
        codes, days = _coded(table["date"])
        texts = days.astype(str).str.removesuffix(".0")
        only_years = bool(len(days) and texts.str.fullmatch(r"\d{4}").all())
        try:
            days = pd.to_datetime(texts + "-07-01" if only_years else texts, format="ISO8601")
        except ValueError:
            raise InputError(
                f"The dates {short_list(days)} are not all like 2024-01-31. Try `read_votes`."
            ) from None
        days = days.tz_localize(None)
        ranks = np.append(days.argsort().argsort(), len(days)).astype(codes.dtype)
        first = np.full(len(ids), ranks[-1])
        np.minimum.at(first, columns, ranks[codes])
        found["date"] = pd.Series(days.sort_values()).reindex(first).set_axis(ids)
    for name in table.columns.difference(LONG, sort=False):
        codes, values = _coded(table[name])
        value_of = np.zeros(len(ids), codes.dtype)
        value_of[columns] = codes
        if (value_of[columns] == codes).all():
            found[name] = pd.Series(values).reindex(value_of).set_axis(ids)
    return pd.DataFrame(found), only_years
