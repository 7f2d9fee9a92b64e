"""A table while it is in memory, and those who are watching it."""

import asyncio
import math
from collections import Counter, deque
from collections.abc import Iterable
from typing import TypeAlias

from frogpond.service.ports import Clock, Reaction
from frogpond.tables.errors import no_such_table
from frogpond.tables.seating import Presence
from frogpond.tables.snapshot import Snapshot, same_seats, snapshot, times_at
from frogpond.tables.table import Entry, Table

# Three bots' longest turns in a row fit. Past this, a watcher skips to the present.
QUEUE_LIMIT = 128
# A program with no socket watches by asking for the table now and then.
LOOK_SECONDS = 30.0


class Pong:
    """The answer to a client that asks whether its connection still works."""


News: TypeAlias = Table | Reaction | Pong


class LiveTable:
    def __init__(self, table: Table, clock: Clock, uptime: Clock, log: Iterable[Entry] = ()) -> None:
        self.table = table
        self._clock, self._loaded = clock, clock()
        self._uptime = uptime
        self._last_signs: dict[str, float] = {}
        self.lock = asyncio.Lock()  # Held from deciding on a change until it is committed.
        self.watchers: set[Watcher] = set()
        self.here: Counter[str] = Counter()  # The devices connected to this process, and how many times.
        self.elsewhere: set[str] = set()  # Those connected to other processes.
        self.seen = asyncio.Event()  # Set once anyone has looked at the table.
        self._looked = -math.inf
        self.changed = asyncio.Event()  # Set by each new version, and when a watcher goes.
        self.used = 0.0
        self.heard = 0  # The highest version that any process has announced.
        self.unsure = False  # After a failed write or lost notifications, only the store knows.
        # The requests that have been carried out, each with the seat that it took, if any.
        self.requests: dict[str, int | None] = {}
        self._snapshots: dict[str | None, Snapshot] = {}
        self._seated_as: dict[str | None, Snapshot] = {}
        self._snapshots_of: tuple[Table, set[str], bool] | None = None
        for entry in log:
            self.remember(entry)

    @property
    def connected(self) -> set[str]:
        """The host and the devices with a seat that are connected, to any process."""
        return {device for device in self.table.devices if device in self.here or device in self.elsewhere}

    @property
    def presence(self) -> Presence:
        """Nothing is known of the time before the table was loaded, so no absence counts from earlier."""
        now = self._clock()
        return Presence(self.connected, lambda device: now - self._last_signs.get(device, self._loaded))

    @property
    def watched(self) -> bool:
        """Whether anyone follows the table through this process."""
        return bool(self.watchers) or self._clock() - self._looked < LOOK_SECONDS

    def note_look(self) -> None:
        self._looked = self._clock()
        self.seen.set()

    def note_sign_of(self, *devices: str | None) -> None:
        for device in self.table.devices.intersection(devices):
            self._last_signs[device] = self._clock()

    def become(self, table: Table) -> None:
        """A move or a newcomer is a sign of life, whichever process it came through."""
        before, self.table = self.table, table
        mover = before.waiting_for if table.played > before.played else None
        self.note_sign_of(mover, *(table.devices - before.devices))

    @property
    def behind(self) -> bool:
        return self.unsure or self.heard > self.table.version

    def snapshot(self, table: Table, device: str | None) -> Snapshot:
        """A mover's answer and socket share one, and so do all of the spectators. Nobody may change it."""
        connected, ready, last = self.connected, table.game.is_ready(), self._snapshots_of
        if last is None or last[0] is not table or last[1:] != (connected, ready):
            alike = last is not None and last[1] == connected and same_seats(last[0], table)
            self._seated_as = self._snapshots if alike else {}
            self._snapshots, self._snapshots_of = {}, (table, connected, ready)
        viewer = device if device in self._snapshots or table.knows(device) else None
        if viewer not in self._snapshots:
            self._snapshots[viewer] = snapshot(table, viewer, connected, self._seated_as.pop(viewer, None))
        if table.deadline is None:
            return self._snapshots[viewer]
        return {**self._snapshots[viewer], **times_at(table, self._uptime())}

    def remember(self, entry: Entry) -> None:
        if entry.request:
            self.requests[entry.request] = entry.data.get("number")

    def tell(self, news: News) -> None:
        for watcher in self.watchers:
            watcher.tell(news)

    def admit(self, watcher: "Watcher") -> None:
        """A watcher starts with the present table. Players' comings and goings are news to all."""
        before = self.connected
        self.watchers.add(watcher)
        if watcher.device:
            self.here[watcher.device] += 1
        self.seen.set()
        (watcher if self.connected == before else self).tell(self.table)

    def dismiss(self, watcher: "Watcher") -> None:
        before = self.connected
        self.watchers.remove(watcher)
        self.changed.set()
        self.note_sign_of(watcher.device)
        if watcher.device and (others := self.here.pop(watcher.device) - 1):
            self.here[watcher.device] = others
        if self.connected != before:
            self.tell(self.table)

    def set_elsewhere(self, devices: set[str]) -> None:
        before, self.elsewhere = self.connected, devices
        self.note_sign_of(*before)
        if devices:
            self.seen.set()
        if self.connected != before:
            self.tell(self.table)


class Watcher:
    """One connection's news, in order and bounded, so that a stalled client costs nobody else."""

    def __init__(self, live: LiveTable, device: str | None) -> None:
        self.live, self.device = live, device
        self.reacted = 0.0
        self._news: deque[News] = deque(maxlen=QUEUE_LIMIT)
        self._arrived: asyncio.Future[None] | None = None

    def tell(self, news: News) -> None:
        if isinstance(news, Reaction | Pong) and len(self._news) >= QUEUE_LIMIT // 2:
            return  # These must never push the newest table out.
        self._news.append(news)
        if self._arrived and not self._arrived.done():
            self._arrived.set_result(None)

    def ping(self) -> None:
        self.tell(Pong())

    async def next(self) -> dict[str, object]:
        """The next message for the client. Raises NotFoundError once the table is gone."""
        if not self._news:
            self._arrived = asyncio.get_running_loop().create_future()
            await self._arrived
        news = self._news.popleft()
        if isinstance(news, Table):
            if news.deleted:
                raise no_such_table()
            return {"type": "snapshot", **self.live.snapshot(news, self.device)}
        return {"type": "pong"} if isinstance(news, Pong) else {"type": "reaction", **news._asdict()}
