"""The command line: parse arguments, call the library, print."""

import atexit
import gc
import io
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module
from types import FrameType
from typing import Annotated

import typer
lazy import psutil

from polarbook.cli import spelling
from polarbook.errors import ChapterError, InputError
lazy from polarbook import __version__

# Each command's module, and its line in the help. Only the module of the one that runs is imported.
COMMANDS = {
    "measure": ("measure", "Measure polarization on your network."),
    "compare": ("compare", "Say which of several networks is more polarized."),
    "communities": ("communities", "Find the voting blocs of your legislature."),
    "run": ("book", "Run one chapter with your parameters."),
    "build": ("book", "Build the book."),
    "verify": ("verify", "Recompute the results, and judge the papers' claims."),
    "fetch": ("fetch", "Download the book's data."),
    "init": ("book", "Make your own copy of the book."),
}


def application(arguments: list[str]) -> typer.Typer:
    """Make the command line. A command that `arguments` do not name is only listed."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    app.callback()(_polarbook)
    chosen = next((argument for argument in arguments if argument in COMMANDS), None)
    for name, (module, summary) in COMMANDS.items():
        if name == chosen:
            command = getattr(import_module(f"polarbook.cli.{module}"), name)
            app.command(short_help=summary)(command)
            spelling.command_options.update(command.__annotations__)
        else:
            app.command(name, help=summary)(lambda: None)
    return app


def main() -> None:
    """Run the command line, and show a fault that the user can mend without a traceback."""
    gc.set_threshold(200_000)  # At the default, an eighth of the time of imports is collection.
    atexit.register(gc.freeze)  # Or Python would collect every library's objects as it exits.
    # numpy and scipy each have BLAS threads, which would spin when idle and starve the other's.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "16")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Redirected on Windows, a stream would hold only the letters of one code page.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, _stop)
    try:
        application(sys.argv[1:])()
    except (InputError, OSError, ChapterError) as error:
        typer.echo(f"Error: {spelling.as_flags(str(error))}", err=True)
        sys.exit(1 if isinstance(error, ChapterError) else 2)
    except MemoryError:
        typer.echo("Error: out of memory. Use a smaller input or a larger machine.", err=True)
        sys.exit(2)


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"polarbook {__version__}")
        raise typer.Exit


def _polarbook(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_show_version)
    ] = False,
) -> None:
    """An executable book on measuring political polarization with networks."""


def _stop(number: int, frame: FrameType | None) -> None:
    """End the kernels and workers that this process started, and then the process."""
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            child.kill()
    sys.exit(128 + number)
