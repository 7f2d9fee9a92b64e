"""One player's device: a browser context with a page, driven as a person would drive it."""

import json
import re
import time
from typing import Any

from playwright.sync_api import Browser, Locator, expect

from tests.browser.chromium import PHONE

# A second tap on the same spot within this time is, on purpose, taken for half of a double tap.
DOUBLE_TAP_SECONDS = 0.36
PATIENCE_MS = 40_000

expect.set_options(timeout=30_000)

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
        self.page = self.context.new_page()
        self.faults: list[str] = []
        self.page.on("pageerror", lambda error: self.faults.append(f"{error}\n{error.stack}"))
        self.page.on("console", self._note_blocked)
        self.page.on("request", self._note_stranger)
        self._last_tap = (0.0, 0.0, 0.0)

    def close(self) -> None:
        self.context.close()
        assert not self.faults, "\n".join(self.faults)

    def sit_down(self, game: str, seats: list[dict[str, str]], body: Any = None, **options: Any) -> None:
        """Make a table through the API, for a test whose subject comes later, and open it."""
        data = {"game": game, "seats": seats, "options": options, **(body or {})}
        answer = self.context.request.post("/api/tables", data=data)
        assert answer.ok, answer.text()
        self.page.goto(f"/t/{answer.json()['id']}")
        self.at_rest()

    @property
    def table_id(self) -> str:
        return self.page.url.rpartition("/")[2]

    def snapshot(self) -> Any:
        return self.context.request.get(f"/api/tables/{self.table_id}").json()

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
        """Tap with a real finger or mouse, after making sure that nothing covers the target."""
        element = self.page.locator(target) if isinstance(target, str) else target
        x, y = element.evaluate(
            """async (element) => {
                for (let frame = 0; frame < 600; frame++) {
                    element.scrollIntoView({ block: "nearest" });
                    const box = element.getBoundingClientRect();
                    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
                    const arriving = document.getAnimations().some((each) => each.animationName === "appear");
                    if (!arriving && element.contains(document.elementFromPoint(x, y))) return [x, y];
                    await new Promise(requestAnimationFrame);
                }
                throw new Error(`covered or off the screen: ${element.outerHTML}`);
            }"""
        )
        last_x, last_y, last_time = self._last_tap
        if abs(x - last_x) < 24 and abs(y - last_y) < 24:
            time.sleep(max(0.0, last_time + DOUBLE_TAP_SECONDS - time.monotonic()))
        (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(x, y)
        self._last_tap = (x, y, time.monotonic())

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
