"""What the service does unasked."""

import asyncio
from collections import deque
from contextlib import suppress

from frogpond import games
from frogpond.service.ports import Clock, SearchRunner, Sleep, Store
from frogpond.service.tables.bot_turns import BotTurns
from frogpond.service.tables.cache import TableCache
from frogpond.tables.errors import NotFoundError, StorageError

DAY = 24 * 3600
SWEEP_SECONDS = 2.0
# Longer than any bot thinks, so that a turn is taken over only from a process that is dead or swamped.
OVERDUE_SWEEPS = 2
IDLE_SECONDS = 120.0
EXPIRE_EVERY_SECONDS = 3600.0
# By then no process has the table in memory, and no client still retries the request that made it.
FORGET_AFTER_SECONDS = DAY
# Loading the engine competes for the interpreter, so the first page goes out before it.
PREPARE_AFTER_SECONDS = 2.0


async def resume_bots(store: Store, cache: TableCache, bot_turns: BotTurns, sleep: Sleep) -> None:
    """Play the bots' turns that a stop or a failure left undone.

    A wait is counted in sweeps, because the time of a table's last change means nothing once the system's
    clock has been set.
    """
    seen: deque[dict[str, int]] = deque(maxlen=OVERDUE_SWEEPS)
    damaged: set[str] = set()
    while True:
        with suppress(StorageError):
            waiting = await store.waiting_for_bots()
            overdue = set(waiting.items()).intersection(*(each.items() for each in seen))
            seen.append(waiting)
            for table_id in {table_id for table_id, _ in overdue} - damaged:
                try:
                    bot_turns.wake(await cache.current(table_id))
                except NotFoundError:
                    continue
                except StorageError as error:
                    if error.code != "table_damaged":
                        raise
                    damaged.add(table_id)
        for live in cache:
            if live.watchers and live.table.bots_only:
                bot_turns.wake(live)
        await sleep(SWEEP_SECONDS)


async def sweep_memory(cache: TableCache, sleep: Sleep) -> None:
    while True:
        await sleep(SWEEP_SECONDS)
        cache.sweep(IDLE_SECONDS)


async def expire_tables(
    store: Store, cache: TableCache, clock: Clock, keep_days: int | None, sleep: Sleep
) -> None:
    while True:
        now = clock()
        with suppress(StorageError):
            for table_id in await store.expire(now - keep_days * DAY, now) if keep_days else ():
                if live := cache.in_memory(table_id):
                    cache.invalidate(live)
            await store.forget_deleted(now - FORGET_AFTER_SECONDS)
        await sleep(EXPIRE_EVERY_SECONDS)


async def prepare_games(runner: SearchRunner) -> None:
    await asyncio.sleep(PREPARE_AFTER_SECONDS)
    for game in games.GAMES.values():
        await runner.run("deep", game.prepare)
