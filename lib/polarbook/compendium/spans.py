"""Lay a claim's readings out on a line, beside what the paper published."""

import math
from dataclasses import dataclass

from polarbook.compendium.claims import Claim, Finding, exactly


@dataclass(frozen=True)
class Span:
    """One line. Its places are percentages of its length."""

    label: str
    ours: list[float]
    readings: list[float]
    published: list[float]
    allowed: list[float]


def spans(finding: Finding) -> list[Span]:
    """Make a line for each published value, one for a claim's limits, and none for an ordering."""
    claim, runs = finding.claim, [finding.values, *finding.readings.values()]
    if claim.order:
        return []
    if not claim.targets:
        return [_span(claim, finding.values, [x for run in runs for x in run], claim.limits)]
    return [
        _span(claim, finding.values[i : i + 1], [run[i] for run in runs if i < len(run)], (x, x))
        for i, x in enumerate(claim.targets)
    ]


def _span(
    claim: Claim, ours: list[float], readings: list[float], limits: tuple[float, float]
) -> Span:
    readings = [x for x in readings if not math.isnan(x)] or [math.nan]
    published = sorted(set(filter(math.isfinite, limits)))
    allowed = [limits[0] - claim.tolerance, limits[1] + claim.tolerance]
    finite = list(filter(math.isfinite, [*readings, *published, *allowed]))
    margin = (max(finite) - min(finite)) / 10 or 1
    start, stop = min(finite) - margin, max(finite) + margin

    def places(values: list[float]) -> list[float]:
        shares = ((x - start) / (stop - start) for x in values if not math.isnan(x))
        return [round(100 * min(max(share, 0), 1), 1) for share in shares]

    low, high = (claim.in_words([end(readings)]) for end in (min, max))
    expected = f"published {exactly(limits[0])}" if claim.targets else claim.expectation
    label = f"ours {low} to {high}; {expected}"
    return Span(label, places(ours), places(readings), places(published), places(allowed))
