"""A person at Firefox or WebKit, who knows only what the page shows and uses a real mouse."""

import time
from typing import Any

from tests.browser.device import FINGER, taps_for
from tests.other_browsers.browsers import Firefox, WebKit

# Long enough for Python to start in a browser on a busy machine.
PATIENCE_SECONDS = 120
AT_REST = "#stage:not([data-busy])"
_UNCOVERED_MIDDLE = f"""
    if (!window.finger) {{ {FINGER.read_text("utf-8")} }}
    const element = [...document.querySelectorAll(arguments[0])]
        .filter((each) => each.getClientRects().length)
        .findLast((each) => !arguments[1] || (each.ariaLabel ?? each.textContent.trim()) === arguments[1]);
    const middle = element && finger.middleOf(element);
    finger.pause();
    return middle?.map(Math.round) ?? null;
"""


class Visitor:
    def __init__(self, browser: Firefox | WebKit, home: str) -> None:
        self.browser = browser
        self.home = home

    def wait_until(self, script: str, *arguments: Any) -> Any:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (answer := self.browser.run(script, *arguments)):
            assert time.monotonic() < deadline, (
                f"waited in vain for {arguments or script}, at a page that says {self.text('body')!r}"
            )
            time.sleep(0.05)
        return answer

    def wait_for(self, selector: str) -> None:
        self.wait_until("return document.querySelector(arguments[0]) !== null", selector)

    def sees(self, selector: str) -> bool:
        return self.browser.run("return document.querySelector(arguments[0]) !== null", selector)

    def text(self, selector: str) -> str:
        return self.browser.run("return document.querySelector(arguments[0]).innerText", selector)

    def labels(self, selector: str) -> list[str]:
        script = "return [...document.querySelectorAll(arguments[0])].map((each) => each.ariaLabel)"
        return self.browser.run(script, selector)

    def go_home(self) -> None:
        self.browser.visit(self.home)
        self.wait_for("body[data-ready]")

    def reload(self) -> None:
        self.browser.driver.refresh()
        self.wait_for("body[data-ready]")

    def click(self, selector: str, name: str = "") -> None:
        self.browser.click(*self.wait_until(_UNCOVERED_MIDDLE, selector, name))

    def press(self, name: str) -> None:
        """Click the button, link or choice with these words."""
        self.click("button, a, label", name)

    def type(self, selector: str, text: str) -> None:
        self.click(selector)
        self.browser.driver.find_element("css selector", selector).send_keys(text)

    def act(self, *selectors: str) -> None:
        """Enter one action by clicking, and wait until the page has shown it."""
        version = self.browser.run("return document.getElementById('stage').dataset.version")
        for selector in selectors:
            self.click(selector)
        self.wait_for(f'{AT_REST}:not([data-version="{version}"])')

    def play(self, action: str) -> None:
        self.act(*taps_for(action))
