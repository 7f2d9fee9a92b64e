"""Looking back through a game while it is being played."""

from typing import TypedDict

from frogpond.service.ports import SearchRunner
from frogpond.service.tables import Tables


class History(TypedDict):
    actions: int


class Histories:
    def __init__(self, tables: Tables, runner: SearchRunner) -> None:
        self._tables, self._runner = tables, runner

    async def window(self, table_id: str, device: str | None, start: int) -> History:
        return {"actions": (await self._tables.table(table_id)).actions}
