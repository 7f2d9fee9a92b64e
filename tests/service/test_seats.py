"""Nobody is stuck at a shared table, and nobody takes a seat that is not theirs."""

import pytest

from frogpond.core.errors import FrogpondError
from frogpond.tables.seating import AWAY_SECONDS, MOST_FAILED_CLAIMS
from frogpond.tables.table import Seat
from tests.service.helpers import EMPTY, FORWARD, PIGS_WIN, service_on

pytestmark = pytest.mark.anyio


class Shared:
    """A table that Ada hosts, and the guests who have joined it. Each device is named after its player."""

    @classmethod
    async def of(cls, *guests, game="pifrog", options=FORWARD):
        shared = cls()
        shared.service = service = service_on()
        shared.tables, shared.seats = service.tables, service.seats
        shared.id = await service.tables.start(
            "ada", game, [Seat("person", "ada")] + [EMPTY] * len(guests), options
        )
        for guest in guests:
            await service.tables.join(shared.id, Seat("person", guest, device=guest))
        return shared

    def look(self, device):
        return self.tables.look(self.id, device)

    def command(self, device, name, seat=None, **details):
        return self.tables.command(self.id, device, name, seat=seat, **details)

    def claim(self, device, seat):
        return self.seats.claim(self.id, device, seat)

    def connected(self, device):
        return self.tables.watching(self.id, device)

    def wait(self, seconds=AWAY_SECONDS):
        self.service.clock.now += seconds


async def refusal(request):
    with pytest.raises(FrogpondError) as caught:
        await request
    return caught.value.code


def own(snapshot):
    return [number for number, place in enumerate(snapshot["places"]) if place["yours"]]


def names(seats):
    return [seat["name"] or seat["bot"] or seat["kind"] for seat in seats]


async def test_a_host_who_lost_the_cookie_gets_the_seat_and_its_rights_back_once_a_guest_confirms():
    table = await Shared.of("ben")
    waiting = await table.claim("new", 0)
    assert (waiting["claim"], own(waiting)) == ({"seat": 0, "yours": True}, [])
    assert (await table.look("spectator"))["claim"] is None
    assert await refusal(table.command("new", "confirm_claim", 0)) == "not_seated"
    await table.command("ben", "confirm_claim", 0)
    back, lost = await table.look("new"), await table.look("ada")
    assert (own(back), back["host"], names(back["seats"])) == ([0], True, ["ada", "ben"])
    assert (own(lost), lost["host"]) == ([], False)
    assert await refusal(table.command("ben", "confirm_claim", 0)) == "claim_lapsed"


async def test_a_guest_cannot_give_away_the_seat_of_a_player_who_is_connected():
    table = await Shared.of("ben")
    async with table.connected("ada"):
        table.wait()
        await table.claim("accomplice", 0)
        assert await refusal(table.command("ben", "confirm_claim", 0)) == "seat_in_use"
        assert await refusal(table.command("ben", "free_seat", 0)) == "not_host"
        assert await refusal(table.claim("ben", 0)) == "not_available"


async def test_strangers_cannot_flood_a_table_with_claims():
    table = await Shared.of("ben")
    for attempt in range(MOST_FAILED_CLAIMS):
        version = (await table.claim(f"stranger {attempt}", 0))["version"]
        assert (await table.claim(f"stranger {attempt}", 0))["version"] == version
        assert await refusal(table.claim("another", 1)) == "claim_waiting"
        await table.command("ben", "refuse_claim", 0)
    assert await refusal(table.claim("one more", 0)) == "too_many_claims"


async def test_only_the_claimant_withdraws_a_claim_and_that_is_no_way_round_the_limit():
    table = await Shared.of("ben")
    for _ in range(MOST_FAILED_CLAIMS):
        assert "withdraw_claim" in (await table.claim("new", 0))["places"][0]["commands"]
        for other in ("ben", "spectator", None):
            assert await refusal(table.command(other, "withdraw_claim")) == "claim_lapsed"
        await table.command("new", "withdraw_claim")
        assert await refusal(table.command("ben", "confirm_claim", 0)) == "claim_lapsed"
    assert await refusal(table.claim("new", 0)) == "too_many_claims"


