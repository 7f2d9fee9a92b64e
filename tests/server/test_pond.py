"""The tables without HTTP, where a test can hold a thread or a notification back."""

import asyncio
import random
import threading
import time
from contextlib import asynccontextmanager

import pytest
import sqlalchemy as sa

from frogpond import FrogpondError, bots
from frogpond.tables import chores, requests, setups, thinkers
from frogpond.tables.errors import BusyError, ConflictError, NoSuchTableError, StorageError
from frogpond.tables.pond import Pond
from frogpond.tables.room import QUEUE_LIMIT, Pong, Reaction, Watcher
from frogpond.tables.storage import database as databases
from frogpond.tables.storage import schema, writes
from frogpond.tables.storage.store import Store
from frogpond.tables.storage.writes import Write
from frogpond.tables.table import Entry, Seat, begin, rebuild
from tests.server.clients import FORWARD, PATIENCE, PIGS_WIN, back_door, plant

pytestmark = pytest.mark.anyio

PERSON, EMPTY = Seat("person"), Seat("open")
DAY = 24 * 3600


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def opened(database):
    with databases.opened(databases.find(database)) as ready:
        yield ready


@pytest.fixture
async def pond(opened):
    made = Pond(Store(opened))
    yield made
    await made.close()


@pytest.fixture
async def deaf(empty_postgresql):
    """Two workers on one PostgreSQL that hear no notification, so each one's memory goes stale."""
    with databases.opened(databases.find(empty_postgresql)) as opened:
        ponds = Pond(Store(opened)), Pond(Store(opened))
        yield ponds
        for each in ponds:
            await each.close()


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


async def eventually(check):
    async with asyncio.timeout(PATIENCE):
        while not check():  # noqa: ASYNC110 (there is no event to wait for)
            await asyncio.sleep(0.005)


def setup_of(*seats, game="pifrog", options=FORWARD):
    return setups.first(game, options, seats or (PERSON, PERSON), "host", match=True, hints=False)


async def known_to_both(deaf, *seats, **options):
    table = await deaf[0].create(setup_of(*seats, **options), None)
    await deaf[1].room(table)
    return table


async def test_a_stale_worker_accepts_an_action_on_a_version_that_it_has_not_seen(deaf):
    table = await known_to_both(deaf)
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    assert (await deaf[1].act(table, "host", "a7-a6", 1, "2")).table.version == 2


async def test_a_stale_worker_accepts_a_guest_that_it_has_not_seen(deaf):
    table = await known_to_both(deaf, EMPTY, PERSON)
    await deaf[0].join(table, Seat("person", device="guest"), None)
    assert (await deaf[1].command(table, "guest", "resign")).table.state.outcome.winners == (1,)


async def test_a_stale_worker_refuses_an_action_that_its_memory_would_allow(deaf):
    table = await known_to_both(deaf)
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    with pytest.raises(ConflictError, match="moved on"):
        await deaf[1].act(table, "host", "b1-b2", 0, "2")


async def test_a_stale_worker_answers_a_retry_and_a_look_with_the_present(deaf):
    table = await known_to_both(deaf)
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    assert (await deaf[1].act(table, "host", "a1-a2", 0, "1")).table.version == 1
    await deaf[0].act(table, "host", "a7-a6", 1, "2")
    assert (await deaf[1].act(table, "host", "a1-a2", 0, "1")).table.version == 2
    await deaf[0].act(table, "host", "a2-a3", 2, "3")
    assert (await deaf[1].room(table)).table.version == 3


async def test_a_stale_worker_knows_that_a_table_is_deleted(deaf):
    first, second = await known_to_both(deaf), await known_to_both(deaf)
    await deaf[0].leave(first, "host")
    await deaf[0].leave(second, "host")
    with pytest.raises(NoSuchTableError):
        await deaf[1].room(first)
    with pytest.raises(NoSuchTableError):
        await deaf[1].act(second, "host", "a1-a2", 0, "1")


