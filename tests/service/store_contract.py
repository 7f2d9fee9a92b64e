"""What every store must do. It needs no pytest, so that it can also run inside a browser's worker."""

from dataclasses import replace

from frogpond.service.ports import Pulse, Write
from frogpond.tables.clock import TimeControl
from frogpond.tables.table import Entry, Seat, begin, rebuild
from tests.service.helpers import EMPTY, PERSON, PIGS_WIN, bot, setup_of

STEP, REPLY = Entry("action", {"action": "a1-a2"}, "first"), Entry("action", {"action": "a7-a6"})
LEAVE = Entry("leave", {"device": "host"})


async def created(store, name, *seats, time=1.0, **options):
    table = begin(name, setup_of(*seats, **options))
    assert await store.commit(Write(time, created=table))
    return table


async def changed(store, table, entry, time=1.0):
    after = table.after(entry)
    assert await store.commit(Write(time, table, entry, after))
    return after


async def listed(store, device="host", limit=9, offset=0):
    return [each.listing.id for each in await store.list_for(device, limit, offset)]


async def a_table_comes_back_as_it_was_written(store):
    table = await created(
        store, "one", Seat("person", name="Zoë \"'; \u05d0"), PERSON, game="frogiz", options={}
    )
    entry = Entry("action", {"action": "draw"}, "request")
    table = await changed(store, table, entry, time=2.5)
    assert await store.load("one") == ([entry], [table], True)
    assert await store.list_for("host", 9) == [(table.listing, 2.5)]
    assert await store.load("other") is None


async def a_reader_gets_only_what_it_lacks(store):
    start = await created(store, "one")
    first = await changed(store, start, STEP)
    second = await changed(store, first, REPLY)
    assert await store.load("one", start) == ([STEP, REPLY], [first, second], False)
    assert await store.load("one", second) == ([], [], False)


async def a_reader_that_is_ahead_gets_the_whole_table(store):
    table = await created(store, "one")
    assert await store.load("one", rebuild("one", table.setup, [STEP])) == ([], [table], True)


async def of_two_writes_on_one_version_only_the_first_counts(store):
    table = await created(store, "one")
    after, other = await changed(store, table, STEP), Entry("action", {"action": "b1-b2"})
    assert not await store.commit(Write(1.0, table, other, table.after(other)))
    assert not await store.commit(Write(1.0, created=table))
    assert await store.load("one") == ([STEP], [after], True)


async def a_write_that_is_ahead_of_the_store_leaves_no_gap_in_the_log(store):
    table = await created(store, "one")
    ahead = table.after(STEP)
    assert not await store.commit(Write(1.0, ahead, REPLY, ahead.after(REPLY)))
    assert await store.load("one") == ([], [table], True)


async def an_entry_and_the_table_that_it_makes_count_together_or_not_at_all(store):
    table = await created(store, "one")
    entry, following = Entry("next", {"id": "two"}), begin("two", table.setup)
    later = await changed(store, table, STEP)
    assert not await store.commit(Write(1.0, table, entry, table.after(entry), following))
    assert await store.load("two") is None
    assert await store.commit(Write(1.0, later, entry, later.after(entry), following))
    assert (await store.load("two")).steps == [following]


async def a_list_puts_ones_own_turn_first_then_games_in_play_each_newest_first(store):
    await changed(
        store, await created(store, "over", options=PIGS_WIN), Entry("action", {"action": "d3xd4"}), 9.0
    )
    await created(store, "theirs", EMPTY, PERSON, time=8.0)
    await created(store, "older", time=1.0)
    await created(store, "newer", time=2.0)
    assert await listed(store) == ["newer", "older", "theirs", "over"]
    assert await listed(store, limit=1) == ["newer"]
    pages = [await listed(store, limit=3, offset=offset) for offset in (0, 3, 6)]
    assert pages == [["newer", "older", "theirs"], ["over"], []]
    assert await listed(store, "guest") == []


