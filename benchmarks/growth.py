"""Each list, file and history at its usual size and at ten times that, and a long game with a clock.

The same ratio of ten is right where all of it is handled, and a ratio of one where only a page is.
"""

import asyncio
import subprocess
import tempfile
import time
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from benchmarks.peers import installed
from frogpond import lab, pifrog, records
from frogpond.browser.messages import link
from frogpond.core.move_tree import Move, MoveTree
from frogpond.gatherings.commands import Command
from frogpond.gatherings.gathering import MOST_PLAYERS
from frogpond.pifrog.coach.puzzles import collection
from frogpond.server.matching import cheapest_matching
from frogpond.server.storage import database
from frogpond.server.storage.gatherings import SqlGatherings
from frogpond.server.storage.store import SqlStore
from frogpond.service import Service
from frogpond.service.gatherings.use_cases import Gatherings
from frogpond.service.ports import SearchRunner
from frogpond.service.tables import exports
from frogpond.tables import setups
from frogpond.tables.clock import TimeControl
from frogpond.tables.table import Entry, Seat, after_actions, rebuild
from tests.rules.test_reading_cost import CYCLE

ENDLESS = {"setup": "forward", "repetition_limit": None, "quiet_limit": None}
ACTIONS = 19_000
REPEATS = 5

Jobs = dict[str, Callable[[], Awaitable[object]]]


def load(timed: bool) -> float:
    setup = setups.first("pifrog", ENDLESS, [Seat("person")] * 2, "host", match=False, hints=False)
    pressed = {"clock": {"left": [600.0, 600.0], "since": 1.0}} if timed else {}
    log = [Entry("action", {"action": CYCLE[number % 4], **pressed}) for number in range(ACTIONS)]
    start = time.process_time()
    rebuild("table", replace(setup, clock=TimeControl(600)) if timed else setup, log)
    return time.process_time() - start


def at_once(work: Callable[[], object]) -> Callable[[], Awaitable[object]]:
    return partial(SearchRunner().run, "rules", work)


async def long_game(service: Service, _store: SqlStore, actions: int) -> Jobs:
    game = after_actions(pifrog.new_game(**ENDLESS), (CYCLE[number % 4] for number in range(actions)))
    record = records.dumps(game.resign(0))
    table = await service.tables.table((await service.replays.open("host", record))[0])
    text, message = exports.text(table)[1], link.pack(table, 0)

    async def whole(window: Callable[[str, int], Awaitable[object]]) -> None:
        opened, _ = await service.replays.open("host", record)
        for start in range(0, actions, 200):
            await window(opened, start)

    return {
        "open and replay all": partial(whole, service.replays.window),
        "open and list all moves": partial(whole, lambda table, at: service.history.window(table, None, at)),
        "load": partial(service.store.load, table.id),
        "save as text": at_once(partial(exports.text, table)),
        "read the text": partial(service.analysis.read_tree, text),
        "read its link": at_once(partial(link.unpack, message)),
    }


async def tree(service: Service, _store: SqlStore, variations: int) -> Jobs:
    moves = [
        Move(parent=n - 1 if n else None, action=CYCLE[n % 4], marks="", comment="")
        for n in range(variations)
    ]
    moves += [
        Move(parent=n, action=("g7=e", "g1=e")[n % 2], marks="?", comment="Too slow.")
        for n in range(variations - 1)
    ]
    made = MoveTree(options=ENDLESS, tags={}, comment="", moves=moves, ending=None)
    write = partial(service.analysis.write_tree, **made)
    return {
        "write": write,
        "read": partial(service.analysis.read_tree, (await write())["text"]),
        "check": partial(service.analysis.refused, **made),
    }


async def tables(service: Service, _store: SqlStore, count: int) -> Jobs:
    start = partial(service.tables.start, "host", "frogiz", [Seat("person")] * 2, {})
    await asyncio.gather(*(start() for _ in range(count)))
    return {
        "the first page": partial(service.tables.list_for, "host"),
        "the last page": partial(service.tables.list_for, "host", count - 100),
        "start another": start,
    }


async def gathering(service: Service, store: SqlStore, rounds: int) -> Jobs:
    all_of_them = Gatherings(service, SqlGatherings(store), cheapest_matching)
    club = await all_of_them.create("host", "pifrog")
    for number in range(MOST_PLAYERS):
        await all_of_them.join(club, Seat("person", f"Player {number}", device=f"device {number}"))
    played = iter(range(rounds + REPEATS))

    async def one_round() -> None:
        number = next(played)
        for name in "start_round", "end_round":
            await all_of_them.command(club, "host", Command(name, round=number))

    for _ in range(rounds):
        await one_round()
    games = partial(all_of_them.games_file, club, "host")
    file = (await games())[1]
    return {
        "look": partial(all_of_them.look, club, "host"),
        "save the standings": partial(all_of_them.standings_file, club, "host"),
        "save the games": games,
        "list that file's games": partial(service.replays.games_in, file),
        "open its last game": partial(service.analysis.read, file, game=rounds * MOST_PLAYERS // 2),
        "play one more": one_round,
    }


async def solved(service: Service, _store: SqlStore, count: int) -> Jobs:
    ids = list(collection())[:count]
    return {"choose the next": partial(service.puzzles.choose, "rulebook", None, [], ids, 0)}


async def simulation(_service: Service, _store: SqlStore, games: int) -> Jobs:
    return {"simulate": at_once(partial(lab.simulate, "pifrog", games, "level1", seed=1, jobs=1))}


SIZES = {
    "actions of a game": (long_game, 200),
    "variations": (tree, 100),
    "tables of a device": (tables, 200),
    "rounds of a full gathering": (gathering, 9),
    "solved puzzles": (solved, 200),
    "games of the lab": (simulation, 20),
}


async def seconds_of(
    prepare: Callable[[Service, SqlStore, int], Awaitable[Jobs]], size: int
) -> dict[str, float]:
    with (
        tempfile.TemporaryDirectory() as folder,
        database.opened(database.find(f"{folder}/pond.db")) as opened,
    ):
        store, least = SqlStore(opened), {}
        for name, job in (await prepare(Service(store, SearchRunner(), time.time), store, size)).items():
            least[name] = min([await timed(job) for _ in range(REPEATS)])
        await store.close()
        return least


async def timed(job: Callable[[], Awaitable[object]]) -> float:
    start = time.process_time()
    await job()
    return time.process_time() - start


async def main() -> None:
    untimed, with_clock = map(min, zip(*((load(False), load(True)) for _ in range(REPEATS)), strict=True))
    print(f"Loading {ACTIONS:,} actions: {with_clock / untimed:.2f} times as long with a clock")
    for what, (prepare, size) in SIZES.items():
        usual, large = await seconds_of(prepare, size), await seconds_of(prepare, 10 * size)
        print(f"{10 * size:,} {what}, against {size}")
        for name, seconds in large.items():
            print(f"  {name}: {seconds * 1000:.0f} ms, ratio {seconds / usual[name]:.1f}", flush=True)


if __name__ == "__main__":
    asyncio.run(main())
    subprocess.run([installed.program("node"), Path(__file__).with_name("growth_in_storage.js")], check=True)
