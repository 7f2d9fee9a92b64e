"""A table is its set-up and its log. Everything else about it is derived here."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias, TypeVar

from frogpond import bots, games, records
from frogpond.core.bots import Cause
from frogpond.core.game import Game
from frogpond.core.state import AnyState, Json, Outcome
from frogpond.tables.clock import Clocks, TimeControl

MAX_ACTIONS = records.MAX_ACTIONS
LONGEST_NAME = 24
PLAYER_ID = "[a-z0-9]{0,32}"
WAITING_FOR_BOT = "bot"
WAITING_FOR_WATCHER = "watcher"  # A game between bots alone goes on only while someone watches.
WAITING_FOR_GUEST = "open"
BY_MESSAGE = "by message"  # The device of a player whose actions come in links. No token has this hash.
_JOINERS = "\u200c\u200d\u200e\u200f"  # Scripts and emoji need these. Other invisible signs reorder text.

Item = TypeVar("Item")
SeatKind: TypeAlias = Literal["person", "bot", "open"]
Animal: TypeAlias = Literal["", "frog", "pig", "duck", "rabbit", "turtle", "fox", "cat", "hedgehog"]
Help: TypeAlias = Literal["show", "look", "quick"]
EntryKind: TypeAlias = Literal[
    "action", "offer", "decline", "resign", "draw", "undo", "next", "next_deleted",
    "seat", "leave", "claim", "refuse_claim", "hand_back", "move", "stop", "flag", "bot_failed", "retry_bot",
    "decide", "withdraw_claim",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Seat:
    kind: SeatKind
    name: str = ""
    animal: Animal = ""
    help: Help = "show"
    bot: str = ""
    device: str = ""  # The hash of the token of the device that plays it.
    player: str = ""  # The id of that device's own player who sits here. It means nothing to anyone else.
    # The name of the person whose result a bot plays for. Any other bot earns its own.
    stands_in_for: str = ""
    lesson: str = ""  # The step that a teacher has set. Only the seat's own device is shown it.
    first_device: str = field(default="", compare=False)  # Set once the player has left that device.

    @property
    def occupant(self) -> str:
        """Who sits here. It stays the same on another device, and does not depend on a name."""
        return f"{self.bot}/{self.first_device or self.device}/{self.player}"

    def on(self, device: str) -> Seat:
        """The same player on another device, or with "" on none."""
        return replace(self, device=device, first_device=self.first_device or self.device)


@dataclass(frozen=True, slots=True)
class HeadStart:
    """It belongs to a player, and so goes with them to their seat in the next game."""

    seat: int
    steps: int
    replaced: Json = field(default_factory=dict)  # What the options that it changed would be without it.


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
    head_start: HeadStart | None = None  # `options` include it.
    gathering: str | None = None  # The id of the gathering that made the table, and that alone seats it.
    clock: TimeControl | None = None
    started: float | None = None  # When the service made the table, in seconds since 1970.
    uptime: float | None = None  # The same moment by the service's uptime, if the table has a clock.
    # Who earned `earlier_outcome`, by this game's seats, as `Seat.occupant`. Empty if that is not known.
    earlier_occupants: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return asdict(self)

    @classmethod
    def from_json(cls, data: Json) -> Setup:
        earlier, head_start, clock = data["earlier_outcome"], data.get("head_start"), data.get("clock")
        fields: Json = data | {
            "seats": tuple(Seat(**seat) for seat in data["seats"]),
            "earlier_outcome": earlier and Outcome(tuple(earlier["winners"]), earlier["reason"]),
            "earlier_occupants": tuple(data.get("earlier_occupants", ())),
            "head_start": None if head_start is None else HeadStart(**head_start),
            "clock": None if clock is None else TimeControl(**clock),
        }
        return cls(**fields)


class Entry(NamedTuple):
    """One line of a table's log. `request` identifies the request that made it, so a retry is known."""

    kind: EntryKind
    data: Json
    request: str = ""


class Offer(NamedTuple):
    command: str
    seat: int
    accepted: tuple[int, ...]


class Declined(NamedTuple):
    """An offer, the seat that said no or played on, and the version at which it did."""

    offer: Offer
    by: int
    version: int


class Claim(NamedTuple):
    """A device says that a seat is its own, and waits for someone at the table to agree."""

    seat: int
    device: str


