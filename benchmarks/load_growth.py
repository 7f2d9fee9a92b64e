"""Whether an action costs more late in a long game, or with more tables stored."""

import asyncio
import shutil
import sqlite3
import statistics
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.load_clients import Http, action
from tests.servers import Server

LATE = 16_000
TIMES = 10
ACTIONS = 1000
TABLES_IN_PLAY = 200
TOKEN = "t" * 32
_TURNS = ("a1=e", "a7=e", "a1=w", "a7=w")
_ENDLESS = {
    "game": "pifrog",
    "options": {"setup": "forward", "repetition_limit": None, "quiet_limit": None},
    "seats": [{"kind": "here"}, {"kind": "here"}],
}

Play = Callable[[], Awaitable[None]]


async def settled(http: Http) -> None:
    """Wait until the engine has loaded, so that its memory counts and its loading does not."""
    table = await http.call("/api/tables", _ENDLESS, TOKEN)
    while not (await http.call(f"/api/tables/{table['id']}"))["bots_ready"]:  # noqa: ASYNC110
        await asyncio.sleep(0.2)


async def report(database: Path) -> None:
    """Compare two servers, on `database` and on a copy with ten times its tables."""
    larger = Path(shutil.copy(database, database.with_name("larger.db")))
    stored = _multiply(larger)
    flags = ("--rate-limits", "off")
    with Server(database, *flags) as few, Server(larger, *flags) as many:
        small, large = Http(few.port), Http(many.port)
        for http in (small, large):
            await settled(http)
        early, late = await _player(small, 1), await _player(small, 1, partial(_lengthen, database))
        print(f"An action from action {LATE:,} on: {await _ratio(late, early):.2f} of the time from action 0")
        ratio = await _ratio(await _player(large, TABLES_IN_PLAY), await _player(small, TABLES_IN_PLAY))
        print(f"An action with {stored * TIMES:,} tables stored: {ratio:.2f} of the time with {stored:,}")


async def _player(http: Http, count: int, prepare: Callable[[str], str] = str) -> Play:
    """Plays at `count` tables in turn."""
    paths = [
        f"/api/tables/{prepare((await http.call('/api/tables', _ENDLESS, TOKEN))['id'])}"
        for _ in range(count)
    ]
    versions = {path: (await http.call(path))["version"] for path in paths}

    async def play() -> None:
        paths.append(path := paths.pop(0))
        await http.call(f"{path}/actions", action(_TURNS[versions[path] % 4], versions[path]), TOKEN)
        versions[path] += 1

    return play


async def _ratio(one: Play, other: Play) -> float:
    """Of the median times to an answer. Taking turns spreads any change in the machine's load over both."""
    times: dict[Play, list[float]] = {one: [], other: []}
    for play in (one, other) * ACTIONS:
        start = time.perf_counter()
        await play()
        times[play].append(time.perf_counter() - start)
    return statistics.median(times[one]) / statistics.median(times[other])


def _lengthen(database: Path, table: str) -> str:
    """Store a copy of a new table with a long game behind it, and return the copy's id."""
    copy = table[::-1]
    rows = [(copy, n + 1, f'{{"action": "{_TURNS[n % 4]}"}}', f"{n:020}") for n in range(LATE)]
    with closing(sqlite3.connect(database)) as connection, connection:
        connection.execute(
            "INSERT INTO tables SELECT ?, setup, ?, waiting_for, listing, updated, deadline"
            " FROM tables WHERE id = ?",
            (copy, LATE, table),
        )
        connection.executemany("INSERT INTO log VALUES (?, ?, 'action', ?, ?)", rows)
    return copy


def _multiply(database: Path) -> int:
    """Copy every table with its log and its members, and return how many there were."""
    copies = {
        "tables": "id || n, setup, version, waiting_for, listing, updated, deadline",
        "log": "table_id || n, version, kind, data, request",
        "members": "device, table_id || n",
    }
    numbers = ", ".join(f"({n})" for n in range(1, TIMES))
    with closing(sqlite3.connect(database)) as connection, connection:
        stored: int = connection.execute("SELECT count(*) FROM tables").fetchone()[0]
        for name, columns in copies.items():
            rows = f"WITH copies (n) AS (VALUES {numbers}) SELECT {columns} FROM {name}, copies"
            connection.execute(f"INSERT INTO {name} {rows}")
    return stored
