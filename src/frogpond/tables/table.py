"""A table is its set-up and its log. Everything else about it is derived here."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, NamedTuple

from frogpond import games, records
from frogpond.core.game import Game
from frogpond.core.state import AnyState, Json, Outcome

MAX_ACTIONS = records.MAX_ACTIONS
WAITING_FOR_BOT = "bot"
WAITING_FOR_GUEST = "open"


@dataclass(frozen=True, slots=True)
class Seat:
    kind: Literal["person", "bot", "open"]
    name: str = ""
    animal: str = ""
    help: str = "show"
    bot: str = ""
    device: str = ""  # The hash of the token of the device that plays it.


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    options: Json = field(repr=False)  # With the seed, if the game takes one.
    seats: tuple[Seat, ...]
    host: str
    match: bool = True
    hints: bool = False  # Whether hints are on even when several devices play.
    scripted: bool = False  # Whether the host chose the hidden cards.
    # For a follow-up game: the public options of the game before it, and how that ended.
    earlier_options: Json | None = None
    earlier_outcome: Outcome | None = None
    record: str | None = field(default=None, repr=False)  # The saved game that the table was opened from.

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> Setup:
        earlier = data["earlier_outcome"]
        fields: Json = data | {
            "seats": tuple(Seat(**seat) for seat in data["seats"]),
            "earlier_outcome": earlier and Outcome(tuple(earlier["winners"]), earlier["reason"]),
        }
        return cls(**fields)


class Entry(NamedTuple):
    """One line of a table's log. `request` identifies the request that made it, so a retry is known."""

    kind: Literal["action", "seat", "leave", "offer", "decline", "resign", "draw", "undo", "next"]
    data: Json
    request: str = ""


class Offer(NamedTuple):
    command: str
    seat: int
    accepted: tuple[int, ...]


class Listing(NamedTuple):
    """What a list shows of a table. It is stored, so that a list need not replay every game in it."""

    id: str
    game: str
    version: int
    actions: int
    to_move: int | None
    outcome: Json | None
    seats: tuple[Seat, ...]
    next: str | None

    @classmethod
    def from_json(cls, data: Json) -> Listing:
        fields: Json = data | {"seats": tuple(Seat(**seat) for seat in data["seats"])}
        return cls(**fields)


class Table(NamedTuple):
    id: str
    setup: Setup
    game: Game
    state: AnyState
    seats: tuple[Seat, ...]
    host: str
    version: int = 0
    actions: int = 0  # Those that stand.
    played: int = 0  # Those undone as well.
    undoable: bytes = b""  # Who made each of the latest actions that can be taken back.
    offer: Offer | None = None
    next: str | None = None

    def seats_of(self, device: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.device == device]

    @property
    def devices(self) -> set[str]:
        """Everyone who has this table on their list."""
        return {self.host, *(seat.device for seat in self.seats)} - {""}

    @property
    def deleted(self) -> bool:
        """A table has a host until its last device leaves."""
        return not self.host

    @property
    def listing(self) -> Listing:
        state = self.state
        outcome = state.outcome.to_json() if state.outcome else None
        return Listing(
            self.id, self.game.name, self.version, self.actions, state.to_move, outcome, self.seats, self.next
        )

    @property
    def bot_to_move(self) -> str | None:
        turn = self.state.to_move
        return None if turn is None else self.seats[turn].bot or None

    @property
    def waiting_for(self) -> str | None:
        """The device that is to move, a word for a bot or an open seat, or None when the game is over."""
        turn = self.state.to_move
        if turn is None:
            return None
        return WAITING_FOR_BOT if self.seats[turn].bot else self.seats[turn].device or WAITING_FOR_GUEST

    def after(self, entry: Entry) -> Table:
        """The next version. Raises the game's own error for an illegal action."""
        return self._changed_by(entry)._replace(version=self.version + 1)

    def _changed_by(self, entry: Entry) -> Table:
        data = entry.data
        match entry.kind:
            case "action":
                return self._play(data["action"])
            case "seat":
                seats = list(self.seats)
                seats[data["number"]] = Seat(**data["seat"])
                return self._replace(seats=tuple(seats), offer=None)
            case "leave":
                return self._without(data["device"])
            case "offer":
                return self._replace(offer=Offer(data["command"], data["seat"], tuple(data["accepted"])))
            case "decline":
                return self._replace(offer=None)
            case "resign":
                return self._replace(state=self.state.resign(data["seat"]), offer=None)
            case "draw":
                return self._replace(state=self.state.agree_draw(), offer=None)
            case "undo":
                return self._undo(data["count"])
            case "next":
                return self._replace(next=data["id"], offer=None)

    def _play(self, action: str) -> Table:
        state, mover, offer = self.state.play(action), self.state.to_move, self.offer
        assert mover is not None
        if state.outcome is None and self.played + 1 >= MAX_ACTIONS:
            state = state.abandon()
        # Playing on declines a draw, unless it is one's own offer; any action outdates a request to undo.
        stands = offer and offer.command == "draw" and mover in offer.accepted and state.outcome is None
        return self._replace(
            state=state,
            actions=self.actions + 1,
            played=self.played + 1,
            undoable=self.undoable + bytes([mover]) if self.game.allows_undo(self.state) else b"",
            offer=offer if stands else None,
        )

    def _undo(self, count: int) -> Table:
        state = self.state.initial()
        for action in self.state.actions[:-count]:
            state = state.play(action)
        return self._replace(
            state=state, actions=self.actions - count, undoable=self.undoable[:-count], offer=None
        )

    def _without(self, device: str) -> Table:
        # Seats at a finished game keep their names, for those who still look at it.
        seats = tuple(
            seat
            if seat.device != device
            else replace(seat, device="")
            if self.state.outcome
            else Seat("open")
            for seat in self.seats
        )
        host = next((seat.device for seat in seats if seat.device), "") if self.host == device else self.host
        return self._replace(seats=seats, host=host, offer=None)


def begin(table_id: str, setup: Setup) -> Table:
    game = games.find(setup.game)
    state = records.loads(setup.record) if setup.record else game.new_game(setup.options, len(setup.seats))
    count = len(state.actions)
    return Table(table_id, setup, game, state, setup.seats, setup.host, actions=count, played=count)


def rebuild(table_id: str, setup: Setup, log: Sequence[Entry]) -> Table:
    """The table after its whole log. Undone actions are skipped, or each undo would replay the game."""
    standing: list[int] = []
    undone: set[int] = set()
    for index, entry in enumerate(log):
        if entry.kind == "action":
            standing.append(index)
        elif entry.kind == "undo":
            undone.update(standing.pop() for _ in range(entry.data["count"]))
    table = begin(table_id, setup)
    for index, entry in enumerate(log):
        if index in undone or entry.kind == "undo":
            table = table._replace(version=index + 1, played=table.played + (index in undone), offer=None)
        else:
            table = table.after(entry)
    return table
