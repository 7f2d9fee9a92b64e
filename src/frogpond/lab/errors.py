"""The ways in which a simulation stops early."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, NamedTuple

from frogpond.core.errors import FrogpondError

if TYPE_CHECKING:
    from frogpond.lab.result import Result


class Failure(NamedTuple):
    """A bot's fault, as plain data that can travel from a worker."""

    bot: str
    problem: str
    game_number: int
    seat: int
    bot_seed: int
    traceback: str
    record: str


class BotError(FrogpondError):
    """A bot raised an error, or chose an action that the rules refuse.

    `record` is the game up to that choice, for `records.loads`. Its extra field `failure` holds the bot's
    seat, its seed and any traceback.
    """

    record: str

    @classmethod
    def about(cls, failure: Failure) -> BotError:
        error = cls(
            "bot_failed",
            "in game {game_number}, the bot {bot} in seat {seat} {problem}",
            game_number=failure.game_number,
            bot=failure.bot,
            seat=failure.seat,
            problem=failure.problem,
        )
        details = failure._asdict()
        error.record = json.dumps(json.loads(details.pop("record")) | {"failure": details}, indent=2) + "\n"
        if failure.traceback:
            error.add_note(failure.traceback)
        return error

    def __reduce__(self) -> tuple[object, ...]:  # type: ignore[override]
        return *super().__reduce__(), vars(self)


class Interrupted(KeyboardInterrupt):
    """Ctrl-C stopped a simulation. `result` covers the games that were finished, or is None if none was."""

    def __init__(self, result: Result | None) -> None:
        super().__init__()
        self.result = result
