"""Reading and writing tables, off the event loop."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, TypeVar

import sqlalchemy as sa

from frogpond.core.errors import N_, FrogpondError
from frogpond.tables.errors import StorageError
from frogpond.tables.schema import log, members, settings, tables
from frogpond.tables.table import WAITING_FOR_BOT, Entry, Setup, Table, rebuild

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

_RAISE_VERSION = (
    sa.update(tables)
    .where(tables.c.id == sa.bindparam("table"), tables.c.version == sa.bindparam("expected"))
    .values(version=tables.c.version + 1, waiting_for=sa.bindparam("waiting"), updated=sa.bindparam("now"))
)


class Write(NamedTuple):
    """One entry that takes a table from `before` to `after`, a table that it creates, or both."""

    before: Table | None = None
    entry: Entry | None = None
    after: Table | None = None
    created: Table | None = None


class Store:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._readers = ThreadPoolExecutor(2, "frogpond-read")
        self._writer = ThreadPoolExecutor(1, "frogpond-write")
        self._writing = engine.connect()
        self._waiting: list[tuple[Write, asyncio.Future[bool]]] = []
        self._flushing: asyncio.Task[None] | None = None
        with self._writing.begin():
            self.secret = bytes.fromhex(
                self._writing.execute(
                    sa.select(settings.c.value).where(settings.c.name == "secret")
                ).scalar_one()
            )

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        self._readers.shutdown()
        self._writer.shutdown()
        self._writing.close()

    async def commit(self, write: Write) -> bool:
        """Make a write durable. False means that someone else's came first, and nothing was written."""
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def load(self, table_id: str) -> tuple[Table, list[Entry]] | None:
        return await self._read(lambda connection: _load(connection, table_id))

    async def list_for(self, device: str, limit: int) -> list[Table]:
        """A device's tables, newest first among those that wait for it, those in play, and the rest."""
        query = (
            sa.select(tables.c.id)
            .join(members)
            .where(members.c.device == device)
            .order_by(
                sa.case((tables.c.waiting_for == device, 0), (tables.c.waiting_for.is_not(None), 1), else_=2),
                tables.c.updated.desc(),
            )
            .limit(limit)
        )

        def read(connection: sa.Connection) -> list[Table]:
            found: list[Table] = []
            for table_id in connection.scalars(query).all():
                try:
                    found += (_load(connection, table_id) or ())[:1]
                except StorageError:
                    continue  # One damaged table must not hide the others.
            return found

        return await self._read(read)

    async def waiting_for_bots(self, idle_seconds: float) -> list[str]:
        # A literal, because the database uses the partial index only for one.
        for_bot = tables.c.waiting_for == sa.literal_column(f"'{WAITING_FOR_BOT}'")
        query = sa.select(tables.c.id).where(for_bot, tables.c.updated <= time.time() - idle_seconds)
        return await self._read(lambda connection: list(connection.scalars(query)))

    async def _read(self, read: Callable[[sa.Connection], Result]) -> Result:
        def run() -> Result:
            with self._engine.connect() as connection:
                return read(connection)

        try:
            return await asyncio.get_running_loop().run_in_executor(self._readers, run)
        except sa.exc.SQLAlchemyError as error:
            logger.error("Cannot read the database: %s", getattr(error, "orig", error))
            raise StorageError(
                "read_failed", N_("the server cannot read its games just now; try again")
            ) from error

    async def _flush(self) -> None:
        """Commit whatever gathered during the last commit together, so that many writes share one sync."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            try:
                results = await asyncio.get_running_loop().run_in_executor(self._writer, self._write, writes)
            except Exception as error:
                logger.error("Cannot write to the database: %s", getattr(error, "orig", error))
                for _, done in batch:
                    if not done.done():
                        done.set_exception(
                            StorageError("write_failed", N_("the server could not save that; try again"))
                        )
            else:
                for (_, done), result in zip(batch, results, strict=True):
                    if not done.done():
                        done.set_result(result)
        self._flushing = None

    def _write(self, writes: list[Write]) -> list[bool]:
        with self._writing.begin():
            return [_apply(self._writing, write) for write in writes]


def _apply(connection: sa.Connection, write: Write) -> bool:
    before, entry, after, created = write
    now = time.time()
    if before and entry and after:
        values = {"table": before.id, "expected": before.version, "waiting": after.waiting_for, "now": now}
        if not connection.execute(_RAISE_VERSION, values).rowcount:
            return False
        row = {"table_id": after.id, "version": after.version, "kind": entry.kind, "request": entry.request}
        connection.execute(log.insert(), row | {"data": json.dumps(entry.data)})
        if not after.devices:
            connection.execute(tables.delete().where(tables.c.id == after.id))
        elif after.devices != before.devices:
            connection.execute(members.delete().where(members.c.table_id == after.id))
            _add_members(connection, after)
    if created:
        if connection.scalar(sa.select(tables.c.id).where(tables.c.id == created.id)):
            return False
        row = {"id": created.id, "setup": json.dumps(created.setup.to_json()), "version": 0}
        connection.execute(tables.insert(), row | {"waiting_for": created.waiting_for, "updated": now})
        _add_members(connection, created)
    return True


def _add_members(connection: sa.Connection, table: Table) -> None:
    connection.execute(
        members.insert(), [{"device": device, "table_id": table.id} for device in table.devices]
    )


def _load(connection: sa.Connection, table_id: str) -> tuple[Table, list[Entry]] | None:
    setup = connection.scalar(sa.select(tables.c.setup).where(tables.c.id == table_id))
    if setup is None:
        return None
    query = sa.select(log.c.kind, log.c.data, log.c.request).where(log.c.table_id == table_id)
    rows = connection.execute(query.order_by(log.c.version)).all()
    try:
        entries = [Entry(kind, json.loads(data), request) for kind, data, request in rows]
        return rebuild(table_id, Setup.from_json(json.loads(setup)), entries), entries
    except (FrogpondError, ValueError, LookupError, TypeError, AttributeError) as error:
        logger.error("Table %s is damaged in the database", table_id)
        raise StorageError("table_damaged", N_("this table is damaged in the database")) from error
