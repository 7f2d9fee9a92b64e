"""The statements that change tables. Each blocks, so `store.py` runs it on the writing thread."""

from collections.abc import Sequence
from functools import cache

import orjson
import sqlalchemy as sa

from frogpond.server.storage.postgres import CHANNEL
from frogpond.server.storage.schema import log, members, tables
from frogpond.service.ports import Write
from frogpond.tables.table import Entry, Table

# The notification of this many changes stays under PostgreSQL's 8,000 bytes.
BATCH_LIMIT = 150
_DEADLOCK = "40P01"
_NOTIFY = sa.select(sa.func.pg_notify(CHANNEL, sa.bindparam("payload", type_=sa.Text)))


def commit(connection: sa.Connection, writes: Sequence[Write]) -> bool:
    """Commit all of the writes, or none of them if any finds that another came first."""
    try:
        with connection.begin() as transaction:
            if not _apply(connection, writes):
                transaction.rollback()
                return False
    except sa.exc.DBAPIError as error:
        deadlocked = len(writes) > 1 and getattr(error.orig, "sqlstate", None) == _DEADLOCK
        if deadlocked or isinstance(error, sa.exc.IntegrityError):
            return False
        raise
    return True


def expire(connection: sa.Connection, ids: Sequence[str], since: float, now: float) -> list[str]:
    """Delete those of these tables that are still unchanged, and return them."""
    with connection.begin():
        old = sa.select(tables.c.id, tables.c.version).where(tables.c.id.in_(ids), tables.c.updated < since)
        raised = {row.id: row.version + 1 for row in connection.execute(old.with_for_update())}
        connection.execute(
            tables.update().where(tables.c.id.in_(raised)).values(version=tables.c.version + 1, updated=now)
        )
        _empty(connection, list(raised))
        _announce(connection, raised)
    return list(raised)


def forget(connection: sa.Connection, ids: Sequence[str]) -> None:
    """Remove the rows that deleted tables have left."""
    with connection.begin():
        connection.execute(tables.delete().where(tables.c.id.in_(ids), tables.c.setup.is_(None)))


def notify(connection: sa.Connection, payload: bytes) -> None:
    connection.execute(_NOTIFY, {"payload": payload.decode()})


def _apply(connection: sa.Connection, writes: Sequence[Write]) -> bool:
    # In order of id, so that two workers take their locks in the same order.
    rows = sorted(_row(entry, after) for _, _, entry, after, _ in writes if entry and after)
    if rows:
        raise_versions, append_entries = _statements(connection.dialect.name)
        batch = orjson.dumps(rows).decode()
        now = max(write.time for write in writes)
        if connection.execute(raise_versions, {"batch": batch, "now": now}).rowcount != len(rows):
            return False
        connection.execute(append_entries, {"batch": batch})
        _announce(connection, {row[0]: row[1] for row in rows})
    for now, before, _, after, created in writes:
        if before and after and (before.seats, before.host) != (after.seats, after.host):
            if after.devices:
                connection.execute(members.delete().where(members.c.table_id == after.id))
                _add_members(connection, after)
            else:
                _empty(connection, [after.id])
        if created:
            row = {"id": created.id, "setup": _text(created.setup.to_json()), "version": 0, "updated": now}
            derived = {"waiting_for": created.waiting_for, "listing": _text(created.listing._asdict())}
            connection.execute(tables.insert(), row | derived | {"deadline": created.deadline})
            _add_members(connection, created)
    return True


def _row(entry: Entry, after: Table) -> tuple[str, int, str | None, str, str, str, str, float | None]:
    listing, data = _text(after.listing._asdict()), _text(entry.data)
    return (
        after.id,
        after.version,
        after.waiting_for,
        listing,
        entry.kind,
        data,
        entry.request,
        after.deadline,
    )


@cache
def _statements(dialect: str) -> tuple[sa.Update, sa.Insert]:
    """Two statements for a batch of any size, which comes as one JSON array of `_row`.

    The driver gives up the interpreter's lock at each row that it is handed, and a busy event loop is
    slow to give it back. Row by row, the writer would fall behind just when there is most to write.
    """
    batch = sa.bindparam("batch", type_=sa.Text)
    if dialect == "sqlite":
        elements = sa.func.json_each(batch)
    else:
        elements = sa.func.json_array_elements(sa.cast(batch, sa.JSON))
    row = elements.table_valued(sa.column("value", sa.JSON)).c.value
    table_id, version = row[0].as_string(), row[1].as_integer()
    waiting_for, listing, kind, data, request = (row[index].as_string() for index in range(2, 7))
    return (
        tables.update()
        .where(tables.c.id == table_id, tables.c.version + 1 == version)
        .values(version=version, waiting_for=waiting_for, listing=listing, updated=sa.bindparam("now"))
        .values(deadline=row[7].as_float()),
        log.insert().from_select(list(log.c), sa.select(table_id, version, kind, data, request)),
    )


def _announce(connection: sa.Connection, versions: dict[str, int]) -> None:
    """Tell the other workers, who hear of it only if the transaction commits."""
    if connection.dialect.name == "postgresql":
        notify(connection, orjson.dumps({"versions": versions}))


def _add_members(connection: sa.Connection, table: Table) -> None:
    connection.execute(
        members.insert(), [{"device": device, "table_id": table.id} for device in table.devices]
    )


def _empty(connection: sa.Connection, ids: Sequence[str]) -> None:
    emptied = tables.update().values(setup=None, listing=None, waiting_for=None, deadline=None)
    connection.execute(emptied.where(tables.c.id.in_(ids)))
    connection.execute(log.delete().where(log.c.table_id.in_(ids)))
    connection.execute(members.delete().where(members.c.table_id.in_(ids)))


def _text(data: object) -> str:
    return orjson.dumps(data).decode()
