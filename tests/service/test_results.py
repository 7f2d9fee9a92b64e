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
from tests.service.helpers import PERSON, PIGS_WIN, bot, play_out, service_on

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
