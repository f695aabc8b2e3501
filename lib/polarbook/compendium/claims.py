"""The papers' claims, the values that chapters record for them, and the verdicts that follow."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Literal, Self

import pandas as pd
from pydantic import BaseModel, ValidationError, model_validator
from ruamel.yaml import YAML, YAMLError

from polarbook.errors import InputError

Records = Mapping[str, list[float]]
Verdict = Literal["reproduced", "differs", "not_checkable"]
# Records keep nine digits, so a value that sits on a limit must not fall off it by rounding.
ROUNDING = 1e-9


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
    cause: Literal["open_choices", "other_data", "chance", "unexplained"] | None = None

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
    def expectation(self) -> str:
        """What the paper leads us to expect, in words."""
        limits = {"at least": self.at_least, "at most": self.at_most}
        parts = [f"{word} {limit:,g}" for word, limit in limits.items() if limit is not None]
        text = self.order or " and ".join(parts) or ", ".join(f"{x:,g}" for x in self.targets)
        return f"{text}, within {self.tolerance:,g}" if self.tolerance else text

    def holds(self, values: list[float]) -> bool:
        """Whether the measured values pass this claim's test."""
        if self.order:
            steps = pairwise(values if self.order == "increasing" else values[::-1])
            return len(values) > 1 and all(b - a > -self.tolerance for a, b in steps)
        slack = self.tolerance + ROUNDING
        if self.targets:
            gaps = (abs(a - b) for a, b in zip(values, self.targets, strict=False))
            return len(values) == len(self.targets) and all(gap <= slack for gap in gaps)
        low = -math.inf if self.at_least is None else self.at_least
        high = math.inf if self.at_most is None else self.at_most
        return all(low - slack <= value <= high + slack for value in values)


@dataclass(frozen=True)
class Finding:
    """A claim, with what a run measured for it."""

    claim: Claim
    values: list[float]

    @property
    def verdict(self) -> Verdict:
        if self.claim.unavailable or not self.values or any(map(math.isnan, self.values)):
            return "not_checkable"
        return "reproduced" if self.claim.holds(self.values) else "differs"

    @property
    def measured(self) -> str:
        """The measured values in words: all of them, or the range of a long series."""
        if len(self.values) > 5 and not (self.claim.targets or self.claim.order):
            low, high = _short(min(self.values)), _short(max(self.values))
            return f"{low} to {high} ({len(self.values)} values)"
        return ", ".join(map(_short, self.values))


def judge(root: Path, records: Records, chapters: Iterable[str]) -> list[Finding]:
    """Set the claims of some chapters beside the recorded values."""
    claims = []
    for path in sorted((root / "data").glob("claims*.yml")):
        try:
            claims += [Claim.model_validate(entry) for entry in YAML(typ="safe").load(path) or []]
        except (ValidationError, YAMLError) as error:
            raise InputError(f"Could not read {path}: {error}") from error
    return [
        Finding(claim, records.get(claim.id, []))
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
    tables = (pd.read_csv(path) for path in sorted(folder.glob("*_records.csv")))
    return {name: list(rows["value"]) for table in tables for name, rows in table.groupby("claim")}


def _short(value: float) -> str:
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:z.4g}"