async def test_two_workers_that_both_think_for_a_bot_play_its_turn_once(deaf, monkeypatch):
    both_thinking, create = threading.Barrier(2), bots.create

    def meet_then_create(*arguments, **options):
        both_thinking.wait(PATIENCE)
        return create(*arguments, **options)

    monkeypatch.setattr(bots, "create", meet_then_create)
    table = await known_to_both(deaf, PERSON, Seat("bot", bot="random"))
    before = asyncio.all_tasks()
    await deaf[0].act(table, "host", "a1-a2", 0, "1")
    deaf[1].bot_turns.wake(await deaf[1].room(table))
    thinking = asyncio.all_tasks() - before
    assert len(thinking) == 2
    await asyncio.gather(*thinking)
    assert [(await each.room(table)).table.version for each in deaf] == [2, 2]


async def test_bots_and_hints_never_think_on_the_event_loop(pond, monkeypatch):
    threads, create = [], bots.create

    def noting(game, _name, **options):
        threads.append(threading.current_thread())
        return create(game, "random", **options)

    monkeypatch.setattr(bots, "create", noting)
    for name in ("random", "level1", "level8"):
        room = await pond.act(
            await pond.create(setup_of(PERSON, Seat("bot", bot=name)), None), "host", "a1-a2", 0, "1"
        )
        await eventually(lambda room=room: room.table.version == 2)
    await pond.hint(room.table, "host")
    assert len(threads) == 4 and threading.current_thread() not in threads


async def test_while_level8_and_hints_take_all_their_threads_other_tables_play_on(pond, monkeypatch):
    create = bots.create
    monkeypatch.setattr(bots, "create", lambda game, _name, **options: create(game, "random", **options))

    async def against(name):
        table = await pond.create(setup_of(PERSON, Seat("bot", bot=name)), None)
        return await pond.act(table, "host", "a1-a2", 0, "1")

    async with blocked(lambda work: pond.thinkers.run("deep", work)), blocked(pond.thinkers.search):
        deep, *others = [await against(name) for name in ("level8", "level7", "random")]
        await eventually(lambda: all(room.table.version == 2 for room in others))
        assert deep.table.version == 1
    await eventually(lambda: deep.table.version == 2)


async def test_a_bots_action_is_dropped_if_the_game_changed_while_it_thought(pond):
    table = await pond.create(setup_of(PERSON, Seat("bot", bot="random")), None)
    before = asyncio.all_tasks()
    async with blocked(lambda work: pond.thinkers.run("instant", work)):
        room = await pond.act(table, "host", "a1-a2", 0, "1")
        await pond.command(table, "host", "undo")
    await asyncio.gather(*(asyncio.all_tasks() - before))
    assert (room.table.version, room.table.actions) == (2, 0)


async def test_searches_past_the_queues_length_are_told_to_come_back(monkeypatch):
    monkeypatch.setattr(thinkers, "WAITING_SEARCHES", 1)
    busy = thinkers.Thinkers()
    async with blocked(busy.search):
        with pytest.raises(BusyError):
            await busy.search(int)
    assert await busy.search(int) == 0


async def test_in_one_batch_a_write_that_lost_its_race_does_not_spoil_the_rest(pond):
    ids = await asyncio.gather(*(pond.create(setup_of(), None) for _ in range(writes.BATCH_LIMIT + 2)))
    tables = [begin(table_id, setup_of()) for table_id in ids]
    entry = Entry("action", {"action": "a1-a2"})
    batch = [Write(table, entry, table.after(entry)) for table in tables]
    await pond.store.commit(batch[3])
    batch += [Write(created=tables[0])]
    results = await asyncio.gather(*map(pond.store.commit, batch))
    assert [number for number, won in enumerate(results) if not won] == [3, len(tables)]
    assert {(await pond.store.load(table.id)).steps[-1].version for table in tables} == {1}


