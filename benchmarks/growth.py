"""What a long game costs the service: loading it with a clock beside without, and replaying all of it."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import replace

from frogpond import pifrog, records
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import Result, SearchJob, SearchRunner, Work
from frogpond.tables import setups
from frogpond.tables.clock import TimeControl
from frogpond.tables.table import Entry, Seat, after_actions, rebuild
from tests.rules.test_reading_cost import CYCLE

ENDLESS = {"setup": "forward", "repetition_limit": None, "quiet_limit": None}
ACTIONS = 19_000
REPEATS = 7


class _OnTheSpot(SearchRunner):
    async def run(self, kind: Work, job: Callable[[], Result], client: str = "") -> Result:
        return job()

    async def search(self, kind: Work, job: SearchJob[Result], client: str = "") -> Result:
        return await job()


def load(timed: bool) -> float:
    setup = setups.first("pifrog", ENDLESS, [Seat("person")] * 2, "host", match=False, hints=False)
    pressed = {"clock": {"left": [600.0, 600.0], "since": 1.0}} if timed else {}
    log = [Entry("action", {"action": CYCLE[number % 4], **pressed}) for number in range(ACTIONS)]
    start = time.process_time()
    rebuild("table", replace(setup, clock=TimeControl(600)) if timed else setup, log)
    return time.process_time() - start


async def replay(actions: int) -> float:
    service = Service(MemoryStore(), _OnTheSpot(), time.time)
    game = after_actions(pifrog.new_game(**ENDLESS), (CYCLE[number % 4] for number in range(actions)))
    table, _ = await service.replays.open("host", records.dumps(game.resign(0)))
    start, shown = time.process_time(), 0
    while shown <= actions:
        shown += len(await service.replays.window(table, shown))
    return time.process_time() - start


async def main() -> None:
    runs = [(load(False), load(True), await replay(200), await replay(2000)) for _ in range(REPEATS)]
    untimed, timed, short, long = map(min, zip(*runs, strict=True))
    print(f"loading {ACTIONS:,} actions: {timed:.3f} s with a clock, {timed / untimed:.2f} times without")
    print(f"a whole replay of 2,000 actions: {long:.3f} s, {long / short:.1f} times one of 200")


if __name__ == "__main__":
    asyncio.run(main())
