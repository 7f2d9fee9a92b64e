"""Any stretch of a table's game, without playing all that came before it again."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from frogpond.core.state import AnyState
from frogpond.service.ports import SearchRunner
from frogpond.tables.table import Setup, Table

STEP = 100
# A shorter game is replayed in a few milliseconds, so nothing is kept of it.
LONG_GAME = 300
LONG_GAMES_KEPT = 8

Shown = TypeVar("Shown")


class _Checkpoints(NamedTuple):
    """The states after 0, `STEP`, 2 * `STEP` and so on of a game's actions."""

    setup: Setup
    actions: tuple[object, ...]
    states: list[AnyState]

    def standing(self, actions: tuple[object, ...]) -> list[AnyState]:
        """Those that no undo has taken back, now that the game has these actions."""
        if actions[: len(self.actions)] != self.actions:
            for number in range(1, len(self.states)):
                stretch = slice((number - 1) * STEP, number * STEP)
                if actions[stretch] != self.actions[stretch]:
                    return self.states[:number]
        return self.states[:]


class PastStates:
    def __init__(self, runner: SearchRunner) -> None:
        self._runner = runner
        self._kept: dict[str, _Checkpoints] = {}  # By table, with the one that was used last at the end.

    async def show(
        self, table: Table, start: int, count: int, shown: Callable[[list[AnyState]], Shown], client: str
    ) -> Shown:
        """`shown` is given up to `count` states, beginning with the one after `start` actions."""

        def work() -> tuple[Shown, _Checkpoints]:
            # They are looked up once the job runs, so that those who wait behind it share its work.
            states, checkpoints = _stretch(table, start, count, self._kept.get(table.id))
            return shown(states), checkpoints

        found, checkpoints = await self._runner.run("rules", work, client)
        if table.actions >= LONG_GAME:
            self._kept.pop(table.id, None)
            self._kept[table.id] = checkpoints
            if len(self._kept) > LONG_GAMES_KEPT:
                del self._kept[next(iter(self._kept))]
        return found


def _stretch(
    table: Table, start: int, count: int, kept: _Checkpoints | None
) -> tuple[list[AnyState], _Checkpoints]:
    actions = table.state.actions
    marks = kept.standing(actions) if kept and kept.setup == table.setup else [table.state.initial()]
    states = []
    if start <= len(actions):
        first = min(start // STEP, len(marks) - 1)
        state = marks[first]
        # One more than is asked for, since the next stretch most likely begins there.
        for played in range(first * STEP, min(start + count, len(actions)) + 1):
            if played > first * STEP:
                state = state.play(actions[played - 1])
            if played == len(marks) * STEP:
                marks.append(state)
            if start <= played < start + count:
                states.append(state)
    return states, _Checkpoints(table.setup, actions, marks)
