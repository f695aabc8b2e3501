"""The command line: parse arguments, call the library, print.

Commands import what they need when they run, so that ``--help`` is quick.
"""

import sys

import typer

from polarbook.cli import book, communities, measure, verify
from polarbook.errors import ChapterError, InputError

app = typer.Typer(
    help="An executable book on measuring political polarization with networks.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (book.build, book.run, verify.verify, book.fetch, book.init):
    app.command()(command)
for analysis in (measure.measure, communities.communities):
    app.command()(analysis)


def main() -> None:
    """Run the command line, and show a fault that the user can mend without a traceback."""
    try:
        app()
    except (InputError, OSError, ChapterError) as error:
        typer.echo(f"Error: {error}", err=True)
        sys.exit(1 if isinstance(error, ChapterError) else 2)
