"""Letting the background work rest while nothing is happening, so that an idle page costs nothing."""

import asyncio


class Rest:
    def __init__(self) -> None:
        self._awake, self._stirred = asyncio.Event(), False
        self.stir()

    def stir(self) -> None:
        """Something has happened."""
        self._stirred = True
        self._awake.set()

    def begin_if_quiet(self) -> None:
        """It begins if nothing has happened since this was last called."""
        if not self._stirred:
            self._awake.clear()
        self._stirred = False

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)
        await self._awake.wait()
