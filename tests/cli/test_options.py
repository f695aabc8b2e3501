"""One declaration of an option serves the flag, the notebook's parameter and the message."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import pytest
import typer
from typer.testing import CliRunner

import polarbook
from polarbook.cli import application
from polarbook.cli.options import with_options
from polarbook.cli.spelling import as_flags, as_parameters
from polarbook.compendium.option_lines import with_current_options
from polarbook.compendium.parameters import declared
from polarbook.sweeps import Seed


def analysis(
    data,
    *,
    labels: Mapping[str, float | None] | None = None,
    scale: tuple[float, float] | None = None,
    absent: str | Sequence[str] = (),
    weight: str | int | None = "auto",
    members: str | Path | None = None,
    combine: Literal["sum", "max"] | None = None,
    day_first: bool | None = None,
    drop_missing: bool = False,
    seed: Seed = 0,
):
    """Do nothing.

    Parameters
    ----------
    labels, absent
        Words, as
        in `scale`.

        More detail.
    seed : int
        The seed.
    """


app = typer.Typer(rich_markup_mode=None)


@app.command()
@with_options(analysis)
def command(data: str, **options):
    print(json.dumps(options))


@pytest.mark.parametrize(
    ("name", "value", "flags"),
    [
        ("labels", {"Left": -1, "Other": None}, "--map Left=-1,Other=NA"),
        ("scale", (-3, 3), "--scale -3 3"),
        ("absent", ["0", "not voting"], "--absent '0,not voting'"),
        ("weight", "my count", "--weight 'my count'"),
        ("day_first", False, "--month-first"),
        ("drop_missing", True, "--drop-missing"),
        ("seed", 4, "--seed 4"),
    ],
)
def test_the_advice_of_a_message_can_be_typed_at_each_door(name, value, flags, monkeypatch):
    advice, plain = f"`{name}={value!r}`", json.loads(json.dumps(value))
    assert as_flags(advice, [name]) == flags
    assert json.loads(CliRunner().invoke(app, f"data {flags}").stdout) == {name: plain}

    monkeypatch.setattr(polarbook, "analysis", analysis, raising=False)
    parameters = declared(with_current_options("# The options of polarbook.analysis:\n"))
    typed = as_parameters(advice, [name]).removeprefix(f"-p {name} ").strip("'")
    assert parameters[name].convert(typed) == plain
    assert parameters["seed"].description == "The seed."


def test_help_comes_from_the_docstring():
    text = " ".join(CliRunner().invoke(app, "--help").stdout.split())
    assert "Words, as in --scale." in text and "More detail" not in text
    assert "The seed. [default: 0]" in text


@pytest.mark.parametrize("flag", ["--options", "--absent", "--min-similarity", "--by"])
def test_communities_has_a_flag_for_each_option(flag):
    arguments = ["communities", "--help"]
    assert f"\n  {flag} " in CliRunner().invoke(application(arguments), arguments).stdout
