"""Whose search runs first, and which are dropped."""

import asyncio
import json
import threading
from contextlib import asynccontextmanager
from functools import partial

import pytest
import uvicorn

from frogpond import bots
from frogpond.server import app
from frogpond.server.addresses import Addresses
from frogpond.server.runtime import search_pool
from frogpond.server.runtime.search_pool import SearchPool
from frogpond.server.storage import database
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.service.tables import bot_turns, live_table
from frogpond.tables.errors import BusyError
from tests.service.helpers import PERSON, Clock, bot, eventually, service_on, setup_of

pytestmark = pytest.mark.anyio


@pytest.fixture
def pool():
    made = SearchPool(threads=2)
    yield made
    made.close()


@asynccontextmanager
async def held(pool, kind="advice", jobs=2):
    """Keep threads busy. Each release of the semaphore lets one go."""
    gate = threading.Semaphore(0)
    holders = await queued(*(pool.run(kind, gate.acquire, f"holder {number}") for number in range(jobs)))
    try:
        yield gate
    finally:
        gate.release(jobs)
        await asyncio.gather(*holders)


async def queued(*work):
    tasks = list(map(asyncio.ensure_future, work))
    await asyncio.sleep(0)
    return tasks


async def order_of(pool, *jobs):
    """The order in which these (kind, client) pairs run on the one thread that comes free."""
    order = []
    async with held(pool) as gate:
        tasks = await queued(*(pool.run(job[0], partial(order.append, job), job[1]) for job in jobs))
        gate.release()
        await asyncio.gather(*tasks)
    return order


async def test_replies_and_hints_come_before_reviews_and_those_before_games_between_bots(pool):
    order = await order_of(pool, ("bots_only", "a"), ("review", "b"), ("deep", "c"), ("advice", "d"))
    assert [kind for kind, _ in order] == ["deep", "advice", "review", "bots_only"]


@pytest.mark.parametrize("kind", ["advice", "review", "rules"])
async def test_clients_take_turns_however_much_one_asks_for(pool, kind):
    order = []
    async with held(pool, "rules" if kind == "rules" else "advice") as gate:
        tasks = await queued(*(pool.run(kind, partial(order.append, client), client) for client in "aaabbc"))
        gate.release()
        await asyncio.gather(*tasks)
    assert "".join(order) == "abcaba"


async def test_reviews_and_games_between_bots_leave_a_thread_for_people(pool):
    async with held(pool, "bots_only", 1):
        later = await queued(pool.run("review", int), pool.run("bots_only", int))
        assert await pool.run("advice", lambda: "hint") == "hint"
        assert not any(task.done() for task in later)
    assert await asyncio.gather(*later) == [0, 0]


async def test_a_search_that_nobody_waits_for_is_dropped(pool):
    ran = []
    async with held(pool):
        left, kept = await queued(
            *(pool.run("advice", partial(ran.append, name)) for name in ("left", "kept"))
        )
        left.cancel()
    await kept
    assert ran == ["kept"]


async def test_a_cancelled_search_that_has_started_still_counts_as_running(pool):
    gate = threading.Event()
    (started,) = await queued(pool.run("review", gate.wait))
    started.cancel()
    (following,) = await queued(pool.run("review", gate.is_set))
    await pool.run("advice", int)
    gate.set()
    assert await following


async def test_a_failed_search_tells_its_caller_and_frees_its_thread(pool):
    for _ in range(3):
        with pytest.raises(ZeroDivisionError):
            await pool.run("review", lambda: 1 / 0)


async def test_a_full_queue_refuses_only_the_client_or_the_kind_that_filled_it(pool, monkeypatch):
    monkeypatch.setattr(search_pool, "WAITING_SEARCHES", 1)
    asked = [
        ("review", "a"),
        ("review", "a"),
        ("review", "b"),
        ("review", "c"),
        ("advice", "a"),
        ("deep", "a"),
    ]
    async with held(pool):
        tasks = await queued(*(pool.run(kind, int, client) for kind, client in asked))
    results = await asyncio.gather(*tasks, return_exceptions=True)
    assert [isinstance(result, BusyError) for result in results] == [False, True, False, True, False, False]


async def test_only_level8_thinks_less_and_only_while_others_wait(pool, monkeypatch):
    limits, create = [], bots.create

    def noting(game, name, seed, seconds):
        limits.append((name, seconds))
        return create(game, "random")

    async def reply_of(name):
        table = await service.tables.create(setup_of(PERSON, bot(name)))
        await service.tables.act(table, "host", "a1-a2", 0)
        await service.tables.play_bot_turn(await service.tables.table(table))

    monkeypatch.setattr(bots, "create", noting)
    service = Service(MemoryStore(), pool, Clock())
    async with held(pool) as gate:
        tasks = await queued(*map(reply_of, ["level8", "level7", "level8"]))
        gate.release()
        await asyncio.gather(*tasks)
    assert limits == [("level8", 0.5), ("level7", None), ("level8", None)]


@pytest.fixture
async def bots_alone(monkeypatch):
    monkeypatch.setattr(bot_turns, "BOTS_ONLY_SECONDS", 0)
    monkeypatch.setattr(bot_turns, "OPENING_SECONDS", 0)
    service = service_on()
    endless = {"setup": "forward", "repetition_limit": None, "quiet_limit": None}
    async with service.running():
        table = await service.tables.create(setup_of(bot("random"), bot("random"), options=endless))
        yield service, table


async def stands_still(service, table):
    versions = []
    for _ in range(2):
        for _ in range(20):
            await asyncio.sleep(0)
        versions.append((await service.tables.table(table)).version)
    return versions[0] == versions[1]


async def test_a_game_between_bots_goes_on_only_while_a_socket_watches(bots_alone):
    service, table = bots_alone
    assert await stands_still(service, table)
    async with service.tables.watching(table, None):
        assert not await stands_still(service, table)
    assert await stands_still(service, table)


async def test_a_look_keeps_a_game_between_bots_going_for_a_while(bots_alone):
    service, table = bots_alone
    await service.tables.look(table, None)
    assert not await stands_still(service, table)
    service.clock.now += live_table.LOOK_SECONDS
    assert await stands_still(service, table)


async def test_a_request_whose_connection_closes_gives_up_its_place(tmp_path, monkeypatch, pool):
    monkeypatch.setattr(app, "SearchPool", lambda: pool)
    with database.opened(database.find(str(tmp_path / "pond.db"))) as opened:
        made = app.create_app(opened, Addresses("127.0.0.1", 0), limited=False, keep_days=None)
        server = uvicorn.Server(uvicorn.Config(made, port=0, log_level="error"))
        serving = asyncio.create_task(server.serve())
        await eventually(lambda: server.started)
        port, body = server.servers[0].sockets[0].getsockname()[1], json.dumps({"judge": ["a1-a2"]})
        async with held(pool):
            _, writer = await asyncio.open_connection("127.0.0.1", port)
            head = "POST /api/analysis/review HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
            writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode())
            await eventually(lambda: pool._engine.waiting(1) == 1)
            writer.close()
            await eventually(lambda: pool._engine.waiting(1) == 0)
        server.should_exit = True
        await serving