class BotFailure(NamedTuple):
    """Why an outside bot has not acted. `problem` is English, to follow its name."""

    cause: Cause
    problem: str = ""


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
    progress: tuple[tuple[int, int], ...] = ()  # The first release stored none.

    def to_json(self) -> Json:
        return self._asdict() | {"seats": list(map(asdict, self.seats))}

    @classmethod
    def from_json(cls, data: Json) -> Listing:
        fields: Json = data | {
            "seats": tuple(Seat(**seat) for seat in data["seats"]),
            "progress": tuple(map(tuple, data.get("progress", ()))),
        }
        return cls(**fields)


class Listed(NamedTuple):
    listing: Listing
    updated: float  # When the table last changed, in seconds since 1970.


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
    declined: Declined | None = None  # Kept until whoever made the offer plays on.
    claim: Claim | None = None
    failed_claims: int = 0  # Those refused or withdrawn since a seat last changed hands.
    # By seat: the version at which it last changed hands, and who had it before a bot or nobody did.
    taken_at: tuple[int, ...] = ()
    former: tuple[Seat | None, ...] = ()
    # The seats as the game ended. `seats` may still change, for the next game, but the result is theirs.
    finishers: tuple[Seat, ...] = ()
    clock: Clocks | None = None
    failed: BotFailure | None = None  # Of the bot to move, which is not asked again until someone says so.

    def seats_of(self, device: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.device == device]

    @property
    def devices(self) -> set[str]:
        """Everyone who has this table on their list."""
        return {self.host, *(seat.device for seat in self.seats)} - {""}

    def knows(self, device: str | None) -> bool:
        """Whether a device is shown anything that a spectator is not."""
        return (
            device in self.devices
            or (self.claim is not None and self.claim.device == device)
            or any(seat and seat.device == device for seat in self.former)
        )

    @property
    def deleted(self) -> bool:
        """A table has a host until its last device leaves."""
        return not self.host

    @property
    def listing(self) -> Listing:
        state = self.state
        outcome = state.outcome.to_json() if state.outcome else None
        return Listing(
            self.id,
            self.game.name,
            self.version,
            self.actions,
            state.to_move,
            outcome,
            self.finishers or self.seats,
            self.next,
            tuple(self.game.progress(state)),
        )

    @property
    def earlier_outcome(self) -> Outcome | None:
        """The result of the match's first game. With a new player in a seat, this game starts a new match."""
        now = tuple(seat.occupant for seat in self.finishers or self.last_players())
        return self.setup.earlier_outcome if self.setup.earlier_occupants in ((), now) else None

    @property
    def bot_to_move(self) -> str | None:
        turn = self.state.to_move
        return None if turn is None else self.seats[turn].bot or None

    def failure_at(self, number: int) -> BotFailure | None:
        """Why the bot in this seat cannot play. One that was not offered plays on as soon as it is again."""
        bot = self.seats[number].bot
        if not bot or self.state.outcome:
            return None
        failed = self.failed if number == self.state.to_move else None
        if bot not in bots.names(self.game.name):
            return BotFailure("not_offered")
        return failed if failed and failed.cause != "not_offered" else None

    @property
    def stalled(self) -> bool:
        """Whether the bot to move has been asked in vain."""
        turn = self.state.to_move
        return self.failed is not None and turn is not None and self.failure_at(turn) is not None

    @property
    def by_message(self) -> bool:
        return any(seat.device == BY_MESSAGE for seat in self.seats)

    @property
    def bots_only(self) -> bool:
        return all(seat.kind == "bot" for seat in self.seats)

    @property
    def waiting_for(self) -> str | None:
        """The device that is to move, a word for anyone else awaited, or None once the game is over."""
        turn = self.state.to_move
        if turn is None:
            return None
        if self.failed:
            return self.host
        if self.seats[turn].bot:
            return WAITING_FOR_WATCHER if self.bots_only else WAITING_FOR_BOT
        return self.seats[turn].device or WAITING_FOR_GUEST

    @property
    def timed_seat(self) -> int | None:
        """The seat to move at a timed table. Nobody is timed while a seat is open."""
        return self.state.to_move if self.clock and all(seat.kind != "open" for seat in self.seats) else None

    @property
    def timed_person(self) -> int | None:
        """The seat whose time passes by itself, as a bot's does not."""
        return None if self.bot_to_move else self.timed_seat

    @property
    def in_opening(self) -> bool:
        """Whether a side has yet to act after set-up, which is the part of a game that cannot be undone."""
        return not all(seat in self.undoable for seat in range(len(self.seats)))

    @property
    def free_time(self) -> float:
        """The seconds after the last press for which the seat to move is not charged."""
        turn = self.state.to_move
        return self.clock.free[turn] if self.clock and turn is not None and self.in_opening else 0.0

    @property
    def deadline(self) -> float | None:
        """The uptime at which the person to move has lost. It waits for an action that is on its way."""
        clock, turn = self.clock, self.state.to_move
        if clock is None or clock.since is None or turn is None:
            return None
        return clock.since + self.free_time + clock.left[turn] + clock.lag_quota[turn]

    def with_clocks_of(self, entry: Entry) -> Table:
        return self._replace(clock=self.clock and self.clock.after(entry.data.get("clock")))

    def after(self, entry: Entry) -> Table:
        """The next version. Raises the game's own error for an illegal action."""
        table = self._changed_by(entry)
        clock = table.clock and table.clock.after(entry.data.get("clock"), action=entry.kind == "action")
        table = table._replace(version=self.version + 1, clock=clock)
        if table.state.outcome and not table.finishers:
            return table._replace(finishers=table.last_players())
        return table

    def last_players(self) -> tuple[Seat, ...]:
        """An open seat's result was earned by whoever played it last."""
        return tuple(
            former.on("") if former and seat.kind == "open" else seat
            for seat, former in zip(self.seats, self.former, strict=True)
        )

    def _changed_by(self, entry: Entry) -> Table:
        data = entry.data
        match entry.kind:
            case "action":
                return self._play(data["action"])
            case "seat":
                seat = Seat(**data["seat"])
                table = self.with_seat(data["number"], seat)
                return table._replace(host=seat.device) if data.get("host") else table
            case "leave":
                return self._without(data["device"])
            case "claim":
                return self._replace(claim=Claim(data["seat"], data["device"]))
            case "refuse_claim" | "withdraw_claim":
                return self._replace(claim=None, failed_claims=self.failed_claims + 1)
            case "move":
                return self._on_device(data)
            case "hand_back":
                return self._on_device(data).changed_hands(data["seats"])
            case "offer":
                offer = Offer(data["command"], data["seat"], tuple(data["accepted"]))
                return self._replace(offer=offer, declined=None)
            case "decline":
                return self._replace(offer=None, declined=self._declined_by(data.get("seat")))
            case "resign":
                return self._replace(state=self.state.resign(data["seat"]), offer=None)
            case "flag":
                return self._replace(state=self.state.lose_on_time(data["seat"]), offer=None)
            case "draw":
                return self._replace(state=self.state.agree_draw(), offer=None)
            case "stop":
                return self._replace(state=self.state.abandon(), offer=None)
            case "decide":
                state = self.state.decide(Outcome(tuple(data["winners"]), data["reason"]))
                return self._replace(state=state, offer=None, failed=None)
            case "bot_failed":
                return self._replace(failed=BotFailure(data["cause"], data["problem"]))
            case "retry_bot":
                return self._replace(failed=None)
            case "undo":
                return self._undo(data["count"])
            case "next":
                return self._replace(next=data["id"], offer=None, claim=None, declined=None)
            case "next_deleted":
                return self._replace(next=None)

    def _declined_by(self, seat: int | None) -> Declined | None:
        """None if there is no offer, or whoever made it takes it back."""
        offer = self.offer
        if offer is None or seat is None or self.seats[seat].device == self.seats[offer.seat].device:
            return None
        return Declined(offer, seat, self.version + 1)

    def _play(self, action: str) -> Table:
        state, mover, offer = self.state.play(action), self.state.to_move, self.offer
        assert mover is not None
        if state.outcome is None and self.played + 1 >= MAX_ACTIONS:
            state = state.abandon()
        # Playing on declines a draw, unless it is one's own offer; any action outdates a request to undo.
        stands = offer and offer.command == "draw" and mover in offer.accepted and state.outcome is None
        declined = self.declined if self.declined and self.declined.offer.seat != mover else None
        if offer and mover not in offer.accepted:
            declined = self._declined_by(mover)
        return self._replace(
            state=state,
            declined=declined,
            failed=None,
            actions=self.actions + 1,
            played=self.played + 1,
            undoable=self.undoable + bytes([mover]) if self.game.allows_undo(self.state) else b"",
            offer=offer if stands else None,
        )

    def _undo(self, count: int) -> Table:
        if count > len(self.undoable):
            raise ValueError("more actions are undone than can be")
        state = after_actions(self.state.initial(), self.state.actions[:-count])
        return self._replace(
            state=state,
            actions=self.actions - count,
            undoable=self.undoable[:-count],
            offer=None,
            declined=None,
            failed=None,
            clock=self.clock and self.clock.after_undo(count),
        )

    def with_seat(self, number: int, seat: Seat) -> Table:
        before, former = self.seats[number], self.former[number]
        # A bot that stood in for a person does not replace them as the one who may come back.
        if before.device or (before.bot and not (former and former.device)):
            former = before
        table = self._replace(
            seats=_with(self.seats, [number], seat),
            former=_with(self.former, [number], None if seat.device else former),
            finishers=_held_by(self.finishers, [number], ""),
            offer=None,
            declined=None,
            failed=None if number == self.state.to_move else self.failed,
        )
        return table.changed_hands([number])

    def _on_device(self, data: Json) -> Table:
        """The same players, on another device."""
        numbers, device = data["seats"], data["device"]
        finished = [number for number, seat in enumerate(self.finishers) if seat.device and number in numbers]
        return self._replace(
            seats=_held_by(self.seats, numbers, device),
            finishers=_held_by(self.finishers, finished, device),
            host=device if data["host"] else self.host,
        ).without_settled_claim(numbers)

    def changed_hands(self, numbers: Collection[int]) -> Table:
        table = self._replace(taken_at=_with(self.taken_at, numbers, self.version + 1), failed_claims=0)
        return table.without_settled_claim(numbers)

    def without_settled_claim(self, changed: Collection[int]) -> Table:
        settled = self.claim and (self.claim.seat in changed or self.seats_of(self.claim.device))
        return self._replace(claim=None) if settled else self

    def _without(self, device: str) -> Table:
        table = self
        for number in self.seats_of(device):
            # Seats at a finished game keep their names, for those who still look at it.
            left = self.seats[number].on("") if self.state.outcome else Seat("open")
            table = table.with_seat(number, left)
        heir = next((seat.device for seat in table.seats if seat.device not in ("", BY_MESSAGE)), "")
        return table._replace(host=heir if self.host == device else self.host, offer=None)


