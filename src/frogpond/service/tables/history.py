"""Looking back through a game while it is being played."""

from functools import partial
from typing import Annotated, TypedDict

from frogpond.core.options import whole_number
from frogpond.core.state import AnyState
from frogpond.service.tables.past_states import PastStates
from frogpond.service.tables.use_cases import Tables
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import MAX_ACTIONS, Table

WINDOW = 200


class History(TypedDict):
    version: Annotated[int, "That of the table. An undo at a later one may take some of `moments` back."]
    actions: Annotated[int, "The number of actions that stand."]
    opening: Annotated[Moment, "The game before its first action."]
    moments: Annotated[list[Moment], "Up to 200, beginning with the one after `start` actions."]


class Histories:
    def __init__(self, tables: Tables, past: PastStates) -> None:
        self._tables, self._past = tables, past

    async def window(self, table_id: str, device: str | None, start: int = 0) -> History:
        """Moments of a game, each as a spectator saw it then. So nobody learns anything that is hidden.

        There are none if `start` is past the last action, as it can be just after an undo.
        """
        whole_number("start", start, 0, MAX_ACTIONS)
        table = await self._tables.table(table_id)
        return await self._past.show(table, start, WINDOW, partial(_history, table), device or "")


def _history(table: Table, states: list[AnyState]) -> History:
    return {
        "version": table.version,
        "actions": len(table.state.actions),
        "opening": moment(table.state.initial(), None),
        "moments": [moment(state, None) for state in states],
    }
