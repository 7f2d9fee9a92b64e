"""Firefox and WebKit as the system has them, behind the few commands that the tests need.

Playwright drives only its own builds of these two. Firefox is driven by Mozilla's Marionette client, which
needs no separate driver, and WebKitGTK by Selenium.
"""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pytest
from marionette_driver.marionette import Marionette
from pyvirtualdisplay import Display
from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

_FIREFOX_PREFERENCES = {
    # Marionette's own preferences turn off Firefox's other background services.
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    # With no graphics card, the glows' endless animations would take most of a test's time.
    "ui.prefersReducedMotion": 1,
}
_FIREFOX_ERRORS = """
    const messages = Services.console.getMessageArray();
    Services.console.reset();
    return messages
        .filter((each) => each instanceof Ci.nsIScriptError && each.flags === each.errorFlag)
        .filter((each) => /^(http|blob):/.test(each.sourceName))
        .map((each) => each.message);
"""
# WebKit's driver gives no console, and cannot run a script ahead of a page's own. So errors are noted from
# the first command after each load.
_NOTE_ERRORS = """
    window.noteError ??= (event) => {
        const errors = JSON.parse(sessionStorage.scriptErrors ?? "[]");
        sessionStorage.scriptErrors = JSON.stringify([...errors, String(event.message ?? event.reason)]);
    };
    addEventListener("error", noteError);
    addEventListener("unhandledrejection", noteError);
"""


class Firefox:
    def __init__(self, driver: Marionette) -> None:
        self.driver = driver

    def visit(self, url: str) -> None:
        self.driver.navigate(url)

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(script, arguments, sandbox=None)

    def click(self, x: int, y: int) -> None:
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(x, y).click().perform()

    def take_script_errors(self) -> list[str]:
        with self.driver.using_context("chrome"):
            return self.driver.execute_script(_FIREFOX_ERRORS)


class WebKit:
    def __init__(self, driver: webdriver.WebKitGTK) -> None:
        self.driver = driver

    def visit(self, url: str) -> None:
        self.driver.get(url)

    def run(self, script: str, *arguments: Any) -> Any:
        return self.driver.execute_script(_NOTE_ERRORS + script, *arguments)

    def click(self, x: int, y: int) -> None:
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def take_script_errors(self) -> list[str]:
        return self.run("""
            const errors = JSON.parse(sessionStorage.scriptErrors ?? "[]");
            delete sessionStorage.scriptErrors;
            return errors;
        """)


def _program(*names: str) -> str:
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")
    return path


@contextmanager
def firefox(folder: Path) -> Iterator[Firefox]:
    driver = Marionette(
        bin=_program("firefox-esr", "firefox"),
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=_FIREFOX_PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        yield Firefox(driver)
    finally:
        driver.cleanup()


@contextmanager
def webkit(folder: Path) -> Iterator[WebKit]:
    # Given the driver's path, Selenium does not look for one to download.
    program = _program("WebKitWebDriver")
    _program("Xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _mini_browser()
    options.add_argument("--automation")
    # GTK's way to ask for reduced motion.
    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n", "utf-8")
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
    with Display(size=(1600, 1200), manage_global_env=False) as display:
        service = webdriver.WebKitGTKService(program, env=display.env() | homes)
        with webdriver.WebKitGTK(options, service) as driver:
            # Otherwise a click that the driver never answers would stall the whole suite.
            driver.command_executor.client_config.timeout = 60
            yield WebKit(driver)


def _mini_browser() -> str:
    """WebKitGTK's own browser, which comes with the driver and is kept off the PATH."""
    return _program("MiniBrowser", *map(str, Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
