"""One player's device: a browser context with a page, driven as a person would drive it.

All that is particular to the HTTP backend is in the methods from `href` to `command_unseen`, which
`SiteDevice` replaces.
"""

import copy
import json
import os
import re
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, Self
from urllib.parse import urljoin

from playwright.sync_api import Browser, Error, Frame, Locator, Request, ViewportSize, expect

from tests.browser.chromium import PHONE

PATIENCE_MS = int(os.environ.get("FROGPOND_PATIENCE", 40)) * 1000
# Waits go by the clock and not by frames, which Chromium on a busy machine may stop drawing.
POLL_MS = 15
FINGER = Path(__file__).with_name("finger.js")
# The page has already loaded these modules, so importing one gives the very one that it uses.
IMPORT = """(path) => import(new URL(`../${path}`, document.querySelector("script[type=module]").src))"""
# `valueOf` gives the backend without the wrapper that drops an answer when the screen changes.
_CALL = f"""async ([name, ...given]) =>
    (await ({IMPORT})("backend/backend.js")).backend.valueOf()[name](...given)"""
_GO = f"""async (address) => {{
    const {{ go }} = await ({IMPORT})("app/router.js");
    delete document.body.dataset.ready;
    go(address);
}}"""
# Turning a page into pixels takes a fifth of a test's time, and no test looks at them. Layout, focus and what
# a finger hits are all as usual.
_UNDRAWN = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("@media screen { html, dialog, ::backdrop { opacity: 0 !important; } }");
    document.adoptedStyleSheets = [sheet];
}"""
_USUAL_MEDIA = {"color_scheme": "light", "reduced_motion": "no-preference", "media": "null"}

expect.set_options(timeout=PATIENCE_MS)

Point = tuple[float, float]

HUMAN = {"kind": "here"}
OPEN = {"kind": "open"}


def bot(name: str) -> dict[str, str]:
    return {"kind": "bot", "bot": name}


def patience(awaited: object) -> Iterator[None]:
    """For a loop that waits: it goes round until the time is up, and then fails."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while time.monotonic() < deadline:
        yield
    raise AssertionError(f"waited in vain for {awaited}")


