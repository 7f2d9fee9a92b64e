"""Every page in every language, drawn ahead, since the browser has no Jinja.

They are .txt files, because some hosts add scripts of their own to HTML, or redirect its addresses.
"""

import base64
import hashlib
import json
import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import NoReturn

from frogpond import games
from frogpond.browser.worker import FETCHED_LATER
from frogpond.core.coroutines import run_now
from frogpond.service import Service
from frogpond.service.calls import Caller
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import SearchRunner
from frogpond.tables.errors import NotFoundError
from frogpond.ui import assets, gathering_pages, languages, pages, rendering
from frogpond.ui.languages import Language
from frogpond.ui.pages import Page
from frogpond.ui.protocol import PROTOCOL

EDITION = "v-edition"
PLACE = rendering.Place(root="./", static=f"{EDITION}/", backend="worker")
FRAME = "pages/frame.txt"
MANIFEST = "pages/manifest.txt"
_PAGES = pages.SITE_PAGES | gathering_pages.PAGES


class _NeedsWorkError(Exception):
    """Such a page cannot be drawn ahead."""


class _NoRunner(SearchRunner):
    async def run(self, kind: str, job: Callable[[], object], client: str = "") -> NoReturn:
        raise _NeedsWorkError

    search = run


def files(python_bytes: int, server: str | None) -> dict[str, bytes]:
    """`server` is the origin of the one that the site plays through, and is empty for its own."""
    texts = {}
    every = [languages.choose([code]) for code in languages.codes()]
    for language in every:
        whole = _whole_pages(language).values()
        for page in (*whole, *_pages_without_data(whole)):
            texts[f"pages/{language.code}/{page.name}.txt"] = rendering.render(
                page, language, None, PLACE, with_shared_messages=False
            )
        texts[f"pages/{language.code}/messages.json"] = json.dumps(
            rendering.shared_messages(language), ensure_ascii=False
        )
        for archive, messages in _python_messages(language).items():
            texts[f"python/{archive}.{language.code}.json"] = json.dumps(messages, ensure_ascii=False)
    site = {
        "edition": PLACE.static,
        "pythonBytes": python_bytes,
        "directions": {language.code: language.direction for language in every},
        "ready": {address: page.name for address, page in _whole_pages(every[0]).items()},
        "server": server,
        "protocol": PROTOCOL,
    }
    # Browsers hash an inline script with plain line ends, whatever the clone has.
    rescue = assets.files()["start/rescue.js"].replace(b"\r\n", b"\n")
    frame = {"site": site, "languages": every, "rescue": rescue.decode(), "rescue_hash": web_hash(rescue)}
    texts[FRAME] = rendering.render(Page(frame, screen="start/frame"), every[0], None, PLACE, False)
    texts[MANIFEST] = json.dumps(rendering.manifest(PLACE))
    return {path: text.encode() for path, text in texts.items()}


def _python_messages(language: Language) -> dict[str, dict[str, str]]:
    """By the archive whose code uses them."""
    rest, found = {path for path in language.by_file if path.endswith(".py")}, {}
    for module in FETCHED_LATER:
        folder = module.removeprefix("frogpond.").replace(".", "/")
        own = {path for path in rest if path.startswith(f"{folder}/")}
        found[module.rpartition(".")[2]], rest = language.used_in(own), rest - own
    return found | {"frogpond": language.used_in(rest)}


def web_hash(data: bytes) -> str:
    """SHA-256, as content policies and integrity checks write it."""
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _whole_pages(language: Language) -> dict[str, Page]:
    """Those that are the same on every device, by address. They show before Python has started."""
    caller = Caller(Service(MemoryStore(), _NoRunner(), time.time), None, "", language.gettext)
    found = {}
    for pattern, screen in _PAGES.items():
        for game in games.GAMES if set(re.findall("{(.*?)}", pattern)) <= {"game"} else ():
            with suppress(NotFoundError, _NeedsWorkError):  # Not every game has every page.
                page = run_now(screen.page(pages.Visit(caller, {"game": game}, {})))
                assert isinstance(page, Page)
                found[pattern.format(game=game)] = page
    return found


def _pages_without_data(whole: Iterable[Page]) -> Iterator[Page]:
    """The worker or the server gives these their data."""
    yield Page({"message": ""}, screen=pages.PROBLEM)
    for path in {screen.path for screen in _PAGES.values()} - {page.screen for page in whole}:
        for game in games.GAMES.values():
            if path.startswith(("features/", f"games/{game.name}/")):
                yield Page(game=game, screen=path)
