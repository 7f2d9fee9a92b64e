"""The screens' views and the pages' logic, which Node runs against a real server, with no browser."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from tests.servers import Server

TESTS = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("views") / "games.db", "--rate-limits", "off") as server:
        yield server


@pytest.mark.parametrize(
    "file", sorted(path.relative_to(TESTS).as_posix() for path in TESTS.glob("*/*.test.js"))
)
def test_its_node_tests_pass(file, server):
    command = ["node", "--experimental-websocket", "--test", "--test-force-exit", "--test-reporter=tap"]
    done = subprocess.run(
        [*command, TESTS / file],
        capture_output=True,
        text=True,
        check=False,
        env=os.environ | {"FROGPOND_URL": server.url},
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert int(re.search(r"^# pass (\d+)", done.stdout, re.MULTILINE)[1]) > 1