async def a_list_follows_who_joins_and_leaves(store):
    table = await created(store, "one", PERSON, EMPTY)
    table = await changed(
        store, table, Entry("seat", {"number": 1, "seat": {"kind": "person", "device": "guest"}})
    )
    await changed(store, table, LEAVE)
    assert (await listed(store), await listed(store, "guest")) == ([], ["one"])


async def a_bot_that_a_person_waits_for_is_found(store):
    await created(store, "person", time=1.0)
    await created(store, "bots alone", bot("random"), bot("random"), time=1.0)
    await changed(store, await created(store, "bot", PERSON, bot("random")), STEP, 5.0)
    assert await store.waiting_for_bots() == {"bot": 1}


async def no_late_write_brings_a_deleted_table_back_until_it_is_forgotten(store):
    table = await created(store, "one")
    await changed(store, table, LEAVE, 5.0)
    await store.forget_deleted(5.0)
    assert not await store.commit(Write(6.0, table, STEP, table.after(STEP)))
    assert not await store.commit(Write(6.0, created=table))
    assert (await store.load("one"), await listed(store)) == (None, [])
    await store.forget_deleted(6.0)
    assert await store.commit(Write(6.0, created=table))


async def only_tables_left_unchanged_expire(store):
    old = await created(store, "old", time=1.0)
    await changed(store, await created(store, "played", time=1.0), STEP, 5.0)
    assert await store.expire(5.0, 9.0) == ["old"]
    assert (await store.load("old"), await listed(store)) == (None, ["played"])
    assert not await store.commit(Write(9.0, old, STEP, old.after(STEP)))


async def a_deadline_is_kept_only_while_its_clock_runs(store):
    def pressed(entry, since):
        return entry._replace(data=entry.data | {"clock": {"left": [60.0, 50.0], "since": since}})

    await changed(store, await created(store, "untimed"), STEP)
    running = {}
    for name in ("plays", "expires"):
        table = begin(name, replace(setup_of(), clock=TimeControl(60)))
        assert await store.commit(Write(1.0, created=table))
        running[name] = await changed(store, table, pressed(STEP, 1234567.125))
    assert await store.deadlines() == {"plays": 1234677.125, "expires": 1234677.125}  # With a free minute.
    assert (await store.load("plays")).steps == [running["plays"]]
    await changed(store, running["plays"], pressed(Entry("flag", {"seat": 1}), None), 9.0)
    await store.expire(5.0, 9.0)
    assert await store.deadlines() == {}


async def a_new_table_may_have_a_deadline(store):
    setup = replace(setup_of(), clock=TimeControl(5), uptime=100.0)
    assert await store.commit(Write(1.0, created=begin("new", setup)))
    assert await store.deadlines() == {"new": 165}


async def of_two_pulses_after_one_only_the_first_counts(store):
    first, second, late = Pulse(0.1, 0.0), Pulse(1e9 + 0.1, 1 / 3), Pulse(2e9, 5.0)
    assert await store.pulse() is None
    assert [await store.replace_pulse(None, pulse) for pulse in (first, late)] == [True, False]
    assert [await store.replace_pulse(first, pulse) for pulse in (second, late)] == [True, False]
    await created(store, "old")
    assert await store.expire(3e9, 3e9) == ["old"]
    await store.forget_deleted(4e9)
    assert await store.pulse() == second


RULES = [
    a_table_comes_back_as_it_was_written,
    a_reader_gets_only_what_it_lacks,
    a_reader_that_is_ahead_gets_the_whole_table,
    of_two_writes_on_one_version_only_the_first_counts,
    a_write_that_is_ahead_of_the_store_leaves_no_gap_in_the_log,
    an_entry_and_the_table_that_it_makes_count_together_or_not_at_all,
    a_list_puts_ones_own_turn_first_then_games_in_play_each_newest_first,
    a_list_follows_who_joins_and_leaves,
    a_bot_that_a_person_waits_for_is_found,
    no_late_write_brings_a_deleted_table_back_until_it_is_forgotten,
    only_tables_left_unchanged_expire,
    a_deadline_is_kept_only_while_its_clock_runs,
    a_new_table_may_have_a_deadline,
    of_two_pulses_after_one_only_the_first_counts,
]
