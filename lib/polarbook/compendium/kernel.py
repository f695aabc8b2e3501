"""What makes a chapter right inside its kernel, whichever program started that kernel."""

import json
import os
import re
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from IPython.display import publish_display_data
from numpy.typing import ArrayLike

from polarbook.compendium.chapters import Chapter, chapters
from polarbook.compendium.history import names_meant_as_parameters
from polarbook.compendium.migrations import migrate, retired
from polarbook.compendium.parameters import Parameter, pick
from polarbook.errors import InputError
from polarbook.locations import book_root
from polarbook.options import declared_options
from polarbook.outputs import as_file, check_outputs, one_run
from polarbook.tables import write_csv


@dataclass
class _Run:
    """One chapter under one set of parameters, and what it has produced so far."""

    chapter: Chapter
    values: dict[str, Any]
    defaults: dict[str, Any]
    variables: dict[str, Any] = field(compare=False)
    files: dict[str, pd.DataFrame | bytes] = field(default_factory=dict, compare=False)
    meanings: dict[str, Mapping[str, str]] = field(default_factory=dict, compare=False)
    records: dict[str, list[float]] = field(default_factory=dict, compare=False)
    readings: dict[str, dict[str, list[float]]] = field(default_factory=dict, compare=False)


_run: _Run | None = None


def begin(name: str) -> None:
    """Check the calling chapter's parameters, and convert them in place to their declared types."""
    global _run
    variables = sys._getframe(1).f_globals
    chapter = pick(chapters(book_root()), name, "chapter")
    declared = chapter.parameters()
    values, notes = _checked(name, declared, variables)
    _check_folder(chapter, values)
    variables.update(deepcopy(values))
    defaults = values if os.environ.get("POLARBOOK_UPDATE") else chapter.defaults()
    run = _Run(chapter, values, {key: defaults[key] for key in values if key != "out"}, variables)
    if run != _run or (_run and _run.variables is not variables):
        _run = run
    if changed := {
        k: _without_folders(values[k]) for k, v in run.defaults.items() if v != values[k]
    }:
        listed = (
            f"`{key}` = {plain(json.dumps(v, ensure_ascii=False))}" for key, v in changed.items()
        )
        publish({"text/markdown": f"This run has {', '.join(listed)}."}, changed=changed)
    if notes:
        publish({"text/markdown": " ".join(notes)})


def is_default() -> bool:
    """Whether the parameters are those of the book's own run, of which its findings speak."""
    run = _current()
    with suppress(ValueError):  # A reader's cell may have given a parameter's name to an array.
        return all(bool(run.variables[name] == value) for name, value in run.defaults.items())
    return False


def options_of(*functions: Callable[..., Any]) -> dict[str, Any]:
    """Return the parameters that are options of these library functions, to pass on to them."""
    run = _current()
    names = (option.name for function in functions for option in declared_options(function))
    return {name: run.variables[name] for name in names if name in run.values}


def record(claim: str, value: ArrayLike, readings: Mapping[str, ArrayLike] | None = None) -> None:
    """Record the value that bears on a claim, which links to this place. Other runs record nothing.

    `readings` holds our value under each defensible reading of a choice that the paper leaves open.
    """
    if not is_default():
        return
    run = _current()
    run.records[claim] = _numbers(value)
    run.readings[claim] = {name: _numbers(each) for name, each in (readings or {}).items()}
    # As text the values are compared by nbval, so they stop short of a processor's last bits.
    lines = (
        f"{name}: {', '.join(f'{round(number, 9):z.6g}' for number in numbers)}"
        for name, numbers in {claim: run.records[claim], **run.readings[claim]}.items()
    )
    publish({"text/plain": "\n  ".join(lines)}, record=claim)


def save(frame: pd.DataFrame, name: str, columns: Mapping[str, str] | None = None) -> None:
    """Keep a result table for ``NAME.csv``. `columns` says what each of its columns holds."""
    run = _current()
    run.files[f"{name}.csv"] = frame.copy()
    run.meanings[f"{name}.csv"] = {k: v for k, v in (columns or {}).items() if k in frame}


def attach(filename: str, content: bytes) -> None:
    """Keep any other result file, such as a figure. Its name starts with the chapter's."""
    _current().files[filename] = content


def finish() -> None:
    """Write all that the chapter kept to the folder `out`, in place of its former run there."""
    run = _current()
    tables = {
        "records": pd.DataFrame(
            [(claim, value) for claim, values in run.records.items() for value in values],
            columns=["claim", "value"],
        ),
        "readings": pd.DataFrame(
            [
                (claim, reading, value)
                for claim, readings in run.readings.items()
                for reading, values in readings.items()
                for value in values
            ],
            columns=["claim", "reading", "value"],
        ),
        "columns": pd.DataFrame(
            [(table, *each) for table, said in run.meanings.items() for each in said.items()],
            columns=["table", "column", "meaning"],
        ),
    }
    about = {f"{run.chapter.name}_{kind}.csv": rows for kind, rows in tables.items() if len(rows)}
    # `polarbook run` and `build` add a page before they put the files in place.
    folder = Path(os.environ.get("POLARBOOK_RESULTS") or run.values["out"]).expanduser()
    with one_run(folder, run.chapter.name) as drafts:
        for name, content in (run.files | about).items():
            if isinstance(content, bytes):
                (drafts / name).write_bytes(content)
            else:
                write_csv(content, drafts / name)


def plain(text: object) -> str:
    r"""Keep a name from a file as text inside Markdown.

    >>> print(plain("<b>*x*"))
    \<b\>\*x\*
    """
    return re.sub(r"([!-/:-@\[-`{-~])", r"\\\1", " ".join(str(text).split()))


def publish(data: dict[str, Any], **notes: object) -> None:
    """Add an output to the running cell, with notes for the typesetter."""
    publish_display_data(data, metadata={"polarbook": notes} if notes else {})


def _current() -> _Run:
    if _run is None:
        raise InputError("The parameters are not checked yet. Run the cell that calls `begin`.")
    return _run


def _checked(
    chapter: str, declared: dict[str, Parameter], variables: dict[str, Any]
) -> tuple[dict[str, Any], list[str]]:
    meant = names_meant_as_parameters(variables.get("In", []), declared) & variables.keys()
    old = meant.intersection(retired(chapter))
    for name in sorted(meant - old):
        pick(declared, name, "parameter")
    given = {name: variables.get(name, each.default) for name, each in declared.items()}
    given, notes = migrate(chapter, given | {name: variables[name] for name in old})
    return {name: pick(declared, name, "parameter").convert(v) for name, v in given.items()}, notes


def _check_folder(chapter: Chapter, values: dict[str, Any]) -> None:
    out = Path(values["out"]).expanduser()
    if out.resolve() == chapter.results.resolve():
        raise InputError(f"{out} holds the book's stored results. Name another folder with `out`.")
    check_outputs(out, [f"{chapter.name}.*", f"{chapter.name}_*"], values.values())


def _without_folders(value: Any) -> Any:
    return file.name if (file := as_file(value)) else value


def _numbers(value: ArrayLike) -> list[float]:
    return np.ravel(np.asarray(value, dtype=float)).tolist()
