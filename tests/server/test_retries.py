"""A request whose answer was lost is neither dropped nor doubled."""

import secrets
import socket

from tests.server.clients import FORWARD, HERE, OPEN, eventually
from tests.service.helpers import PIGS_WIN


def test_a_repeated_action_gets_200_and_changes_nothing(service):
    table, host, guest = service.duel()
    first = host.act(table, "d1-d2", 1, "once").ok()
    assert host.act(table, "d1-d2", 1, "once").ok() == first
    guest.play(table)
    assert host.act(table, "d1-d2", 1, "once").ok() == host.act(table, "d2-d3", 3, "once").ok()
    assert host.look(table)["actions"] == 2


def test_the_action_that_ended_the_game_can_be_repeated(service):
    table, host, _ = service.duel(options=PIGS_WIN)
    assert host.act(table, "d3xd4", 1, "last").ok() == host.act(table, "d3xd4", 1, "last").ok()


def test_an_action_that_was_undone_is_not_played_again_by_its_retry(service):
    host = service.device()
    table = host.create(options=FORWARD)
    host.act(table, "d1-d2", 0, "once").ok()
    host.command(table, "undo").ok()
    assert host.act(table, "d1-d2", 0, "once").ok()["actions"] == 0


def test_two_devices_may_use_the_same_request_id(service):
    table, host, guest = service.duel()
    host.act(table, "d1-d2", 1, "1").ok()
    assert guest.act(table, "d7-d6", 2, "1").ok()["actions"] == 2


def test_a_refusal_does_not_use_up_its_request_id(service):
    table, host, _ = service.duel()
    assert host.act(table, "d1-d3", 1, "1").status == 422
    assert host.act(table, "d1-d2", 1, "1").ok()["actions"] == 1


def test_an_action_whose_sender_hung_up_counts_once(service):
    table, host, _ = service.duel()
    body = b'{"action": "d1-d2", "version": 1, "request_id": "lost"}'
    head = (
        f"POST /api/tables/{table}/actions HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
        f"Authorization: Bearer {host.token}\r\nContent-Length: {len(body)}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", service.next_server().port)) as connection:
        connection.sendall(head.encode() + body)
        eventually(lambda: host.look(table)["actions"])
    assert host.act(table, "d1-d2", 1, "lost").ok()["version"] == 2


def test_a_repeated_creation_gets_the_same_table_with_the_same_cards(service):
    host = service.device()
    table = host.create("frogiz", request_id="mine")
    setup = service.setup(table)
    assert host.create("frogiz", request_id="mine") == table
    assert (host.tables(), service.setup(table)) == ([table], setup)
    assert service.device().create("frogiz", request_id="mine") != table


def test_a_caller_with_no_token_yet_gets_the_same_table_seat_and_token_again(service):
    stranger, request_id = service.stranger(), secrets.token_hex(16)
    made = [stranger.try_create("frogiz", [HERE, OPEN, OPEN], request_id=request_id).ok(201) for _ in "12"]
    joined = [stranger.join(made[0]["id"], request_id=request_id).ok() for _ in "12"]
    assert made[0] == made[1] and joined[0] == joined[1]
    assert joined[0]["token"] != made[0]["token"]
    assert stranger.look(made[0]["id"])["seats"][2]["kind"] == "open"


def test_a_repeated_join_gets_its_seat_even_though_the_table_is_now_full(service):
    table, guest = service.device().create("pifrog", [HERE, OPEN]), service.device()
    assert [guest.join(table, request_id="seat").ok()["seat"] for _ in "12"] == [1, 1]


def test_a_late_retry_does_not_bring_a_deleted_table_back(service):
    host = service.device()
    table = host.create(request_id="mine")
    host.leave(table)
    assert host.create(request_id="mine") == table
    assert (host.tables(), host.get(f"/api/tables/{table}").status) == ([], 404)


def test_a_repeated_command_is_carried_out_once(service):
    host = service.device()
    table = host.create(options=FORWARD)
    host.play(table)
    host.play(table)
    assert [host.command(table, "undo", request_id="back").ok()["actions"] for _ in "12"] == [1, 1]
