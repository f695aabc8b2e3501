"""The communities of one time window, and who is in them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from polarbook.measures import structure
from polarbook.network import Network
from polarbook.votes.discipline import party_discipline
from polarbook.votes.roll_calls import RollCalls

NO_PARTY_NAME = "No party"
PARTNER_SHARE, MOST_IN_A_NAME = 0.15, 3


@dataclass(frozen=True, eq=False)
class Communities:
    """A network of members, divided into communities."""

    roll_calls: RollCalls
    """The votes of the members who attended enough."""
    network: Network
    """Those of them who have an edge."""
    labels: pd.Series
    """The community of each node, numbered from 0 for the largest."""

    def summary(self) -> dict[str, float]:
        """Return a row of Table 2 or 3 of Ferreira, Matos and Almeida.

        It adds ``communities``, ``modularity``, ``discipline`` and ``discipline_sd`` (the mean
        and standard deviation over communities) to :func:`polarbook.measures.structure.summary`.
        """
        discipline = party_discipline(self.roll_calls, self.labels)
        return structure.summary(self.network) | {
            "communities": self.labels.nunique(),
            "modularity": self.modularity,
            "discipline": discipline.mean(),
            "discipline_sd": discipline.std(),
        }

    @cached_property
    def modularity(self) -> float:
        """The modularity of the division; NaN if there is no edge."""
        return structure.modularity(self.network, self.labels)

    @cached_property
    def parties(self) -> pd.Series:
        """The party of each node."""
        parties = self.roll_calls.members["party"].reindex(self.labels.index)
        return parties.astype("str").fillna(NO_PARTY_NAME)

    @cached_property
    def members(self) -> pd.DataFrame:
        """One row per node, with its ``name``, ``party`` and ``community``."""
        names = self.roll_calls.members.reindex(self.labels.index, columns=["name"])
        return names.assign(party=self.parties, community=self.labels)

    @cached_property
    def make_up(self) -> pd.DataFrame:
        """The number of ``members`` by ``community`` and ``party``, largest party first."""
        counts = self.members.groupby(["community", "party"]).size().reset_index(name="members")
        order = ["community", "members", "party"]
        return counts.sort_values(order, ascending=[True, False, True], ignore_index=True)

    @cached_property
    def names(self) -> pd.Series:
        """Each community's name, from its main parties. A smaller namesake gets a number."""
        names, seen = {}, Counter[str]()
        for community, parties in self.parties.groupby(self.labels):
            name = " + ".join(main_parties(parties)) or "Community"
            seen[name] += 1
            numbered = seen[name] > 1 or name == "Community"
            names[community] = f"{name} {seen[name]}" if numbered else name
        return pd.Series(names, name="name", dtype="str").rename_axis("community")


def main_parties(parties: Iterable[str]) -> list[str]:
    """List the parties that a group is named after: none, if most of it has no party.

    They are the largest three that each hold 15% of it, or that are needed to pass half of it.

    >>> main_parties(146 * ["S&D"] + 98 * ["Renew"] + 5 * ["Left"])
    ['S&D', 'Renew']
    """
    seats = Counter(sorted(parties))
    size, held, main = seats.total(), 0, []
    if 2 * seats.pop(NO_PARTY_NAME, 0) > size:
        return []
    for party, count in seats.most_common(MOST_IN_A_NAME):
        if count >= PARTNER_SHARE * size or 2 * held <= size:
            held += count
            main.append(party)
    return main if 2 * held > size else [*main, "others"]
