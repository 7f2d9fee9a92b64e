"""`frogpond engine`: PiFroG for a tournament manager."""

import sys
import threading
from typing import Annotated

import typer

from frogpond.cli.terminal.screen import printable
from frogpond.cli.ugi.session import Session


def engine(
    nodes: Annotated[
        int | None, typer.Option(min=1, help="The most positions in any search, for quick games that repeat.")
    ] = None,
) -> None:
    """Play PiFroG over the Universal Game Interface (UGI), on standard input and output."""
    lock = threading.Lock()
    broken: list[OSError] = []

    def say(line: str) -> None:
        """A search's thread calls this too, so a failure is left for this one to raise."""
        with lock:
            try:
                sys.stdout.buffer.write(f"{printable(line)}\n".encode(errors="replace"))
                sys.stdout.buffer.flush()
            except OSError as error:
                broken.append(error)

    def warn(problem: str) -> None:
        if not sys.stdout.isatty():  # In a terminal, the `info` line has just said it.
            typer.echo(f"frogpond engine: {printable(problem)}", err=True)

    session = Session(say, warn, nodes)
    try:
        for line in sys.stdin.buffer:
            if broken or not session.obey(line.decode("utf-8-sig", "replace")):
                break
        else:
            session.finish()
    finally:
        session.stop()
    if broken:
        raise broken[0]
