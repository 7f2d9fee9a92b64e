"""Listing the puzzles, and judging an attempt at one."""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from frogpond import games
from frogpond.core.coach import Puzzle
from frogpond.core.state import Json
from frogpond.service.ports import SearchRunner
from frogpond.tables.errors import not_found
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import after_actions


class Answer(TypedDict):
    right: bool
    reply: str | None
    hint: Annotated[str | None, "An action that goes on to win after the reply."]
    moments: Annotated[list[Moment], "After the action, and after the reply if there is one."]


class Puzzles:
    def __init__(self, runner: SearchRunner) -> None:
        self._runner = runner
        self.game, self._coach = games.coached()

    def listing(self) -> list[tuple[str, int, int]]:
        """Each one's id, length and side, easiest first."""
        return [(name, puzzle.moves, puzzle.side) for name, puzzle in self._coach.puzzles().items()]

    def describe(self, puzzle_id: str) -> Json:
        puzzle = self._find(puzzle_id)
        return {"puzzle": puzzle.to_json(), "start": moment(puzzle.start(), puzzle.side)}

    async def attempt(self, puzzle_id: str, actions: Sequence[str], client: str = "") -> Answer:
        """Whether the last of both sides' `actions` still wins in time, and the best defence to it."""
        puzzle = self._find(puzzle_id)
        right, reply, hint = await self._runner.search(
            "advice", lambda: self._coach.attempt(puzzle, actions), client
        )
        state = after_actions(puzzle.start(), actions)
        states = [state, state.play(reply)] if reply else [state]
        return Answer(
            right=right, reply=reply, hint=hint, moments=[moment(each, each.to_move) for each in states]
        )

    def _find(self, puzzle_id: str) -> Puzzle:
        if puzzle := self._coach.puzzles().get(puzzle_id):
            return puzzle
        raise not_found()
