"""Limits, and the checks on who is asking."""

import re
import socket

import pytest
from websockets.exceptions import InvalidStatus

from frogpond import FrogpondError, records
from frogpond.server.middleware import rate_limits as limits
from frogpond.tables import requests, setups
from frogpond.tables.seating import Presence
from frogpond.tables.table import MAX_ACTIONS, Entry, Seat, begin
from tests.server.clients import FORWARD, HERE, OPEN, PATIENCE, Service, plant
from tests.servers import Server

PUBLIC = "https://frogs.example.org"
ENDLESS = FORWARD | {"repetition_limit": None, "quiet_limit": None}


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    """A server as it runs behind a proxy, with its rate limits on."""
    with Server(tmp_path_factory.mktemp("hosted") / "pond.db", "--public-url", f"{PUBLIC}:443/") as server:
        service = Service(server)
        yield service
        service.close()


def proxied(address, host="frogs.example.org"):
    return {"Host": host, "Origin": PUBLIC, "X-Forwarded-For": address, "X-Forwarded-Proto": "https"}


def exchange(service, data):
    with socket.create_connection(("127.0.0.1", service.servers[0].port), PATIENCE) as connection:
        connection.sendall(data)
        return connection.recv(4096)


@pytest.mark.parametrize(
    "name", ["x" * 24, "🐸" * 24, "نیلوفر", "小蛙", "👩\u200d🌾", "<img src=x onerror=f()>", "'); --"]
)
def test_a_name_of_up_to_24_characters_in_any_script_is_kept_as_it_is(service, name):
    host = service.device()
    table = host.create("pifrog", [HERE | {"name": name}, OPEN])
    service.device().join(table, name=name).ok()
    assert [seat["name"] for seat in host.look(table)["seats"]] == [name, name]
    assert [seat["name"] for seat in host.get("/api/tables").ok()[0]["seats"]] == [name, name]


@pytest.mark.parametrize("name", ["x" * 25, "a\0", "a\nb", "\x1b[2J", "\x85", "\ud800", "\u202eabc", 7, None])
def test_a_name_that_is_too_long_or_not_plain_text_gets_422(single, name):
    host = single.device()
    for answer in (
        host.try_create("pifrog", [HERE | {"name": name}, OPEN]),
        host.join(host.create("pifrog", [HERE, OPEN]), name=name),
    ):
        assert answer.problem == (422, "invalid_request") and "name" in answer.json["detail"]


def test_a_body_may_have_64_kib_and_no_more_whatever_length_it_declares(single):
    host, body = single.device(), '{"game": "pifrog", "seats": [{"kind": "here"}, {"kind": "here"}]}'
    assert host.post("/api/tables", body.ljust(64 * 1024)).status == 201
    assert host.post("/api/tables", body.ljust(64 * 1024 + 1)).problem == (413, "too_large")
    assert host.post("/api/tables", iter([body.encode(), b" " * 64 * 1024])).problem == (413, "too_large")


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"\xff\xfe\xfd",
        b"null",
        b"[" * 30_000,
        b'{"version": ' + b"9" * 9000 + b"}",
        b'{"action": "\\ud800", "version": 1, "request_id": "\\udfff"}',
        b'{"\\ud800": NaN}',
        b'{"action": "d1-d2", "version": "1", "request_id": "a"}',
        b'{"action": "d1-d2", "version": 1}',
    ],
    ids=range(10),
)
def test_a_body_that_cannot_be_read_gets_422(single, body):
    table, host, _ = single.duel()
    for path in (f"/api/tables/{table}/actions", f"/api/tables/{table}/commands", "/api/tables"):
        assert host.post(path, body).problem == (422, "invalid_request")


def test_headers_without_end_are_cut_off(single):
    assert exchange(single, b"GET / HTTP/1.1\r\nX: " + b"x" * 66_000).startswith(b"HTTP/1.1 400")


