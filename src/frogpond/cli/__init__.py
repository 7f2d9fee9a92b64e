"""The `frogpond` command."""

import errno
import os
import sys
from typing import Annotated

import typer

from frogpond import FrogpondError, __version__
from frogpond.cli import flags
from frogpond.cli.analyse import analyse, bears_on_search
from frogpond.cli.backup import backup, restore
from frogpond.cli.engine import engine
from frogpond.cli.play import play
from frogpond.cli.puzzles import puzzles
from frogpond.cli.rate import rate
from frogpond.cli.replay import replay
from frogpond.cli.review import review
from frogpond.cli.serve import serve
from frogpond.cli.simulate import simulate
from frogpond.cli.terminal.screen import printable

_OWN_FLAGS = ("--help", "--version")
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def _frogpond(version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False) -> None:
    """Frogiz and PiFroG. With no command, this serves both in the browser."""
    if version:
        typer.echo(f"frogpond {__version__}")
        raise typer.Exit


def _app() -> typer.Typer:
    """Built for each run, from the games and options as they stand."""
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback(invoke_without_command=True)(_frogpond)
    for command in (
        serve,
        backup,
        restore,
        flags.with_rules(play, lambda game, option: not option.secret),
        replay,
        flags.with_rules(analyse, bears_on_search),
        review,
        puzzles,
        engine,
        flags.with_rules(simulate, lambda game, option: True),
        rate,
    ):
        app.command()(command)
    return app


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments = ["serve", *arguments]
    try:
        status = _app()(arguments, prog_name="frogpond", standalone_mode=False)
        _flush_output()
        sys.exit(status)
    except FrogpondError as error:
        _fail(str(error), 1)
    except BrokenPipeError:  # The reader, such as `head`, has all that it wants.
        _drop_output()
        sys.exit(1)
    except OSError as error:
        _fail(_explained(error), 1)
    except typer.TyperException as error:
        _fail(error.format_message(), 2)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)


def _explained(error: OSError) -> str:
    reason = error.strerror or str(error)
    if error.errno in _NO_ROOM:
        return f"cannot write {repr(error.filename) if error.filename else 'the output'}: {reason}"
    return f"{error.filename!r}: {reason}" if error.filename else reason


def _flush_output() -> None:
    if sys.stdout:
        sys.stdout.flush()


def _drop_output() -> None:
    """Python would try to write it again as it exits, and complain."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _fail(message: str, status: int) -> None:
    """One line, with nothing in it that a terminal would obey."""
    try:
        _flush_output()
    except OSError:
        _drop_output()
    typer.echo(f"frogpond: {printable(message)}", err=True)
    sys.exit(status)
