"""A game's challenges: small tasks for one player, between its lesson and a whole game."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from frogpond.core.state import Json

# Far more than any challenge needs. It bounds the work that one request can ask for.
MOST_ACTIONS = 60


class Sight(NamedTuple):
    """The board at one moment, as a table's snapshot has it."""

    view: Json
    legal_actions: list[str]
    events: list[Json]


class Attempt(NamedTuple):
    sights: list[Sight]
    """After the last action. If that does not stand: then after the answer to it, and then before it."""
    stands: bool
    solved: bool


class Challenge(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def goal(self) -> str:
        """The kind of task, by which the game's scripts choose its picture."""

    @property
    def marks(self) -> tuple[str, ...]:
        """The places on the board that the goal is about."""

    @property
    def fewest(self) -> int:
        """The length of its shortest solution."""

    @property
    def words(self) -> tuple[str, ...]:
        """Sentences that set the task, not yet translated."""

    def attempt(self, actions: Sequence[str]) -> Attempt:
        """Raises NotationError or IllegalActionError for an action that cannot be played."""

    def hint(self, actions: Sequence[str]) -> str | None:
        """The next action on a shortest way from there. None if it is solved, or better begun again."""
