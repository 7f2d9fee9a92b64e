"""Threads for bots and hints, so that no search ever runs on the event loop."""

import asyncio
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from frogpond import bots
from frogpond.core.game import Effort, Game
from frogpond.core.state import View

Result = TypeVar("Result")


class Thinkers:
    """Each effort has its own bounded pool, so that deep searches queue only behind each other."""

    def __init__(self) -> None:
        spare_cores = max(1, (os.cpu_count() or 2) - 1)
        sizes: dict[Effort, int] = {"instant": 1, "search": spare_cores, "deep": spare_cores}
        self._pools = {
            effort: ThreadPoolExecutor(size, f"frogpond-{effort}") for effort, size in sizes.items()
        }

    async def run(self, effort: Effort, work: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._pools[effort], work)

    async def choose(self, game: Game, bot: str, view: View) -> str:
        """A bot is handed the view and a seed of its own, so it cannot know a face-down card."""
        seed = secrets.randbits(63)
        return await self.run(
            game.effort(bot), lambda: str(bots.create(game.name, bot, seed=seed).choose(view))
        )

    def close(self) -> None:
        for pool in self._pools.values():
            pool.shutdown(wait=False, cancel_futures=True)
