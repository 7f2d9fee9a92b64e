"""However a server or a terminal game is stopped, its one file holds everything."""

import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from frogpond import records
from tests.server.clients import PATIENCE, Service, eventually
from tests.servers import Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="a test cannot send these signals there")

# Windows calls the handler in a thread of its own, and ends the process when it returns.
WITH_A_CONSOLE = """
import os, signal, threading
from frogpond import cli
from frogpond.cli import stopping

def close_console():
    assert not stopping.on_console_event(0)  # Ctrl-C is left to Python.
    stopping.on_console_event(2)
    os._exit(1)

stopping._WINDOWS_WAITS_SECONDS = 60
signal.signal(signal.SIGUSR1, lambda *_: threading.Thread(target=close_console, daemon=True).start())
cli.main()
"""
STOPPED_AFTER_A_MOVE = """
import signal, sys
from frogpond import cli
from frogpond.cli.terminal.terminal_game import TerminalGame

number, keep = getattr(signal, sys.argv.pop()), TerminalGame._keep

def stop(*_):
    TerminalGame._keep = lambda game: (signal.raise_signal(number), keep(game))  # It comes twice.
    signal.raise_signal(number)

TerminalGame._report = stop
cli.main()
"""


def tables_in_a_copy(path):
    with closing(sqlite3.connect(shutil.copy(path, path.with_name("copy.db")))) as copy:
        return copy.execute("SELECT count(*) FROM tables").fetchone()[0]


def is_listening(server):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", server.port)) == 0


@pytest.mark.parametrize(
    "signals",
    ["SIGHUP SIGHUP", "SIGTERM", "SIGINT SIGINT", "SIGUSR1"],
    ids=["closed terminal", "kill", "Ctrl-C twice", "closed Windows console"],
)
def test_a_stopped_server_leaves_every_game_in_the_database_file(tmp_path, signals):
    path = tmp_path / "pond.db"
    with Server(path, command=[sys.executable, "-c", WITH_A_CONSOLE]) as server:
        for _ in range(20):
            Service(server).device().create()
        with socket.create_connection(("127.0.0.1", server.port)) as unfinished:  # It draws the stop out.
            unfinished.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
            Service(server).device().tables()
            for name in signals.split():
                server.process.send_signal(getattr(signal, name))
                eventually(lambda: not is_listening(server))
        assert server.process.wait(PATIENCE) == 0
        assert not path.with_name("pond.db-wal").exists()
        assert tables_in_a_copy(path) == 20


def test_games_reach_the_database_file_with_no_stop_at_all(tmp_path):
    def copied():
        with suppress(sqlite3.DatabaseError):  # The copy was made in mid-write.
            return tables_in_a_copy(tmp_path / "pond.db")

    with Server(tmp_path / "pond.db") as server:
        for count in 1, 2:
            Service(server).device().create()
            eventually(lambda count=count: copied() == count)


def test_a_server_under_nohup_outlives_its_terminal(tmp_path):
    with Server(tmp_path / "pond.db", command=["nohup", sys.executable, "-m", "frogpond"]) as server:
        server.process.send_signal(signal.SIGHUP)
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        assert Service(server).device().create()


def test_a_server_with_workers_ends_with_its_terminal(empty_postgresql):
    with Server(empty_postgresql, "--workers", "2") as server:
        os.killpg(server.process.pid, signal.SIGHUP)
        assert server.process.wait(PATIENCE) == 0
        assert not is_listening(server)


@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_terminal_game_that_is_stopped_between_two_saves_keeps_its_last_move(tmp_path, name):
    play = "play pifrog --setup forward --seats human,human --save game.json"
    command = [sys.executable, "-c", STOPPED_AFTER_A_MOVE, *play.split(), name]
    done = subprocess.run(command, input=b"d1-d2\n", capture_output=True, cwd=tmp_path, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (130, b"")
    assert list(map(str, records.loads((tmp_path / "game.json").read_text()).actions)) == ["d1-d2"]