def _with(items: tuple[Item, ...], numbers: Collection[int], new: Item) -> tuple[Item, ...]:
    return tuple(new if number in numbers else item for number, item in enumerate(items))


def _held_by(seats: tuple[Seat, ...], numbers: Collection[int], device: str) -> tuple[Seat, ...]:
    return tuple(seat.on(device) if number in numbers else seat for number, seat in enumerate(seats))


def seat_name(name: str) -> str:
    """Any text, as a seat can hold it."""
    words = " ".join(name.split())[:LONGEST_NAME]
    return "".join(
        letter
        for letter in words
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter in _JOINERS
    ).strip()


def after_actions(state: AnyState, actions: Iterable[object]) -> AnyState:
    for action in actions:
        state = state.play(action)
    return state


def begin(table_id: str, setup: Setup) -> Table:
    game = games.find(setup.game)
    state = records.loads(setup.record) if setup.record else game.new_game(setup.options, len(setup.seats))
    count = len(state.actions)
    undoable = _undoable_in(game, state) if count else b""
    seats = setup.seats
    table = Table(table_id, setup, game, state, seats, setup.host, 0, count, count, undoable)
    table = table._replace(
        taken_at=(0,) * len(seats),
        former=(None,) * len(seats),
        finishers=seats if state.outcome else (),
        clock=Clocks.full(setup.clock, len(seats), count) if setup.clock else None,
    )
    if table.clock and table.timed_person is not None:
        return table._replace(clock=table.clock._replace(since=setup.uptime))
    return table


