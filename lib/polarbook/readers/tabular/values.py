"""Numbers, dates and ids, as people write them in a table."""

from contextlib import suppress
from decimal import Decimal
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from polarbook.readers.tabular.table import Table

NUMBER = r"[-+−]?([0-9]+[.,]?[0-9]*|[.,][0-9]+)([eE][-+]?[0-9]+)?"
MISSING = ["", "na", "n/a", "#n/a", "nan", "null", "none", "."]
PLAIN_DATES = ["%Y %m %d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"]
DATE_ORDERS = {
    "`day_first=True`": ["%d %m %Y", "%d %m %y"],
    "`day_first=False`": ["%m %d %Y", "%m %d %y"],
    "`year_first=True`": ["%y %m %d"],
}


def is_missing(texts: pd.Series) -> pd.Series:
    """Mark the cells that are empty, or say so as R, Stata and spreadsheets do."""
    return texts.str.lower().isin(MISSING)


def loosely(names: pd.Series | pd.Index) -> pd.Series | pd.Index:
    """Undo what retyping does to an id: case, spacing, apostrophes, a final stop, notation.

    >>> loosely(pd.Series(["O’Neil  Jr.", "7.0", "1e+05", "007"])).tolist()
    ["o'neil jr", '7', '100000', '007']
    """
    plain = (
        names.str.normalize("NFKC")
        .str.lower()
        .str.replace("’", "'")
        .str.replace(r"\s+", " ", regex=True)
        .str.replace(r"^(\d+)\.0+$|\.$", r"\1", regex=True)
    )
    # Past 15 digits, a number in this notation has been rounded and names nobody.
    powers = plain[plain.str.fullmatch(r"\d(\.\d+)?e\+(0?\d|1[0-4])")].unique()
    whole = {text: f"{Decimal(text).normalize():f}" for text in powers}
    return plain.map(lambda text: whole.get(text, text)) if whole else plain


def positions(texts: Any, among: Any) -> np.ndarray:
    """Return where each text first stands among some others, or -1."""
    texts, among = (pa.array(pd.array(each, "str")) for each in (texts, among))
    return pc.index_in(texts, among).fill_null(-1).to_numpy().copy()


def counts_rows(texts: pd.Series) -> bool:
    """Whether a column starts as row numbers do, from 0 or 1."""
    top = texts.head(1000).tolist()
    return any(top == [str(start + row) for row in range(len(top))] for start in (0, 1))


def numbers(table: Table, texts: pd.Series, advice: str) -> pd.Series:
    """Read cells as numbers, with a decimal point or a decimal comma."""
    with suppress(pa.ArrowInvalid):
        if np.isfinite(values := _floats(texts)).all():
            return values
    distinct = texts.drop_duplicates()
    odd = distinct[~distinct.str.fullmatch(NUMBER)]
    table.refuse(texts[texts.isin(odd)], "is not a number", advice)
    commas = distinct[distinct.str.contains(",", regex=False)]
    if (
        distinct.str.contains(".", regex=False).any()
        or commas.str.fullmatch(r"-?[1-9]\d{0,2},\d{3}").all()
    ):
        table.refuse(
            commas,
            "has commas that may mark either decimals or thousands",
            "Write the numbers with a decimal point and without grouping.",
        )
    return _floats(texts.str.replace(",", ".").str.replace("−", "-"))


def _floats(texts: pd.Series) -> pd.Series:
    return pd.Series(np.asarray(pa.array(texts).cast(pa.float64())), texts.index, name=texts.name)


def dates(
    table: Table, name: str, day_first: bool | None = None, year_first: bool = False
) -> pd.Series:
    """Read a column as the days written in it. A bare year stands for the middle of that year.

    The order of day, month and year is as the options say, or else the only one that fits.
    """
    codes, texts = table.codes([name])
    merged, days = pd.factorize(texts.str.replace(r"(T|,? +)\d\d?:\d\d.*$", "", regex=True))
    codes = merged[codes[:, 0]]
    spaced = (
        pd.Series(days)
        .str.replace(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", regex=True)
        .str.replace(r"^(\d{4})(\.0)?$", r"\1 7 1", regex=True)
        .str.replace(r"(\d)(st|nd|rd|th)\b", r"\1", regex=True)
        .str.replace(r"^[A-Za-z]+day,? |^[A-Za-z]{3}, ", "", regex=True)
        .str.replace(r"^(\d+)([A-Za-z]+)", r"\1 \2 ", regex=True)
        .str.replace(r"[-/., ]+", " ", regex=True)
    )
    said = "`year_first=True`" if year_first else f"`day_first={day_first}`"
    orders = [said] if said in DATE_ORDERS else DATE_ORDERS
    readings = pd.DataFrame({o: _parsed(spaced, PLAIN_DATES + DATE_ORDERS[o]) for o in orders})
    readings = readings.loc[:, readings.count() == readings.count().max()]
    # No vote lies in the future. A year of two digits that does is of the last century, but only
    # if no other order fits: 31/12/19 is not in 1931.
    ahead = readings.gt(pd.Timestamp.now()).mul(~spaced.str.contains(r"\d{4}"), axis=0)
    readings = readings.mask(ahead, readings.apply(lambda day: day - pd.DateOffset(years=100)))
    readings = readings.loc[:, ahead.any() == ahead.any().min()]
    best = readings.iloc[:, 0]
    if (odd := best.isna().to_numpy()).any():
        table.refuse(
            table.filled(name)[odd[codes]],
            "is not a date, or orders day and month unlike the other rows",
            "Write dates as 2024-01-31.",
        )
    if (odd := readings.ne(best, axis=0).any(axis=1).to_numpy()).any():
        table.refuse(
            table.column(name)[odd[codes]],
            "can be read with day, month and year in more than one order",
            f"Say which with {' or '.join(readings)}.",
        )
    return pd.Series(best.to_numpy()[codes], table.rows, name=name)


def _parsed(days: pd.Series, forms: list[str]) -> pd.Series:
    tries = [pd.to_datetime(days, format=form, errors="coerce").dt.as_unit("s") for form in forms]
    return pd.concat(tries, axis=1).min(axis=1)
