"""What a server does unasked."""

import asyncio
import logging
from contextlib import suppress

from frogpond import games
from frogpond.tables.bot_turns import BotTurns
from frogpond.tables.errors import NoSuchTableError, StorageError
from frogpond.tables.rooms import Rooms
from frogpond.tables.storage.store import Store
from frogpond.tables.thinkers import Thinkers

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2.0
# Longer than any bot thinks, so that a turn is taken over only from a worker that is dead or swamped.
OVERDUE_SECONDS = 4.0
IDLE_SECONDS = 120.0
EXPIRE_EVERY_SECONDS = 3600.0
# Loading the engine competes for the interpreter, so the first page goes out before it.
PREPARE_AFTER_SECONDS = 2.0


async def resume_bots(store: Store, rooms: Rooms, bot_turns: BotTurns) -> None:
    """Play the bots' turns that a stop or a failure left undone."""
    overdue = 0.0
    damaged: set[str] = set()
    while True:
        with suppress(StorageError):
            for table_id in set(await store.waiting_for_bots(overdue)) - damaged:
                try:
                    bot_turns.wake(await rooms.current(table_id))
                except NoSuchTableError:
                    continue
                except StorageError as error:
                    if error.code != "table_damaged":
                        raise
                    damaged.add(table_id)
        overdue = OVERDUE_SECONDS
        await asyncio.sleep(SWEEP_SECONDS)


async def sweep_memory(rooms: Rooms) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        rooms.sweep(IDLE_SECONDS)


async def expire_tables(store: Store, rooms: Rooms, keep_days: int | None) -> None:
    while True:
        with suppress(StorageError):
            for table_id in await store.expire(keep_days * 24 * 3600) if keep_days else ():
                if room := rooms.in_memory(table_id):
                    rooms.doubt(room)
            await store.forget_deleted()
        await asyncio.sleep(EXPIRE_EVERY_SECONDS)


async def prepare_games(thinkers: Thinkers) -> None:
    await asyncio.sleep(PREPARE_AFTER_SECONDS)
    for game in games.GAMES.values():
        await thinkers.run("deep", game.prepare)


def report_failure(chore: asyncio.Task[None]) -> None:
    if not chore.cancelled() and (error := chore.exception()):
        logger.error("A background task has stopped", exc_info=error)
