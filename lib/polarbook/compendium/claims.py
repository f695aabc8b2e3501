"""The papers' claims, the values that chapters record for them, and the verdicts that follow."""

import csv
import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ValidationError, model_validator
from ruamel.yaml import YAML, YAMLError

from polarbook.errors import InputError

Verdict = Literal["reproduced", "differs", "not_checkable"]
Cause = Literal["open_choices", "other_data", "chance", "unexplained"]
# Records keep nine digits, so a value that sits on a limit must not fall off it by rounding.
ROUNDING = 1e-9


class Record(NamedTuple):
    """What a chapter measured for a claim, and the same under each reading of an open choice."""

    values: list[float]
    readings: Mapping[str, list[float]]


Records = Mapping[str, Record]


class Claim(BaseModel, extra="forbid", frozen=True):
    """One entry of ``data/claims.yml``, whose header explains the fields."""

    id: str
    chapter: str
    paper: Literal["hohmann", "ferreira"]
    where: str
    statement: str
    measure: str = ""
    equals: float | list[float] | None = None
    at_least: float | None = None
    at_most: float | None = None
    order: Literal["increasing", "decreasing"] | None = None
    unavailable: str | None = None
    tolerance: float = 0
    reason: str = ""
    account: str = ""
    headline: bool = False
    cause: Cause | None = None

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        limit = self.at_most if self.at_least is None else self.at_least
        if sum(t is not None for t in (self.equals, limit, self.order, self.unavailable)) != 1:
            raise ValueError(f"{self.id} needs one of equals, at_least/at_most, order, unavailable")
        return self

    @property
    def targets(self) -> list[float]:
        return [self.equals] if isinstance(self.equals, float | int) else self.equals or []

    @property
    def limits(self) -> tuple[float, float]:
        low = -math.inf if self.at_least is None else self.at_least
        return low, math.inf if self.at_most is None else self.at_most

    @property
    def expectation(self) -> str:
        """What the paper leads us to expect, in words."""
        limits = {"at least": self.at_least, "at most": self.at_most}
        parts = [f"{word} {exactly(x)}" for word, x in limits.items() if x is not None]
        text = self.order or " and ".join(parts) or ", ".join(map(exactly, self.targets))
        return f"{text}, within {exactly(self.tolerance)}" if self.tolerance else text

    def holds(self, values: list[float]) -> bool:
        """Whether the measured values pass this claim's test."""
        if self.order:
            steps = pairwise(values if self.order == "increasing" else values[::-1])
            return len(values) > 1 and all(b - a > -self.tolerance for a, b in steps)
        slack = self.tolerance + ROUNDING
        if self.targets:
            gaps = (abs(a - b) for a, b in zip(values, self.targets, strict=False))
            return len(values) == len(self.targets) and all(gap <= slack for gap in gaps)
        low, high = self.limits
        return all(low - slack <= value <= high + slack for value in values)

    def in_words(self, values: list[float]) -> str:
        """Write values with the digits that the test needs: all, or the range of a long series."""
        digits = next((n for n in range(4, 9) if self._is_told_by(values, n)), 9)
        if len(values) > 5 and not (self.targets or self.order):
            low, high = (_rounded(end(values), digits) for end in (min, max))
            return f"{exactly(low)} to {exactly(high)} ({len(values)} values)"
        return ", ".join(exactly(_rounded(value, digits)) for value in values)

    def _is_told_by(self, values: list[float], digits: int) -> bool:
        shown = [_rounded(value, digits) for value in values]
        too_rough = any(
            0 < self.tolerance / 10 < abs(a - b) for a, b in zip(shown, values, strict=True)
        )
        return self.holds(shown) == self.holds(values) and not too_rough


@dataclass(frozen=True)
class Finding:
    """A claim, with what a run measured for it."""

    claim: Claim
    values: list[float]
    readings: Mapping[str, list[float]] = field(default_factory=dict)

    @property
    def verdict(self) -> Verdict:
        if self.claim.unavailable or not self.values or any(map(math.isnan, self.values)):
            return "not_checkable"
        return "reproduced" if self.claim.holds(self.values) else "differs"

    @property
    def measured(self) -> str:
        return self.claim.in_words(self.values)

    @property
    def passing_readings(self) -> list[str]:
        return [label for label, values in self.readings.items() if self.claim.holds(values)]

    @property
    def cause(self) -> Cause | None:
        """Why the claim differs. The paper's open choices are blamed only if a reading passes."""
        if self.verdict != "differs":
            return None
        if self.claim.cause == "open_choices" and not self.passing_readings:
            return "unexplained"
        return self.claim.cause or "unexplained"


def read_claims(root: Path) -> list[Claim]:
    """Read all the claims of the book at `root`."""
    path = root / "data" / "claims.yml"
    try:
        return _parsed(path.read_bytes())
    except (ValidationError, YAMLError) as error:
        raise InputError(f"Could not read {path}: {error}") from error


def judge(root: Path, records: Records, chapters: Iterable[str]) -> list[Finding]:
    """Set the claims of some chapters beside the recorded values."""
    claims = read_claims(root)
    return [
        Finding(claim, *records.get(claim.id, Record([], {})))
        for chapter in chapters
        for claim in claims
        if claim.chapter == chapter
    ]


def tally(findings: Iterable[Finding]) -> Counter[Verdict]:
    """Count the verdicts."""
    return Counter(finding.verdict for finding in findings)


def score(findings: Iterable[Finding]) -> str:
    """Put the count of verdicts in words."""
    count = tally(findings)
    differ = f"{count['differs']} {'differs' if count['differs'] == 1 else 'differ'}"
    return f"{count['reproduced']} reproduced, {differ}, {count['not_checkable']} not checkable"


def read_records(folder: Path) -> Records:
    """Read the records of every chapter that has some in a folder."""
    values: dict[str, list[float]] = defaultdict(list)
    readings: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for row in rows(folder, "*_records.csv"):
        values[row["claim"]].append(float(row["value"] or "nan"))
    for row in rows(folder, "*_readings.csv"):
        readings[row["claim"]][row["reading"]].append(float(row["value"] or "nan"))
    return {claim: Record(each, dict(readings[claim])) for claim, each in values.items()}


def exactly(number: float) -> str:
    """Write a number with all of its digits, and with an exponent only if it is minute."""
    return f"{Decimal(f'{number:z.12g}'):,f}" if 1e-7 < abs(number) < math.inf else f"{number:zg}"


def _rounded(value: float, digits: int) -> float:
    return round(value, 0) if abs(value) >= 10**digits else float(f"{value:.{digits}g}")


def rows(folder: Path, pattern: str) -> Iterator[dict[str, str]]:
    """Read the tables that match a pattern, without the wait for pandas."""
    for path in sorted(folder.glob(pattern)):
        with path.open(encoding="utf-8-sig", newline="") as table:
            yield from csv.DictReader(table)


@cache
def _parsed(text: bytes) -> list[Claim]:
    return [Claim.model_validate(entry) for entry in YAML(typ="safe").load(text) or []]
