"""A table while it is in memory, and those who are watching it."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import orjson

from frogpond.core.state import Json
from frogpond.tables.snapshot import for_device, for_everyone
from frogpond.tables.table import Entry, Table

# Three bots' longest turns in a row fit. Past this, a watcher skips to the present.
QUEUE_LIMIT = 128


class Reaction(NamedTuple):
    seat: int
    picture: str


class Pong:
    """The answer to a client that asks whether its connection still works."""


# None says that the table is gone.
News: TypeAlias = Table | Reaction | Pong | None


class Watcher:
    """One connection's news, in order and bounded, so that a stalled client costs nobody else."""

    def __init__(self, device: str | None) -> None:
        self.device = device
        self._news: deque[News] = deque(maxlen=QUEUE_LIMIT)
        self._arrived: asyncio.Future[None] | None = None

    def tell(self, news: News) -> None:
        if isinstance(news, Reaction | Pong) and len(self._news) >= QUEUE_LIMIT // 2:
            return  # These must never push the newest table out.
        self._news.append(news)
        if self._arrived and not self._arrived.done():
            self._arrived.set_result(None)

    async def next(self) -> News:
        if not self._news:
            self._arrived = asyncio.get_running_loop().create_future()
            await self._arrived
        return self._news.popleft()


class Room:
    def __init__(self, table: Table, log: Iterable[Entry] = ()) -> None:
        self.table = table
        self.lock = asyncio.Lock()  # Held from deciding on a change until it is committed.
        self.watchers: set[Watcher] = set()
        self.here: dict[str, int] = {}  # The devices connected to this process, and how many times.
        self.elsewhere: set[str] = set()  # Those connected to other workers.
        self.seen = asyncio.Event()  # Set once anyone has looked at the table.
        self.used = time.monotonic()
        self.heard = 0  # The highest version that any worker has announced.
        self.unsure = False  # After a failed write or lost notifications, only the database knows.
        # The requests that have been carried out, each with the seat that it took, if any.
        self.requests: dict[str, int | None] = {}
        self._encoded: dict[str | None, bytes] = {}
        self._for_everyone: Json = {}
        self._encoded_for: tuple[Table, set[str], bool] | None = None
        for entry in log:
            self.remember(entry)

    @property
    def connected(self) -> set[str]:
        """The devices with a seat that are connected, to any worker."""
        here, elsewhere = self.here, self.elsewhere
        return {seat.device for seat in self.table.seats if seat.device in here or seat.device in elsewhere}

    @property
    def behind(self) -> bool:
        return self.unsure or self.heard > self.table.version

    def encoded(self, table: Table, device: str | None) -> bytes:
        """A snapshot as JSON. A mover's answer and socket share one, and so do all of the spectators."""
        connected, ready, last = self.connected, table.game.is_ready(), self._encoded_for
        if last is None or last[0] is not table or last[1:] != (connected, ready):
            self._encoded, self._encoded_for = {}, (table, connected, ready)
            self._for_everyone = for_everyone(table)
        viewer = device if device in self._encoded or device in table.devices else None
        if viewer not in self._encoded:
            self._encoded[viewer] = orjson.dumps(self._for_everyone | for_device(table, viewer, connected))
        return self._encoded[viewer]

    def touch(self) -> None:
        self.used = time.monotonic()

    def remember(self, entry: Entry) -> None:
        if entry.request:
            self.requests[entry.request] = entry.data.get("number")

    def tell(self, news: News) -> None:
        for watcher in self.watchers:
            watcher.tell(news)

    def admit(self, watcher: Watcher) -> None:
        """A watcher starts with the present table. Players' comings and goings are news to all."""
        before = self.connected
        self.watchers.add(watcher)
        if watcher.device:
            self.here[watcher.device] = self.here.get(watcher.device, 0) + 1
        self.seen.set()
        (watcher if self.connected == before else self).tell(None if self.table.deleted else self.table)

    def dismiss(self, watcher: Watcher) -> None:
        before = self.connected
        self.watchers.remove(watcher)
        if watcher.device and (others := self.here.pop(watcher.device) - 1):
            self.here[watcher.device] = others
        self.touch()
        if self.connected != before:
            self.tell(self.table)

    def set_elsewhere(self, devices: set[str]) -> None:
        before, self.elsewhere = self.connected, devices
        if devices:
            self.seen.set()
        if self.connected != before:
            self.tell(self.table)

    def is_idle(self, seconds: float) -> bool:
        return not (self.watchers or self.lock.locked()) and time.monotonic() - self.used >= seconds
