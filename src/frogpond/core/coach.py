"""What a game with an engine offers away from the table: analysis, review, puzzles and a course."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Protocol, TypedDict

from frogpond.core.details import Part
from frogpond.core.errors import Translate
from frogpond.core.move_tree import MoveTree
from frogpond.core.state import AnyState, Json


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


class Answers(NamedTuple):
    """The TypedDicts that a game's coach answers with."""

    suggestion: type
    opening: type
    judgement: type
    verdict: type


class Analyst(Protocol):
    async def best_lines(self, state: Any) -> Sequence[Mapping[str, object]]: ...

    def openings(self, state: Any) -> Sequence[Mapping[str, object]]: ...


class Reviewer(Protocol):
    async def judge(
        self, state: Any, actions: Sequence[str], translate: Translate
    ) -> Sequence[Mapping[str, object]]:
        """A judgement of each of the actions that follow `state`."""

    def verdict(self, final: Any, judgements: Sequence[Any], translate: Translate) -> Mapping[str, object]:
        """On a whole game, from a judgement of each of its actions."""

    def write(self, start: Any, tree: MoveTree, judgements: Sequence[Any], translate: Translate) -> str:
        """As `Notation.write_tree`, with the verdict and the marks on the tree's main line."""


class Puzzle(Protocol):
    def start(self) -> AnyState: ...

    def to_json(self) -> Json: ...


class Tried(NamedTuple):
    right: bool
    reply: str | None = None
    """The opponent's, unless the action was wrong or solved the puzzle."""
    hint: str | None = None
    """An action that is right after the reply."""


class PuzzleResult(TypedDict):
    id: str
    right: Annotated[bool, "Whether the first attempt at it needed no help."]


class Theme(TypedDict):
    name: str
    count: int
    solved: int


class PuzzleChoice(TypedDict):
    rating: Annotated[int, "The player's."]
    next: Annotated[str, "A puzzle near that rating."]
    daily: str
    themes: list[Theme]
    numbers: Annotated[list[int], "The number of each puzzle in `solved`, or 0 if it has none."]


class Puzzles(Protocol):
    def collection(self) -> Mapping[str, Puzzle]: ...

    async def attempt(self, puzzle: Any, actions: Sequence[str]) -> Tried:
        """Judge the last of both sides' `actions`."""

    async def refutation(self, puzzle: Any, actions: Sequence[str]) -> Sequence[str]:
        """The actions that show what is wrong with the last of these."""

    def choose(
        self, preset: str, theme: str | None, results: Sequence[PuzzleResult], solved: Sequence[str], day: int
    ) -> PuzzleChoice: ...


class Chapter(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def side(self) -> int:
        """The one that the reader takes."""

    @property
    def exercises(self) -> Sequence[str]:
        """Puzzles' ids."""

    def pages(self, translate: Translate) -> Sequence[tuple[Sequence[AnyState], str, Sequence[str]]]:
        """For each page of its idea: the states that lead to it, its words, and actions to draw."""


class Course(Protocol):
    CHAPTERS: Mapping[str, Chapter]
    POSITIONS: Mapping[str, Puzzle]
    """Those of its exercises that are not among the puzzles."""


class Coach(Protocol):
    notation: Notation
    answers: Answers

    def read(self, text: str, options: Json) -> AnyState:
        """The game that typed text gives."""

    def opening(self, options: Json) -> AnyState:
        """Where the analysis board starts."""

    def describe_start(self, state: Any) -> Json:
        """As the game's own, but always with the position, so that it stays when a rule is changed."""

    @property
    def analyst(self) -> Analyst: ...

    @property
    def reviewer(self) -> Reviewer: ...

    @property
    def puzzles(self) -> Puzzles: ...

    @property
    def course(self) -> Course: ...
