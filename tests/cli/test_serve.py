"""`frogpond serve`: how it starts, refuses to start, and stops."""

import os
import re
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import psutil
import pytest
import segno

from frogpond import cli
from frogpond.server.addresses import lan_addresses
from frogpond.server.storage import database
from frogpond.tables import setups
from frogpond.tables.table import Entry, Seat
from tests.server.clients import FORWARD, HERE, OPEN, PATIENCE, Service, eventually, plant
from tests.servers import Server


@pytest.fixture
def refusal(monkeypatch, capsys):
    """Run the command, and return the one line with which it fails."""

    def never(*_):
        pytest.fail("it started")

    def run(*arguments):
        monkeypatch.setattr("uvicorn.Server.run", never)
        monkeypatch.setattr(sys, "argv", ["frogpond", "--no-browser", "--port", "0", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            cli.main()
        printed = capsys.readouterr()
        assert stop.value.code and printed.out == ""
        assert re.fullmatch(r"frogpond: [^\n]+\n", printed.err)
        return printed.err

    return run


@pytest.fixture
def path(tmp_path):
    return tmp_path / "pond.db"


@pytest.fixture
def sound(path):
    """A database with a long game in it."""
    with database.opened(database.find(str(path))):
        options = FORWARD | {"repetition_limit": None, "quiet_limit": None}
        setup = setups.first("pifrog", options, [Seat("person")] * 2, "host", match=True, hints=False)
        plant(
            str(path), setup, [Entry("action", {"action": a}) for a in ("a1=e", "a7=e", "a1=w", "a7=w") * 100]
        )
    return path


def sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def test_a_busy_port_gets_one_line_and_makes_no_database(refusal, path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in refusal("--port", port, "--database", path)
    assert not path.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only there does XDG_DATA_HOME set the data folder")
def test_a_data_folder_that_cannot_be_made_gets_one_line(refusal, tmp_path, monkeypatch):
    (tmp_path / "file").write_text("mine")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "file"))
    assert f"cannot write to {tmp_path}/file/frogpond/frogpond.db" in refusal()
    assert (tmp_path / "file").read_text() == "mine"


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_a_folder_without_permission_to_write_gets_one_line(refusal, tmp_path):
    import frogpond.server.runtime.serving  # noqa: F401 (another user may not be able to read it)

    tmp_path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # Root may write anywhere.
    try:
        line = refusal("--database", tmp_path / "pond.db")
    finally:
        os.seteuid(user)
        tmp_path.chmod(0o755)
    assert "cannot write to" in line and "Permission denied" in line
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"x",
        lambda data: b"my shopping list\n" * 100,
        lambda data: data[:50],
        lambda data: data[: len(data) // 2],
        lambda data: data[:-4096] + b"\xff" * 4096,
        lambda data: data.replace(b"CREATE TABLE log", b"CREATE \xff\xfeBLE log"),
    ],
    ids=["one byte", "text", "only a header", "cut short", "a bad page", "a bad schema"],
)
def test_a_damaged_database_gets_one_line_and_is_not_touched(refusal, sound, damage):
    sound.write_bytes(before := damage(sound.read_bytes()))
    assert f"{sound} is damaged" in refusal("--database", sound)
    assert sound.read_bytes() == before


def test_another_programs_database_gets_one_line_and_is_not_touched(refusal, path):
    sql(path, "CREATE TABLE recipes (name); CREATE TABLE alembic_version (version_num)")
    before = path.read_bytes()
    assert f"{path} is not a Frogpond database" in refusal("--database", f"sqlite:///{path}")
    assert path.read_bytes() == before


def test_a_database_from_a_newer_frogpond_gets_one_line_and_is_not_touched(refusal, sound):
    sql(sound, "UPDATE alembic_version SET version_num = '999'")
    before = sound.read_bytes()
    assert "upgrade Frogpond" in refusal("--database", sound)
    assert sound.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--workers", "2"], "--workers needs PostgreSQL"),
        (["--workers", "0"], "--workers"),
        (["--port", "70000"], "--port"),
        (["--rate-limits", "maybe"], "--rate-limits"),
        (["--keep-days", "0"], "--keep-days"),
        (["--lan", "--host", "localhost"], "leave out --host"),
        (["--host", "é" * 70], "cannot listen on"),
        (["--public-url", "frogs.example.org"], "--public-url must be"),
        (["--public-url", "https://example.org/frogs"], "--public-url must be"),
        (["--database", ""], "must be a file's path"),
        (["--database", "sqlite://"], "must be a file's path"),
    ],
)
def test_a_mistaken_flag_gets_one_line_that_names_it(refusal, path, arguments, cause):
    assert cause in refusal("--database", path, *arguments)
    assert not path.exists()


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        (
            "postgresql://ada:hunter2@127.0.0.1:{port}/pond",
            "cannot use the database postgresql://ada@127.0.0.1",
        ),
        ("postgres://ada@127.0.0.1:{port}/pond?password=hunter2", "cannot use the database"),
        ("postgresql://ada:hunter2@127.0.0.1:{port}/pond?colour=green", "colour"),
        ("postgresql://ada:x@hunter2@127.0.0.1:{port}/pond", "%40"),
        ("postgresql://ada:hunter2/pond", "must be a file's path"),
        ("postgresql:/ada:hunter2@127.0.0.1/pond", "must be a file's path"),
        ("host=127.0.0.1 password=hunter2", "must be a file's path"),
        ("mysql://ada:hunter2@127.0.0.1:{port}/pond", "must be a file's path"),
    ],
)
def test_a_database_url_that_fails_gets_one_line_without_its_password(refusal, url, cause):
    with socket.socket() as deaf:  # It holds a port, and accepts nothing.
        deaf.bind(("127.0.0.1", 0))
        line = refusal("--database", url.format(port=deaf.getsockname()[1]))
    assert cause in line and "hunter2" not in line


