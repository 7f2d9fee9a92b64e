"""Copying a whole SQLite database out, and putting such a copy back."""

import datetime
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from frogpond.server.storage import database, sqlite
from frogpond.tables.errors import StorageError

# A write-ahead log that is left beside another database's file would be played into it.
_SIDE_FILES = ("-wal", "-shm", "-journal")


def path_of(url: sa.URL) -> Path:
    if database.is_shared(url):
        raise StorageError(
            "backup_postgresql", "this is for SQLite; use pg_dump and pg_restore for PostgreSQL"
        )
    return Path(str(url.database))


def back_up(source: Path, target: Path) -> int:
    """It is safe beside a running server, and replaces only an earlier backup. It counts the games."""
    if target.exists() and target.stat().st_size:
        if Path(f"{target.resolve()}.lock").exists():
            raise StorageError(
                "backup_target", "{path} is a server's database, not a backup", path=str(target)
            )
        with _reading(target):
            pass
    with _copy_beside(source, target) as (copy, games):
        for suffix in _SIDE_FILES:
            Path(f"{target}{suffix}").unlink(missing_ok=True)
        copy.replace(target)
    return games


def restore(source: Path, target: Path) -> tuple[int, Path | None]:
    """Returns the number of games, and where the database that was there has gone."""
    with sqlite.only_server(database.find(str(target))), _copy_beside(source, target) as (copy, games):
        try:
            sqlite.prepare(database.find(str(copy)))
        except StorageError as error:
            raise StorageError(error.code, error.template, **error.params | {"path": str(source)}) from error
        aside = Path(f"{target}.replaced-{datetime.datetime.now():%Y%m%d-%H%M%S-%f}")
        had_one = target.exists()
        for suffix in ("", *_SIDE_FILES):
            if Path(f"{target}{suffix}").exists():
                Path(f"{target}{suffix}").rename(f"{aside}{suffix}")
        copy.replace(target)
    return games, aside if had_one else None


@contextmanager
def _copy_beside(source: Path, target: Path) -> Iterator[tuple[Path, int]]:
    """One checked file that only its owner may read, with all that the source's log holds, and its games."""
    with _reading(source) as original:
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}-")
        os.close(handle)
        try:
            with closing(sqlite3.connect(name)) as copy:
                original.backup(copy)  # In one step, and so of one moment.
                copy.execute("PRAGMA journal_mode = DELETE")
                if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                    raise sqlite3.DatabaseError(" ".join(verdict.split()))
                (games,) = copy.execute("SELECT count(*) FROM tables WHERE setup IS NOT NULL").fetchone()
        except BaseException:
            Path(name).unlink()
            raise
    try:
        yield Path(name), games
    finally:
        Path(name).unlink(missing_ok=True)


@contextmanager
def _reading(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise StorageError("backup_missing", "there is no database at {path}", path=str(path))
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            connection.execute("SELECT 1 FROM tables, log, alembic_version LIMIT 0")
            yield connection
    except sqlite3.Error as error:
        is_full = getattr(error, "sqlite_errorname", "") == "SQLITE_FULL"
        problem = "cannot be copied" if is_full else "is not a whole Frogpond database"
        raise StorageError(
            "backup_unusable",
            "{path} {problem} ({cause}); nothing was changed",
            path=str(path),
            problem=problem,
            cause=str(error),
        ) from error
