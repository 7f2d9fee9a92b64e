"""A store that lasts as long as its process."""

import secrets
from typing import NamedTuple

from frogpond.service.ports import Found, Pulse, Write
from frogpond.tables.table import WAITING_FOR_BOT, Entry, Listed, Table


class _Kept(NamedTuple):
    table: Table
    log: list[Entry]
    updated: float


class MemoryStore:
    shared = False

    def __init__(self) -> None:
        self.secret = secrets.token_bytes(32)
        self._kept: dict[str, _Kept] = {}
        self._deleted: dict[str, float] = {}
        self._pulse: Pulse | None = None

    async def commit(self, write: Write) -> bool:
        time, _, entry, after, created = write
        if created and (created.id in self._kept or created.id in self._deleted):
            return False
        if entry and after:
            kept = self._kept.get(after.id)
            if kept is None or kept.table.version + 1 != after.version:
                return False
            kept.log.append(entry)
            self._kept[after.id] = _Kept(after, kept.log, time)
            if after.deleted:
                self._delete(after.id, time)
        if created:
            self._kept[created.id] = _Kept(created, [], time)
        return True

    async def load(self, table_id: str, known: Table | None = None) -> Found | None:
        if (kept := self._kept.get(table_id)) is None:
            return None
        if known := Found.worth_following(known, kept.table.version):
            return Found.since(known, kept.log[known.version :])
        return Found(kept.log.copy(), [kept.table], True)

    async def list_for(self, device: str, limit: int, offset: int = 0) -> list[Listed]:
        def urgency(kept: _Kept) -> tuple[bool, bool, float]:
            return kept.table.waiting_for != device, kept.table.waiting_for is None, -kept.updated

        own = [kept for kept in self._kept.values() if device in kept.table.devices]
        page = sorted(own, key=urgency)[offset : offset + limit]
        return [Listed(kept.table.listing, kept.updated) for kept in page]

    async def waiting_for_bots(self) -> dict[str, int]:
        tables = (kept.table for kept in self._kept.values())
        return {table.id: table.version for table in tables if table.waiting_for == WAITING_FOR_BOT}

    async def deadlines(self) -> dict[str, float]:
        tables = (kept.table for kept in self._kept.values())
        return {table.id: table.deadline for table in tables if table.deadline is not None}

    async def pulse(self) -> Pulse | None:
        return self._pulse

    async def replace_pulse(self, old: Pulse | None, new: Pulse) -> bool:
        if self._pulse != old:
            return False
        self._pulse = new
        return True

    async def expire(self, since: float, now: float) -> list[str]:
        expired = [table_id for table_id, kept in self._kept.items() if kept.updated < since]
        for table_id in expired:
            self._delete(table_id, now)
        return expired

    async def forget_deleted(self, since: float) -> None:
        self._deleted = {table_id: time for table_id, time in self._deleted.items() if time >= since}

    def _delete(self, table_id: str, time: float) -> None:
        del self._kept[table_id]
        self._deleted[table_id] = time
