"""All the tables of one server, and the single path by which any of them changes."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from frogpond import records
from frogpond.core.errors import N_, FrogpondError
from frogpond.tables import chores, identity, requests
from frogpond.tables.bot_turns import BotTurns
from frogpond.tables.errors import ConflictError, NotAllowedError, no_such_table, table_damaged
from frogpond.tables.peers import Peers
from frogpond.tables.requests import Change, Decision
from frogpond.tables.room import Reaction, Room, Watcher
from frogpond.tables.rooms import Rooms
from frogpond.tables.storage.store import Store
from frogpond.tables.storage.writes import Write
from frogpond.tables.table import Seat, Setup, Table, begin
from frogpond.tables.thinkers import Thinkers

LIST_LIMIT = 100


class Pond:
    """Each method that changes a table returns its room, whose table is then the one just committed."""

    def __init__(self, store: Store, keep_days: int | None = None) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self.rooms = Rooms(store)
        self._peers = Peers(store, self.rooms)
        self.bot_turns = BotTurns(self.thinkers, self._change)
        self._keep_days = keep_days

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        work = [
            chores.resume_bots(self.store, self.rooms, self.bot_turns),
            chores.sweep_memory(self.rooms),
            chores.expire_tables(self.store, self.rooms, self._keep_days),
            chores.prepare_games(self.thinkers),
            *([self._peers.run()] if self.store.shared else []),
        ]
        tasks = [asyncio.create_task(chore) for chore in work]
        for task in tasks:
            task.add_done_callback(chores.report_failure)
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.close()

    async def close(self) -> None:
        await self.bot_turns.close()
        await self.rooms.close()
        self.thinkers.close()
        await self.store.close()

    async def room(self, table_id: str) -> Room:
        return await self.rooms.current(table_id)

    async def create(self, setup: Setup, request_id: str | None) -> str:
        table_id = identity.table_id(self.store.secret, setup.host, request_id or identity.new_token())
        # Opening a record replays its game, which can be long.
        table = await asyncio.to_thread(begin, table_id, setup) if setup.record else begin(table_id, setup)
        if await self.store.commit(Write(created=table)):
            self.bot_turns.wake(self.rooms.open(Room(table)))
        return table.id

    async def join(self, table_id: str, guest: Seat, request_id: str | None) -> int:
        key = identity.request_key(guest.device, "join", request_id or identity.new_token())
        room = await self._change(table_id, lambda table: requests.join(table, guest), key)
        seat = room.requests[key]
        assert seat is not None
        return seat

    async def act(
        self, table_id: str, device: str | None, action: str, version: int, request_id: str
    ) -> Room:
        key = identity.request_key(device, "action", request_id)
        return await self._change(table_id, lambda table: requests.act(table, device, action, version), key)

    async def command(
        self,
        table_id: str,
        device: str | None,
        name: str,
        *,
        seat: int | None = None,
        bot: str | None = None,
        version: int | None = None,
        request_id: str | None = None,
    ) -> Room:
        def decide(table: Table) -> Change | None:
            change = requests.command(table, device, name, seat, bot)
            if change:
                requests.check_version(table, version)
            return change

        return await self._change(table_id, decide, identity.request_key(device, "command", request_id))

    async def leave(self, table_id: str, device: str | None) -> None:
        """Take a table off a device's list. It is deleted once it is on nobody's."""
        await self._change(table_id, lambda table: requests.leave(table, device))

    async def hint(self, table: Table, device: str | None) -> str:
        seat = requests.turn(table, device)
        if not requests.allows_hints(table):
            raise NotAllowedError("no_hints", N_("this table was set up without hints"))
        return await self.thinkers.advise(table.game, table.state.view(seat))

    def record(self, table: Table) -> str:
        if table.game.keeps_secrets and table.state.outcome is None:
            raise ConflictError(
                "still_secret", N_("the record shows every card, so it waits until the game ends")
            )
        return records.dumps(table.state)

    def react(self, room: Room, device: str | None, picture: str) -> None:
        reaction = Reaction(requests.own_seats(room.table, device)[0], picture)
        room.tell(reaction)
        self._peers.say_reaction(room.table.id, reaction)

    @contextmanager
    def watching(self, room: Room, device: str | None) -> Iterator[Watcher]:
        watcher = Watcher(device)
        if device and device not in room.here:
            self._peers.say_connected(room.table.id, device, True)
        room.admit(watcher)
        self.rooms.follow(room)
        try:
            yield watcher
        finally:
            room.dismiss(watcher)
            if device and device not in room.here:
                self._peers.say_connected(room.table.id, device, False)

    async def _change(self, table_id: str, decide: Decision, key: str = "") -> Room:
        """Decide, commit on condition of the version decided on, and only then let anyone know.

        Memory may be behind another worker. A write that rests on it just fails its condition, but any
        answer that writes nothing, a refusal above all, is given only after a look at the database.
        """
        room = await self.rooms.cached(table_id)
        async with room.lock:
            checked = not self.store.shared
            if room.behind:
                await self.rooms.catch_up(room)
                checked = True
            while True:
                try:
                    write = await self._propose(room, decide, key)
                except FrogpondError:
                    if checked:
                        raise
                    write = None
                if (write is None and checked) or (write and await self._commit(room, write)):
                    return room
                before = room.table
                await self.rooms.catch_up(room)
                if write and room.table is before:
                    raise table_damaged()  # The write lost to nobody, and would lose for ever.
                checked = True

    async def _propose(self, room: Room, decide: Decision, key: str) -> Write | None:
        before = room.table
        if before.deleted:
            raise no_such_table()
        change = None if key in room.requests else decide(before)
        if change is None:
            return None
        entry, created = change.entry._replace(request=key), None
        if change.next:
            created = begin(
                identity.table_id(self.store.secret, before.id, identity.new_token()), change.next
            )
            entry = entry._replace(data={"id": created.id})
        # An undo replays the game, which can be long.
        after = await asyncio.to_thread(before.after, entry) if entry.kind == "undo" else before.after(entry)
        return Write(before, entry, after, created)

    async def _commit(self, room: Room, write: Write) -> bool:
        assert write.entry and write.after
        try:
            if not await self.store.commit(write):
                return False
        except BaseException:
            self.rooms.doubt(room)  # It may have counted all the same.
            raise
        room.remember(write.entry)
        if write.created:
            self.bot_turns.wake(self.rooms.open(Room(write.created)))
        self.rooms.advance(room, write.after)
        self.bot_turns.wake(room)
        return True
