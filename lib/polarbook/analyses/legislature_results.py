"""The tables that describe a legislature's voting communities."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from polarbook.progress import progress, waiting
from polarbook.sweeps import generator
from polarbook.votes import baselines, change
from polarbook.votes.agreement import agreement_with_groups
from polarbook.votes.blocs import follow_blocs
from polarbook.votes.communities import Communities
from polarbook.votes.discipline import partisan_discipline
from polarbook.votes.pipeline import Analysis
from polarbook.votes.timeline import Unit, VoteDelta, timeline_table

TABLES = ["windows", "transitions", "blocs", "events", "flows", "delta", "left_out", "skipped"]
NEARLY_ALL_PAIRS, FAINT_MODULARITY = 0.75, 0.1
IN_A_BLOC = "in a bloc"
NEAREST = ["nearest_bloc", "nearest_bloc_name", "nearest_agreement"]


@dataclass(frozen=True, eq=False, repr=False)
class VotingCommunities:
    """What :func:`~polarbook.voting_communities` found. A table is computed when first used."""

    analyses: dict[Any, Analysis]
    """Each window's networks and communities."""
    by: str
    """What the roll calls were split by."""
    skipped: pd.DataFrame
    """Each ``window`` that was not analysed, with its ``rollcalls`` and the ``reason``."""
    report: dict[str, Any]
    """What :func:`~polarbook.read_votes` read and left out."""
    draws: int
    """The number of resamples behind each interval."""
    _resample: Unit
    _seed: int

    def __repr__(self) -> str:
        return f"VotingCommunities(windows: {len(self.analyses)}, skipped: {len(self.skipped)})"

    @cached_property
    def ideological(self) -> dict[Any, Communities]:
        """Each window's communities among all edges."""
        return {label: each.ideological for label, each in self._each("Finding communities")}

    @cached_property
    def polarized(self) -> dict[Any, Communities]:
        """Each window's communities among the strong ties."""
        return {label: each.polarized for label, each in self._each("Finding strong ties")}

    @cached_property
    def windows(self) -> pd.DataFrame:
        """A row for each window: the paper's Tables 1 to 3, who is left out, and our checks.

        Columns that start with ``polarized_`` describe the strong ties. ``blocs`` counts their
        communities, fragments aside. Of the members who attended, ``unaligned`` have no edge and
        ``weakly_tied`` have edges but no strong tie. ``like_chance`` is true if modularity is at
        most a quarter above ``shuffled_modularity``. The chamber is ``undivided`` if modularity
        is below 0.1, or the threshold keeps three quarters of all pairs (``pairs_kept``). In either
        case the columns ``suggested_`` give the :func:`~polarbook.votes.dividing_threshold`.
        """
        blocs = self.blocs["window"][~self.blocs["fragment"]].value_counts()
        return pd.DataFrame(
            {"window": label, **_paper_tables(each), "blocs": blocs.get(label, 0)}
            | _checks(each, self._seed)
            for label, each in self._each("Checking against chance")
        )

    @cached_property
    def transitions(self) -> pd.DataFrame:
        """The paper's Table 4, as from :func:`~polarbook.votes.transitions`."""
        return change.transitions(self.polarized)

    @property
    def blocs(self) -> pd.DataFrame:
        """A row for each polarized community, as from :func:`~polarbook.votes.follow_blocs`."""
        return self._blocs_and_events[0]

    @property
    def events(self) -> pd.DataFrame:
        """The blocs' births, splits, merges and ends."""
        return self._blocs_and_events[1]

    @cached_property
    def flows(self) -> pd.DataFrame:
        """The :func:`~polarbook.votes.flows`, with the bloc and its name at either end."""
        flows, blocs = change.flows(self.polarized), self.blocs.set_index(["window", "community"])
        for window, end in ("from", "source"), ("to", "target"):
            named = blocs.reindex(pd.MultiIndex.from_frame(flows[[window, end]]))
            flows[f"{end}_bloc"] = named["bloc"].to_numpy()
            flows[f"{end}_name"] = named["bloc_name"].to_numpy()
        return flows

    @property
    def delta(self) -> pd.DataFrame:
        """Polarization from the votes alone, as from :func:`~polarbook.votes.delta_timeline`."""
        return self._delta_and_positions[0]

    @cached_property
    def assignments(self) -> pd.DataFrame:
        """A row for each window and member who attended enough.

        ``community`` and ``polarized_community`` count from 0 for a window's largest, while
        ``bloc`` carries across windows. ``status`` is "in a bloc", "in a fragment", "no strong
        tie" or "no edge". Those outside the blocs have a ``nearest_bloc``, and their mean
        ``nearest_agreement`` with its members. ``loyalty`` is the share of a member's votes cast
        with their party, and ``bloc_loyalty`` that with their bloc.
        """
        blocs, positions = self.blocs.set_index("community"), self._delta_and_positions[1]
        return _stack(
            {
                label: _assign(each, blocs[blocs["window"] == label], positions[label])
                for label, each in self._each("Placing members")
            }
        )

    @cached_property
    def left_out(self) -> pd.DataFrame:
        """A row for each window and member who voted in it but is in no bloc.

        The ``status`` says why. It is "absent" for those who did not attend enough.
        """
        absent = {}
        for label, each in self.analyses.items():
            members = each.window.members.reindex(columns=["name", "party"])
            members = members.assign(status="absent", attendance=each.window.present.mean(axis=1))
            absent[label] = members.drop(each.regulars.members.index)
        outside = self.assignments[self.assignments["status"] != IN_A_BLOC]
        columns = ["window", "member", "name", "party", "status", "attendance", *NEAREST]
        rows = pd.concat([outside[columns], _stack(absent)])
        places = {label: place for place, label in enumerate(self.analyses)}
        in_order = rows.sort_values("window", key=lambda labels: labels.map(places), kind="stable")
        return in_order.reset_index(drop=True)

    @cached_property
    def _blocs_and_events(self) -> tuple[pd.DataFrame, pd.DataFrame]:
        return follow_blocs(self.polarized)

    @cached_property
    def _delta_and_positions(self) -> tuple[pd.DataFrame, dict[Any, pd.Series]]:
        rows, positions, before = {}, {}, pd.Series(dtype=float)
        for label, each in self._each("Measuring delta"):
            measured = VoteDelta(each.regulars, each.similarity)
            rows[label] = measured.row(self.draws, self._resample, generator(self._seed, label))
            line = pd.Series(measured.positions, each.regulars.members.index)
            # The direction means nothing, so it is chosen to follow the window before.
            turned = (line * (before - before.mean()).reindex(line.index)).sum() < 0
            before = positions[label] = -line if turned else line
        return timeline_table(rows, self.draws), positions

    def _each(self, step: str) -> Iterator[tuple[Any, Analysis]]:
        # A bar would not move before a lone window is done.
        with waiting(step) if len(self.analyses) == 1 else nullcontext():
            yield from progress(self.analyses.items(), step)


