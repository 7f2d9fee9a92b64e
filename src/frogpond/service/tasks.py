"""Work in the background, of which a table or a gathering has at most one of a kind."""

import asyncio
from collections.abc import Awaitable, Callable


class Tasks:
    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, key: str, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """The task that is running for this id, or else a new one."""

        async def run() -> None:
            try:
                await work()
            finally:
                # Not in a callback, which would leave a moment when a finished task stood for a running one.
                del self._running[key]

        if key not in self._running:
            self._running[key] = asyncio.create_task(run())
        return self._running[key]

    async def cancel(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