async def test_a_host_with_no_seat_cannot_claim_a_guests():
    table = await Shared.of("ben")
    await table.command("ada", "leave_to_bot", 0, bot="random")
    assert await refusal(table.claim("ada", 1)) == "not_available"


@pytest.mark.parametrize("command", ["give_to_bot", "leave_to_bot"])
async def test_on_one_device_a_seat_is_taken_back_from_the_computer(command):
    service = service_on()
    seats = [
        Seat("person", "mia", player="m1"),
        Seat("person", "leo", player="l1"),
        Seat("bot", bot="random"),
    ]
    table = await service.tables.start("home", "frogiz", seats, {})
    await service.tables.command(table, "home", command, seat=1, bot="greedy")
    back = await service.seats.claim(table, "home", 1)
    assert (own(back), back["places"][1]["name"], back["places"][1]["player"]) == ([0, 1], "leo", "l1")
    assert await refusal(service.seats.claim(table, "home", 2)) == "not_available"


async def test_a_table_on_one_device_takes_no_claim():
    service = service_on()
    table = await service.tables.start("ada", "pifrog", [Seat("person")] * 2, {})
    assert await refusal(service.seats.claim(table, "stranger", 0)) == "not_available"


async def test_a_player_gets_back_a_seat_that_the_computer_took_over():
    table = await Shared.of("ben")
    await table.command("ada", "give_to_bot", 1, bot="random")
    assert (await table.look("ben"))["places"][1]["former"]["yours"]
    await table.claim("ben", 1)
    assert names((await table.command("ada", "confirm_claim", 1))["seats"]) == ["ada", "ben"]


async def test_a_returning_guest_can_choose_their_own_open_seat():
    table = await Shared.of("ben", "cy", game="frogiz", options={})
    for seat in (1, 2):
        await table.command("ada", "free_seat", seat)
    assert (await table.look("new"))["places"][2]["former"]["name"] == "cy"
    assert await table.tables.join(table.id, Seat("person", "cy", device="new"), wanted=2) == 2
    assert await refusal(table.tables.join(table.id, Seat("person", device="late"), wanted=2)) == "seat_taken"


async def test_a_private_link_is_for_its_holder_alone_and_works_until_the_seat_changes_hands():
    table = await Shared.of("ben")
    for nosy in ("ben", "spectator", None):
        assert await refusal(table.seats.key(table.id, nosy, 0)) == "not_your_seat"
    key = await table.seats.key(table.id, "ben", 1)
    assert await refusal(table.seats.key(table.id, "ada", 1)) == "not_your_seat"
    assert key != await table.seats.key(table.id, "ada", 0)
    for device in ("phone", "tablet"):
        assert own(await table.seats.use_key(table.id, device, key)) == [1]
    assert own(await table.look("phone")) == []
    assert await refusal(table.seats.use_key(table.id, "stranger", "é" + key)) == "wrong_key"
    await table.claim("new", 1)
    await table.command("ada", "confirm_claim", 1)
    assert await refusal(table.seats.use_key(table.id, "tablet", key)) == "wrong_key"


async def test_a_private_link_brings_the_hosts_rights_and_reaches_the_games_that_followed():
    table = await Shared.of("ben")
    key = await table.seats.key(table.id, "ada", 0)
    await table.command("ben", "resign")
    await table.command("ben", "second_game")
    await table.command("ada", "second_game")
    second = await table.tables.look((await table.seats.use_key(table.id, "new", key))["next"], "new")
    assert (own(second), second["host"]) == ([1], True)


