"""What a link holds: the whole game, as JSON under zlib, whose checksum shows any damage, in base64url."""

import base64
import json
import re
import zlib
from typing import NamedTuple, get_args

from frogpond import records
from frogpond.browser.store import origin_of
from frogpond.core.errors import N_, FrogpondError, RecordError
from frogpond.core.state import AnyState
from frogpond.tables import setups
from frogpond.tables.table import BY_MESSAGE, Animal, Seat, Setup, Table, after_actions, begin, seat_name

FORMAT = 1
# A chat program may leave a final - or _ out of the link.
_END = "0"


class Message(NamedTuple):
    origin: str
    """What the game's ids share, on every device."""
    setup: Setup
    """With both seats away."""
    receiver: int
    state: AnyState


def pack(table: Table, receiver: int) -> str:
    setup, state, head_start = table.setup, table.state, table.setup.head_start
    resigned = state.outcome and state.outcome.reason == "resignation"
    contents = {
        "format": FORMAT,
        "origin": origin_of(table.id),
        "game": setup.game,
        "options": setup.options | (head_start.replaced if head_start else {}),
        "head_start": head_start and [head_start.seat, head_start.steps],
        "players": [[seat.name, seat.animal] for seat in table.seats],
        "receiver": receiver,
        "actions": " ".join(map(str, state.actions)),
        "resigned": 1 - state.outcome.winners[0] if state.outcome and resigned else None,
    }
    packed = zlib.compress(json.dumps(contents, separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=") + _END


def unpack(text: str) -> Message:
    """Raises RecordError unless it is a whole game that keeps to the rules."""
    try:
        inflater = zlib.decompressobj()
        packed = re.split(r"[^\w-]", text)[0].removesuffix(
            _END
        )  # A full stop may have become part of the link.
        data = inflater.decompress(base64.urlsafe_b64decode(f"{packed}=="), records.MAX_BYTES)
        if not inflater.eof:
            raise ValueError("cut short")
        contents = json.loads(data)
        if contents["format"] <= FORMAT:
            return _checked(**contents)
    except (
        FrogpondError,
        zlib.error,
        ValueError,
        LookupError,
        TypeError,
        AttributeError,
        RecursionError,
    ) as error:
        raise RecordError(
            "message_damaged", N_("this link is cut short or damaged; ask for it again. No game was changed")
        ) from error
    raise RecordError("message_too_new", N_("this link is from a newer Frogpond; update this one first"))


def _checked(
    *,
    format: int,
    origin: str,
    game: str,
    options: dict[str, object],
    head_start: list[int] | None,
    players: list[list[Animal]],
    receiver: int,
    actions: str,
    resigned: int | None,
) -> Message:
    seats = [Seat("person", seat_name(name), animal) for name, animal in players]
    setup = setups.by_message(game, options, seats, BY_MESSAGE)
    if head_start:
        setup = setups.with_head_start(setup, *head_start)
    played = actions.split()
    sound = (
        re.fullmatch("[a-z2-7]{16}", origin)
        and type(receiver) is int
        and receiver in (0, 1)
        and all(seat.animal in get_args(Animal) for seat in seats)
        and len(played) <= records.MAX_ACTIONS
    )
    if not sound:
        raise ValueError("not a game")
    state = after_actions(begin(origin, setup).state, played)
    return Message(origin, setup, receiver, state if resigned is None else state.resign(resigned))
