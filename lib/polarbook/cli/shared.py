"""The options and the output that ``measure`` and ``communities`` have in common."""

from typing import Annotated, Any

from typer import Option, echo

Separator = Annotated[str | None, Option(help="What parts the first file's columns.")]
Encoding = Annotated[str | None, Option(help="An encoding other than Unicode or Windows-1252.")]
Sheet = Annotated[str | None, Option(help="The sheet, if the first file is a workbook.")]
Seed = Annotated[int, Option(min=0, help="Fixes every random choice.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]


def echo_json(record: dict[str, Any]) -> None:
    """Print strict JSON, in which an undefined number is null."""
    from pydantic_core import to_json

    echo(to_json(record, indent=2, inf_nan_mode="null", fallback=lambda number: number.item()))