class Device:
    def __init__(
        self,
        browser: Browser,
        url: str,
        size: tuple[int, int] = PHONE,
        speed: str = "instant",
        loads_once: bool = False,
        **context: Any,
    ) -> None:
        """With `loads_once`, visits after the first go through the app's router, which is quicker."""
        self.url = url
        self._loads_once = loads_once
        self.touch = bool(context.get("has_touch"))
        if speed == "instant":
            # With no graphics card, the glows' endless animations would take most of a test's time.
            context.setdefault("reduced_motion", "reduce")
        self.viewport: ViewportSize = {"width": size[0], "height": size[1]}
        self.media = {name: context.get(name, usual) for name, usual in _USUAL_MEDIA.items()}
        self.context = browser.new_context(viewport=self.viewport, base_url=url, **context)
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(
            f"if (location.host) localStorage['frogpond:speed'] ??= '{json.dumps(speed)}'"
        )
        self.context.add_init_script(path=FINGER)
        if "PYTEST_VERSION" in os.environ:
            self.context.add_init_script(_UNDRAWN)
        self.faults: list[str] = []
        self._open_page()

    def new_tab(self) -> Self:
        """The same device, seen through another tab."""
        tab = copy.copy(self)
        tab._open_page()
        return tab

    def _open_page(self) -> None:
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        self.page.on("console", self._note_blocked)
        # The server's content policy tells of every other request to a stranger, and costs nothing to hear.
        self.page.on("framenavigated", self._note_stranger)
        self.devtools = self.context.new_cdp_session(self.page)

    def close(self) -> None:
        self.context.close()
        assert not self.faults, "\n".join(self.faults)

    def href(self, address: str) -> str:
        """What a link to one of the app's addresses holds."""
        return address

    @property
    def address(self) -> str:
        """The app's address in the location bar."""
        return str(self.page.evaluate("location.pathname + location.search + location.hash"))

    def create_table(self, table: dict[str, Any]) -> str:
        return str(self._post("/api/tables", table)["id"])

    def snapshot(self) -> Any:
        return self.context.request.get(f"/api/tables/{self.table_id}").json()

    def act_unseen(self, action: str, version: int, table: str = "") -> Any:
        body = {"action": action, "version": version, "request_id": str(version)}
        return self._post(f"/api/tables/{table or self.table_id}/actions", body)

    def command_unseen(self, command: str, table: str = "") -> None:
        self._post(f"/api/tables/{table or self.table_id}/commands", {"command": command})

    def call(self, method: str, *arguments: Any) -> Any:
        """Call a method of the page's `Backend`."""
        if not self._in_app:
            self.visit("/")
        return self.page.evaluate(_CALL, [method, *arguments])

    def visit(self, address: str) -> None:
        """Come to an address from outside, as by a bookmark."""
        if self._loads_once and self._in_app:
            self.page.evaluate(_GO, address)
        else:
            self.page.goto(urljoin(self.url, self.href(address)))
        self.ready()

    def reload(self) -> None:
        self.page.reload()
        self.ready()

    def ready(self) -> None:
        self.page.locator("body[data-ready]").wait_for(state="attached")

    def arrives_at(self, pattern: str) -> None:
        """Wait for the screen at this address, in which a * stands for one part of a path."""
        address = "[^/]+".join(map(re.escape, self.href(pattern).split("*")))
        self.page.wait_for_url(re.compile(f"{address}$"), wait_until="commit")
        self.ready()

    @property
    def table_id(self) -> str:
        return re.split("[/#]", self.address)[2]

    def sit_down(self, game: str, seats: list[dict[str, str]], body: Any = None, **options: Any) -> None:
        """Make a table without the set-up form, for a test whose subject comes later, and open it."""
        table = self.create_table({"game": game, "seats": seats, "options": options, **(body or {})})
        self.visit(f"/t/{table}")
        self.at_rest()

    def replay_of(self, game: str, seats: list[dict[str, str]], actions: str, **options: Any) -> str:
        """The address of a game that no page has shown. If the actions do not end it, the mover resigns."""
        table = self.create_table({"game": game, "seats": seats, "options": options})
        answers = [self.act_unseen(action, version, table) for version, action in enumerate(actions.split())]
        if not answers[-1]["outcome"]:
            self.command_unseen("resign", table)
        return f"/t/{table}/replay"

    def play_unseen(self, actions: str) -> None:
        """Get to a position quickly, with no taps. The action "any" stands for a sensible one."""
        for action in actions.split():
            for _ in patience(f"a turn to play {action}"):
                if (table := self.snapshot())["legal_actions"]:
                    break
                self.page.wait_for_timeout(POLL_MS)
            if action == "any":
                action = "take" if "take" in table["legal_actions"] else table["legal_actions"][0]
            self.act_unseen(action, table["version"])
        self.my_turn()

    def wait_until(self, condition: str, given: Any = None) -> None:
        """Wait until a JavaScript function gives something true."""
        self.page.wait_for_function(condition, arg=given, polling=POLL_MS)

    def at_rest(self, version: int = 0) -> None:
        self.wait_until(
            """(version) => {
                const { dataset } = document.getElementById("stage") ?? {};
                return dataset && !dataset.busy && Number(dataset.version) >= version;
            }""",
            version,
        )

    def my_turn(self) -> Any:
        """Wait until the page shows this device's turn or the game's end, and return the snapshot."""
        for _ in patience("this device's turn"):
            if (snapshot := self.snapshot())["legal_actions"] or snapshot["outcome"]:
                break
            self.at_rest(snapshot["version"] + 1)
        self.at_rest(snapshot["version"])
        return snapshot

    def tap(self, target: Locator | str) -> None:
        """Tap once with a real finger or mouse, and never so that it would make a double tap."""
        for _ in patience(f"{target} to stay in its place"):
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*self._aim(target, True))
            if not self._missed():
                return

    def quick_taps(self, *points: Point, gap: float = 0.15, between: Callable[[], Any] = tuple) -> None:
        """Taps that the page sees as `gap` seconds apart, however long `between` and the machine take."""
        session, start = self.devtools, time.time()
        for number, (x, y) in enumerate(points):
            if number:
                between()
            when = {"timestamp": start + number * gap}
            if self.touch:
                for kind, fingers in [("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])]:
                    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers, **when})
                # A touch becomes a click only some time after it has been sent.
                self.page.evaluate(
                    "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
                )
            else:
                click = {"x": x, "y": y, "button": "left", "clickCount": number + 1, **when}
                for kind in ("mousePressed", "mouseReleased"):
                    session.send("Input.dispatchMouseEvent", {"type": kind, **click})

    def double_tap(self, target: Locator | str, **timing: Any) -> None:
        x, y = self.aim(target)
        self.quick_taps((x, y), (x + 3, y + 2), **timing)

    def aim(self, target: Locator | str) -> Point:
        """The middle of a target, once nothing covers it and a tap there would be a new one."""
        return self._aim(target, False)

    def press(self, name: str) -> None:
        """Tap the button or link with these words."""
        named = self.page.get_by_role("button", name=name, exact=True)
        self.tap(named.or_(self.page.get_by_role("link", name=name, exact=True)).last)

    def menu(self, *names: str) -> None:
        self.tap("#menu")
        for name in names:
            self.press(name)

    def play(self, actions: str) -> None:
        """Enter actions of either game by tapping, and wait until the page has shown each."""
        for action in actions.split():
            version = int(self.page.locator("#stage").get_attribute("data-version") or 0)
            for selector in taps_for(action):
                self.tap(selector)
            self.at_rest(version + 1)

    @property
    def _in_app(self) -> bool:
        return self.page.url.startswith(self.url)

    def _aim(self, target: Locator | str, must_hit: bool) -> Point:
        element = self.page.locator(target) if isinstance(target, str) else target
        for _ in patience(f"{target} to stay on the page"):
            if middle := element.evaluate("(target, mustHit) => finger.aim(target, mustHit)", must_hit):
                break
        return middle[0], middle[1]

    def _missed(self) -> bool:
        try:
            return bool(self.page.evaluate("window.finger?.lift()"))
        except Error as error:
            if "Execution context was destroyed" in error.message:
                return False  # The tap has loaded another page.
            raise

    def _post(self, path: str, body: dict[str, Any]) -> Any:
        answer = self.context.request.post(path, data=body)
        assert answer.ok, answer.text()
        return answer.json()

    def _note_blocked(self, message: Any) -> None:
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_stranger(self, asked: Frame | Request) -> None:
        if not asked.url.startswith((self.url, "blob:", "about:", "chrome-error:")):
            self.faults.append(f"a request to another host: {asked.url}")


def taps_for(action: str) -> list[str]:
    if re.match("[a-g][1-7]", action):
        second = f'.dial [data-facing="{action[3:]}"]' if "=" in action else square(action[-2:])
        return [square(action[:2]), second]
    if action.startswith("place:"):
        return [f'.nearest [data-slot="{action[6:]}"]']
    return [".draw-pile" if action in ("draw", "deal") else ".garbage-pile"]


def square(name: str) -> str:
    return f'[data-square="{name}"]'
