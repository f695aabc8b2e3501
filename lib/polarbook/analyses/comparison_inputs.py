"""The networks to compare, from a mapping or from a table with a row for each."""

import re
from collections.abc import Mapping
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, get_origin

import pandas as pd

from polarbook.analyses.network import measure_network
from polarbook.conversion import is_graph_object
from polarbook.errors import InputError
from polarbook.network import Network
from polarbook.options import Option, declared_options
from polarbook.outputs import as_file
from polarbook.readers.network import read_network
from polarbook.readers.tabular.sources import Layout
from polarbook.readers.tabular.table import Table, key, read_table
from polarbook.readers.tabular.values import NUMBER

MOST_NETWORKS = 500
OPTIONS = {
    key(option.name): option
    for function in (read_network, measure_network)
    for option in declared_options(function)
}
OPTIONS["map"] = OPTIONS["labels"]
COLUMNS = ["name", "graph", "opinions", "note", "notes"]
YES, NO = ["true", "yes", "y", "t", "x", "1"], ["false", "no", "n", "f", "0"]


class Entry(NamedTuple):
    """One network. `place` says where it was listed, for messages."""

    name: Any
    graph: Any
    opinions: Any
    options: dict[str, Any]
    place: str


def list_networks(networks: Any) -> list[Entry]:
    """List the `networks` of :func:`polarbook.compare`, without reading any of them."""
    if isinstance(networks, Mapping):
        entries = [_from_tuple(name, given) for name, given in networks.items()]
    elif isinstance(networks, str | PathLike | pd.DataFrame):
        entries = _from_table(networks)
    else:
        raise InputError(
            f"`networks` is a {type(networks).__name__}. Pass a dict such as "
            "{'before': (graph, opinions), ...}, or a table with a row for each network."
        )
    if not 1 <= len(entries) <= MOST_NETWORKS:
        raise InputError(f"There are {len(entries):,} networks. Give from 1 to {MOST_NETWORKS}.")
    return entries


def _from_tuple(name: Any, given: Any) -> Entry:
    place = f"Network {str(name)!r}"
    match given:
        case [graph, opinions]:
            return Entry(name, graph, opinions, {}, place)
        case [graph, opinions, Mapping() as options]:
            return Entry(name, graph, opinions, dict(options), place)
    raise InputError(f"{place}: pass (graph, opinions), or (graph, opinions, {{options}}).")


def arguments(entry: Entry, shared: Mapping[str, Any]) -> dict[str, Any]:
    """Return the arguments of `measure_network`. A network's own options beat the `shared` ones."""
    given = {"graph": entry.graph, "opinions": entry.opinions, **shared, **entry.options}
    names_attribute = isinstance(entry.opinions, str) and not as_file(entry.opinions)
    if names_attribute and (is_graph_object(entry.graph) or isinstance(entry.graph, Network)):
        given |= {"opinions": None, "opinion": entry.opinions}
    # Numbers in memory are taken as `polarization` takes them, even if none is below 0.
    in_memory = not any(isinstance(given[part], str | PathLike) for part in ("graph", "opinions"))
    return {"scale": (-1, 1)} | given if in_memory and not given.get("labels") else given


def _from_table(source: str | PathLike[str] | pd.DataFrame) -> list[Entry]:
    table = read_table(source, [*COLUMNS, *OPTIONS], Layout(options={}))
    if not (table.named(["name"]) and table.named(["graph"])):
        raise table.error(
            "a table of networks needs the columns 'name' and 'graph', and usually 'opinions'. "
            "It has a row for each network, with the paths of its files."
        )
    names = table.filled("name")
    table.refuse(names[names.duplicated()], "repeats a name", "Give each network its own.")
    folder = Path() if isinstance(source, pd.DataFrame) else Path(source).parent
    graphs = _paths(table, table.filled("graph"), folder)
    opinions = _paths(table, _cells(table, "opinions"), folder) if table.named(["opinions"]) else {}
    columns = [name for name in table.columns if key(name) not in COLUMNS]
    settings = dict(_option(table, name) for name in columns if name != table.row_numbers)
    return [
        Entry(
            name,
            graphs[row],
            opinions.get(row),
            {option: values[row] for option, values in settings.items() if row in values},
            f"{table.source}, row {row} ({name!r})",
        )
        for row, name in names.items()
    ]


def _cells(table: Table, column: str) -> pd.Series:
    """Return the cells that hold something. R writes NA for an empty one."""
    cells = table.column(column)
    return cells[~cells.isin(["", "NA"])]


def _paths(table: Table, cells: pd.Series, folder: Path) -> dict[Any, Path]:
    paths = {
        row: folder / Path(text.replace("\\", "/")).expanduser() for row, text in cells.items()
    }
    absent = [row for row, path in paths.items() if not as_file(path)]
    table.refuse(cells[absent], "names no file", f"Paths are relative to {folder.resolve()}.")
    return paths


def _option(table: Table, column: str) -> tuple[str, dict[Any, Any]]:
    """Return the option that a column sets, and its value in each row that has one."""
    if key(column) not in OPTIONS:
        close = get_close_matches(key(column), [*OPTIONS, *COLUMNS], 1)
        meant = OPTIONS[close[0]].name if close and close[0] in OPTIONS else "".join(close)
        raise table.error(
            f"the column {column!r} is no option of measure. "
            + (f"Did you mean {meant!r}?" if meant else "Remove it, or name it 'notes'.")
        )
    option, cells, values = OPTIONS[key(column)], _cells(table, column), {}
    table.only([name for name in table.columns if OPTIONS.get(key(name)) is option], "")
    for row, text in cells.items():
        try:
            values[row] = _value(option, text)
        except ValueError:
            table.refuse(cells[[row]], "cannot be read", f"Write {_form(option)}.")
    return option.name, values


def _value(option: Option, text: str) -> Any:
    kind = get_origin(option.kind) or option.kind
    if kind is bool:
        return [*YES, *NO].index(key(text)) < len(YES)
    if kind is int:
        return int(key(text))
    if kind is float:
        return _number(text)
    if kind is tuple:
        low, high = re.split(r"[,;]?\s+|;" if " " in text else "[,;]", text.strip("()[] "))
        return _number(low), _number(high)
    parts = [part.strip() for part in text.split(",")]
    if kind is dict:
        pairs = [map(str.strip, part.rsplit("=", 1)) for part in parts]
        return {label: None if value == "NA" else _number(value) for label, value in pairs}
    return parts if kind is list else text


def _number(text: str) -> float:
    if not re.fullmatch(NUMBER, text):
        raise ValueError(text)
    return float(text.replace(",", ".").replace("−", "-"))


def _form(option: Option) -> str:
    forms = {
        bool: "yes or no",
        int: "a whole number",
        tuple: "two numbers, such as 1 7",
        dict: "pairs such as Left=-1,Right=1,Other=NA",
    }
    return forms.get(get_origin(option.kind) or option.kind, "a number")
