"""The bots that `--bot` or `--seats` names as module:Class or ugi:COMMAND."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from frogpond.core.state import View
from frogpond.service.ports import OutsideBots

if TYPE_CHECKING:
    from frogpond.external_bots.table_bot import TableBot


class OwnBots(OutsideBots):
    def __init__(self, seed: int | None, seconds: float | None) -> None:
        self._seed, self._seconds = seed, seconds
        self._bots: dict[str, TableBot] = {}

    def load(self, game: str, sources: Iterable[str]) -> None:
        """Only a flag's text may come here, never a file's. Raises OptionError for a bot that is unusable."""
        for source in dict.fromkeys(sources):
            from frogpond.external_bots.table_bot import TableBot  # It loads NumPy.

            self._bots[source] = TableBot(source, self._seconds)
            self._bots[source].check(game)

    async def choose(
        self, bot: str, game: str, table_id: str, view: View, client: str, budget: float | None
    ) -> tuple[str, float]:
        seed = None if self._seed is None else (self._seed + (view.seat or 0)) & 0xFFFFFFFF
        return self._bots[bot].choose(game, table_id, view, budget, seed)

    def close(self) -> None:
        for bot in self._bots.values():
            bot.close()
