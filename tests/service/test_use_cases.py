"""The use cases, on a store in memory."""

import asyncio
import random

import pytest

from frogpond import FrogpondError, games, pifrog, records
from frogpond.service.learning import lessons
from frogpond.service.ports import Reaction
from frogpond.service.tables import housekeeping
from frogpond.service.tables.live_table import QUEUE_LIMIT, LiveTable, Pong, Watcher
from frogpond.tables import requests, setups
from frogpond.tables.seating import Presence
from frogpond.tables.snapshot import same_seats, snapshot
from frogpond.tables.table import Seat, begin, rebuild
from tests.service.helpers import (
    EMPTY,
    FORWARD,
    PERSON,
    PIGS_WIN,
    Clock,
    bot,
    eventually,
    play_out,
    service_on,
    setup_of,
)

pytestmark = pytest.mark.anyio


@pytest.fixture
def service():
    return service_on()


async def refusal(request):
    with pytest.raises(FrogpondError) as caught:
        await request
    return caught.value.code


async def test_a_game_of_frogiz_goes_on_to_its_record_its_replay_and_the_long_game(service):
    tables = service.tables
    table = await tables.start("host", "frogiz", [PERSON, bot("greedy")], {"row": 2, "seed": 3})
    assert await refusal(service.replays.record(table)) == "still_secret"
    assert await refusal(service.replays.window(table, 0)) == "still_playing"
    end = await play_out(service, table)
    assert records.loads((await service.replays.record(table))[1]).outcome.to_json() == end["outcome"]
    moments = await service.replays.window(table, 0)
    assert [len(moments), moments[-1]["outcome"]] == [end["actions"] + 1, end["outcome"]]
    assert None not in moments[0]["hidden"]["rows"][0]
    climb = await tables.table((await tables.command(table, "host", "long_game"))["next"])
    assert climb.state.options.climb_to == (2, 2)
    assert climb.setup.options["seed"] != "3"


async def test_a_match_swaps_sides_and_is_scored(service):
    tables = service.tables
    first = await tables.start("host", "pifrog", [PERSON, EMPTY], PIGS_WIN)
    await tables.join(first, Seat("person", device="guest"))
    await tables.act(first, "host", "d3xd4", 1)
    assert (await tables.command(first, "host", "second_game"))["next"] is None
    second = (await tables.command(first, "guest", "second_game"))["next"]
    assert await refusal(tables.act(second, "host", "d3xd4", 0)) == "not_your_turn"
    score = (await tables.act(second, "guest", "d3xd4", 0))["score"]
    assert (score["points"], score["finished"]) == ([1, 1], True)


async def test_a_repeated_request_changes_nothing(service):
    tables = service.tables
    table, again = [await tables.create(setup_of(), "new") for _ in "12"]
    answers = [await tables.act(table, "host", "a1-a2", 0, "first") for _ in "12"]
    assert (again, answers[1], answers[0]["version"]) == (table, answers[0], 1)
    assert await refusal(tables.act(table, "host", "a7-a6", 0, "second")) == "stale_version"


async def test_a_check_gives_the_refusal_and_plays_nothing(service):
    table = await service.tables.create(setup_of())
    assert (await service.tables.check(table, "host", "a1-a3")).code == "step_too_far"
    assert await service.tables.check(table, "host", "a1-a2") is None
    assert (await service.tables.look(table, "host"))["version"] == 0


async def test_a_hint_is_the_winning_action_unless_another_device_may_play(service):
    alone = await service.tables.create(setup_of(options=PIGS_WIN))
    shared = await service.tables.create(setup_of(PERSON, EMPTY, options=PIGS_WIN))
    assert await service.tables.hint(alone, "host") == {"action": "d3xd4", "version": 0}
    assert await refusal(service.tables.hint(shared, "host")) == "no_hints"


async def test_an_opened_game_can_be_undone_back_to_its_set_up_and_no_further(service):
    state = pifrog.new_game()
    for _ in range(16):
        state = state.play(state.legal_actions()[0])
    table, finished = await service.replays.open("host", records.dumps(state))
    assert not finished
    assert [(await service.tables.command(table, "host", "undo"))["actions"] for _ in "12"] == [15, 14]
    assert await refusal(service.tables.command(table, "host", "undo")) == "not_available"


async def test_bots_move_by_themselves_only_while_the_service_is_running(service):
    table = await service.tables.create(setup_of(PERSON, bot("random")))
    await service.tables.act(table, "host", "a1-a2", 0)
    await asyncio.sleep(0)
    assert service.runner.kinds == []
    async with service.running(), service.tables.watching(table, "host") as watcher:
        assert [(await watcher.next())["version"] for _ in "12"] == [1, 2]


async def test_a_bots_action_is_dropped_if_the_game_changed_while_it_thought(service):
    tables = service.tables
    table = await tables.create(setup_of(PERSON, bot("random")))
    await tables.act(table, "host", "a1-a2", 0)
    async with service.runner.gates["instant"]:
        thinking = asyncio.create_task(tables.play_bot_turn(await tables.table(table)))
        await asyncio.sleep(0)
        await tables.command(table, "host", "undo")
    after = await thinking
    assert (after.version, after.actions) == (2, 0)


