"""`frogpond backup` and `frogpond restore`."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from frogpond.cli.serve import Database
from frogpond.cli.terminal.screen import printable

_STREAM = Path("-")


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write it; - is standard output.")],
    database: Database = None,
) -> None:
    """Copy a server's games into one file. The server may be running."""
    from frogpond.server.storage import backups
    from frogpond.server.storage.database import find

    with _on_disk(file) as path:
        games = backups.back_up(backups.path_of(find(database)), path)
        if file == _STREAM:
            with path.open("rb") as made:
                shutil.copyfileobj(made, sys.stdout.buffer)
    typer.echo(f"Games in the backup: {games:,}", err=True)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup; - is standard input.")], database: Database = None
) -> None:
    """Put a backup in place of a server's games. The server must be stopped."""
    from frogpond.server.storage import backups
    from frogpond.server.storage.database import find

    with _on_disk(file) as path:
        if file == _STREAM:
            with path.open("wb") as given:
                shutil.copyfileobj(sys.stdin.buffer, given)
        games, aside = backups.restore(path, backups.path_of(find(database)))
    typer.echo(f"Games restored: {games:,}", err=True)
    if aside:
        typer.echo(printable(f"The database that was there is now {aside}"), err=True)


@contextmanager
def _on_disk(file: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder, "backup") if file == _STREAM else file
