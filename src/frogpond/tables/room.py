"""A table while it is in memory, and those who are watching it."""

import asyncio
import time
from collections import deque
from typing import NamedTuple

from frogpond.tables.table import Entry, Table

# Three bots' longest turns in a row fit. Past this, a watcher skips to the present.
QUEUE_LIMIT = 128


class Reaction(NamedTuple):
    seat: int
    picture: str


class Watcher:
    """One connection's news, in order and bounded, so that a stalled client costs nobody else."""

    def __init__(self, device: str | None) -> None:
        self.device = device
        self._news: deque[Table | Reaction | None] = deque(maxlen=QUEUE_LIMIT)
        self._arrived = asyncio.Event()

    def tell(self, news: Table | Reaction | None) -> None:
        """None says that the table is gone."""
        if isinstance(news, Reaction) and len(self._news) >= QUEUE_LIMIT // 2:
            return  # A reaction must never push the newest table out.
        self._news.append(news)
        self._arrived.set()

    async def next(self) -> Table | Reaction | None:
        while not self._news:
            self._arrived.clear()
            await self._arrived.wait()
        return self._news.popleft()


class Room:
    def __init__(self, table: Table, log: list[Entry]) -> None:
        self.table = table
        self.lock = asyncio.Lock()  # Held from deciding on a change until it is committed.
        self.watchers: set[Watcher] = set()
        self.seen = asyncio.Event()  # Set once anyone has looked at the table.
        self.bot: asyncio.Task[None] | None = None
        self.used = time.monotonic()
        self.unsure = False  # After a failed write, only the database knows whether it counted.
        # The requests that have been carried out, each with the seat that it took, if any.
        self.requests: dict[str, int | None] = {}
        for entry in log:
            self.remember(entry)

    @property
    def connected(self) -> set[str]:
        return {watcher.device for watcher in self.watchers if watcher.device}

    def touch(self) -> None:
        self.used = time.monotonic()

    def remember(self, entry: Entry) -> None:
        if entry.request:
            self.requests[entry.request] = entry.data.get("number")

    def tell(self, news: Table | Reaction | None) -> None:
        for watcher in self.watchers:
            watcher.tell(news)

    def is_idle(self, seconds: float) -> bool:
        busy = self.watchers or self.bot or self.lock.locked()
        return not busy and time.monotonic() - self.used >= seconds
