"""The tables that this process has in memory, kept in step with the store."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress

from frogpond.service import identity
from frogpond.service.clocks.uptime import Uptime
from frogpond.service.ports import Clock, Peers, Store
from frogpond.service.tables.live_table import LiveTable
from frogpond.service.tasks import Tasks
from frogpond.tables.errors import StorageError, no_such_table
from frogpond.tables.table import Entry, Table


class SteadyClock:
    """It follows the time of day, but goes on from where it was when that is set back."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._last, self._set_back = clock, clock(), 0.0

    def __call__(self) -> float:
        now = self._clock()
        self._set_back += max(0.0, self._last - now)
        self._last = now
        return now + self._set_back


class TableCache:
    def __init__(self, store: Store, clock: Clock, peers: Peers) -> None:
        self.peers = peers
        self.uptime = Uptime(store, clock, self._correct_countdowns)
        self._store, self._clock = store, SteadyClock(clock)
        self._tables: dict[str, LiveTable] = {}
        self._loading, self._following = Tasks(), Tasks()

    def __iter__(self) -> Iterator[LiveTable]:
        return iter(list(self._tables.values()))

    def in_memory(self, table_id: str) -> LiveTable | None:
        return self._tables.get(table_id)

    async def cached(self, table_id: str) -> LiveTable:
        """A table that may be behind the store. Only a conditional write may rely on it."""
        live = self._tables.get(table_id)
        if live is None and identity.is_table_id(table_id):
            # Everyone at a table returns at once after a restart, and one replay serves them all.
            await asyncio.shield(self._loading.start(table_id, lambda: self._load(table_id)))
            live = self._tables.get(table_id)
        if live is None:
            raise no_such_table()
        live.used = self._clock()
        if live.table.deadline is not None:
            await self.uptime.refresh()
        return live

    async def current(self, table_id: str) -> LiveTable:
        """A table with every change that any process had committed when it was asked for."""
        live = await self.cached(table_id)
        if self._store.shared or live.behind:
            async with live.lock:
                await self.catch_up(live)
        if live.table.deleted:
            raise no_such_table()
        return live

    def add(self, table: Table, log: Iterable[Entry] = ()) -> LiveTable:
        live = LiveTable(table, self._clock, self.uptime, log)
        live.elsewhere, live.used = self.peers.devices_at(table.id), self._clock()
        return self._tables.setdefault(table.id, live)

    def advance(self, live: LiveTable, table: Table) -> None:
        live.become(table)
        live.changed.set()
        live.tell(table)
        if table.deleted:
            self._tables.pop(table.id, None)

    async def catch_up(self, live: LiveTable) -> None:
        """Read what the table has missed. The caller holds its lock."""
        # Cleared first, because what is heard during the read may be newer than what the read finds.
        live.unsure, live.heard = False, 0
        try:
            found = await self._store.load(live.table.id, live.table)
            if found and found.steps and found.steps[-1].deadline is not None:
                await self.uptime.refresh()  # Before any watcher is shown a clock that was started elsewhere.
        except BaseException:
            live.unsure = True
            raise
        if found is None:
            self.advance(live, live.table._replace(host="", seats=()))
            return
        if found.whole:
            live.requests.clear()
        for entry in found.entries:
            live.remember(entry)
        for table in found.steps:
            self.advance(live, table)

    def hear_of(self, table_id: str, version: int) -> None:
        """Another process has committed this version."""
        if live := self._tables.get(table_id):
            live.heard = max(live.heard, version)
            self.follow(live)

    def follow(self, live: LiveTable) -> None:
        """Catch up at once for those who are watching. Any other table can wait until it is used."""
        if live.behind and live.watchers:
            self._following.start(live.table.id, lambda: self._follow(live))

    def invalidate(self, live: LiveTable) -> None:
        live.unsure = True
        self.follow(live)

    def sweep(self, idle_seconds: float) -> None:
        """Let idle tables leave memory, and try again for those that could not catch up."""
        now = self._clock()
        for live in self:
            if live.watchers or live.lock.locked():
                live.used = now
                self.follow(live)
            elif now - live.used >= idle_seconds:
                del self._tables[live.table.id]

    async def close(self) -> None:
        await self._loading.cancel()
        await self._following.cancel()

    def _correct_countdowns(self) -> None:
        for live in self:
            if live.table.deadline is not None:
                live.tell(live.table)

    async def _load(self, table_id: str) -> None:
        if found := await self._store.load(table_id):
            self.add(found.steps[-1], found.entries)

    async def _follow(self, live: LiveTable) -> None:
        with suppress(StorageError):
            while live.behind and not live.table.deleted:
                async with live.lock:
                    if live.behind:
                        await self.catch_up(live)
