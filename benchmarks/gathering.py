"""A full gathering: how soon a new round reaches everyone, and what waiting costs the server.

The peer is the same gathering followed with no sockets, by asking for it every 1.5 s.
"""

import argparse
import asyncio
import secrets
import tempfile
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

import orjson
import uvloop
from websockets.asyncio.client import ClientConnection

from benchmarks.load import cpu_seconds
from benchmarks.load_clients import Http
from benchmarks.load_growth import settled
from frogpond.gatherings.gathering import MOST_PLAYERS
from tests.servers import Server

ROUNDS = 7
IDLE_SECONDS = 18
PING_SECONDS, ASK_SECONDS = 6.0, 1.5


async def share_of_a_core(pid: int, jobs: Sequence[Callable[[], Awaitable[object]]], every: float) -> float:
    """The server's, while each job is done again and again, and they are spread evenly."""
    before, start = cpu_seconds(pid), time.perf_counter()
    for turn in range(int(IDLE_SECONDS / every) * len(jobs)):
        await asyncio.sleep(start + turn * every / len(jobs) - time.perf_counter())
        await jobs[turn % len(jobs)]()
    return (cpu_seconds(pid) - before) / (time.perf_counter() - start)


async def hears_of(socket: ClientConnection, rounds: int) -> None:
    while orjson.loads(await socket.recv()).get("rounds") != rounds:
        pass


async def measure(server: Server) -> None:
    http, pid = Http(server.port), server.process.pid
    await settled(http)
    tokens = [secrets.token_urlsafe(32) for _ in range(MOST_PLAYERS + 1)]
    made = await http.call("/api/gatherings", {"game": "pifrog"}, tokens[0])
    path = f"/api/gatherings/{made['id']}"
    for token in tokens[1:]:
        await http.call(f"{path}/join", {"animal": "duck"}, token)
    sockets = [await http.socket(f"{path}/live", token) for token in tokens]

    waits = []
    for number in range(ROUNDS):
        await asyncio.sleep(1)
        start = time.perf_counter()
        starting = http.call(f"{path}/commands", {"command": "start_round", "round": number}, tokens[0])
        await asyncio.gather(starting, *(hears_of(socket, number + 1) for socket in sockets))
        waits.append(time.perf_counter() - start)
        await http.call(f"{path}/commands", {"command": "end_round", "round": number}, tokens[0])
    print(f"A new round reaches all {MOST_PLAYERS}: median {median(waits):.2f} s, longest {max(waits):.2f} s")

    pings = [partial(socket.send, '{"type": "ping"}') for socket in sockets]
    following = await share_of_a_core(pid, pings, PING_SECONDS)
    await asyncio.gather(*(socket.close() for socket in sockets))
    asking = await share_of_a_core(
        pid, [partial(http.call, path, None, each) for each in tokens], ASK_SECONDS
    )
    print(f"Idle: {following:.1%} of a core, against {asking:.1%} by asking; ratio {following / asking:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", help="an empty PostgreSQL database to use instead of SQLite")
    parser.add_argument("--workers", default="1")
    asked = parser.parse_args()
    flags = ("--rate-limits", "off", "--workers", asked.workers)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(asked.database or Path(folder) / "pond.db", *flags) as server,
    ):
        uvloop.run(measure(server))


if __name__ == "__main__":
    main()
