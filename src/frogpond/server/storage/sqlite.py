"""What is particular to SQLite."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import filelock
import sqlalchemy as sa

from frogpond.core.errors import N_
from frogpond.server.storage import revisions
from frogpond.server.storage.errors import cause_of, database_damaged
from frogpond.tables.errors import StorageError

_OLDEST = (3, 33)  # The first with UPDATE ... FROM.
_HEADER = b"SQLite format 3\0"


def engine(url: sa.URL) -> sa.Engine:
    made = sa.create_engine(url, hide_parameters=True)
    sa.event.listen(made, "connect", _configure)
    return made


@contextmanager
def only_server(url: sa.URL) -> Iterator[None]:
    """Two servers would each trust their own memory, and before 3.51.3 could corrupt the WAL file."""
    path = Path(str(url.database))
    lock = filelock.FileLock(f"{path}.lock", blocking=False, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        held = lock.acquire()
    except filelock.Timeout as error:
        raise _in_use(str(path)) from error
    except OSError as error:
        raise unwritable(str(path), error.strerror or str(error)) from error
    with held:
        yield


def prepare(url: sa.URL) -> bytes:
    """Check the file, or make it, and return the server's secret."""
    path = str(url.database)
    if sqlite3.sqlite_version_info < _OLDEST:
        raise StorageError(
            "sqlite_too_old",
            N_("this Python has SQLite {version}, and Frogpond needs 3.33 or newer"),
            version=sqlite3.sqlite_version,
        )
    _check_header(path)
    checking = engine(url)
    try:
        with checking.connect() as connection:
            verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
            if verdict != "ok":
                raise database_damaged(path, " ".join(verdict.split()))
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # The driver begins none for a change of schema.
            secret = revisions.bring_up_to_date(connection, path)
            connection.commit()
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return secret
    except sa.exc.DBAPIError as error:
        kind = getattr(error.orig, "sqlite_errorname", "")
        if kind.startswith("SQLITE_BUSY"):
            raise _in_use(path) from error
        if kind.startswith(("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_FULL", "SQLITE_IOERR")):
            raise unwritable(path, cause_of(error)) from error
        raise database_damaged(path, cause_of(error)) from error
    except UnicodeDecodeError as error:  # The driver cannot read SQLite's complaint about the schema.
        raise database_damaged(path, "malformed database schema") from error
    finally:
        checking.dispose()


def unwritable(path: str, cause: str) -> StorageError:
    return StorageError(
        "database_unwritable",
        N_("cannot write to {path} ({cause}); choose another place with --database"),
        path=path,
        cause=cause,
    )


def _check_header(path: str) -> None:
    """SQLite itself would take a very short file for an empty database, and overwrite it."""
    try:
        # Only its owner may read a new database, since it holds the face-down cards.
        with open(path, "r+b", opener=lambda name, flags: os.open(name, flags | os.O_CREAT, 0o600)) as file:
            header = file.read(len(_HEADER))
    except OSError as error:
        raise unwritable(path, error.strerror or str(error)) from error
    if header not in (b"", _HEADER):
        raise database_damaged(path, "file is not a database")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    # In WAL mode, anything less can lose a commit to a power cut.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops at the disk's cache.
    connection.execute("PRAGMA foreign_keys = ON")


def _in_use(path: str) -> StorageError:
    return StorageError(
        "database_in_use", N_("another Frogpond server or another program is using {path}"), path=path
    )
