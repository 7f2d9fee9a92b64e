"""A server that a static site plays through."""

import hashlib
import json
import socket
from importlib import resources

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from frogpond import FrogpondError
from frogpond.ui import site_urls
from frogpond.ui.protocol import OLDEST_SITE, PROTOCOL
from tests.server.clients import HERE, OPEN, PATIENCE, Service
from tests.servers import Server

ORIGIN = "https://family.example"
SITE = f"{ORIGIN}/Pond/"
FROM_SITE = {"Origin": ORIGIN, "Frogpond-Site": str(PROTOCOL)}


@pytest.fixture(scope="module")
def metrics_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture(scope="module")
def pond(tmp_path_factory, metrics_port):
    flags = ["--site", "HTTPS://Family.example:443/Pond/index.html#/pond", "--metrics", str(metrics_port)]
    with Server(tmp_path_factory.mktemp("pond") / "pond.db", *flags) as server:
        yield Service(server)


def socket_at(pond, table, token, origin=ORIGIN, protocol=PROTOCOL):
    address = f"ws://127.0.0.1:{pond.servers[0].port}/api/tables/{table}/live"
    return connect(
        address, origin=origin, subprotocols=[f"frogpond-site.{protocol}", f"token.{token}"], proxy=None
    )


def test_links_lead_to_the_site_only_when_the_site_asks(pond):
    host = pond.device()
    table = host.create(seats=[HERE, OPEN])
    assert host.get(f"/api/tables/{table}/invite", FROM_SITE).ok()["url"] == f"{SITE}#/t/{table}"
    assert (
        host.get(f"/api/tables/{table}/seats/0/link", FROM_SITE)
        .ok()["url"]
        .startswith(f"{SITE}#/t/{table}#seat=")
    )
    assert host.get(f"/api/tables/{table}/invite").ok()["url"].startswith("http://127.0.0.1")


@pytest.mark.parametrize(
    "origin", ["https://other.example", "http://family.example", f"{ORIGIN}.evil.example", "null"]
)
def test_any_other_site_is_refused_and_can_read_nothing(pond, origin):
    host = pond.device()
    table = host.create()
    answer = host.get(f"/api/tables/{table}", FROM_SITE | {"Origin": origin})
    assert answer.problem == (403, "wrong_origin")
    assert "access-control-allow-origin" not in answer.headers
    with pytest.raises(InvalidStatus):
        socket_at(pond, table, host.token, origin)


def test_the_site_is_known_by_its_token_alone_and_cannot_act_by_a_cookie(pond):
    host, stranger = pond.device(), pond.stranger()
    table, cookie = host.create(), {"Cookie": f"frogpond={host.token}"}
    assert stranger.get(f"/api/tables/{table}", cookie).ok()["host"]
    assert not stranger.get(f"/api/tables/{table}", cookie | FROM_SITE).ok()["host"]
    assert stranger.get(f"/api/tables/{table}", cookie | {"Origin": ORIGIN}).problem == (403, "wrong_origin")
    answer = host.post("/api/token", None, FROM_SITE)
    assert answer.headers["access-control-allow-origin"] == ORIGIN
    assert not {"set-cookie", "access-control-allow-credentials"} & set(answer.headers)
    with socket_at(pond, table, host.token) as live:
        assert live.subprotocol == f"frogpond-site.{PROTOCOL}"
        assert json.loads(live.recv(PATIENCE))["host"]


def test_with_hints_off_the_site_gets_no_record_of_a_game_in_play(pond):
    table, host, _ = pond.duel()
    assert host.get(f"/api/tables/{table}/record", FROM_SITE).problem == (409, "still_playing")


@pytest.mark.parametrize(
    ("protocol", "code", "line"),
    [
        (PROTOCOL + 1, "server_too_old", "Update the server."),
        (OLDEST_SITE - 1, "site_too_old", "publish the site again"),
    ],
)
def test_a_site_of_another_protocol_is_told_which_to_update_and_so_is_the_host(pond, protocol, code, line):
    host = pond.device()
    table = host.create()
    for _ in range(2):
        answer = host.request(
            "DELETE", f"/api/tables/{table}", None, FROM_SITE | {"Frogpond-Site": str(protocol)}
        )
    assert (answer.problem, host.tables()) == ((409, code), [table])
    assert pond.servers[0].output.count(line) == 1
    with (
        socket_at(pond, table, host.token, protocol=protocol) as live,
        pytest.raises(ConnectionClosed, match=code),
    ):
        live.recv(PATIENCE)


def test_a_server_with_no_site_says_so_to_one_on_its_own_host(single):
    assert single.device().get("/api/tables", {"Frogpond-Site": "1"}).problem == (403, "wrong_site")


def test_the_protocol_is_reconsidered_whenever_the_calls_or_their_answers_change():
    """If sites now need what an earlier server lacks, raise PROTOCOL. Either way, then renew this line."""
    declared = resources.files("frogpond.ui") / "backend"
    texts = [(declared / name).read_text("utf-8") for name in ("calls.js", "answer_types.js")]
    assert (PROTOCOL, hashlib.sha256("".join(texts).encode()).hexdigest()[:8]) == (1, "19f6c84a")


@pytest.mark.parametrize(
    "text", ["family.example", "ftp://family.example", "https://a.example/?x=1", "https://a b", ""]
)
def test_what_is_no_address_of_a_site_is_refused(text):
    with pytest.raises(FrogpondError, match="--site must be an address like"):
        site_urls.checked(text, "--site")


def test_metrics_are_on_their_own_port_and_neither_they_nor_the_log_hold_a_name_or_an_address(
    pond, metrics_port
):
    host = pond.device()
    table = host.create(seats=[HERE | {"name": "Zebedee"}, OPEN])
    for path in (
        f"/api/tables/{table}/check?action=Zebedee",
        f"/t/{table}",
        f"/{table}",
        f"/api/tables/{table}/invite",
    ):
        host.get(path)
    host.request("Zebedee", f"/t/{table}")
    host.get(f"/t/{table}", {"Origin": "https://Zebedee.example"})
    with socket_at(pond, table, host.token) as live:
        live.recv(PATIENCE)
        text = httpx.get(f"http://127.0.0.1:{metrics_port}/metrics", trust_env=False).text
    assert (
        'frogpond_requests_total{method="GET",route="/api/tables/{table_id}/check",status="200"} 1.0' in text
    )
    assert 'route="/api/tables/{table_id}/invite"' in text
    assert "frogpond_sockets 1.0" in text
    assert "frogpond_problems_total 0" not in text
    assert host.get("/metrics").status == 404
    told = (text + pond.servers[0].output).lower()
    assert [secret for secret in (table, "zebedee", host.token.lower()) if secret in told] == []
