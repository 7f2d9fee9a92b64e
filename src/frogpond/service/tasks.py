"""Work in the background, of which a table has at most one of a kind."""

import asyncio
from collections.abc import Awaitable, Callable


class Tasks:
    def __init__(self) -> None:
        self._running: dict[str, asyncio.Task[None]] = {}

    def start(self, table_id: str, work: Callable[[], Awaitable[None]]) -> asyncio.Task[None]:
        """The task that is running for this table, or else a new one."""

        async def run() -> None:
            try:
                await work()
            finally:
                # Not in a callback, which would leave a moment when a finished task stood for a running one.
                del self._running[table_id]

        if table_id not in self._running:
            self._running[table_id] = asyncio.create_task(run())
        return self._running[table_id]

    async def cancel(self) -> None:
        tasks = list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
