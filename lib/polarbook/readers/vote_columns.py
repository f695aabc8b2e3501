"""Which column of a table holds the members, the roll calls, the parties and the dates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from polarbook.errors import InputError
from polarbook.readers.tabular.table import Column, Table, key
from polarbook.readers.tabular.values import MISSING, dates, loosely

TITLES = ["legislator", "deputy", "deputado", "mp", "mep", "senator", "representative"]
MEMBER_WORDS = ["member", *TITLES, "councillor", "person", "voter"]
# A role's usual names, in tiers. A lower tier is tried only if nothing in those above it fits.
NAMES = {
    "member": [
        [*(f"{who}id" for who in MEMBER_WORDS), "icpsr"],
        [*MEMBER_WORDS, "id"],
        ["name", "nome", *(f"{who}name" for who in MEMBER_WORDS)],
        ["country"],
    ],
    "rollcall": [
        ["rollcallid", "votacaoid", "divisionid", "idvotacao", "voteid", "rcid"],
        ["rollcall", "votacao", "division", "rollnumber", "rollcallnumber", "roll"],
        ["motionid", "motion"],
        ["billid", "bill"],
    ],
    "vote": [["vote", "voto", "votecast", "castcode", "position", "choice", "option", "ballot"]],
    "party": [
        ["party", "partido", "deputadosiglapartido", "partyname", "partycode", "group"],
        ["groupcode"],
    ],
    "date": [["date", "votedate", "data", "fecha", "datum", "datetime", "timestamp", "year"]],
    "name": [[n] for n in ("name", "nome", "bioname", "deputadonome")]
    + [[f"{who}{ending}"] for ending in ("name", "") for who in MEMBER_WORDS],
}
NO_PARTY = ["spart", "sempartido", "noparty"]


def usual(*roles: str) -> list[str]:
    """List the usual names of some roles."""
    return [name for role in roles for tier in NAMES[role] for name in tier]


@dataclass(frozen=True)
class Columns:
    """What a user said about the columns. A role left as None goes by its usual names."""

    member: Column | None = None
    rollcall: Column | None = None
    vote: Column | None = None
    party: Column | None = None
    date: Column | None = None
    ignore: Sequence[str] | None = None
    day_first: bool | None = None
    year_first: bool = False

    def given(self) -> dict[str, Column]:
        return {
            role: name for role, name in vars(self).items() if role in NAMES and name is not None
        }

    def names(self, *roles: str) -> list[Column]:
        """List what the header of a table with these roles may hold."""
        return [*usual(*roles), *(name for role, name in self.given().items() if role in roles)]


class Roles:
    """Reads a table's columns by role, each as a Categorical, and notes which it has `used`.

    Roles that a companion file fills are `elsewhere`, and are not looked for.
    """

    def __init__(self, table: Table, columns: Columns, elsewhere: Sequence[str] = ()) -> None:
        self.table, self.columns, self.elsewhere = table, columns, elsewhere
        given = {role: name for role, name in columns.given().items() if role not in elsewhere}
        self.given = {role: table.require(name) for role, name in given.items()}
        self.ignored = [table.require(name) for name in columns.ignore or ()]
        self.used: dict[str, str] = {}
        self.only_years = False
        # Whether NA is this table's mark for a missing value. If not, a party may be called so.
        self.writes_na = False

    def candidates(self, role: str) -> list[list[str]]:
        """List the columns that may fill a role, by tier."""
        if role in self.given:
            return [[self.given[role]]]
        taken = [*self.ignored, *(self.given.values() if role != "name" else ())]
        tiers = [] if role in self.elsewhere else map(self.table.named, NAMES[role])
        return [free for tier in tiers if (free := [name for name in tier if name not in taken])]

    def read(
        self, role: str, fits: Callable[[np.ndarray, pd.Index], bool] | None = None
    ) -> pd.Categorical | None:
        """Read the one column that fills a role. Several may, if they say the same.

        `fits` rules out a column by its codes and texts, unless the user named it.
        """
        for tier in self.candidates(role):
            coded = {name: self._coded(name) for name in tier}
            if fits and role not in self.given:
                coded = {name: column for name, column in coded.items() if fits(*column)}
            if coded:
                (name, (codes, texts)), *others = coded.items()
                if not all(determines(codes, c) and determines(c, codes) for _, (c, _) in others):
                    self.table.only([*coded], role)
                self.used[role] = name
                missing = self._is_missing(role, texts)
                if role in ("member", "rollcall") and missing.any():
                    lacking = self.table.column(name)[missing[codes]]
                    self.table.refuse(lacking, "has no id", "Fill in or delete such rows.")
                return _labels(codes, texts, missing, role == "rollcall")
        return None

    def dates(self) -> pd.Categorical | None:
        """Read the one column of dates. Others may repeat its days, or its years."""
        names = next(iter(self.candidates("date")), [])
        if not names:
            return None
        try:
            days, *others = map(self._days, names)
        except InputError:
            self.table.only(names, "date")
            raise
        for name, other in zip(names[1:], others, strict=True):
            unit = "datetime64[Y]" if key(name) == "year" else "datetime64[D]"
            if (np.asarray(days, unit) != np.asarray(other, unit)).any():
                self.table.only(names, "date")
        self.used["date"] = names[0]
        return days

    def unused(self) -> list[str]:
        return self.table.columns.difference([*self.used.values()], sort=False).tolist()

    def extras(self, names: Sequence[str]) -> dict[str, pd.Categorical]:
        """Read columns that have no role. Whole numbers become numbers, so that they sort."""
        found = {}
        for name in names:
            codes, texts = self._coded(name)
            values = pd.Series(texts).mask(texts.str.lower().isin(MISSING))
            if values.dropna().str.fullmatch(r"-?(0|[1-9]\d{0,14})(\.0)?").all():
                values = values.astype(float).astype("Int64")
            found[name] = _by_code(pd.Categorical(values), codes)
        return found

    def _days(self, name: str) -> pd.Categorical:
        """Read each distinct date once, in the row where it first stands."""
        codes, texts = self._coded(name)
        is_first = ~pd.Index(codes).duplicated()
        days = dates(
            self.table.where(is_first), name, self.columns.day_first, self.columns.year_first
        )
        if name == self.candidates("date")[0][0]:
            self.only_years = bool(texts.str.fullmatch(r"\d{4}(\.0)?").any())
        return _by_code(pd.Categorical(days.iloc[codes[is_first].argsort()]), codes)

    def _coded(self, name: str) -> tuple[np.ndarray, pd.Index]:
        codes, texts = self.table.codes([name])
        return codes[:, 0], texts

    def _is_missing(self, role: str, texts: pd.Index) -> np.ndarray:
        if role == "member":  # NA may be Namibia, and Nan a name.
            return texts.isin(["", "#N/A"])
        if role == "rollcall":
            return texts.str.lower().isin(MISSING)
        missing = texts.str.lower().isin(MISSING) | texts.map(key).isin(NO_PARTY)
        return missing & ((texts != "NA") | self.writes_na)


def as_frame(columns: Mapping[str, pd.Categorical | None]) -> pd.DataFrame:
    """Put the columns that were found side by side, as plain values."""
    found = {name: column for name, column in columns.items() if column is not None}
    return pd.DataFrame({name: c.astype(c.categories.dtype) for name, c in found.items()})


def determines(causes: np.ndarray, effects: np.ndarray) -> bool:
    """Whether rows that share a code in `causes` always share one in `effects`."""
    top = slice(10_000)
    if len(causes) > top.stop and not determines(causes[top], effects[top]):
        return False
    effect_of = np.zeros(int(causes.max()) + 2, effects.dtype)
    effect_of[causes] = effects
    return bool((effect_of[causes] == effects).all())


def _labels(
    codes: np.ndarray, texts: pd.Index, missing: np.ndarray, numbered: bool
) -> pd.Categorical:
    """Sort the texts, and write those that differ only by retyping in their commonest way."""
    spellings = pd.Series(texts).mask(missing)
    if not (plain := loosely(texts)).is_unique:
        by_use = spellings.iloc[np.argsort(-np.bincount(codes), kind="stable")]
        spellings = by_use.groupby(pd.Series(plain)).transform("first").sort_index()
    names = pd.Index(spellings.dropna().unique()).sort_values()
    if numbered:
        names = names[np.argsort(names.str.len(), kind="stable")]
    return _by_code(pd.Categorical(spellings, names), codes)


def _by_code(distinct: pd.Categorical, codes: np.ndarray) -> pd.Categorical:
    """Give each row the value of its code."""
    return pd.Categorical.from_codes(distinct.codes[codes], dtype=distinct.dtype, validate=False)
