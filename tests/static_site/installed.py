"""A device that lets the site store itself, and the publishing of new versions to it."""

import time
from collections.abc import Callable
from importlib import resources
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext

from static_site import pages, publish
from tests.browser.chromium import launch_options
from tests.browser.device import PATIENCE_MS
from tests.browser.site_device import SiteDevice

CHANGED_FILE = "features/home/home.js"
EDITION_CACHES = "caches.keys().then((names) => names.filter((name) => name.startsWith('frogpond ')))"


class Profile:
    """Stands in for a browser. Each context is a fresh start of Chromium, on the same stored data."""

    def __init__(self, browser: Browser, folder: Path) -> None:
        self._chromium, self._folder = browser.browser_type, folder

    def new_context(self, **options: Any) -> BrowserContext:
        return self._chromium.launch_persistent_context(self._folder, **launch_options(), **options)


class InstalledDevice(SiteDevice):
    def __init__(self, browser: Any, url: str, **context: Any) -> None:
        super().__init__(browser, url, service_workers="allow", **context)

    def until(self, holds: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not holds():
            assert time.monotonic() < deadline
            self.page.wait_for_timeout(50)

    def install(self, address: str = "/") -> None:
        self.visit(address)
        self.page.wait_for_function(
            "(url) => navigator.serviceWorker.controller?.scriptURL === url",
            arg=f"{self.url}service_worker.js",
        )
        # The page's own first look for an update must be over before a test publishes one.
        self.page.evaluate("navigator.serviceWorker.ready.then((it) => it.update()).then(() => {})")

    def come_to_front(self) -> None:
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    def fetch_update(self) -> None:
        """Coming to the front makes the page look for one."""
        self.come_to_front()
        self.until(self.has_update)

    def has_update(self) -> bool:
        return bool(self.page.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => !!waiting)"))

    def try_update(self) -> str:
        """The state in which a new version's install ends."""
        return str(
            self.page.evaluate("""async () => {
                const { installing } = await (await navigator.serviceWorker.ready).update();
                await new Promise((resolve) => { installing.onstatechange = resolve; });
                return installing.state;
            }""")
        )

    def go_home(self) -> None:
        self.page.evaluate("location.hash = '/'")

    def runs(self, edition: str) -> None:
        self.page.locator(f"html:has(script[src^='{edition}/']) body[data-ready]").wait_for(state="attached")

    def stored_editions(self) -> list[str]:
        return [name.split()[-1] for name in self.page.evaluate(EDITION_CACHES)]


def edition_of(folder: Path) -> str:
    (edition,) = folder.glob("v-*")
    return edition.name


def edition_files(folder: Path) -> publish.Files:
    """As they were before the site in this folder was assembled from them."""
    old = folder / edition_of(folder)
    files = {
        file.relative_to(old).as_posix(): file.read_bytes().replace(old.name.encode(), pages.EDITION.encode())
        for file in old.rglob("*")
        if file.is_file()
    }
    source = resources.files("frogpond.browser") / "js" / "service_worker.js"
    files["worker/service_worker.js"] = source.read_bytes()
    return files


def publish_new_version(folder: Path) -> str:
    """It differs from the one in the folder by one script, which sets `window.isNew`."""
    files = edition_files(folder)
    files[CHANGED_FILE] += b"window.isNew = true;\n"
    publish.write(publish.assemble(files), folder)
    return edition_of(folder)
