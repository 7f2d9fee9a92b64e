"""The `frogpond` command."""

import sys
from typing import Annotated

import typer

from frogpond import FrogpondError, __version__
from frogpond.cli.analyse import analyse
from frogpond.cli.play import play
from frogpond.cli.puzzles import puzzles
from frogpond.cli.replay import replay
from frogpond.cli.serve import serve
from frogpond.cli.simulate import simulate

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, play, replay, analyse, puzzles, simulate):
    app.command()(command)

_OWN_FLAGS = ("--help", "--version")


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"frogpond {__version__}")
        raise typer.Exit


@app.callback()
def _frogpond(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Frogiz and PiFroG. With no command, this serves both in the browser."""


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", *arguments]
    try:
        sys.exit(app(arguments, prog_name="frogpond", standalone_mode=False))
    except FrogpondError as error:
        _fail(str(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    """One line, with nothing in it that a terminal would obey."""
    line = "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in message)
    typer.echo(f"frogpond: {line}", err=True)
    sys.exit(status)
