"""A PiFroG game: a position, with the history that its draw rules need."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial

from frogpond.core import state as core
from frogpond.core.errors import game_over
from frogpond.core.state import Json, Log, Outcome
from frogpond.pifrog import actions, events, picture, refusals, rules
from frogpond.pifrog.actions import Action
from frogpond.pifrog.options import Options, checked
from frogpond.pifrog.position import Position, parse
from frogpond.pifrog.view import View


class State(core.State[Action, View]):
    """Made by `new_game` or `from_position`."""

    __slots__ = ("_before", "_history", "_options", "_position")
    game = "pifrog"

    def __init__(
        self,
        options: Options,
        position: Position,
        history: tuple[str, ...],
        outcome: Outcome | None,
        start: Callable[[], State],
        log: Log = None,
        before: Position | None = None,
    ) -> None:
        self._options = options
        self._position = position
        self._history = history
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
        history, drawn = _remember(self._history if position.quiet else (), position, options)
        won = None if action.kind == "face" else rules.win(position, before.side, options)
        return State(options, position, history, won or drawn, self._start, (action, self._log), before)

    def view(self, seat: int | None = None) -> View:
        seat = self._checked_seat(seat)
        return View(seat, self._outcome, self._options, self.position, self._history, self._position)

    def _identity(self) -> Hashable:
        return self._options, self.position, self._history

    def _ended(self, outcome: Outcome) -> State:
        return State(self._options, self._position, self._history, outcome, self._start, self._log)

    def _repr_svg_(self) -> str:
        return picture.draw(self.view(), self.events)

    def __repr__(self) -> str:
        return f"<pifrog.State {self.position}>"


def new_game(**options: object) -> State:
    """A game at its start, with the fields of `Options`. Raises OptionError for a bad or unknown one."""
    chosen = checked(options)
    return _begin(chosen, rules.opening(chosen))


def from_position(position: str, /, **options: object) -> State:
    """A game that starts at a position text, with no history. Raises NotationError or OptionError."""
    chosen = checked(options)
    return _begin(chosen, parse(position, chosen.layout))


def _begin(options: Options, position: Position) -> State:
    history, drawn = _remember((), position, options)
    # Should a made-up position show both sides winning, the side that has just moved got there first.
    won = rules.win(position, 1 - position.side, options) or rules.win(position, position.side, options)
    return State(options, position, history, won or drawn, partial(_begin, options, position))


def _remember(
    history: tuple[str, ...], position: Position, options: Options
) -> tuple[tuple[str, ...], Outcome | None]:
    """The history with `position` added, and the draw that this brings about, if any."""
    if position.quiet is None:
        return (), None
    if options.repetition_limit is None:
        return (), rules.draw(position.quiet, 1, options)
    arrangement = position.arrangement()
    history += (arrangement,)
    return history, rules.draw(position.quiet, history[::-2].count(arrangement), options)
