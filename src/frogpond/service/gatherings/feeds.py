"""Following a gathering as it changes. Anyone's look at it serves all who follow it."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from frogpond.core.errors import FrogpondError
from frogpond.gatherings.gathering import Gathering, Round
from frogpond.gatherings.snapshot import GatheringShown, SharedPart, snapshot
from frogpond.service.gatherings.store import GatheringPresence
from frogpond.service.tasks import Tasks

# A table does not tell its gathering that it has ended, so that is looked for while any game is on.
IN_PLAY_SECONDS = 1.0
# Otherwise a look finds only who has gone away, or a change whose notice from another process was lost.
AT_REST_SECONDS = 5.0
# Changes that come closer together than this are sent as one, as when a whole class joins.
GAP_SECONDS = 0.2


class Known(NamedTuple):
    gathering: Gathering
    shared: SharedPart
    agreed: list[Round]  # The earlier rounds, as their tables were last seen to show them.

    async def shown(self, device: str | None, presence: GatheringPresence) -> GatheringShown:
        gathering = self.gathering
        seen = await presence.at(gathering.id) if device in gathering.organisers else None
        return snapshot(gathering, self.shared, device, seen)


class Follower:
    """One connection. It is sent only the present, so a stalled client costs nobody else."""

    def __init__(self, known: Known, device: str | None, presence: GatheringPresence) -> None:
        self._device, self._presence = device, presence
        self._news: Known | FrogpondError = known
        self._sent: GatheringShown | None = None
        self._changed, self._pinged = True, False
        self._woken = asyncio.Event()

    def tell(self, news: Known | FrogpondError) -> None:
        # An organiser also sees who is away, which changes with time alone.
        if news is not self._news or (isinstance(news, Known) and self._device in news.gathering.organisers):
            self._news, self._changed = news, True
            self._woken.set()

    def ping(self) -> None:
        self._pinged = True
        self._woken.set()

    async def next(self) -> dict[str, object]:
        """The next message for the client. Raises the error of a look that has failed."""
        if self._sent:
            await asyncio.sleep(GAP_SECONDS)
        while True:
            self._woken.clear()
            if isinstance(known := self._news, FrogpondError):
                raise known
            if self._pinged:
                self._pinged = False
                # An open socket is no sign of life: that of a phone whose battery has died stays open.
                await self._presence.note(known.gathering, self._device)
                return {"type": "pong"}
            if self._changed:
                self._changed = False
                shown = await known.shown(self._device, self._presence)
                if not self._sent or {**shown, "version": 0} != {**self._sent, "version": 0}:
                    self._sent = shown
                    return {"type": "snapshot", **shown}
            await self._woken.wait()


@dataclass
class _Feed:
    followers: set[Follower] = field(default_factory=set)
    in_play: bool = False
    wanted: asyncio.Event = field(default_factory=asyncio.Event)


class Feeds:
    """Those who follow gatherings through this process."""

    def __init__(self, look: Callable[[str], Awaitable[Known]]) -> None:
        """`look` must `tell` what it finds."""
        self._look = look
        self._feeds: dict[str, _Feed] = {}
        self._looking = Tasks()

    @contextmanager
    def following(self, known: Known, follower: Follower) -> Iterator[None]:
        gathering_id = known.gathering.id
        feed = self._feeds.setdefault(gathering_id, _Feed())
        feed.followers.add(follower)
        self.tell(known)
        self._looking.start(gathering_id, partial(self._keep_looking, gathering_id, feed))
        try:
            yield
        finally:
            feed.followers.remove(follower)

    def tell(self, known: Known) -> None:
        if feed := self._feeds.get(known.gathering.id):
            in_play = any(one.result is None for each in known.gathering.rounds[-1:] for one in each.boards)
            if in_play and not feed.in_play:
                feed.wanted.set()
            feed.in_play = in_play
            for follower in feed.followers:
                follower.tell(known)

    def look_now(self, gathering_id: str) -> None:
        if feed := self._feeds.get(gathering_id):
            feed.wanted.set()

    async def close(self) -> None:
        await self._looking.cancel()

    async def _keep_looking(self, gathering_id: str, feed: _Feed) -> None:
        while feed.followers:
            with suppress(TimeoutError):
                async with asyncio.timeout(IN_PLAY_SECONDS if feed.in_play else AT_REST_SECONDS):
                    await feed.wanted.wait()
            feed.wanted.clear()
            try:
                await self._look(gathering_id)
            except FrogpondError as error:
                for follower in feed.followers:
                    follower.tell(error)
        del self._feeds[gathering_id]
