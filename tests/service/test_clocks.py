"""Timed tables, with the time handed in."""

import asyncio
import random
from contextlib import suppress
from dataclasses import replace

import pytest

from frogpond import records
from frogpond.core.errors import FrogpondError, OptionError
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import Chance, Write
from frogpond.tables.clock import Clocks, TimeControl
from frogpond.tables.errors import ConflictError, StorageError
from frogpond.tables.table import Entry, Seat, Setup, begin, rebuild
from tests.service.helpers import (
    DAY,
    EMPTY,
    FORWARD,
    PERSON,
    Clock,
    Runner,
    bot,
    elapse,
    eventually,
    service_on,
    setup_of,
)

pytestmark = pytest.mark.anyio

PIGS_OUT_OF_TIME = {"winners": [1], "reason": "time"}


class Timed:
    """One table, whose seats are the host's unless a guest joins."""

    def __init__(self, service, table_id):
        self.service, self.tables, self.id = service, service.tables, table_id

    @classmethod
    async def start(cls, seats=(PERSON, PERSON), options=FORWARD, service=None, **clock):
        service, clock = service or service_on(), {"seconds": 60} | clock
        return cls(service, await service.tables.start("host", "pifrog", seats, options, clock=clock))

    @classmethod
    async def running(cls, **more):
        """With Pigs' clock just started."""
        game = await cls.start(**more)
        await game.play("a1-a2 a7-a6")
        return game

    def through_another_service(self):
        return Timed(Service(self.service.store, Runner(), self.service.clock), self.id)

    async def look(self):
        return await self.tables.look(self.id, "host")

    async def clock(self):
        clock = (await self.look())["clock"]
        return clock["remaining"], clock["running"]

    async def play(self, actions, after=0, device="host"):
        for action in actions.split():
            await elapse(after, self.service)
            await self.tables.act(self.id, device, action, (await self.look())["version"])

    async def command(self, name, device="host", **details):
        return await self.tables.command(self.id, device, name, **details)

    async def log(self):
        return (await self.service.store.load(self.id)).entries


class SharedStore(MemoryStore):
    shared = True


def test_an_undo_finds_the_clocks_of_any_earlier_action():
    clocks = Clocks.full(TimeControl(600), 2, 70)
    for action in range(70, 300):
        clocks = clocks._replace(left=(action, 0)).after(None, action=True)
    assert [clocks.left_before(action)[0] for action in range(300)] == [600] * 70 + list(range(70, 300))
    for count in (1, 44, 45, 230):
        again = clocks.after_undo(count)._replace(left=(-1, 0)).after(None, action=True)
        assert [again.left_before(at)[0] for at in (299 - count, 300 - count)] == [
            clocks.left_before(299 - count)[0],
            -1,
        ]


async def test_clocks_start_once_each_side_has_acted_after_set_up():
    game = await Timed.start(options={}, increment=3)
    while (seen := await game.look())["view"]["setup"]:
        await game.play(seen["legal_actions"][0], after=7)
    for running in (None, 0):
        await game.play((await game.look())["legal_actions"][0], after=7)
        assert await game.clock() == ([60, 60], running)
    assert seen["time_control"] == {"seconds": 60, "increment": 3}


async def test_set_up_and_the_first_action_share_one_free_minute_and_then_the_clock_runs():
    game = await Timed.start(options={}, increment=3)
    await elapse(45, game.service)
    assert ((await game.look())["free_time"], await game.clock()) == (15, ([60, 60], None))
    while (seen := await game.look())["view"]["setup"]:
        await game.play(seen["legal_actions"][0])
    await elapse(25, game.service)
    assert ((await game.look())["free_time"], await game.clock()) == (None, ([50, 60], 0))
    await game.play(seen["legal_actions"][0])
    assert ((await game.look())["free_time"], await game.clock()) == (60, ([50, 60], None))


@pytest.mark.parametrize("actions", ["", "a1-a2"])
async def test_a_player_who_never_comes_loses_on_time(actions):
    game = await Timed.start(seconds=5)
    await game.play(actions)
    game = game.through_another_service()
    await game.look()
    for seconds, outcome in (64, None), (1, {"winners": [0 if actions else 1], "reason": "time"}):
        await elapse(seconds, game.service)
        await game.tables.check_time(game.id)
        assert (await game.look())["outcome"] == outcome