async def test_a_guest_can_go_on_without_a_host_who_has_been_away_for_a_minute():
    table = await Shared.of("ben", "cy", game="frogiz", options={})
    async with table.connected("ada"):
        table.wait()
    table.wait(AWAY_SECONDS - 1)
    assert await refusal(table.command("ben", "give_to_bot", 0, bot="random")) == "not_host"
    table.wait(1)
    async with table.connected("cy"):
        assert await refusal(table.command("ben", "free_seat", 2)) == "not_host"
        await table.command("ben", "give_to_bot", 0, bot="random")
    back = await table.claim("ada", 0)
    assert (own(back), back["host"]) == ([0], True)


async def test_a_host_who_plays_with_no_socket_is_not_away():
    table = await Shared.of("ben")
    table.wait()
    await table.tables.act(table.id, "ada", "d1-d2", 1)
    assert await refusal(table.command("ben", "free_seat", 0)) == "not_host"


async def test_a_player_can_leave_to_the_computer_and_the_others_play_on():
    table = await Shared.of("ben", "cy", "di", game="frogiz", options={})
    assert await refusal(table.command("ben", "leave_to_bot", 2, bot="greedy")) == "not_your_seat"
    left = await table.command("ben", "leave_to_bot", 1, bot="greedy")
    assert (left["outcome"], names(left["seats"])) == (None, ["ada", "greedy", "cy", "di"])


async def test_seats_change_for_a_rematch_and_the_result_still_names_who_earned_it():
    table = await Shared.of("ben")
    await table.command("ada", "resign")
    await table.command("ada", "free_seat", 1)
    await table.tables.join(table.id, Seat("person", "cy", device="cy"))
    await table.command("cy", "rematch")
    ended = await table.command("ada", "rematch")
    assert (names(ended["seats"]), names(ended["places"])) == (["ada", "ben"], ["ada", "cy"])
    assert [names(each["seats"]) for each in await table.tables.list_for("ada")] == [
        ["cy", "ada"],
        ["ada", "ben"],
    ]


async def test_an_open_seats_win_belongs_to_whoever_played_it_last():
    table = await Shared.of("ben")
    await table.tables.leave(table.id, "ben")
    assert names((await table.command("ada", "resign"))["seats"]) == ["ada", "ben"]


async def test_whoever_made_an_offer_is_told_who_declined_it_but_not_of_taking_it_back():
    table = await Shared.of("ben")
    await table.command("ada", "draw")
    assert (await table.command("ada", "decline"))["declined"] is None
    await table.command("ada", "draw")
    assert (await table.command("ben", "decline"))["declined"] is None
    assert (await table.look("ada"))["declined"] == {"command": "draw", "by": 1, "version": 5}
    await table.command("ben", "draw")
    await table.tables.act(table.id, "ada", "d1-d2", 6)
    assert (await table.look("ben"))["declined"] == {"command": "draw", "by": 0, "version": 7}


@pytest.mark.parametrize("answer", ["draw", "decline"])
async def test_a_late_answer_is_told_that_the_offer_has_lapsed_and_makes_no_new_one(answer):
    table = await Shared.of("ben")
    await table.command("ada", "draw")
    await table.command("ada", "decline")
    assert await refusal(table.command("ben", answer, answering=True)) == "offer_lapsed"
    assert (await table.look("ada"))["offer"] is None


async def test_a_rematch_that_was_deleted_can_be_started_again():
    service = service_on()
    tables = service.tables
    table = await tables.start("ada", "pifrog", [Seat("person")] * 2, PIGS_WIN)
    await tables.act(table, "ada", "d3xd4", 0)
    await tables.leave((await tables.command(table, "ada", "rematch"))["next"], "ada")
    seen = await tables.look(table, "ada")
    assert (seen["next"], seen["commands"]) == (None, ["rematch", "second_game"])
    await tables.leave((await tables.command(table, "ada", "rematch"))["next"], "ada")
    assert (await tables.look((await tables.command(table, "ada", "rematch"))["next"], "ada"))["version"] == 0
