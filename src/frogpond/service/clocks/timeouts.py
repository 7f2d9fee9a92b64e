"""Keeping the time while any clock runs, and ending the games whose time is up, watched or not.

Every process does this for every table. The write is conditional, so a flag falls only once.
"""

import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from frogpond.service.clocks.uptime import PULSE_SECONDS
from frogpond.service.ports import Clock, Sleep, Store
from frogpond.service.tables.cache import TableCache
from frogpond.service.tasks import Tasks
from frogpond.tables.errors import NotFoundError, StorageError

# The store is asked this often for the clocks that an earlier run or another process has started.
ASK_EVERY_SECONDS = 1.0


class Timeouts:
    def __init__(
        self, store: Store, cache: TableCache, clock: Clock, check: Callable[[str], Awaitable[object]]
    ) -> None:
        """`check` ends the game at a table if its time is up."""
        self._store, self._cache, self._clock, self._check = store, cache, clock, check
        self._stored: dict[str, float] = {}
        self._asked = -math.inf
        self._damaged: set[str] = set()
        self._checking = Tasks()

    async def watch(self, sleep: Sleep) -> None:
        try:
            while True:
                seconds = PULSE_SECONDS
                with suppress(StorageError):
                    seconds = await self._look_round()
                await sleep(seconds)
        finally:
            await self._checking.cancel()

    async def _look_round(self) -> float:
        """Returns the seconds until the next pulse or flag."""
        if abs(self._clock() - self._asked) >= ASK_EVERY_SECONDS:
            self._asked = self._clock()
            self._stored = await self._store.deadlines()
        # Either of a table's two deadlines may be out of date. Checking too early does no harm.
        in_memory = [(live.table.id, live.table.deadline) for live in self._cache if live.table.clock]
        deadlines = [
            (table_id, deadline)
            for table_id, deadline in (*self._stored.items(), *in_memory)
            if deadline is not None and table_id not in self._damaged
        ]
        if not deadlines:
            return PULSE_SECONDS  # So a server with no clock running writes nothing.
        await self._cache.uptime.beat()
        now = self._cache.uptime()
        for table_id, deadline in deadlines:
            if deadline <= now:
                self._stored.pop(table_id, None)
                self._checking.start(table_id, partial(self._check_one, table_id))
        return min([PULSE_SECONDS, *(deadline - now for _, deadline in deadlines if deadline > now)])

    async def _check_one(self, table_id: str) -> None:
        try:
            await self._check(table_id)
        except NotFoundError:
            return
        except StorageError as error:
            if error.code == "table_damaged":  # Any other failure is tried again.
                self._damaged.add(table_id)
