"""A child's first visit to the static site, on a 4 Mbit/s line with the browser slowed four times.

The child goes to a game's lesson, takes it, and starts a game. The peer is a second game in the same visit.
"""

import asyncio
import gzip
import mimetypes
import statistics
import subprocess
import sys
import tempfile
import time
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks import loopback
from benchmarks.site_start import slowed
from tests.browser.chromium import launch_options

BYTES_A_SECOND, ROUND_TRIP_SECONDS, PACKET = 500_000, 0.02, 5000
SLOWDOWN, VISITS, THINKING_SECONDS = 4, 3, 1.0
AT_REST = "[data-ready] #stage:not([data-busy])"
TAP = "(target) => { const found = document.querySelector(target); found?.click(); return !!found; }"
FOLLOW_THE_HAND = """() => {
    document.querySelector("#stage:not([data-busy]) .pointer")?.parentElement.click();
    return !document.getElementById("ending").hidden;
}"""


def slow_host(folder: Path) -> AbstractContextManager[str]:
    """It compresses and caches as GitHub Pages does, and all of its connections share one line."""
    files = {f"/{path.relative_to(folder).as_posix()}": path for path in folder.rglob("*") if path.is_file()}
    bodies = {name: gzip.compress(path.read_bytes()) for name, path in files.items()}
    free_at = 0.0

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        nonlocal free_at
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while request := await reader.readuntil(b"\r\n\r\n"):
                name = request.split()[1].decode()
                name = "/index.html" if name == "/" else name
                data = (
                    f"HTTP/1.1 200 OK\r\nContent-Type: {mimetypes.guess_type(name)[0]}\r\n"
                    f"Content-Encoding: gzip\r\nCache-Control: max-age=600\r\n"
                    f"Content-Length: {len(bodies[name])}\r\n\r\n"
                ).encode() + bodies[name]
                await asyncio.sleep(ROUND_TRIP_SECONDS)
                for start in range(0, len(data), PACKET):
                    packet = data[start : start + PACKET]
                    free_at = max(free_at, time.perf_counter()) + len(packet) / BYTES_A_SECOND
                    await asyncio.sleep(free_at - time.perf_counter() - 0.001)
                    writer.write(packet)
                    await writer.drain()

    return loopback.in_a_thread(answer)


def through(page: Page, *targets: str, until: str) -> float:
    """Tap each as soon as it is there. Returns the seconds until a screen has its board at rest."""
    start = time.perf_counter()
    for target in targets:
        page.wait_for_function(TAP, arg=f"[data-ready] {target}")
    at_rest = f"[data-ready][data-screen={until}] #stage:not([data-busy])"
    page.wait_for_function("(target) => !!document.querySelector(target)", arg=at_rest)
    return time.perf_counter() - start


def visit(url: str, game: str, bot: str) -> tuple[float, float, float, float]:
    """The seconds until the lesson plays, that it lasts, and until each of two games is on the table."""
    cover, opponent = f".cover[href$={game}]", f"[data-bot={bot}]"
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        playwright.chromium.launch_persistent_context(
            folder, viewport={"width": 360, "height": 640}, **launch_options()
        ) as context,
    ):
        page = context.new_page()
        with slowed(SLOWDOWN):
            start = time.perf_counter()
            page.goto(url, wait_until="commit")
            through(page, cover, "#invitation", until="lesson")
            begun = time.perf_counter()
            while not page.evaluate(FOLLOW_THE_HAND):
                time.sleep(THINKING_SECONDS)
            lasted = time.perf_counter() - begun
            first = through(page, "#ending .go", opponent, until="table")
            page.evaluate("location.hash = '/'")
            page.wait_for_function("(target) => !!document.querySelector(target)", arg=cover)
            return begun - start, lasted, first, through(page, cover, opponent, until="table")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        site = Path(name) / "site"
        subprocess.run([sys.executable, "-m", "static_site", site], check=True, stdout=subprocess.DEVNULL)
        with slow_host(site) as url:
            for game, bot in ("frogiz", "greedy"), ("pifrog", "level1"):
                visits = [visit(url, game, bot) for _ in range(VISITS)]
                lesson, lasted, first, second = map(statistics.median, zip(*visits, strict=True))
                print(
                    f"{game}: the lesson plays after {lesson:.1f} s, and lasts {lasted:.0f} s. "
                    f"The first game starts in {first:.1f} s, and a second in {second:.1f} s"
                )


if __name__ == "__main__":
    main()
