"""Numbers and dates, as people write them in a table."""

import pandas as pd

from polarbook.readers.table import Table

NUMBER = r"[-+−]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?"
MISSING = ["", "na", "n/a", "#n/a", "nan", "null", "none", "."]
PLAIN_DATES = ["%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"]


def is_missing(texts: pd.Series) -> pd.Series:
    """Mark the cells that are empty, or say so as R, Stata and spreadsheets do."""
    return texts.str.lower().isin(MISSING)


def loosely(names: pd.Series) -> pd.Series:
    """Iron out what retyping does to an id: case, spacing, apostrophes, a final stop or ``.0``."""
    plain = (
        names.str.normalize("NFKC")
        .str.lower()
        .str.replace("’", "'")
        .str.replace(r"\s+", " ", regex=True)
    )
    return plain.str.replace(r"^(\d+)\.0$|\.$", r"\1", regex=True)


def numbers(table: Table, texts: pd.Series, advice: str) -> pd.Series:
    """Read cells as numbers, with a decimal point or a decimal comma."""
    table.refuse(texts[~texts.str.fullmatch(NUMBER)], "is not a number", advice)
    commas = texts[texts.str.contains(",", regex=False)]
    if len(commas) and (
        texts.str.contains(".", regex=False).any()
        or commas.str.fullmatch(r"[1-9]\d{0,2},\d{3}").all()
    ):
        table.refuse(
            commas,
            "has commas that may mark either decimals or thousands",
            "Write the numbers with a decimal point and without grouping.",
        )
    plain = texts.str.replace(",", ".").str.replace("−", "-")
    return plain.astype("float64[pyarrow]").astype(float)


def dates(table: Table, name: str, day_first: bool | None = None) -> pd.Series:
    """Read a column as the days written in it. A bare year stands for the middle of that year.

    Day and month are told apart by `day_first`, or else by a day past the 12th.
    """
    column = table.filled(name)
    distinct = column.drop_duplicates()
    days = (
        distinct.str.replace(r"(T|,? +)\d\d?:\d\d.*$", "", regex=True)
        .str.replace(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", regex=True)
        .str.replace(r"^(\d{4})(\.0)?$", r"\1 7 1", regex=True)
        .str.replace(r"(\d)(st|nd|rd|th)\b", r"\1", regex=True)
        .str.replace(r"^[A-Za-z]+day,? |^[A-Za-z]{3}, ", "", regex=True)
        .str.replace(r"^(\d+)([A-Za-z]+)", r"\1 \2 ", regex=True)
        .str.replace(r"[-/., ]+", " ", regex=True)
    )
    orders = [
        order for order, first in (("%d %m", True), ("%m %d", False)) if day_first != (not first)
    ]
    readings = [_parsed(days, [*PLAIN_DATES, f"{order} %Y", f"{order} %y"]) for order in orders]
    best, *others = sorted(readings, key=lambda reading: reading.isna().sum())
    table.refuse(
        distinct[best.isna()],
        "is not a date, or orders day and month unlike the other rows",
        "Write dates as 2024-01-31.",
    )
    if others and others[0].notna().all():
        table.refuse(
            distinct[best != others[0]],
            "may have either the day or the month first",
            "Say which with --day-first or --month-first.",
        )
    return column.map(best.set_axis(distinct))


def _parsed(days: pd.Series, forms: list[str]) -> pd.Series:
    tries = [pd.to_datetime(days, format=form, errors="coerce").dt.as_unit("s") for form in forms]
    parsed = pd.concat(tries, axis=1).min(axis=1)
    # No vote lies in the future, so a year of two digits may belong to the last century.
    ahead = (parsed.dt.year > pd.Timestamp.now().year) & ~days.str.contains(r"\d{4}")
    return parsed.mask(ahead, parsed - pd.DateOffset(years=100))
