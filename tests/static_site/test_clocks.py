"""Timed tables in a browser's storage, and in its backups."""

import json

import pytest

from frogpond.browser.calls import DEVICE
from frogpond.core.errors import RecordError
from frogpond.tables.errors import ConflictError
from tests.service.helpers import DAY, FORWARD, elapse
from tests.static_site.test_backup import Tab

pytestmark = pytest.mark.anyio


async def running(tab):
    table = {"game": "pifrog", "seats": [{"kind": "here"}] * 2, "options": FORWARD, "clock": {"seconds": 600}}
    table_id = (await tab.calls.ask("POST /api/tables", table))["id"]
    await tab.play(table_id, "a1-a2 a7-a6")
    return table_id


async def remaining(tab, table):
    return (await tab.service.tables.look(table, DEVICE))["clock"]["remaining"]


@pytest.mark.parametrize("full", [False, True])
async def test_clocks_run_while_a_page_is_open_even_with_storage_full(full):
    tab = Tab()
    table = await running(tab)
    tab.database.full = full
    await elapse(20, tab.service)
    await tab.play(table, "b1-b2")
    tab.database.full = False
    await tab.store.retry()
    await elapse(5, tab.service)
    later = Tab(tab.database)
    later.service.clock.now += DAY
    assert await remaining(later, table) == [580, 595]


@pytest.mark.parametrize("uptime_there", [0, 500])
async def test_a_backup_carries_a_running_clock_to_a_device_with_another_uptime(uptime_there):
    here, there = Tab(), Tab()
    await elapse(uptime_there, there.service)
    await elapse(100, here.service)
    table = await running(here)
    await elapse(20, here.service)
    assert [await there.restore_from(here), await there.restore_from(here)] == [1, 0]
    assert await remaining(there, table) == [580, 600]
    await elapse(580, there.service)
    with pytest.raises(ConflictError):
        await there.play(table, "b1-b2")
    assert await here.restore_from(there) == 1
    assert (await here.service.tables.look(table, DEVICE))["outcome"]["reason"] == "time"
    assert len(await here.games()) == 1


async def test_a_backup_carries_the_free_minute_of_a_game_that_nobody_has_begun():
    here, there = Tab(), Tab()
    await elapse(500, there.service)
    await elapse(100, here.service)
    table = {"game": "pifrog", "seats": [{"kind": "here"}] * 2, "options": {}, "clock": {"seconds": 600}}
    table_id = (await here.calls.ask("POST /api/tables", table))["id"]
    await elapse(20, here.service)
    assert [await there.restore_from(here), await there.restore_from(here)] == [1, 0]
    assert (await there.service.tables.look(table_id, DEVICE))["free_time"] == 40


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("setup", {"clock": {"seconds": 0, "increment": 0}}),
        ("setup", {"clock": None}),
        ("setup", {"started": "today"}),
        ("setup", {"started": 1e300}),
        ("setup", {"uptime": "now"}),
        ("entry", {"clock": None}),
        ("entry", {"clock": {"left": [1, 1], "since": 0, "free": [1]}}),
        ("entry", {"clock": {"left": [1, 1], "since": 0, "lag_quota": None}}),
        ("entry", {"clock": {"left": [1], "since": 0}}),
        ("entry", {"clock": {"left": [1, -1], "since": 0}}),
        ("entry", {"clock": {"left": [1, 1], "since": "now"}}),
    ],
)
async def test_a_backup_with_a_damaged_clock_is_refused(part, damage):
    tab = Tab()
    await running(tab)
    backup = {"tables": json.loads(await tab.calls.back_up())}
    [table] = backup["tables"]
    (table["setup"] if part == "setup" else table["log"][-1][1]).update(damage)
    with pytest.raises(RecordError, match="game 1 cannot be played back"):
        await Tab().calls.restore(json.dumps(backup))
