"""Find each node's row in a table of opinions, if only one way of doing so fits."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd

from polarbook.errors import short_list
from polarbook.readers.opinions import NODES, OPINIONS
from polarbook.readers.tabular.table import Column, Table, key
from polarbook.readers.tabular.values import counts_rows, loosely, positions

# Unlike "id" or "name", these can only mean the graph's own nodes.
NODE_NAMES = ["node", "nodeid", "vertex"]


@dataclass(frozen=True, eq=False)
class Match:
    """One way to match: what the graph calls its nodes, and a column of the opinions' table.

    `rows` has the position of each node's first row, or -1, and `firsts` that of each row's id.
    """

    graph_id: str
    column: str
    rows: np.ndarray
    firsts: np.ndarray
    respelled: int

    @property
    def found(self) -> int:
        return int((self.rows >= 0).sum())

    @property
    def distinct(self) -> int:
        return int((self.firsts == np.arange(len(self.firsts))).sum())

    def contradicts(self, other: Match) -> bool:
        return bool(((self.rows != other.rows) & (self.rows >= 0) & (other.rows >= 0)).any())


def id_columns(
    people: Table, node: Column | None, opinion: Column | None, issues: list[str]
) -> list[str]:
    """List the columns that could hold the ids."""
    if node is not None:
        return [people.require(node)]
    columns = people.columns.difference(
        [people.find(opinion, OPINIONS, "opinion"), *issues], sort=False
    ).tolist()
    if not columns:
        raise people.error("no column is left for the nodes' ids.")
    return columns[:1] if len(people.columns) == 2 and not people.headed else columns


def per_id(people: Table, match: Match, values: pd.Series) -> np.ndarray:
    """Put each id's value in its first row. A last NaN answers for the nodes that have no row."""
    given = values.notna().to_numpy()
    ids = people.where(given).filled(match.column)
    result = np.full(len(people) + 1, np.nan)
    result[match.firsts[given][::-1]] = values.to_numpy()[given][::-1]
    clash = result[match.firsts[given]] != values.to_numpy()[given]
    people.refuse(ids[clash], "repeats a node with another opinion", "Keep one row for each.")
    return result


def match_nodes(namings: Mapping[str, pd.Index], people: Table, columns: list[str]) -> Match:
    """Try each of the graph's `namings` of its nodes against each of some columns."""
    if certain := [name for name in people.named(NODE_NAMES) if name in columns]:
        matches = _matches(namings, people, certain)
    if not certain or not matches:
        matches = _matches(namings, people, columns)
    if not matches:
        like = short_list([*namings.values()][-1][:3])
        raise people.error(
            f"no node has an opinion. The graph's ids are like {like}, and none of them is in "
            f"{short_list(columns)}. Check that the files belong together."
        )
    if any(key(match.column) in NODES for match in matches):
        matches = [match for match in matches if match.column != people.row_numbers]
    best = max(
        matches, key=lambda m: (m.found, key(m.column) in NODES, m.column != people.row_numbers)
    )
    if best.graph_id != "id" and not (naming := namings[best.graph_id]).is_unique:
        raise people.error(
            f"its ids fit the nodes' {best.graph_id!r}, in which "
            f"{short_list(naming[naming.duplicated()])} repeat. Give each node its own."
        )
    if best.column == people.row_numbers and counts_rows(people.column(best.column)):
        _refuse_row_numbers(people, [name for name in columns if name != best.column], matches)
    rivals = [match for match in matches if _is_rival(match, best, people)]
    if names := {match.column for match in rivals if match.graph_id == best.graph_id}:
        people.only([name for name in columns if name in (best.column, *names)], "node")
    if rivals:
        choices = dict.fromkeys(f"`graph_id={match.graph_id!r}`" for match in (best, *rivals))
        raise people.error(
            f"the ids in column {best.column!r} fit the graph's nodes in more than one way, with "
            f"different results. Pass {' or '.join(choices)}."
        )
    return best


def _refuse_row_numbers(people: Table, others: list[str], matches: list[Match]) -> None:
    """Refuse to join on row numbers beside a column that looks like ids but fits no node."""
    for name in others:
        texts = people.column(name)
        is_decimal = texts.str.fullmatch(r"-?\d*[.,]\d+").any()
        if texts.is_unique and not is_decimal and all(name != match.column for match in matches):
            raise people.error(
                f"no node has an id from column {name!r}, and only the row numbers fit. If the "
                f"graph's ids are those numbers, pass `node={people.row_numbers!r}`."
            )


def _matches(namings: Mapping[str, pd.Index], people: Table, columns: list[str]) -> list[Match]:
    tried = [_match(name, namings[name], people.column(c)) for name in namings for c in columns]
    return [match for match in tried if match.found]


def _match(graph_id: str, ids: pd.Index, column: pd.Series) -> Match:
    """An id that is not there as it stands may match a single one that is written differently."""
    both = positions(pd.Index(column).append(ids), column)
    firsts, rows = both[: len(column)], both[len(column) :]
    rows[ids == ""] = -1
    if (lost := (rows < 0) & (ids != "")).any():
        distinct = np.flatnonzero(firsts == np.arange(len(firsts)))
        loose = loosely(column.iloc[distinct])
        single = ~loose.duplicated(keep=False).to_numpy()
        rows[lost] = np.append(distinct[single], -1)[positions(loosely(ids[lost]), loose[single])]
    return Match(graph_id, column.name, rows, firsts, int((rows[lost] >= 0).sum()))


def _is_rival(other: Match, best: Match, people: Table) -> bool:
    """Whether another match could be the one that is meant, and would change the result."""
    if other is best or other.distinct < 0.9 * best.distinct:
        return False
    # Row numbers and a file's own ids fit by chance, so any other fit casts doubt on them.
    if other.graph_id != best.graph_id:
        whole = best.found == len(best.rows) == best.distinct > other.found
        plausible = best.graph_id == "id" or not whole and other.found >= best.found / 2
    else:
        by_chance = key(best.column) not in NODES and counts_rows(people.column(best.column))
        plausible = by_chance or key(other.column) in NODES or other.found >= best.found / 2
    return plausible and other.contradicts(best)
