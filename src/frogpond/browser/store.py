"""Tables in IndexedDB, which every tab of the browser shares.

When the browser's storage is full or refused, a write is kept in memory and play goes on. It is offered
again with each later write, and whenever `retry` is called. If another tab has by then stored a different
next step, that one stands, and what was played here is kept as a copy of the table.
"""

import asyncio
import json
import secrets
from collections.abc import Callable, Sequence
from typing import Any, NotRequired, Protocol, TypedDict

from frogpond.core.errors import N_
from frogpond.core.state import Json
from frogpond.service import identity
from frogpond.service.ports import Found, Pulse, Write, as_damage
from frogpond.tables.errors import StorageError
from frogpond.tables.table import WAITING_FOR_BOT, Entry, Listed, Listing, Setup, Table

# A table's copies share this much of its id, so that they are known for copies on any device.
_ORIGIN_LENGTH = 16
# The pulse is kept among the heads, as one that no table's id can name, so that the format need not change.
_PULSE = "pulse"
_NO_ENTRIES = 2**31  # A version that no table reaches.


class Database(Protocol):
    """js/database.js. Everything crosses as JSON text, and None says that the browser's storage failed."""

    async def write(self, changes: str) -> bool | None: ...

    async def read(self, table_id: str, after: int) -> str | None: ...

    async def heads(self) -> str | None: ...

    async def forget(self, table_id: str) -> bool | None: ...


class Head(TypedDict):
    """A table less its log. A deleted one keeps its head for a while, with no set-up."""

    id: str
    version: int
    setup: Json | None
    listing: Json | None
    devices: list[str]
    waiting_for: str | None
    updated: float
    deadline: NotRequired[float]  # Only while a person's clock runs.
    uptime: NotRequired[float]  # Only in the pulse.


class Change(TypedDict):
    """A new head, with the entries that lead to it from the stored version `base`, which is None for none."""

    base: int | None
    head: Head
    entries: list[Entry]


