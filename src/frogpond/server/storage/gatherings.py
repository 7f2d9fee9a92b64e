"""Gatherings in the database. Each is one JSON document, replaced on condition of its version."""

import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress

import orjson
import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from frogpond.core.errors import N_
from frogpond.gatherings.gathering import Gathering
from frogpond.server.storage.schema import gathering_members, gathering_signs, gatherings, members, tables
from frogpond.server.storage.store import SqlStore
from frogpond.service.ports import as_damage
from frogpond.tables.errors import StorageError
from frogpond.tables.table import Listing

logger = logging.getLogger(__name__)


class SqlGatherings:
    def __init__(self, store: SqlStore) -> None:
        self._store = store

    async def save(self, gathering: Gathering, time: float) -> bool:
        def write(connection: sa.Connection) -> bool:
            data = orjson.dumps(gathering.to_json()).decode()
            row = {"id": gathering.id, "data": data, "version": gathering.version, "updated": time}
            before = (gatherings.c.id == gathering.id) & (gatherings.c.version == gathering.version - 1)
            listed = [{"device": device, "gathering_id": gathering.id} for device in gathering.devices]
            with suppress(sa.exc.IntegrityError), connection.begin():
                if gathering.version == 0:
                    connection.execute(gatherings.insert(), row)
                elif not connection.execute(gatherings.update().where(before).values(row)).rowcount:
                    return False
                connection.execute(
                    gathering_members.delete().where(gathering_members.c.gathering_id == gathering.id)
                )
                connection.execute(gathering_members.insert(), listed)
                return True
            return False

        return await self._store.write(write)

    async def load(self, gathering_id: str, known: Gathering | None) -> Gathering | None:
        changed = gatherings.c.version != (known.version if known else -1)
        query = sa.select(sa.case((changed, gatherings.c.data))).where(gatherings.c.id == gathering_id)

        def read(connection: sa.Connection) -> Gathering | None:
            row = connection.execute(query).first()
            if row is None:
                return None
            return known if row[0] is None else _parsed(row[0])

        return await self._store.read(read)

    async def list_for(self, device: str, limit: int) -> list[Gathering]:
        query = (
            sa.select(gatherings.c.data).join(gathering_members).where(gathering_members.c.device == device)
        )

        def read(connection: sa.Connection) -> list[Gathering]:
            found = []
            for data in connection.scalars(query.order_by(gatherings.c.updated.desc()).limit(limit)):
                with suppress(StorageError):  # A damaged one must not hide the others.
                    found.append(_parsed(data))
            return found

        return await self._store.read(read)

    async def listings(self, table_ids: Sequence[str]) -> dict[str, Listing]:
        query = sa.select(tables.c.id, tables.c.listing).where(
            tables.c.id.in_(table_ids), tables.c.setup.is_not(None)
        )

        def read(connection: sa.Connection) -> dict[str, Listing]:
            found = {}
            for table_id, listing in connection.execute(query):
                with suppress(StorageError), as_damage(table_id):
                    found[table_id] = Listing.from_json(orjson.loads(listing))
            return found

        return await self._store.read(read)

    async def save_signs(self, signs: Mapping[tuple[str, str], float]) -> None:
        insert = (postgresql.insert if self._store.shared else sqlite.insert)(gathering_signs)
        seen = insert.excluded.seen
        upsert = insert.on_conflict_do_update(
            index_elements=list(gathering_signs.primary_key), set_={"seen": seen}
        )
        # In order, so that two processes cannot each wait for a row that the other has.
        rows = [{"gathering_id": key[0], "device": key[1], "seen": signs[key]} for key in sorted(signs)]

        def write(connection: sa.Connection) -> None:
            # A gathering may just have been deleted.
            with suppress(sa.exc.IntegrityError), connection.begin():
                connection.execute(upsert, rows)

        await self._store.write(write)

    async def signs(self, gathering_id: str) -> dict[str, float]:
        query = sa.select(gathering_signs).where(gathering_signs.c.gathering_id == gathering_id)
        return await self._store.read(
            lambda database: {row.device: row.seen for row in database.execute(query)}
        )

    async def with_tables_behind(self) -> list[str]:
        query = sa.select(gatherings.c.id).where(gatherings.c.tables_behind).order_by(gatherings.c.updated)
        return await self._store.read(lambda connection: list(connection.scalars(query)))

    async def note_tables_caught_up(self, gathering_id: str) -> None:
        await self._execute(
            gatherings.update().where(gatherings.c.id == gathering_id).values(tables_behind=None)
        )

    async def delete(self, gathering_id: str) -> None:
        await self._execute(gatherings.delete().where(gatherings.c.id == gathering_id))

    async def expire(self, since: float) -> None:
        # A gathering is the host of its tables, and so is one of their members.
        played = sa.select(members).join(tables).where(members.c.device == gatherings.c.id)
        idle = (gatherings.c.updated < since) & ~played.where(tables.c.updated >= since).exists()
        await self._execute(gatherings.delete().where(idle))

    async def _execute(self, statement: sa.Executable) -> None:
        def write(connection: sa.Connection) -> None:
            with connection.begin():
                connection.execute(statement)

        await self._store.write(write)


def _parsed(data: str) -> Gathering:
    try:
        return Gathering.from_json(orjson.loads(data))
    except (ValueError, LookupError, TypeError) as error:
        logger.error("A gathering is damaged in the database")
        raise StorageError("gathering_damaged", N_("this gathering is damaged in the database")) from error
