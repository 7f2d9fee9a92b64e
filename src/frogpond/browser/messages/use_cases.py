"""Starting a game by message, writing its link, and taking in the other's. No link overwrites a game."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Literal, NamedTuple, TypeAlias

from frogpond.browser.messages import link
from frogpond.browser.messages.link import Message
from frogpond.browser.store import BrowserStore, copy_id, origin_of
from frogpond.core.errors import N_, OptionError
from frogpond.core.state import Json
from frogpond.service.ports import Clock, Write
from frogpond.service.tables.use_cases import Tables
from frogpond.tables import seating, setups
from frogpond.tables.errors import not_available
from frogpond.tables.requests import Change
from frogpond.tables.table import BY_MESSAGE, Entry, Seat, Table, begin

# What a link is to a table, from the best match to the worst.
Relation: TypeAlias = Literal["same", "next", "old", "own", "other_line"]
_BEST_FIRST = ("same", "next", "old", "own", "other_line")


class Messages(NamedTuple):
    tables: Tables
    store: BrowserStore
    device: str
    clock: Clock

    async def start(self, seats: Sequence[Seat], friend: str, game: str, options: Json, **more: Any) -> str:
        """The open seat goes by the name `friend`, until its player's first link."""
        if more.get("clock"):
            raise OptionError("message_clock", N_("a game by message cannot have a clock"))
        if sorted(seat.kind for seat in seats) != ["open", "person"]:
            raise OptionError(
                "message_seats", N_("a game by message is between one person here and one friend")
            )
        setup = setups.by_message(
            game, options, [replace(seat, kind="person") for seat in seats], self.device
        )
        away = Seat("person", friend, device=BY_MESSAGE)
        taken = [away if asked.kind == "open" else own for asked, own in zip(seats, setup.seats, strict=True)]
        if head_start := more.get("head_start"):
            setup = setups.with_head_start(setup, head_start["seat"], head_start["steps"])
        return await self.tables.create(replace(setup, seats=tuple(taken)))

    async def write(self, table_id: str) -> str:
        """What follows the # in the link for the other player."""
        table = await self.tables.table(table_id)
        if not table.by_message:
            raise not_available("message")
        return link.pack(table, table.seats_of(BY_MESSAGE)[0])

    async def place(self, text: str, guest: Json | None = None, keep_both: bool = False) -> Json:
        """Find the table that a link belongs to: its `id`, the `relation` to it, and the `sender`.

        A game that is not here is `new`, and gets a table, up to its last action, once there is a `guest`.
        """
        message = link.unpack(text)
        sender = message.setup.seats[1 - message.receiver]
        answer = {"sender": {"kind": "person", "name": sender.name, "animal": sender.animal, "bot": ""}}
        found = [(_relation(table, message), table) for table in await self._copies(message.origin)]
        relation, table = min(found, key=lambda each: _BEST_FIRST.index(each[0]), default=("new", None))
        if table and keep_both and relation == "other_line":
            own = next(seat for seat in table.seats if seat.device == self.device)
        elif guest and table is None:
            own = Seat("person", device=self.device, **guest)
        else:
            return answer | {"id": table and table.id, "relation": relation}
        return answer | {"id": await self._copy(message, own), "relation": "next"}

    async def play(self, table_id: str, text: str) -> None:
        """Play whatever a link has beyond this table."""
        message = link.unpack(text)
        await self._catch_up(table_id, message, len(message.state.actions) + 1)

    async def _copies(self, origin: str) -> list[Table]:
        heads = [head for head in await self.store.heads() if head["setup"]]
        tables = [await self.tables.table(head["id"]) for head in heads if origin_of(head["id"]) == origin]
        return [table for table in tables if table.seats_of(self.device)]

    async def _copy(self, message: Message, own: Seat) -> str:
        seats = tuple(own if at == message.receiver else seat for at, seat in enumerate(message.setup.seats))
        table = begin(
            copy_id(message.origin),
            replace(message.setup, seats=seats, host=self.device, started=self.clock()),
        )
        await self.store.commit(Write(self.clock(), created=table))
        await self._catch_up(table.id, message, max(0, len(message.state.actions) - 1))
        return table.id

    async def _catch_up(self, table_id: str, message: Message, most_actions: int) -> None:
        """Each step is decided afresh, since another tab may have opened the same link."""
        step = partial(_next_step, message=message, most_actions=most_actions)
        table = await self.tables.table(table_id)
        while step(table):
            table = (await self.tables.change(table_id, step)).table


def _relation(table: Table, message: Message) -> Relation:
    if table.seats_of(BY_MESSAGE) == [message.receiver]:
        return "own"
    here, there = table.state, message.state
    shared = min(len(here.actions), len(there.actions))
    if (
        not table.by_message
        or table.setup.options != message.setup.options
        or here.actions[:shared] != there.actions[:shared]
    ):
        return "other_line"
    if (len(here.actions), here.outcome) == (len(there.actions), there.outcome):
        return "same"
    if here.outcome is None and len(here.actions) == shared:
        return "next"
    # A resignation may cross the other player's move, and still ends the game.
    if there.outcome and there.outcome.reason == "resignation" and here.outcome is None:
        return "next"
    resigned_here = here.outcome and len(here.actions) == shared
    return "old" if len(there.actions) == shared or resigned_here else "other_line"


def _next_step(table: Table, message: Message, most_actions: int) -> Change | None:
    if origin_of(table.id) != message.origin or _relation(table, message) != "next":
        return None
    sender, actions = 1 - message.receiver, message.state.actions
    if table.seats[sender] != message.setup.seats[sender]:
        return Change(seating.seat_entry(sender, message.setup.seats[sender]))
    if table.actions < min(len(actions), most_actions):
        return Change(Entry("action", {"action": str(actions[table.actions])}))
    if message.state.outcome and most_actions > len(actions):
        return Change(Entry("resign", {"seat": 1 - message.state.outcome.winners[0]}))
    return None
