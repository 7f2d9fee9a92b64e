"""Keeping a gathering and its tables in step.

The gathering says which tables there should be, who sits at them, and what the organiser has decided. A
table says how any other game ended. No write spans both, so each is derived from the other whenever anyone
looks, and whatever a crash or a race left undone is done then. A table's id follows from its round and its
board, so it cannot be made twice, and a game's result is taken only by a board that has none.
"""

import asyncio
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from frogpond.core.state import DECISIONS, Outcome
from frogpond.gatherings import lessons, plans
from frogpond.gatherings.gathering import Board, Gathering, Round
from frogpond.service import identity
from frogpond.service.gatherings.store import GatheringStore
from frogpond.service.tables.use_cases import Tables
from frogpond.tables.errors import NotFoundError, StorageError
from frogpond.tables.requests import Change
from frogpond.tables.seating import seat_entry
from frogpond.tables.table import Entry, Listing, Seat, Table


class GatheringTables:
    def __init__(self, tables: Tables, store: GatheringStore, secret: bytes) -> None:
        self._tables, self._store, self._secret = tables, store, secret

    def id_of(self, gathering: Gathering, round_number: int, board: int) -> str:
        return identity.table_id(self._secret, gathering.id, _request(round_number, board))

    def latest_ids(self, gathering: Gathering) -> list[str]:
        last = len(gathering.rounds) - 1
        boards = gathering.rounds[last].boards if gathering.rounds else ()
        return [self.id_of(gathering, last, number) for number in range(len(boards))]

    def place_of(self, gathering: Gathering, table_id: str) -> tuple[int, int] | None:
        """Its round and its board. The latest rounds are looked at first."""
        rounds = reversed(list(enumerate(gathering.rounds)))
        places = ((number, board) for number, each in rounds for board in range(len(each.boards)))
        return next((place for place in places if self.id_of(gathering, *place) == table_id), None)

    async def in_step(self, gathering: Gathering) -> Gathering:
        """Bring the latest round's tables into line, and return the gathering with their results."""
        if not (ids := self.latest_ids(gathering)):
            return gathering
        latest, listings, work = gathering.rounds[-1], await self._store.listings(ids), []
        for number, board in enumerate(latest.boards):
            if latest.waits(number):
                continue
            listing = listings.get(ids[number])
            if listing is None or listing.outcome is None:
                work.append(self._direct(gathering, number, ids[number], listing))
            elif board.result is None:
                gathering = gathering.with_board(number, _ended(board, listing))
            else:
                work.append(self._decide(ids[number], board, listing))
        await asyncio.gather(*work)
        return gathering

    async def correct(self, gathering: Gathering, agreed: Sequence[Round]) -> None:
        """Give the earlier rounds' tables the organiser's decisions. Those of `agreed` have them already."""
        for round_number, each in enumerate(gathering.rounds[:-1]):
            if round_number < len(agreed) and agreed[round_number] == each:
                continue
            boards = {
                self.id_of(gathering, round_number, number): board
                for number, board in enumerate(each.boards)
                if _decision(board)
            }
            listings = await self._store.listings(list(boards)) if boards else {}
            await asyncio.gather(*(self._decide(one.id, boards[one.id], one) for one in listings.values()))

    async def release(self, gathering: Gathering) -> None:
        """End every game, and leave each table to its players."""

        async def let_go(table_id: str) -> None:
            with unless_lost():
                await self._tables.change(table_id, _stop)
                await self._tables.change(table_id, partial(_leave, gathering.id))

        for number, each in enumerate(gathering.rounds):
            await asyncio.gather(*(let_go(self.id_of(gathering, number, n)) for n in range(len(each.boards))))

    async def _decide(self, table_id: str, board: Board, listing: Listing | None) -> None:
        decision = _decision(board)
        if decision and (listing is None or listing.outcome != decision.to_json()):
            with unless_lost():
                await self._tables.decide(table_id, decision)

    async def _direct(
        self, gathering: Gathering, number: int, table_id: str, listing: Listing | None
    ) -> None:
        board = gathering.rounds[-1].boards[number]
        seats = gathering.seats_at(board)
        with unless_lost():
            if listing is None:
                setup = plans.table_setup(lessons.plan_at(gathering, board), gathering.id, seats)
                await self._tables.create(setup, _request(len(gathering.rounds) - 1, number))
            if board.result:
                await self._decide(table_id, board, listing)
            elif listing and listing.seats != seats:
                for place, seat in enumerate(seats):
                    await self._tables.change(table_id, partial(_seat, place, seat))
            elif all(seat.bot for seat in seats):
                await self._tables.look(table_id, None)  # Bots play each other only while someone looks.


@contextmanager
def unless_lost() -> Iterator[None]:
    """What is gone or damaged holds up nothing else. The organiser can still give its board a result."""
    try:
        yield
    except (NotFoundError, StorageError) as error:
        if error.code not in ("no_such_table", "table_damaged", "no_such_gathering", "gathering_damaged"):
            raise


def _request(round_number: int, board: int) -> str:
    return f"{round_number}/{board}"


def _stop(table: Table) -> Change | None:
    return None if table.state.outcome else Change(Entry("stop", {}))


def _decision(board: Board) -> Outcome | None:
    return board.result if board.result and board.result.reason in DECISIONS else None


def _ended(board: Board, listing: Listing) -> Board:
    """A game may end before a bot has taken over, and is then still its player's own."""
    assert listing.outcome
    for player, seat in zip(board.players, listing.seats, strict=True):
        if not seat.bot:
            board = board.with_stand_in(player, "")
    return board._replace(result=Outcome(tuple(listing.outcome["winners"]), listing.outcome["reason"]))


def _seat(number: int, seat: Seat, table: Table) -> Change | None:
    if table.state.outcome or table.seats[number] == seat:
        return None
    return Change(seat_entry(number, seat))


def _leave(host: str, table: Table) -> Change | None:
    return Change(Entry("leave", {"device": host})) if table.host == host else None
