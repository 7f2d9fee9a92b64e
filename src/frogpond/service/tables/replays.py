"""Stepping through a finished game, and opening a saved one."""

from functools import partial
from typing import Annotated, TypedDict

from frogpond import bot_tags
from frogpond.core.errors import N_
from frogpond.core.state import AnyState, Json
from frogpond.game_files import list_games, read_saved
from frogpond.service.ports import SearchRunner
from frogpond.service.tables import exports
from frogpond.service.tables.past_states import PastStates
from frogpond.service.tables.use_cases import Tables
from frogpond.tables import requests
from frogpond.tables.errors import ConflictError
from frogpond.tables.snapshot import Moment, moment
from frogpond.tables.table import Setup, Table

WINDOW = 100


class PastMoment(Moment):
    hidden: Annotated[Json | None, "What nobody could see then, such as the face-down cards."]


class GameInFile(TypedDict):
    players: Annotated[list[str], "By seat. A name that is not known is empty, and so may the list be."]
    bots: Annotated[list[str], "Beside `players`: the bot that each is, such as `level1`, or empty."]
    date: Annotated[str, "Like 2026-12-29, or empty."]
    tags: dict[str, str]
    winners: Annotated[list[int] | None, "As the file claims: empty for a draw, and null for no result."]
    text: Annotated[str, "The game alone, as a file of its own."]


class Replays:
    def __init__(self, tables: Tables, runner: SearchRunner, past: PastStates) -> None:
        self._tables, self._runner, self._past = tables, runner, past

    async def window(self, table_id: str, start: int = 0) -> list[PastMoment]:
        """Up to 100 moments of a finished game, beginning with the one after `start` actions."""
        table = await self._tables.table(table_id)
        if table.state.outcome is None:
            raise ConflictError("still_playing", N_("a game can be replayed once it has ended"))
        return await self._past.show(table, start, WINDOW, partial(_moments, table, start), table.host)

    async def record(
        self, table_id: str, *, as_text: bool = False, for_browser: bool = False
    ) -> tuple[str, str]:
        """A name for a file, and the game's record or its PGN-style text.

        A browser is a few taps from opening the file at a table with hints, so it waits where they are off.
        """
        table = await self._tables.table(table_id)
        in_play = table.state.outcome is None and not table.game.keeps_secrets
        if for_browser and in_play and not requests.allows_hints(table):
            raise ConflictError("still_playing", N_("with hints off, a game can be saved once it has ended"))

        def write() -> tuple[str, str]:
            return exports.text(table) if as_text else (".json", exports.record(table))

        suffix, text = await self._runner.run("rules", write, table.host)
        return f"{table.game.name}-{table.id[:6]}{suffix}", text

    async def games_in(self, file: str | bytes, client: str = "") -> list[GameInFile]:
        """The games in a file, none of which is checked yet."""
        return await self._runner.run("rules", partial(_games_in, file), client)

    async def open(self, device: str, file: str | bytes, number: int | None = None) -> tuple[str, bool]:
        """Make a table from a file's only game, or that of this number. Returns its id, and if it is over."""

        def read() -> tuple[Setup, bool]:
            saved = read_saved(file, number)
            return exports.opened(saved, device), saved.state.outcome is not None

        setup, finished = await self._runner.run("rules", read, device)
        return await self._tables.create(setup), finished


def _games_in(file: str | bytes) -> list[GameInFile]:
    return [
        GameInFile(
            players=list(details.players),
            bots=list(bot_tags.read(details)),
            date=details.date,
            tags=dict(details.tags),
            winners=None if winners is None else list(winners),
            text=text,
        )
        for text, _, details, winners, *_ in list_games(file)
    ]


def _moments(table: Table, start: int, states: list[AnyState]) -> list[PastMoment]:
    shown: list[PastMoment] = [
        {**moment(state, None), "hidden": table.game.hidden(state)} for state in states
    ]
    if shown and start + len(shown) > table.actions:
        # An ending that no action brought about, such as a resignation, is only in the final state.
        shown[-1]["to_move"], shown[-1]["outcome"] = None, moment(table.state, None)["outcome"]
    return shown
