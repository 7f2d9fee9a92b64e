"""What a save holds: a record, with its seats and the outcome of the game before it."""

from typing import NamedTuple

from frogpond import bots, records
from frogpond.cli.terminal.seats import read_seat, seat_text
from frogpond.core.details import Details
from frogpond.core.errors import OptionError, RecordError, quoted
from frogpond.core.state import AnyState, Json, Outcome
from frogpond.tables.table import Seat

_FIELDS = {"format", "game", "options", "actions", "outcome", "seats", "earlier"}
_DETAILS = {"players", "date", "tags"}


class SavedGame(NamedTuple):
    state: AnyState
    seats: tuple[Seat, ...]
    earlier: Outcome | None = None
    """How the first game ended, if this is the one that follows it."""
    details: Details = Details()

    def dumps(self) -> str:
        fields: Json = {**self.details.to_json(), "seats": list(map(seat_text, self.seats))}
        if self.earlier:
            fields["earlier"] = self.earlier.to_json()
        return records.dumps_with(self.state, fields)


def fields_of(data: str | bytes) -> Json:
    """The top level of a game that has been read without error. A typed move list has none."""
    try:
        return records.fields(data)
    except RecordError:
        return {}


def is_plain_save(data: bytes) -> bool:
    """Whether `frogpond play` wrote this file, and would lose nothing in it by writing it again."""
    fields = fields_of(data)
    return (
        isinstance(fields.get("seats"), list)
        and fields.keys() <= _FIELDS | _DETAILS
        and _has_only_own_details(fields)
        and records.decode(data).lstrip().startswith("{")
    )


def _has_only_own_details(fields: Json) -> bool:
    """A person may have added a field of one of these names, in a way that a save would not keep."""
    details = Details.from_json(fields)
    names = tuple(str(seat).removeprefix("human").removeprefix(":") for seat in fields["seats"])
    given = {name: fields[name] for name in fields.keys() & _DETAILS}
    titled = tuple(
        bots.titles().get(str(seat), name) for seat, name in zip(fields["seats"], names, strict=True)
    )
    return details.to_json() == given and details.players in ((), names, titled)


def saved_seats(state: AnyState, fields: Json) -> tuple[Seat, ...] | None:
    texts = fields.get("seats")
    if texts is None:
        return None
    try:
        if not isinstance(texts, list) or len(texts) != state.players:
            raise OptionError("seat_count", "they must be a list of {players}", players=state.players)
        return tuple(read_seat(state.game, text) for text in texts)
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
            return Outcome(tuple(map(int, winners)), reason)
    raise RecordError(
        "record_field", "the record is damaged: 'earlier' cannot be {value}", value=quoted(earlier)
    )
