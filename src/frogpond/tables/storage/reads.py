"""The queries. Each blocks, so `store.py` runs it on a thread."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

import orjson
import sqlalchemy as sa

from frogpond.core.errors import FrogpondError
from frogpond.tables.errors import StorageError, table_damaged
from frogpond.tables.storage.schema import log, members, tables
from frogpond.tables.table import WAITING_FOR_BOT, Entry, Listing, Setup, Table, rebuild

logger = logging.getLogger(__name__)

# Past this, one replay of the game is cheaper than following each entry, and nobody would watch them all.
_MOST_STEPS = 100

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


class Found(NamedTuple):
    """Entries that the reader lacked, and the tables that they lead through, with the present one last."""

    entries: list[Entry]
    steps: list[Table]
    whole: bool  # Whether the entries are the whole log.


def table(connection: sa.Connection, table_id: str, known: Table | None) -> Found | None:
    """What has happened at a table since `known`, or ever. None if there is no such table."""
    head = connection.execute(_HEAD, {"id": table_id}).first()
    if head is None:
        return None
    with _as_damage(table_id):
        # A database that was restored from a backup can be behind.
        if known and not 0 <= head.version - known.version <= _MOST_STEPS:
            known = None
        start = known.version if known else 0
        span = {"id": table_id, "low": start + 1, "high": head.version}
        rows = connection.execute(_ENTRIES, span).all() if head.version > start else []
        if len(rows) != head.version - start:
            if connection.execute(_HEAD, {"id": table_id}).first() is None:
                return None  # It was deleted between the two queries.
            raise LookupError("the log has a gap")
        entries = [Entry(kind, orjson.loads(data), request) for kind, data, request in rows]
        if known is None:
            return Found(
                entries, [rebuild(table_id, Setup.from_json(orjson.loads(head.setup)), entries)], True
            )
        steps = []
        for entry in entries:
            known = known.after(entry)
            steps.append(known)
        return Found(entries, steps, False)


def listings(connection: sa.Connection, device: str, limit: int) -> list[Listing]:
    """A device's tables, newest first among those that wait for it, those in play, and the rest."""
    urgency = sa.case((tables.c.waiting_for == device, 0), (tables.c.waiting_for.is_not(None), 1), else_=2)
    query = sa.select(tables.c.id, tables.c.listing).join(members).where(members.c.device == device)
    found = []
    for table_id, listing in connection.execute(
        query.order_by(urgency, tables.c.updated.desc()).limit(limit)
    ):
        with suppress(StorageError), _as_damage(table_id):  # One damaged table must not hide the others.
            found.append(Listing.from_json(orjson.loads(listing)))
    return found


def waiting_for_bots(connection: sa.Connection, since: float) -> list[str]:
    # A literal, because the database uses the partial index only for one.
    for_bot = tables.c.waiting_for == sa.literal_column(f"'{WAITING_FOR_BOT}'")
    return list(connection.scalars(sa.select(tables.c.id).where(for_bot, tables.c.updated <= since)))


def unchanged(connection: sa.Connection, since: float, *, deleted: bool) -> list[str]:
    kind = tables.c.setup.is_(None) if deleted else tables.c.setup.is_not(None)
    return list(connection.scalars(sa.select(tables.c.id).where(kind, tables.c.updated < since)))


@contextmanager
def _as_damage(table_id: str) -> Iterator[None]:
    try:
        yield
    except (FrogpondError, ValueError, LookupError, TypeError, AttributeError) as error:
        logger.error("Table %s… is damaged in the database", table_id[:8])  # The whole id is its key.
        raise table_damaged() from error
