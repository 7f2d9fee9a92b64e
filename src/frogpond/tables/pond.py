"""All the tables of one server, and the single path by which any of them changes."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

from frogpond import games, records
from frogpond.core.errors import N_, FrogpondError
from frogpond.tables import identity, requests
from frogpond.tables.errors import ConflictError, NotAllowedError, StorageError, no_such_table
from frogpond.tables.requests import Change
from frogpond.tables.room import Reaction, Room, Watcher
from frogpond.tables.store import Store, Write
from frogpond.tables.table import Entry, Seat, Setup, Table, begin
from frogpond.tables.thinkers import Thinkers

logger = logging.getLogger(__name__)

LIST_LIMIT = 100
IDLE_SECONDS = 120.0
SWEEP_SECONDS = 3.0
# Loading the engine competes for the interpreter, so the first page goes out before it.
PREPARE_AFTER_SECONDS = 2.0
# A bot that opens the game waits this long for the page, so that its first turn is seen.
OPENING_SECONDS = 1.5
# With nobody to wait for, bots would finish before anyone could watch them.
BOTS_ONLY_SECONDS = 0.7


class Pond:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.thinkers = Thinkers()
        self._rooms: dict[str, Room] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [asyncio.create_task(self._sweep()), asyncio.create_task(self._prepare())]
        try:
            yield
        finally:
            chores += [room.bot for room in self._rooms.values() if room.bot]
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            self.thinkers.close()
            await self.store.close()

    async def room(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            loaded = await self.store.load(table_id) if identity.is_table_id(table_id) else None
            if loaded is None:
                raise no_such_table()
            room = self._open(*loaded)
        room.touch()
        return room

    async def create(self, setup: Setup, request_id: str | None) -> str:
        table = begin(
            identity.table_id(self.store.secret, setup.host, request_id or identity.new_token()), setup
        )
        if await self.store.commit(Write(created=table)):
            self._open(table, [])
        return table.id

    async def join(self, table_id: str, guest: Seat, request_id: str | None) -> int:
        room = await self.room(table_id)
        key = identity.request_key(guest.device, "join", request_id or identity.new_token())
        await self._change(room, key, lambda table: requests.join(table, guest))
        seat = room.requests[key]
        assert seat is not None
        return seat

    async def act(self, room: Room, device: str | None, action: str, version: int, request_id: str) -> Table:
        key = identity.request_key(device, "action", request_id)
        return await self._change(room, key, lambda table: requests.act(table, device, action, version))

    async def command(
        self,
        room: Room,
        device: str | None,
        name: str,
        *,
        seat: int | None = None,
        bot: str | None = None,
        version: int | None = None,
        request_id: str | None = None,
    ) -> Table:
        def decide(table: Table) -> Change | None:
            change = requests.command(table, device, name, seat, bot)
            requests.check_version(table, version)
            return change

        return await self._change(room, identity.request_key(device, "command", request_id), decide)

    async def leave(self, room: Room, device: str | None) -> None:
        """Take a table off a device's list. It is deleted once it is on nobody's."""
        await self._change(room, "", lambda table: requests.leave(table, device))

    async def hint(self, table: Table, device: str | None) -> str:
        seat = requests.turn(table, device)
        if not requests.allows_hints(table):
            raise NotAllowedError("no_hints", N_("this table was set up without hints"))
        return await self.thinkers.choose(table.game, table.game.adviser, table.state.view(seat))

    def record(self, table: Table) -> str:
        if table.game.keeps_secrets and table.state.outcome is None:
            raise ConflictError(
                "still_secret", N_("the record shows every card, so it waits until the game ends")
            )
        return records.dumps(table.state)

    def react(self, room: Room, device: str | None, picture: str) -> None:
        room.tell(Reaction(requests.own_seats(room.table, device)[0], picture))

    @asynccontextmanager
    async def watching(self, room: Room, device: str | None) -> AsyncIterator[Watcher]:
        """A watcher that starts with the present table. Players' comings and goings are news to all."""
        watcher = Watcher(device)
        arriving = bool(room.table.seats_of(device)) and device not in room.connected
        room.watchers.add(watcher)
        room.seen.set()
        (room if arriving else watcher).tell(room.table)
        try:
            yield watcher
        finally:
            room.watchers.discard(watcher)
            room.touch()
            if room.table.seats_of(device) and device not in room.connected:
                room.tell(room.table)

    async def _change(self, room: Room, key: str, decide: Callable[[Table], Change | None]) -> Table:
        """Decide, commit on condition of the version decided on, and only then let anyone know."""
        async with room.lock:
            while True:
                if room.unsure:
                    await self._reload(room)
                before = room.table
                if not before.devices:
                    raise no_such_table()
                change = None if key in room.requests else decide(before)
                if change is None:
                    return before
                entry, created = change.entry._replace(request=key), None
                if change.next:
                    created = begin(identity.table_id(self.store.secret, before.id), change.next)
                    entry = entry._replace(data={"id": created.id})
                after = before.after(entry)
                room.unsure = True
                if await self.store.commit(Write(before, entry, after, created)):
                    room.unsure = False
                    room.remember(entry)
                    if created:
                        self._open(created, [])
                    self._advance(room, after)
                    return after

    async def _reload(self, room: Room) -> None:
        loaded = await self.store.load(room.table.id)
        table, log = loaded or (room.table._replace(host="", seats=()), [])
        for entry in log:
            room.remember(entry)
        room.unsure = False
        if loaded is None or table.version != room.table.version:
            self._advance(room, table)

    def _open(self, table: Table, log: list[Entry]) -> Room:
        # Two requests may load a table at once; the first room stands.
        room = self._rooms.setdefault(table.id, Room(table, log))
        self._wake_bot(room)
        return room

    def _advance(self, room: Room, table: Table) -> None:
        room.table = table
        if table.devices:
            room.tell(table)
            self._wake_bot(room)
        else:
            room.tell(None)
            self._rooms.pop(table.id, None)

    def _wake_bot(self, room: Room) -> None:
        if room.bot is None and room.table.bot_to_move:
            room.bot = asyncio.create_task(self._play_bots(room))

    async def _play_bots(self, room: Room) -> None:
        try:
            if room.table.version == 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(room.seen.wait(), OPENING_SECONDS)
            while (table := room.table).devices and (bot := table.bot_to_move):
                if all(seat.kind == "bot" for seat in table.seats):
                    await asyncio.sleep(BOTS_ONLY_SECONDS)
                action = await self.thinkers.choose(table.game, bot, table.state.view(table.state.to_move))
                await self._change(room, "", partial(requests.act_for_bot, seen=table, action=action))
        except FrogpondError as error:
            logger.warning("A bot's turn will be tried again: %s", error)
        except Exception:
            logger.exception("A bot failed, and its turn will be tried again")
        finally:
            room.bot = None

    async def _sweep(self) -> None:
        """Play the bots' turns that a stop or a failure left undone, and let idle tables leave memory."""
        idle = 0.0
        while True:
            with suppress(StorageError):
                for table_id in await self.store.waiting_for_bots(idle):
                    with suppress(FrogpondError):
                        self._wake_bot(await self.room(table_id))
            for table_id in [key for key, room in self._rooms.items() if room.is_idle(IDLE_SECONDS)]:
                del self._rooms[table_id]
            idle = SWEEP_SECONDS
            await asyncio.sleep(SWEEP_SECONDS)

    async def _prepare(self) -> None:
        await asyncio.sleep(PREPARE_AFTER_SECONDS)
        for game in games.GAMES.values():
            await self.thinkers.run("deep", game.prepare)
