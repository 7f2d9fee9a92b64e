"""A PiFroG game: a position, with the history that its draw rules need."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import partial

from frogpond.core import state as core
from frogpond.core.errors import game_over
from frogpond.core.state import Json, Log, Outcome
from frogpond.pifrog import actions, events, long_history, refusals, rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import FROGS, PIGS, Facing, Square
from frogpond.pifrog.display import picture
from frogpond.pifrog.long_history import LongHistory
from frogpond.pifrog.options import Options
from frogpond.pifrog.position import Position, parse

# A tuple is quickest for the histories that the usual rules allow, but each action copies it whole.
_SHORT_HISTORY = 128


@dataclass(frozen=True, slots=True)
class View:
    """What may be seen of a game, which is everything."""

    seat: int | None
    outcome: Outcome | None
    options: Options
    position: str
    history: tuple[str, ...] = field(repr=False)
    """What counts for repetition: the position texts since the last capture, less their last field.

    The present one is last. It is empty during set-up, and when `repetition_limit` is None.
    """
    board: Position = field(repr=False, compare=False)
    """The position as the rules take it. States share it, so its pieces must not be changed."""

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.board.side

    @property
    def pigs(self) -> dict[Square, Facing]:
        return dict(self.board.pieces[PIGS])

    @property
    def frogs(self) -> dict[Square, Facing]:
        return dict(self.board.pieces[FROGS])

    @property
    def quiet(self) -> int | None:
        """The number of actions since a capture, or None during set-up."""
        return self.board.quiet

    def legal_actions(self) -> tuple[Action, ...]:
        """This seat's legal actions: none unless it is to move."""
        if self.seat is None or self.seat != self.to_move:
            return ()
        return rules.legal_actions(self.board, self.options)

    def state(self) -> State:
        """The game as it stands, with its rules and repetitions, but with no earlier actions."""
        return _resumed(self.options, self.board, self.history, self.outcome)

    def to_json(self) -> Json:
        return {
            "options": self.options.to_json(),
            "position": self.position,
            "pieces": [self.pigs, self.frogs],
            "homes": [list(home) for home in self.options.homes],
            "setup": self.quiet is None,
            "quiet": self.quiet or 0,
            "repetitions": self.history.count(self.history[-1]) if self.history else 0,
            "captures": [rules.captures(self.board, side, self.options) for side in (PIGS, FROGS)],
            "invaders": [rules.invaders(self.board, side, self.options) for side in (PIGS, FROGS)],
            "to_win": {
                "captures": self.options.captures_to_win[self.board.side],
                "invaders": self.options.home_to_win[self.board.side],
            },
        }

    def _repr_svg_(self) -> str:
        return picture.draw(self.board, self.options, self.outcome)


class State(core.State[Action, View]):
    """Made by `new_game` or `from_position`."""

    __slots__ = ("_before", "_history", "_later", "_options", "_position")
    game = "pifrog"
    shares_wins = False

    def __init__(
        self,
        options: Options,
        position: Position,
        history: tuple[str, ...],
        outcome: Outcome | None,
        start: Callable[[], State],
        log: Log = None,
        before: Position | None = None,
        later: LongHistory | None = None,
    ) -> None:
        self._options = options
        self._position = position
        self._history = history
        self._later = later  # What follows `_history`, once that is full.
        self._outcome = outcome
        self._start = start
        self._log = log
        self._before = before

    @property
    def options(self) -> Options:
        return self._options

    @property
    def players(self) -> int:
        return 2

    @property
    def to_move(self) -> int | None:
        return None if self._outcome else self._position.side

    @property
    def position(self) -> str:
        """The position text, which `from_position` reads."""
        return str(self._position)

    @property
    def board(self) -> Position:
        """The position as the rules take it. States share it, so its pieces must not be changed."""
        return self._position

    @property
    def history(self) -> tuple[str, ...]:
        """The positions that count for repetition, as in a view."""
        return self._history + self._later.arrangements() if self._later else self._history

    @property
    def in_setup(self) -> bool:
        return self._position.quiet is None

    @property
    def events(self) -> list[Json]:
        if self._before is None or self._log is None:
            return []
        return events.caused_by(self._before, self._log[0])

    def legal_actions(self) -> tuple[Action, ...]:
        return () if self._outcome else rules.legal_actions(self._position, self._options)

    def play(self, action: Action | str) -> State:
        action = actions.parse(action)
        before, options = self._position, self._options
        if self._outcome:
            raise game_over()
        if not rules.is_legal(before, action, options):
            raise refusals.explain(before, action, options)
        position = rules.play(before, action, options)
        # No position from before a capture can stand again.
        history, later = (self._history, self._later) if position.quiet else ((), None)
        won = arrangement = None
        if action.kind != "face":
            won = rules.win(position, before.side, options)
        elif history and not later:  # Most actions turn a piece, and writing the text anew is slow.
            facing = before.pieces[before.side][action.origin]
            arrangement = position.arrangement_after_turn(history[-1], action.origin, facing)
        history, later, drawn = _remember(history, later, position, options, arrangement)
        return State(
            options, position, history, won or drawn, self._start, (action, self._log), before, later
        )

    def view(self, seat: int | None = None) -> View:
        seat = self._checked_seat(seat)
        return View(seat, self._outcome, self._options, self.position, self.history, self._position)

    def _identity(self) -> Hashable:
        return self._options, self.position, self.history

    def _ended(self, outcome: Outcome) -> State:
        return State(
            self._options, self._position, self._history, outcome, self._start, self._log, later=self._later
        )

    def _repr_svg_(self) -> str:
        return picture.draw(self._position, self._options, self._outcome, self.events)

    def __repr__(self) -> str:
        return f"<pifrog.State {self.position}>"


def new_game(**options: object) -> State:
    """A game at its start, with the fields of `Options`. Raises OptionError for a bad or unknown one."""
    chosen = Options.checked(options)
    return _begin(chosen, rules.opening(chosen))


def from_position(position: str, /, **options: object) -> State:
    """A game that starts at a position text, with no history. Raises NotationError or OptionError."""
    chosen = Options.checked(options)
    return _begin(chosen, parse(position, chosen))


def _begin(options: Options, position: Position) -> State:
    history, _, drawn = _remember((), None, position, options)
    # Should a made-up position show both sides winning, the side that has just moved got there first.
    won = rules.win(position, 1 - position.side, options) or rules.win(position, position.side, options)
    return State(options, position, history, won or drawn, partial(_begin, options, position))


def _resumed(
    options: Options, position: Position, history: tuple[str, ...], outcome: Outcome | None
) -> State:
    later = None
    for arrangement in history[_SHORT_HISTORY:]:
        later, _ = (later or long_history.EMPTY).added(arrangement)
    start = partial(_resumed, options, position, history, outcome)
    return State(options, position, history[:_SHORT_HISTORY], outcome, start, later=later)


def _remember(
    history: tuple[str, ...],
    later: LongHistory | None,
    position: Position,
    options: Options,
    arrangement: str | None = None,
) -> tuple[tuple[str, ...], LongHistory | None, Outcome | None]:
    """Both parts of the history with `position` added, and the draw that this brings about, if any."""
    if position.quiet is None:
        return (), None, None
    if options.repetition_limit is None:
        return (), None, rules.draw(position.quiet, 1, options)
    arrangement = arrangement or position.arrangement()
    if len(history) < _SHORT_HISTORY:
        history += (arrangement,)
        times = history[::-2].count(arrangement)
    else:
        later, times = (later or long_history.EMPTY).added(arrangement)
        times += history.count(arrangement)
    return history, later, rules.draw(position.quiet, times, options)
