"""Looking back through a game while it is being played."""

from typing import Annotated, NamedTuple, TypedDict

from frogpond.core.options import whole_number
from frogpond.core.state import AnyState
from frogpond.service.ports import SearchRunner
from frogpond.service.tables.use_cases import Tables
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import MAX_ACTIONS, Setup, Table, after_actions

WINDOW = 200
# A shorter game is replayed in a few milliseconds, so nothing is kept of it.
LONG_GAME = 1000
LONG_GAMES_KEPT = 8


class History(TypedDict):
    version: Annotated[int, "That of the table. An undo at a later one may take some of `moments` back."]
    actions: Annotated[int, "The number of actions that stand."]
    opening: Annotated[Moment, "The game before its first action."]
    moments: Annotated[list[Moment], "Up to 200, beginning with the one after `start` actions."]


class _Checkpoints(NamedTuple):
    """The states after 0, `WINDOW`, 2 * `WINDOW` and so on of a game's actions."""

    setup: Setup
    actions: tuple[object, ...]
    states: list[AnyState]

    def standing(self, actions: tuple[object, ...]) -> list[AnyState]:
        """Those that no undo has taken back, now that the game has these actions."""
        for number in range(1, len(self.states)):
            stretch = slice((number - 1) * WINDOW, number * WINDOW)
            if actions[stretch] != self.actions[stretch]:
                return self.states[:number]
        return self.states[:]


class Histories:
    def __init__(self, tables: Tables, runner: SearchRunner) -> None:
        self._tables, self._runner = tables, runner
        self._kept: dict[str, _Checkpoints] = {}  # By table, with the one that was used last at the end.

    async def window(self, table_id: str, device: str | None, start: int = 0) -> History:
        """Moments of a game, each as a spectator saw it then. So nobody learns anything that is hidden.

        There are none if `start` is past the last action, as it can be just after an undo.
        """
        whole_number("start", start, 0, MAX_ACTIONS)
        table = await self._tables.table(table_id)
        # The checkpoints are looked up once the job runs, so that those who wait behind it share its work.
        history, checkpoints = await self._runner.run(
            "rules", lambda: _window(table, start, self._kept.get(table_id)), device or ""
        )
        if table.actions >= LONG_GAME:
            self._kept.pop(table_id, None)
            self._kept[table_id] = checkpoints
            if len(self._kept) > LONG_GAMES_KEPT:
                del self._kept[next(iter(self._kept))]
        return history


def _window(table: Table, start: int, kept: _Checkpoints | None) -> tuple[History, _Checkpoints]:
    actions = table.state.actions
    marks = kept.standing(actions) if kept and kept.setup == table.setup else [table.state.initial()]
    states = []
    if start <= len(actions):
        while (reached := len(marks) * WINDOW) <= start:
            marks.append(after_actions(marks[-1], actions[reached - WINDOW : reached]))
        states.append(after_actions(marks[start // WINDOW], actions[start - start % WINDOW : start]))
        for action in actions[start : start + WINDOW - 1]:
            states.append(states[-1].play(action))
    history: History = {
        "version": table.version,
        "actions": len(actions),
        "opening": moment(marks[0], None),
        "moments": [moment(state, None) for state in states],
    }
    return history, _Checkpoints(table.setup, actions, marks)
