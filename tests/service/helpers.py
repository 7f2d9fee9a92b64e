"""A service with no threads, no files, and a clock that the test sets."""

import asyncio
from collections import defaultdict

from frogpond.core.coroutines import run_now
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import SearchRunner
from frogpond.tables import setups
from frogpond.tables.table import Seat

PERSON, EMPTY = Seat("person"), Seat("open")
FORWARD = {"setup": "forward"}
# Pigs, to move, takes a fifth frog with d3xd4.
PIGS_WIN = {"position": "a1n,b1n,d3n/a7s,d4w,g7s/pigs/0"}
DAY = 24 * 3600


class Clock:
    def __init__(self):
        self.now = 1000.0 * DAY

    def __call__(self):
        return self.now


class Runner(SearchRunner):
    """Does each job on the spot. Holding one of `gates` keeps that kind of work waiting."""

    def __init__(self):
        self.kinds, self.gates = [], defaultdict(asyncio.Lock)

    async def run(self, kind, job, client=""):
        self.kinds.append(kind)
        async with self.gates[kind]:
            return job()

    async def search(self, kind, job, client=""):
        return await self.run(kind, lambda: run_now(job()))


def service_on(store=None):
    return Service(store or MemoryStore(), Runner(), Clock())


def bot(name):
    return Seat("bot", bot=name)


def setup_of(*seats, game="pifrog", options=FORWARD):
    return setups.first(game, options, seats or (PERSON, PERSON), "host", match=True, hints=False)


async def elapse(seconds, *services):
    """Let time pass with these services up. Setting their clock alone is a time in which they were down."""
    clock = services[0].clock
    end = clock.now + seconds
    while clock.now < end:
        clock.now = min(end, clock.now + 1)
        for service in services:
            await service.cache.uptime.beat()


async def eventually(check):
    async with asyncio.timeout(60):
        while not check():  # noqa: ASYNC110 (there is no event to wait for)
            await asyncio.sleep(0.005)


async def play_out(service, table_id, device="host"):
    """Play people's and bots' turns to the end. In Frogiz, the first legal action always makes progress."""
    tables = service.tables
    while (table := await tables.table(table_id)).state.outcome is None:
        if table.bot_to_move:
            await tables.play_bot_turn(table)
        else:
            await tables.act(table_id, device, str(table.state.legal_actions()[0]), table.version)
    return await tables.look(table_id, device)
