"""Playing the bots' turns in the background.

The process that commits a change plays the turn that follows. Any other takes over one that has waited
too long. Two may then think at once, but the write is conditional, so only one of them plays.
A game between bots alone is played by any process through which it is watched, and otherwise waits.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from frogpond import bots
from frogpond.core.errors import FrogpondError
from frogpond.service.tables.cache import TableCache
from frogpond.service.tables.live_table import LiveTable
from frogpond.service.tasks import Tasks
from frogpond.tables.errors import NotFoundError, StorageError
from frogpond.tables.table import Table

logger = logging.getLogger(__name__)

# A bot that opens the game waits this long for the page, so that its first turn is seen.
OPENING_SECONDS = 1.5
# With nobody to wait for, bots would finish before anyone could watch them.
BOTS_ONLY_SECONDS = 0.7


class BotTurns:
    def __init__(self, cache: TableCache, play_turn: Callable[[Table], Awaitable[Table]]) -> None:
        self._cache, self._play_turn = cache, play_turn
        self._tasks: Tasks | None = None
        # Told the table and the cause whenever a bot fails for a reason that a player can be given.
        self.on_failure: Callable[[str, FrogpondError], None] | None = None

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[None]:
        """Outside this block, `wake` does nothing."""
        tasks = self._tasks = Tasks()
        try:
            yield
        finally:
            self._tasks = None
            await tasks.cancel()

    def wake(self, live: LiveTable) -> None:
        if self._tasks and _is_awaited(live):
            self._tasks.start(live.table.id, lambda: self._play(live))

    async def _play(self, live: LiveTable) -> None:
        try:
            if live.table.version == 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(OPENING_SECONDS):
                        await live.seen.wait()
            while _is_awaited(live):
                if live.table.bots_only:
                    await asyncio.sleep(BOTS_ONLY_SECONDS)
                if _is_awaited(live):
                    await self._play_unless_outdated(live)
                    live = await self._cache.cached(live.table.id)  # It may have left memory meanwhile.
        except (NotFoundError, StorageError):
            return  # The store has reported its own failure, and the turn will be tried again.
        except Exception as error:
            logger.exception("A bot failed, and its turn will be tried again")
            if self.on_failure and isinstance(error, FrogpondError):
                self.on_failure(live.table.id, error)

    async def _play_unless_outdated(self, live: LiveTable) -> None:
        """Drop the search after an undo, a resignation or another process's move, or if nobody watches."""
        table = live.table
        bot = table.bot_to_move or ""
        if table.game.effort(bot) == "instant" and bot in bots.built_in(table.game.name):
            await self._play_turn(table)
            return

        async def until_outdated() -> None:
            while (live.table.state, live.table.bot_to_move) == (table.state, bot) and _is_awaited(live):
                live.changed.clear()
                await live.changed.wait()

        turn, outdated = asyncio.ensure_future(self._play_turn(table)), asyncio.create_task(until_outdated())
        try:
            done, _ = await asyncio.wait([turn, outdated], return_when=asyncio.FIRST_COMPLETED)
        finally:
            turn.cancel()
            outdated.cancel()
            await asyncio.gather(turn, outdated, return_exceptions=True)
        if turn in done:
            turn.result()


def _is_awaited(live: LiveTable) -> bool:
    table = live.table
    return (
        bool(table.bot_to_move)
        and not (table.deleted or table.stalled)
        and (live.watched or not table.bots_only)
    )
