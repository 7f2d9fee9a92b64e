"""Threads for bots and hints, so that no search ever runs on the event loop."""

import asyncio
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from frogpond import bots
from frogpond.core.errors import N_
from frogpond.core.game import Effort, Game
from frogpond.core.state import View
from frogpond.tables.errors import BusyError

# For each thread, the searches that people may have waiting: a whole class that asks at once.
WAITING_SEARCHES = 40

Result = TypeVar("Result")


class Thinkers:
    """Each effort has its own bounded pool, so that deep searches queue only behind each other."""

    def __init__(self) -> None:
        spare_cores = max(1, (os.cpu_count() or 2) - 1)
        sizes: dict[Effort, int] = {"instant": 1, "search": spare_cores, "deep": spare_cores}
        self._pools = {
            effort: ThreadPoolExecutor(size, f"frogpond-{effort}") for effort, size in sizes.items()
        }
        self._advisers = ThreadPoolExecutor(spare_cores, "frogpond-advice")
        self._places = WAITING_SEARCHES * spare_cores

    async def run(self, effort: Effort, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._pools[effort], work)

    async def search(self, work: Callable[[], Result]) -> Result:
        """Run a search that a person has asked for. However many do, no bot's turn waits for them."""
        if not self._places:
            raise BusyError("busy", N_("the server is busy; try again in {seconds} s"), seconds=5)
        self._places -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._advisers, work)
        finally:
            self._places += 1

    async def choose(self, game: Game, bot: str, view: View) -> str:
        return await self.run(game.effort(bot), partial(_choose, game, bot, view))

    async def advise(self, game: Game, view: View) -> str:
        if game.effort(game.adviser) == "instant":
            return await self.choose(game, game.adviser, view)
        return await self.search(partial(_choose, game, game.adviser, view))

    def close(self) -> None:
        for pool in (*self._pools.values(), self._advisers):
            pool.shutdown(wait=False, cancel_futures=True)


def _choose(game: Game, bot: str, view: View) -> str:
    """A bot is handed the view and a seed of its own, so it cannot know a face-down card."""
    return str(bots.create(game.name, bot, seed=secrets.randbits(63)).choose(view))
