"""The WebSocket."""

import json
import socket
import sys

import pytest

from frogpond.service.tables.live_table import QUEUE_LIMIT
from tests.server.clients import FORWARD, HERE, bot


def connected(message):
    return [seat["connected"] for seat in message["seats"]]


def test_a_socket_starts_with_the_present_and_then_gets_every_version_with_its_events(service):
    table, host, guest = service.duel()
    host.play(table)
    spectators = [service.stranger().watch(table) for _ in service.servers]
    for live in spectators:
        assert live.next() == {"type": "snapshot", **service.stranger().look(table)}
    answers = [device.play(table) for device in (guest, host) * 3]
    for live in spectators:
        for answer in answers:
            heard = live.next()
            assert [heard[name] for name in ("version", "events", "view")] == [
                answer[name] for name in ("version", "events", "view")
            ]
            assert heard["legal_actions"] == []


def test_a_players_socket_brings_their_legal_actions_and_the_offers_to_them(service):
    table, host, guest = service.duel()
    live = guest.watch(table)
    host.play(table)
    assert live.until(version=2)["legal_actions"] == guest.look(table)["legal_actions"] != []
    host.command(table, "draw").ok()
    assert "decline" in live.until(version=3)["commands"]


def test_a_bots_whole_turn_arrives_action_by_action(service):
    host = service.device()
    table = host.create("frogiz", [bot("greedy"), HERE], {"seed": 1})
    live = host.watch(table)
    versions = [(heard := live.next())["version"]]
    while heard["to_move"] == 0:
        versions.append((heard := live.next())["version"])
    assert sorted(set(versions)) == list(range(versions[-1] + 1)) and versions == sorted(versions)


def test_a_player_is_connected_until_their_last_socket_closes(service):
    table, host, guest = service.duel()
    live = host.watch(table)
    assert connected(live.next()) == [True, False]
    first, second = guest.watch(table), guest.watch(table)
    for each in (live, first, second):
        each.until(lambda heard: connected(heard) == [True, True])
    first.socket.close()
    host.play(table)
    assert connected(live.until(version=2)) == [True, True]
    second.socket.close()
    live.until(lambda heard: connected(heard) == [True, False])
    host.wait(table, lambda seen: connected(seen) == [True, False])


def test_a_reaction_reaches_everyone_once_and_is_not_stored(service):
    table, host, guest = service.duel()
    sockets = [guest.watch(table), host.watch(table), service.stranger().watch(table)]
    for live in sockets:
        live.next()
    sockets[0].send(type="react", picture="heart")
    for live in sockets:
        assert live.until(type="reaction") == {"type": "reaction", "seat": 1, "picture": "heart"}
    assert host.play(table)["version"] == 2
    for live in sockets:
        assert live.until(lambda heard: heard.get("version") != 1)["type"] == "snapshot"


def test_a_burst_of_reactions_is_thinned(single):
    table, host, _ = single.duel()
    live = host.watch(table)
    for _ in range(40):
        live.send(type="react", picture="wow")
    live.send(type="ping")
    heard = list(iter(lambda: live.next()["type"], "pong"))
    assert 1 <= heard.count("reaction") < 10


def test_a_ping_from_anyone_gets_a_pong(single):
    table, host, _ = single.duel()
    for device in (host, single.stranger()):
        live = device.watch(table)
        live.next()
        live.send(type="ping")
        assert live.next() == {"type": "pong"}


@pytest.mark.parametrize(
    "message", ["", "{", b'{"type": "ping"}', '{"type": "react", "picture": "<b>"}', '{"type": "act"}']
)
def test_any_other_message_closes_the_socket(single, message):
    table, host, _ = single.duel()
    live = host.watch(table)
    live.socket.send(message)
    assert live.close_code() == 1008


def test_a_spectator_cannot_react(single):
    live = single.device().watch(single.duel()[0])
    live.send(type="react", picture="wave")
    assert live.close_code() == 1008


def test_a_message_may_have_64_kib_and_no_more(single):
    live = single.stranger().watch(single.duel()[0])
    live.socket.send(json.dumps({"type": "ping"}).ljust(64 * 1024))
    live.until(type="pong")
    live.socket.send(json.dumps({"type": "ping"}).ljust(64 * 1024 + 1))
    assert live.close_code() == 1009


@pytest.mark.skipif(sys.platform != "linux", reason="other kernels buffer more than this sends")
def test_a_stalled_client_holds_nobody_up_and_skips_to_the_present_when_it_wakes(single):
    host = single.device()
    table = host.create(options=FORWARD | {"repetition_limit": None, "quiet_limit": None})
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    narrow.connect(("127.0.0.1", single.servers[0].port))
    stalled, awake = host.watch(table, sock=narrow, max_queue=1), host.watch(table)
    last = 3 * QUEUE_LIMIT
    for version in range(last):
        host.act(table, ("a1=e", "a7=e", "a1=w", "a7=w")[version % 4], version).ok()
        awake.until(version=version + 1)
    caught_up = list(iter(lambda: stalled.next()["version"], last))
    assert caught_up == sorted(caught_up)
    assert len(caught_up) < last