def test_postgresql_without_its_extra_gets_the_command_that_installs_it(refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'pip install "frogpond[postgres]"' in refusal("--database", "postgresql://ada@127.0.0.1:1/pond")


@pytest.mark.skipif(sys.platform != "linux", reason="it sets the data folder and the browser as on Linux")
def test_the_bare_command_uses_the_data_folder_opens_the_browser_and_stops_cleanly_on_ctrl_c(
    refusal, tmp_path
):
    browser, visited = tmp_path / "browser", tmp_path / "visited"
    browser.write_text(f'#!/bin/sh\necho "$1" > {visited}.new && mv {visited}.new {visited}\n')
    browser.chmod(0o755)
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path), "BROWSER": str(browser)}
    command = [sys.executable, "-m", "frogpond", "--port", "0"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, env=environment, **pipes) as process:
        try:
            url, port = re.search(r"http://127.0.0.1:(\d+)/", process.stdout.readline()).group(0, 1)
            assert eventually(lambda: visited.exists() and visited.read_text()) == f"{url}\n"
            stored = tmp_path / "frogpond" / "frogpond.db"
            (tmp_path / "alias.db").symlink_to(stored)
            assert "another Frogpond server" in refusal("--database", tmp_path / "alias.db")
            with socket.create_connection(("127.0.0.1", int(port)), PATIENCE) as lingering:
                lingering.sendall(b"GET /api/tables HTTP/1.1\r\nHost: localhost\r\n\r\n")
                assert lingering.recv(4096).startswith(b"HTTP/1.1 200")
                process.send_signal(signal.SIGINT)
                assert process.communicate(timeout=PATIENCE) == ("", "")
        finally:
            process.kill()
    assert process.returncode == 0
    assert not stored.with_name("frogpond.db-wal").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="a test cannot press Ctrl-C there")
def test_ctrl_c_waits_neither_for_a_search_nor_for_a_request_that_never_ends(path):
    endless = """
import time
from frogpond import bots, cli
bots.create = lambda *_, **__: time.sleep(3600)
cli.main()
"""
    with Server(path, command=[sys.executable, "-c", endless]) as server:
        host = Service(server).device()
        table = host.create("frogiz")
        with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as waiting:
            waiting.sendall(
                f"GET /api/tables/{table}/hint HTTP/1.1\r\nHost: localhost\r\n"
                f"Authorization: Bearer {host.token}\r\n\r\n".encode()
            )
            host.look(table)
            assert server.stop() == 0
            assert waiting.recv(4096).startswith(b"HTTP/1.1 503")


@pytest.mark.skipif(not lan_addresses(), reason="this machine is on no network")
def test_lan_prints_a_link_and_its_qr_code_and_serves_that_address_over_plain_http(path):
    with Server(path, "--lan", env=os.environ | {"PYTHONIOENCODING": "utf-8"}) as server:
        name = f"{lan_addresses()[0]}:{server.port}"
        assert f"open http://{name}/\n" in server.output
        lines = [line for line in server.output.splitlines() if line.startswith(("█", "▀"))]
        drawn = [[block not in lit for block in line] for line in lines for lit in ("█▀", "█▄")]
        code = [list(map(bool, row)) for row in segno.make_qr(f"http://{name}/").matrix_iter()]
        assert drawn[: len(code)] == code

        service = Service(server)
        table = service.device().create("pifrog", [HERE, OPEN])
        invite = service.stranger().get(f"/api/tables/{table}/invite").ok()
        assert invite == {"url": f"http://{name}/t/{table}", "reachable": True}
        assert [bound.laddr.ip for bound in listening(server)] == ["0.0.0.0"]
        joined = service.stranger().post(
            f"/api/tables/{table}/join", {}, {"Host": name, "Origin": f"http://{name}"}
        )
        assert joined.ok()["seat"] == 1 and "Secure" not in joined.headers["Set-Cookie"]


def listening(server):
    return [each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"]
