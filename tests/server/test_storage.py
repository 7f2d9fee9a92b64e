"""Opening a database: new, old, and every kind that must be refused."""

import sqlite3
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from frogpond import FrogpondError
from frogpond.server.storage import database as databases
from frogpond.server.storage import reads, revisions, schema
from tests.server.clients import back_door

DUMP = Path(__file__).with_name("revision-1.sql")


def opened_once(address):
    with databases.opened(databases.find(str(address))) as opened:
        return opened


def structure(connection):
    """Alembic's own comparison overlooks primary keys and an index's condition."""
    inspector = sa.inspect(connection)
    parts = (
        inspector.get_pk_constraint,
        inspector.get_foreign_keys,
        inspector.get_indexes,
        inspector.get_columns,
    )

    def plain(value):
        if isinstance(value, dict):
            return {name: plain(part) for name, part in value.items()}
        return [plain(part) for part in value] if isinstance(value, list) else str(value)

    return {name: [plain(part(name)) for part in parts] for name in inspector.get_table_names()}


def test_the_migrations_come_to_the_schema_that_a_new_database_gets(database):
    with back_door(database) as connection:
        revisions.migrate(connection, None, "test")
    with back_door(database) as connection:
        context = MigrationContext.configure(connection)
        assert compare_metadata(context, schema.metadata) == []
        assert context.get_current_revision() == schema.REVISION
        migrated = structure(connection)
    assert len(opened_once(database).secret) == 32
    with back_door(database) as connection:
        everything = sa.MetaData()
        everything.reflect(connection)
        everything.drop_all(connection)
    opened_once(database)
    with back_door(database) as connection:
        assert structure(connection) == migrated


def test_a_database_keeps_its_own_secret(database, tmp_path):
    assert (
        opened_once(database).secret == opened_once(database).secret != opened_once(tmp_path / "b.db").secret
    )


def test_a_database_from_revision_1_opens_and_replays_to_what_it_listed(tmp_path):
    path = tmp_path / "old.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(DUMP.read_text(encoding="utf-8"))
    opened_once(path)
    with back_door(str(path)) as connection:
        listed = [each.listing for each in reads.listings(connection, "a" * 32, 100, 0)]
        found = [reads.table(connection, listing.id, None) for listing in listed]
    tables = [each.steps[-1] for each in found]
    assert [table.listing._replace(progress=()) for table in tables] == listed  # It stored no progress.
    assert {entry.kind for each in found for entry in each.entries} == {
        *("action", "seat", "leave", "offer", "decline", "resign", "draw", "undo", "next")
    }
    endings = sorted(
        (table.game.name, table.state.outcome.reason if table.state.outcome else "") for table in tables
    )
    assert endings == [
        ("frogiz", ""),
        ("frogiz", "row"),
        ("pifrog", "agreement"),
        ("pifrog", "resignation"),
    ]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "newer Frogpond"),
        ("DROP TABLE alembic_version", "not a Frogpond database"),
        ("DROP TABLE members", "members"),
        ("ALTER TABLE log DROP COLUMN request", "request"),
        ("DELETE FROM settings", "damaged"),
    ],
)
def test_a_database_that_is_too_new_foreign_or_incomplete_is_refused_and_left_alone(
    database, change, message
):
    opened_once(database)
    with back_door(database) as connection:
        connection.execute(sa.text(change))
        before = structure(connection)
    with pytest.raises(FrogpondError, match=message):
        opened_once(database)
    with back_door(database) as connection:
        assert structure(connection) == before


def test_machines_that_start_together_on_an_empty_postgresql_set_it_up_once(empty_postgresql):
    with ThreadPoolExecutor(4) as threads:
        assert len({opened.secret for opened in threads.map(opened_once, [empty_postgresql] * 4)}) == 1


def test_sqlite_syncs_every_commit_to_its_write_ahead_log(tmp_path):
    engine = opened_once(tmp_path / "pond.db").engine()
    with engine.connect() as connection:
        found = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    engine.dispose()
    assert found == ["wal", 2]


def test_postgresql_syncs_every_commit_even_where_it_is_set_not_to(empty_postgresql):
    engine = opened_once(f"{empty_postgresql}?options=-csynchronous_commit%3Doff").engine()
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_only_its_owner_can_read_a_new_sqlite_file(tmp_path):
    opened_once(tmp_path / "pond.db")
    assert stat.S_IMODE((tmp_path / "pond.db").stat().st_mode) == 0o600
