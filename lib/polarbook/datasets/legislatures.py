"""The two chambers of Ferreira, Matos and Almeida, year by year."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

import pandas as pd

from polarbook.datasets import brazil, us_house
from polarbook.errors import InputError, short_list
from polarbook.readers.voteview import JANUARY_SINCE
from polarbook.votes.roll_calls import RollCalls
from polarbook.votes.windows import by_year
lazy from polarbook.datasets import live

NAMES = {"BR": "Brazil", "US": "United States"}
PERCENTILES = {"BR": 90.0, "US": 55.0}
OVERLAP_RANGES = {"BR": [0.4, 0.55], "US": [0.1, 0.55]}
PINNED = {
    "BR": brazil.YEARS,
    "US": range(
        us_house.first_year(us_house.FIRST_DATED), us_house.first_year(us_house.CONGRESSES.stop)
    ),
}
# Table 4 of the paper, in per cent. The first year of each pair is our inference.
_FIRST_YEARS = 2004, 2005, 2007, 2008, 2009, 2011, 2012, 2013, 2015, 2016
_TABLE_4 = {
    "BR": (46.30, 53.04, 68.26, 63.80, 61.38, 80.08, 67.87, 61.23, 57.85, 57.47),
    "US": (90.80, 98.36, 97.57, 86.74, 96.24, 96.18, 96.76, 97.85, 97.63, 86.26),
}
PUBLISHED_PERSISTENCE = {
    (country, year, year + 1): value / 100
    for country, values in _TABLE_4.items()
    for year, value in zip(_FIRST_YEARS, values, strict=True)
}


def term(country: str, year: int) -> int:
    """Find the legislature or congress that began in a year, or sat throughout it.

    Parameters
    ----------
    country : {"BR", "US"}
    year : int

    Returns
    -------
    int
        Its number.

    Examples
    --------
    >>> term("BR", 2015), term("US", 2014)
    (55, 113)
    """
    return (year - 1795) // 4 if country == "BR" else (year - 1787) // 2


def yearly(country: str, years: Iterable[int], live: bool = False) -> dict[int, RollCalls]:
    """Load each year's roll calls in the lower chamber of ``"BR"`` or ``"US"``.

    An id stands for a person, whatever their party and whichever source the year comes from.
    Votes that an outgoing House casts in the first days of January are left out.

    Parameters
    ----------
    country : {"BR", "US"}
    years : iterable of int
    live : bool
        Download the years that the pinned data lacks, from Voteview or the Câmara.

    Returns
    -------
    dict
        The `RollCalls` of each year.

    Raises
    ------
    InputError
        If the country is unknown, a year is not to be had, or two Houses voted in it, as in
        the odd years before 1935.
    """
    wanted = sorted(set(years))
    if country not in NAMES:
        raise InputError(f"The country must be one of {short_list(NAMES)}, not {country!r}.")
    if not wanted:
        raise InputError("No year was given. Name at least one.")
    pinned = PINNED[country]
    if not live and (lacking := [year for year in wanted if year not in pinned]):
        raise InputError(
            f"The pinned data for {country} covers {pinned[0]} to {pinned[-1]}, not "
            f"{short_list(lacking)}. Pass `live=True` to download other years."
        )

    @cache
    def windows(part: int | None, download: bool) -> dict[int | str, RollCalls]:
        return by_year(_load(country, part, download))

    found = {}
    for year in wanted:
        download = year not in pinned
        parts = _congresses(year) if country == "US" else [year if download else None]
        held = {
            part: windows(part, download)[year] for part in parts if year in windows(part, download)
        }
        if not held:
            raise InputError(f"The source has no roll calls for {country} in {year}.")
        if len(held) > 1:
            counts = [
                f"{len(w.motions)} of the {us_house.ordinal(c or 0)}" for c, w in held.items()
            ]
            raise InputError(
                f"{year} has roll calls of two Houses, {' and '.join(counts)}: until 1935 a "
                "congress ended in March. Choose even years, or give each House's files to "
                "`polarbook communities`."
            )
        (found[year],) = held.values()
    return found


def _congresses(year: int) -> list[int]:
    """List the congresses that sat in a year, but for one that ended in its first days."""
    congress = term("US", year)
    return [congress - 1, congress] if year % 2 and 1789 < year < JANUARY_SINCE else [congress]


def chambers(
    countries: Iterable[str], years: Iterable[int], live: bool = False
) -> dict[tuple[str, int], RollCalls]:
    """Load each year's roll calls for several countries.

    Parameters
    ----------
    countries : iterable of {"BR", "US"}
    years, live
        As for :func:`yearly`.

    Returns
    -------
    dict
        The `RollCalls` of each ``(country, year)``.
    """
    years = list(years)
    found = {
        (country, year): window
        for country in dict.fromkeys(countries)
        for year, window in yearly(country, years, live).items()
    }
    if not found:
        raise InputError(f"No country was given. Name at least one of {short_list(NAMES)}.")
    return found


def of_country(results: Mapping[tuple[str, int], Any], country: str) -> dict[int, Any]:
    """Pick one country's results.

    Parameters
    ----------
    results : dict
        By ``(country, year)``, as :func:`chambers` gives them.
    country : {"BR", "US"}

    Returns
    -------
    dict
        By year.
    """
    return {year: result for (where, year), result in results.items() if where == country}


def tabulate(rows: Mapping[tuple[str, int], Mapping[str, Any]]) -> pd.DataFrame:
    """Stack results into a table.

    Parameters
    ----------
    rows : dict
        For each ``(country, year)``, its values by column.

    Returns
    -------
    DataFrame
        Starting with the columns ``country`` and ``year``.
    """
    return pd.DataFrame({"country": c, "year": year, **row} for (c, year), row in rows.items())


def _load(country: str, part: Any, download: bool) -> RollCalls:
    if not download:
        return brazil.chamber() if country == "BR" else us_house.house(part).by_person()
    if country == "BR":
        return live.camara(part)
    return live.voteview("House", part).by_person()
