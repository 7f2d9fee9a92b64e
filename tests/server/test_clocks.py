"""Clocks on real servers, in real time."""

import time

import pytest

from tests.server.clients import COMPILING, HERE, Service, bot, eventually
from tests.servers import Server
from tests.service.helpers import FORWARD


def start_clocks(device, seconds):
    table = device.create("pifrog", [HERE, HERE], FORWARD, clock={"seconds": seconds, "increment": 0})
    device.act(table, "a1-a2").ok()
    assert device.act(table, "a7-a6").ok()["clock"]["running"] == 0
    return table


def flags(service, table):
    return [row for row in service.log(table) if row.kind == "flag"]


def test_a_flag_falls_once_with_nobody_connected(service):
    host = service.device()
    table = start_clocks(host, 1)
    eventually(lambda: flags(service, table))
    assert host.get("/api/tables").ok()[0]["outcome"] == {"winners": [1], "reason": "time"}
    assert host.look(table)["clock"] == {"remaining": [0, 1], "running": None}
    assert host.act(table, "b1-b2", 2).problem == (409, "stale_version")
    assert len(flags(service, table)) == 1


@pytest.mark.long("postgresql")
def test_the_time_after_a_kill_is_charged_to_nobody_and_the_flag_still_falls(database):
    with Server(database) as server:
        service = Service(server)
        host = service.device()
        started = time.monotonic()
        long, short = start_clocks(host, 600), start_clocks(host, 3)
        host.wait(long, lambda seen: seen["clock"]["remaining"][0] < 599)
        server.kill()
        killed = time.monotonic()
        time.sleep(3)
        restarted = time.monotonic()
        server.start()
        eventually(lambda: flags(service, short))
        after = host.look(long)["clock"]["remaining"][0]
        at_most_up = time.monotonic() - started - (restarted - killed)
        assert 600 - at_most_up <= after <= 597


def test_another_server_calls_the_flag_for_one_that_was_killed(empty_postgresql):
    with Server(empty_postgresql) as one, Server(empty_postgresql) as other:
        service = Service(one, other)
        table = start_clocks(service.device(one), 2)
        one.kill()
        eventually(lambda: flags(service, table))


def test_the_strongest_bot_plays_legally_on_the_shortest_clock_and_keeps_its_flag_up(single):
    host = single.device()
    table = host.create("pifrog", [bot("level8"), bot("level8")], FORWARD, clock={"seconds": 1})
    seen = host.wait(table, lambda seen: seen["actions"] >= 6, COMPILING)
    assert seen["outcome"] is None
    assert all(0 < left < 1 for left in seen["clock"]["remaining"])
    host.leave(table)


@pytest.mark.parametrize(
    ("game", "clock", "words"),
    [
        ("frogiz", {"seconds": 60}, "Frogiz is not played with a clock"),
        ("pifrog", {"seconds": 0}, "clock.seconds"),
        ("pifrog", {"seconds": "60"}, "clock.seconds"),
        ("pifrog", {"increment": 3}, "clock.seconds"),
    ],
)
def test_a_bad_clock_is_refused_by_name(single, game, clock, words):
    answer = single.device().try_create(game, clock=clock)
    assert answer.status == 422
    assert words in answer.body.decode()
