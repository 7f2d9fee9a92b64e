"""A page's worker rests while nothing is happening, and wakes for whatever does."""

import asyncio
import json
from collections import Counter

import pytest

from frogpond.browser import worker
from tests.service.helpers import FORWARD, Runner
from tests.static_site.memory_database import MemoryDatabase
from tests.static_site.test_backup import Tab

pytestmark = pytest.mark.anyio


class Watched(MemoryDatabase):
    def __init__(self):
        super().__init__()
        self.reads = Counter()

    async def read(self, table_id, after):
        self.reads["one"] += 1
        return await super().read(table_id, after)

    async def heads(self):
        self.reads["all"] += 1
        return await super().heads()


@pytest.fixture
async def page(monkeypatch):
    """A worker whose every wait is one turn of the event loop, and what it has waited for."""
    waits, sleep = [], asyncio.sleep

    async def short_sleep(seconds):
        waits.append(seconds)
        await sleep(0)

    async def settle():
        """Returns the waits that began once the first hundred turns were over."""
        for turn in range(200):
            if turn == 100:
                waits.clear()
            await sleep(0)
        return len(waits)

    monkeypatch.setattr(asyncio, "sleep", short_sleep)
    monkeypatch.setattr(worker, "BrowserRunner", lambda _: Runner())
    database = Watched()
    running = worker.Worker(database, None, "{}", lambda _: None, None)
    yield running, database, settle
    running._running.cancel()
    await asyncio.gather(running._running, return_exceptions=True)


async def test_an_idle_page_sets_no_timer_and_reads_nothing(page):
    running, database, settle = page
    assert await settle() == 0
    seats = [{"kind": "here"}, {"kind": "bot", "bot": "greedy"}]
    running.call(
        1, "ask", json.dumps(["POST /api/tables", {"game": "frogiz", "seats": seats, "options": {}}])
    )
    assert await settle() == 0
    assert len(database.tables) == 1
    database.reads.clear()
    assert (await settle(), database.reads) == (0, {})


async def test_a_clock_that_another_tab_starts_keeps_the_page_awake_until_it_stops(page):
    running, database, settle = page
    await settle()
    other = Tab(database)
    table = {"game": "pifrog", "seats": [{"kind": "here"}] * 2, "options": FORWARD, "clock": {"seconds": 600}}
    table_id = (await other.calls.ask("POST /api/tables", table))["id"]
    running.changed(table_id)
    assert await settle() > 0
    await other.calls.ask(f"POST /api/tables/{table_id}/commands", {"command": "resign", "seat": 0})
    running.changed(table_id)
    await settle()
    assert await settle() == 0


async def test_the_tables_that_wait_for_a_bot_or_a_flag_are_found_without_reading_every_game_again():
    tab = Tab(Watched())
    assert await tab.store.deadlines() == {}
    table = {"game": "frogiz", "seats": [{"kind": "bot", "bot": "greedy"}, {"kind": "here"}], "options": {}}
    table_id = (await tab.calls.ask("POST /api/tables", table))["id"]
    assert await tab.store.waiting_for_bots() == {table_id: 0}
    assert tab.database.reads["all"] == 1
