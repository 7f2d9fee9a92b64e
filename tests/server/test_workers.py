"""The service on the server's threads and databases, where a test can hold a thread or a notice back."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager
from functools import partial

import pytest
import sqlalchemy as sa

from frogpond import bots
from frogpond.server.runtime.search_pool import SearchPool
from frogpond.server.storage import database as databases
from frogpond.server.storage import schema, writes
from frogpond.server.storage.store import SqlStore
from frogpond.service import Service
from frogpond.service.ports import Write
from frogpond.tables.errors import ConflictError, NotFoundError, StorageError
from frogpond.tables.table import Entry, Seat, begin
from tests.server.clients import PATIENCE, back_door, plant
from tests.service.helpers import DAY, EMPTY, PERSON, bot, eventually, setup_of

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def worker(opened):
    made = Service(SqlStore(opened), SearchPool(), time.time)
    yield made
    await made.cache.close()
    made.runner.close()
    await made.store.close()


@pytest.fixture
def opened(database):
    with databases.opened(databases.find(database)) as ready:
        yield ready


@pytest.fixture
async def pond(opened):
    async with worker(opened) as made:
        yield made


@pytest.fixture
async def deaf(empty_postgresql):
    """Two workers on one PostgreSQL that hear no notification, so each one's memory goes stale."""
    with databases.opened(databases.find(empty_postgresql)) as opened:
        async with worker(opened) as one, worker(opened) as other:
            yield one.tables, other.tables


@asynccontextmanager
async def blocked(run):
    """Occupy every thread behind `run`."""
    release = threading.Event()
    waits = [asyncio.ensure_future(run(release.wait)) for _ in range(256)]
    await asyncio.sleep(0)
    try:
        yield waits
    finally:
        release.set()
        await asyncio.gather(*waits, return_exceptions=True)


async def against(pond, name):
    """A table at which this bot is to move."""
    table = await pond.tables.create(setup_of(PERSON, bot(name)))
    await pond.tables.act(table, "host", "a1-a2", 0, "1")
    return await pond.tables.table(table)


async def known_to_both(deaf, *seats, **options):
    table = await deaf[0].create(setup_of(*seats, **options), None)
    await deaf[1].table(table)
    return table


async def test_a_stale_worker_accepts_an_action_on_a_version_that_it_has_not_seen(deaf):
    table = await known_to_both(deaf)
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    assert (await deaf[1].act(table, "host", "a7-a6", 1, "2"))["version"] == 2


async def test_a_stale_worker_accepts_a_guest_that_it_has_not_seen(deaf):
    table = await known_to_both(deaf, EMPTY, PERSON)
    await deaf[0].join(table, Seat("person", device="guest"), None)
    assert (await deaf[1].command(table, "guest", "resign"))["outcome"]["winners"] == [1]


async def test_a_stale_worker_refuses_an_action_that_its_memory_would_allow(deaf):
    table = await known_to_both(deaf)
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    with pytest.raises(ConflictError, match="moved on"):
        await deaf[1].act(table, "host", "b1-b2", 0, "2")


async def test_a_stale_worker_answers_a_retry_and_a_look_with_the_present(deaf):
    table = await known_to_both(deaf)
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    assert (await deaf[1].act(table, "host", "a1-a2", 0, "1"))["version"] == 1
    await deaf[0].act(table, "host", "a7-a6", 1, "2")
    assert (await deaf[1].act(table, "host", "a1-a2", 0, "1"))["version"] == 2
    await deaf[0].act(table, "host", "a2-a3", 2, "3")
    assert (await deaf[1].table(table)).version == 3


async def test_a_stale_worker_knows_that_a_table_is_deleted(deaf):
    first, second = await known_to_both(deaf), await known_to_both(deaf)
    await deaf[0].leave(first, "host")
    await deaf[0].leave(second, "host")
    with pytest.raises(NotFoundError):
        await deaf[1].table(first)
    with pytest.raises(NotFoundError):
        await deaf[1].act(second, "host", "a1-a2", 0, "1")


async def test_two_workers_that_both_think_for_a_bot_play_its_turn_once(deaf, monkeypatch):
    both_thinking, create = threading.Barrier(2), bots.create

    def meet_then_create(*arguments, **options):
        both_thinking.wait(PATIENCE)
        return create(*arguments, **options)

    monkeypatch.setattr(bots, "create", meet_then_create)
    table = await known_to_both(deaf, PERSON, Seat("bot", bot="random"))
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    await asyncio.gather(*[each.play_bot_turn(await each.table(table)) for each in deaf])
    assert [(await each.table(table)).version for each in deaf] == [2, 2]


