"""The "win in N" puzzles, easiest first. `python -m training.puzzles` mines and proves them."""

import json
from collections.abc import Sequence
from functools import cache
from importlib import resources
from typing import NamedTuple

from frogpond.core.errors import N_, IllegalActionError
from frogpond.core.state import Json
from frogpond.pifrog.actions import Action
from frogpond.pifrog.board import SIDES
from frogpond.pifrog.engine import host
from frogpond.pifrog.state import State, from_position


class Prover:
    """One thread may use it at a time."""

    def __init__(self) -> None:
        self._searcher = host.current().searcher(None, 1)

    async def shortest(
        self, state: State, moves: int, first: Action | None = None
    ) -> tuple[Action, int] | None:
        """An action, or `first` alone, that wins soonest, and in how many moves; None if not in `moves`."""
        if state.outcome:
            return None
        self._searcher.set_position(state.board, state.options, state.history)
        return await self._searcher.shortest_win(moves, first)

    async def winners(self, state: State, moves: int) -> list[Action]:
        """Every action that wins within `moves`."""
        return [action for action in state.legal_actions() if await self.shortest(state, moves, action)]

    async def defence(self, state: State, moves: int) -> Action:
        """The loser's action that holds out longest against a win in `moves`; of those, the liveliest."""

        async def merit(action: Action) -> tuple[int, int]:
            win = await self.shortest(state.play(action), moves)
            return win[1] if win else moves + 1, ("face", "step", "capture").index(action.kind)

        merits = {action: await merit(action) for action in state.legal_actions()}
        return max(merits, key=merits.__getitem__)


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
