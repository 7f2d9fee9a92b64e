"""Hearing PostgreSQL's notifications."""

import asyncio
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from frogpond.server.storage.postgres import CHANNEL

RETRY_SECONDS = 0.5
# Each worker hears at least its own heartbeat, so a silence this long means a dead connection.
SILENCE_SECONDS = 10.0


@contextmanager
def listening(
    engine: sa.Engine, hear: Callable[[str], None], on_connect: Callable[[], None]
) -> Iterator[None]:
    """Call `hear` on this event loop with each payload. Whatever came before an `on_connect` may be lost.

    It is a thread, because the driver's asynchronous form does not run on Windows' event loop.
    """
    loop, stopping = asyncio.get_running_loop(), threading.Event()

    def follow(connection: Any) -> None:
        connection.execute(f"LISTEN {CHANNEL}")
        loop.call_soon_threadsafe(on_connect)
        heard = time.monotonic()
        while not stopping.is_set() and time.monotonic() - heard < SILENCE_SECONDS:
            for notification in connection.notifies(timeout=1):
                heard = time.monotonic()
                loop.call_soon_threadsafe(hear, notification.payload)

    def run() -> None:
        arguments, keywords = engine.dialect.create_connect_args(engine.url)
        while not stopping.is_set():
            # A RuntimeError says that the loop has closed. The store reports a database that is away.
            with (
                suppress(psycopg.Error, RuntimeError),
                psycopg.connect(*arguments, **keywords, autocommit=True) as connection,
            ):
                follow(connection)
            stopping.wait(RETRY_SECONDS)

    threading.Thread(target=run, name="frogpond-listen", daemon=True).start()
    try:
        yield
    finally:
        stopping.set()
