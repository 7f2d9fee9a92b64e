"""Playing the bots' turns.

The worker that commits a change plays the turn that follows. Any worker takes over one that has waited
too long. Two may then think at once, but the write is conditional, so only one of them plays.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from frogpond.tables import requests
from frogpond.tables.errors import NoSuchTableError, StorageError
from frogpond.tables.requests import Decision
from frogpond.tables.room import Room
from frogpond.tables.tasks import Tasks
from frogpond.tables.thinkers import Thinkers

logger = logging.getLogger(__name__)

# A bot that opens the game waits this long for the page, so that its first turn is seen.
OPENING_SECONDS = 1.5
# With nobody to wait for, bots would finish before anyone could watch them.
BOTS_ONLY_SECONDS = 0.7


class BotTurns:
    def __init__(self, thinkers: Thinkers, change: Callable[[str, Decision], Awaitable[Room]]) -> None:
        self._thinkers = thinkers
        self._change = change
        self._playing = Tasks()

    def wake(self, room: Room) -> None:
        if room.table.bot_to_move and not room.table.deleted:
            self._playing.start(room.table.id, lambda: self._play(room))

    async def close(self) -> None:
        await self._playing.cancel()

    async def _play(self, room: Room) -> None:
        try:
            if room.table.version == 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(OPENING_SECONDS):
                        await room.seen.wait()
            while not (table := room.table).deleted and (bot := table.bot_to_move):
                if all(seat.kind == "bot" for seat in table.seats):
                    await asyncio.sleep(BOTS_ONLY_SECONDS)
                action = await self._thinkers.choose(table.game, bot, table.state.view(table.state.to_move))
                # By its id, because the room may have left memory during a long wait for a thread.
                room = await self._change(table.id, partial(requests.act_for_bot, seen=table, action=action))
        except (NoSuchTableError, StorageError):
            return  # The store has reported its own failure, and the turn will be tried again.
        except Exception:
            logger.exception("A bot failed, and its turn will be tried again")