async def test_the_free_minute_waits_for_the_last_seat_to_be_taken_and_comes_again_in_a_rematch():
    game = await Timed.start((PERSON, EMPTY))
    await elapse(200, game.service)
    assert (await game.look())["free_time"] is None
    await game.tables.join(game.id, Seat("person", device="host"))
    await elapse(10, game.service)
    assert (await game.look())["free_time"] == 50
    await game.command("resign")
    following = Timed(game.service, (await game.command("rematch"))["next"])
    await elapse(1, game.service)
    assert (await following.look())["free_time"] == 59


async def turn_pieces(game, count, *, after, thought):
    """Each action arrives `after` seconds into its turn, from a device that has counted down `thought`."""
    for _ in range(count):
        seen = await game.look()
        action = next(action for action in seen["legal_actions"] if "=" in action)
        shown = seen["clock"]["remaining"][seen["to_move"]] - thought
        await elapse(after, game.service)
        await game.tables.act(game.id, "host", action, seen["version"], time_left=shown)


ENDLESS = FORWARD | {"quiet_limit": None, "repetition_limit": None}


@pytest.mark.parametrize(
    ("after", "thought", "left"),
    [
        (0.5, 0, 60),  # All of it was the network's.
        (1.5, 1, 40),
        (2, 0, 32),  # A false claim gains 0.6 s an action.
        (0.1, -1e9, 60),  # It never adds to a clock.
        (1, 30, 40),
    ],
)
async def test_network_time_is_given_back_from_a_quota(after, thought, left):
    game = await Timed.start(options=ENDLESS)
    await turn_pieces(game, 42, after=after, thought=thought)
    assert await game.clock() == ([left, left], 0)
    table = await game.tables.table(game.id)
    assert rebuild(game.id, table.setup, await game.log()).clock == table.clock


async def test_no_more_than_two_seconds_of_the_quota_can_be_saved_up():
    game = await Timed.start(options=ENDLESS)
    await turn_pieces(game, 40, after=0, thought=0)
    await turn_pieces(game, 1, after=30, thought=0)
    assert await game.clock() == ([32, 60], 1)


@pytest.mark.parametrize(
    ("after", "thought", "lost"), [(5.4, 4.9, False), (5.4, 5.1, True), (5.4, 5, True), (5.7, 0, True)]
)
async def test_the_flag_waits_for_an_action_that_was_made_in_time(after, thought, lost):
    game = await Timed.start(seconds=5)
    await turn_pieces(game, 2, after=0, thought=0)
    await elapse(after, game.service)
    await game.tables.check_time(game.id)
    with suppress(ConflictError):
        await game.tables.act(game.id, "host", "d1-d2", 2, time_left=5 - thought)
    seen = await game.look()
    expected = (PIGS_OUT_OF_TIME, 0) if lost else (None, 0.1)
    assert (seen["outcome"], seen["clock"]["remaining"][0]) == expected


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        ([{"action": "a1-a2"}], ([60, 60], None)),
        ([{"action": "a1-a2"}, {"action": "a7-a6", "clock": {"left": [60, 60], "since": 0}}], ([50, 60], 0)),
    ],
)
async def test_a_game_stored_with_no_free_time_or_quota_goes_on_as_it_stood(log, expected):
    service = service_on()
    table = begin("a" * 24, replace(setup_of(), clock=TimeControl(60)))
    await service.store.commit(Write(1.0, created=table))
    for entry in (Entry("action", data) for data in log):
        await service.store.commit(Write(1.0, table, entry, table := table.after(entry)))
    game = Timed(service, table.id)
    await service.cache.uptime.beat()
    await elapse(10, service)
    assert await game.clock() == expected
    await game.play((await game.look())["legal_actions"][0])
    await elapse(5, service)
    assert sum((await game.clock())[0]) == sum(expected[0]) - 5


async def test_a_bot_moves_after_a_restart_with_the_systems_clock_an_hour_back():
    game = await Timed.start((PERSON, bot("random")))
    await game.play("a1-a2")
    game.service.clock.now -= 3600
    service = game.through_another_service().service
    async with service.running():
        await eventually(lambda: (live := service.cache.in_memory(game.id)) and live.table.actions == 2)


