"""Stepping through a finished game, and opening a saved one."""

from functools import partial
from typing import Annotated

from frogpond import records
from frogpond.core.errors import N_
from frogpond.core.state import Json
from frogpond.game_files import read_game
from frogpond.service.ports import SearchRunner
from frogpond.service.tables import Tables
from frogpond.tables import setups
from frogpond.tables.errors import ConflictError
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import Setup, Table, after_actions

WINDOW = 100


class PastMoment(Moment):
    hidden: Annotated[Json | None, "What nobody could see then, such as the face-down cards."]


class Replays:
    def __init__(self, tables: Tables, runner: SearchRunner) -> None:
        self._tables, self._runner = tables, runner

    async def window(self, table_id: str, start: int) -> list[PastMoment]:
        """Up to `WINDOW` moments of a finished game, beginning with the one after `start` actions."""
        table = await self._tables.table(table_id)
        if table.state.outcome is None:
            raise ConflictError("still_playing", N_("a game can be replayed once it has ended"))
        return await self._runner.run("rules", partial(_window, table, start), table.host)

    async def record(self, table_id: str) -> tuple[str, str]:
        """A name for the record's file, and its text."""
        table = await self._tables.table(table_id)
        if table.game.keeps_secrets and table.state.outcome is None:
            raise ConflictError(
                "still_secret", N_("the record shows every card, so it waits until the game ends")
            )
        text = await self._runner.run("rules", partial(records.dumps, table.state), table.host)
        return f"{table.game.name}-{table.id[:6]}.json", text

    async def open(self, device: str, file: str | bytes) -> tuple[str, bool]:
        """Make a table from a record or a typed game. Returns its id, and whether the game is over."""

        def read() -> tuple[Setup, bool]:
            state = read_game(file)
            return setups.from_state(state, device), state.outcome is not None

        setup, finished = await self._runner.run("rules", read, device)
        return await self._tables.create(setup), finished


def _window(table: Table, start: int) -> list[PastMoment]:
    final, actions = table.state, table.state.actions
    if start > len(actions):
        return []
    states = [after_actions(final.initial(), actions[:start])]
    for action in actions[start : start + WINDOW - 1]:
        states.append(states[-1].play(action))
    shown: list[PastMoment] = [
        {**moment(state, None), "hidden": table.game.hidden(state)} for state in states
    ]
    if start + len(shown) > len(actions):
        # An ending that no action brought about, such as a resignation, is only in the final state.
        shown[-1]["to_move"], shown[-1]["outcome"] = None, moment(final, None)["outcome"]
    return shown