def _paper_tables(found: Analysis) -> dict[str, float]:
    ideological = found.ideological.summary()
    strong = ideological if found.polarized is found.ideological else found.polarized.summary()
    thresholds = {"threshold": found.threshold, "overlap": found.overlap}
    polarized = {f"polarized_{name}": value for name, value in strong.items()}
    return found.overview | thresholds | ideological | polarized


def _checks(found: Analysis, seed: int) -> dict[str, Any]:
    members, edges = len(found.regulars.members), found.network.edge_count
    pairs_kept = 2 * edges / max(members * (members - 1), 1)
    shuffled = baselines.shuffled_modularity(found.regulars, edges, seed)
    like_chance = bool(found.ideological.modularity <= baselines.MARGIN * shuffled + 1e-9)
    undivided = pairs_kept >= NEARLY_ALL_PAIRS or found.ideological.modularity < FAINT_MODULARITY
    threshold, quality, nodes = np.nan, np.nan, 0
    if like_chance or undivided:
        threshold, quality, nodes = baselines.dividing_threshold(found, seed)
    return {
        "unaligned": members - len(found.network),
        "weakly_tied": len(found.network) - len(found.polarized.network),
        "pairs_kept": pairs_kept,
        "shuffled_modularity": shuffled,
        "like_chance": like_chance,
        "undivided": undivided,
        "suggested_threshold": threshold,
        "suggested_modularity": quality,
        "suggested_nodes": nodes or np.nan,
    }


def _assign(found: Analysis, blocs: pd.DataFrame, positions: pd.Series) -> pd.DataFrame:
    regulars, labels = found.regulars, found.polarized.labels
    ids, full = regulars.members.index, blocs.index[~blocs["fragment"]]
    community, polarized = (
        each.reindex(ids).astype("Int64") for each in (found.ideological.labels, labels)
    )
    outside = ~polarized.isin(full).to_numpy(bool)
    means = agreement_with_groups(found.similarity[outside], labels[labels.isin(full)])
    nearest = means.dropna(how="all").idxmax(axis=1) if len(full) else labels[:0]
    own, nearby = blocs.reindex(polarized).set_axis(ids), blocs.loc[nearest].set_axis(nearest.index)
    reasons = {"no edge": community.isna(), "no strong tie": polarized.isna()}
    reasons["in a fragment"] = outside
    columns = {
        "community": community,
        "polarized_community": polarized,
        "bloc": own["bloc"].astype("Int64"),
        "bloc_name": own["bloc_name"].astype("str"),
        "status": np.select(list(reasons.values()), list(reasons), IN_A_BLOC),
        "nearest_bloc": nearby["bloc"].astype("Int64"),
        "nearest_bloc_name": nearby["bloc_name"].astype("str"),
        "nearest_agreement": means.max(axis=1),
        "position": positions,
        "attendance": regulars.present.mean(axis=1),
        "loyalty": partisan_discipline(regulars),
        "bloc_loyalty": partisan_discipline(regulars, labels),
    }
    return pd.DataFrame({**regulars.members.reindex(columns=["name", "party"]), **columns}, ids)


def _stack(tables: dict[Any, pd.DataFrame]) -> pd.DataFrame:
    return pd.concat(tables, names=["window", "member"]).reset_index()
