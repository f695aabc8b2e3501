"""Follow communities from window to window, as blocs with ids and names that last. Ours."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import count, pairwise
from typing import Any

import numpy as np
import pandas as pd

from polarbook.arguments import require_windows
from polarbook.votes.change import list_parties
from polarbook.votes.communities import MOST_IN_A_NAME, Communities, main_parties

SMALLEST_BLOC = 5
BLOCS = ["window", "bloc", "bloc_name", "members", "fragment", "parties", "community"]
EVENTS = ["window", "event", "bloc", "bloc_name", "other", "other_name", "members"]

Roster = dict[Any, int]


def follow_blocs(windows: Mapping[Any, Communities]) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Give each community the id and the name of the bloc that it continues, or a new one.

    A community continues a bloc if it holds most of that bloc's members who still attend, and no
    other bloc gave it more. It is named after its main parties. Without parties it is named after
    its three most central members, and keeps that name for as long as they belong to it.

    Parameters
    ----------
    windows
        The :class:`Communities` of each window, in order of time.

    Returns
    -------
    blocs : pandas.DataFrame
        A row for each ``window`` and ``community``, with its ``bloc``, ``bloc_name``, number of
        ``members`` and ``parties``. A ``fragment`` has fewer than five members, and less than a
        tenth of the chamber.
    events : pandas.DataFrame
        A row for each ``bloc`` that begins or ends in a ``window`` after the first, fragments
        aside. The ``event`` is a ``split`` if most of a new bloc came from one ``other``, and else
        a ``birth``. It is a ``merge`` if most of a former bloc went to one ``other``, and else an
        ``end``. ``members`` counts those who moved, or else the whole bloc.
    """
    require_windows(Communities, windows)
    rosters, new_ids = {}, count()
    before: Roster = {}
    for label, found in windows.items():
        before = rosters[label] = _continue(before, found, new_ids)
    blocs = _describe(windows, rosters)
    return blocs, _events(windows, rosters, blocs)


def _continue(before: Roster, found: Communities, new_ids: Iterator[int]) -> Roster:
    """Return the bloc of each member, given their blocs in the window before."""
    labels, ids = found.labels.to_dict(), dict[int, int]()
    remaining = Counter(before[m] for m in found.roll_calls.members.index.tolist() if m in before)
    moves = Counter((before[m], community) for m, community in labels.items() if m in before)
    largest_inflow: dict[int, int] = {}
    for (bloc, community), moved in sorted(moves.items(), key=lambda move: (-move[1], move[0])):
        if moved == largest_inflow.setdefault(community, moved) and 2 * moved > remaining[bloc]:
            ids.setdefault(community, bloc)
    ids |= {community: next(new_ids) for community in sorted({*labels.values()} - ids.keys())}
    return {member: ids[community] for member, community in labels.items()}


def _describe(windows: Mapping[Any, Communities], rosters: dict[Any, Roster]) -> pd.DataFrame:
    centrality, rows = _centrality(windows, rosters), []
    named_after: dict[int, list[Any]] = {}
    spellings: dict[tuple[int, frozenset[str]], str] = {}
    for label, found in windows.items():
        parties, communities = found.parties.to_dict(), found.labels.to_dict()
        names, blocs = found.members["name"].dropna().to_dict(), _members_by_bloc(rosters[label])
        smallest, taken = min(SMALLEST_BLOC, len(found.roll_calls.members) / 10), set()
        for fragment, bloc in sorted((len(its) < smallest, bloc) for bloc, its in blocs.items()):
            members = sorted(blocs[bloc], key=centrality[bloc].__getitem__, reverse=True)
            if bloc not in named_after or not {*named_after[bloc]} <= {*members}:
                named_after[bloc] = members[:MOST_IN_A_NAME]
            people = [str(names.get(member, member)) for member in named_after[bloc]]
            main = main_parties(seats := [parties[member] for member in members])
            # A coalition keeps its name when its partners change places in size.
            name = spellings.setdefault((bloc, frozenset(main)), " + ".join(main))
            name = f"{name} ({people[0]})" if name in taken else name or " / ".join(people)
            taken.add(name)
            listed = list_parties(seats) if found.roll_calls.parties else ""
            rows.append((label, bloc, name, len(seats), fragment, listed, communities[members[0]]))
    types = {"bloc": int, "members": int, "fragment": bool, "community": int}
    return pd.DataFrame(rows, columns=BLOCS).astype(types)


def _members_by_bloc(roster: Roster) -> dict[int, list[Any]]:
    blocs = defaultdict(list)
    for member, bloc in roster.items():
        blocs[bloc].append(member)
    return blocs


def _centrality(
    windows: Mapping[Any, Communities], rosters: dict[Any, Roster]
) -> dict[int, dict[Any, float]]:
    """Sum, over a bloc's life, each member's mean weight of ties to its other members."""
    scores: dict[int, dict[Any, float]] = defaultdict(lambda: defaultdict(float))
    for label, found in windows.items():
        labels = found.labels.to_numpy()
        belongs = labels[:, None] == np.arange(labels.max(initial=-1) + 1)
        inside = (found.network.adjacency @ belongs.astype(float))[belongs]
        means = (inside / np.bincount(labels)[labels]).round(9).tolist()
        for (member, bloc), mean in zip(rosters[label].items(), means, strict=True):
            scores[bloc][member] += mean
    return scores


def _events(
    windows: Mapping[Any, Communities], rosters: dict[Any, Roster], blocs: pd.DataFrame
) -> pd.DataFrame:
    about = {(row.window, row.bloc): row for row in blocs.itertuples()}
    rows: list[tuple[Any, ...]] = []
    for first, second in pairwise(windows):
        for here, there, joined, alone in (
            (second, first, "split", "birth"),
            (first, second, "merge", "end"),
        ):
            attend = set(windows[there].roll_calls.members.index.tolist())
            for bloc, everyone in sorted(_members_by_bloc(rosters[here]).items()):
                if (own := about[here, bloc]).fragment or (there, bloc) in about:
                    continue
                members = [member for member in everyone if member in attend]
                others = Counter(rosters[there].get(member) for member in members)
                other, moved = others.most_common(1)[0] if members else (None, 0)
                if other is not None and 2 * moved > len(members):
                    name = about[there, other].bloc_name
                    rows.append((second, joined, bloc, own.bloc_name, other, name, moved))
                else:
                    rows.append((second, alone, bloc, own.bloc_name, None, None, own.members))
    return pd.DataFrame(rows, columns=EVENTS).astype({"other": "Int64"})
