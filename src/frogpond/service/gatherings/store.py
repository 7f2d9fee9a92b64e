"""Where gatherings are kept. Only a server has such a store."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from frogpond.gatherings.gathering import Gathering
from frogpond.tables.table import Listing


class GatheringStore(Protocol):
    """Any method may raise StorageError."""

    async def save(self, gathering: Gathering, time: float) -> bool:
        """Make a version durable. False means that the one before it is not the stored one."""

    async def load(self, gathering_id: str, known: Gathering | None) -> Gathering | None:
        """`known` itself, if that is the stored version. None if there is no such gathering."""

    async def list_for(self, device: str, limit: int) -> list[Gathering]:
        """Newest first."""

    async def listings(self, table_ids: Sequence[str]) -> dict[str, Listing]:
        """How those of these tables that exist stand, in one read."""

    async def save_signs(self, signs: Mapping[tuple[str, str], float]) -> None:
        """By gathering and device, when it was last there."""

    async def signs(self, gathering_id: str) -> dict[str, float]:
        """By device."""

    async def with_tables_behind(self) -> list[str]:
        """The gatherings from before an organiser's decisions were written to the tables, oldest first."""

    async def note_tables_caught_up(self, gathering_id: str) -> None: ...

    async def delete(self, gathering_id: str) -> None: ...

    async def expire(self, since: float) -> None:
        """Delete the gatherings in which nothing has changed, at any table, since this time."""
