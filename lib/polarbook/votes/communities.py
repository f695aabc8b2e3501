"""The communities of one time window, and who is in them."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from polarbook.measures import structure
from polarbook.network import Network
from polarbook.votes.discipline import party_discipline
from polarbook.votes.roll_calls import RollCalls

NO_PARTY_NAME = "No party"


@dataclass(frozen=True, eq=False)
class Communities:
    """A network of members, divided into communities.

    Attributes
    ----------
    roll_calls
        The votes of the members who passed the attendance filter.
    network
        Those of them who have an edge.
    labels
        The community of each node, numbered from 0 for the largest.
    """

    roll_calls: RollCalls
    network: Network
    labels: pd.Series

    def summary(self) -> dict[str, float]:
        """Return a row of Table 2 or 3 of Ferreira, Matos and Almeida.

        It adds ``communities``, ``modularity``, ``discipline`` and ``discipline_sd`` (the mean
        and standard deviation over communities) to :func:`polarbook.measures.structure.summary`.
        """
        discipline = party_discipline(self.roll_calls, self.labels)
        return structure.summary(self.network) | {
            "communities": self.labels.nunique(),
            "modularity": structure.modularity(self.network, self.labels),
            "discipline": discipline.mean(),
            "discipline_sd": discipline.std(),
        }

    @cached_property
    def members(self) -> pd.DataFrame:
        """One row per node, with its ``name``, ``party`` and ``community``."""
        members = self.roll_calls.members.loc[self.labels.index].reindex(columns=["name", "party"])
        party = members["party"].astype("str").fillna(NO_PARTY_NAME)
        return members.assign(party=party, community=self.labels)

    @cached_property
    def make_up(self) -> pd.DataFrame:
        """The number of ``members`` by ``community`` and ``party``, largest party first."""
        counts = self.members.groupby(["community", "party"]).size().reset_index(name="members")
        order = ["community", "members", "party"]
        return counts.sort_values(order, ascending=[True, False, True], ignore_index=True)

    @cached_property
    def names(self) -> pd.Series:
        """Name each community after its largest parties, until they hold over half of it.

        A name lists at most three parties. A smaller namesake gets a number.
        """
        sizes = self.make_up.groupby("community")["members"]
        before = sizes.cumsum() - self.make_up["members"]
        main = self.make_up[(2 * before <= sizes.transform("sum")) & (sizes.cumcount() < 3)]
        names = main.groupby("community")["party"].agg(" + ".join).astype("str")
        names = names.replace(NO_PARTY_NAME, "Community")
        numbered = names + " " + (names.groupby(names).cumcount() + 1).astype(str)
        return names.mask(names.duplicated() | (names == "Community"), numbered).rename("name")
