"""The JSON output that the commands have in common."""

from typing import Annotated, Any

from typer import Option, echo
lazy from pydantic_core import to_json

AsJson = Annotated[bool, Option("--json", help="Print one JSON object and nothing else.")]


def echo_json(record: dict[str, Any]) -> None:
    """Print strict JSON, in which an undefined number is null."""
    echo(to_json(record, indent=2, inf_nan_mode="null", fallback=lambda number: number.item()))
