"""SIGTERM leaves no child process running."""

import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from tests.servers import Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")

STUCK = """
import os, pathlib, time

class Bot:
    def choose(self, view):
        pathlib.Path(f"{os.getpid()}.stuck").touch()
        time.sleep(600)
"""


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def children(process):
    return psutil.Process(process.pid).children(recursive=True)


def assert_children_end(process, once):
    started = []
    try:
        wait_until(once)
        started = children(process)
        assert started
        process.terminate()
        process.wait(60)
        wait_until(lambda: not any(map(is_alive, started)))
    finally:
        process.kill()
        for child in filter(is_alive, started):
            child.kill()


def test_the_compiler_ends_with_its_parent(tmp_path):
    script = "from frogpond.pifrog.bots import prepare; prepare()"
    environment = os.environ | {"FROGPOND_CACHE_DIR": str(tmp_path)}
    with subprocess.Popen([sys.executable, "-c", script], env=environment) as parent:
        assert_children_end(parent, once=lambda: list(tmp_path.glob("kernels-*/kernels_*")))
    assert not list(tmp_path.rglob("search.think-*")), "the compiler ran to its end"


def test_a_simulations_workers_end_with_it(tmp_path):
    (tmp_path / "stuck.py").write_text(STUCK)
    command = [sys.executable, "-m", "frogpond", "simulate", "frogiz", "--jobs=2", "--bots=stuck.py:Bot"]
    with subprocess.Popen(command, cwd=tmp_path) as parent:
        assert_children_end(parent, once=lambda: len(list(tmp_path.glob("*.stuck"))) == 2)


def test_a_servers_workers_end_with_it(empty_postgresql):
    with Server(empty_postgresql, "--workers", "2") as server:
        assert_children_end(server.process, once=lambda: len(children(server.process)) >= 2)
