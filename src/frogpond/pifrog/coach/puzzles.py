"""The "win in N" puzzles, easiest first. `python -m training.puzzles` mines and proves them."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import NamedTuple

from frogpond.core.errors import N_, IllegalActionError
from frogpond.core.state import Json
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.coach.proofs import Prover
from frogpond.pifrog.state import State, from_position

FILE = "puzzles.json"


class Puzzle(NamedTuple):
    id: str
    """It comes from the position alone, so a device's progress survives a new collection."""
    position: str
    moves: int
    """The winner's actions."""
    solution: tuple[str, ...]
    """Both sides' actions, with the longest defence."""

    @property
    def side(self) -> int:
        return SIDES.index(self.position.split("/")[2])

    def start(self) -> State:
        return from_position(self.position)

    def to_json(self) -> Json:
        return self._asdict() | {"solution": list(self.solution)}


class Answer(NamedTuple):
    right: bool
    reply: str | None = None
    """The defence, unless the action was wrong or won the game."""
    hint: str | None = None
    """An action that goes on to win after the reply."""


@cache
def collection() -> dict[str, Puzzle]:
    listed = json.loads(resources.files(__package__).joinpath(FILE).read_text("utf-8"))
    return {each["id"]: Puzzle(**each | {"solution": tuple(each["solution"])}) for each in listed}


async def attempt(puzzle: Puzzle, actions: Sequence[str]) -> Answer:
    """Judge the last of both sides' `actions`. Any that still wins in time is right."""
    left = puzzle.moves - len(actions) // 2
    if len(actions) % 2 == 0 or left < 1:
        raise IllegalActionError("puzzle_turn", N_("an attempt ends with one of the solver's own moves"))
    before = after = puzzle.start()
    for action in actions:
        before, after = after, after.play(action)
    played = tuple(map(str, after.actions))
    if played == puzzle.solution[: len(played)]:
        return Answer(True, *puzzle.solution[len(played) : len(played) + 2])
    if after.outcome or len(played) == 1 or left == 1:
        return Answer(after.outcome is not None and after.outcome.winners == (before.to_move,))
    prover = Prover()
    if not await prover.shortest(before, left, after.actions[-1]):
        return Answer(False)
    reply = await prover.defence(after, left - 1)
    hint = await prover.shortest(after.play(reply), left - 1)
    return Answer(True, str(reply), hint and str(hint[0]))
