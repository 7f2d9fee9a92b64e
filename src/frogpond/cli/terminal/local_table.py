"""The terminal's table, at a service of its own that runs in this thread with no event loop."""

import time
from dataclasses import replace

from frogpond import bots
from frogpond.cli.terminal.saved_game import SavedGame
from frogpond.core.coroutines import run_now
from frogpond.core.errors import FrogpondError
from frogpond.game_files import Saved
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import Chance, OutsideBots, SearchRunner
from frogpond.service.tables import exports
from frogpond.tables.table import Table

_DEVICE = "terminal"


class _SeededChance(Chance):
    """Each seat keeps its bot for a whole game, and all chance follows from the seed, if there is one."""

    def __init__(self, seed: int | None, seconds: float | None) -> None:
        self._seed, self._seconds = seed, seconds
        self.made: dict[tuple[str, int], bots.Bot] = {}

    def seed(self) -> int:
        return super().seed() if self._seed is None else self._seed + 1

    def bot(self, game: str, name: str, seat: int, seconds: float | None) -> bots.Bot:
        if (name, seat) not in self.made:
            seed = None if self._seed is None else self._seed + seat
            self.made[name, seat] = bots.create(game, name, seed=seed, seconds=self._seconds)
        return self.made[name, seat]


class LocalTable:
    """The terminal is one device, which plays every person's seat."""

    def __init__(
        self, start: SavedGame, seed: int | None, seconds: float | None, outside: OutsideBots
    ) -> None:
        self._chance = _SeededChance(seed, seconds)
        self._tables = Service(MemoryStore(), SearchRunner(), time.time, self._chance, outside=outside).tables
        seats = tuple(seat if seat.bot else replace(seat, device=_DEVICE) for seat in start.seats)
        setup = exports.opened(Saved(start.state, replace(start.details, players=())), _DEVICE)
        setup = replace(setup, seats=seats, match=True, earlier_outcome=start.earlier)
        self._id = run_now(self._tables.create(setup))

    @property
    def now(self) -> Table:
        return run_now(self._tables.table(self._id))

    @property
    def saved(self) -> SavedGame:
        table = self.now
        return SavedGame(table.state, table.seats, table.earlier_outcome, exports.details(table))

    def allows(self, command: str) -> bool:
        return command in run_now(self._tables.look(self._id, _DEVICE))["commands"]

    def command(self, command: str) -> None:
        run_now(self._tables.command(self._id, _DEVICE, command))

    def act(self, action: object) -> None:
        run_now(self._tables.act(self._id, _DEVICE, str(action), self.now.version))

    def play_bot_turn(self) -> None:
        """Raises FrogpondError if the bot fails."""
        table = run_now(self._tables.play_bot_turn(self.now))
        if table.failed:
            bot, problem = table.bot_to_move or "", table.failed.problem
            raise FrogpondError("bot_failed", "the bot {bot} {problem}", bot=bot, problem=problem)

    def hint(self) -> str:
        return run_now(self._tables.hint(self._id, _DEVICE))["action"]

    def start_follow_up(self) -> None:
        self.command(self.now.game.follow_up_name)
        assert self.now.next is not None
        self._id = self.now.next
        self._chance.made.clear()
