"""The use cases at a table, and the single path by which any table changes."""

from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from functools import partial
from typing import TypedDict

from frogpond import bots, games
from frogpond.core.bots import BotFault, ask
from frogpond.core.errors import N_, FrogpondError, quoted
from frogpond.core.state import Json, Outcome
from frogpond.service import identity
from frogpond.service.ports import Chance, Clock, OutsideBots, Reaction, SearchRunner, Store, Work, Write
from frogpond.service.tables.bot_turns import BotTurns
from frogpond.service.tables.cache import TableCache
from frogpond.service.tables.live_table import LiveTable, Watcher
from frogpond.tables import requests, seating, setups, timing
from frogpond.tables.clock import read_control
from frogpond.tables.errors import (
    NotAllowedError,
    NotFoundError,
    StorageError,
    no_such_table,
    table_damaged,
)
from frogpond.tables.requests import Change, Decision
from frogpond.tables.snapshot import ListedSummary, Snapshot, listed_summary
from frogpond.tables.table import BotFailure, Seat, Setup, Table, begin

LIST_LIMIT = 100
REACTION_SECONDS = 0.5


class Hint(TypedDict):
    action: str
    version: int


class Tables:
    """A device is known by any text that only it can give. None is a stranger."""

    def __init__(
        self,
        store: Store,
        cache: TableCache,
        runner: SearchRunner,
        clock: Clock,
        chance: Chance,
        outside: OutsideBots,
    ) -> None:
        self._store, self._cache, self._runner = store, cache, runner
        self._clock, self._chance, self._outside = clock, chance, outside
        self.bot_turns = BotTurns(cache, self.play_bot_turn)

    async def start(
        self,
        device: str,
        game: str,
        seats: Sequence[Seat],
        options: Json,
        *,
        match: bool = True,
        hints: bool = False,
        head_start: Mapping[str, int] | None = None,
        clock: Mapping[str, int] | None = None,
        request_id: str | None = None,
    ) -> str:
        """Make a table at which `device` is the host, and plays every person's seat. Returns its id.

        A `head_start` has the `seat` that gets it, and its size in `steps`.
        A `clock` has `seconds`, and may have an `increment`.
        """
        control = read_control(games.find(game), clock)
        setup = setups.first(game, options, seats, device, match=match, hints=hints, clock=control)
        if head_start:
            setup = setups.with_head_start(setup, head_start["seat"], head_start["steps"])
        return await self.create(setup, request_id)

    async def create(self, setup: Setup, request_id: str | None = None) -> str:
        table_id = identity.table_id(self._store.secret, setup.host, request_id or identity.new_token())
        opening = partial(begin, table_id, await self._dated(setup))
        table = await self._runner.run("rules", opening, setup.host) if setup.record else opening()
        if await self._store.commit(Write(self._clock(), created=table)):
            self.bot_turns.wake(self._cache.add(table))
        return table.id

    async def list_for(self, device: str | None, offset: int = 0) -> list[ListedSummary]:
        """Up to 100 of a device's tables, after the first `offset`. Those where it is to move come first."""
        found = await self._store.list_for(device, LIST_LIMIT, offset) if device else []
        return [listed_summary(table, device) for table in found]

    async def table(self, table_id: str) -> Table:
        """The whole table, secrets included."""
        return (await self._cache.current(table_id)).table

    async def look(self, table_id: str, device: str | None, *, will_watch: bool = False) -> Snapshot:
        """The table as the caller may see it. Anyone with its id may watch."""
        live = await self._cache.current(table_id)
        await self._forget_deleted_next(live.table)
        live.note_sign_of(device)
        if not will_watch:  # Else a bot that opens the game waits until the caller does.
            live.note_look()
            self._wake_bots_alone(live)
        return live.snapshot(live.table, device)

    async def join(
        self, table_id: str, guest: Seat, request_id: str | None = None, wanted: int | None = None
    ) -> int:
        key = identity.request_key(guest.device, "join", request_id or identity.new_token())
        live = await self.change(table_id, lambda table: requests.join(table, guest, wanted), key)
        seat = live.requests[key]
        assert seat is not None
        return seat

    async def act(
        self,
        table_id: str,
        device: str | None,
        action: str,
        version: int,
        request_id: str | None = None,
        time_left: float | None = None,
    ) -> Snapshot:
        """Play an action in answer to `version`. A repeated `request_id` changes nothing."""
        key = identity.request_key(device, "action", request_id)
        live = await self.change(
            table_id, lambda table: requests.act(table, device, action, version, time_left), key
        )
        return live.snapshot(live.table, device)

    async def command(
        self,
        table_id: str,
        device: str | None,
        command: str,
        *,
        seat: int | None = None,
        bot: str | None = None,
        version: int | None = None,
        answering: bool = False,
        request_id: str | None = None,
    ) -> Snapshot:
        known = await self._cache.cached(table_id)
        await self._forget_deleted_next(known.table)
        known.note_sign_of(device)

        def decide(table: Table) -> Change | None:
            change: Change | None
            if command in seating.COMMANDS:
                change = requests.seat_command(table, device, command, seat, bot, known.presence)
            else:
                change = requests.command(table, device, command, seat, answering=answering)
            if change:
                requests.check_version(table, version)
            return change

        live = await self.change(table_id, decide, identity.request_key(device, "command", request_id))
        return live.snapshot(live.table, device)

    async def decide(self, table_id: str, outcome: Outcome) -> None:
        """Give the table an organiser's decision as its result. The caller has checked who asks."""
        await self.change(table_id, partial(requests.decide, outcome=outcome))

    async def leave(self, table_id: str, device: str | None) -> None:
        """Take a table off a device's list. It is deleted once it is on nobody's."""
        await self.change(table_id, lambda table: requests.leave(table, device))

    async def check(self, table_id: str, device: str | None, action: str) -> FrogpondError | None:
        """Why an action would be refused, without playing it."""
        table = await self.table(table_id)
        try:
            requests.turn(table, device)
            table.state.play(action)
        except FrogpondError as error:
            return error
        return None

    async def hint(self, table_id: str, device: str | None) -> Hint:
        """A good action for the caller, whose turn it must be."""
        table = await self.table(table_id)
        requests.turn(table, device)
        if not requests.allows_hints(table):
            raise NotAllowedError("no_hints", N_("this table was set up without hints"))
        action, _ = await self._choose(table, table.game.adviser, device or "", "advice")
        return Hint(action=action, version=table.version)

    async def play_bot_turn(self, table: Table) -> Table:
        """Play one action for the bot that is to move, unless the game changes while it thinks."""
        bot = table.bot_to_move
        assert bot is not None
        if bot not in bots.built_in(table.game.name):
            return (await self.change(table.id, await self._ask_outside(table, bot))).table
        purpose: Work | None = "bots_only" if table.bots_only else None
        action, searched = await self._choose(table, bot, table.host, purpose, timing.bot_budget(table))
        decide = partial(requests.act_for_bot, seen=table, action=action, searched=searched)
        return (await self.change(table.id, decide)).table

    async def check_time(self, table_id: str) -> None:
        """End the game if its time is up, which is what any change does first."""
        await self.change(table_id, lambda _: None)

    @asynccontextmanager
    async def watching(self, table_id: str, device: str | None) -> AsyncIterator[Watcher]:
        live, peers = await self._cache.current(table_id), self._cache.peers
        watcher = Watcher(live, device)
        if device and device not in live.here:
            peers.say_connected(table_id, device, True)
        live.admit(watcher)
        self._cache.follow(live)
        self._wake_bots_alone(live)
        try:
            yield watcher
        finally:
            live.dismiss(watcher)
            if device and device not in live.here:
                peers.say_connected(table_id, device, False)

    def react(self, watcher: Watcher, picture: str) -> None:
        """Show a player's picture to everyone. One that follows too soon on the last is dropped."""
        live, now = watcher.live, self._clock()
        if abs(now - watcher.reacted) >= REACTION_SECONDS:
            watcher.reacted = now
            reaction = Reaction(requests.own_seats(live.table, watcher.device)[0], picture)
            live.tell(reaction)
            self._cache.peers.say_reaction(live.table.id, reaction)

    async def _dated(self, setup: Setup) -> Setup:
        uptime = await self._cache.uptime.read() if setup.clock else None
        return replace(setup, started=self._clock(), uptime=uptime)

    def _wake_bots_alone(self, live: LiveTable) -> None:
        """Nothing else wakes bots that play each other, or one that is offered again after a restart."""
        if live.table.bots_only or live.table.failed:
            self.bot_turns.wake(live)

    async def _forget_deleted_next(self, table: Table) -> None:
        """A table does not know which one led to it, so its deletion is noticed from that side."""
        if table.next is None:
            return
        try:
            await self._cache.current(table.next)
        except NotFoundError:
            await self.change(table.id, partial(requests.forget_next, deleted=table.next))
        except StorageError:
            pass  # Whoever follows the link is told. This table can still be shown.

    async def _ask_outside(self, table: Table, bot: str) -> Decision:
        """Its action, or else its failure, which is logged so that every device and process knows of it."""
        view, budget = table.state.view(table.state.to_move), timing.bot_budget(table)
        try:
            action, searched = await self._outside.choose(
                bot, table.game.name, table.id, view, table.host, budget
            )
            try:
                action = str(table.state.play(action).actions[-1])
            except FrogpondError as error:
                raise BotFault("illegal", f"chose {quoted(action)}, but {error}") from error
        except BotFault as fault:
            return partial(requests.fail_for_bot, seen=table, failure=BotFailure(fault.cause, fault.problem))
        return partial(requests.act_for_bot, seen=table, action=action, searched=searched)

    async def _choose(
        self, table: Table, bot: str, client: str, purpose: Work | None, budget: float | None = None
    ) -> tuple[str, float]:
        """An action, and the seconds of its search. With no `purpose`, this is a reply to a person."""
        seat, effort = table.state.to_move, table.game.effort(bot)
        assert seat is not None
        view, kind = table.state.view(seat), purpose if purpose and effort != "instant" else effort

        async def choose() -> tuple[str, float]:
            under_load = self._runner.time_limit(kind) if effort == "deep" else None
            seconds = min(filter(None, (budget, under_load)), default=None)
            player = self._chance.bot(table.game.name, bot, seat, seconds)  # This may wait for a compiler.
            began = self._clock()
            return str(await ask(player, view)), self._clock() - began

        return await self._runner.search(kind, choose, client)

    async def change(self, table_id: str, decide: Decision, key: str = "") -> LiveTable:
        """Decide, commit on condition of the version decided on, and only then let anyone know.

        Memory may be behind another process. A write that rests on it just fails its condition, but any
        answer that writes nothing, a refusal above all, is given only after a look at the store.
        """
        live = await self._cache.cached(table_id)
        async with live.lock:
            checked = not self._store.shared
            if live.behind:
                await self._cache.catch_up(live)
                checked = True
            while True:
                try:
                    write = await self._propose(live, decide, key)
                except FrogpondError:
                    if checked:
                        raise
                    write = None
                if write is None and checked:
                    return live
                if write and await self._commit(live, write):
                    if write.entry and write.entry.kind == "flag":
                        continue  # The request came too late, and is now answered as after any ending.
                    return live
                before = live.table
                await self._cache.catch_up(live)
                if write and live.table is before:
                    raise table_damaged()  # Nobody else has written, so trying again would fail for ever.
                checked = True

    async def _propose(self, live: LiveTable, decide: Decision, key: str) -> Write | None:
        before = live.table
        if before.deleted:
            raise no_such_table()
        now = await self._cache.uptime.read() if before.clock and not before.state.outcome else None
        change = None if now is None else timing.flag(before, now)
        change = change or (None if key in live.requests else decide(before))
        if change is None:
            return None
        if now is not None:
            change = timing.in_time(before, change, now)
        entry, created = change.entry._replace(request="" if change.entry.kind == "flag" else key), None
        if change.next:
            next_id = identity.table_id(self._store.secret, before.id, identity.new_token())
            created = begin(next_id, await self._dated(setups.seeded(change.next, self._chance.seed())))
            entry = entry._replace(data={"id": next_id})
        step = partial(before.after, entry)
        after = await self._runner.run("rules", step, before.host) if entry.kind == "undo" else step()
        if now is not None:
            entry, after = timing.pressed(before, change._replace(entry=entry), after, now)
        return Write(self._clock(), before, entry, after, created)

    async def _commit(self, live: LiveTable, write: Write) -> bool:
        assert write.entry and write.after
        try:
            if not await self._store.commit(write):
                return False
        except BaseException:
            self._cache.invalidate(live)  # It may have been stored all the same.
            raise
        live.remember(write.entry)
        if write.created:
            self.bot_turns.wake(self._cache.add(write.created))
        self._cache.advance(live, write.after)
        self.bot_turns.wake(live)
        return True
