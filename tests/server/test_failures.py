"""Restarts, a full disk, a database that is away, and workers that die."""

import sys

import psutil
import pytest
import sqlalchemy as sa

from frogpond.tables import setups
from frogpond.tables.table import Entry, Seat
from tests.postgres import PASSWORD
from tests.server.clients import FORWARD, HERE, Service, back_door, bot, eventually, plant
from tests.servers import Server


def waiting_for_a_bot(database, host):
    """What a server leaves when it dies while a bot thinks."""
    seats = [Seat("person"), Seat("bot", bot="random")]
    setup = setups.first("pifrog", FORWARD, seats, host.hash, match=True, hints=False)
    return plant(database, setup, [Entry("action", {"action": "a1-a2"})])


@pytest.mark.long("postgresql")
def test_games_offers_retries_and_bots_turns_survive_a_restart(database):
    with Server(database) as server:
        service = Service(server)
        cards, host, guest = service.duel("frogiz", {})
        host.act(cards, "draw", 1, "once").ok()
        guest.command(cards, "draw").ok()
        board = host.create(options=FORWARD, request_id="board")
        host.play(board)
        host.play(board)
        host.command(board, "undo").ok()
        before = [host.look(cards), guest.look(cards), host.look(board), host.get("/api/tables").ok()]
        live = service.stranger().watch(cards)
        server.stop()
        assert live.close_code() == 1012
        thinking = waiting_for_a_bot(database, other := service.device())

        server.start()
        eventually(lambda: len(service.log(thinking)) == 2)  # With nobody asking for that table.
        after = [host.look(cards), guest.look(cards), host.look(board), host.get("/api/tables").ok()]
        for seen in before[:3] + after[:3]:
            del seen["bots_ready"]
        assert after == before
        assert host.act(cards, "draw", 1, "once").ok()["actions"] == 1
        assert host.create(options=FORWARD, request_id="board") == board
        assert (host.play(cards)["actions"], other.play(thinking)["actions"]) == (2, 3)
        service.close()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
def test_on_a_full_disk_nothing_is_acknowledged_or_shown_and_play_goes_on_once_there_is_room(single):
    table, host, guest = single.duel()
    live, process = guest.watch(table), psutil.Process(single.servers[0].process.pid)
    live.next()
    room = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (len(single.servers[0].output) + 1000, room[1]))
    try:
        for answer in (host.act(table, "a1-a2", 1, "a"), host.command(table, "resign"), host.try_create()):
            assert answer.problem == (503, "write_failed")
        assert host.look(table)["version"] == 1
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, room)
    assert "The database failed" in single.servers[0].output
    assert host.act(table, "b1-b2", 1, "a").ok()["view"] == live.next()["view"]
    assert host.tables() == [table]


def test_while_postgresql_is_away_nothing_is_acknowledged_and_afterwards_everything_works(pair, cluster):
    table, host, guest = pair.duel()
    host, guest = host.on(pair.servers[0]), guest.on(pair.servers[1])
    live = guest.watch(table)
    host.look(table)
    cluster.crash()
    try:
        assert host.act(table, "a1-a2", 1, "a").problem == (503, "write_failed")
        assert guest.get(f"/api/tables/{table}").problem == (503, "read_failed")
        assert host.try_create().status == 503
        assert host.watch(table).close_code() == 1013
    finally:
        cluster.start()
    assert host.act(table, "a1-a2", 1, "a").ok()["version"] == 2
    live.until(version=2)
    host.watch(table)
    live.until(lambda heard: heard["seats"][0]["connected"])
    assert not any(PASSWORD in server.output for server in pair.servers)


def test_a_worker_that_missed_notifications_reads_again_and_relearns_who_is_connected(pair):
    table, host, guest = pair.duel()
    host, guest = host.on(pair.servers[0]), guest.on(pair.servers[1])
    live = guest.watch(table)
    live.next()
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"

    def count(what):
        with back_door(pair.database) as connection:
            return connection.scalar(sa.text(f"SELECT count({what}) {listeners}"))

    eventually(lambda: count("*") == 2)
    count("pg_terminate_backend(pid)")
    host.act(table, "a1-a2", 1).ok()
    host.watch(table)
    live.until(lambda heard: heard["seats"][0]["connected"], version=2)


def test_when_a_worker_dies_another_plays_its_bots_turn_once_and_shows_its_players_gone(pair):
    survivor = pair.servers[0]
    with Server(pair.database) as doomed:
        table, host, guest = pair.duel()
        live = host.on(survivor).watch(table)
        guest.on(doomed).watch(table)
        live.until(lambda heard: heard["seats"][1]["connected"])
        # A bot that opens a game waits for its page, so this one has not moved yet.
        opening = host.on(doomed).create("pifrog", [bot("random"), HERE], FORWARD)
        doomed.kill()
    live.until(lambda heard: not heard["seats"][1]["connected"])
    eventually(lambda: pair.log(opening))
    assert [host.look(opening)["actions"] for _ in pair.servers] == [1, 1]


@pytest.mark.skipif(sys.platform == "win32", reason="it lists the workers by their command lines")
@pytest.mark.long
def test_workers_share_a_port_are_replaced_when_they_die_and_stop_with_their_supervisor(empty_postgresql):
    with Server(empty_postgresql, "--workers", "2") as server:
        service, supervisor = Service(server), psutil.Process(server.process.pid)

        def workers():
            living = [child for child in supervisor.children() if child.status() != psutil.STATUS_ZOMBIE]
            return {child for child in living if "spawn_main" in " ".join(child.cmdline())}

        first = eventually(lambda: len(found := workers()) == 2 and found)
        table, host, guest = service.duel()
        host.play(table)
        first.pop().kill()
        guest.play(table)
        second = eventually(lambda: len(found := workers()) == 2 and first < found and found)
        assert host.play(table)["actions"] == 3
        supervisor.kill()
        eventually(lambda: not any(each.is_running() and each.status() != "zombie" for each in second))
