"""The worker's life: it runs the service, and answers the messages that js/python_worker.js hands it."""

import asyncio
import encodings
import importlib
import json
import logging
import sys
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from frogpond.browser.calls import Calls
from frogpond.browser.rest import Rest
from frogpond.browser.search_runner import BrowserRunner
from frogpond.browser.store import BrowserStore, Database
from frogpond.core.errors import N_, FrogpondError
from frogpond.core.state import Json
from frogpond.service import Service
from frogpond.service.tables.live_table import LiveTable

logger = logging.getLogger(__name__)

RETRY_SAVING_SECONDS = 5.0
# No game needs these packages, so each is in an archive of its own, named after its last part.
FETCHED_LATER = ("chardet", "frogpond.pifrog.coach")


class Worker:
    def __init__(
        self,
        database: Database,
        engines: Any,
        messages: str,
        post: Callable[[str], object],
        fetch: Callable[[str], Awaitable[str]],
    ) -> None:
        """`messages` is the page's language as JSON, and `post` sends JSON to the page.

        `fetch` puts an archive in /lib, and gives the messages that come with it.
        """
        self._messages: dict[str, str] = json.loads(messages)
        self._post, self._fetch = post, fetch
        self._store = BrowserStore(database, lambda saving: self._tell(saving=saving))
        self._service = Service(self._store, BrowserRunner(engines), time.time)
        self._service.tables.bot_turns.on_failure = self._bot_failed
        self._calls = Calls(self._service, self._store, self._translate)
        self._answering: dict[int, asyncio.Task[None]] = {}
        self._rest = Rest()
        self._running = asyncio.ensure_future(self._run())

    def call(self, number: int, name: str, arguments: str, file: Any = None) -> None:
        self._rest.stir()
        given = json.loads(arguments)
        if file is not None:
            given.append({"file": file.to_bytes()})
        if name == "watch":
            given.insert(0, lambda news: self._tell(number=number, news=news))
        task = self._answering[number] = asyncio.ensure_future(self._answer(number, name, given))
        task.add_done_callback(lambda _: self._answering.pop(number))

    def cancel(self, number: int) -> None:
        if task := self._answering.get(number):
            task.cancel()

    def changed(self, table_id: str) -> None:
        """Another tab has written to this table."""
        self._rest.stir()
        self._store.note_change(table_id)
        if live := self._service.cache.in_memory(table_id):
            self._service.cache.invalidate(live)

    def _translate(self, text: str) -> str:
        return self._messages.get(text, text)

    def _bot_failed(self, table_id: str, error: FrogpondError) -> None:
        self._tell(botFailed=table_id, reason=error.message(self._translate))

    async def _run(self) -> None:
        async with self._service.running(sleep=self._rest.sleep):
            while True:
                await self._rest.sleep(RETRY_SAVING_SECONDS)
                for table_id in await self._store.retry():
                    self.changed(table_id)
                if self._store.has_work() or any(map(_has_work, self._service.cache)):
                    self._rest.stir()
                self._rest.begin_if_quiet()

    async def _answer(self, number: int, name: str, arguments: list[Json]) -> None:
        tell = partial(self._tell, number=number)
        try:
            tell(answer=await self._with_archives(partial(getattr(self._calls, name), *arguments)))
        except FrogpondError as error:
            tell(refusal=error.to_json(self._translate))
        except Exception:
            logger.exception("%s failed", name)
            tell(
                refusal=FrogpondError("failed", N_("something went wrong; try again")).to_json(
                    self._translate
                )
            )

    async def _with_archives(self, call: Callable[[], Awaitable[object]]) -> object:
        """A call imports what it needs before it changes anything, so it can be made again."""
        while True:
            try:
                return await call()
            except ModuleNotFoundError as error:
                if error.name not in FETCHED_LATER:
                    raise
                await self._add_archive(error.name)

    async def _add_archive(self, module: str) -> None:
        *outer, name = module.split(".")
        try:
            self._messages |= json.loads(await self._fetch(name))
        except Exception as error:
            words = N_("this part could not be loaded; check the connection, and try again")
            raise FrogpondError("not_loaded", words) from error
        places = sys.modules[".".join(outer)].__path__ if outer else sys.path
        places.append("/".join([f"/lib/{name}.zip", *outer]))
        encodings.__path__.append(f"/lib/{name}.zip/encodings")  # The rarer ones come with chardet.
        importlib.import_module(module)

    def _tell(self, **message: object) -> None:
        self._rest.stir()
        self._post(json.dumps(message))


def _has_work(live: LiveTable) -> bool:
    return bool(live.watchers and (live.behind or live.table.bot_to_move))
