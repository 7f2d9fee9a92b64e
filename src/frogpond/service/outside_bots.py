"""The bots that a shell brings along, which the service knows only by name."""

from frogpond.core.bots import BotFault
from frogpond.core.state import View


class OutsideBots:
    """By default there are none. A name is only ever looked up, so no table can choose what code runs."""

    async def choose(
        self, bot: str, game: str, table_id: str, view: View, client: str, budget: float | None
    ) -> tuple[str, float]:
        """An action, which may be illegal, and the seconds that it took. Raises BotFault."""
        raise BotFault("not_offered", "is no longer offered")
