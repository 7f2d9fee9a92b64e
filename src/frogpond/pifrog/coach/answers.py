"""The coach's findings, as the plain data that the service hands on."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypedDict

from frogpond.core.coach import Notation
from frogpond.core.errors import Translate
from frogpond.core.state import Json
from frogpond.pifrog.coach import chances, review
from frogpond.pifrog.coach.notation import PiFroGNotation
from frogpond.pifrog.coach.puzzles import attempt, collection
from frogpond.pifrog.engine.analysis import find_lines
from frogpond.pifrog.pgn.reader import from_moves
from frogpond.pifrog.state import State, new_game

_LINES, _LINE_LENGTH, _NODES = 3, 8, 1_500_000


class Chances(TypedDict):
    pigs: float
    frogs: float


class Suggestion(TypedDict):
    actions: list[str]
    win_in: int | None
    chances: Chances


class Fault(TypedDict):
    kind: Literal["mistake", "blunder"]
    better: str
    code: str
    reason: Annotated[str, "In the caller's language."]


class Judgement(TypedDict):
    side: int
    before: Chances | None
    after: Chances | None
    fault: Fault | None


class PiFroGCoach:
    notation: Notation = PiFroGNotation()
    suggestion: type = Suggestion
    judgement: type = Judgement
    puzzles = staticmethod(collection)
    attempt = staticmethod(attempt)

    def read(self, text: str, options: Json) -> State:
        return from_moves(text, **options)

    def opening(self, options: Json) -> State:
        return new_game(**{"setup": "forward", **options})

    def describe_start(self, state: State) -> Json:
        return state.options.to_json() | {"position": state.initial().position}

    async def best_lines(self, state: State) -> list[Suggestion]:
        return [
            Suggestion(
                actions=list(map(str, line.actions[:_LINE_LENGTH])),
                win_in=line.win_in,
                chances=_chances(chances.of_line(line, state.to_move or 0)),
            )
            for line in await find_lines(state.view(), nodes=_NODES, lines=_LINES)
        ]

    async def review(self, state: State, actions: Sequence[str], translate: Translate) -> list[Judgement]:
        return [
            Judgement(
                side=side,
                before=_chances(before) if before else None,
                after=_chances(after) if after else None,
                fault=_fault(fault, translate) if fault else None,
            )
            for side, before, after, fault in await review.review(state, actions)
        ]


def _chances(found: chances.Chances) -> Chances:
    return Chances(pigs=found.pigs, frogs=found.frogs)


def _fault(fault: review.Fault, translate: Translate) -> Fault:
    reason = fault.reason
    return Fault(kind=fault.kind, better=str(fault.better), code=reason.code, reason=reason.words(translate))
