"""Frogiz's odds and an experiment of 10,000 games in the static site, beside the same through a server."""

import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.browser.chromium import chromium
from tests.browser.device import HUMAN, IMPORT, Device
from tests.browser.site_device import SiteDevice
from tests.servers import Server
from tests.static_site.host import StaticHost

_ODDS = f"""async (id) => {{
    const {{ backend }} = await ({IMPORT})("backend/backend.js");
    const start = performance.now();
    await backend.odds(id, new AbortController().signal);
    return (performance.now() - start) / 1000;
}}"""
# The last stage, from its tap to its end, and the longest that a timer of the page was kept waiting.
_EXPERIMENT = """async () => {
    const start = performance.now();
    let [last, longest] = [start, 0];
    document.querySelector(".asking .go").click();
    while (!document.querySelector(".asking .icon-again")) {
        await new Promise((done) => setTimeout(done));
        [last, longest] = [performance.now(), Math.max(longest, performance.now() - last)];
    }
    return [(last - start) / 1000, longest];
}"""


def measure(device: Device) -> str:
    times = []
    for players in (2, 2, 3, 4):
        device.sit_down("frogiz", [HUMAN] * players, seed=players)
        times += [device.page.evaluate(_ODDS, device.table_id) for _ in range(3)]
    device.visit("/experiment#frogs")
    for done in range(2):
        device.tap(".asking .go[aria-busy=false]")
        device.page.locator(".intervals li").nth(done).wait_for()
    device.page.locator(".asking .go[aria-busy=false]").wait_for()
    seconds, longest = device.page.evaluate(_EXPERIMENT)
    return (
        f"odds: the first {times[0]:.3f} s, then a median of {statistics.median(times[1:]):.3f} s "
        f"and at most {max(times[1:]):.3f} s; 10,000 games of each of two decks: {seconds:.2f} s, "
        f"with the page held for at most {longest:.0f} ms"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        subprocess.run([sys.executable, "-m", "static_site", folder / "site"], check=True)
        with StaticHost(folder / "site") as host:
            print("site:", measure(SiteDevice(browser, host.url, speed="normal")))
        with Server(folder / "games.db", "--rate-limits", "off") as server:
            print("server:", measure(Device(browser, server.url, speed="normal")))


if __name__ == "__main__":
    main()
