"""What a page may ask of its worker: the service's calls, and its own form of a server's other routes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from frogpond.browser import backup
from frogpond.browser.messages.use_cases import Messages
from frogpond.browser.store import BrowserStore
from frogpond.core.errors import N_, FrogpondError, Translate
from frogpond.core.state import Json
from frogpond.service import Service
from frogpond.service.calls import Call, Caller, calls
from frogpond.tables.errors import NotFoundError
from frogpond.tables.table import Seat
from frogpond.ui import pages

# A browser is one device, and the same on every machine, so that a backup's seats are its own anywhere.
DEVICE = "this device"
_PAST_ANY_VERSION = 2**31


class Calls:
    def __init__(self, service: Service, store: BrowserStore, translate: Translate) -> None:
        self._service, self._store, self._caller = service, store, Caller(service, DEVICE, "", translate)
        self._messages = messages = Messages(service.tables, store, DEVICE, service.clock)
        own = [
            Call("GET /api/tables/{table_id}/message", messages.write),
            Call("POST /api/messages", messages.place),
            Call("POST /api/tables/{table_id}/message", messages.play),
            Call("POST /api/tables", self._create),
            Call("POST /api/records", self._open_record),
            Call("POST /api/tables/{table_id}/commands", service.tables.command),
            Call("GET /api/tables/{table_id}/record", self._record),
        ]
        self._calls = {call.address: call for call in (*calls(service), *own)}

    async def ask(self, address: str, fields: Json) -> object:
        """`address` is a method and a path."""
        call, parts = pages.find(address, self._calls)
        return await call(self._caller, **parts, **fields)

    async def page(self, address: str) -> Json:
        try:
            return await pages.named_page(
                address,
                pages.SITE_PAGES,
                lambda path, query: pages.Visit(self._caller, path, pages.query_of(query)),
            )
        except FrogpondError as error:
            page = pages.problem(error, self._caller.translate)
            return {"address": address, "name": page.name, "data": page.data}

    async def holds(self, table_id: str) -> bool:
        head, _ = await self._store.read(table_id, _PAST_ANY_VERSION)
        return head is not None

    async def watch(self, tell: Callable[[object], None], table_id: str) -> None:
        """Returns once the table is gone."""
        async with self._service.tables.watching(table_id, DEVICE) as watcher:
            with suppress(NotFoundError):
                while True:
                    tell(await watcher.next())

    async def back_up(self) -> object:
        return await backup.dump(self._store)

    async def restore(self, text: str) -> object:
        restored = await backup.restore(self._store, text, DEVICE)
        for live in self._service.cache:
            self._service.cache.invalidate(live)
        return restored

    async def _create(self, seats: list[Json], **table: Any) -> object:
        taken = [Seat(**seat | {"kind": seat["kind"].replace("here", "person")}) for seat in seats]
        if any(seat.kind == "open" for seat in taken):
            friend = self._caller.translate(N_("Friend"))
            return {"id": await self._messages.start(taken, friend, **table)}
        return {"id": await self._service.tables.start(DEVICE, seats=taken, **table)}

    async def _open_record(self, file: bytes) -> object:
        table_id, finished = await self._service.replays.open(DEVICE, file)
        return {"id": table_id, "finished": finished}

    async def _record(self, table_id: str, format: str) -> object:
        _, text = await self._service.replays.record(table_id, as_text=format == "pgn")
        return text