async def test_an_absence_goes_on_being_counted_when_the_systems_clock_is_set_back():
    game = await Timed.start((PERSON, EMPTY), seconds=600)
    await game.tables.join(game.id, Seat("person", device="guest"))
    for step in (30, -3600, 31):
        game.service.clock.now += step
        await game.tables.look(game.id, "guest")
    assert (await game.command("free_seat", "guest", seat=0))["places"][0]["kind"] == "open"


async def test_an_action_costs_its_time_and_gains_the_increment():
    game = await Timed.running(increment=3)
    await game.play("b1-b2", after=10)
    await game.play("b7-b6", after=0.5)
    assert await game.clock() == ([53, 62.5], 0)


async def test_each_look_and_each_new_watcher_gets_the_time_as_it_is_then():
    game = await Timed.running()
    first = await game.look()
    await elapse(7, game.service)
    assert await game.clock() == ([53, 60], 0)
    async with game.tables.watching(game.id, None) as watcher:
        assert (await watcher.next())["clock"]["remaining"] == [53, 60]
    assert first["clock"]["remaining"] == [60, 60]


async def test_an_offer_neither_stops_a_clock_nor_presses_it():
    game = await Timed.start((PERSON, EMPTY), increment=5)
    await game.tables.join(game.id, Seat("person", device="guest"))
    await game.play("a1-a2")
    await game.play("a7-a6", device="guest")
    for device, command in (("host", "draw"), ("guest", "decline"), ("host", "draw"), ("guest", "draw")):
        await elapse(4, game.service)
        await game.command(command, device)
    await elapse(100, game.service)
    assert await game.clock() == ([44, 60], None)


async def test_an_action_just_before_the_flag_counts_and_so_does_its_late_retry():
    game = await Timed.running()
    await elapse(59.99, game.service)
    for _ in range(2):
        seen = await game.tables.act(game.id, "host", "b1-b2", 2, "one request")
        assert (seen["actions"], seen["outcome"], seen["clock"]["remaining"][0]) == (3, None, 0.01)
        await elapse(1, game.service)


@pytest.mark.parametrize("late", ["action", "undo", "draw", "resign"])
async def test_whatever_comes_after_the_time_is_up_finds_the_game_lost(late):
    game = await Timed.running(increment=10)
    await elapse(60, game.service)
    with pytest.raises(ConflictError):
        await (game.play("b1-b2") if late == "action" else game.command(late))
    seen = await game.look()
    assert (seen["outcome"], seen["actions"]) == (PIGS_OUT_OF_TIME, 2)
    assert seen["clock"] == {"remaining": [0, 60], "running": None}


@pytest.mark.parametrize(("seconds", "last"), [(59.5, "action"), (60, "flag")])
async def test_an_action_and_a_flag_that_race_through_two_services_agree(seconds, last):
    one = await Timed.running(service=service_on(SharedStore()))
    other = one.through_another_service()
    await other.look()
    await elapse(seconds, one.service, other.service)
    await asyncio.gather(
        one.tables.act(one.id, "host", "b1-b2", 2), other.tables.check_time(one.id), return_exceptions=True
    )
    await elapse(1, one.service, other.service)
    await other.tables.check_time(one.id)
    assert [entry.kind for entry in await one.log()] == ["action", "action", last]
    assert await one.look() == await other.look()


async def test_a_service_that_missed_an_action_cannot_call_the_flag():
    one = await Timed.running(service=service_on(SharedStore()))
    other = one.through_another_service()
    await other.look()
    await one.play("b1-b2", after=59)
    await elapse(5, one.service, other.service)
    await other.tables.check_time(one.id)
    assert await other.clock() == ([1, 55], 1)


async def test_undo_puts_both_clocks_back_to_the_start_of_that_turn():
    game = await Timed.running(increment=3)
    await game.play("b1-b2 b7-b6 c1-c2", after=10)
    await elapse(5, game.service)
    for expected in (([53, 53], 0), ([53, 60], 1), ([60, 60], 0), ([60, 60], None)):
        await game.command("undo")
        assert await game.clock() == expected
        await elapse(2, game.service)


