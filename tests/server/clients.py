"""Devices that speak to real servers, and a back door to the database for looking and planting."""

import http.client
import itertools
import json
import secrets
import time
from contextlib import ExitStack
from dataclasses import asdict
from functools import cache
from typing import NamedTuple

import sqlalchemy as sa
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from frogpond.server.storage import database, schema
from frogpond.service import identity
from frogpond.tables.table import Setup, rebuild
from tests.service.helpers import FORWARD

PATIENCE = 60
COMPILING = 900
HERE, OPEN = {"kind": "here"}, {"kind": "open"}


def bot(name):
    return {"kind": "bot", "bot": name}


def eventually(check, patience=PATIENCE):
    deadline, pause = time.monotonic() + patience, 0.005
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
        pause = min(pause * 1.2, 0.25)  # A long wait should leave the cores to whatever it waits for.
    return result


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def problem(self):
        return self.status, self.json.get("code")

    def ok(self, status=200):
        assert self.status == status, self.body
        return self.json


class Service:
    """The servers of one database."""

    def __init__(self, *servers):
        self.servers = servers
        self.database = servers[0].database
        self.sockets = ExitStack()
        self._turns = itertools.count()

    def close(self):
        self.sockets.close()

    def next_server(self):
        return self.servers[next(self._turns) % len(self.servers)]

    def device(self, server=None):
        return Device(self, identity.new_token(), server)

    def stranger(self, server=None):
        """A device that sends no token."""
        return Device(self, None, server)

    def duel(self, game="pifrog", options=FORWARD, **extra):
        """A table with a host in seat 0, and a guest who has joined in seat 1."""
        host, guest = self.device(), self.device()
        table = host.create(game, [HERE, OPEN], options, **extra)
        guest.join(table).ok()
        return table, host, guest

    def log(self, table):
        query = sa.select(schema.log).where(schema.log.c.table_id == table).order_by(schema.log.c.version)
        with back_door(self.database) as connection:
            return connection.execute(query).all()

    def setup(self, table):
        with back_door(self.database) as connection:
            text = connection.scalar(sa.select(schema.tables.c.setup).where(schema.tables.c.id == table))
        return text and Setup.from_json(json.loads(text))


class Device:
    def __init__(self, service, token, server=None):
        self.service, self.token, self.server = service, token, server
        self.hash = token and identity.device_of(token)

    def on(self, server):
        return Device(self.service, self.token, server)

    def request(self, method, path, body=None, headers=()):
        server = self.server or self.service.next_server()
        if isinstance(body, dict | list):
            body = json.dumps(body)
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
        try:
            headers = {"Content-Type": "application/json", **self._login(), **dict(headers)}
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return Answer(response.status, response.headers, response.read())
        finally:
            connection.close()

    def get(self, path, headers=()):
        return self.request("GET", path, None, headers)

    def post(self, path, body, headers=()):
        return self.request("POST", path, body, headers)

    def try_create(self, game="pifrog", seats=(HERE, HERE), options=None, **extra):
        return self.post("/api/tables", {"game": game, "seats": seats, "options": options or {}, **extra})

    def create(self, *arguments, **extra):
        return self.try_create(*arguments, **extra).ok(201)["id"]

    def join(self, table, **body):
        return self.post(f"/api/tables/{table}/join", body)

    def look(self, table):
        return self.get(f"/api/tables/{table}").ok()

    def tables(self):
        return [listed["id"] for listed in self.get("/api/tables").ok()]

    def act(self, table, action, version=None, request_id=None):
        version = self.look(table)["version"] if version is None else version
        body = {"action": action, "version": version, "request_id": request_id or secrets.token_hex(8)}
        return self.post(f"/api/tables/{table}/actions", body)

    def play(self, table, choose=lambda actions: actions[0]):
        """Play some legal action, once it is this device's turn."""
        seen = self.wait(table, lambda seen: seen["legal_actions"])
        return self.act(table, choose(seen["legal_actions"]), seen["version"]).ok()

    def wait(self, table, wanted, patience=PATIENCE):
        return eventually(lambda: wanted(seen := self.look(table)) and seen, patience)

    def command(self, table, name, **extra):
        return self.post(f"/api/tables/{table}/commands", {"command": name, **extra})

    def leave(self, table):
        return self.request("DELETE", f"/api/tables/{table}")

    def watch(self, table, headers=(), kind="tables", **options):
        port = (self.server or self.service.next_server()).port
        opening = connect(
            f"ws://127.0.0.1:{port}/api/{kind}/{table}/live",
            additional_headers={**self._login(), **dict(headers)},
            **{"proxy": None, "max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1, **options},
        )
        return Live(self.service.sockets.enter_context(opening))

    def _login(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}


class Live:
    def __init__(self, socket):
        self.socket = socket

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def next(self):
        return json.loads(self.socket.recv(PATIENCE))

    def until(self, wanted=lambda _: True, **fields):
        while True:
            message = self.next()
            if fields.items() <= message.items() and wanted(message):
                return message

    def close_code(self):
        """Read on until the server closes the socket."""
        try:
            while True:
                self.next()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


def finish(table, *devices):
    """Play a game out. In Frogiz, the first legal action always makes progress."""
    seen = devices[0].look(table)
    while seen["outcome"] is None:
        for device in devices:
            seen = device.look(table)
            while seen["legal_actions"]:
                seen = device.act(table, seen["legal_actions"][0], seen["version"]).ok()
    return seen


def back_door(address):
    """A transaction of the test's own."""
    return _engine(address).begin()


@cache
def _engine(address):
    return sa.create_engine(database.find(address), poolclass=sa.NullPool)


def plant(address, setup, entries=(), updated=None):
    """Store a table as if it had been played, and return its id."""
    table = rebuild(identity.table_id(b"", identity.new_token()), setup, entries)
    row = {"id": table.id, "version": table.version, "waiting_for": table.waiting_for}
    texts = {
        "setup": json.dumps(setup.to_json()),
        "listing": json.dumps(table.listing._asdict(), default=asdict),
    }
    with back_door(address) as connection:
        connection.execute(schema.tables.insert(), row | texts | {"updated": updated or time.time()})
        connection.execute(
            schema.members.insert(), [{"device": d, "table_id": table.id} for d in table.devices]
        )
        if entries:
            rows = [
                {"table_id": table.id, "version": number, **entry._asdict(), "data": json.dumps(entry.data)}
                for number, entry in enumerate(entries, 1)
            ]
            connection.execute(schema.log.insert(), rows)
    return table.id
