"""What a page may ask of its worker. Each call unpacks its arguments, calls one use case, and answers."""

from collections.abc import Callable
from urllib.parse import urlsplit

from frogpond.browser import backup
from frogpond.browser.store import BrowserStore
from frogpond.core.errors import N_, FrogpondError, OptionError, Translate
from frogpond.core.move_tree import MoveTree
from frogpond.core.state import Json
from frogpond.service import Service, challenges
from frogpond.tables.table import Seat
from frogpond.ui import pages

# A browser is one device, and the same on every machine, so that a backup's seats are its own anywhere.
DEVICE = "this device"


class Calls:
    """They are named after the methods of the pages' `Backend`."""

    def __init__(self, service: Service, store: BrowserStore, translate: Translate) -> None:
        self._service, self._tables, self._store = service, service.tables, store
        self._translate = translate

    async def page(self, address: str) -> Json:
        parts = urlsplit(address)
        try:
            make, path = pages.find(parts.path)
            page = await make(
                pages.Visit(self._service, DEVICE, self._translate, path, pages.query_of(parts.query))
            )
        except FrogpondError as error:
            page = pages.problem(error, self._translate)
        if isinstance(page, pages.Redirect):
            return await self.page(page.address)
        return {"address": address, "name": page.name, "data": page.data}

    async def list(self, offset: int = 0) -> object:
        return await self._tables.list_for(DEVICE, offset)

    async def create(self, table: Json) -> object:
        seats = [
            Seat(**seat | {"kind": seat["kind"].replace("here", "person")}) for seat in table.pop("seats")
        ]
        if any(seat.kind == "open" for seat in seats):
            raise OptionError("needs_server", N_("playing by link needs a Frogpond server"))
        return {"id": await self._tables.start(DEVICE, seats=seats, **table)}

    async def look(self, table_id: str) -> object:
        return await self._tables.look(table_id, DEVICE)

    async def watch(self, tell: Callable[[object], None], table_id: str) -> None:
        """Returns once the table is gone."""
        async with self._tables.watching(table_id, DEVICE) as watcher:
            while message := await watcher.next():
                tell(message)

    async def act(self, table_id: str, action: str, version: int) -> object:
        return await self._tables.act(table_id, DEVICE, action, version)

    async def command(self, table_id: str, command: str, details: Json) -> object:
        return await self._tables.command(table_id, DEVICE, command, **details)

    async def claim(self, table_id: str, seat: int) -> object:
        return await self._service.seats.claim(table_id, DEVICE, seat)

    async def leave(self, table_id: str) -> None:
        await self._tables.leave(table_id, DEVICE)

    async def check(self, table_id: str, action: str) -> object:
        refusal = await self._tables.check(table_id, DEVICE, action)
        return refusal and refusal.message(self._translate)

    async def hint(self, table_id: str) -> object:
        return await self._tables.hint(table_id, DEVICE)

    async def record(self, table_id: str, form: str = "json") -> object:
        _, text = await self._service.replays.record(table_id, as_text=form == "pgn")
        return text

    async def history(self, table_id: str, start: int) -> object:
        return await self._service.history.window(table_id, DEVICE, start)

    async def replay(self, table_id: str, start: int) -> object:
        return await self._service.replays.window(table_id, start)

    async def open_record(self, file: bytes) -> object:
        table_id, finished = await self._service.replays.open(DEVICE, file)
        return {"id": table_id, "finished": finished}

    async def games_in(self, file: bytes) -> object:
        return await self._service.replays.games_in(file)

    async def read_tree(self, file: bytes) -> object:
        return await self._service.analysis.read_tree(file)

    async def write_tree(self, tree: MoveTree) -> object:
        return await self._service.analysis.write_tree(tree)

    async def refused_moves(self, tree: MoveTree) -> object:
        return await self._service.analysis.refused(tree)

    async def moment(self, line: Json) -> object:
        return await self._service.analysis.moment(**line)

    async def best_lines(self, line: Json) -> object:
        return await self._service.analysis.lines(**line)

    async def review(self, line: Json, actions: tuple[str, ...]) -> object:
        return await self._service.analysis.review(line["options"], line["actions"], actions, self._translate)

    async def attempt_puzzle(self, puzzle_id: str, actions: tuple[str, ...]) -> object:
        return await self._service.puzzles.attempt(puzzle_id, actions)

    async def attempt_challenge(self, game: str, challenge_id: str, actions: tuple[str, ...]) -> object:
        return challenges.attempt(game, challenge_id, actions)

    async def challenge_hint(self, game: str, challenge_id: str, actions: tuple[str, ...]) -> object:
        return await challenges.hint(self._service.runner, game, challenge_id, actions)

    async def back_up(self) -> object:
        return await backup.dump(self._store)

    async def restore(self, text: str) -> object:
        restored = await backup.restore(self._store, text, DEVICE)
        for live in self._service.cache:
            self._service.cache.doubt(live)
        return restored
