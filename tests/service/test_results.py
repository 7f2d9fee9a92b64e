"""A table has one result, and everything that shows it agrees on who earned it."""

import json

import pytest

from frogpond import pifrog, records
from frogpond.cli import wording
from frogpond.core.errors import OptionError, RecordError
from frogpond.core.state import DECIDED, NOT_PLAYED, WITHDRAWAL, Outcome
from frogpond.game_files import list_games, read_game
from frogpond.pifrog import pgn
from frogpond.service.memory_store import MemoryStore
from frogpond.tables.table import Seat
from tests.rules.helpers import deck
from tests.service.helpers import PERSON, PIGS_WIN, bot, play_out, service_on
from tests.service.test_seats import Shared, refusal

pytestmark = pytest.mark.anyio

DECISIONS = [
    Outcome((1,), DECIDED),
    Outcome((), DECIDED),
    Outcome((), NOT_PLAYED),
    Outcome((1,), WITHDRAWAL),
    Outcome((0,), DECIDED),
]


async def results_shown(service, table_id):
    """The outcome in the snapshot, the list, the replay's last moment and the record."""
    snapshot = await service.tables.look(table_id, "host")
    (listed,) = await service.tables.list_for("host")
    last = (await service.replays.window(table_id, snapshot["actions"]))[-1]
    _, record = await service.replays.record(table_id)
    return [snapshot["outcome"], listed["outcome"], last["outcome"], records.loads(record).outcome.to_json()]


@pytest.mark.parametrize("ended", [False, True])
async def test_each_decision_replaces_the_result_wherever_it_is_shown(ended):
    store = MemoryStore()
    service = service_on(store)
    table_id = await service.tables.start("host", "pifrog", [PERSON, PERSON], PIGS_WIN)
    if ended:
        await service.tables.act(table_id, "host", "d3xd4", 0)
    for decision, points in zip(DECISIONS, [[0, 1], [0.5, 0.5], [0, 0], [0, 1], [1, 0]], strict=True):
        await service.tables.decide(table_id, decision)
        assert await results_shown(service_on(store), table_id) == [decision.to_json()] * 4
        assert (await service.tables.look(table_id, "host"))["score"]["points"] == points
        _, text = await service.replays.record(table_id, as_text=True)
        assert read_game(text).outcome == pgn.loads(pgn.dumps(pgn.loads(text))).ending == decision
        assert list_games(text)[0].winners == (decision.winners if decision.counts else None)


async def test_a_corrected_frogiz_result_can_be_a_shared_win():
    service = service_on()
    table_id = await service.tables.start("host", "frogiz", [PERSON, PERSON, bot("greedy")], {"seed": 3})
    await play_out(service, table_id)
    await service.tables.decide(table_id, Outcome((2, 0), DECIDED))
    assert await results_shown(service, table_id) == [{"winners": [0, 2], "reason": DECIDED}] * 4
    table = await service.tables.table(table_id)
    sentence = wording.result(table.game, table.state, ["Ada", "Ben", "Cy"])
    assert sentence == "Ada and Cy won by the organiser's decision."


async def test_a_decision_that_already_stands_writes_nothing():
    service = service_on()
    table_id = await service.tables.start("host", "pifrog", [PERSON, PERSON], PIGS_WIN)
    for _ in range(2):
        await service.tables.decide(table_id, DECISIONS[0])
    assert (await service.tables.table(table_id)).version == 1


@pytest.mark.parametrize(
    "decision",
    [
        Outcome((0, 1), DECIDED),
        Outcome((2,), DECIDED),
        Outcome((0,), NOT_PLAYED),
        Outcome((), WITHDRAWAL),
        Outcome((0,), "captures"),
    ],
)
def test_a_result_that_the_game_cannot_have_is_refused_as_a_decision_and_in_a_record(decision):
    state = pifrog.new_game()
    with pytest.raises(OptionError):
        state.decide(decision)
    with pytest.raises(RecordError):
        records.loads(json.dumps(json.loads(records.dumps(state)) | {"outcome": decision.to_json()}))


