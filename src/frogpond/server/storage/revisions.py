"""Knowing a Frogpond database, and bringing it to the newest revision."""

import re
import secrets

import sqlalchemy as sa

from frogpond.core.errors import N_
from frogpond.server.storage import schema
from frogpond.server.storage.errors import database_damaged
from frogpond.tables.errors import StorageError

_STAMP = sa.Table(
    "alembic_version",
    sa.MetaData(),
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def bring_up_to_date(connection: sa.Connection, name: str) -> bytes:
    """Do so within the caller's transaction, and return the server's secret."""
    inspector = sa.inspect(connection)
    found = {*inspector.get_table_names(), *inspector.get_view_names()}
    if not found:
        _create(connection)
    elif not {_STAMP.name, schema.tables.name} <= found:
        raise StorageError("database_foreign", N_("{path} is not a Frogpond database"), path=name)
    elif (revision := connection.scalar(sa.select(_STAMP))) != schema.REVISION:
        migrate(connection, str(revision), name)
    for table in schema.metadata.tables.values():
        connection.execute(sa.select(table).limit(0))  # Fails on a missing table or column.
    secret = connection.scalar(sa.select(schema.settings.c.value).where(schema.settings.c.name == "secret"))
    if not isinstance(secret, str) or not re.fullmatch("[0-9a-f]{64}", secret):
        raise database_damaged(name, "no secret")
    return bytes.fromhex(secret)


def migrate(connection: sa.Connection, revision: str | None, name: str) -> None:
    # Imported here, because most starts have nothing to migrate and Alembic is slow to import.
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if revision is not None and revision not in known:
        raise StorageError(
            "database_too_new", N_("{path} was made by a newer Frogpond; upgrade Frogpond"), path=name
        )
    command.upgrade(config, "head")


def _create(connection: sa.Connection) -> None:
    """What the migrations would come to, without making a first start wait for Alembic."""
    schema.metadata.create_all(connection, checkfirst=False)
    _STAMP.create(connection)
    connection.execute(_STAMP.insert().values(version_num=schema.REVISION))
    connection.execute(schema.settings.insert().values(name="secret", value=secrets.token_hex(32)))