class BrowserStore:
    shared = True

    def __init__(self, database: Database, on_saving: Callable[[bool], object]) -> None:
        """`on_saving` is told False when a write has had to stay in memory, and True once all are stored."""
        self.secret = secrets.token_bytes(32)  # No request is retried across visits, so it need not last.
        self._database, self._on_saving = database, on_saving
        self._saving = True
        self._unsaved: dict[str, Change] = {}
        # The service's own memory of these tables holds steps that the stored ones never took.
        self._overtaken: set[str] = set()
        self._writing = asyncio.Lock()
        self._unsaved_pulse: Pulse | None = None
        # The tables that wait for a bot or a flag, and those that may have changed since that was read.
        self._pending: dict[str, Head] | None = None
        self._changed: set[str] = set()
        self._reading = asyncio.Lock()

    async def commit(self, write: Write) -> bool:
        time, before, entry, after, created = write
        changes = [Change(base=None, head=head_of(created, time), entries=[])] if created else []
        if before and entry and after:
            changes.append(Change(base=before.version, head=head_of(after, time), entries=[entry]))
        async with self._writing:
            return not (before and before.id in self._overtaken) and await self._write(changes)

    async def apply(self, changes: Sequence[Change]) -> bool:
        """Make all of the changes, or none if any table is not at its `base`."""
        async with self._writing:
            return await self._write(changes)

    async def retry(self) -> list[str]:
        """Offer the unsaved writes again. Returns the tables at which another tab has come first."""
        async with self._writing:
            for change in list(self._unsaved.values()):
                await self._offer([change])
            return list(self._overtaken)

    async def load(self, table_id: str, known: Table | None = None) -> Found | None:
        if table_id in self._overtaken:
            self._overtaken.remove(table_id)
            if known:
                return None  # The service then forgets it, and its page opens the stored one.
        head, entries = await self.read(table_id, known.version if known else 0)
        if head is None or head["setup"] is None:
            return None
        with as_damage(table_id):
            if following := Found.worth_following(known, head["version"]):
                return Found.since(following, _whole(entries, head["version"] - following.version))
            if known:
                return await self.load(table_id)
            return Found.from_start(
                table_id, Setup.from_json(head["setup"]), _whole(entries, head["version"])
            )

    async def read(self, table_id: str, after: int = 0) -> tuple[Head | None, list[Entry]]:
        """A table's head, and the entries after this version."""
        unsaved = self._unsaved.get(table_id)
        if unsaved is None:
            return await self._read_stored(table_id, after)
        head, entries = unsaved["head"], unsaved["entries"]
        first = head["version"] - len(entries)
        if head["setup"] is None:
            return head, []
        if after >= first:
            return head, entries[after - first :]
        _, stored = await self._read_stored(table_id, after)
        return head, stored[: first - after] + entries

    async def heads(self) -> list[Head]:
        stored = {head["id"]: head for head in _decoded(await self._database.heads()) if head["id"] != _PULSE}
        return list((stored | {name: change["head"] for name, change in self._unsaved.items()}).values())

    async def list_for(self, device: str, limit: int, offset: int = 0) -> list[Listed]:
        def urgency(head: Head) -> tuple[bool, bool, float]:
            return head["waiting_for"] != device, head["waiting_for"] is None, -head["updated"]

        own = sorted((head for head in await self.heads() if device in head["devices"]), key=urgency)
        return [
            Listed(Listing.from_json(head["listing"]), head["updated"])
            for head in own[offset : offset + limit]
            if head["listing"]
        ]

    async def waiting_for_bots(self) -> dict[str, int]:
        waiting = [head for head in await self._pending_heads() if head["waiting_for"] == WAITING_FOR_BOT]
        return {head["id"]: head["version"] for head in waiting}

    async def deadlines(self) -> dict[str, float]:
        return {head["id"]: head["deadline"] for head in await self._pending_heads() if "deadline" in head}

    def note_change(self, table_id: str) -> None:
        if table_id != _PULSE:
            self._changed.add(table_id)

    def has_work(self) -> bool:
        """Whether anything may have to be done unasked."""
        return self._pending != {} or bool(self._changed or self._unsaved)

    async def pulse(self) -> Pulse | None:
        head, _ = await self._read_stored(_PULSE, 0)
        return self._latest_pulse(head)

    async def replace_pulse(self, old: Pulse | None, new: Pulse) -> bool:
        stored, _ = await self._read_stored(_PULSE, 0)
        if self._latest_pulse(stored) != old:
            return False
        base = stored["version"] if stored else None
        head = _bare(_PULSE, (base or 0) + 1, new.time)
        head["uptime"] = new.uptime
        written = await self._database.write(json.dumps([Change(base=base, head=head, entries=[])]))
        self._unsaved_pulse = new if written is None else None
        return written is not False

    async def expire(self, since: float, now: float) -> list[str]:
        old = [head for head in await self.heads() if head["setup"] and head["updated"] < since]
        return [
            head["id"]
            for head in old
            if await self.apply([Change(base=head["version"], head=_deleted(head, now), entries=[])])
        ]

    async def forget_deleted(self, since: float) -> None:
        for head in await self.heads():
            if head["setup"] is None and head["updated"] < since:
                unsaved = self._unsaved.get(head["id"])
                if unsaved is None:
                    await self._database.forget(head["id"])
                elif unsaved["base"] is None:
                    del self._unsaved[head["id"]]

    async def _pending_heads(self) -> list[Head]:
        """These are asked for every second, so all of the heads are read only once."""
        async with self._reading:
            if self._pending is None:
                self._changed.clear()
                self._pending = {head["id"]: head for head in await self.heads() if _is_pending(head)}
            while self._changed:
                table_id = self._changed.pop()
                try:
                    head, _ = await self.read(table_id, _NO_ENTRIES)
                except BaseException:
                    self._changed.add(table_id)
                    raise
                self._pending.pop(table_id, None)
                if head and _is_pending(head):
                    self._pending[table_id] = head
            return list(self._pending.values())

    def _latest_pulse(self, head: Head | None) -> Pulse | None:
        """With storage full, clocks go on by the pulse in memory."""
        stored = Pulse(head["updated"], head["uptime"]) if head else None
        return max(filter(None, (self._unsaved_pulse, stored)), key=lambda pulse: pulse.uptime, default=None)

    async def _read_stored(self, table_id: str, after: int) -> tuple[Head | None, list[Entry]]:
        stored = _decoded(await self._database.read(table_id, after))
        return stored["head"], [Entry(*entry) for entry in stored["entries"]]

    async def _write(self, changes: Sequence[Change]) -> bool:
        """Each change takes with it whatever is unsaved at its table."""
        joined: list[Change] = []
        for change in changes:
            if earlier := self._unsaved.get(change["head"]["id"]):
                if change["base"] != earlier["head"]["version"]:
                    return False
                before = earlier["entries"] if earlier["head"]["setup"] else []
                change = Change(base=earlier["base"], head=change["head"], entries=before + change["entries"])
            joined.append(change)
        return await self._offer(joined)

    async def _offer(self, changes: Sequence[Change]) -> bool:
        written = await self._database.write(json.dumps(changes))
        for change in changes:
            table_id = change["head"]["id"]
            self.note_change(table_id)
            if written is None:
                self._unsaved[table_id] = change
            elif written:
                self._unsaved.pop(table_id, None)
            elif table_id in self._unsaved:
                await self._set_aside(table_id)
        if self._saving != (not self._unsaved):
            self._saving = not self._unsaved
            self._on_saving(self._saving)
        return written is not False

    async def _set_aside(self, table_id: str) -> None:
        """Give way to another tab. Unless either has deleted the table, this one's game becomes a copy."""
        head, log = await self.read(table_id)
        del self._unsaved[table_id]
        self._overtaken.add(table_id)
        if head and head["listing"] and len(log) == head["version"]:
            copy = head.copy()
            copy["id"] = copy_id(table_id)
            copy["listing"] = head["listing"] | {"id": copy["id"]}
            await self._offer([Change(base=None, head=copy, entries=log)])


def origin_of(table_id: str) -> str:
    return table_id[:_ORIGIN_LENGTH]


def copy_id(table_id: str) -> str:
    return origin_of(table_id) + identity.table_id(b"", identity.new_token())[_ORIGIN_LENGTH:]


def head_of(table: Table, time: float) -> Head:
    head = Head(
        id=table.id,
        version=table.version,
        setup=table.setup.to_json(),
        listing=table.listing.to_json(),
        devices=sorted(table.devices),
        waiting_for=table.waiting_for,
        updated=time,
    )
    if table.deadline is not None:
        head["deadline"] = table.deadline
    return _deleted(head, time) if table.deleted else head


def _is_pending(head: Head) -> bool:
    return head["waiting_for"] == WAITING_FOR_BOT or "deadline" in head


def _deleted(head: Head, time: float) -> Head:
    return _bare(head["id"], head["version"] + 1, time)


def _bare(name: str, version: int, time: float) -> Head:
    return Head(
        id=name, version=version, setup=None, listing=None, devices=[], waiting_for=None, updated=time
    )


def _whole(entries: list[Entry], count: int) -> list[Entry]:
    if len(entries) != count:
        raise LookupError("the log has a gap")
    return entries


def _decoded(text: str | None) -> Any:
    if not isinstance(text, str):
        raise StorageError("read_failed", N_("this browser cannot read its saved games just now; try again"))
    return json.loads(text)