def test_a_game_ends_unfinished_at_20000_actions_and_its_record_can_be_read(service):
    host = service.device()
    setup = setups.first("pifrog", ENDLESS, [Seat("person")] * 2, host.hash, match=True, hints=False)
    turns = ("a1=e", "a7=e", "a1=w", "a7=w") * (MAX_ACTIONS // 4)
    table = plant(service.database, setup, [Entry("action", {"action": turn}) for turn in turns[:-1]])
    host = host.on(service.servers[0])
    assert host.look(table)["outcome"] is None
    assert host.act(table, turns[-1]).ok()["outcome"] == {"winners": [], "reason": "unfinished"}
    assert len(records.loads(host.get(f"/api/tables/{table}/record").body).actions) == 20_000


def test_a_log_full_of_offers_takes_no_more_but_a_player_can_still_resign():
    setup = setups.first("pifrog", {}, [Seat("person"), Seat("open")], "host", match=True, hints=False)
    table = begin("table", setup)._replace(version=requests.MAX_COMMANDS)
    with pytest.raises(FrogpondError, match="too many offers"):
        requests.seat_command(table, "host", "free_seat", 1, None, Presence((), lambda _: 0))
    with pytest.raises(FrogpondError, match="too many offers"):
        requests.join(table, Seat("person", device="guest"))
    assert requests.command(table, "host", "resign", None, answering=False).entry.kind == "resign"


@pytest.mark.parametrize("host", ["localhost:1", "127.0.0.1", "[::1]:8374", "LOCALHOST"])
def test_a_loopback_server_answers_to_loopback_names(single, host):
    assert single.stranger().get("/healthz", {"Host": host}).status == 200


@pytest.mark.parametrize("host", ["frogs.example.org", "127.0.0.1.example.org", "a@localhost", "[", ""])
def test_a_loopback_server_refuses_any_other_name_even_if_it_claims_to_be_proxied(single, host):
    headers = {"Host": host, "X-Forwarded-For": "192.0.2.1", "X-Forwarded-Host": "localhost"}
    assert single.stranger().get("/healthz", headers).problem == (403, "wrong_host")


@pytest.mark.parametrize("origin", ["https://example.org", "http://127.0.0.1:1", "null", ""])
def test_another_site_can_neither_post_nor_open_a_socket(single, origin):
    table, host, _ = single.duel()
    answer = host.post(f"/api/tables/{table}/commands", {"command": "resign"}, {"Origin": origin})
    assert answer.problem == (403, "wrong_origin")
    with pytest.raises(InvalidStatus, match="403"):
        host.watch(table, {"Origin": origin})
    assert host.watch(table, {"Origin": single.servers[0].url}).next()["outcome"] is None


@pytest.mark.parametrize("path", ["/healthz", "/api/tables/none", "/static/art/logo.svg"])
def test_every_answer_has_a_policy_that_allows_nothing_inline_or_from_elsewhere(single, path):
    headers = single.stranger().get(path).headers
    policy = dict(part.split(maxsplit=1) for part in headers["Content-Security-Policy"].split(";"))
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}
    assert headers["X-Content-Type-Options"] == "nosniff"


@pytest.mark.parametrize("host", ["frogs.example.org", "127.0.0.1:8374"])
def test_behind_a_proxy_with_tls_the_public_site_is_served_whichever_host_it_passes_on(hosted, host):
    headers, device = proxied("192.0.2.1", host), hosted.device()
    made = device.post("/api/tables", {"game": "pifrog", "seats": [HERE, OPEN]}, headers)
    table = made.ok(201)["id"]
    assert "Secure" in made.headers["Set-Cookie"]
    invite = device.get(f"/api/tables/{table}/invite", headers).ok()
    assert invite == {"url": f"{PUBLIC}/t/{table}", "reachable": True}
    assert device.watch(table, {"Origin": PUBLIC}).next()["id"] == table
    assert device.get("/healthz", headers | {"Origin": "https://example.org"}).problem == (
        403,
        "wrong_origin",
    )
    assert device.get("/healthz", {"Host": "example.org"}).problem == (403, "wrong_host")


def until_refused(ask):
    for count in range(5000):
        if (answer := ask()).status == 429:
            assert answer.json["code"] == "rate_limited"
            assert re.fullmatch("[1-9][0-9]*", answer.headers["Retry-After"])
            return count
    pytest.fail("it was never refused")


def test_one_address_gets_429_after_ten_new_tables_for_each_of_a_class_and_others_play_on(hosted):
    host, body, school = hosted.device(), {"game": "frogiz", "seats": [HERE, HERE]}, proxied("192.0.2.2")
    table = host.create("frogiz")
    assert until_refused(lambda: host.post("/api/tables", body, school)) >= 300
    assert host.post("/api/tables", body, proxied("192.0.2.3")).status == 201
    commands = f"/api/tables/{table}/commands"
    assert host.post(commands, {"command": "resign"}, school).status == 200
    assert until_refused(lambda: host.post(commands, {"command": "rematch"}, school)) < 300


def test_one_address_gets_429_after_ten_hints_for_each_of_a_class(hosted):
    host = hosted.device()
    hint = f"/api/tables/{host.create('frogiz')}/hint"
    assert until_refused(lambda: host.get(hint, proxied("192.0.2.4"))) >= 300
    assert host.get(hint, proxied("192.0.2.5")).status == 200


def test_with_rate_limits_off_nothing_is_refused(single):
    host = single.device()
    hint = f"/api/tables/{host.create('frogiz')}/hint"
    assert {host.get(hint).status for _ in range(400)} == {200}


def refusal(allowance, address):
    try:
        allowance.spend(address)
    except FrogpondError as error:
        return error.params["seconds"]
    return None


def test_an_allowance_comes_back_when_retry_after_says_and_never_passes_its_burst():
    now = 0
    allowance = limits.Allowance(2, 0.1, lambda: now)
    assert [refusal(allowance, "a") for _ in range(3)] == [None, None, 10]
    now = 10
    assert [refusal(allowance, "a") for _ in range(2)] == [None, 10]
    now = 1000
    assert [refusal(allowance, "a") for _ in range(3)] == [None, None, 10]


def test_a_households_ipv6_addresses_share_one_allowance():
    allowance = limits.Allowance(1, 1, lambda: 0)
    addresses = ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1", "::ffff:192.0.2.1", "::ffff:192.0.2.2")
    assert [refusal(allowance, address) for address in addresses] == [None, 1, None, None, None]
    assert refusal(allowance, "192.0.2.1") == 1


def test_an_allowance_forgets_the_quietest_address_rather_than_grow(monkeypatch):
    monkeypatch.setattr(limits, "MOST_ADDRESSES", 2)
    allowance = limits.Allowance(1, 1, lambda: 0)
    assert [refusal(allowance, address) for address in "abacab"] == [None, None, 1, None, 1, None]
