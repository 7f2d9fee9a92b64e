import os
import shlex
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.server.clients import eventually

ROOT = Path(__file__).parents[2]
BOTS = "tests.outside.bots"
FROGPOND = [sys.executable, "-m", "frogpond"]
OWN_ENGINE = f"ugi:{shlex.join([*FROGPOND, 'engine', '--nodes', '2000'])}"
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def small_engine(*fault):
    return f"ugi:{shlex.join([sys.executable, str(ROOT / 'tests/outside/small_engine.py'), *fault])}"


def assert_all_ended(folder):
    """Of the processes that have left their ids there."""

    def runs(pid):
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        return False

    pids = [int(path.stem) for path in folder.glob("*.pid")]
    assert pids
    eventually(lambda: not any(map(runs, pids)))
