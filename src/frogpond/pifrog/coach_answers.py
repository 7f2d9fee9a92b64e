"""What `coach` finds, as the plain data that the service hands on."""

from typing import Annotated, Literal, TypedDict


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
