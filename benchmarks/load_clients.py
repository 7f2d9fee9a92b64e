"""Players for the load benchmark. They are lean, because they share the machine with the server."""

import asyncio
import random
import secrets
import time
from contextlib import suppress
from typing import Any

import orjson
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

_rng = random.Random(0)


class Http:
    """A pool of kept-alive connections. A general client would cost more than the server that it measures."""

    def __init__(self, port: int) -> None:
        self.port = port
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def call(self, path: str, body: object = None, token: str = "") -> Any:
        reader, writer = (
            self._idle.pop() if self._idle else await asyncio.open_connection("127.0.0.1", self.port)
        )
        data = b"" if body is None else orjson.dumps(body)
        writer.write(
            f"{'POST' if data else 'GET'} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(data)}\r\n\r\n".encode()
            + data
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.partition(b"content-length: ")[2].partition(b"\r")[0]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path} answered {head[9:12]!r}: {answer!r}")
        self._idle.append((reader, writer))
        return orjson.loads(answer)

    async def socket(self, path: str, token: str) -> ClientConnection:
        return await connect(
            f"ws://127.0.0.1:{self.port}{path}",
            additional_headers={"Authorization": f"Bearer {token}"},
            proxy=None,
            ping_interval=None,
        )

    def close(self) -> None:
        while self._idle:
            self._idle.pop()[1].close()


class Duel:
    """Two devices at a table, each with a socket, who play at random and start again when a game ends."""

    def __init__(self, http: Http, game: str) -> None:
        self._http, self._game = http, game
        self.tokens = [secrets.token_urlsafe(32) for _ in range(2)]
        self.path = ""
        self.busy = asyncio.Lock()
        self._sockets: list[tuple[ClientConnection, asyncio.Task[None]]] = []
        self._seen: Any = None
        # The seat that is to hear of a version, the version, and where to put what it hears and when.
        self._awaited: tuple[int, int, asyncio.Future[tuple[float, Any]]] | None = None

    async def begin(self) -> None:
        await self.close()
        options = {"setup": "forward"} if self._game == "pifrog" else {}
        table = {"game": self._game, "options": options, "seats": [{"kind": "here"}, {"kind": "open"}]}
        self.path = f"/api/tables/{(await self._http.call('/api/tables', table, self.tokens[0]))['id']}"
        await self._http.call(f"{self.path}/join", {"name": "Guest"}, self.tokens[1])
        for seat, token in enumerate(self.tokens):
            socket = await self._http.socket(f"{self.path}/live", token)
            self._sockets.append((socket, asyncio.create_task(self._listen(seat, socket))))
        self._seen = await self._http.call(self.path, None, self.tokens[0])

    async def play(self) -> float:
        """Play an action, and return the time at which the other player heard of it."""
        async with self.busy:
            seat, version = self._seen["to_move"], self._seen["version"]
            self._awaited = (1 - seat, version + 1, asyncio.get_running_loop().create_future())
            body = action(_rng.choice(self._seen["legal_actions"]), version)
            answer = await self._http.call(f"{self.path}/actions", body, self.tokens[seat])
            when, heard = await self._awaited[2]
            self._seen = answer if answer["to_move"] == seat else heard
            if answer["outcome"]:
                await self.begin()
            return when

    async def close(self) -> None:
        while self._sockets:
            socket, listening = self._sockets.pop()
            await socket.close()
            await listening

    async def _listen(self, seat: int, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                data = await socket.recv(decode=False)
                if self._awaited and self._awaited[0] == seat and not self._awaited[2].done():
                    heard = orjson.loads(data)
                    if heard["version"] == self._awaited[1]:
                        self._awaited[2].set_result((time.perf_counter(), heard))
        if self._awaited and not self._awaited[2].done():
            self._awaited[2].set_exception(RuntimeError("the server closed a socket"))


def action(text: str, version: int) -> dict[str, object]:
    return {"action": text, "version": version, "request_id": f"{_rng.getrandbits(128):x}"}
