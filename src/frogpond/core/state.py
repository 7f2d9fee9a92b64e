"""The part of a game's state that does not depend on its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, Self, TypeAlias, TypeVar

from frogpond.core.errors import N_, OptionError, game_over
from frogpond.core.options import one_of, whole_number

Json: TypeAlias = dict[str, Any]

# The reasons for which any game can end. Those of its own rules are its `Game.endings`.
GENERAL_ENDINGS = ("agreement", "resignation", "unfinished")
# The reasons for a result that an organiser has set. It replaces whatever the game itself came to.
DECISIONS = DECIDED, NOT_PLAYED, WITHDRAWAL = "decided", "not_played", "withdrawal"
NO_RESULT = ("unfinished", NOT_PLAYED)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. `winners` holds seats, and is empty for a draw."""

    winners: tuple[int, ...]
    reason: str

    @property
    def counts(self) -> bool:
        """Whether it is a win or a draw. A game that was unfinished or not played is neither."""
        return self.reason not in NO_RESULT

    def to_json(self) -> Json:
        return {"winners": list(self.winners), "reason": self.reason}


def check_decision(outcome: Outcome, seats: int, *, shared: bool) -> Outcome:
    """The decision with its winners in order. Raises OptionError unless a game can be given it."""
    reason = one_of("reason", outcome.reason, DECISIONS)
    winners = tuple(sorted({whole_number("winners", seat, 0, seats - 1) for seat in outcome.winners}))
    if winners and reason == NOT_PLAYED:
        raise OptionError("decision_winners", N_("a game that was not played has no winner"))
    if len(winners) > 1 and not shared:
        raise OptionError("decision_winners", N_("this game cannot have more than one winner"))
    if not winners and reason == WITHDRAWAL:
        raise OptionError("decision_winners", N_("a withdrawal needs a winner"))
    return Outcome(winners, reason)


class View(Protocol):
    """What one seat, or a spectator, may see."""

    @property
    def seat(self) -> int | None: ...

    @property
    def to_move(self) -> int | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    def legal_actions(self) -> tuple[Any, ...]: ...

    def to_json(self) -> Json: ...


ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT", bound=View)

# The actions so far, newest first, as (action, the rest). Successive states share it, so an action
# costs the same however long the game is.
Log: TypeAlias = "tuple[Any, Log] | None"


class State(ABC, Generic[ActionT, ViewT]):
    """One moment of a game. It never changes: every method that moves the game on returns a new state.

    Two states are equal when the game would go on alike from both, however each was reached.
    """

    __slots__ = ("_log", "_outcome", "_start")

    game: ClassVar[str]
    shares_wins: ClassVar[bool] = True
    _log: Log
    _outcome: Outcome | None
    _start: Callable[[], Any]  # Picklable; makes the state before the first action.

    @property
    @abstractmethod
    def players(self) -> int:
        """The number of seats."""

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat that acts next, or None when the game is over."""

    @property
    @abstractmethod
    def events(self) -> list[Json]:
        """What everyone saw happen in the last action, in order."""

    @abstractmethod
    def legal_actions(self) -> tuple[ActionT, ...]:
        """What `to_move` may do. It is empty only when the game is over."""

    @abstractmethod
    def play(self, action: ActionT | str) -> Self:
        """The state after `action`. Raises NotationError or IllegalActionError."""

    @abstractmethod
    def view(self, seat: int | None = None) -> ViewT:
        """What `seat` may see; None is a spectator."""

    @abstractmethod
    def _identity(self) -> Hashable:
        """All that decides how the game can go on."""

    @abstractmethod
    def _ended(self, outcome: Outcome) -> Self:
        """A copy with this outcome and no events."""

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome

    @property
    def actions(self) -> tuple[ActionT, ...]:
        """Every action so far, oldest first."""
        actions = []
        log = self._log
        while log is not None:
            action, log = log
            actions.append(action)
        return tuple(reversed(actions))

    def initial(self) -> Self:
        """This game before its first action."""
        initial: Self = self._start()
        return initial

    def resign(self, seat: int) -> Self:
        """End the game with every other seat as a winner."""
        return self._lost_by(seat, "resignation")

    def lose_on_time(self, seat: int) -> Self:
        """End the game because this seat's clock has run out, with every other seat as a winner."""
        return self._lost_by(seat, "time")

    def agree_draw(self) -> Self:
        return self._end(Outcome((), "agreement"))

    def abandon(self) -> Self:
        """End the game unfinished, with no winner."""
        return self._end(Outcome((), "unfinished"))

    def decide(self, outcome: Outcome) -> Self:
        """The game with an organiser's decision as its outcome, whether or not it has ended."""
        return self._ended(check_decision(outcome, self.players, shared=self.shares_wins))

    def _lost_by(self, seat: int, reason: str) -> Self:
        whole_number("seat", seat, 0, self.players - 1)
        return self._end(Outcome(tuple(s for s in range(self.players) if s != seat), reason))

    def _end(self, outcome: Outcome) -> Self:
        if self._outcome is not None:
            raise game_over()
        return self._ended(outcome)

    def _checked_seat(self, seat: int | None) -> int | None:
        return None if seat is None else whole_number("seat", seat, 0, self.players - 1)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, type(self)):
            return NotImplemented
        return self._outcome == other._outcome and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self._identity(), self._outcome))

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        # Pickling the linked log directly would recurse once for each action.
        return _unpickle, (self._start, [str(action) for action in self.actions], self._outcome)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


AnyState: TypeAlias = State[Any, Any]


def _unpickle(start: Callable[[], AnyState], actions: list[str], outcome: Outcome | None) -> AnyState:
    state = start()
    for action in actions:
        state = state.play(action)
    if outcome is None or state.outcome == outcome:
        return state
    return state._ended(outcome)  # noqa: SLF001  # This is the other half of `State.__reduce__`.
