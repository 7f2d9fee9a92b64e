"""The time by which tables' clocks run. It passes only while some process is there to take an action.

A process that is killed cannot say so. Each therefore stores a pulse while it needs the time, and a
silence between two pulses is left out of the count. One pulse serves every table and every process.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from frogpond.service.ports import Clock, Pulse, Store
from frogpond.tables.errors import StorageError

# A kill gives the player to move up to this much back.
PULSE_SECONDS = 0.5
# A longer silence means that nobody could have played: a machine slept, or the database was away.
SILENCE_SECONDS = 2.0


class Uptime:
    def __init__(self, store: Store, clock: Clock, on_gap: Callable[[], None]) -> None:
        """`on_gap` is called when time has been left out, so that a page's countdown has gone wrong."""
        self._store, self._clock, self._on_gap = store, clock, on_gap
        self._started = clock()
        self._pulse: Pulse | None = None
        self._beating = asyncio.Lock()

    def __call__(self) -> float:
        """The reading now, as far as the last pulse that this process knows of can vouch for it."""
        if self._pulse is None:
            return 0.0
        return self._pulse.uptime + min(max(0.0, self._clock() - self._pulse.time), SILENCE_SECONDS)

    async def read(self) -> float:
        """A reading that every process agrees with, as a write needs. Raises StorageError."""
        await self.beat(2 * PULSE_SECONDS)  # While any clock runs, the background is sooner than this.
        return self()

    async def refresh(self) -> None:
        """Before showing a clock. A table can still be looked at when nothing can be written."""
        with suppress(StorageError):
            await self.read()

    async def beat(self, unless_within: float = PULSE_SECONDS / 2) -> None:
        """Store a pulse, unless there is one from the last so many seconds. Raises StorageError."""
        if self._is_recent(self._pulse, unless_within):
            return
        async with self._beating:
            if self._is_recent(self._pulse, unless_within):
                return
            known, self._pulse = self._pulse, await self._next_pulse()
        if known and abs(self._pulse.left_out - known.left_out) > PULSE_SECONDS:
            self._on_gap()

    async def _next_pulse(self) -> Pulse:
        stored = await self._store.pulse()
        if stored and self._is_recent(stored, PULSE_SECONDS / 2):
            return stored  # Another process's.
        pulse = Pulse(self._clock(), stored.uptime if stored else 0.0)
        # However quick a restart is, the time since a pulse from before it is not counted.
        if stored and (self._pulse or stored.time >= self._started):
            passed = pulse.time - stored.time
            pulse = pulse._replace(uptime=stored.uptime + passed) if abs(passed) <= SILENCE_SECONDS else pulse
        if await self._store.replace_pulse(stored, pulse):
            return pulse
        return await self._store.pulse() or pulse

    def _is_recent(self, pulse: Pulse | None, seconds: float) -> bool:
        return pulse is not None and abs(self._clock() - pulse.time) < seconds
