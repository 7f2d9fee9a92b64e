"""A server under load on loopback, against a bare FastAPI route in the same run.

Run it as `python -m benchmarks.load`. It takes about a minute and a half.
"""

import argparse
import asyncio
import gc
import itertools
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil
import uvloop

from benchmarks import load_growth
from benchmarks.load_clients import Duel, Http, action
from benchmarks.load_growth import settled
from tests.servers import Server

IN_FLIGHT = 64
ROUNDS = 5
SHARE_OF_CAPACITY = 0.8
ROUND_SECONDS = 1.5


async def at_a_steady_rate(duels: list[Duel], rate: int, seconds: float) -> list[float]:
    """Each delay counts from when the action was due, so a slow server cannot hide by slowing its clients."""
    delays: list[float] = []

    async def play(duel: Duel, due: float) -> None:
        delays.append(await duel.play() - due)

    start = time.perf_counter()
    async with asyncio.TaskGroup() as group:
        for number in range(int(rate * seconds)):
            due = start + number / rate
            if due > time.perf_counter():
                await asyncio.sleep(due - time.perf_counter())
            group.create_task(play(duels[number % len(duels)], min(due, time.perf_counter())))
    return delays


async def flat_out(request: Callable[[], Awaitable[object]]) -> float:
    """Requests a second, with a fixed number in flight."""
    start, count = time.perf_counter(), 0

    async def keep_going() -> None:
        nonlocal count
        while time.perf_counter() < start + ROUND_SECONDS:
            await request()
            count += 1

    await asyncio.gather(*(keep_going() for _ in range(IN_FLIGHT)))
    return count / (time.perf_counter() - start)


@contextmanager
def bare_route(folder: Path) -> Iterator[Http]:
    command = [sys.executable, "-m", "benchmarks.load_peer", str(folder / "peer.db")]
    # Linux shares the cores out by session, so the peer has one of its own, as the server does.
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as process:
        try:
            assert process.stdout
            yield Http(int(process.stdout.readline()))
        finally:
            process.kill()


def cpu_seconds(pid: int) -> float:
    process = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))


def megabytes(pid: int) -> float:
    process = psutil.Process(pid)
    return sum(each.memory_info().rss for each in (process, *process.children())) / 1e6


async def measure(server: Server, peer: Http, asked: argparse.Namespace) -> None:
    http, pid = Http(server.port), server.process.pid
    duels = [Duel(http, ("frogiz", "pifrog")[number % 2]) for number in range(asked.tables)]
    for start in range(0, len(duels), IN_FLIGHT):
        await asyncio.gather(*(duel.begin() for duel in duels[start : start + IN_FLIGHT]))
    await settled(http)
    gc.disable()  # The clients' own pauses would count as the server's.

    print(f"{len(duels):,} tables and {2 * len(duels):,} sockets")

    memory, turns, runs, cpu = megabytes(pid), itertools.cycle(duels), [], cpu_seconds(pid)
    for _ in range(ROUNDS):  # Alternating the two spreads any change in the machine's load over both.
        ours = await flat_out(lambda: next(turns).play())
        runs.append((ours, await flat_out(lambda: peer.call("/", action("draw", 0)))))
    cpu = (cpu_seconds(pid) - cpu) / sum(rate * ROUND_SECONDS for rate, _ in runs)
    ours, bare = map(statistics.median, zip(*runs, strict=True))
    print(f"Flat out: {ours:,.0f} actions a second at {cpu * 1000:.2f} ms of CPU each")
    print(f"Bare route: {bare:,.0f} inserts a second; ratio {ours / bare:.2f}")

    began = time.perf_counter()
    delays = await at_a_steady_rate(duels, asked.rate or round(SHARE_OF_CAPACITY * ours), asked.seconds)
    rate, centiles = len(delays) / (time.perf_counter() - began), statistics.quantiles(delays, n=100)
    print(f"Steady, for {asked.seconds} s: {rate:,.0f} actions a second, {rate / ours:.0%} of flat out")
    print(
        f"Action to the other player: median {centiles[49] * 1000:.1f} ms, "
        f"99th percentile {centiles[98] * 1000:.1f} ms, longest {max(delays) * 1000:.0f} ms"
    )
    print(f"Memory, with the engine loaded: {max(memory, megabytes(pid)):.0f} MB")
    await asyncio.gather(*(duel.close() for duel in duels))
    http.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=5000)
    parser.add_argument("--rate", type=int, help="steady actions a second; 80%% of flat out unless given")
    parser.add_argument("--seconds", type=int, default=30, help="of play at that rate")
    parser.add_argument("--database", help="an empty PostgreSQL database to use instead of SQLite")
    parser.add_argument("--workers", default="1")
    asked = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 20_000) if hard > 0 else 10_240, hard))
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        flags = ("--rate-limits", "off", "--workers", asked.workers)
        with Server(asked.database or folder / "pond.db", *flags) as server, bare_route(folder) as peer:
            uvloop.run(measure(server, peer, asked))
        if not asked.database:
            uvloop.run(load_growth.report(folder / "pond.db"))
    print(f"Load average: {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")


if __name__ == "__main__":
    main()