async def test_both_clocks_stand_while_a_seat_is_open():
    game = await Timed.running()
    await elapse(10, game.service)
    await game.command("free_seat", seat=1)
    await elapse(100, game.service)
    assert await game.clock() == ([50, 60], None)
    await game.tables.join(game.id, Seat("person", device="guest"))
    await elapse(5, game.service)
    assert await game.clock() == ([45, 60], 0)


@pytest.mark.parametrize("down", [1, DAY])
async def test_a_restart_charges_nobody_however_long_it_takes(down):
    game = await Timed.running()
    await elapse(20, game.service)
    game.service.clock.now += down
    game = game.through_another_service()
    assert await game.clock() == ([40, 60], 0)
    await game.play("b1-b2", after=5)
    assert await game.clock() == ([35, 60], 1)


@pytest.mark.parametrize("jump", [DAY, -DAY])
async def test_sleep_or_a_reset_of_the_machines_clock_charges_nobody_and_watchers_are_told(jump):
    game = await Timed.running()
    await elapse(20, game.service)
    async with game.tables.watching(game.id, "host") as watcher:
        await watcher.next()
        game.service.clock.now += jump
        await game.tables.check_time(game.id)
        assert (await watcher.next())["clock"] == {"remaining": [40, 60], "running": 0}


async def test_time_goes_on_while_either_of_two_services_is_up():
    one = await Timed.running(service=service_on(SharedStore()))
    other = one.through_another_service()
    await elapse(10, one.service, other.service)
    await elapse(10, other.service)
    assert await one.clock() == await other.clock() == ([40, 60], 0)


async def test_while_nothing_can_be_stored_a_table_is_shown_and_nobody_is_charged(monkeypatch):
    async def fail(*_):
        raise StorageError("write_failed", "the disk is full")

    game = await Timed.running()
    with monkeypatch.context() as broken:
        broken.setattr(game.service.store, "replace_pulse", fail)
        game.service.clock.now += 100
        assert (await game.look())["outcome"] is None
        with pytest.raises(StorageError):
            await game.play("b1-b2")
    assert await game.clock() == ([60, 60], 0)


async def test_a_flag_falls_unasked_at_a_table_that_nobody_has_opened_since_a_restart():
    game = (await Timed.running(seconds=3)).through_another_service()
    store = game.service.store
    async with game.service.running():
        await game.service.cache.uptime.beat()
        await elapse(3, game.service)
        await eventually(lambda: (live := game.service.cache.in_memory(game.id)) and live.table.state.outcome)
    assert await store.deadlines() == {}
    _, record = await game.service.replays.record(game.id)
    assert records.loads(record).outcome.to_json() == PIGS_OUT_OF_TIME


async def test_an_untimed_table_stores_nothing_about_clocks():
    service = service_on()
    game = Timed(service, await service.tables.start("host", "pifrog", [PERSON, PERSON], FORWARD))
    async with service.running():
        await game.play("a1-a2 a7-a6 b1-b2")
        await asyncio.sleep(0)
    seen, stored = await game.look(), (await service.tables.table(game.id)).setup.to_json()
    assert (seen["clock"], seen["time_control"], await service.store.pulse()) == (None, None, None)
    assert [list(entry.data) for entry in await game.log()] == [["action"]] * 3
    assert (stored["clock"], stored["started"]) == (None, service.clock.now)
    old = {name: value for name, value in stored.items() if name != "started"}
    assert Setup.from_json(old).started is None


@pytest.mark.parametrize("command", ["rematch", "second_game"])
async def test_the_next_game_has_full_clocks_and_its_own_starting_time(command):
    game = await Timed.running(increment=2)
    await elapse(30, game.service)
    await game.command("resign")
    following = Timed(game.service, (await game.command(command))["next"])
    assert await following.clock() == ([60, 60], None)
    assert (await following.look())["time_control"] == {"seconds": 60, "increment": 2}
    assert (await game.tables.table(following.id)).setup.started == game.service.clock.now


