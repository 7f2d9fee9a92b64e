"""The site and its server behind the real Caddy, with the shipped configuration and TLS, on loopback."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.device import HUMAN, OPEN
from tests.coach.games import SHORT_GAME
from tests.server.clients import Service, eventually
from tests.servers import Server
from tests.static_site.with_server import JoinedDevice, rebuild

CADDYFILE = Path(__file__).parents[2] / "hosting" / "Caddyfile"


@contextmanager
def caddy(folder, port, upstream):
    """Yields a client that trusts its certificate. Its ports are all that is changed."""
    settings = os.environ | {
        "FROGPOND_NAME": f"localhost:{port}",
        "FROGPOND_UPSTREAM": f"127.0.0.1:{upstream}",
        "FROGPOND_SITE_FOLDER": str(folder / "site"),
        "XDG_DATA_HOME": str(folder),
        "XDG_CONFIG_HOME": str(folder),
    }
    config = json.loads(subprocess.check_output(["caddy", "adapt", "--config", CADDYFILE], env=settings))
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    (folder / "caddy.json").write_text(json.dumps(config))
    authority = folder / "caddy/pki/authorities/local/root.crt"

    def client_once_up():
        assert process.poll() is None, (folder / "caddy.log").read_text()
        with suppress(OSError, httpx.TransportError):
            trust = ssl.create_default_context(cafile=authority)
            client = httpx.Client(
                base_url=f"https://localhost:{port}", verify=trust, trust_env=False, timeout=60
            )
            return client.get("/healthz").is_success and client

    with (
        (folder / "caddy.log").open("w") as log,
        subprocess.Popen(
            ["caddy", "run", "--config", folder / "caddy.json"], env=settings, stderr=log
        ) as process,
    ):
        try:
            yield eventually(client_once_up)
        finally:
            process.kill()


@contextmanager
def load_on(server):
    """Yields the tables that have been acknowledged so far."""
    made, stop, device = [], threading.Event(), Service(server).device()

    def keep_playing():
        while not stop.is_set():
            made.append(device.create("frogiz"))
            device.play(made[-1])

    thread = threading.Thread(target=keep_playing)
    thread.start()
    try:
        eventually(lambda: made)
        yield made
    finally:
        stop.set()
        thread.join()


@pytest.mark.skipif(not shutil.which("caddy") and not os.environ.get("CI"), reason="Caddy is not installed")
def test_a_game_by_link_a_large_file_a_backup_under_load_and_a_restore(browser, site_folder, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    url, database = f"https://localhost:{port}", tmp_path / "pond.db"
    rebuild(site_folder, tmp_path / "site", "")

    def run(command):
        given = [sys.executable, "-m", "frogpond", command, tmp_path / "backup.db", "--database", database]
        subprocess.run(given, check=True)

    with (
        Server(database, "--site", url, "--public-url", url, "--rate-limits", "off") as server,
        caddy(tmp_path, port, server.port) as client,
    ):
        host, guest = (
            JoinedDevice(browser, f"{url}/", url, ignore_https_errors=True).without_python() for _ in range(2)
        )
        host.sit_down("pifrog", [HUMAN, OPEN], position="a1n,b1n,d2n/a7s,d4w,g7s/pigs/0")
        guest.follow(host.shown_link())
        guest.press("Fox")
        host.at_rest(1)
        host.play("d2-d3")
        table = host.table_id
        assert client.get(f"/t/{table}").headers["Location"] == f"/#/t/{table}"
        (wasm,) = (tmp_path / "site").glob("v-*/python/*.wasm")
        with client.stream("GET", wasm.relative_to(tmp_path / "site").as_posix()) as answer:
            assert answer.headers["Content-Encoding"] in ("gzip", "zstd")

        games = f'[Pigs "Mia"]\n{{{"x" * 2800}}} {SHORT_GAME} 0-1\n\n' * 1000
        assert len(games) > 3_000_000
        assert len(client.post("/api/records/games", content=games).json()) == 1000

        with load_on(server) as made:
            before = made.copy()
            run("backup")
            assert len(made) > len(before)
        guest.play("a7-a6")
        server.stop()
        assert client.get(f"/api/tables/{table}").status_code == 502
        run("restore")
        server.start()
        assert {client.get(f"/api/tables/{each}").status_code for each in before} == {200}

        # The open pages go back to what the backup holds.
        for device in (host, guest):
            expect(device.page.locator("#stage")).to_have_attribute("data-version", "2")
        guest.play("g7-g6")
        host.at_rest(3)
        host.play("d3xd4")
        for device in (host, guest):
            expect(device.page.locator("#ending")).to_be_visible()
            device.close()
    logged = (tmp_path / "caddy.log").read_text()
    assert "502" in logged and table not in logged and "Bearer" not in logged and "token." not in logged
