"""When each player's device last asked for its gathering. It is stored, since any process may be asked."""

import math
from contextlib import suppress

from frogpond.gatherings.returns import Presence
from frogpond.service.gatherings.store import GatheringStore
from frogpond.service.ports import Clock
from frogpond.tables.errors import StorageError

# A whole class asks again and again, so its signs are stored together.
SAVE_EVERY_SECONDS = 3.0


class GatheringPresence:
    def __init__(self, store: GatheringStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._unsaved: dict[tuple[str, str], float] = {}
        self._saved_at = -math.inf

    async def note(self, gathering_id: str, device: str) -> None:
        now = self._unsaved[gathering_id, device] = self._clock()
        if abs(now - self._saved_at) >= SAVE_EVERY_SECONDS:
            signs, self._unsaved, self._saved_at = self._unsaved, {}, now
            with suppress(StorageError):  # Whoever is still there asks again in a moment.
                await self._store.save_signs(signs)

    async def at(self, gathering_id: str) -> Presence:
        unsaved = {device: time for (where, device), time in self._unsaved.items() if where == gathering_id}
        seen = await self._store.signs(gathering_id)
        newer = {device: time for device, time in unsaved.items() if time > seen.get(device, 0)}
        return Presence(self._clock(), seen | newer)
