"""What a game with an engine offers away from the table: analysis, review and puzzles."""

from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from frogpond.core.details import Part
from frogpond.core.errors import Translate
from frogpond.core.move_tree import MoveTree
from frogpond.core.state import AnyState, Json


class Puzzle(Protocol):
    @property
    def moves(self) -> int: ...

    @property
    def side(self) -> int: ...

    def start(self) -> AnyState: ...

    def to_json(self) -> Json: ...


class Notation(Protocol):
    """Games as text, with tags, comments and variations."""

    suffix: str

    def split(self, text: str, most: int) -> list[Part]:
        """The games in a text. It stops looking once it has found more than `most`."""

    def read(self, text: str) -> tuple[AnyState, dict[str, str]]:
        """The end of a game's main line, and the tags that describe it."""

    def write(self, state: Any, tags: Mapping[str, str]) -> str: ...

    def read_tree(self, text: str, most: int) -> MoveTree | None:
        """None if it has more than `most` moves."""

    def write_tree(self, start: Any, tree: MoveTree) -> str:
        """`start` is the game that its options make."""


class Coach(Protocol):
    notation: Notation
    suggestion: type
    """The TypedDict of which `best_lines` returns a list."""
    judgement: type
    """The TypedDict of which `review` returns a list."""

    def read(self, text: str, options: Json) -> AnyState:
        """The game that typed text gives."""

    def opening(self, options: Json) -> AnyState:
        """Where the analysis board starts."""

    def describe_start(self, state: Any) -> Json:
        """As the game's own, but always with the position, so that it stays when a rule is changed."""

    async def best_lines(self, state: Any) -> Sequence[Mapping[str, object]]: ...

    async def review(
        self, state: Any, actions: Sequence[str], translate: Translate
    ) -> Sequence[Mapping[str, object]]:
        """A judgement of each of the actions that follow `state`."""

    def puzzles(self) -> Mapping[str, Puzzle]:
        """By id, easiest first."""

    async def attempt(self, puzzle: Any, actions: Sequence[str]) -> tuple[bool, str | None, str | None]:
        """Whether the last action is right; if so, the defence to it, and a hint for the next action."""
