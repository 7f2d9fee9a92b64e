"""A table's clocks. They are handed the time, and never read it."""

from collections.abc import Mapping
from dataclasses import dataclass

from frogpond.core.errors import N_, OptionError, quoted
from frogpond.core.game import Game
from frogpond.core.options import whole_number

MOST_SECONDS = 24 * 3600
MOST_INCREMENT = 3600


@dataclass(frozen=True, slots=True)
class TimeControl:
    """What each side starts with, and what it gains with each action, in seconds."""

    seconds: int
    increment: int = 0


def takes_clock(game: Game) -> bool:
    """A flag needs one opponent to win by it, and a game with hidden cards is not a race of thought."""
    return len(game.sides) == 2 and not game.keeps_secrets


def check_control(game: Game, control: TimeControl) -> TimeControl:
    """Raises OptionError unless this game can be played with this clock."""
    if not takes_clock(game):
        raise OptionError("no_clock", N_("{game} is not played with a clock"), game=game.title)
    whole_number("clock.seconds", control.seconds, 1, MOST_SECONDS)
    whole_number("clock.increment", control.increment, 0, MOST_INCREMENT)
    return control


def read_control(game: Game, given: object) -> TimeControl | None:
    """A checked time control from its JSON, in which null means none. Raises OptionError."""
    if given is None:
        return None
    if not isinstance(given, Mapping) or not {"seconds"} <= given.keys() <= {"seconds", "increment"}:
        raise OptionError(
            "clock_shape",
            N_("a clock has seconds and perhaps an increment, so it cannot be {value}"),
            value=quoted(given),
        )
    return check_control(game, TimeControl(**given))
