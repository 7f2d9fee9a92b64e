"""A game with those who play it, and its file: a record with two more fields."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from frogpond import bots, games, records
from frogpond.core.errors import OptionError, RecordError, quoted
from frogpond.core.state import AnyState, Json, Outcome
from frogpond.pifrog.board import SIDES

HUMAN = "human"
_LONGEST_NAME = 24
_FIELDS = {"format", "game", "options", "actions", "outcome", "seats", "earlier"}


class Seat(NamedTuple):
    """A bot, or else a person, who may have a name."""

    bot: str | None = None
    name: str = ""

    def __str__(self) -> str:
        return self.bot or (f"{HUMAN}:{self.name}" if self.name else HUMAN)


class Sitting(NamedTuple):
    state: AnyState
    seats: tuple[Seat, ...]
    earlier: Outcome | None = None
    """How the first game ended, if this is the one that follows it."""

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def names(self) -> list[str]:
        """What to call each seat. No two are the same."""
        alone = len(self.people) == 1
        names = [seat.bot or seat.name or ("you" if alone else "") for seat in self.seats]
        if self.state.game == "pifrog":
            return [side.title() + (name and f" ({name})") for side, name in zip(SIDES, names, strict=True)]
        names = [name if seat.name else name.title() for name, seat in zip(names, self.seats, strict=True)]
        return [
            f"Seat {number}" if not name else name if names.count(name) == 1 else f"{name} (seat {number})"
            for number, name in enumerate(names)
        ]

    def dumps(self) -> str:
        fields: Json = {"seats": list(map(str, self.seats))}
        if self.earlier:
            fields["earlier"] = self.earlier.to_json()
        lines = "".join(f",\n  {json.dumps(name)}: {json.dumps(value)}" for name, value in fields.items())
        return records.dumps(self.state).removesuffix("\n}\n") + lines + "\n}\n"


def read_seats(game: str, texts: Sequence[object]) -> tuple[Seat, ...]:
    return tuple(_seat(game, text) for text in texts)


def _seat(game: str, text: object) -> Seat:
    kind, _, name = text.partition(":") if isinstance(text, str) else ("", "", "")
    kind, name = kind.strip().lower(), name.strip()
    if kind in bots.names(game) and not name:
        return Seat(bot=kind)
    if kind != HUMAN:
        raise OptionError(
            "seat_kind",
            "a seat is human, human:NAME or a bot ({bots}), not {value}",
            bots=", ".join(bots.names(game)),
            value=quoted(text),
        )
    # Joiners are not printable, but some scripts and emoji need them.
    if len(name) > _LONGEST_NAME or not name.replace("\u200c", "").replace("\u200d", "").isprintable():
        raise OptionError(
            "seat_name",
            "a name is at most {limit} printable characters, not {value}",
            limit=_LONGEST_NAME,
            value=quoted(name),
        )
    return Seat(name=name)


def fields_of(data: bytes) -> Json:
    """The top level of a game that has been read without error. A typed move list has none."""
    try:
        return records.fields(data)
    except RecordError:
        return {}


def is_ours(data: bytes) -> bool:
    """Whether `frogpond play` wrote this file, and would lose nothing in it by writing it again."""
    fields = fields_of(data)
    return "seats" in fields and fields.keys() <= _FIELDS and records.decode(data).lstrip().startswith("{")


def saved_seats(state: AnyState, fields: Json) -> tuple[Seat, ...] | None:
    texts = fields.get("seats")
    if texts is None:
        return None
    try:
        if not isinstance(texts, list) or len(texts) != state.players:
            raise OptionError("seat_count", "they must be a list of {players}", players=state.players)
        return read_seats(state.game, texts)
    except OptionError as error:
        raise RecordError(
            "record_seats", "the saved seats cannot be used: {reason}; give --seats", reason=error
        ) from error


def saved_earlier(state: AnyState, fields: Json) -> Outcome | None:
    earlier = fields.get("earlier")
    if earlier is None:
        return None
    match earlier:
        case {"winners": [*winners], "reason": str(reason)} if all(
            seat in range(state.players) for seat in winners
        ):
            return Outcome(tuple(map(int, winners)), reason)  # type: ignore[arg-type]  # Only scored, never shown.
    raise RecordError(
        "record_field", "the record is damaged: 'earlier' cannot be {value}", value=quoted(earlier)
    )


def follow_up(sitting: Sitting, seed: int | None) -> Sitting | None:
    """The long game, or the second game of a match, if one may follow this finished game."""
    game = games.find(sitting.state.game)
    options = None if sitting.earlier else game.follow_up(sitting.state)
    if options is None:
        return None
    if game.keeps_secrets and seed is not None:
        options |= {"seed": seed + 1}
    seats = sitting.seats[::-1] if game.swaps_seats else sitting.seats
    return Sitting(game.new_game(options), seats, sitting.state.outcome)
