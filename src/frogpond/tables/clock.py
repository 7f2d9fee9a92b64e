"""A table's time control and its clocks. `timing.py` says how they run."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from frogpond.core.errors import N_, OptionError, quoted
from frogpond.core.game import Game
from frogpond.core.options import whole_number
from frogpond.core.state import Json

MOST_SECONDS = 24 * 3600
MOST_INCREMENT = 3600
# What a side may take over its set-up and its first action together, before its clock runs.
FREE_SECONDS = 60.0
_PAGE = 64

Left = tuple[float, ...]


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


class Clocks(NamedTuple):
    """Times are readings of the service's uptime, which stands still while no service runs."""

    left: Left  # By seat, as the clocks were last pressed.
    free: tuple[float, ...]  # By seat, what was then left of `FREE_SECONDS`.
    lag_quota: tuple[float, ...]  # By seat, the most network time that its next action can get back.
    since: float | None = None  # When they were pressed, if a person's time has been running out since.
    # `left` before each action that stands, for undo. An action copies only those since the last full page.
    pages: tuple[tuple[Left, ...], ...] = ()
    recent: tuple[Left, ...] = ()

    @classmethod
    def full(cls, control: TimeControl, seats: int, actions: int) -> "Clocks":
        left = (float(control.seconds),) * seats
        pages, recent = ((left,) * _PAGE,) * (actions // _PAGE), (left,) * (actions % _PAGE)
        return cls(left, (FREE_SECONDS,) * seats, (0.0,) * seats, None, pages, recent)

    def left_before(self, action: int) -> Left:
        return (*self.pages, self.recent)[action // _PAGE][action % _PAGE]

    def after_undo(self, count: int) -> "Clocks":
        page, place = divmod(len(self.pages) * _PAGE + len(self.recent) - count, _PAGE)
        return self._replace(pages=self.pages[:page], recent=(*self.pages, self.recent)[page][:place])

    def logged(self, before: "Clocks") -> Json:
        """An entry says how it left the clocks, so that a replay of the log needs no time."""
        changed = [name for name in ("free", "lag_quota") if getattr(self, name) != getattr(before, name)]
        return {"left": list(self.left), "since": self.since} | {n: list(getattr(self, n)) for n in changed}

    def after(self, logged: Json | None, *, action: bool = False) -> "Clocks":
        """The clocks as an entry left them, which it has `logged` if it pressed them."""
        left, free, lag_quota, since, pages, recent = self
        if action:
            recent += (left,)
            if len(recent) == _PAGE:
                pages, recent = (*pages, recent), ()
        if logged:
            left, since = tuple(logged["left"]), logged["since"]
            if "free" in logged:
                free = tuple(logged["free"])
            if "lag_quota" in logged:
                lag_quota = tuple(logged["lag_quota"])
        return Clocks(left, free, lag_quota, since, pages, recent)
