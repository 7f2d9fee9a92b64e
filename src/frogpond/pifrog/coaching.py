"""The way to `coach`, and the plain data that it answers with.

Its parts are imported when they are first asked for, so that the static site can start a game without them.
"""

from typing import Annotated, Literal, TypedDict

from frogpond.core import coach
from frogpond.core.state import Json
from frogpond.pifrog.pgn.notation import PiFroGNotation
from frogpond.pifrog.pgn.reader import from_moves
from frogpond.pifrog.state import State, new_game


class Chances(TypedDict):
    pigs: float
    frogs: float


class Suggestion(TypedDict):
    actions: list[str]
    win_in: int | None
    chances: Chances


class Opening(TypedDict):
    action: str
    games: Annotated[int, "How many of the engine's games went on with it."]
    pigs: Annotated[int, "How many of those Pigs won."]
    frogs: int


class Fault(TypedDict):
    kind: Literal["mistake", "blunder"]
    better: str
    code: str
    reason: Annotated[str, "In the caller's language."]
    position: Annotated[str, "Before the action."]
    line: Annotated[list[str], "Shows the reason, from there. It starts with the action, or with `better`."]


class Judgement(TypedDict):
    side: int
    before: Chances | None
    after: Chances | None
    fault: Fault | None


class GameVerdict(TypedDict):
    accuracy: Annotated[list[int | None], "Each side's, out of 100. Null if it made no move."]
    story: Literal["turned", "slipped", "uphill", "let_go", "level", "cut_short", "no_moves"]
    at: Annotated[int, "How many actions came before the moment that it is about."]
    words: Annotated[str, "In the caller's language."]


class PiFroGCoach:
    notation: coach.Notation = PiFroGNotation()
    answers = coach.Answers(Suggestion, Opening, Judgement, GameVerdict)

    def read(self, text: str, options: Json) -> State:
        return from_moves(text, **options)

    def opening(self, options: Json) -> State:
        return new_game(**{"setup": "forward", **options})

    def describe_start(self, state: State) -> Json:
        return state.options.to_json() | {"position": state.initial().position}

    @property
    def analyst(self) -> coach.Analyst:
        from frogpond.pifrog.coach import analyst

        return analyst

    @property
    def reviewer(self) -> coach.Reviewer:
        from frogpond.pifrog.coach import review

        return review

    @property
    def puzzles(self) -> coach.Puzzles:
        from frogpond.pifrog.coach import puzzles

        return puzzles

    @property
    def course(self) -> coach.Course:
        from frogpond.pifrog.coach import course

        return course
