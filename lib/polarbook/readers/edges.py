"""Tables of edges: which columns are the ends, and which is the weight."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from polarbook.errors import short_list
from polarbook.readers.table import ROW_NAMES, Layout, Table, key, read_table
from polarbook.readers.values import NUMBER, loosely, numbers

PAIRS = [
    *(("source", "target"), ("from", "to"), ("src", "dst"), ("ego", "alter"), ("head", "tail")),
    *(("sender", "receiver"), ("follower", "followee"), ("fromnodeid", "tonodeid")),
    *(("sourceid", "targetid"), ("fromid", "toid"), ("origem", "destino"), ("origen", "destino")),
    *((f"{stem}1", f"{stem}2") for stem in ("node", "id", "user", "actor", "vertex")),
]
WEIGHTS = ["weight", "weights", "edgeweight", "peso", "poids", "gewicht"]
# The names that pandas and R make up for a third column say nothing about it.
MADE_UP = ["2", "v3", "x3"]


def read_edge_table(
    path: Path, given: list[str | None], layout: Layout, has_opinion: pd.Series
) -> Table:
    """Read an edge list or a labelled matrix. `given` are the columns that the user named."""

    def has_header(table: Table) -> bool:
        row, rest = table.cells.iloc[0], table.cells.iloc[1:, :2]
        first, sample = row.iloc[:2], rest.head(100).stack()
        named = {name.lower() for name in (*given, *WEIGHTS) if name and not name.isdigit()}
        if (
            not row.iloc[0]
            or named & {*row.str.lower()}
            or _is_matrix(row.iloc[1:], rest.iloc[:, 0])
        ):
            return True
        if any(ids.isin(first).any() for ids in (has_opinion, rest.iloc[:, 0], rest.iloc[:, 1])):
            return False
        if loosely(has_opinion).isin(loosely(first)).any():
            return False
        if len(sample) and sample.str.fullmatch(NUMBER).all():
            return not first.str.fullmatch(NUMBER).all()
        # Two strangers, where all the others have opinions, could be no part of the result.
        if not len(sample) or has_opinion.isin(sample).sum() < sample.nunique():
            raise table.error(
                f"row {first.name} ({short_list(first)}) may be a header or an edge: neither name comes "
                "up again or has an opinion. Say which with --header or --no-header."
            )
        return True

    # Where nodes are called user1 and user2, a row of those names is an edge.
    known = pd.Index([name for pair in PAIRS for name in pair])
    taken = has_opinion.str.lower().str.replace("_", "").str.replace(" ", "")
    known = known.difference(taken[taken.isin(known)])
    table = read_table(path, [*known, *WEIGHTS, *given], layout, has_header)
    if table.headed and _is_matrix(table.cells.columns[1:], table.cells.iloc[:, 0]):
        return _from_matrix(table)
    if not table.headed and len(table.cells) == table.cells.shape[1] > 5:
        raise table.error("this looks like a matrix. Put the ids in its first row and column.")
    attributes = table.cells.iloc[:, 2:]
    if not table.headed and attributes.size and attributes.iloc[0, 0].startswith("{"):
        # networkx writes each edge's attributes as a dictionary.
        weights = attributes.sum(axis=1).str.extract(r"'weight':\s*([^,}]+)")[0].rename("weight")
        ends = table.cells.iloc[:, :2]
        return replace(table, cells=ends.join(weights.fillna("1")) if weights.count() else ends)
    return table


def _is_matrix(across: pd.Series | pd.Index, down: pd.Series) -> bool:
    return len(across) == len(down) > 2 and set(across) == set(down)


def _from_matrix(table: Table) -> Table:
    ties = table.cells.iloc[:, 1:].rename_axis(columns="target").stack()
    ties = ties[~ties.isin(["", "0", "0.0"])].reset_index("target", name="weight")
    return replace(table, cells=ties.assign(source=table.cells.iloc[:, 0]))


def end_columns(table: Table, source: str | None, target: str | None) -> list[str]:
    """Pick the two ends: as given, else by their names, else the first two with a name."""
    if source and target:
        return [table.require(name) for name in (source, target)]
    if source or target:
        raise table.error("give both --source and --target, or neither.")
    for pair in PAIRS:
        if len(found := table.named(pair)) == 2:
            return found
    names = table.cells.columns.drop(table.named(WEIGHTS))
    row_numbers = names[0] == ROW_NAMES and len(names) > 2
    if len(names) < 2:
        raise table.error(
            f"an edge needs two ends, but the columns are {short_list(table.cells.columns)}."
        )
    return [*names[row_numbers:][:2]]


def edge_weights(table: Table, ends: list[str], weight: str | None) -> pd.Series | None:
    """Read the column of weights: as given, else the one named ``weight``, if there is one."""
    name = table.find(weight, WEIGHTS)
    if name is not None:
        advice = "Mend it, or ignore all weights with --unweighted."
        return numbers(table, table.cells[name], advice)
    third = table.cells.columns[table.cells.columns.get_loc(ends[1]) + 1 :][:1]
    if len(third) and (not table.headed or key(third[0]) in MADE_UP):
        raise table.error(
            f"the third column has no name, and holds {short_list(table.cells[third[0]].unique(), 3)}. "
            f"If it is the strength of each tie, pass --weight {third[0]}. If it is something "
            "else, such as a time, pass --unweighted."
        )
    return None
