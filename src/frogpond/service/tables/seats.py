"""Getting back to a seat from another device: by its private link, by asking, or at a new table."""

from contextlib import suppress
from functools import partial

from frogpond.core.errors import N_
from frogpond.core.options import whole_number
from frogpond.service import identity
from frogpond.service.ports import Chance, SearchRunner, Store
from frogpond.service.tables.use_cases import Tables
from frogpond.tables import requests, seating, setups
from frogpond.tables.errors import NotAllowedError, NotFoundError, not_your_seat
from frogpond.tables.requests import Change
from frogpond.tables.snapshot import Snapshot
from frogpond.tables.table import Table


class Seats:
    def __init__(self, tables: Tables, store: Store, runner: SearchRunner, chance: Chance) -> None:
        self._tables, self._store, self._runner, self._chance = tables, store, runner, chance

    async def key(self, table_id: str, device: str | None, seat: int) -> str:
        """The secret in a seat's private link."""
        table = await self._tables.table(table_id)
        number = whole_number("seat", seat, 0, len(table.seats) - 1)
        if not seating.may_see_link(table, device, number):
            raise not_your_seat()
        return self._key(table, number)

    async def claim(self, table_id: str, device: str, seat: int, request_id: str | None = None) -> Snapshot:
        """Ask those at the table for a seat back."""
        key = identity.request_key(device, "claim", request_id)
        live = await self._tables.change(table_id, lambda table: requests.claim(table, device, seat), key)
        return live.snapshot(live.table, device)

    async def restart(
        self, table_id: str, device: str, seat: int, player: str = "", request_id: str | None = None
    ) -> str:
        """Make a table like this one, with `device` as its host and in this seat. Returns its id."""
        table = await self._tables.table(table_id)
        setup = await self._runner.run("rules", partial(seating.restart, table, device, seat, player), device)
        return await self._tables.create(setups.seeded(setup, self._chance.seed()), request_id)

    async def use_key(self, table_id: str, device: str, key: str) -> Snapshot:
        """Move a seat to this device, here and in the games that have followed with the same holder."""
        table = await self._tables.table(table_id)
        number = self._seat_for(table, key)
        holder = table.seats[number].device
        live = await self._tables.change(
            table_id, lambda now: requests.move_seat(now, self._seat_for(now, key), device)
        )
        table = live.table
        with suppress(NotFoundError):
            while table.next:
                number = len(table.seats) - 1 - number if table.game.swaps_seats else number
                follow = partial(_move_from, holder, number, device)
                table = (await self._tables.change(table.next, follow)).table
        return live.snapshot(live.table, device)

    def _key(self, table: Table, number: int) -> str:
        return identity.seat_key(self._store.secret, table.id, number, table.taken_at[number])

    def _seat_for(self, table: Table, key: str) -> int:
        for number, seat in enumerate(table.seats):
            if seat.device and identity.same_key(self._key(table, number), key):
                return number
        raise NotAllowedError(
            "wrong_key", N_("this link opens no seat; the seat may have been freed or given away")
        )


def _move_from(holder: str, number: int, device: str, table: Table) -> Change | None:
    """A seat that has changed hands since this game began is out of an earlier link's reach."""
    unchanged = table.seats[number].device == holder and table.taken_at[number] == 0
    return requests.move_seat(table, number, device) if unchanged else None
