"""What can be checked on any machine about Windows and Intel Macs."""

import socket
import struct
import sys
import urllib.request
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.servers import Server

PINS = Path(__file__).parents[2] / "requirements" / "play.txt"
WITH_WINDOWS_LOOP = """
import asyncio
from frogpond import cli
from frogpond.server.runtime import process, serving

loop = serving.event_loop("win32")
serving.event_loop = lambda platform: loop
process.tune = lambda: print(type(asyncio.get_running_loop()).__name__, flush=True)
cli.main()
"""


@pytest.mark.parametrize(
    ("platform", "machine", "is_held_back"),
    [
        ("darwin", "x86_64", True),
        ("darwin", "arm64", False),
        ("linux", "x86_64", False),
        ("win32", "AMD64", False),
    ],
)
def test_only_intel_macs_are_held_at_their_last_numba(platform, machine, is_held_back):
    where = {"sys_platform": platform, "platform_machine": machine}
    pins = map(Requirement, PINS.read_text().splitlines())
    [numba] = [pin for pin in pins if pin.name == "numba" and pin.marker.evaluate(where)]
    assert ("0.62.1" in numba.specifier) == is_held_back


@pytest.mark.skipif(sys.platform == "win32", reason="SO_LINGER takes another structure there")
def test_the_loop_for_windows_is_a_selector_and_serves_on_after_resets(tmp_path):
    with Server(tmp_path / "games.db", command=[sys.executable, "-c", WITH_WINDOWS_LOOP]) as server:
        for _ in range(20):
            with socket.create_connection(("127.0.0.1", server.port)) as client:
                client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(server.url) as page:
            assert page.status == 200
        assert "SelectorEventLoop" in server.output
