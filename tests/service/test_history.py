"""Looking back through a game in play."""

import random

import pytest

from frogpond import pifrog, records
from frogpond.core.errors import OptionError
from frogpond.service.tables import past_states
from frogpond.service.tables.history import WINDOW
from frogpond.service.tables.past_states import LONG_GAME, LONG_GAMES_KEPT
from frogpond.tables.errors import ConflictError, NotFoundError
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import MAX_ACTIONS, after_actions
from tests.rules.test_reading_cost import CYCLE
from tests.service.helpers import service_on, setup_of

pytestmark = pytest.mark.anyio


def endless(count):
    """A PiFroG game in which two pieces turn back and forth."""
    start = pifrog.new_game(setup="forward", repetition_limit=None, quiet_limit=None)
    return after_actions(start, (CYCLE[index % 4] for index in range(count)))


async def opened(service, state):
    return (await service.replays.open("host", records.dumps(state)))[0]


@pytest.fixture
def plays(monkeypatch):
    """Every action that PiFroG's rules are asked to play."""
    played, play = [], pifrog.State.play
    monkeypatch.setattr(
        pifrog.State, "play", lambda state, action: played.append(action) or play(state, action)
    )
    return played


@pytest.mark.parametrize(("game", "options"), [("pifrog", {}), ("frogiz", {"seed": "5", "row": 3})])
async def test_every_moment_is_what_a_spectator_was_sent_then_through_undos_and_the_end(game, options):
    service, chance, seen = service_on(), random.Random(1), []
    table = await service.tables.create(setup_of(game=game, options=options))
    for _ in range(60):
        watched = await service.tables.look(table, None)
        seen[watched["actions"] :] = [{name: watched[name] for name in Moment.__annotations__}]
        for device in ("host", "stranger", None):
            assert await service.history.window(table, device, 0) == {
                "version": watched["version"],
                "actions": len(seen) - 1,
                "opening": seen[0],
                "moments": seen,
            }
        own = await service.tables.look(table, "host")
        if own["outcome"]:
            break
        with pytest.raises(ConflictError):
            await service.replays.window(table, 0)
        if "undo" in own["commands"] and chance.random() < 0.2:
            await service.tables.command(table, "host", "undo")
        else:
            await service.tables.act(table, "host", chance.choice(own["legal_actions"]), own["version"])
    assert len(seen) > 20


async def test_the_last_action_is_still_told_after_a_resignation():
    service = service_on()
    table = await opened(service, endless(3))
    await service.tables.command(table, "host", "resign", seat=0)
    assert (await service.history.window(table, None, 3))["moments"] == [moment(endless(3), None)]


async def test_a_window_may_begin_anywhere_and_is_empty_past_the_end():
    service, count = service_on(), 2 * WINDOW + 1
    table = await opened(service, endless(count))
    for start in (0, 1, WINDOW - 1, WINDOW, WINDOW + 3, count, count + 1, MAX_ACTIONS):
        moments = (await service.history.window(table, None, start))["moments"]
        assert len(moments) == max(0, min(WINDOW, count + 1 - start))
        assert [each["view"]["quiet"] for each in moments] == list(range(start, start + len(moments)))


async def test_a_bad_start_or_table_is_refused():
    service = service_on()
    table = await opened(service, endless(1))
    for start in (-1, MAX_ACTIONS + 1, 0.5, "0", None):
        with pytest.raises(OptionError, match="start must be a whole number from 0 to 20000"):
            await service.history.window(table, None, start)
    with pytest.raises(NotFoundError):
        await service.history.window("nothing", None, 0)


async def test_the_longest_game_is_replayed_once_however_often_it_is_looked_through(plays):
    service = service_on()
    table = await opened(service, endless(MAX_ACTIONS - 2))
    await service.history.window(table, "host", MAX_ACTIONS - 100)
    await service.tables.act(table, "host", "b1=e", 0)
    for start in (MAX_ACTIONS - 1, 12_345, 199):
        plays.clear()
        first = (await service.history.window(table, None, start))["moments"][0]
        assert first["view"]["quiet"] == start
        assert len(plays) < 2 * WINDOW


async def test_a_whole_replay_plays_each_action_once(plays):
    service = service_on()
    table = await opened(service, endless(2000).resign(0))
    plays.clear()
    shown = [each for start in range(0, 2001, 100) for each in await service.replays.window(table, start)]
    assert [each["view"]["quiet"] for each in shown] == list(range(2001))
    assert len(plays) == 2000


async def test_a_long_games_past_changes_with_an_undo_across_a_checkpoint():
    service = service_on()
    table = await opened(service, endless(LONG_GAME))
    await service.history.window(table, None, LONG_GAME)
    undone = await service.tables.command(table, "host", "undo")
    played = await service.tables.act(table, "host", "g7=w", undone["version"])
    (last,) = (await service.history.window(table, None, LONG_GAME))["moments"]
    assert (last["view"], last["events"]) == (played["view"], played["events"])


async def test_only_the_long_games_that_were_looked_at_last_are_kept(monkeypatch, plays):
    monkeypatch.setattr(past_states, "LONG_GAME", WINDOW)
    service = service_on()
    tables = [await opened(service, endless(WINDOW)) for _ in range(LONG_GAMES_KEPT + 1)]
    for table in tables:
        await service.history.window(table, None, WINDOW)
    for table, replayed in [(tables[1], 0), (tables[0], WINDOW), (tables[1], 0), (tables[2], WINDOW)]:
        plays.clear()
        await service.history.window(table, None, WINDOW)
        assert len(plays) == replayed
