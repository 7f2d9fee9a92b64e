"""What is particular to PostgreSQL."""

from typing import Any

import sqlalchemy as sa

from frogpond.core.errors import N_
from frogpond.server.storage import revisions
from frogpond.server.storage.errors import cause_of
from frogpond.tables.errors import StorageError

CHANNEL = "frogpond"
_MIGRATION_LOCK = int.from_bytes(b"frogpond", "big")

# A database that has gone away must be noticed in seconds. The URL can override each.
_DEFAULTS = {
    "application_name": "frogpond",
    "client_encoding": "utf8",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_SESSION = (
    # The planner cannot tell how few rows a batch has, and would read every table to find them.
    "SET enable_seqscan = off",
    "SET jit = off",
    # A worker that freezes in the middle of a write must not keep its tables locked.
    "SET idle_in_transaction_session_timeout = '10s'",
    "SET default_transaction_isolation = 'read committed'",
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
)


def engine(url: sa.URL) -> sa.Engine:
    defaults = {name: value for name, value in _DEFAULTS.items() if name not in url.query}
    try:
        made = sa.create_engine(url.update_query_dict(defaults), hide_parameters=True)
    except ImportError as error:
        raise StorageError(
            "postgres_missing", N_('PostgreSQL needs an extra: pip install "frogpond[postgres]"')
        ) from error
    sa.event.listen(made, "connect", _configure)
    return made


def prepare(url: sa.URL) -> bytes:
    """Check the database, or fill an empty one, and return the server's secret."""
    name = sa.URL.create(
        "postgresql", url.username, None, url.host, url.port, url.database
    ).render_as_string()
    try:
        checking = engine(url)
        try:
            with checking.begin() as connection:
                # Several machines may start at once.
                connection.execute(sa.text(f"SELECT pg_advisory_xact_lock({_MIGRATION_LOCK})"))
                return revisions.bring_up_to_date(connection, name)
        finally:
            checking.dispose()
    except (sa.exc.SQLAlchemyError, UnicodeError) as error:
        raise StorageError(
            "database_away", N_("cannot use the database {name}: {cause}"), name=name, cause=cause_of(error)
        ) from None


def _configure(connection: Any, _record: object) -> None:
    connection.execute("; ".join(_SESSION))
    connection.commit()
