"""Every page in every language, drawn ahead, since the browser has no Jinja.

They are .txt files, because some hosts add scripts of their own to HTML, or redirect its addresses.
"""

import base64
import hashlib
import json
import re
import time
from collections.abc import Callable
from typing import NoReturn

from frogpond import games
from frogpond.core.coroutines import run_now
from frogpond.service import Service
from frogpond.service.memory_store import MemoryStore
from frogpond.service.ports import SearchRunner
from frogpond.tables.errors import NotFoundError
from frogpond.ui import assets, languages, pages, rendering
from frogpond.ui.languages import Language
from frogpond.ui.pages import Page

EDITION = "v-edition"
PLACE = rendering.Place(root="./", static=f"{EDITION}/", backend="worker")
FRAME = "pages/frame.txt"
MANIFEST = "pages/manifest.txt"


class _NoRunner(SearchRunner):
    async def run(self, kind: str, job: Callable[[], object], client: str = "") -> NoReturn:
        raise RuntimeError("a page that needs work cannot be drawn ahead")

    search = run


def files(python_bytes: int) -> dict[str, bytes]:
    texts = {}
    every = [languages.choose([code]) for code in languages.codes()]
    for language in every:
        for page in (*_whole_pages(language).values(), *_pages_without_data()):
            texts[f"pages/{language.code}/{page.name}.txt"] = rendering.render(
                page, language, None, PLACE, {}
            )
        texts[f"pages/{language.code}/messages.json"] = json.dumps(language.for_scripts, ensure_ascii=False)
        texts[f"python/{language.code}.json"] = json.dumps(language.messages, ensure_ascii=False)
    site = {
        "edition": PLACE.static,
        "pythonBytes": python_bytes,
        "directions": {language.code: language.direction for language in every},
        "ready": {address: page.name for address, page in _whole_pages(every[0]).items()},
    }
    # Browsers hash an inline script with plain line ends, whatever the clone has.
    rescue = assets.files()["js/backend/worker/rescue.js"].replace(b"\r\n", b"\n")
    frame = {"site": site, "languages": every, "rescue": rescue.decode(), "rescue_hash": web_hash(rescue)}
    texts[FRAME] = rendering.render(Page("frame.html", frame), every[0], None, PLACE, {})
    texts[MANIFEST] = json.dumps(rendering.manifest(PLACE))
    return {path: text.encode() for path, text in texts.items()}


def web_hash(data: bytes) -> str:
    """SHA-256, as content policies and integrity checks write it."""
    return base64.b64encode(hashlib.sha256(data).digest()).decode()


def _whole_pages(language: Language) -> dict[str, Page]:
    """Those that are the same on every device, by address. They show before Python has started."""
    service = Service(MemoryStore(), _NoRunner(), time.time)
    patterns = [
        "/",
        "/pond",
        "/grown-ups",
        "/puzzles",
        *(pattern for pattern in pages.PAGES if re.findall("{.*?}", pattern) == ["{game}"]),
    ]
    found = {}
    for address in sorted({pattern.format(game=game) for pattern in patterns for game in games.GAMES}):
        make, path = pages.find(address)
        try:
            page = run_now(make(pages.Visit(service, None, language.gettext, path, {})))
        except NotFoundError:
            continue  # Not every game has every page.
        assert isinstance(page, Page)
        found[address] = page
    return found


def _pages_without_data() -> list[Page]:
    """The worker gives these their data."""
    coached, _ = games.coached()
    return [
        *(
            Page(template, game=game)
            for template in ("table.html", "replay.html")
            for game in games.GAMES.values()
        ),
        *(Page(template, game=coached) for template in ("analysis.html", "puzzle.html")),
        *(Page("challenge.html", game=game) for game in games.GAMES.values() if game.challenges),
        Page("problem.html", {"message": ""}),
    ]
