"""The ``rollcall`` objects of R's package pscl, read by their own codes and names."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from polarbook.errors import InputError, short_list
from polarbook.readers.r_data import read_r_list
from polarbook.readers.voteview import PRESIDENT, as_casts

CASTS = {"yea": 1, "nay": 6}


def read_pscl(path: Path) -> pd.DataFrame:
    """Read the votes of a ``rollcall`` object as Voteview's cast codes."""
    return casts(read_r_list(path))


def casts(rollcall: Any) -> pd.DataFrame:
    """Return cast codes by ICPSR id or else by name, and by the roll calls' own labels.

    pscl labels roll calls "Vote 1", "Vote 2" and so on, and keeps those labels in a subset.
    """
    if not isinstance(rollcall, dict) or not {"votes", "codes"} <= {*rollcall}:
        raise InputError("The R object lacks `votes` or `codes`. Make it with pscl's rollcall().")
    matrix = rollcall["votes"]
    cells = pd.Series(np.ma.ravel(matrix.data if _labelled(matrix) else matrix))
    if cells.dtype == bool:
        cells = cells.astype(float)
    codes = np.where(cells.isna(), 0, -1)
    for meaning, values in rollcall["codes"].items():
        if values is not None:
            codes[cells.isin(np.ma.compressed(values))] = CASTS.get(meaning, 0)
    if (codes < 0).any():
        raise InputError(f"The object's `codes` leave out {short_list(cells[codes < 0].unique())}.")
    names, held = _labels(matrix, 0), _labels(matrix, 1)
    if held.str.fullmatch(r"Vote \d+").all():
        held = held.str.removeprefix("Vote ")
    ids = about(rollcall, "legis.data").get("icpsrLegis", _numbers_if_repeated(names))
    ids = np.asarray(ids, int) if pd.api.types.is_numeric_dtype(ids) else ids
    held = held.astype(int) if held.str.fullmatch(r"[1-9]\d{0,8}").all() else held
    return as_casts(codes.reshape(matrix.shape), ids, _numbers_if_repeated(held))


def seats(rollcall: Any, ids: pd.Index) -> pd.DataFrame:
    """Describe the members as Voteview does, without the president."""
    known = about(rollcall, "legis.data")
    members = pd.DataFrame(
        {
            "icpsr": ids,
            "bioname": _labels(rollcall["votes"], 0),
            "party_code": known.get("partyCode"),
            "state_abbrev": known.get("state"),
        }
    )
    return members[known["icpsrState"] != PRESIDENT] if "icpsrState" in known else members


def about(rollcall: Any, part: str) -> pd.DataFrame:
    """Return ``legis.data`` or ``vote.data``, which may be a data frame, a matrix or missing."""
    data = rollcall.get(part)
    if _labelled(data) and data.ndim == 2:
        data = data.to_pandas()
    return data.reset_index(drop=True) if isinstance(data, pd.DataFrame) else pd.DataFrame()


def _labelled(matrix: Any) -> bool:
    """Whether a matrix has row or column names, which makes it an xarray."""
    return hasattr(matrix, "dims")


def _labels(matrix: Any, axis: int) -> pd.Index:
    named = _labelled(matrix) and matrix.dims[axis] in matrix.coords
    labels = matrix[matrix.dims[axis]] if named else np.arange(1, matrix.shape[axis] + 1)
    return pd.Index(np.asarray(labels, str))


def _numbers_if_repeated(labels: pd.Index) -> pd.Index:
    return labels if labels.is_unique else pd.RangeIndex(1, len(labels) + 1)
