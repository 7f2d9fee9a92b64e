"""A backup adds to a device, destroys nothing there, and is refused whole if any of it is damaged."""

import copy
import json
import re
from contextlib import suppress
from functools import reduce
from operator import getitem
from pathlib import Path

import pytest

from frogpond.browser.calls import DEVICE, Calls
from frogpond.browser.store import BrowserStore
from frogpond.core.errors import RecordError
from frogpond.tables.errors import NotFoundError
from tests.service.helpers import FORWARD, PERSON, service_on
from tests.static_site.memory_database import MemoryDatabase

pytestmark = pytest.mark.anyio

FORMAT_1 = Path(__file__).parent / "format_1" / "backup.json"


class Tab:
    def __init__(self, database=None):
        self.database = database or MemoryDatabase()
        self.store = BrowserStore(self.database, lambda _saving: None)
        self.service = service_on(self.store)
        self.calls = Calls(self.service, self.store, str)

    async def start(self, actions=""):
        table = await self.service.tables.start(DEVICE, "pifrog", [PERSON, PERSON], FORWARD)
        await self.play(table, actions)
        return table

    async def play(self, table, actions):
        for action in actions.split():
            await self.service.tables.act(
                table, DEVICE, action, (await self.service.tables.look(table, DEVICE))["version"]
            )

    async def restore_from(self, other):
        return await self.calls.restore(f'{{"tables": {await other.calls.back_up()}}}')

    async def games(self):
        """The actions of each stored game, as a newly opened tab finds them."""
        tables = Tab(self.database).service.tables
        states = [(await tables.table(each["id"])).state for each in await tables.list_for(DEVICE)]
        return sorted(" ".join(map(str, state.actions)) for state in states)


async def two_devices():
    here, there = Tab(), Tab()
    table = await here.start("a1-a2 a7-a6")
    assert await there.restore_from(here) == 1
    return here, there, table


@pytest.mark.parametrize(
    ("ours", "theirs", "added", "games"),
    [
        ("", "", 0, ["a1-a2 a7-a6"]),
        ("b1-b2", "", 0, ["a1-a2 a7-a6 b1-b2"]),
        ("", "b1-b2", 1, ["a1-a2 a7-a6 b1-b2"]),
        ("b1-b2", "c1-c2", 1, ["a1-a2 a7-a6 b1-b2", "a1-a2 a7-a6 c1-c2"]),
    ],
    ids=["same", "longer", "shorter", "diverged"],
)
async def test_restoring_to_and_fro_keeps_every_game_once(ours, theirs, added, games):
    here, there, table = await two_devices()
    await here.play(table, ours)
    await there.play(table, theirs)
    assert [await here.restore_from(there), await here.restore_from(there)] == [added, 0]
    await there.restore_from(here)
    assert await here.restore_from(there) == 0
    assert await here.games() == await there.games() == games


async def test_two_games_that_began_alike_are_both_restored():
    here, there = Tab(), Tab()
    await here.start("a1-a2 a7-a6")
    await there.start("a1-a2")
    await here.restore_from(there)
    assert await here.games() == ["a1-a2", "a1-a2 a7-a6"]


@pytest.mark.parametrize("full", [False, True])
async def test_a_deleted_game_comes_back_as_the_backup_has_it(full):
    here, there, table = await two_devices()
    await here.play(table, "b1-b2")
    here.database.full = full
    await here.service.tables.leave(table, DEVICE)
    assert await here.restore_from(there) == 1
    await here.play(table, "c1-c2")
    here.database.full = False
    await here.store.retry()
    assert await here.games() == ["a1-a2 a7-a6 c1-c2"]


async def test_a_backup_holds_what_full_storage_could_not():
    here, there, table = await two_devices()
    here.database.full = True
    await here.play(table, "b1-b2")
    await there.restore_from(here)
    assert await there.games() == ["a1-a2 a7-a6 b1-b2"]


@pytest.mark.parametrize("found_by", ["retry", "action"])
async def test_unsaved_play_that_another_tab_overtakes_is_kept_as_a_copy(found_by):
    first = Tab()
    second, table = Tab(first.database), await first.start("a1-a2")
    first.database.full = True
    await first.play(table, "a7-a6")
    first.database.full = False
    await second.play(table, "b7-b6")
    if found_by == "retry":
        assert await first.store.retry() == [table]
    with pytest.raises(NotFoundError):
        await first.service.tables.act(table, DEVICE, "c1-c2", 2)
    await first.play(table, "d1-d2")
    assert await first.games() == ["a1-a2 a7-a6", "a1-a2 b7-b6 d1-d2"]


async def test_the_games_in_a_backup_of_format_1_come_back_whole():
    text, tab = FORMAT_1.read_text("utf-8"), Tab()
    assert await tab.calls.restore(text) == 4
    again = json.loads(await tab.calls.back_up())
    for path in places(saved := json.loads(text)["tables"]):
        before, after = (reduce(getitem, path, tables) for tables in (saved, again))
        assert isinstance(before, dict | list) or after == before


@pytest.mark.parametrize(
    "damage",
    [lambda text: text.replace('"d3xd4"', '"d3xd5"'), lambda text: re.sub(r', "seed": "\d+"', "", text)],
)
async def test_a_damaged_backup_changes_nothing_and_names_the_cause(damage):
    tab = Tab()
    with pytest.raises(RecordError, match=r"game \d cannot be played back"):
        await tab.calls.restore(damage(FORMAT_1.read_text("utf-8")))
    assert tab.database.tables == {}


def places(value, path=()):
    """The path to every part of some JSON."""
    parts = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, part in parts:
        yield (*path, key)
        yield from places(part, (*path, key))


@pytest.mark.parametrize("wrong", [1.5, [[]], {"a": {}}], ids=str)
async def test_a_value_of_the_wrong_type_is_refused_wherever_it_is(wrong):
    whole, accepted = json.loads(FORMAT_1.read_bytes()), []
    for path in places(whole["tables"], ("tables",)):
        saved = part = copy.deepcopy(whole)
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = wrong
        tab = Tab()
        with suppress(RecordError):
            await tab.calls.restore(json.dumps(saved))
            accepted.append((path[-1], type(wrong)))
            continue
        assert tab.database.tables == {}
    assert set(accepted) == ({("updated", float)} if isinstance(wrong, float) else set())
