"""The queries. Each blocks, so `store.py` runs it on a thread."""

from contextlib import suppress
from functools import lru_cache

import orjson
import sqlalchemy as sa

from frogpond.server.storage.schema import gatherings, log, members, tables
from frogpond.service.ports import Found, as_damage
from frogpond.tables.errors import StorageError
from frogpond.tables.table import WAITING_FOR_BOT, Entry, Listed, Listing, Setup, Table

_HEAD = sa.select(tables.c.setup, tables.c.version).where(
    tables.c.id == sa.bindparam("id"), tables.c.setup.is_not(None)
)
_ENTRIES = (
    sa.select(log.c.kind, log.c.data, log.c.request)
    .where(
        log.c.table_id == sa.bindparam("id"), log.c.version.between(sa.bindparam("low"), sa.bindparam("high"))
    )
    .order_by(log.c.version)
)


def table(connection: sa.Connection, table_id: str, known: Table | None) -> Found | None:
    head = connection.execute(_HEAD, {"id": table_id}).first()
    if head is None:
        return None
    with as_damage(table_id):
        known = Found.worth_following(known, head.version)
        start = known.version if known else 0
        span = {"id": table_id, "low": start + 1, "high": head.version}
        rows = connection.execute(_ENTRIES, span).all() if head.version > start else []
        if len(rows) != head.version - start:
            if connection.execute(_HEAD, {"id": table_id}).first() is None:
                return None  # It was deleted between the two queries.
            raise LookupError("the log has a gap")
        entries = [Entry(kind, orjson.loads(data), request) for kind, data, request in rows]
        if known:
            return Found.since(known, entries)
        return Found.from_start(table_id, Setup.from_json(orjson.loads(head.setup)), entries)


def listings(connection: sa.Connection, device: str, limit: int, offset: int) -> list[Listed]:
    """A damaged table is not counted, or a page that it left short would seem to be the last."""
    urgency = sa.case((tables.c.waiting_for == device, 0), (tables.c.waiting_for.is_not(None), 1), else_=2)
    query = (
        sa.select(tables.c.id, tables.c.listing, tables.c.updated)
        .join(members)
        .where(members.c.device == device)
        .order_by(urgency, tables.c.updated.desc(), tables.c.id)
    )
    found: list[Listed] = []
    read = 0
    while wanted := offset + limit - len(found):
        rows = connection.execute(query.offset(read).limit(wanted)).all()
        read += len(rows)
        for table_id, listing, updated in rows:
            with suppress(StorageError), as_damage(table_id):
                found.append(Listed(_listing(listing), updated))
        if len(rows) < wanted:
            break
    return found[offset:]


@lru_cache(maxsize=4096)
def _listing(text: str) -> Listing:
    """Each page checks all the tables before it, and most of those have not changed since the last page."""
    return Listing.from_json(orjson.loads(text))


def waiting_for_bots(connection: sa.Connection) -> dict[str, int]:
    # A literal, because the database uses the partial index only for one.
    for_bot = tables.c.waiting_for == sa.literal_column(f"'{WAITING_FOR_BOT}'")
    waiting = sa.select(tables.c.id, tables.c.version).where(for_bot)
    return {row.id: row.version for row in connection.execute(waiting)}


def deadlines(connection: sa.Connection) -> dict[str, float]:
    running = sa.select(tables.c.id, tables.c.deadline).where(tables.c.deadline.is_not(None))
    return {row.id: row.deadline for row in connection.execute(running)}


def unchanged(connection: sa.Connection, since: float, *, deleted: bool) -> list[str]:
    # A gathering keeps its tables, of which it is the host, for as long as it lasts itself.
    kept = sa.select(members.c.table_id).where(members.c.device.in_(sa.select(gatherings.c.id)))
    kind = tables.c.setup.is_(None) if deleted else tables.c.setup.is_not(None) & tables.c.id.not_in(kept)
    return list(connection.scalars(sa.select(tables.c.id).where(kind, tables.c.updated < since)))
