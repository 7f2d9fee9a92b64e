"""What workers on one PostgreSQL tell each other: new versions, who is connected, and reactions.

A notification can be lost. Versions are read again from the database after any break. The rest is not
stored, so each worker numbers its messages, and whoever notices a gap asks it for its whole list again.
"""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import orjson

from frogpond.server.storage.store import SqlStore
from frogpond.service.gatherings.feeds import Feeds
from frogpond.service.ports import Peers, Reaction
from frogpond.service.tables.cache import TableCache
from frogpond.tables.errors import StorageError

BEAT_SECONDS = 1.5
GONE_AFTER_SECONDS = 5.0
# This many stay under PostgreSQL's 8,000 bytes.
ITEMS_IN_A_MESSAGE = 80


@dataclass(slots=True)
class _Peer:
    number: int = -1
    heard: float = 0.0
    complete: bool = False  # Whether we have its whole list of who is connected.
    devices: dict[str, set[str]] = field(default_factory=dict)  # Those connected through it, by table.

    def mark(self, table_id: str, device: str, connected: bool) -> None:
        devices = self.devices.setdefault(table_id, set())
        (devices.add if connected else devices.discard)(device)
        if not devices:
            del self.devices[table_id]


class PostgresPeers(Peers):
    _cache: TableCache
    _feeds: Feeds

    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self._name = secrets.token_hex(6)
        self._peers: dict[str, _Peer] = {}
        self._outbox: list[tuple[object, ...]] = []
        self._wanted = asyncio.Event()
        self._number = 0

    def devices_at(self, table_id: str) -> set[str]:
        return {device for peer in self._peers.values() for device in peer.devices.get(table_id, ())}

    def say_connected(self, table_id: str, device: str, connected: bool) -> None:
        self._say("connected", table_id, device, connected)

    def say_reaction(self, table_id: str, reaction: Reaction) -> None:
        self._say("reaction", table_id, *reaction)

    def say_gathering_changed(self, gathering_id: str) -> None:
        self._say("gathering", gathering_id)

    async def run(self, cache: TableCache, feeds: Feeds) -> None:
        from frogpond.server.storage.listener import listening  # It needs the extra.

        self._cache, self._feeds = cache, feeds
        with listening(self._store.engine, self._hear, self._reconnected):
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(BEAT_SECONDS):
                        await self._wanted.wait()
                self._wanted.clear()
                self._drop_silent()
                await self._send()

    def _say(self, *item: object) -> None:
        self._outbox.append(item)
        self._wanted.set()

    async def _send(self) -> None:
        """With nothing to say, this is the heartbeat."""
        asks = [("who", name) for name, peer in self._peers.items() if not peer.complete]
        items, self._outbox = self._outbox + asks, []
        with suppress(StorageError):
            for start in range(0, len(items) or 1, ITEMS_IN_A_MESSAGE):
                self._number += 1
                part = items[start : start + ITEMS_IN_A_MESSAGE]
                await self._store.notify(
                    orjson.dumps({"from": self._name, "number": self._number, "say": part})
                )
            return
        self._number += 1  # The failed message may have arrived, but those after it did not.

    def _reconnected(self) -> None:
        for live in self._cache:
            self._cache.invalidate(live)
        self._wanted.set()

    def _hear(self, payload: str) -> None:
        """Anything unknown is passed over, since a newer worker may share the database for a while."""
        try:
            message = orjson.loads(payload)
        except ValueError:
            return
        match message:
            case {"versions": dict(versions)}:
                for table_id, version in versions.items():
                    self._cache.hear_of(table_id, version)
            case {"from": str(name), "number": int(number), "say": list(items)} if name != self._name:
                peer = self._peers.setdefault(name, _Peer())
                if number != peer.number + 1:
                    peer.complete = False
                    self._wanted.set()
                peer.number, peer.heard = number, time.monotonic()
                self._show({table_id for item in items for table_id in self._take(peer, item)})

    def _take(self, peer: _Peer, item: Any) -> set[str]:
        """Act on one item, and return the tables where it changes who is connected."""
        match item:
            case ["connected", str(table_id), str(device), bool(connected)]:
                peer.mark(table_id, device, connected)
                return {table_id}
            case ["reaction", str(table_id), int(seat), str(picture)]:
                if live := self._cache.in_memory(table_id):
                    live.tell(Reaction(seat, picture))
            case ["gathering", str(gathering_id)]:
                self._feeds.look_now(gathering_id)
            case ["who", self._name] if ("afresh",) not in self._outbox:
                self._say("afresh")
                for live in self._cache:
                    for device in live.here:
                        self.say_connected(live.table.id, device, True)
            case ["afresh"]:
                forgotten = set(peer.devices)
                peer.complete, peer.devices = True, {}
                return forgotten
        return set()

    def _drop_silent(self) -> None:
        for name, peer in list(self._peers.items()):
            if time.monotonic() - peer.heard > GONE_AFTER_SECONDS:
                del self._peers[name]
                self._show(set(peer.devices))

    def _show(self, table_ids: set[str]) -> None:
        for table_id in table_ids:
            if live := self._cache.in_memory(table_id):
                live.set_elsewhere(self.devices_at(table_id))
