"""R's data files. One library reads data frames quickly, and the other reads lists."""

import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd

R_DATA = (".rda", ".rdata", ".rds")


def holds_frame(path: Path) -> bool:
    """Whether an R data file holds a data frame and no list."""
    import pyreadr

    with suppress(pyreadr.LibrdataError):
        return bool(pyreadr.list_objects(path))
    return False


def read_r_frames(path: Path) -> dict[str, pd.DataFrame]:
    """Read the data frames of an R data file, by name."""
    import pyreadr

    return {name or "": frame for name, frame in pyreadr.read_r(path).items()}


def read_r_frame(path: Path) -> pd.DataFrame:
    """Read the first data frame of an R data file."""
    return next(iter(read_r_frames(path).values()))


def read_r_list(path: Path) -> Any:
    """Read the first object of an R data file: a list becomes a dictionary."""
    import rdata

    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="rdata")
        if path.suffix.lower() == ".rds":
            return rdata.read_rds(path, default_encoding="utf8")
        return next(iter(rdata.read_rda(path, default_encoding="utf8").values()))