async def test_bots_and_hints_never_think_on_the_event_loop(pond, monkeypatch):
    threads, create = [], bots.create

    def noting(game, _name, **options):
        threads.append(threading.current_thread())
        return create(game, "random", **options)

    monkeypatch.setattr(bots, "create", noting)
    for name in ("level1", "level2", "level8"):
        table = await against(pond, name)
        assert (await pond.tables.play_bot_turn(table)).version == 2
    await pond.tables.hint(table.id, "host")
    assert len(threads) == 4 and threading.current_thread() not in threads


async def test_while_searches_take_all_their_threads_bots_that_need_none_play_on(pond, monkeypatch):
    create = bots.create
    monkeypatch.setattr(bots, "create", lambda game, _name, **options: create(game, "random", **options))

    async with blocked(partial(pond.runner.run, "deep")):
        tables = [await against(pond, name) for name in ("level8", "random")]
        deep, instant = [asyncio.create_task(pond.tables.play_bot_turn(table)) for table in tables]
        assert (await instant).version == 2
        assert not deep.done()
    assert (await deep).version == 2


async def test_in_one_batch_a_write_that_lost_its_race_does_not_spoil_the_rest(pond):
    ids = await asyncio.gather(*(pond.tables.create(setup_of(), None) for _ in range(writes.BATCH_LIMIT + 2)))
    tables = [begin(table_id, setup_of()) for table_id in ids]
    entry = Entry("action", {"action": "a1-a2"})
    batch = [Write(0.0, table, entry, table.after(entry)) for table in tables]
    await pond.store.commit(batch[3])
    batch += [Write(0.0, created=tables[0])]
    results = await asyncio.gather(*map(pond.store.commit, batch))
    assert [number for number, won in enumerate(results) if not won] == [3, len(tables)]
    assert {(await pond.store.load(table.id)).steps[-1].version for table in tables} == {1}


async def test_a_write_that_counted_but_was_reported_failed_is_not_played_again(pond, monkeypatch):
    table, commit = await pond.tables.create(setup_of(), None), writes.commit

    def commit_then_fail(*arguments, **keywords):
        commit(*arguments, **keywords)
        raise sa.exc.OperationalError("COMMIT", None, OSError("the answer was lost"))

    async with pond.tables.watching(table, None) as watcher:
        with monkeypatch.context() as patch, pytest.raises(StorageError):
            patch.setattr(writes, "commit", commit_then_fail)
            await pond.tables.act(table, "host", "a1-a2", 0, "1")
        assert [(await watcher.next())["version"] for _ in "01"] == [0, 1]
    assert (await pond.tables.act(table, "host", "a1-a2", 0, "1"))["version"] == 1


@pytest.mark.parametrize(("keep_days", "kept"), [(None, 2), (30, 1)])
async def test_tables_are_kept_for_ever_or_for_the_days_asked(database, pond, keep_days, kept):
    entries = [Entry("action", {"action": "a1-a2"})]
    ids = [plant(database, setup_of(), entries, time.time() - days * DAY) for days in (29, 3000, 2)]
    with back_door(database) as connection:
        connection.execute(schema.tables.update().where(schema.tables.c.id == ids[2]).values(setup=None))

    def stored(column):
        with back_door(database) as connection:
            return set(connection.scalars(sa.select(column)))

    async with pond.running(keep_days=keep_days):
        await eventually(lambda: ids[2] not in stored(schema.tables.c.id))
        assert [each.listing.id for each in await pond.store.list_for("host", 9)] == ids[:kept]
    assert stored(schema.log.c.table_id) == set(ids[:kept])


@pytest.mark.parametrize(
    "damage",
    [
        'UPDATE log SET data = \'{"action": "a1-a7"}\' WHERE table_id = :id',
        "UPDATE log SET kind = 'dance' WHERE table_id = :id",
        "DELETE FROM log WHERE table_id = :id",
        "UPDATE tables SET setup = '[', listing = '7' WHERE id = :id",
        "UPDATE tables SET version = 0 WHERE id = :id",
    ],
)
async def test_a_damaged_table_is_reported_and_leaves_the_others_alone(database, pond, damage):
    damaged, sound = (plant(database, setup_of(), [Entry("action", {"action": "a1-a2"})]) for _ in "12")
    with back_door(database) as connection:
        connection.execute(sa.text(damage), {"id": damaged})
    with pytest.raises(StorageError, match="this table is damaged"):
        await pond.tables.command(damaged, "host", "resign")
    assert (await pond.tables.command(sound, "host", "resign"))["version"] == 2
    everything = await pond.store.list_for("host", 9)
    assert sound in [each.listing.id for each in everything]
    assert await pond.store.list_for("host", 1) == everything[:1]
