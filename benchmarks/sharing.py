"""How long people wait for the engine on a busy server, against the same wait on an idle one.

Run it as `python -m benchmarks.sharing`. It takes about a minute and a half.
"""

import argparse
import asyncio
import random
import secrets
import statistics
import tempfile
import time
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

import orjson
import uvloop
from websockets.asyncio.client import connect

from benchmarks.load_clients import Http, action
from benchmarks.load_growth import settled
from tests.coach.games import SHORT_GAME
from tests.servers import Server

REVIEWERS, BOT_TABLES, PLAYERS = 20, 20, 30
PERSON, LEVEL8 = {"kind": "here"}, {"kind": "bot", "bot": "level8"}
_rng = random.Random(0)

Client = Callable[[Http, list[float]], Awaitable[None]]  # Goes on for ever, and notes each of its waits.


async def _table(http: Http, token: str, *seats: object) -> str:
    table = {"game": "pifrog", "options": {"setup": "forward"}, "seats": seats, "hints": True}
    return f"/api/tables/{(await http.call('/api/tables', table, token))['id']}"


def _socket(http: Http, path: str, token: str) -> connect:
    headers = {"Authorization": f"Bearer {token}"}
    return connect(f"ws://127.0.0.1:{http.port}{path}/live", additional_headers=headers, proxy=None)


async def take_hints(http: Http, waits: list[float]) -> None:
    token = secrets.token_urlsafe(32)
    path = await _table(http, token, PERSON, PERSON)
    while True:
        start = time.perf_counter()
        await http.call(f"{path}/hint", None, token)
        waits.append(time.perf_counter() - start)
        await asyncio.sleep(0.3)


async def review(http: Http, _: list[float]) -> None:
    token = secrets.token_urlsafe(32)
    while True:
        await http.call("/api/analysis/review", {"judge": SHORT_GAME.split()[:10]}, token)


async def watch_bots(http: Http, _: list[float]) -> None:
    token = secrets.token_urlsafe(32)
    async with _socket(http, await _table(http, token, LEVEL8, LEVEL8), token) as socket:
        async for _message in socket:
            pass


async def play(http: Http, waits: list[float], thinking: float) -> None:
    """Against `level8`, mostly turning pieces, so that the game stays open and its searches long."""
    token = secrets.token_urlsafe(32)
    while True:
        path = await _table(http, token, PERSON, LEVEL8)
        async with _socket(http, path, token) as socket:
            seen: Any = orjson.loads(await socket.recv())
            while not seen["outcome"]:
                await asyncio.sleep(_rng.uniform(0, 2 * thinking))
                start, version = time.perf_counter(), seen["version"]
                seen = await http.call(
                    f"{path}/actions", action(_rng.choice(seen["legal_actions"]), version), token
                )
                while seen["version"] < version + 2 and not seen["outcome"]:
                    seen = orjson.loads(await socket.recv())
                waits.append(time.perf_counter() - start)


async def waits_of(port: int, seconds: float, measured: list[Client], others: list[Client]) -> list[float]:
    http = Http(port)
    waits: list[float] = []
    tasks = [asyncio.ensure_future(client(http, waits)) for client in measured]
    tasks += [asyncio.ensure_future(client(http, [])) for client in others]
    done, _ = await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
    for task in tasks:
        task.cancel()
    for task in done:
        task.result()
    await asyncio.gather(*tasks, return_exceptions=True)
    http.close()
    await asyncio.sleep(2)  # For the searches that had started.
    return waits


def _report(title: str, idle: list[float], busy: list[float]) -> None:
    alone, median = statistics.median(idle), statistics.median(busy)
    print(
        f"{title}: median {median:.2f} s, longest {max(busy):.2f} s, over {len(busy)}; "
        f"alone {alone:.2f} s; ratio {median / alone:.1f}"
    )


async def measure(port: int, seconds: float) -> None:
    await settled(Http(port))
    crowd: list[Client] = [*[review] * REVIEWERS, *[watch_bots] * BOT_TABLES]
    _report(
        f"A hint beside {REVIEWERS} reviews and {BOT_TABLES} watched level8 games",
        await waits_of(port, 3, [take_hints], []),
        await waits_of(port, seconds, [take_hints], crowd),
    )
    alone = await waits_of(port, 5, [partial(play, thinking=0)], [])
    for thinking in (0, 2):
        players: list[Client] = [partial(play, thinking=thinking)] * PLAYERS
        title = f"level8's reply to {PLAYERS} players who think for {thinking} s"
        _report(title, alone, await waits_of(port, seconds, players, []))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=20, help="under each load")
    seconds = parser.parse_args().seconds
    with (
        tempfile.TemporaryDirectory() as name,
        Server(Path(name, "pond.db"), "--rate-limits", "off") as server,
    ):
        uvloop.run(measure(server.port, seconds))


if __name__ == "__main__":
    main()
