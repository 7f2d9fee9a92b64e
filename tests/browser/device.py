"""One player's device: a browser context with a page, driven as a person would drive it.

All that is particular to the HTTP backend is in the methods from `href` to `command_unseen`, which
`SiteDevice` replaces.
"""

import copy
import json
import re
import time
from collections.abc import Callable
from typing import Any, Self

from playwright.sync_api import Browser, CDPSession, Locator, expect

from tests.browser.chromium import PHONE

# A second tap on the same spot within this time is, on purpose, taken for half of a double tap.
DOUBLE_TAP_SECONDS = 0.52
DOUBLE_TAP_PX = 32
PATIENCE_MS = 40_000
UNCOVERED_MIDDLE = """async (element) => {
    for (let frame = 0; frame < 600; frame++) {
        if (!element.isConnected) return null;
        element.scrollIntoView({ block: "nearest" });
        const box = element.getBoundingClientRect();
        const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
        const arriving = document.getAnimations().some((each) => each.animationName === "appear");
        if (!arriving && element.contains(document.elementFromPoint(x, y))) return [x, y];
        await new Promise(requestAnimationFrame);
    }
    throw new Error(`covered or off the screen: ${element.outerHTML}`);
}"""

expect.set_options(timeout=30_000)

Point = tuple[float, float]

HUMAN = {"kind": "here"}
OPEN = {"kind": "open"}


def bot(name: str) -> dict[str, str]:
    return {"kind": "bot", "bot": name}


class Device:
    def __init__(
        self,
        browser: Browser,
        url: str,
        size: tuple[int, int] = PHONE,
        speed: str = "instant",
        **context: Any,
    ) -> None:
        self.url = url
        self.touch = bool(context.get("has_touch"))
        if speed == "instant":
            # With no graphics card, the glows' endless animations would take most of a test's time.
            context.setdefault("reduced_motion", "reduce")
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, base_url=url, **context
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.context.add_init_script(f"localStorage['frogpond:speed'] ??= '{json.dumps(speed)}'")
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
        self.page.on("request", self._note_stranger)
        self._last_tap = (0.0, 0.0, 0.0)
        self._input: CDPSession | None = None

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

    def act_unseen(self, action: str, version: int) -> None:
        body = {"action": action, "version": version, "request_id": str(version)}
        self._post(f"/api/tables/{self.table_id}/actions", body)

    def command_unseen(self, command: str) -> None:
        self._post(f"/api/tables/{self.table_id}/commands", {"command": command})

    def visit(self, address: str) -> None:
        """Come to an address from outside, as by a bookmark."""
        self.page.goto(self.href(address))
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
        return self.address.split("/")[2]

    def sit_down(self, game: str, seats: list[dict[str, str]], body: Any = None, **options: Any) -> None:
        """Make a table without the set-up form, for a test whose subject comes later, and open it."""
        table = self.create_table({"game": game, "seats": seats, "options": options, **(body or {})})
        self.visit(f"/t/{table}")
        self.at_rest()

    def play_unseen(self, actions: str) -> None:
        """Get to a position quickly, with no taps. The action "any" stands for a sensible one."""
        for action in actions.split():
            while not (table := self.snapshot())["legal_actions"]:
                pass
            if action == "any":
                action = "take" if "take" in table["legal_actions"] else table["legal_actions"][0]
            self.act_unseen(action, table["version"])
        self.my_turn()

    def at_rest(self, version: int = 0) -> None:
        self.page.wait_for_function(
            """(version) => {
                const { dataset } = document.getElementById("stage") ?? {};
                return dataset && !dataset.busy && Number(dataset.version) >= version;
            }""",
            arg=version,
        )

    def my_turn(self) -> Any:
        """Wait until the page shows this device's turn or the game's end, and return the snapshot."""
        while not ((snapshot := self.snapshot())["legal_actions"] or snapshot["outcome"]):
            self.at_rest(snapshot["version"] + 1)
        self.at_rest(snapshot["version"])
        return snapshot

    def tap(self, target: Locator | str) -> None:
        """Tap with a real finger or mouse, and never so soon that it would make a double tap."""
        x, y = self.aim(target)
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
        self._last_tap = (x, y, time.monotonic())

    def quick_taps(self, *points: Point, gap: float = 0.15, between: Callable[[], Any] = tuple) -> None:
        """Taps that the page sees as `gap` seconds apart, however long `between` and the machine take."""
        session = self._input = self._input or self.context.new_cdp_session(self.page)
        start = time.time()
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
        self._last_tap = (*points[-1], time.monotonic() + gap * (len(points) - 1))

    def double_tap(self, target: Locator | str, **timing: Any) -> None:
        x, y = self.aim(target)
        self.quick_taps((x, y), (x + 3, y + 2), **timing)

    def aim(self, target: Locator | str) -> Point:
        """The middle of a target, once nothing covers it and a tap there would be a new one."""
        element = self.page.locator(target) if isinstance(target, str) else target
        # News may redraw the target meanwhile. A person then aims at the new one, but not for ever.
        middle = next(filter(None, (element.evaluate(UNCOVERED_MIDDLE) for _ in range(3))), None)
        assert middle, f"replaced again and again: {target}"
        x, y = middle
        self.wait_to_tap((x, y))
        return x, y

    def wait_to_tap(self, point: Point) -> None:
        """Wait until a tap here would not be the second half of a double tap."""
        (x, y), (last_x, last_y, last_time) = point, self._last_tap
        if abs(x - last_x) < DOUBLE_TAP_PX and abs(y - last_y) < DOUBLE_TAP_PX:
            time.sleep(max(0.0, last_time + DOUBLE_TAP_SECONDS - time.monotonic()))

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

    def _post(self, path: str, body: dict[str, Any]) -> Any:
        answer = self.context.request.post(path, data=body)
        assert answer.ok, answer.text()
        return answer.json()

    def _note_blocked(self, message: Any) -> None:
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def _note_stranger(self, request: Any) -> None:
        if not request.url.startswith((self.url, "blob:")):
            self.faults.append(f"a request to another host: {request.url}")


def taps_for(action: str) -> list[str]:
    if re.match("[a-g][1-7]", action):
        second = f'.dial [data-facing="{action[3:]}"]' if "=" in action else square(action[-2:])
        return [square(action[:2]), second]
    if action.startswith("place:"):
        return [f'.nearest [data-slot="{action[6:]}"]']
    return [".draw-pile" if action in ("draw", "deal") else ".garbage-pile"]


def square(name: str) -> str:
    return f'[data-square="{name}"]'
