"""R's data files. One library reads data frames quickly, and the other reads lists."""

import warnings
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import pandas as pd
lazy import pyreadr
lazy import rdata

from polarbook.errors import InputError, short_list

R_DATA = (".rda", ".rdata", ".rds")


def holds_frame(path: Path) -> bool:
    """Whether an R data file holds a data frame and no list."""
    with suppress(pyreadr.LibrdataError):
        return bool(pyreadr.list_objects(path))
    return False


def read_r_frames(path: Path) -> dict[str, pd.DataFrame]:
    """Read the data frames of an R data file, by name."""
    return {name or "": frame for name, frame in pyreadr.read_r(path).items()}


def read_r_frame(path: Path) -> pd.DataFrame:
    """Read the first data frame of an R data file."""
    return next(iter(read_r_frames(path).values()))


def read_r_list(path: Path) -> Any:
    """Read the one object of an R data file: a list becomes a dictionary."""
    classes = {
        **rdata.conversion.DEFAULT_CLASS_MAP,
        "Date": lambda days, _: pd.to_datetime(days, unit="D"),
        "POSIXct": _local_times,
    }
    is_single = path.suffix.lower() == ".rds"
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="rdata")
        read = rdata.read_rds if is_single else rdata.read_rda
        found = read(path, default_encoding="utf8", constructor_dict=classes)
    if is_single:
        return found
    if len(found) != 1:
        raise InputError(
            f"{path.name} holds the objects {short_list(found)}. Save the right one with saveRDS()."
        )
    return next(iter(found.values()))


def _local_times(seconds: Any, attributes: Mapping[str, Any]) -> pd.DatetimeIndex:
    zone = str(attributes.get("tzone", [""])[0]) or "UTC"
    return pd.to_datetime(seconds, unit="s", utc=True).tz_convert(zone).tz_localize(None)
