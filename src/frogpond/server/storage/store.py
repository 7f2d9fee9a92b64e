"""Reading and writing tables, off the event loop."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeAlias, TypeVar

import sqlalchemy as sa

from frogpond.core.errors import N_
from frogpond.server.storage import heartbeats, reads, writes
from frogpond.server.storage.database import Database
from frogpond.server.storage.errors import cause_of
from frogpond.server.storage.writes import BATCH_LIMIT
from frogpond.service.ports import Found, Pulse, Write
from frogpond.tables.errors import StorageError
from frogpond.tables.table import Listed, Table

logger = logging.getLogger(__name__)

READERS = 3
# A PostgreSQL that is frozen gives no error, so a player gets one after this long.
PATIENCE_SECONDS = 10.0
# A commit costs about as much as a whole request, so a busy server lets writes gather between two: for
# this long for each write in the last one, up to the most.
GATHER_SECONDS, MOST_GATHER_SECONDS = 0.002, 0.010
_COMPLAIN_EVERY_SECONDS = 10.0
_CHECKPOINT_SECONDS = 2.0

Result = TypeVar("Result")
Pending: TypeAlias = tuple[Write, asyncio.Future[bool]]


class SqlStore:
    """It connects on first use, and again after the database has been away."""

    def __init__(self, database: Database) -> None:
        self.secret = database.secret
        self.shared = database.shared
        self.engine = database.engine()
        # Reads need no transaction, which on PostgreSQL would cost two more round trips.
        self._reading = self.engine.execution_options(isolation_level="AUTOCOMMIT")
        self._readers = ThreadPoolExecutor(READERS, "frogpond-read")
        self._writer = ThreadPoolExecutor(1, "frogpond-write")
        self._writing: sa.Connection | None = None
        self._waiting: deque[Pending] = deque()
        self._flushing: asyncio.Task[None] | None = None
        self._checkpoint_due: asyncio.TimerHandle | None = None
        self._quiet_until = 0.0

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        if self._checkpoint_due:
            self._checkpoint_due.cancel()
        # On a frozen PostgreSQL the threads would never end. SQLite must close last, to fold in its WAL.
        for threads in (self._readers, self._writer):
            threads.shutdown(wait=not self.shared, cancel_futures=True)
        if self._writing and not self.shared:
            self._writing.close()
        elif self._writing:
            self._writing.invalidate()
        self.engine.dispose()

    async def commit(self, write: Write) -> bool:
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((write, done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return await done

    async def load(self, table_id: str, known: Table | None = None) -> Found | None:
        return await self.read(partial(reads.table, table_id=table_id, known=known))

    async def list_for(self, device: str, limit: int, offset: int = 0) -> list[Listed]:
        return await self.read(partial(reads.listings, device=device, limit=limit, offset=offset))

    async def waiting_for_bots(self) -> dict[str, int]:
        return await self.read(reads.waiting_for_bots)

    async def deadlines(self) -> dict[str, float]:
        return await self.read(reads.deadlines)

    async def pulse(self) -> Pulse | None:
        return await self.read(heartbeats.read)

    async def replace_pulse(self, old: Pulse | None, new: Pulse) -> bool:
        replace = partial(heartbeats.replace, old=old, new=new)
        # Every worker wants this row, so on PostgreSQL no transaction may hold it: its worker could freeze.
        return await (self.read(replace) if self.shared else self.write(replace))

    async def expire(self, since: float, now: float) -> list[str]:
        expired = []
        for ids in _batches(await self.read(partial(reads.unchanged, since=since, deleted=False))):
            expired += await self.write(partial(writes.expire, ids=ids, since=since, now=now))
        return expired

    async def forget_deleted(self, since: float) -> None:
        for ids in _batches(await self.read(partial(reads.unchanged, since=since, deleted=True))):
            await self.write(partial(writes.forget, ids=ids))

    async def notify(self, payload: bytes) -> None:
        await self.read(partial(writes.notify, payload=payload))

    async def _flush(self) -> None:
        """Commit whatever gathered during the last commit together, so that many writes share one sync."""
        try:
            while self._waiting:
                batch = [self._waiting.popleft() for _ in range(min(BATCH_LIMIT, len(self._waiting)))]
                try:
                    await self._settle(batch)
                except Exception as error:
                    if not isinstance(error, StorageError):
                        logger.exception("A write failed")
                    for _, done in batch:
                        if not done.done():
                            done.set_exception(_write_failed())
                if self._waiting or len(batch) > 1:
                    await asyncio.sleep(min(GATHER_SECONDS * len(batch), MOST_GATHER_SECONDS))
        finally:
            self._flushing = None

    async def _settle(self, batch: list[Pending]) -> None:
        """A write that lost its race spoils its batch, which is halved until that write stands alone."""
        won = await self.write(partial(writes.commit, writes=[write for write, _ in batch]))
        if won or len(batch) == 1:
            for _, done in batch:
                if not done.done():
                    done.set_result(won)
        else:
            await self._settle(batch[: len(batch) // 2])
            await self._settle(batch[len(batch) // 2 :])

    async def read(self, read: Callable[[sa.Connection], Result]) -> Result:
        def run() -> Result:
            with self._reading.connect() as connection:
                return read(connection)

        return await self._run(self._readers, run, _read_failed)

    async def write(self, write: Callable[[sa.Connection], Result]) -> Result:
        def run() -> Result:
            self._writing = self._writing or self.engine.connect()
            return write(self._writing)

        if not (self.shared or self._checkpoint_due):
            self._checkpoint_due = asyncio.get_running_loop().call_later(
                _CHECKPOINT_SECONDS, self._checkpoint
            )
        return await self._run(self._writer, run, _write_failed)

    def _checkpoint(self) -> None:
        """SQLite would wait for 4 MB, so a killed server could leave days of games only in the WAL."""

        def run() -> None:
            with self._reading.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)").close()

        self._checkpoint_due = None
        self._writer.submit(run)  # If it fails, the WAL still has everything.

    async def _run(
        self, threads: ThreadPoolExecutor, work: Callable[[], Result], failure: Callable[[], StorageError]
    ) -> Result:
        try:
            async with asyncio.timeout(PATIENCE_SECONDS if self.shared else None):
                return await asyncio.get_running_loop().run_in_executor(threads, _reconnecting, work)
        except (sa.exc.SQLAlchemyError, TimeoutError) as error:
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + _COMPLAIN_EVERY_SECONDS
                logger.error("The database failed: %s", cause_of(error))
            raise failure() from error


def _reconnecting(work: Callable[[], Result]) -> Result:
    """A connection from before a restart fails once. Every write is conditional, so it is safe to repeat."""
    try:
        return work()
    except sa.exc.DBAPIError as error:
        if not error.connection_invalidated:
            raise
    return work()


def _batches(ids: Sequence[str]) -> list[Sequence[str]]:
    return [ids[start : start + BATCH_LIMIT] for start in range(0, len(ids), BATCH_LIMIT)]


def _read_failed() -> StorageError:
    return StorageError("read_failed", N_("the server cannot read its games just now; try again"))


def _write_failed() -> StorageError:
    return StorageError("write_failed", N_("the server could not save that; try again"))
