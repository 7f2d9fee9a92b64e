"""A return visit to the static site, from its link to a first action shown, beside the same on a server.

The browser is started afresh for each visit, and the site's host is stopped. It needs Linux or macOS.
"""

import signal
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from playwright.sync_api import Page, sync_playwright

from tests.browser.chromium import launch_options
from tests.servers import Server
from tests.static_site.host import StaticHost
from tests.static_site.with_server import rebuild

VISITS = 5
SLICE_SECONDS = 0.004
STORED = """async () => navigator.serviceWorker.controller &&
    (await (await caches.open("python memory")).keys()).length"""


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Let the browser run for one slice in `times`. Chromium's own throttling would spare its workers."""
    done = threading.Event()
    everything = psutil.Process().children(recursive=True)
    browser = next(each for each in everything if "chrom" in each.name())

    def tell(number: int, processes: list[psutil.Process]) -> None:
        for process in processes:
            with suppress(psutil.Error):
                process.send_signal(number)

    def throttle() -> None:
        while not done.is_set():
            stopped = time.perf_counter()
            browser.suspend()
            tell(signal.SIGSTOP, processes := [browser, *browser.children(recursive=True)])
            time.sleep(max(0, stopped + (times - 1) * SLICE_SECONDS - time.perf_counter()))
            tell(signal.SIGCONT, processes)
            time.sleep(SLICE_SECONDS)

    thread = threading.Thread(target=throttle)
    if times > 1:
        thread.start()
    try:
        yield
    finally:
        done.set()
        if times > 1:
            thread.join()


def first_action(page: Page, url: str) -> float:
    """Seconds from opening the home page, through the two taps, until a table has taken an action."""
    start = time.perf_counter()
    page.goto(url, wait_until="commit")
    for target in (
        "[data-ready] .cover[href$=frogiz]",
        "[data-bot=greedy]",
        "#stage:not([data-busy]) .draw-pile",
    ):
        page.wait_for_function("(target) => !!document.querySelector(target)", arg=target)
        page.evaluate("(target) => document.querySelector(target).click()", target)
    page.wait_for_function("() => document.querySelector('#stage').dataset.version === '1'")
    return time.perf_counter() - start


def visit(folder: Path, url: str, times: int = 1, until: str = "() => true") -> float:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(folder, **launch_options()) as context,
    ):
        context.add_init_script("localStorage['frogpond:speed'] = '\"instant\"'")
        page = context.new_page()
        with slowed(times):
            seconds = first_action(page, url)
        while not page.evaluate(until):
            time.sleep(0.1)
    return seconds


def beside_a_stopped_server(folder: Path, plain_url: str) -> None:
    """The same site with a server, on a device that has used a link, against the one that has none."""
    with Server(folder / "other.db") as server:
        rebuild(folder / "site", folder / "joined", server.url)
    used_a_link = f"(localStorage['frogpond:deviceKey:{server.url}'] = JSON.stringify('k'.repeat(32)))"
    with StaticHost(folder / "joined") as host:
        visit(folder / "joined-browser", host.url, until=f"async () => {used_a_link} && ({STORED})()")
    pairs = [
        (visit(folder / "joined-browser", host.url), visit(folder / "static", plain_url))
        for _ in range(VISITS)
    ]
    joined, plain = map(statistics.median, zip(*pairs, strict=True))
    print(f"Return, server stopped: {joined:.2f} s; with none {plain:.2f} s; ratio {joined / plain:.2f}")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Server(Path(name) / "pond.db") as server:
        folder = Path(name)
        subprocess.run(
            [sys.executable, "-m", "static_site", folder / "site"], check=True, stdout=subprocess.DEVNULL
        )
        with StaticHost(folder / "site") as host:
            print(f"First visit, over loopback: {visit(folder / 'static', host.url, until=STORED):.2f} s")
        visit(folder / "served", server.url)
        beside_a_stopped_server(folder, host.url)
        for times in 1, 4:
            pairs = [
                (visit(folder / "static", host.url, times), visit(folder / "served", server.url, times))
                for _ in range(VISITS)
            ]
            ours, served = map(statistics.median, zip(*pairs, strict=True))
            print(f"Return, slowed {times}x: {ours:.2f} s; served {served:.2f} s; ratio {ours / served:.1f}")


if __name__ == "__main__":
    main()