class SlowBots(Chance):
    """Each takes `waking` seconds to make, and `overrun` times its limit to choose."""

    def __init__(self, clock, waking, overrun):
        self.clock, self.waking, self.overrun, self.limits = clock, waking, overrun, []

    def bot(self, game, name, seat, seconds):
        self.clock.now += self.waking
        self.limits.append(seconds)
        return self

    def choose(self, view):
        self.clock.now += (self.limits[-1] or 0) * self.overrun
        return random.Random(len(self.limits)).choice([a for a in view.legal_actions() if "=" in str(a)])


async def against_slow_bot(turns, waking=0, overrun=1, **control):
    clock = Clock()
    bots = SlowBots(clock, waking, overrun)
    service = Service(MemoryStore(), Runner(), clock, bots)
    game = await Timed.start((PERSON, bot("level8")), ENDLESS, service, **control)
    for _ in range(turns):
        await game.play(next(action for action in (await game.look())["legal_actions"] if "=" in action))
        await game.tables.play_bot_turn(await game.tables.table(game.id))
    return game, bots.limits


async def test_a_bot_spends_less_as_its_time_runs_down_and_never_more_than_without_a_clock():
    game, (first, *limits) = await against_slow_bot(100)
    assert (first, limits[0]) == (None, 1)
    assert limits == sorted(limits, reverse=True)
    assert (await game.clock())[0][1] == pytest.approx(60 - sum(limits), abs=0.05)
    assert sum(limits) < 58


async def test_a_bot_pays_for_its_search_and_not_for_a_compiler():
    game, _ = await against_slow_bot(2, waking=300, increment=2)
    assert await game.clock() == ([62, 61], 0)


async def test_no_stall_makes_a_bot_lose_on_time():
    game, limits = await against_slow_bot(30, overrun=1000, seconds=1)
    assert (await game.look())["outcome"] is None
    assert min(limits[1:]) > 0


async def test_a_seat_takes_its_time_with_it_to_a_bot_and_back():
    game = await Timed.running()
    await elapse(10, game.service)
    await game.command("give_to_bot", seat=0, bot="random")
    await elapse(100, game.service)
    await game.tables.check_time(game.id)
    assert await game.clock() == ([50, 60], 0)
    await game.command("free_seat", seat=0)
    await game.tables.join(game.id, Seat("person", device="guest"))
    await elapse(5, game.service)
    assert await game.clock() == ([45, 60], 0)


@pytest.mark.parametrize("seed", range(8))
async def test_the_log_alone_gives_the_clocks_whatever_has_happened(seed):
    rng, game = random.Random(seed), await Timed.start(increment=1)
    for _ in range(60):
        await elapse(rng.uniform(0, 4), game.service)
        seen, table = await game.look(), await game.tables.table(game.id)
        assert rebuild(game.id, table.setup, await game.log()).clock == table.clock
        assert min(seen["clock"]["remaining"]) >= 0
        try:
            match rng.choice(["undo", "undo", "free", "join", "join", *["act"] * 6]):
                case "undo":
                    await game.command("undo")
                case "free":
                    await game.command("free_seat", seat=rng.randrange(2))
                case "join":
                    await game.tables.join(game.id, Seat("person", device="host"))
                case _:
                    await game.play(rng.choice(seen["legal_actions"] or ["a1-a2"]))
        except FrogpondError:
            continue


@pytest.mark.parametrize(
    ("game", "clock", "words"),
    [
        ("frogiz", {"seconds": 60}, "Frogiz is not played with a clock"),
        ("pifrog", {"seconds": 0}, "clock.seconds"),
        ("pifrog", {"seconds": DAY + 1}, "clock.seconds"),
        ("pifrog", {"seconds": True}, "clock.seconds"),
        ("pifrog", {"seconds": 60, "increment": -1}, "clock.increment"),
        ("pifrog", {"seconds": 60, "increment": 0.5}, "clock.increment"),
        ("pifrog", {"seconds": 60, "delay": 1}, "seconds and perhaps an increment"),
        ("pifrog", {}, "seconds and perhaps an increment"),
        ("pifrog", 60, "seconds and perhaps an increment"),
    ],
)
async def test_a_clock_that_cannot_be_is_refused_with_its_cause(game, clock, words):
    with pytest.raises(OptionError, match=words):
        await service_on().tables.start("host", game, [PERSON, PERSON], {}, clock=clock)
