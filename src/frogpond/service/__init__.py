"""Every use case. It is handed a store, a search runner and the time, and starts no thread."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager

from frogpond.service.clocks.timeouts import Timeouts
from frogpond.service.learning.analysis import Analysis
from frogpond.service.learning.puzzles import Puzzles
from frogpond.service.ports import Chance, Clock, OutsideBots, Peers, SearchRunner, Sleep, Store
from frogpond.service.tables import housekeeping
from frogpond.service.tables.cache import TableCache
from frogpond.service.tables.history import Histories
from frogpond.service.tables.past_states import PastStates
from frogpond.service.tables.replays import Replays
from frogpond.service.tables.seats import Seats
from frogpond.service.tables.use_cases import Tables

logger = logging.getLogger(__name__)


class Service:
    def __init__(
        self,
        store: Store,
        runner: SearchRunner,
        clock: Clock,
        chance: Chance | None = None,
        peers: Peers | None = None,
        outside: OutsideBots | None = None,
    ) -> None:
        self.store, self.runner, self.clock = store, runner, clock
        self.cache = TableCache(store, clock, peers or Peers())
        chance = chance or Chance()
        self.tables = Tables(store, self.cache, runner, clock, chance, outside or OutsideBots())
        self.seats = Seats(self.tables, store, runner, chance)
        past = PastStates(runner)
        self.replays = Replays(self.tables, runner, past)
        self.history = Histories(self.tables, past)
        self.analysis = Analysis(runner)
        self.puzzles = Puzzles(runner)

    @asynccontextmanager
    async def running(
        self, *also: Coroutine[None, None, None], keep_days: int | None = None, sleep: Sleep = asyncio.sleep
    ) -> AsyncIterator[None]:
        """Only inside this block do bots move and flags fall unasked. `also` is more background work.

        The work waits by `sleep`, which may wait longer than asked while there is nothing to do.
        """
        work = [
            housekeeping.resume_bots(self.store, self.cache, self.tables.bot_turns, sleep),
            Timeouts(self.store, self.cache, self.clock, self.tables.check_time).watch(sleep),
            housekeeping.sweep_memory(self.cache, sleep),
            housekeeping.expire_tables(self.store, self.cache, self.clock, keep_days, sleep),
            housekeeping.prepare_games(self.runner),
            *also,
        ]
        tasks = [asyncio.create_task(each) for each in work]
        for task in tasks:
            task.add_done_callback(_report_failure)
        try:
            async with self.tables.bot_turns.playing():
                yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.cache.close()


def _report_failure(task: asyncio.Task[None]) -> None:
    if not task.cancelled() and (error := task.exception()):
        logger.error("A background task has stopped", exc_info=error)
