"""The bots that a learner plays against, and its seat among them."""

import math
from typing import Any

import numpy as np

from frogpond import games, records
from frogpond.core.errors import FrogpondError, OptionError, quoted, wrong_type
from frogpond.core.options import one_of, whole_number
from frogpond.core.state import AnyState
from frogpond.external_bots import entrants
from frogpond.lab.errors import BotError


def seats_for(game: str, side: object, players: int) -> range:
    """The seats that the learner may get, given a side's name, a seat or "random"."""
    if isinstance(side, str):
        names = [name.lower() for name in games.find(game).sides]
        if one_of("side", side, [*names, "random"]) == "random":
            return range(players)
        side = names.index(side)
    seat = whole_number("side", int(side) if isinstance(side, np.integer) else side, 0, players - 1)
    return range(seat, seat + 1)


def over_too_soon() -> OptionError:
    return OptionError(
        "game_over",
        "the opponent ended the game before the learner's first turn; start from another position",
    )


class Opponent:
    """A bot as the lab takes one, which is made anew for each game, or a bot object, which is kept."""

    def __init__(self, game: str, source: Any, seconds: float | None = None) -> None:
        if seconds is not None and not (isinstance(seconds, int | float) and 0 < seconds < math.inf):
            raise wrong_type("seconds", "a number above 0", seconds)
        self._game, self._seconds = game, seconds
        is_object = not isinstance(source, type) and hasattr(source, "choose")
        self._entrant = None if is_object else entrants.find(game, source)
        self._name = self._entrant.name if self._entrant else type(source).__name__
        self._bot: Any = source if is_object else None

    @property
    def needs_one_a_game(self) -> bool:
        """A user's class may remember its game. Built-in bots and engines are told all that they need."""
        entrant = self._entrant
        return entrant is not None and entrant.factory is not None and not entrant.is_engine

    def begin(self, seed: int) -> None:
        """Get ready for a new game."""
        if self._entrant:
            self._bot = self._entrant.create(self._game, seed, self._seconds)

    def play(self, state: AnyState) -> tuple[Any, AnyState]:
        """Its action, and the state after it. Raises BotError if it fails."""
        try:
            action = self._bot.choose(state.view(state.to_move))
        except Exception as error:
            raise self._failure(state, entrants.fault_of(error).problem) from error
        try:
            return action, state.play(action)
        except FrogpondError as error:
            raise self._failure(state, f"chose {quoted(str(action))}, but {error}") from error

    def _failure(self, state: AnyState, problem: str) -> BotError:
        error = BotError("bot_failed", "the opponent {bot} {problem}", bot=self._name, problem=problem)
        error.record = records.dumps_with(state, {"failure": {**error.params, "seat": state.to_move}})
        return error
