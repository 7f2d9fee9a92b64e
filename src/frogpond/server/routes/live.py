"""The WebSocket that carries a table's snapshots as they happen."""

import asyncio
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from frogpond.core.errors import FrogpondError
from frogpond.server.middleware import site_requests
from frogpond.server.routes import bodies
from frogpond.server.routes.callers import device_of, service_of
from frogpond.service.tables.live_table import Pong, Watcher
from frogpond.tables.errors import StorageError

GONE, TRY_LATER, BAD_MESSAGE = 4404, 1013, 1008

_SAID: TypeAdapter[bodies.Ping | bodies.React] = TypeAdapter(bodies.Ping | bodies.React)

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(table_id: str, socket: WebSocket) -> None:
    # The client may leave at any point, and then there is nobody left to tell.
    with suppress(WebSocketDisconnect, RuntimeError):
        protocol = site_requests.protocol_of(socket.scope)
        await socket.accept(protocol and f"{site_requests.HEADER}.{protocol}")
        try:
            site_requests.check(socket.scope, socket.app.state.addresses)
            async with service_of(socket).tables.watching(table_id, device_of(socket)) as watcher:
                sending = asyncio.create_task(_send(socket, watcher))
                try:
                    await _listen(socket, watcher)
                finally:
                    sending.cancel()
        except FrogpondError as error:
            # A page answers GONE by opening afresh, and is then told the cause.
            await socket.close(TRY_LATER if isinstance(error, StorageError) else GONE, error.code)


async def _send(socket: WebSocket, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while message := await watcher.next():
            await socket.send_text(orjson.dumps(message).decode())
        await socket.close(GONE, "no_such_table")


async def _listen(socket: WebSocket, watcher: Watcher) -> None:
    """A client sends only pings and reactions. Actions go by HTTP, where each has an answer."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            said = _SAID.validate_json(message.get("text") or "")
            if isinstance(said, bodies.Ping):
                watcher.tell(Pong())
            else:
                service_of(socket).tables.react(watcher, said.picture)
        except (ValueError, FrogpondError):
            await socket.close(BAD_MESSAGE, "only a ping or a player's reaction can be sent here")
            return
        await asyncio.sleep(0)  # A flood arrives many messages at a time, and must take turns with the rest.
