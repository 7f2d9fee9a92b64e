"""The WebSocket that carries a table's snapshots as they happen."""

import asyncio
import time
from contextlib import suppress

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import TypeAdapter

from frogpond.core.errors import FrogpondError
from frogpond.tables.errors import NoSuchTableError
from frogpond.tables.pond import Pond
from frogpond.tables.room import Pong, Reaction, Room, Watcher
from frogpond.web import devices, models
from frogpond.web.api import pond_of

GONE, TRY_LATER, BAD_MESSAGE = 4404, 1013, 1008
REACTION_SECONDS = 0.5

_SAID: TypeAdapter[models.Ping | models.React] = TypeAdapter(models.Ping | models.React)

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(table_id: str, socket: WebSocket) -> None:
    pond = pond_of(socket)
    # The client may leave at any point, and then there is nobody left to tell.
    with suppress(WebSocketDisconnect, RuntimeError):
        await socket.accept()
        try:
            room = await pond.room(table_id)
        except FrogpondError as error:
            await socket.close(GONE if isinstance(error, NoSuchTableError) else TRY_LATER, error.code)
            return
        with pond.watching(room, devices.device_of(socket)) as watcher:
            sending = asyncio.create_task(_send(socket, room, watcher))
            try:
                await _listen(socket, pond, room, watcher)
            finally:
                sending.cancel()


async def _send(socket: WebSocket, room: Room, watcher: Watcher) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while (news := await watcher.next()) is not None:
            if isinstance(news, Reaction):
                message = orjson.dumps({"type": "reaction", **news._asdict()})
            elif isinstance(news, Pong):
                message = b'{"type":"pong"}'
            else:
                message = b'{"type":"snapshot",' + room.encoded(news, watcher.device)[1:]
            await socket.send_text(message.decode())
        await socket.close(GONE, "no_such_table")


async def _listen(socket: WebSocket, pond: Pond, room: Room, watcher: Watcher) -> None:
    """A client sends only pings and reactions. Actions go by HTTP, where each has an answer."""
    quiet_until = 0.0
    while (message := await socket.receive())["type"] == "websocket.receive":
        try:
            said = _SAID.validate_json(message.get("text") or "")
            if isinstance(said, models.Ping):
                watcher.tell(Pong())
            elif time.monotonic() >= quiet_until:
                quiet_until = time.monotonic() + REACTION_SECONDS
                pond.react(room, watcher.device, said.picture)
        except (ValueError, FrogpondError):
            await socket.close(BAD_MESSAGE, "only a ping or a player's reaction can be sent here")
            return
        await asyncio.sleep(0)  # A flood arrives many messages at a time, and must take turns with the rest.