def _undoable_in(game: Game, final: AnyState) -> bytes:
    state, movers = final.initial(), bytearray()
    for action in final.actions:
        if game.allows_undo(state):
            movers.append(state.to_move or 0)
        else:
            movers.clear()
        state = state.play(action)
    return bytes(movers)


def rebuild(table_id: str, setup: Setup, log: Sequence[Entry]) -> Table:
    """The table after its whole log. Undone actions are skipped, or each undo would replay the game."""
    standing: list[int] = []
    undone: set[int] = set()
    from_record = 0  # How many of the actions that the table began with are undone.
    for index, entry in enumerate(log):
        if entry.kind == "action":
            standing.append(index)
        elif entry.kind == "undo":
            logged = min(entry.data["count"], len(standing))
            from_record += entry.data["count"] - logged
            undone.update(standing.pop() for _ in range(logged))
    table = begin(table_id, setup)
    if from_record:
        table = table.after(Entry("undo", {"count": from_record}))._replace(version=0)
    for index, entry in enumerate(log):
        if index in undone or entry.kind == "undo":
            table = table._replace(
                version=index + 1,
                played=table.played + (index in undone),
                offer=None,
                declined=None,
                failed=None,
            ).with_clocks_of(entry)
        else:
            table = table.after(entry)
    return table