async def test_a_reaction_too_soon_after_the_last_is_dropped(service):
    async with service.tables.watching(await service.tables.create(setup_of()), "host") as watcher:
        for picture, wait in ("wow", 0.1), ("clap", 0.5), ("heart", 0):
            service.tables.react(watcher, picture)
            service.clock.now += wait
        assert [(await watcher.next()).get("picture") for _ in "123"] == [None, "wow", "heart"]


async def test_idle_tables_leave_memory_and_return_as_they_were(service, monkeypatch):
    monkeypatch.setattr(housekeeping, "SWEEP_SECONDS", 0.001)
    tables = service.tables
    watched, idle = await tables.create(setup_of()), await tables.create(setup_of())
    before = await tables.act(idle, "host", "a1-a2", 0, "1")
    async with service.running():
        async with tables.watching(watched, None):
            service.clock.now += housekeeping.IDLE_SECONDS
            await eventually(lambda: [live.table.id for live in service.cache] == [watched])
        service.clock.now += housekeeping.IDLE_SECONDS
        await eventually(lambda: not list(service.cache))
    assert await tables.act(idle, "host", "a1-a2", 0, "1") == before


async def test_a_full_queue_keeps_the_newest_table_whatever_follows_it():
    table = begin("table", setup_of())
    watcher = Watcher(LiveTable(table, Clock(), Clock()), None)
    for version in range(1000):
        watcher.tell(table._replace(version=version))
    for _ in range(1000):
        watcher.tell(Reaction(0, "wow"))
        watcher.tell(Pong())
    assert [(await watcher.next())["version"] for _ in range(QUEUE_LIMIT)] == list(range(1000))[-QUEUE_LIMIT:]


async def test_analysis_finds_the_win_and_the_review_marks_letting_it_go(service):
    line = await service.analysis.read_link(PIGS_WIN | {"moves": "a1=e", "max_jumps": "3"})
    assert (line["options"]["max_jumps"], line["actions"]) == (3, ["a1=e"])
    assert (await service.analysis.moment(**line))["to_move"] == 1
    (judged,) = await service.analysis.review(PIGS_WIN, [], line["actions"], str)
    assert (judged["fault"]["better"], judged["fault"]["code"]) == ("d3xd4", "missed_win")
    assert await refusal(service.analysis.lines(PIGS_WIN, ["d3xd4"])) == "game_over"


async def test_a_puzzle_is_solved_by_its_solution(service):
    name = "016f32"
    solution = service.puzzles.describe(name)["puzzle"]["solution"]
    assert (await service.puzzles.attempt(name, solution[:1]))["reply"] == solution[1]
    assert (await service.puzzles.attempt(name, solution))["moments"][-1]["outcome"]
    assert await refusal(service.puzzles.attempt("nothing", solution)) == "not_found"


@pytest.mark.parametrize("game", ["frogiz", "pifrog"])
def test_a_lesson_has_words_for_each_action_that_it_asks_for(game):
    frames = lessons.frames(games.find(game), str.upper)
    asked = [frame["words"] for frame in frames if frame["snapshot"]["legal_actions"]]
    assert len(asked) > 5
    assert all(words.isupper() for words in asked)


@pytest.mark.parametrize("seed", range(12))
def test_a_table_rebuilt_from_its_log_is_the_table_that_wrote_it(seed):
    rng, log = random.Random(seed), []
    opened = setups.from_state(pifrog.from_moves("a1-a2 a7-a6 b1-b2 b7-b6"), "host")
    setup = [*(setup_of(PERSON, EMPTY, options=each) for each in ({}, FORWARD, PIGS_WIN)), opened][seed % 4]
    table = begin("table", setup)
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
            elif name == "free_seat":
                change = requests.seat_command(table, device, name, 1, None, Presence((), lambda _: 0))
            else:
                change = requests.command(table, device, name, None, answering=False)
        except FrogpondError:
            continue
        if change:
            log.append(change.entry)
            before, table = table, table.after(change.entry)
            assert rebuild("table", setup, log) == table
            if same_seats(before, table):
                assert snapshot(table, device, (), snapshot(before, device)) == snapshot(table, device)


async def test_a_bots_search_is_dropped_when_the_move_that_it_answers_is_undone():
    service, searches = service_on(), []

    async def endless(_kind, _job, _client):
        searches.append(asyncio.current_task())
        await asyncio.Event().wait()

    service.runner.search, tables = endless, service.tables
    async with tables.bot_turns.playing():
        table = await tables.start("host", "pifrog", [PERSON, bot("level8")], FORWARD)
        await tables.act(table, "host", "a1-a2", 0)
        await eventually(lambda: searches)
        await tables.command(table, "host", "undo")
        await tables.act(table, "host", "b1-b2", 2)
        await eventually(lambda: len(searches) == 2)
        assert [search.cancelled() for search in searches] == [True, False]
