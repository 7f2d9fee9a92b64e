"""The use cases of a gathering, and the single path by which one changes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from weakref import WeakValueDictionary

from frogpond.core.errors import N_
from frogpond.core.options import whole_number
from frogpond.core.state import DECIDED, Json
from frogpond.gatherings import commands, lessons, plans, snapshot
from frogpond.gatherings.gathering import Gathering
from frogpond.gatherings.pairing import Matcher
from frogpond.gatherings.snapshot import GatheringShown, GatheringSummary, RoundShown
from frogpond.gatherings.standings import standings_csv
from frogpond.service import Service, identity
from frogpond.service.gatherings.feeds import Feeds, Follower, Known
from frogpond.service.gatherings.store import GatheringPresence, GatheringStore
from frogpond.service.gatherings.tables import GatheringTables, unless_lost
from frogpond.service.tables import exports, housekeeping
from frogpond.tables.errors import ConflictError, NotAllowedError, NotFoundError, StorageError, not_found
from frogpond.tables.snapshot import Snapshot
from frogpond.tables.table import Seat

LIST_LIMIT = 20
# A retry comes within seconds, and only an organiser's and a leaver's commands have keys.
_REMEMBERED_REQUESTS = 100
_MOST_IN_MEMORY = 100


class Gatherings:
    def __init__(self, service: Service, store: GatheringStore, match: Matcher) -> None:
        self._service, self._store, self._match = service, store, match
        self._secret, self._clock = service.store.secret, service.clock
        self._tables = GatheringTables(service.tables, store, self._secret)
        self._presence = GatheringPresence(store, self._clock)
        self.feeds = Feeds(self._change)
        # Each version is read and worked out once for the whole class.
        self._known: dict[str, Known] = {}
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def create(
        self,
        device: str,
        game: str,
        *,
        name: str = "",
        options: Json | None = None,
        format: str | None = None,
        table_size: int | None = None,
        clock: Json | None = None,
        games_per_round: int = 1,
        hide_standings: bool | None = None,
        lesson: str | None = None,
        request_id: str | None = None,
    ) -> str:
        plan = plans.checked(name, game, options or {}, format, table_size, clock, games_per_round)
        gathering_id = identity.table_id(
            self._secret, "gathering", device, request_id or identity.new_token()
        )
        task = None if lesson is None else lessons.begin(plan, lesson)
        hidden = task is not None if hide_standings is None else hide_standings
        await self._store.save(Gathering(gathering_id, plan, (device,), hidden, lesson=task), self._clock())
        return gathering_id

    async def list_for(self, device: str | None) -> list[GatheringSummary]:
        found = await self._store.list_for(device, LIST_LIMIT) if device else []
        return [snapshot.summary(gathering, device) for gathering in found]

    async def look(self, gathering_id: str, device: str | None) -> GatheringShown:
        return await self._shown(await self._change(gathering_id), device)

    @asynccontextmanager
    async def following(self, gathering_id: str, device: str | None) -> AsyncIterator[Follower]:
        known = await self._change(gathering_id)
        follower = Follower(known, device, self._presence)
        with self.feeds.following(known, follower):
            await self._presence.note(known.gathering, device)
            yield follower

    async def join(self, gathering_id: str, guest: Seat, another: bool = False) -> GatheringShown:
        decide = partial(commands.join, guest=guest, now=self._clock(), another=another)
        return await self._shown(await self._change(gathering_id, decide), guest.device)

    async def count_try(self, gathering_id: str, device: str, attempt: Json) -> None:
        def decide(gathering: Gathering) -> Gathering:
            return lessons.count(
                gathering, device, self._tables.place_of(gathering, attempt["table"]), attempt
            )

        await self._change(gathering_id, decide)

    async def lesson_file(self, gathering_id: str, device: str | None) -> str:
        gathering = (await self._load(gathering_id)).gathering
        commands.check_organiser(gathering, device)
        return lessons.report_csv(gathering)

    async def command(
        self, gathering_id: str, device: str | None, command: commands.Command, request_id: str | None = None
    ) -> GatheringShown:
        key = identity.request_key(device, "gathering", request_id)

        def decide(gathering: Gathering) -> Gathering:
            if key in gathering.requests:
                return gathering
            after = commands.carry_out(gathering, device, command, self._match)
            if after == gathering or not key:
                return after
            return replace(after, requests=(*after.requests, key)[-_REMEMBERED_REQUESTS:])

        return await self._shown(await self._change(gathering_id, decide), device)

    async def delete(self, gathering_id: str, device: str | None) -> None:
        async with self._lock(gathering_id):
            gathering = (await self._load(gathering_id)).gathering
            commands.check_organiser(gathering, device)
            await self._tables.release(gathering)
            await self._store.delete(gathering_id)
            self._known.pop(gathering_id, None)
        self.feeds.look_now(gathering_id)
        self._service.cache.peers.say_gathering_changed(gathering_id)

    async def organiser_key(self, gathering_id: str, device: str | None) -> str:
        """The secret in the organiser's private link."""
        commands.check_organiser((await self._load(gathering_id)).gathering, device)
        return self._key(gathering_id)

    async def use_key(self, gathering_id: str, device: str, key: str) -> GatheringShown:
        def decide(gathering: Gathering) -> Gathering:
            if not identity.same_key(self._key(gathering_id), key):
                raise NotAllowedError("wrong_key", N_("this is not the organiser's link"))
            return commands.add_organiser(gathering, device)

        return await self._shown(await self._change(gathering_id, decide), device)

    async def round(self, gathering_id: str, device: str | None, number: int) -> RoundShown:
        gathering = await self._with_standings(gathering_id, device)
        if not gathering.rounds:
            raise not_found()
        number = whole_number("round", number, 0, len(gathering.rounds) - 1)
        return snapshot.round_shown(gathering, number, partial(self._tables.id_of, gathering))

    async def boards(self, gathering_id: str) -> list[Snapshot]:
        """The latest round's tables, as a spectator sees them. Any that cannot be had is left out."""
        found = []
        for table_id in self._tables.latest_ids((await self._load(gathering_id)).gathering):
            with suppress(NotFoundError, StorageError):
                found.append(await self._service.tables.look(table_id, None))
        return found

    async def standings_file(self, gathering_id: str, device: str | None) -> str:
        gathering = await self._with_standings(gathering_id, device)
        return await self._service.runner.run("rules", partial(standings_csv, gathering), gathering_id)

    async def games_file(self, gathering_id: str, device: str | None) -> tuple[str, str]:
        """The suffix and the text of one file with every game that has ended."""
        gathering, games = await self._with_standings(gathering_id, device), []
        plan = gathering.plan
        for round_number, each in enumerate(gathering.rounds):
            for number, board in enumerate(each.boards):
                if board.result is None:
                    continue
                pairing, game = divmod(number, plan.games_per_round)
                part = f".{game + 1}" if plan.games_per_round > 1 else ""
                tags = {"Event": plan.name, "Round": f"{round_number + 1}{part}", "Board": f"{pairing + 1}"}
                if board.result.reason == DECIDED:
                    tags["Decision"] = "-".join(f"{board.points(n):g}" for n in range(len(board.players)))
                table = await self._service.tables.table(self._tables.id_of(gathering, round_number, number))
                if table.state.outcome:
                    # Someone who played as "Ada 2" before the two were made one is Ada throughout the file.
                    games.append((table._replace(finishers=gathering.seats_at(board)), tags))
        if not games:
            raise ConflictError("no_games", N_("no game has ended yet"))
        return await self._service.runner.run("rules", partial(exports.collection, games), gathering_id)

    async def catch_up_tables(self) -> None:
        """Write the decisions in an older database to their tables, even if nobody opens those gatherings."""
        while True:
            with suppress(StorageError):
                for gathering_id in await self._store.with_tables_behind():
                    with unless_lost():
                        await self._change(gathering_id)
                    await self._store.note_tables_caught_up(gathering_id)
                return
            await asyncio.sleep(housekeeping.SWEEP_SECONDS)

    async def expire(self, keep_days: int | None) -> None:
        while keep_days:
            with suppress(StorageError):
                await self._store.expire(self._clock() - keep_days * housekeeping.DAY)
            await asyncio.sleep(housekeeping.EXPIRE_EVERY_SECONDS)

    def _key(self, gathering_id: str) -> str:
        return identity.table_id(self._secret, "organiser", "key", gathering_id)

    def _lock(self, gathering_id: str) -> asyncio.Lock:
        return self._locks.setdefault(gathering_id, asyncio.Lock())

    async def _shown(self, known: Known, device: str | None) -> GatheringShown:
        await self._presence.note(known.gathering, device)
        return await known.shown(device, self._presence)

    async def _with_standings(self, gathering_id: str, device: str | None) -> Gathering:
        gathering = (await self._change(gathering_id)).gathering
        if not snapshot.sees_standings(gathering, device):
            raise NotAllowedError("standings_hidden", N_("the organiser has hidden the standings"))
        return gathering

    async def _load(self, gathering_id: str) -> Known:
        known = self._known.get(gathering_id)
        is_id = identity.is_table_id(gathering_id)
        gathering = await self._store.load(gathering_id, known and known.gathering) if is_id else None
        if gathering is None:
            raise NotFoundError(
                "no_such_gathering", N_("there is no such gathering; it may have been deleted")
            )
        if known and gathering is known.gathering:
            return known
        work = partial(snapshot.shared_part, gathering, partial(self._tables.id_of, gathering))
        shared = await self._service.runner.run("rules", work, gathering_id)
        known = Known(gathering, shared, known.agreed if known else [])
        self._known.pop(gathering_id, None)
        self._known[gathering_id] = known
        if len(self._known) > _MOST_IN_MEMORY:
            del self._known[next(iter(self._known))]
        return known

    async def _change(
        self, gathering_id: str, decide: Callable[[Gathering], Gathering] | None = None
    ) -> Known:
        """Take in the tables' results, then decide, and save on condition of the version decided on.

        It returns only after a pass that finds nothing to do, so the tables are as the answer says.
        """
        changed = False
        async with self._lock(gathering_id):
            while True:
                known = await self._load(gathering_id)
                before = known.gathering
                if known.agreed != (earlier := list(before.rounds[:-1])):
                    await self._tables.correct(before, known.agreed)
                    known.agreed[:] = earlier
                    continue  # Another process may have decided otherwise meanwhile.
                after = await self._tables.in_step(before)
                deciding = decide if after is before else None
                if deciding:
                    after = await self._service.runner.run("rules", partial(deciding, before), gathering_id)
                if after == before:
                    break
                saved = await self._store.save(replace(after, version=before.version + 1), self._clock())
                if saved and deciding:
                    decide = None
                changed |= saved
        self.feeds.tell(known)
        if changed:
            self._service.cache.peers.say_gathering_changed(gathering_id)
        return known
