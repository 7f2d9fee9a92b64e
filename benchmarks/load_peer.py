"""The load benchmark's peer: a bare FastAPI route that makes one synced SQLite insert."""

import socket
import sqlite3
import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel


class Act(BaseModel):
    action: str
    version: int
    request_id: str


def main(path: str) -> None:
    app, database = FastAPI(), sqlite3.connect(path, isolation_level=None)
    database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE log (action)")

    # On the event loop, which makes it the faster peer: a thread would add a hand-off to each request.
    @app.post("/")
    async def act(body: Act) -> dict[str, int]:
        database.execute("INSERT INTO log VALUES (?)", (body.action,))
        return {"version": body.version + 1}

    listener = socket.create_server(("127.0.0.1", 0), backlog=2048)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listener.getsockname()[1], flush=True)
    config = uvicorn.Config(app, log_level="warning", access_log=False, timeout_keep_alive=600)
    uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
