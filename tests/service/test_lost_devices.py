"""However devices are lost, each player has a way on, and the link alone never takes a seat."""

from contextlib import AsyncExitStack, suppress
from itertools import combinations

import pytest

from frogpond.core.errors import FrogpondError
from frogpond.tables import seating
from frogpond.tables.table import Seat
from tests.service.helpers import EMPTY, FORWARD, bot, elapse, service_on
from tests.service.test_seats import Shared, names, own, refusal

pytestmark = pytest.mark.anyio

PEOPLE = ("ada", "ben", "cy", "di")
# What became of the last seat before the loss.
LAST_SEATS = ("taken", "never taken", "given to the computer", "the host's too")


def losses():
    for game, size in [("pifrog", 2), ("frogiz", 2), ("frogiz", 3), ("frogiz", 4)]:
        for last in LAST_SEATS:
            players = range(size if last in ("taken", "given to the computer") else size - 1)
            for count in range(1, len(players) + 1):
                for lost in combinations(players, count):
                    yield game, size, last, lost


async def seated(game, size, last):
    table = Shared()
    table.service = service = service_on()
    table.tables, table.seats = service.tables, service.seats
    final = Seat("person", "sis") if last == "the host's too" else EMPTY
    seats = [Seat("person", "ada"), *[EMPTY] * (size - 2), final]
    table.id = await table.tables.start("ada", game, seats, FORWARD if game == "pifrog" else {})
    for guest in PEOPLE[1 : size if last in ("taken", "given to the computer") else size - 1]:
        await table.tables.join(table.id, Seat("person", guest, device=guest))
    if last == "given to the computer":
        await table.command("ada", "give_to_bot", size - 1, bot="random")
    return table


async def try_everything(table, size):
    """What a spectator can ask for, short of the open seat that the link is an invitation to."""
    before = await table.tables.table(table.id)
    for seat in range(size):
        assert await refusal(table.seats.key(table.id, "spectator", seat)) == "not_your_seat"
        with suppress(FrogpondError):
            await table.seats.restart(table.id, "spectator", seat)
    for seat in (0, size - 1):
        with suppress(FrogpondError):
            await table.claim("spectator", seat)
        table.wait()
        for command in (*(c for c in seating.COMMANDS if c != "withdraw_claim"), "resign", "rematch"):
            assert await refusal(table.command("spectator", command, seat, bot="random")) == "not_seated"
        with suppress(FrogpondError):
            await table.command("spectator", "withdraw_claim")
    after = await table.tables.table(table.id)
    assert (after.seats, after.host, after.state, after.claim) == (before.seats, "ada", before.state, None)


async def test_there_is_always_a_way_on_and_a_spectator_never_gets_a_seat():
    for case in losses():
        try:
            await lose_and_come_back(*case)
        except (AssertionError, FrogpondError) as error:
            error.add_note(f"game, seats, last seat, lost: {case}")
            raise


async def lose_and_come_back(game, size, last, lost):
    table = await seated(game, size, last)
    await try_everything(table, size)
    remaining = (await table.tables.table(table.id)).devices - {PEOPLE[seat] for seat in lost}
    async with AsyncExitStack() as sockets:
        for device in remaining:
            await sockets.enter_async_context(table.connected(device))
        for seat in lost:
            new = f"{PEOPLE[seat]}'s new device"
            place = (await table.look(new))["places"][seat]
            assert place["attended"] == bool(remaining)
            if remaining:
                await table.claim(new, seat)
                await table.command(min(remaining), "confirm_claim", seat)
                back = await table.look(new)
            else:
                assert "restart" in place["commands"]
                back = await table.tables.look(await table.seats.restart(table.id, new, seat), new)
            has_two = seat == 0 and last == "the host's too"
            assert own(back) == ([0, size - 1] if has_two else [seat])
            assert back["places"][seat]["name"] == PEOPLE[seat]
            assert back["host"] == (seat == 0 or not remaining)


async def test_those_who_stay_can_go_on_without_whoever_never_comes_back():
    for game, size, last, lost in losses():
        table = await seated(game, size, last)
        before = await table.tables.table(table.id)
        for device in sorted(before.devices - {PEOPLE[seat] for seat in lost})[:1]:
            table.wait()
            gone = [
                n for n, seat in enumerate(before.seats) if seat.device in [PEOPLE[each] for each in lost]
            ]
            for seat in gone:
                seen = await table.command(device, "give_to_bot", seat, bot="random")
                assert seen["places"][seat]["kind"] == "bot"


async def test_a_restart_keeps_the_position_the_rules_and_the_head_start_and_leaves_the_old_table_alone():
    service = service_on()
    tables, options = service.tables, FORWARD | {"max_jumps": 3}
    extras = {"head_start": {"seat": 1, "steps": 1}, "clock": {"seconds": 60}, "hints": True}
    old = await tables.start("ada", "pifrog", [Seat("person", "ada", player="a1"), EMPTY], options, **extras)
    await tables.join(old, Seat("person", "ben", "fox", device="ben", player="b1"))
    await tables.act(old, "ada", "d1-d2", 1)
    before = await tables.act(old, "ben", "d7-d6", 2)
    new = await service.seats.restart(old, "phone", 1)
    seen = await service_on(service.store).tables.look(new, "phone")
    for field in ("view", "actions", "time_control", "hints"):
        assert seen[field] == before[field]
    assert [(each["name"], each["animal"], each["player"]) for each in seen["places"]] == [
        ("", "", ""),
        ("ben", "fox", ""),
    ]
    assert (await tables.table(new)).setup.head_start == (await tables.table(old)).setup.head_start
    assert (await tables.table(old)).version == 3


async def test_a_restarted_games_clock_runs_as_soon_as_its_seats_are_filled():
    service = service_on()
    tables = service.tables
    old = await tables.start("ada", "pifrog", [Seat("person")] * 2, FORWARD, clock={"seconds": 60})
    for version, action in enumerate(["d1-d2", "d7-d6"]):
        await tables.act(old, "ada", action, version)
    new = await service.seats.restart(old, "phone", 0)
    assert (await tables.look(new, "phone"))["clock"] == {"remaining": [60, 60], "running": 0}
    await tables.act(new, "phone", "d2-d3", 0)
    await elapse(5, service)
    assert (await tables.look(new, "phone"))["clock"] == {"remaining": [60, 55], "running": 1}


async def test_a_restart_of_frogiz_has_cards_of_its_own():
    service = service_on()
    old = await service.tables.start(
        "ada", "frogiz", [Seat("person", "ada"), bot("greedy")], {"seed": 7, "row": 5}
    )
    await service.tables.act(old, "ada", "draw", 0)
    new = await service.tables.table(await service.seats.restart(old, "spectator", 0))
    assert (new.actions, new.state.options.row, new.setup.scripted) == (0, (5, 5), False)
    assert new.setup.options["seed"] != "7"
    assert names((await service.tables.look(new.id, None))["places"]) == ["ada", "greedy"]
    assert await refusal(service.seats.restart(old, "spectator", 1)) == "not_available"
