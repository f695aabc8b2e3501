"""R's data files. One library reads data frames quickly, and the other reads lists."""

import warnings
from pathlib import Path
from typing import Any

import pandas as pd


def read_r_frame(path: Path) -> pd.DataFrame:
    """Read the first data frame of an R data file."""
    import pyreadr

    return next(iter(pyreadr.read_r(path).values()))


def read_r_list(path: Path) -> dict[str, Any]:
    """Read the first object of an R data file as a dictionary."""
    import rdata

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Missing constructor for R class")
        return next(iter(rdata.read_rda(path, default_encoding="utf8").values()))