async def test_a_stand_in_is_shown_with_the_person_it_plays_for():
    service = service_on()
    seats = [PERSON, Seat("bot", bot="level1", stands_in_for="Ada")]
    table_id = await service.tables.start("host", "pifrog", seats, PIGS_WIN)
    await service.tables.act(table_id, "host", "d3xd4", 0)
    (listed,) = await service.tables.list_for("host")
    assert [seat["stands_in_for"] for seat in listed["seats"]] == ["", "Ada"]
    for as_text in (False, True):
        _, file = await service.replays.record(table_id, as_text=as_text)
        (saved,) = await service.replays.games_in(file)
        assert (saved["players"][1], saved["bots"][1]) == ("Tadpole for Ada", "level1")
        opened, _ = await service.replays.open("other", file)
        assert (await service.tables.table(opened)).seats[1] == seats[1]


async def second_game(table, *devices):
    for device in devices:
        seen = await table.command(device, "second_game")
    table.id = seen["next"]


@pytest.mark.parametrize("newcomer", ["zoe", "zoe on his device", "a bot"])
@pytest.mark.parametrize("leaves", ["before game 2", "in game 2"])
async def test_a_win_is_not_handed_on_to_whoever_takes_the_winners_seat(leaves, newcomer):
    table = await Shared.of("gus")
    await table.command("ada", "resign")
    if leaves == "before game 2":
        await table.tables.leave(table.id, "gus")
        await second_game(table, "ada")
    else:
        await second_game(table, "ada", "gus")
        await table.tables.leave(table.id, "gus")
    if newcomer == "a bot":
        await table.command("ada", "give_to_bot", 0, bot="level1")
    else:
        await table.tables.join(
            table.id, Seat("person", "gus", device="zoe" if newcomer == "zoe" else "gus", player="z")
        )
    await table.command("ada", "resign")
    ended = await service_on(table.service.store).tables.look(table.id, "ada")
    assert ended["score"] == {
        "game": 1,
        "points": [1, 0],
        "finished": False,
        "winners": [],
        "true_pifrog": None,
    }
    assert "second_game" in ended["commands"]


async def test_a_newcomer_between_the_games_is_offered_a_new_match_only():
    table = await Shared.of("gus")
    await table.command("ada", "resign")
    await table.command("ada", "free_seat", 1)
    await table.tables.join(table.id, Seat("person", "zoe", device="zoe"))
    assert (await table.look("zoe"))["commands"] == ["rematch"]
    assert await refusal(table.command("ada", "second_game")) == "not_available"


@pytest.mark.parametrize("way", ["link", "claim", "link, then his freed seat", "claim from a bot"])
async def test_a_winner_who_comes_back_on_another_device_keeps_his_win(way):
    table = await Shared.of("gus")
    await table.command("ada", "resign")
    await second_game(table, "ada", "gus")
    if "bot" in way:
        await table.command("ada", "give_to_bot", 0, bot="level1")
    if "link" in way:
        await table.seats.use_key(table.id, "phone", await table.seats.key(table.id, "gus", 0))
    else:
        await table.claim("phone", 0)
        await table.command("ada", "confirm_claim", 0)
    if "freed" in way:
        await table.command("ada", "free_seat", 0)
        await table.tables.join(table.id, Seat("person", "gus", device="phone"))
    score = (await table.command("ada", "resign"))["score"]
    assert (score["points"], score["true_pifrog"]) == ([2, 0], 0)


async def progress_listed(service):
    (listed,) = await service.tables.list_for("host")
    return [(each["done"], each["goal"]) for each in listed["progress"]]


async def test_a_frogiz_losers_cards_do_not_count_for_being_turned_over_at_the_end():
    service = service_on()
    options = {"row": 1, "decks": [deck("can 7 1 8")]}
    await play_out(service, await service.tables.start("host", "frogiz", [PERSON, PERSON], options))
    assert await progress_listed(service) == [(1, 1), (0, 1)]


@pytest.mark.parametrize("seed", range(8))
async def test_the_list_shows_only_frogiz_winners_at_the_goal(seed):
    service = service_on()
    table_id = await service.tables.start("host", "frogiz", [PERSON] * 3, {"row": 3, "seed": seed})
    winners = (await play_out(service, table_id))["outcome"]["winners"]
    assert [done == goal for done, goal in await progress_listed(service)] == [n in winners for n in range(3)]


async def test_the_list_shows_no_progress_that_contradicts_a_corrected_result():
    service = service_on()
    table_id = await service.tables.start("host", "pifrog", [PERSON, PERSON], PIGS_WIN)
    await service.tables.act(table_id, "host", "d3xd4", 0)
    assert (await progress_listed(service))[0] == (5, 5)
    await service.tables.decide(table_id, Outcome((1,), DECIDED))
    assert await progress_listed(service) == []
