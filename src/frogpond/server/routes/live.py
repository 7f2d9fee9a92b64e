"""The WebSockets that carry the snapshots of a table or a gathering as they happen."""

import asyncio
from contextlib import AbstractAsyncContextManager, suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from frogpond.core.errors import FrogpondError
from frogpond.server.middleware import site_requests
from frogpond.server.routes import bodies
from frogpond.server.routes.callers import device_of, gatherings_of, service_of
from frogpond.service.gatherings.feeds import Follower
from frogpond.service.tables.live_table import Watcher
from frogpond.tables.errors import BusyError, StorageError

GONE, TRY_LATER, BAD_MESSAGE = 4404, 1013, 1008

_SAID: TypeAdapter[bodies.Ping | bodies.React] = TypeAdapter(bodies.Ping | bodies.React)

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live_table(table_id: str, socket: WebSocket) -> None:
    await _serve(socket, service_of(socket).tables.watching(table_id, device_of(socket)))


@router.websocket("/api/gatherings/{gathering_id}/live")
async def live_gathering(gathering_id: str, socket: WebSocket) -> None:
    await _serve(socket, gatherings_of(socket).following(gathering_id, device_of(socket)))


async def _serve(socket: WebSocket, watching: AbstractAsyncContextManager[Watcher | Follower]) -> None:
    # The client may leave at any point, and then there is nobody left to tell.
    with suppress(WebSocketDisconnect, RuntimeError):
        protocol = site_requests.protocol_of(socket.scope)
        await socket.accept(protocol and f"{site_requests.HEADER}.{protocol}")
        try:
            site_requests.check(socket.scope, socket.app.state.addresses)
            async with watching as watcher:
                sending = asyncio.create_task(_send(socket, watcher))
                try:
                    await _listen(socket, watcher)
                finally:
                    sending.cancel()
        except FrogpondError as error:
            await _close(socket, error)


async def _close(socket: WebSocket, error: FrogpondError) -> None:
    """A page answers GONE by asking afresh, and is then told the cause."""
    await socket.close(TRY_LATER if isinstance(error, StorageError | BusyError) else GONE, error.code)


async def _send(socket: WebSocket, watcher: Watcher | Follower) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        try:
            while True:
                await socket.send_text(orjson.dumps(await watcher.next()).decode())
        except FrogpondError as error:
            await _close(socket, error)


async def _listen(socket: WebSocket, watcher: Watcher | Follower) -> None:
    """A client sends only pings and reactions. Actions go by HTTP, where each has an answer."""
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            if isinstance(watcher, Follower):
                bodies.Ping.model_validate_json(message.get("text") or "")
                watcher.ping()
            elif isinstance(said := _SAID.validate_json(message.get("text") or ""), bodies.React):
                service_of(socket).tables.react(watcher, said.picture)
            else:
                watcher.ping()
        except (ValueError, FrogpondError):
            await socket.close(BAD_MESSAGE, "only a ping or a player's reaction can be sent here")
            return
        await asyncio.sleep(0)  # A flood arrives many messages at a time, and must take turns with the rest.
