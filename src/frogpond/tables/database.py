"""Opening the database: finding it, checking it, and bringing it up to date."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any

import filelock
import platformdirs
import sqlalchemy as sa

from frogpond.core.errors import N_
from frogpond.tables import schema
from frogpond.tables.errors import StorageError


def default_url() -> str:
    return sa.URL.create(
        "sqlite", database=str(platformdirs.user_data_path("frogpond", False) / "frogpond.db")
    ).render_as_string()


@contextmanager
def connect(url: str) -> Iterator[sa.Engine]:
    """An engine on a sound database at the newest revision. A database that is refused is left as it was."""
    path = _sqlite_path(url)
    with ExitStack() as stack:
        stack.enter_context(_only_server(path))
        engine = sa.create_engine(sa.URL.create("sqlite", database=str(path)), hide_parameters=True)
        stack.callback(engine.dispose)
        sa.event.listen(engine, "connect", _configure_sqlite)
        try:
            _prepare(engine, str(path))
        except sa.exc.DBAPIError as error:
            if getattr(error.orig, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise _damaged(str(path), str(error.orig)) from error
            raise _unwritable(path, str(error.orig)) from error
        yield engine


def _sqlite_path(url: str) -> Path:
    if "://" not in url:
        return Path(url).expanduser()
    try:
        parsed = sa.make_url(url)
    except (sa.exc.ArgumentError, ValueError):
        parsed = None
    if parsed is None or parsed.get_backend_name() != "sqlite" or parsed.database in (None, "", ":memory:"):
        raise StorageError("database_url", N_("the database must be a file's path or sqlite:///PATH"))
    return Path(str(parsed.database)).expanduser()


@contextmanager
def _only_server(path: Path) -> Iterator[None]:
    """SQLite before 3.51.3 can corrupt a WAL file that two connections write at once."""
    lock = filelock.FileLock(f"{path}.lock", blocking=False, thread_local=False)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # Only its owner may read a new database, since it holds the face-down cards.
        os.close(os.open(path, os.O_RDWR | os.O_CREAT, 0o600))
        lock.acquire()
    except filelock.Timeout as error:
        raise StorageError(
            "database_in_use", N_("another Frogpond server is already using {path}"), path=str(path)
        ) from error
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from error
    try:
        yield
    finally:
        lock.release()


def _configure_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    connection.execute(
        "PRAGMA synchronous = FULL"
    )  # In WAL mode, anything less can lose a commit to a power cut.
    connection.execute("PRAGMA foreign_keys = ON")


def _prepare(engine: sa.Engine, name: str) -> None:
    with engine.connect() as connection:
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if verdict != "ok":
            raise _damaged(name, " ".join(verdict.split()))
        revision = _revision(connection, name)
        if revision != schema.REVISION:
            connection.exec_driver_sql("BEGIN IMMEDIATE")  # The driver begins none for a change of schema.
            _migrate(connection, revision, name)
            connection.commit()
        missing = schema.metadata.tables.keys() - sa.inspect(connection).get_table_names()
        if missing:
            raise _damaged(name, f"no table {min(missing)}")
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")


def _revision(connection: sa.Connection, name: str) -> str | None:
    names = sa.inspect(connection).get_table_names()
    if not names:
        return None
    if "alembic_version" not in names:
        raise StorageError("database_foreign", N_("{path} is not a Frogpond database"), path=name)
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())


def _migrate(connection: sa.Connection, revision: str | None, name: str) -> None:
    # Imported here, because most starts have nothing to migrate and Alembic is slow to import.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "frogpond.tables:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        raise StorageError(
            "database_too_new",
            N_("{path} was made by a newer Frogpond or another program; upgrade Frogpond"),
            path=name,
        )
    command.upgrade(config, "head")


def _damaged(name: str, cause: str) -> StorageError:
    return StorageError(
        "database_damaged",
        N_("the database {path} is damaged ({cause}); restore a backup, or move it away to start afresh"),
        path=name,
        cause=cause,
    )


def _unwritable(path: Path, cause: str) -> StorageError:
    return StorageError(
        "database_unwritable",
        N_("cannot write to {path} ({cause}); choose another place with --database"),
        path=str(path),
        cause=cause,
    )
