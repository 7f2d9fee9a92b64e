"""The tables that this process has in memory, kept in step with the database."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress

from frogpond.tables import identity
from frogpond.tables.errors import StorageError, no_such_table
from frogpond.tables.presence import Presence
from frogpond.tables.room import Room
from frogpond.tables.storage.store import Store
from frogpond.tables.table import Table
from frogpond.tables.tasks import Tasks


class Rooms:
    def __init__(self, store: Store) -> None:
        self.presence = Presence()
        self._store = store
        self._rooms: dict[str, Room] = {}
        self._loading = Tasks()
        self._following = Tasks()

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def in_memory(self, table_id: str) -> Room | None:
        return self._rooms.get(table_id)

    async def cached(self, table_id: str) -> Room:
        """A room that may be behind the database. Only a conditional write may rely on it."""
        room = self._rooms.get(table_id)
        if room is None and identity.is_table_id(table_id):
            # Everyone at a table returns at once after a restart, and one replay serves them all.
            await asyncio.shield(self._loading.start(table_id, lambda: self._load(table_id)))
            room = self._rooms.get(table_id)
        if room is None:
            raise no_such_table()
        room.touch()
        return room

    async def current(self, table_id: str) -> Room:
        """A room with every change that any worker had committed when it was asked for."""
        room = await self.cached(table_id)
        if self._store.shared or room.behind:
            async with room.lock:
                await self.catch_up(room)
        if room.table.deleted:
            raise no_such_table()
        return room

    def open(self, room: Room) -> Room:
        room.elsewhere = self.presence.at(room.table.id)
        return self._rooms.setdefault(room.table.id, room)

    def advance(self, room: Room, table: Table) -> None:
        room.table = table
        room.tell(None if table.deleted else table)
        if table.deleted:
            self._rooms.pop(table.id, None)

    async def catch_up(self, room: Room) -> None:
        """Read what the room has missed. The caller holds its lock."""
        # Cleared first, because what is heard during the read may be newer than what the read finds.
        room.unsure, room.heard = False, 0
        try:
            found = await self._store.load(room.table.id, room.table)
        except BaseException:
            room.unsure = True
            raise
        if found is None:
            self.advance(room, room.table._replace(host="", seats=()))
            return
        if found.whole:
            room.requests.clear()
        for entry in found.entries:
            room.remember(entry)
        for table in found.steps:
            self.advance(room, table)

    def follow(self, room: Room) -> None:
        """Catch up at once for those who are watching. Any other room can wait until it is used."""
        if room.behind and room.watchers:
            self._following.start(room.table.id, lambda: self._follow(room))

    def doubt(self, room: Room) -> None:
        room.unsure = True
        self.follow(room)

    def sweep(self, idle_seconds: float) -> None:
        """Let idle tables leave memory, and try again for those that could not catch up."""
        for room in self:
            if room.is_idle(idle_seconds):
                del self._rooms[room.table.id]
            else:
                self.follow(room)

    async def close(self) -> None:
        await self._loading.cancel()
        await self._following.cancel()

    async def _load(self, table_id: str) -> None:
        if found := await self._store.load(table_id):
            self.open(Room(found.steps[-1], found.entries))

    async def _follow(self, room: Room) -> None:
        with suppress(StorageError):
            while room.behind and not room.table.deleted:
                async with room.lock:
                    if room.behind:
                        await self.catch_up(room)
