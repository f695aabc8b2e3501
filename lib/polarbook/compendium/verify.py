"""Re-run chapters from scratch, compare their results with ours, and judge the papers' claims."""

import math
import platform
import subprocess
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from importlib.metadata import requires, version
from pathlib import Path
from typing import Any

import joblib
from packaging.requirements import Requirement

from polarbook.compendium import prose
from polarbook.compendium.chapters import Chapter
from polarbook.compendium.claims import Finding, Records, judge, read_claims, read_records
from polarbook.compendium.execute import execute
from polarbook.compendium.moved_cells import Moved, moved_cells
from polarbook.compendium.standalone import markdown_as_page
from polarbook.datasets.sources import require
from polarbook.errors import ChapterError, InputError
from polarbook.files import replacing
from polarbook.locations import data_folder


@dataclass(frozen=True)
class Rerun:
    """What happened when one chapter was run again."""

    chapter: Chapter
    obstacle: str = ""
    seconds: float = 0
    tables: int = 0
    moved: list[Moved] = field(default_factory=list)
    records: Records = field(default_factory=dict)

    @property
    def status(self) -> str:
        return "not re-run" if self.obstacle else "moved" if self.moved else "came out again"


def rerun(chapter: Chapter, scratch: Path, settings: dict[str, str]) -> Rerun:
    """Execute a chapter with no cached parse or run, and compare every table that it writes."""
    folder, results = scratch / chapter.name, chapter.root / "data" / "results"
    if edited := chapter.edited_parameters():
        return Rerun(chapter, f"Its parameters are not the stored run's: {', '.join(edited)}.")
    try:
        require(chapter.inputs())
        seconds = execute(chapter, {}, folder, settings | {"POLARBOOK_CACHE": str(scratch / "_")})
    except (InputError, ChapterError) as error:
        return Rerun(chapter, str(error))
    names = {table.name for place in (results, folder) for table in chapter.tables(place)}
    names.add(f"{chapter.name}.csv")
    moved = [cell for name in sorted(names) for cell in moved_cells(results / name, folder / name)]
    return Rerun(chapter, "", seconds, len(names), moved, read_records(folder))


@dataclass(frozen=True)
class Verification:
    """The two answers: whether our results came out again, and which claims hold."""

    root: Path
    reruns: list[Rerun]

    @property
    def exit_code(self) -> int:
        """0 if all came out again, 1 if anything moved, else 2: something could not be re-run."""
        if any(rerun.moved for rerun in self.reruns):
            return 1
        return 2 if any(rerun.obstacle for rerun in self.reruns) else 0

    def findings(self) -> list[Finding]:
        records = {name: values for rerun in self.reruns for name, values in rerun.records.items()}
        return judge(self.root, records, [rerun.chapter.name for rerun in self.reruns])

    def summary(self) -> dict[str, Any]:
        """Describe the verification in values that JSON can hold."""
        inputs = {source for rerun in self.reruns for source in rerun.chapter.inputs()}
        return {
            "reproducible": self.exit_code == 0,
            "chapters": [
                {
                    "name": rerun.chapter.name,
                    "status": rerun.status,
                    "obstacle": rerun.obstacle,
                    "seconds": round(rerun.seconds, 1),
                    "tables": rerun.tables,
                    "moved": list(map(asdict, rerun.moved)),
                    "parameters": {n: p.default for n, p in rerun.chapter.parameters().items()},
                }
                for rerun in self.reruns
            ],
            "claims": list(map(_described, self.findings())),
            "inputs": [
                {"file": source.file, "sha256": source.sha256, "state": source.state()}
                for source in sorted(inputs, key=lambda source: source.file)
            ],
            "environment": _environment(self.root),
        }

    def write_page(self, path: Path) -> None:
        """Write the verification as one self-contained HTML file."""
        claims = {"findings": self.findings(), "total": len(read_claims(self.root))}
        about = self.summary() | claims
        text = prose.render("verification.md", run=self, anonymous=self._anonymous, **about)
        with replacing(path) as draft:
            draft.write_text(markdown_as_page(text), encoding="utf-8")

    def _anonymous(self, message: str) -> str:
        """Take this machine's folders out of a message, since they may name the referee."""
        message = message.replace(str(data_folder().absolute()), "the data folder")
        return message.replace(str(self.root.absolute()), ".")


def _described(finding: Finding) -> dict[str, Any]:
    claim = finding.claim
    return {
        **claim.model_dump(include={"id", "chapter", "paper", "where", "statement", "headline"}),
        "verdict": finding.verdict,
        **({"cause": finding.cause} if finding.cause else {}),
        "expected": claim.expectation,
        "measured": finding.measured,
        **claim.model_dump(include={"equals", "at_least", "at_most", "order", "tolerance"}),
        "values": _for_json(finding.values),
        "readings": {label: _for_json(values) for label, values in finding.readings.items()},
    }


def _for_json(values: list[float]) -> list[float | None]:
    return [value if math.isfinite(value) else None for value in values]


def _environment(root: Path) -> dict[str, str]:
    needed = [Requirement(line) for line in requires("polarbook") or []]
    return {
        "date": f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC",
        "commit": _commit(root),
        "system": f"{platform.platform()}, {joblib.cpu_count()} cores",
        "python": platform.python_version(),
        "polarbook": version("polarbook"),
    } | {package.name: version(package.name) for package in needed if not package.marker}


def _commit(root: Path) -> str:
    if (root / ".git").exists():
        with suppress(OSError, subprocess.CalledProcessError):
            command = ["git", "describe", "--always", "--abbrev=40", "--dirty= with local changes"]
            return subprocess.check_output(command, cwd=root, text=True).strip()
    return "unknown: not a git checkout"
