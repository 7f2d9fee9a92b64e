"""Where gatherings are kept. Only a server has such a store."""

import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Protocol

from frogpond.gatherings.gathering import Gathering
from frogpond.gatherings.returns import Presence
from frogpond.service.ports import Clock
from frogpond.tables.errors import StorageError
from frogpond.tables.table import Listing


class GatheringStore(Protocol):
    """Any method may raise StorageError."""

    async def save(self, gathering: Gathering, time: float) -> bool:
        """Make a version durable. False means that the one before it is not the stored one."""

    async def load(self, gathering_id: str, known: Gathering | None) -> Gathering | None:
        """`known` itself, if that is the stored version. None if there is no such gathering."""

    async def list_for(self, device: str, limit: int) -> list[Gathering]:
        """Newest first."""

    async def listings(self, table_ids: Sequence[str]) -> dict[str, Listing]:
        """How those of these tables that exist stand, in one read."""

    async def save_signs(self, signs: Mapping[tuple[str, str], float]) -> None:
        """By gathering and device, when it was last there."""

    async def signs(self, gathering_id: str) -> dict[str, float]:
        """By device."""

    async def with_tables_behind(self) -> list[str]:
        """The gatherings from before an organiser's decisions were written to the tables, oldest first."""

    async def note_tables_caught_up(self, gathering_id: str) -> None: ...

    async def delete(self, gathering_id: str) -> None: ...

    async def expire(self, since: float) -> None:
        """Delete the gatherings in which nothing has changed, at any table, since this time."""


# A whole class gives signs again and again, so they are stored together.
SAVE_EVERY_SECONDS = 3.0


class GatheringPresence:
    def __init__(self, store: GatheringStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._unsaved: dict[tuple[str, str], float] = {}
        self._saved_at = -math.inf

    async def note(self, gathering: Gathering, device: str | None) -> None:
        if not (device and gathering.players_on(device)):
            return
        now = self._unsaved[gathering.id, device] = self._clock()
        if abs(now - self._saved_at) >= SAVE_EVERY_SECONDS:
            signs, self._unsaved, self._saved_at = self._unsaved, {}, now
            with suppress(StorageError):  # Whoever is still there gives another soon.
                await self._store.save_signs(signs)

    async def at(self, gathering_id: str) -> Presence:
        unsaved = {device: time for (where, device), time in self._unsaved.items() if where == gathering_id}
        seen = await self._store.signs(gathering_id)
        newer = {device: time for device, time in unsaved.items() if time > seen.get(device, 0)}
        return Presence(self._clock(), seen | newer)
