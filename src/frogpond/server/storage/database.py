"""Finding the database that `--database` names, and opening it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
import sqlalchemy as sa

from frogpond.core.errors import N_
from frogpond.server.storage import postgres, sqlite
from frogpond.tables.errors import StorageError

# Mistyped addresses of PostgreSQL. Taken for a path, one would put a password in a file's name.
_NOT_A_PATH = re.compile(r"^postgres(ql)?\S*:|\b(password|dbname)\s*=", re.IGNORECASE)


@dataclass(frozen=True)
class Database:
    """A sound database at the newest revision. It can be handed to another process."""

    url: sa.URL = field(repr=False)
    secret: bytes = field(repr=False)

    @property
    def shared(self) -> bool:
        return is_shared(self.url)

    def engine(self) -> sa.Engine:
        return postgres.engine(self.url) if self.shared else sqlite.engine(self.url)


def is_shared(url: sa.URL) -> bool:
    """Whether other processes may serve the same tables."""
    return url.get_backend_name() == "postgresql"


def find(text: str | None) -> sa.URL:
    """The database at a path or a URL, or else the one in the user's data folder."""
    if text is None:
        return _file(platformdirs.user_data_path("frogpond", False) / "frogpond.db")
    if "://" not in text and text not in ("", ":memory:") and not _NOT_A_PATH.search(text):
        return _file(Path(text))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise _unreadable() from None
    if url.get_backend_name() == "sqlite" and url.database and url.database != ":memory:":
        return _file(Path(url.database))
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise _unreadable()
    # Otherwise the end of a password could be taken for the host, and shown in a message.
    if text.count("@") > 1:
        raise StorageError(
            "database_url", N_("the database's URL has more than one @; write an @ in a password as %40")
        )
    return url.set(drivername="postgresql+psycopg")


@contextmanager
def opened(url: sa.URL) -> Iterator[Database]:
    """Check the database and bring it up to date. One that is refused is left as it was."""
    if is_shared(url):
        yield Database(url, postgres.prepare(url))
    else:
        with sqlite.only_server(url):
            yield Database(url, sqlite.prepare(url))


def _file(path: Path) -> sa.URL:
    try:
        # Resolved, so that two names for one file come to the same lock.
        return sa.URL.create("sqlite", database=str(path.expanduser().resolve()))
    except (OSError, RuntimeError, ValueError) as error:
        raise sqlite.unwritable(str(path), str(error)) from error


def _unreadable() -> StorageError:
    return StorageError(
        "database_url",
        N_("the database must be a file's path, sqlite:///PATH or postgresql://USER@HOST/NAME"),
    )