async def test_a_write_that_counted_but_was_reported_failed_is_not_played_again(pond, monkeypatch):
    table, commit = await pond.create(setup_of(), None), writes.commit

    def commit_then_fail(*arguments, **keywords):
        commit(*arguments, **keywords)
        raise sa.exc.OperationalError("COMMIT", None, OSError("the answer was lost"))

    with pond.watching(await pond.room(table), None) as watcher:
        with monkeypatch.context() as patch, pytest.raises(StorageError):
            patch.setattr(writes, "commit", commit_then_fail)
            await pond.act(table, "host", "a1-a2", 0, "1")
        assert [(await watcher.next()).version for _ in "01"] == [0, 1]
    assert (await pond.act(table, "host", "a1-a2", 0, "1")).table.version == 1


async def test_idle_tables_leave_memory_and_return_as_they_were(database, opened, monkeypatch):
    monkeypatch.setattr(chores, "SWEEP_SECONDS", 0.01)
    monkeypatch.setattr(chores, "IDLE_SECONDS", 0.01)
    async with (pond := Pond(Store(opened))).running():
        watched = await pond.room(await pond.create(setup_of(), None))
        with pond.watching(watched, None):
            before = (await pond.act(await pond.create(setup_of(), None), "host", "a1-a2", 0, "1")).table
            await eventually(lambda: list(pond.rooms) == [watched])
        await eventually(lambda: not list(pond.rooms))
        assert (await pond.act(before.id, "host", "a1-a2", 0, "1")).table == before


@pytest.mark.parametrize(("keep_days", "kept"), [(None, 2), (30, 1)])
async def test_tables_are_kept_for_ever_or_for_the_days_asked(database, opened, keep_days, kept):
    entries = [Entry("action", {"action": "a1-a2"})]
    ids = [plant(database, setup_of(), entries, time.time() - days * DAY) for days in (29, 3000, 2)]
    with back_door(database) as connection:
        connection.execute(schema.tables.update().where(schema.tables.c.id == ids[2]).values(setup=None))

    def stored(column):
        with back_door(database) as connection:
            return set(connection.scalars(sa.select(column)))

    async with (pond := Pond(Store(opened), keep_days)).running():
        await eventually(lambda: ids[2] not in stored(schema.tables.c.id))
        assert [table.id for table in await pond.store.list_for("host", 9)] == ids[:kept]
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
        await pond.command(damaged, "host", "resign")
    assert (await pond.command(sound, "host", "resign")).table.version == 2
    assert sound in [table.id for table in await pond.store.list_for("host", 9)]


async def test_a_full_queue_keeps_the_newest_table_whatever_follows_it():
    watcher, table = Watcher(None), begin("table", setup_of())
    for version in range(1000):
        watcher.tell(table._replace(version=version))
    for _ in range(1000):
        watcher.tell(Reaction(0, "wow"))
        watcher.tell(Pong())
    assert [(await watcher.next()).version for _ in range(QUEUE_LIMIT)] == list(range(1000))[-QUEUE_LIMIT:]


@pytest.mark.parametrize("seed", range(10))
def test_a_table_rebuilt_from_its_log_is_the_table_that_wrote_it(seed):
    rng, log = random.Random(seed), []
    table = begin("table", setup := setup_of(PERSON, EMPTY, options=rng.choice([{}, FORWARD, PIGS_WIN])))
    while table.state.outcome is None and len(log) < 80:
        device, name = (
            rng.choice(["host", "guest"]),
            rng.choice(["undo"] * 6 + ["draw", "decline", "free_seat"]),
        )
        try:
            if table.seats[1] == EMPTY:
                change = requests.join(table, Seat("person", device="guest"))
            elif rng.random() < 0.6:
                change = requests.act(
                    table, device, str(rng.choice(table.state.legal_actions())), table.version
                )
            else:
                change = requests.command(table, device, name, None if name != "free_seat" else 1, None)
        except FrogpondError:
            continue
        if change:
            log.append(change.entry)
            table = table.after(change.entry)
            assert rebuild("table", setup, log) == table
